"""A Tower of Hanoi being played."""

import functools
import itertools
from collections.abc import Callable, Iterator

import pygame
from pygame import FRect

from solvecade.core.display import clock_time, count_of
from solvecade.core.errors import sentence
from solvecade.core.limit import Deadline
from solvecade.hanoi.rules import NAMES, IllegalMoveError, Move
from solvecade.hanoi.solver import Solution
from solvecade.play.hanoi import HanoiGame, advice, fewest
from solvecade.play.thought import Thought
from solvecade.window.app import App
from solvecade.window.hanoi.drawing import Stand
from solvecade.window.hanoi.hand import Hand
from solvecade.window.solo.panels import draw_foot
from solvecade.window.solo.screen import GLANCE, SoloScreen
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.ui import Ui

_SECONDS_TO_DROP, _SECONDS_TO_CARRY = 0.2, 0.45


class HanoiScreen(SoloScreen[HanoiGame]):
    """`whole` is the way from the start. `rest` is one from a state `_made` moves ago."""

    RATES = (1, 2.5, 16, 3000)
    SAME = "Same start"

    whole: Solution | None
    rest: Solution | None
    hint: Move | None

    def __init__(self, app: App, game: HanoiGame) -> None:
        self.hand = Hand(app, self._move)
        self._working: Thought[tuple[Solution, Solution]] | None = None
        super().__init__(app, game)

    def begin(self, game: HanoiGame) -> None:
        self.whole = self.rest = None
        self._moves: Iterator[Move] = iter(())
        self._made, self._rest_is_at = 0, object()
        self.hint_key = pygame.K_t if game.puzzle.pegs == len(NAMES) else pygame.K_h  # H is a peg.
        super().begin(game)

    def forget(self) -> None:
        super().forget()
        self.hand.let_go()
        self.hint = None
        self._once_known: Callable[[], None] | None = None

    def leave(self) -> None:
        super().leave()
        if self._working:
            self._working.cancel()
        self._working = None

    def update(self) -> bool:
        return self._follow_the_disks() | super().update()

    def buttons(self) -> list[Button]:
        has_begun = bool(self.game.log.steps) and self.game.outcome is None
        return [Button("Restart", "first", self.play_the_same, key=pygame.K_r, enabled=has_begun)]

    def counters(self) -> list[tuple[str, str, float]]:
        return [
            ("Moves", f"{len(self.game.log.steps):,}", 68),
            ("Fewest possible", fewest(self.whole) if self.whole else "…", 104),
            (
                "Still needed",
                fewest(self.rest, self._made) if self.rest and self._is_known else "…",
                104,
            ),
            ("Time", clock_time(self.game.seconds), 76),
        ]

    def draw_board(self, ui: Ui, area: FRect) -> None:
        puzzle, is_on = self.game.puzzle, self.game.outcome is None
        stand = Stand.fit(area, puzzle.pegs, puzzle.disks)
        self.hand.draw(ui, stand, self.game.state, puzzle.goal, self.hint or (), is_on)
        for peg in range(puzzle.pegs if is_on else 0):
            for key in (pygame.K_a + peg, pygame.K_1 + peg):
                ui.controls.shortcuts[key] = functools.partial(self.hand.choose, peg)

    def draw_advice(self, ui: Ui, foot: FRect) -> None:
        pegs = self.game.puzzle.pegs
        words = (
            "Bring each disk to its outline, one at a time, and never on to a smaller one. Drag a "
            f"disk, click two pegs, or press their keys, A to {NAMES[pegs - 1]} or 1 to {pegs}."
        )
        draw_foot(ui, foot, f"Goal: {self.game.goal_in_words}", words, muted=True)

    def ending(self) -> tuple[str, tuple[str, ...], str]:
        made, whole = len(self.game.log.steps), self.whole
        words = ""
        if whole and made <= whole.count:
            words = "No way is shorter." if whole.optimal else "No shorter way is known."
        elif whole:
            words = f"It can be done in {count_of(made - whole.count, 'move')} fewer."
        return "Solved!", (f"Moves {made:,}", f"Time {clock_time(self.game.seconds)}"), words

    def restart(self) -> None:
        self.begin(self.game.another())

    def play_the_same(self) -> None:
        self.begin(self.game.same_again())

    def ask_for_hint(self) -> None:
        self.game.mark_helped()
        self.pace.stop()
        self._rest_is_at = object() if self._made else self._rest_is_at
        self._when_known(self._show_hint)

    def take_step(self) -> None:
        self.game.mark_helped()
        self._when_known(functools.partial(self._follow, 1, _SECONDS_TO_CARRY))

    def play_on(self, moves: int) -> None:
        if self.rest and self._is_known:
            self.game.check_room_for(self.rest)
            self._follow(moves, min(_SECONDS_TO_CARRY * 1.5, 0.9 / self.pace.rate))

    @property
    def _is_known(self) -> bool:
        return self._rest_is_at == self.game.version

    def _when_known(self, then: Callable[[], None]) -> None:
        self._once_known, self.remark = then, ("Thinking…", "Searching every position, once.")
        self._follow_the_disks()

    def _follow_the_disks(self) -> bool:
        """A search that a move has outdated is left to finish, as the next one builds on it."""
        has_news = False
        if not (self._is_known or self._working):
            self._working = self.game.way()
            self._working.wait(Deadline().within(GLANCE))
        if self._working and self._working.done:
            worked, self._working, has_news = self._working, None, True
            if worked.about == self.game.version:
                self.whole, self.rest = worked.result()
                self._moves, self._made, self._rest_is_at = self.rest.moves(), 0, worked.about
        if self._is_known and (then := self._once_known):
            self._once_known = self.remark = None
            then()
        return has_news

    def _show_hint(self) -> None:
        assert self.rest
        self.hint, self.remark = next(self.rest.moves()), ("Hint", advice(self.rest))

    def _follow(self, count: int, seconds: float) -> None:
        before, moves = self.game.state, list(itertools.islice(self._moves, count))
        self.game.move(moves)
        self._made, self._rest_is_at = self._made + len(moves), self.game.version
        self.moved()
        if len(moves) == 1:
            self.hand.fly(before, moves[0], seconds, from_the_hand=False)

    def _move(self, move: Move) -> None:
        self.pace.stop()
        before = self.game.state
        try:
            self.game.move([move])
        except IllegalMoveError as error:
            self.remark = "That can't be done", sentence(error)
            self.app.play("refuse")
        else:
            self.app.play("tap")
            self.moved()
            self.hand.fly(before, move, _SECONDS_TO_DROP, from_the_hand=True)

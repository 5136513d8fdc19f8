"""Looking back over a game: move by move, and with the coach, what each move was worth."""

import functools
from collections.abc import Callable

import pygame
from pygame import FRect

from solvecade.connect.coach.review import Judgement, turning_point
from solvecade.play.connect.record import Record
from solvecade.play.thought import Stream
from solvecade.window.app import App
from solvecade.window.chrome import top_bar
from solvecade.window.connect import panel
from solvecade.window.connect.board import BoardView
from solvecade.window.connect.chart import draw_chart
from solvecade.window.connect.drawing import draw_disc
from solvecade.window.connect.move_list import MoveList, verdict_colour
from solvecade.window.connect.retry import PlayOn, RetryScreen
from solvecade.window.connect.values import background_coach
from solvecade.window.screen import Screen
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.controls import Action
from solvecade.window.toolkit.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from solvecade.window.toolkit.options import ON_OFF, Option
from solvecade.window.toolkit.theme import BODY, HEADING, SMALL
from solvecade.window.toolkit.ui import Ui


class ReviewScreen(Screen):
    """It is a plain replay until `call_the_coach`, which `on_help` hears of."""

    def __init__(
        self, app: App, record: Record, play_on: PlayOn, on_help: Action | None = None
    ) -> None:
        super().__init__(app)
        self._record, self._play_on, self._on_help = record, play_on, on_help
        self.board, self._count = record.board.copy(), len(record.steps)
        self.judgements: dict[int, Judgement] = {}
        self._stream: Stream[Judgement] | None = None
        self._is_coached = self._seeks_the_turn = False
        self._view = BoardView(app, self.board.width, lambda column: None)
        self._moves = MoveList(record, self.go_to)
        self._shows_values = Option(False, ON_OFF)
        self.go_to(0)

    @classmethod
    def opener(cls, app: App, record: Record, play_on: PlayOn) -> Callable[[], None]:
        def open_review() -> None:
            screen = cls(app, record, play_on)
            app.push(screen)
            screen.call_the_coach()

        return open_review

    @property
    def shown(self) -> int:
        """How many moves are on the board."""
        return len(self.board.moves)

    def call_the_coach(self) -> None:
        if self._on_help:
            self._on_help()
        self.go_to(self._count)
        self._is_coached = self._seeks_the_turn = True
        self.enter()

    def go_to(self, shown: int) -> None:
        shown, before = min(max(0, shown), self._count), self.shown
        while self.shown > shown:
            self.board.pop()
        for step in self._record.steps[self.shown : shown]:
            self.board.push(step.move)
        if shown != before:
            self._view.stop_fall()
        if shown == before + 1 and self.board.moves[-1] is not None:
            self._view.start_fall(self.board)
        self._seeks_the_turn = False

    def enter(self) -> None:
        """The coach works back from the last move that it has not judged."""
        if self._is_coached:
            rest = self._record.before(min(self.judgements, default=self._count)).board
            self._stream = Stream(
                functools.partial(background_coach().review, rest, None), None, self
            )

    def leave(self) -> None:
        if self._stream:
            self._stream.cancel()
        self._stream = None

    def update(self) -> bool:
        before = len(self.judgements)
        if self._stream and self._stream.latest():
            self.judgements |= {judgement.ply: judgement for judgement in self._stream.so_far[:]}
        has_news = len(self.judgements) != before
        if has_news and self._seeks_the_turn and (turn := turning_point(self.judgements.values())):
            self.go_to(turn.ply + 1)
        return self._view.has_just_landed() or has_news

    def draw(self, ui: Ui) -> None:
        record, judgement = self._record, self.judgements.get(self.shown - 1)
        width = panel.page_width(ui, self.board.width, self.board.height)
        page = top_bar(ui, self, "Review" if self._is_coached else "Replay", self._buttons(), width)
        side = cut_right(page, panel.SIDE_WIDTH, 18)
        if self._is_coached and self._count:
            chart = cut_bottom(page, 104, 6)
            draw_chart(ui, chart, self.judgements, self._count, self.shown, record.red, self.go_to)
        values = (judgement.options if judgement else {}) if self._shows_values.value else None
        self._view.draw(
            ui, page, self.board, record.red, mover=None, values=values, keys=self._obey
        )
        ui.controls.scroll = lambda up: self.go_to(self.shown - up)
        self._draw_move(ui, cut_top(side, 132 if self._is_coached else 68, 8), judgement)
        self._draw_actions(ui, side, judgement)
        self._moves.draw(ui, side, self.judgements, self.shown)

    def _buttons(self) -> list[Button]:
        places = {"first": 0, "back": self.shown - 1, "next": self.shown + 1, "last": self._count}
        buttons = [
            Button(
                "",
                icon,
                functools.partial(self.go_to, to),
                name=f"Go {icon}",
                enabled=to != self.shown and 0 <= to <= self._count,
            )
            for icon, to in places.items()
        ]
        values = self._shows_values
        toggle = Button("Values", "values", values.cycle, key=pygame.K_v, primary=values.value)
        return [*buttons, toggle] if self._is_coached else buttons

    def _obey(self, key: int) -> bool:
        back, on = self.shown - 1, self.shown + 1
        places = {pygame.K_LEFT: back, pygame.K_UP: back, pygame.K_HOME: 0}
        places |= {pygame.K_RIGHT: on, pygame.K_DOWN: on, pygame.K_END: self._count}
        if key in places:
            self.go_to(places[key])
        return key in places

    def _draw_move(self, ui: Ui, card: FRect, judgement: Judgement | None) -> None:
        ui.card(card)
        inner, record = inset(card, 14, 13), self._record
        head = cut_top(inner, 42, 8)
        side = record.side_at(max(0, self.shown - 1))
        draw_disc(ui, cut_left(head, 36, 9).center, 42, side is record.red)
        ui.text(record.name_of(side), cut_top(head, 23), HEADING)
        place = f"Move {self.shown} of {self._count}" if self.shown else "Moves first"
        ui.text(place, head, SMALL, ui.theme.muted)
        if judgement:
            verdict = (judgement.verdict or "No verdict").capitalize()
            if judgement is turning_point(self.judgements.values()):
                verdict = "This threw the game"
            ui.text(verdict, cut_top(inner, 22), HEADING, verdict_colour(ui, judgement))
            ui.paragraph(
                f"{judgement.in_words().capitalize()}.", inner.inflate(0, 4).move(0, 2), SMALL
            )
        elif self._is_coached:
            words = "The coach is thinking…" if self.shown else "Step through with the arrow keys."
            ui.paragraph(words, inner, BODY, ui.theme.muted)

    def _draw_actions(self, ui: Ui, side: FRect, judgement: Judgement | None) -> None:
        lower = cut_bottom(side, HEIGHT, 8)
        if not self._is_coached:
            review = Button("Review with the coach", "review", self.call_the_coach, primary=True)
            review.draw(ui, lower)
            return
        if turn := turning_point(self.judgements.values()):
            go = functools.partial(self.go_to, turn.ply + 1)
            jump = Button(f"Turning point: move {turn.ply + 1}", None, go, key=pygame.K_t)
            jump.draw(ui, cut_bottom(side, HEIGHT, 8))
        else:
            done = f"Judged {len(self.judgements)} of {self._count} moves…"
            if len(self.judgements) == self._count:
                sure = all(judgement.verdict for judgement in self.judgements.values())
                done = "No move changed the outcome." if sure else "No turning point is proved."
            ui.text(done, inset(cut_bottom(side, HEIGHT, 8), 14, 0), BODY, ui.theme.muted)

        def retry() -> None:
            assert judgement
            self.app.push(RetryScreen(self.app, self._record, judgement, self._play_on))

        again = Button(
            "Try again from here",
            None,
            retry,
            key=pygame.K_a,
            enabled=bool(judgement),
            primary=True,
        )
        again.draw(ui, lower)

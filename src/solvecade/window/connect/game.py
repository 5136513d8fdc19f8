"""A series of games being played."""

import dataclasses
import functools

import pygame
from pygame import FRect

from solvecade.connect import IllegalMoveError
from solvecade.connect.coach.hints import Hint
from solvecade.core.errors import SolvecadeError, sentence
from solvecade.play.connect.game import Game
from solvecade.play.connect.record import Record
from solvecade.play.connect.series import Series
from solvecade.play.games.connect.seats import Decision, Seat
from solvecade.play.saving.records import YOU
from solvecade.play.thought import Thought
from solvecade.window.app import App
from solvecade.window.chrome import END_PANEL_HEIGHT, end_panel, top_bar
from solvecade.window.connect import panel
from solvecade.window.connect.board import BoardView
from solvecade.window.connect.review import ReviewScreen
from solvecade.window.connect.values import Overlay
from solvecade.window.screen import Screen
from solvecade.window.toolkit import fields
from solvecade.window.toolkit.buttons import HEIGHT, Button
from solvecade.window.toolkit.controls import COMMAND
from solvecade.window.toolkit.layout import cut_bottom, cut_right, cut_top, inset
from solvecade.window.toolkit.options import ON_OFF
from solvecade.window.toolkit.ui import Ui

_SPEEDS = {"Slow": 2.0, "Normal": 0.6, "Fast": 0.0}
"""The seconds between two computers' moves."""

_COURTESY = 0.15
"""A reply that comes sooner than this looks like part of the player's own move."""


def play_on(app: App, record: Record, column: int) -> None:
    """Start a new game from a position that was found with the coach's help."""
    series = Series(record.settings, app.store)
    game = series.take_up(dataclasses.replace(record, helped=True))
    game.drop(column)
    app.start(ConnectScreen(app, series, game))


class ConnectScreen(Screen):
    hint: Hint | None
    remark: tuple[str, str] | None
    _reply: Thought[Decision] | None
    _hinting: Thought[Hint] | None

    def __init__(self, app: App, series: Series, game: Game) -> None:
        super().__init__(app)
        self.series, self.game = series, game
        self.view = BoardView(app, game.board.width, self._drop)
        self.overlay, self.paused = Overlay(), False
        self._shows_values = app.preferences.option("connect.values", False, ON_OFF)
        self._speed = app.preferences.option("connect.speed", "Normal", list(_SPEEDS))
        self._clear()

    def enter(self) -> None:
        self.game.start_clock()

    def leave(self) -> None:
        self.game.stop_thinking()
        self.overlay.stop()
        self._reply = self._hinting = None

    def update(self) -> bool:
        before = self.game.state, self.hint, self.remark, self.view.is_falling
        if self.view.has_just_landed():
            self._land()
        if not self.game.outcome:
            if self.game.mover.computer:
                self._let_the_computer_play()
            elif not self.view.is_falling:
                self._watch_the_clock()
        if self._hinting and self._hinting.done:
            self._show_hint(self._hinting)
        has_new_values = self._follow_values()
        return has_new_values or before != (
            (self.game.state, self.hint, self.remark, self.view.is_falling)
        )

    def draw(self, ui: Ui) -> None:
        game, board = self.game, self.game.board
        is_over = game.outcome is not None and not self.view.is_falling
        width = panel.page_width(ui, board.width, board.height)
        page = top_bar(ui, self, game.record.board_in_words, self._buttons(), width)
        ui.controls.shortcuts[pygame.K_z | COMMAND] = self._undo
        ui.controls.shortcuts[pygame.K_y | COMMAND] = self._redo
        side = cut_right(page, panel.SIDE_WIDTH, 18)
        self.view.draw(
            ui,
            page,
            board,
            game.record.red,
            mover=board.turn if self._is_a_humans_turn else None,
            values=self.overlay.values if self._shows_values.value else None,
            hint=self.hint.column if self.hint else None,
            default=not is_over,
        )
        panel.draw_seats(
            ui, side, self.series, game, {seat: self._note(seat) for seat in game.seats}
        )
        if is_over:
            self._draw_end(ui, cut_top(side, END_PANEL_HEIGHT))
            return
        if game.is_watched:
            self._draw_watching(ui, cut_top(side, 142, 8))
        if (left := game.time_left) is not None and (limit := game.settings.turn_limit):
            panel.draw_countdown(ui, side, limit if self.view.is_falling else left, limit)
        if self.remark:
            panel.draw_remark(ui, side, *self.remark)
        if value := self.overlay.values.get(self.view.aim):
            panel.draw_remark(ui, side, f"Column {self.view.aim + 1}", value.in_a_sentence())

    @property
    def _is_a_humans_turn(self) -> bool:
        return not (self.game.mover.computer or self.game.outcome)

    def _buttons(self) -> list[Button]:
        game, values = self.game, self._shows_values
        return [
            Button("Restart", "restart", self._restart, key=pygame.K_r),
            Button("Undo", "undo", self._undo, key=pygame.K_u, enabled=game.can_undo),
            Button("Redo", "redo", self._redo, key=pygame.K_y, enabled=bool(game.log.undone)),
            Button("Hint", "hint", self._ask, key=pygame.K_h, enabled=self._is_a_humans_turn),
            Button("Values", "values", values.cycle, key=pygame.K_v, primary=values.value),
        ]

    def _note(self, seat: Seat) -> str:
        game = self.game
        if game.outcome and not self.view.is_falling:
            return "Drew" if game.winner is None else "Won" if seat is game.winner else "Lost"
        if seat is not game.mover or game.outcome:
            return self._last_deed
        if seat.computer:
            return "Paused" if self.paused else "Thinking…"
        return "Your turn" if seat.name == YOU else "To move"

    def _draw_end(self, ui: Ui, area: FRect) -> None:
        record, app = self.game.record, self.app
        detail = record.ending + ", with help" * record.helped
        again = Button("Play again", "restart", self._restart, primary=True, default=True)
        look_back = ReviewScreen.opener(app, record, functools.partial(play_on, app))
        end_panel(
            ui, app, area, record.headline, detail, (again, Button("Review", "review", look_back))
        )

    def _draw_watching(self, ui: Ui, area: FRect) -> None:
        ui.card(area)
        inner = inset(area, 14)
        label, icon = ("Go on", "play") if self.paused else ("Pause", "pause")
        pause = Button(label, icon, self._pause, key=pygame.K_p, name="Pause", primary=self.paused)
        pause.draw(ui, cut_top(inner, HEIGHT))
        ui.controls.shortcuts[pygame.K_SPACE] = self._pause
        place = fields.labelled(ui, cut_bottom(inner, fields.LABELLED_HEIGHT), "Speed")
        fields.segments(ui, place, "Speed", self._speed)

    def _clear(self, deed: str = "Waiting") -> None:
        """Forget all that was about the position before."""
        self.hint = self.remark = self._reply = self._hinting = None
        self._last_deed, self._since = deed, self.app.now()
        self.view.stop_fall()
        self.overlay.stop()

    def _drop(self, column: int) -> None:
        name = self.game.mover.name
        try:
            fell = self.game.drop(column)
        except IllegalMoveError as error:
            self.remark = "Try another", sentence(error)
            self.app.play("refuse")
            return
        if fell:
            self._show_fall(f"Played {column + 1}")
        else:
            self._lose_turn(f"Column {column + 1} is full", name)

    def _show_fall(self, deed: str) -> None:
        self._clear(deed)
        self.view.start_fall(self.game.board)

    def _lose_turn(self, cause: str, name: str) -> None:
        self._clear("Lost the turn")
        self.remark = cause, f"{name} lost the turn."
        self.app.play("refuse")

    def _land(self) -> None:
        game, self._since = self.game, self.app.now()
        game.start_clock()
        if not game.outcome:
            self.app.play("tap")
            return
        self.app.controls.chosen = None
        is_beaten = game.winner and game.winner.computer and not game.is_watched
        self.app.play("draw" if game.winner is None else "lose" if is_beaten else "win")

    def _watch_the_clock(self) -> None:
        name = self.game.mover.name
        if self.game.skip_if_late():
            self._lose_turn("Time is up", name)

    def _let_the_computer_play(self) -> None:
        if self.paused:
            return
        self._reply = self._reply or self.game.think()
        wait = _SPEEDS[self._speed.value] if self.game.is_watched else _COURTESY
        if self.view.is_falling or not self._reply.done or self.app.now() < self._since + wait:
            return
        remark = self.remark if self.game.board.moves[-1:] == (None,) else None
        try:
            decision = self.game.accept(self._reply)
        except SolvecadeError as error:
            self.paused, self.remark = True, ("The game has stopped", sentence(error))
            return
        if decision:
            self._show_fall(
                ", ".join(filter(None, (f"Played {decision.column + 1}", decision.claim)))
            )
            self.remark = remark  # The reason for a lost turn stays until the human has played.
        elif self.game.outcome:
            self.app.notices.add(self.game.record.forfeit_in_words, is_warning=True)
            self._land()
        self._reply = None

    def _ask(self) -> None:
        if not self._hinting:
            self._hinting, self.remark = self.game.hint(), ("Hint", "Thinking…")

    def _show_hint(self, thought: Thought[Hint]) -> None:
        self._hinting, self.hint = None, self.game.answer(thought)
        if self.hint:
            self.remark = "Hint", f"{str(self.hint).capitalize()}."
            self.view.aim_at(self.hint.column)

    def _follow_values(self) -> bool:
        game = self.game
        is_wanted = self._is_a_humans_turn or (game.is_watched and not game.outcome)
        if not (self._shows_values.value and is_wanted):
            self.overlay.stop()
            return False
        if not game.is_watched:
            game.mark_helped()
        return self.overlay.follow(game.board, game.state)

    def _pause(self) -> None:
        self.paused = not self.paused

    def _restart(self) -> None:
        self.game, self.paused = self.series.new_game(), False
        self._clear()

    def _undo(self) -> None:
        self.game.undo()
        self.paused = self.game.is_watched
        self._clear()

    def _redo(self) -> None:
        self.game.redo()
        self._clear()

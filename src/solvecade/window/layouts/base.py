"""What the five layouts share: a board that follows the session's view, and its buttons."""

import abc
import functools
from collections.abc import Sequence

import pygame
from pygame import FRect

from solvecade.app.controls import Field, Group, Remark
from solvecade.app.messages import Animating
from solvecade.app.view import Speed, View
from solvecade.window.boards.kinds import BOARDS
from solvecade.window.chrome import top_bar
from solvecade.window.host import Host
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.controls import COMMAND
from solvecade.window.toolkit.fields import Choose
from solvecade.window.toolkit.layout import cut_right
from solvecade.window.toolkit.ui import Ui

_WIDE_PAGE = 1300


class BoardLayout(abc.ABC):
    """It draws one open game, review or exercise, which the session knows by `key`."""

    def __init__(self, host: Host, view: View) -> None:
        self.host, self.key, self._version = host, host.screen.location.key, host.screen.version
        self.board = BOARDS[view.board.game](host, view, self.send)

    @abc.abstractmethod
    def draw(self, ui: Ui) -> None:
        """Paint the whole screen, and list its controls."""

    @property
    def view(self) -> View:
        return self.board.view

    @property
    def remarks(self) -> Sequence[Remark]:
        return (self.host.refusal,) if self.host.refusal else self.view.remarks

    def send(self, move: str) -> bool:
        """Make a move, and say whether it was accepted."""
        was_accepted = self.host.press(move)
        self.follow()
        return was_accepted

    def follow(self) -> None:
        """Take the session's latest view, and start the animation or the sound for what is new."""
        host, before, view = self.host, self.view, self.host.screen.view
        if not view or host.screen.location.key != self.key:
            return
        self.board.view = view
        if host.screen.version == self._version:
            return
        if view.board.position != before.board.position:
            host.refusal = None
        if seconds := self.board.follow(before):
            host.send(Animating(seconds))  # The session hides the game's ending until then.
            self.board.view = view = host.screen.view or view
        self._version = host.screen.version
        if (ending := view.ending) and not before.ending:
            host.close_dialog()
            host.controls.chosen = None
            host.play(("draw", "win", "lose")[ending.result])
            if len(view.seats) > 1 and ending.words:
                host.notices.add(ending.words, is_important=True)

    def buttons(self, *groups: Group) -> list[Button]:
        return [self.host.button(c) for c in self.view.commands if c.group in groups]

    def next_buttons(self) -> list[Button]:
        """The buttons for what to do next. The first that can be used is the main one."""
        commands = [command for command in self.view.commands if command.group is Group.NEXT]
        main = next((command for command in commands if not command.refusal), None)
        return [self.host.button(c, primary=c is main, default=c is main) for c in commands]

    def speed_field(self, speed: Speed, prefix: str = "") -> tuple[Field, Choose]:
        choices = tuple(f"{prefix}{choice}".capitalize() for choice in speed.choices)
        value = speed.choices.index(speed.chosen)
        field = Field(name="", label="Speed", value=value, choices=choices)
        return field, lambda number: self.send(f"speed {speed.choices[number]}")

    def add_undo_keys(self, ui: Ui) -> None:
        for key, name in ((pygame.K_z, "undo"), (pygame.K_y, "redo")):
            if self.view.command(name):
                ui.controls.shortcuts[key | COMMAND] = functools.partial(self.send, name)

    def one_column(self, ui: Ui, buttons: Sequence[Button]) -> FRect:
        """Draw a thin top bar, and return all the room under it."""
        return top_bar(ui, self.host, self.view.title, buttons, _WIDE_PAGE, is_tight=True)

    def two_columns(
        self, ui: Ui, title: str, buttons: Sequence[Button], side_width: float = 236
    ) -> tuple[FRect, FRect]:
        """Draw the top bar. Return the room for the board, and a column close beside it."""
        width = max(760, self.board.width_for(ui.area.h - 140) + side_width + 110)
        page = top_bar(ui, self.host, title, buttons, width)
        return page, cut_right(page, side_width, 18)

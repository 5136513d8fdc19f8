"""What every screen with a board does: it sends actions to an activity, and draws its views."""

import functools
from collections.abc import Sequence

import pygame
from pygame import FRect

from solvecade.core.errors import InputError, NoEffectError, sentence
from solvecade.core.links import with_our_address
from solvecade.looks.shapes import icon_of
from solvecade.app import wording
from solvecade.app.activity import Activity
from solvecade.app.view import Action, Group, Remark, View
from solvecade.window.app import App, Screen
from solvecade.window.boards.kinds import BOARDS
from solvecade.window.chrome import top_bar
from solvecade.window.panels import SIDE_WIDTH
from solvecade.window.toolkit import clipboard
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.choices import Choice
from solvecade.window.toolkit.controls import COMMAND
from solvecade.window.toolkit.layout import cut_right
from solvecade.window.toolkit.ui import Ui

_GLANCE = 0.006
"""With one seat, an answer within this many seconds is waited for, so that nothing flickers."""


class ActivityScreen(Screen):
    def __init__(self, app: App, activity: Activity) -> None:
        super().__init__(app)
        self.activity, self._version = activity, -1
        view = activity.view(activity.seat_here)
        self.board = BOARDS[view.game](app, view, self.send)
        self._refusal: Remark | None = None

    @property
    def view(self) -> View:
        return self.board.view

    @property
    def remarks(self) -> Sequence[Remark]:
        return (self._refusal,) if self._refusal else self.view.remarks

    def enter(self) -> None:
        self.activity.open()

    def leave(self) -> None:
        self.activity.close()

    def update(self) -> bool:
        activity, has_news = self.activity, self.board.update()
        activity.tick()
        has_changed = activity.version != self._version
        if len(self.view.seats) == 1 and (has_changed or self.view.is_playing_itself):
            activity.wait(_GLANCE)
            activity.tick()
        if activity.version != self._version or (self.view.clock and self.view.clock.is_running):
            has_news |= self._take_a_view()
        return has_news

    def send(self, action: str) -> bool:
        try:
            led_to = self.activity.act(self.activity.seat_here, action)
        except NoEffectError:
            return False
        except InputError as error:
            self._refusal = Remark(wording.REFUSED, sentence(error))
            self.app.play("refuse")
            return False
        self._refusal = None
        self.update()
        if led_to:
            self.app.open(led_to)
        elif action == "leave":
            self.app.back()
        return True

    def use(self, action: Action) -> None:
        if not action.copies:
            self.send(action.name)
            return
        clipboard.copy(with_our_address(action.copies))
        image = self.board.snapshot() if action.name == "copy picture" else None
        self.app.notices.add(
            f"Copied as emoji, and saved as {clipboard.save(image)}" if image else "Copied."
        )

    def button(self, action: Action, primary: bool = False, default: bool = False) -> Button:
        return Button(
            action.label,
            icon_of(action),
            functools.partial(self.use, action),
            key=_code_of(action.key) if action.key else None,
            name=action.name.capitalize() if action.group in (Group.PACE, Group.STEPS) else "",
            enabled=not action.refusal,
            primary=primary or bool(action.is_on),
            default=default,
        )

    def actions(self, *groups: Group) -> list[Action]:
        return [action for action in self.view.actions if action.group in groups]

    def buttons(self, *groups: Group) -> list[Button]:
        return [self.button(action) for action in self.actions(*groups)]

    def next_buttons(self) -> list[Button]:
        """The first is the main one."""
        actions = self.actions(Group.NEXT)
        main = next((action for action in actions if not action.refusal), None)
        return [self.button(a, a is main, a is main) for a in actions]

    def speed(self, words: str) -> Choice[str]:
        speeds = {speed: words.format(speed).capitalize() for speed in self.view.speeds}
        return Choice(self.view.speed, speeds, lambda to: self.send(f"speed {to}"))

    def overlay_in_words(self) -> str:
        mark, overlay = self.board.pointed_mark(), self.view.overlay
        return mark.words if mark else overlay.words if overlay else ""

    def take_undo_keys(self, ui: Ui) -> None:
        for key, name in ((pygame.K_z, "undo"), (pygame.K_y, "redo")):
            if self.view.action(name):
                ui.controls.shortcuts[key | COMMAND] = functools.partial(self.send, name)

    def two_columns(
        self, ui: Ui, title: str, buttons: Sequence[Button], side: float = SIDE_WIDTH
    ) -> tuple[FRect, FRect]:
        """Under the top bar: room for the board, and a side that stays close to it."""
        width = max(760, self.board.width_for(ui.area.h - 140) + side + 110)
        page = top_bar(ui, self, title, buttons, width)
        return page, cut_right(page, side, 18)

    def _take_a_view(self) -> bool:
        """It says whether more than the clock has changed."""
        activity, before = self.activity, self.view
        self.board.view = activity.view(activity.seat_here)
        if activity.version == self._version:
            return False
        if self.view.position != before.position:
            self._refusal = None
        if seconds := self.board.follow(before):
            activity.hold(seconds)
            self.board.view = activity.view(activity.seat_here)
        self._version = activity.version
        if (ending := self.view.ending) and not before.ending:
            self.app.controls.chosen = None
            self.app.play(("draw", "win", "lose")[ending.result])
            if len(self.view.seats) > 1 and ending.words:
                self.app.notices.add(ending.words, is_warning=True)
        return True


@functools.cache
def _code_of(key: str) -> int:
    return pygame.key.key_code(key)

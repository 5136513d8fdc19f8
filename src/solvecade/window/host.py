"""Hosting the session: sending it messages, and carrying out the commands on its screen."""

import contextlib
import functools
from collections.abc import Callable, Iterator

import pygame

from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Effect, Remark
from solvecade.app.messages import Back, Go, Message, OpenFile, Paste, Press, Tick
from solvecade.app.registry import Registry
from solvecade.app.session import Session
from solvecade.core.errors import InputError, NoEffectError, SolvecadeError, sentence
from solvecade.core.links import with_our_address
from solvecade.desktop import save_download
from solvecade.window.notices import Notices
from solvecade.window.toolkit import clipboard, dialogs
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.controls import COMMAND, Controls, code_of
from solvecade.window.toolkit.sound import Speaker
from solvecade.window.toolkit.ui import Ui

PASTE_KEY = pygame.K_v | COMMAND

_WAIT_FOR_A_SCREEN, _WAIT_FOR_A_SOLVER = 0.2, 0.006
"""A result that comes within this many seconds is waited for, so that nothing flickers."""


class Host:
    """The state of the window that blocks, layouts and boards share. `screen` is what to draw."""

    def __init__(self, window: pygame.Window, context: AppContext) -> None:
        self.window, self.context = window, context
        self.session = Session(Registry(context))
        self.screen = self.session.screen
        self.controls, self.notices, self.speaker = Controls(), Notices(), Speaker()
        self.is_running, self.is_full_screen = True, False
        self.is_going_back = False
        """Whether the last command was one that goes back."""
        self.refusal: Remark | None = None
        """On a screen with a board, why the last move or command was refused."""
        self.copied = ""
        """The name of the command whose text was last copied."""
        self.dialog: Callable[[Ui], None] | None = None
        """Draws a card over the screen, which takes all the input."""
        self._focus_under_the_dialog: str | None = None
        self._has_sent = False

    def now(self) -> float:
        return self.context.clock()

    # Messages.

    def send(self, message: Message) -> None:
        self._has_sent = True
        if isinstance(message, Back | Go | OpenFile | Paste | Press):
            self.is_going_back = isinstance(message, Back)
        self.screen = self.session.handle(message)

    @property
    def needs_a_tick(self) -> bool:
        return self._has_sent or self.session.next_tick is not None

    def tick(self) -> None:
        """Have the session collect its results, and wait briefly for one that is coming."""
        has_sent, self._has_sent, version = self._has_sent, False, self.screen.version
        self.screen = screen = self.session.handle(Tick())
        view, has_changed = screen.view, has_sent or screen.version != version
        if screen.is_loading and has_sent:
            self._wait_for_a_result(_WAIT_FOR_A_SCREEN)
        elif view and len(view.seats) == 1 and view.is_thinking and has_changed:
            self._wait_for_a_result(_WAIT_FOR_A_SOLVER)

    def _wait_for_a_result(self, seconds: float) -> None:
        self.session.wait(seconds)
        self.screen = self.session.handle(Tick())

    def press(self, name: str) -> bool:
        """Send a move, or a command's name, and say whether it was accepted."""
        try:
            self.send(Press(name))
        except NoEffectError:
            return False
        except InputError as error:
            if not self.screen.view:
                raise
            self.refusal = Remark("That can't be done", sentence(error))
            self.play("refuse")
            return False
        self.refusal = None
        return True

    def go_back(self) -> None:
        self.send(Back())

    def paste(self) -> None:
        self.send(Paste(clipboard.paste()))

    @contextlib.contextmanager
    def errors_as_notices(self) -> Iterator[None]:
        try:
            yield
        except SolvecadeError as error:
            self.screen = self.session.screen
            self.notices.add(sentence(error))
            self.play("refuse")

    # Commands.

    def button(self, command: Command, primary: bool = False, default: bool = False) -> Button:
        key = code_of(command.key) if command.key else None
        return Button(
            command.label,
            command.icon,
            functools.partial(self.use, command),
            key=PASTE_KEY if command.effect is Effect.PASTE else key,
            key_action=functools.partial(self.use, command, by_key=True),
            name=command.name,
            enabled=not command.refusal,
            primary=primary or command.is_primary or bool(command.is_on),
            default=default,
        )

    def use(self, command: Command, by_key: bool = False) -> None:
        """Carry out a command, or first ask its question if it has one."""
        question = command.question or (command.key_question if by_key else None)
        if not question:
            self._carry_out(command)
            return
        carry_out = functools.partial(self._carry_out, command)
        label = command.confirm_label or command.label
        confirm = Button(label, command.icon, carry_out, name="Confirm", primary=True)
        self.open_dialog(lambda ui: dialogs.draw_question(ui, question, confirm, self.close_dialog))

    def _carry_out(self, command: Command) -> None:
        self.close_dialog()
        match command.effect:
            case Effect.PASTE:
                self.paste()
            case Effect.COPY | Effect.COPY_LINK | Effect.COPY_PICTURE:
                self._copy(command)
            case Effect.OPEN_FILE:
                self.notices.add("Drop the file on this window.")
            case Effect.SAVE_FILE:
                if self.press(command.name) and (download := self.screen.download):
                    self.notices.add(f"Saved as {save_download(download)}", is_important=True)
            case _:
                self.press(command.name)
                self.is_going_back = command.effect is Effect.BACK

    def _copy(self, command: Command) -> None:
        is_a_link = command.effect is Effect.COPY_LINK
        clipboard.copy(with_our_address(f"#{command.text}") if is_a_link else command.text)
        self.copied = command.name
        if self.screen.view:  # In a list, the row's own button says so.
            self.notices.add("Copied.")

    # What is the window's own.

    def open_dialog(self, draw: Callable[[Ui], None]) -> None:
        self.close_dialog()
        self.dialog, self._focus_under_the_dialog = draw, self.controls.chosen
        self.controls.start_afresh(None)

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog = None
            self.controls.start_afresh(self._focus_under_the_dialog)

    def play(self, sound: str) -> None:
        if self.screen.preferences.sound:
            self.speaker.play(sound)

    def set_full_screen(self, is_on: bool) -> None:
        try:
            if is_on:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        except pygame.error as error:
            raise SolvecadeError(f"the window can't change its mode: {error}") from error
        self.is_full_screen = is_on

    def quit(self) -> None:
        self.is_running = False

"""A session as the terminal uses it: a message is sent, and its screen is waited for."""

from solvecade.app.controls import Command, Effect
from solvecade.app.messages import Message, Paste, Press, Tick
from solvecade.app.screen import Screen
from solvecade.app.session import Session
from solvecade.app.view import View
from solvecade.core.display import printable
from solvecade.core.errors import InputError, sentence
from solvecade.core.links import with_our_address
from solvecade.desktop import file_to_open, save_download
from solvecade.terminal.console import Console

_LONGEST_WAIT = 0.05


class BoardGoneError(Exception):
    """The session has moved to a screen with no board, as it does if the game is deleted."""


class Host:
    def __init__(self, console: Console, session: Session) -> None:
        self.console, self._session = console, session

    @property
    def screen(self) -> Screen:
        return self._session.screen

    @property
    def view(self) -> View:
        if (view := self.screen.view) is None:
            raise BoardGoneError
        return view

    def send(self, message: Message) -> bool:
        """Return whether the message was taken. If it was refused, the reason is printed."""
        try:
            self._session.handle(message)
            while self.screen.is_loading:
                self.tick()
        except InputError as error:
            return self._refuse(error)
        for notice in self._session.take_notices():
            self.console.say(printable(notice))
        return True

    def view_after(self, command: str) -> View:
        self.send(Press(command))
        return self.view

    def tick(self) -> None:
        """Let the session collect its jobs, and wait a moment unless more is due at once."""
        self._session.handle(Tick())
        if self._session.next_tick != 0:
            self._session.wait(_LONGEST_WAIT)

    def use(self, command: Command) -> bool:
        """Carry out a command, after its question if it has one. Return whether it was done."""
        console, question = self.console, command.question
        if command.refusal:
            return self._refuse(InputError(command.refusal))
        if question and not console.confirm(printable(f"{question.words} {question.heading}")):
            return False
        match command.effect:
            case Effect.COPY | Effect.COPY_PICTURE:
                console.say("\n".join(map(printable, command.text.split("\n"))))
            case Effect.COPY_LINK:
                console.say(with_our_address(f"#{command.text}"))
            case Effect.PASTE:
                return self.send(Paste(console.ask("Paste it on one line:") or ""))
            case Effect.OPEN_FILE:
                return self._open_file(console.ask("The file's path:") or "")
            case Effect.SAVE_FILE:
                if self.send(Press(command.name)) and (download := self.screen.download):
                    console.say(f"Saved as {save_download(download)}")
            case _:
                return self.send(Press(command.name))
        return True

    def _open_file(self, path: str) -> bool:
        try:
            return self.send(file_to_open(path))
        except InputError as error:
            return self._refuse(error)

    def _refuse(self, error: InputError) -> bool:
        self.console.say(printable(sentence(error)))
        return False

"""Where a page is. A place gives its screen's fields, and takes the page's messages."""

import abc
import asyncio
from typing import Any

from solvecade.core.errors import InputError, SolvecadeError, sentence
from solvecade.app import history, wording
from solvecade.app.activity import Activity
from solvecade.server.hall import CLOSED, ClosedError, Hall
from solvecade.server.messages import File, Message, Paste
from solvecade.server.table import Visitor

Fields = dict[str, Any]
Onward = Activity | str | None
"""Where to go next, if anywhere: to a new activity, or to an address."""


class Place(abc.ABC):
    """`address` is what follows the # in the page's address bar."""

    def __init__(self, hall: Hall, visitor: Visitor, address: str) -> None:
        self.hall, self.visitor, self.address, self.room = hall, visitor, address, hall.room

    @abc.abstractmethod
    def show(self) -> Fields:
        """`screen` among them names the one that draws the rest."""

    async def take(self, message: Message) -> Onward:
        raise InputError("that can't be done here")

    async def enter(self) -> None:  # noqa: B027
        pass

    def leave(self) -> None:  # noqa: B027
        pass

    def look(self) -> None:  # noqa: B027
        """The page has come into view, or gone out of it."""

    def onward(self) -> Onward:
        """Where the page must go now, with nothing asked."""
        return None


class Dead(Place):
    """For an address that leads nowhere."""

    def __init__(self, hall: Hall, visitor: Visitor, address: str, why: SolvecadeError) -> None:
        super().__init__(hall, visitor, address)
        self._why = why

    def show(self) -> Fields:
        if isinstance(self._why, ClosedError):
            return {"screen": "dead", "is_final": True, **vars(CLOSED)}
        return {"screen": "dead", "heading": wording.REFUSED, "words": sentence(self._why)}


class Sheet(Place):
    """One of the owner's screens with no game on it. Its work is done off the event loop, as it
    may read many saved games, or check a pasted puzzle."""

    _received = b""

    @abc.abstractmethod
    def gather(self) -> Fields: ...

    def obey(self, message: Message) -> Onward:
        if isinstance(message, Paste):
            return history.paste(self.room, message.text)
        if isinstance(message, File):
            return self._receive(message)
        raise InputError("that can't be done here")

    def _receive(self, file: File) -> Onward:
        history.check_file(file.name, file.size)
        content, self._received = self._received[: file.start] + file.part, b""
        if not len(content) == file.start + len(file.part) <= file.size:
            raise InputError("a part of the file was lost on the way, so choose it again")
        if len(content) < file.size:
            self._received = content
            return None
        return history.replay(self.room, history.read_file(file.name, content), is_coached=True)

    def show(self) -> Fields:
        return self._fields

    async def enter(self) -> None:
        self._fields = await asyncio.to_thread(self.gather)

    async def take(self, message: Message) -> Onward:
        if (onward := await asyncio.to_thread(self.obey, message)) is None:
            await self.enter()
        return onward

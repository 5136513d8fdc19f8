"""One page's connection. It is sent what has changed, and a slow page holds up only itself."""

import asyncio
import contextlib
import json

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from solvecade.core.errors import InputError, NoEffectError, SolvecadeError, sentence
from solvecade.server import limits, messages
from solvecade.server.hall import Hall
from solvecade.server.messages import Go, Look, Message
from solvecade.server.places.place import Dead, Fields, Onward, Place
from solvecade.server.places.routes import place_at, place_for
from solvecade.server.places.sheets import settings_of
from solvecade.server.table import LateError, Visitor

_TOO_FAST, _FULL = 1008, 1013
_KINDS: dict[type, str] = {NoEffectError: "idle", LateError: "late"}
_UNSAVED = "Something could not be saved. The server's terminal says why."


class Visit:
    def __init__(self, hall: Hall, visitor: Visitor, socket: WebSocket) -> None:
        self._hall, self._visitor, self._socket = hall, visitor, socket
        self._place: Place = Dead(hall, visitor, "", InputError("no page has been asked for"))
        self._sent: Fields = {}
        self._arrival: str | None = "replace"
        """After a change of place, whether it goes into the browser's history or replaces one."""
        self._one_at_a_time, self._is_warned = asyncio.Lock(), False

    async def run(self) -> None:
        try:
            self._hall.admit(self._visitor)
        except InputError as error:
            return await self._socket.close(_FULL, sentence(error)[:100])
        pushing = asyncio.create_task(self._push())
        try:
            await self._listen()
        finally:
            pushing.cancel()
            self._hall.visitors.discard(self._visitor)
            self._place.leave()
        return None

    async def _listen(self) -> None:
        rate = limits.Rate()
        while (event := await self._socket.receive())["type"] == "websocket.receive":
            if not rate.allows_another():
                why = f"That was past the limit of {limits.MESSAGES_A_SECOND} messages a second."
                return await self._socket.close(_TOO_FAST, why)
            async with self._one_at_a_time:
                await self._send(await self._answer(event.get("text") or event.get("bytes") or ""))
            await asyncio.sleep(0)  # Or a burst of messages would keep every other page waiting.
        return None

    async def _push(self) -> None:
        with contextlib.suppress(WebSocketDisconnect):
            while await self._visitor.news.wait():
                async with self._one_at_a_time:
                    if self._visitor.news.is_set():
                        await self._send({})

    async def _answer(self, data: str | bytes) -> Fields:
        reply: Fields = {"reply": None}
        try:
            message = messages.read(data)
            reply["reply"] = message.id
            await self._move_on(self._place.onward(), by_itself=True)
            await self._take(message)
        except SolvecadeError as error:
            kind = _KINDS.get(type(error), "wrong")
            reply["refusal"] = {"words": sentence(error), "kind": kind}
        return reply

    async def _take(self, message: Message) -> None:
        if isinstance(message, Go):
            await self._go(message.place, message.table)
        elif not isinstance(message, Look):
            await self._move_on(await self._place.take(message), by_itself=False)
        elif message.is_seen != self._visitor.is_seen:
            self._visitor.is_seen = message.is_seen
            self._place.look()

    async def _move_on(self, onward: Onward, by_itself: bool) -> None:
        if isinstance(onward, str):
            await self._go(onward)
            self._arrival = "replace" if by_itself else "push"
        elif onward:
            await self._enter(place_for(onward, self._place), "push")

    async def _go(self, address: str, table: str = "") -> None:
        try:
            place = await place_at(self._hall, self._visitor, address, table)
        except SolvecadeError as error:
            place = Dead(self._hall, self._visitor, address, error)
        await self._enter(place, "replace")

    async def _enter(self, place: Place, arrival: str) -> None:
        self._place.leave()
        self._place, self._arrival, self._sent = place, arrival, {}
        try:
            await place.enter()
        except SolvecadeError as error:
            await self._enter(Dead(self._hall, self._visitor, place.address, error), arrival)

    async def _send(self, update: Fields) -> None:
        visitor, room = self._visitor, self._hall.room
        try:
            await self._move_on(self._place.onward(), by_itself=True)
        except SolvecadeError as error:
            visitor.tell(sentence(error))
        if room.store.failed and not self._is_warned:
            self._is_warned = True
            visitor.tell(_UNSAVED)
        visitor.news.clear()
        fields = self._place.show() | {
            "place": self._place.address,
            "is_owner": visitor.is_owner,
            "settings": settings_of(room if visitor.is_owner else None),
        }
        # A long game's moves are the same object each time, which is quick to see.
        update["fields"] = {
            name: value
            for name, value in fields.items()
            if not ((old := self._sent.get(name, ...)) is value or old == value)
        }
        update |= {"arrival": self._arrival, "notices": visitor.notices}
        self._sent, self._arrival, visitor.notices = fields, None, []
        # A saved name may not be valid Unicode, which only JSON's escapes can carry.
        await self._socket.send_text(json.dumps(msgspec.to_builtins(update), separators=(",", ":")))

"""One page's WebSocket, and the session behind it. A slow page holds up only itself.

All sessions share the event loop's thread, so nothing here may block while a job runs.
"""

import asyncio
import contextlib
from collections.abc import Callable

from starlette.websockets import WebSocket, WebSocketDisconnect

from solvecade import desktop
from solvecade.app.messages import Press
from solvecade.app.registry import Registry
from solvecade.app.session import Session
from solvecade.core.errors import InputError, sentence
from solvecade.server import limits
from solvecade.server.conversation import Conversation

_TOO_FAST, _FULL = 1008, 1013
"""WebSocket close codes."""

_SOLVER_SECONDS = 0.006
_PAUSE_SECONDS = 0.003
"""How long searches pause for a move between friends."""


class Connection:
    def __init__(self, socket: WebSocket, registry: Registry, code: str, key: str) -> None:
        """A guest has an invitation's `code`, and their browser's `key`."""
        self._socket = socket
        self._needs_a_tick, self._one_at_a_time = asyncio.Event(), asyncio.Lock()
        self._session = Session(registry, code, key, wake=self._needs_a_tick.set)
        self._conversation = Conversation(
            self._session, takes_files=not code, solver_seconds=_SOLVER_SECONDS
        )
        self._timer: asyncio.TimerHandle | None = None

    async def run(self, after_each_reply: Callable[[], None]) -> None:
        with contextlib.closing(self._session), contextlib.suppress(WebSocketDisconnect):
            try:
                limits.check_the_number_of_pages(self._session.visitor)
            except InputError as error:
                await self._socket.close(_FULL, sentence(error)[:100])
                return
            pushing = asyncio.create_task(self._push_changes())
            try:
                await self._answer_messages(after_each_reply)
            finally:
                pushing.cancel()

    async def _answer_messages(self, after_each_reply: Callable[[], None]) -> None:
        rate = limits.Rate()
        while (event := await self._socket.receive())["type"] == "websocket.receive":
            if not rate.allows_another():
                why = f"That was past the limit of {limits.MESSAGES_A_SECOND} messages a second."
                await self._socket.close(_TOO_FAST, why)
                return
            async with self._one_at_a_time:
                await self._answer(event.get("text") or event.get("bytes") or "")
            after_each_reply()
            await asyncio.sleep(0)  # Or a burst of messages would keep every other page waiting.

    async def _push_changes(self) -> None:
        """Send what changes without this page's doing: by a job, the clock, or another page."""
        with contextlib.suppress(WebSocketDisconnect):
            while await self._needs_a_tick.wait():
                async with self._one_at_a_time:
                    if self._needs_a_tick.is_set():
                        await self._send_any_update()

    async def _answer(self, data: str | bytes) -> None:
        conversation = self._conversation
        message, last_screen = conversation.read(data), conversation.last_screen
        is_a_friends_move = isinstance(message, Press) and last_screen and last_screen.series
        if is_a_friends_move:
            desktop.pause_searches(_PAUSE_SECONDS)
        conversation.handle(message)
        if is_a_friends_move:
            desktop.pause_searches(_PAUSE_SECONDS)  # The move has yet to be sent.
        await self._send_any_update()
        while conversation.owes_a_reply:
            await self._needs_a_tick.wait()
            await self._send_any_update()

    async def _send_any_update(self) -> None:
        """It also sets the timer for the next."""
        update = self._conversation.next_update()
        self._needs_a_tick.clear()
        if self._timer:
            self._timer.cancel()
        if (seconds := self._conversation.next_tick) is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._needs_a_tick.set)
        if update:
            await self._socket.send_text(update)

"""One page's WebSocket, and the session behind it. A slow page holds up only itself.

All sessions share the event loop's thread, so nothing here may block while a job runs.
"""

import asyncio
import contextlib
import time
from collections.abc import Callable

from starlette.websockets import WebSocket, WebSocketDisconnect

from solvecade import desktop
from solvecade.app.messages import Message, Press, Tick, Visible
from solvecade.app.registry import Registry
from solvecade.app.screen import Screen
from solvecade.app.session import Session
from solvecade.app.view import Layout
from solvecade.core.errors import InputError, SolvecadeError, sentence
from solvecade.server import limits, wire

_TOO_FAST, _FULL = 1008, 1013
"""WebSocket close codes."""

_SHORTEST_TICK = 1 / 30
_PRESS_SECONDS = 0.1
"""How long the reply to a press waits for the screen that it leads to."""
_SOLVER_SECONDS = 0.006
"""In a game for one, how long it waits for the solver's answer, so that nothing flickers."""
_PAUSE_SECONDS = 0.003
"""How long searches pause for a move between friends."""


class Connection:
    def __init__(self, socket: WebSocket, registry: Registry, code: str, key: str) -> None:
        """A guest has an invitation's `code`, and their browser's `key`."""
        self._socket, self._writer = socket, wire.Writer()
        self._reader = wire.Reader(takes_files=not code)
        self._needs_a_tick, self._one_at_a_time = asyncio.Event(), asyncio.Lock()
        self._session = Session(registry, code, key, wake=self._needs_a_tick.set)
        self._timer: asyncio.TimerHandle | None = None
        self._failures: list[str] = []
        """Why jobs have failed since the last update."""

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
                        await self._send(self._tick())

    async def _answer(self, data: str | bytes) -> None:
        try:
            message = self._reader.read(data)
            screen = await self._handle(message) if message else self._tick()
        except SolvecadeError as error:
            refusal = wire.refusal_for(error)
            await self._send(self._tick(), reply=self._reader.last_id, refusal=refusal)
        else:
            await self._send(screen, reply=self._reader.last_id)

    async def _handle(self, message: Message) -> Screen:
        """It waits for a screen that is loading. If that fails, the message is refused."""
        last_screen, is_a_press = self._writer.last_screen, isinstance(message, Press)
        is_a_friends_move = is_a_press and last_screen and last_screen.series
        if is_a_friends_move:
            desktop.pause_searches(_PAUSE_SECONDS)
        screen, started = self._session.handle(message), time.monotonic()
        if is_a_friends_move:
            desktop.pause_searches(_PAUSE_SECONDS)  # The move has yet to be sent.
        while screen.is_loading and not isinstance(message, Visible):
            if (waited := time.monotonic() - started) > _PRESS_SECONDS and is_a_press:
                break
            await asyncio.sleep(min(0.001 + waited / 10, _SHORTEST_TICK))
            screen = self._session.handle(Tick())
        screen = self._tick()
        while is_a_press and _is_solving(screen) and time.monotonic() - started < _SOLVER_SECONDS:
            await asyncio.sleep(0.001)
            screen = self._tick()
        return screen

    def _tick(self) -> Screen:
        """Send the session a `Tick`, and set the timer for its next."""
        try:
            screen = self._session.handle(Tick())
        except SolvecadeError as error:
            self._failures.append(sentence(error))
            screen = self._session.screen
        self._needs_a_tick.clear()
        if self._timer:
            self._timer.cancel()
        if (seconds := self._session.next_tick) is not None:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(max(seconds, _SHORTEST_TICK), self._needs_a_tick.set)
        return screen

    async def _send(self, screen: Screen, **reply: object) -> None:
        """A running clock is no reason for an update, as the page runs it too."""
        notices, self._failures = self._failures + self._session.take_notices(), []
        last_screen = self._writer.last_screen
        if reply or notices or (last_screen and screen.version != last_screen.version):
            await self._socket.send_text(self._writer.update(screen, notices, **reply))


def _is_solving(screen: Screen) -> bool:
    view = screen.view
    return bool(view and view.layout in (Layout.SOLO, Layout.SOLO_REVIEW) and view.is_thinking)

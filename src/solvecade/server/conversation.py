"""A page's messages to its session, and the updates that it gets back.

There is no socket, timer or thread here, so the server and the static site's worker both use it.
"""

import time
from dataclasses import dataclass

from solvecade.app.messages import Message, Press, Tick, Visible
from solvecade.app.screen import Screen
from solvecade.app.session import Session
from solvecade.app.view import Layout
from solvecade.core.errors import SolvecadeError, sentence
from solvecade.server import wire

_SHORTEST_TICK = 1 / 30
_PRESS_SECONDS = 0.1
"""How long the reply to a press waits for the screen that it leads to."""


@dataclass
class _Request:
    """`message` is None for a part of a file, and once it has been refused."""

    message: Message | None
    refusal: SolvecadeError | None
    handled_at: float


class Conversation:
    """A host calls `next_update` after each `handle`, and again whenever `next_tick` says.

    In a game for one, the reply to a move waits `solver_seconds` for the solver's answer, so that
    nothing flickers.
    """

    def __init__(self, session: Session, takes_files: bool, solver_seconds: float) -> None:
        self._session, self._solver_seconds = session, solver_seconds
        self._reader, self._writer = wire.Reader(takes_files), wire.Writer()
        self._request: _Request | None = None
        self._failures: list[str] = []
        """Why jobs have failed since the last update."""

    @property
    def owes_a_reply(self) -> bool:
        """The next message has to wait for as long as it does."""
        return self._request is not None

    @property
    def last_screen(self) -> Screen | None:
        return self._writer.last_screen

    @property
    def next_tick(self) -> float | None:
        """The seconds until `next_update` has to be called again, if it has to be."""
        if self._request:
            waited = time.monotonic() - self._request.handled_at
            return min(0.001 + waited / 10, _SHORTEST_TICK)
        seconds = self._session.next_tick
        return None if seconds is None else max(seconds, _SHORTEST_TICK)

    def read(self, data: str | bytes) -> Message | SolvecadeError | None:
        """The message, or why it can't be read. It is None for each part of a file but the last."""
        try:
            return self._reader.read(data)
        except SolvecadeError as error:
            return error

    def handle(self, message: Message | SolvecadeError | None) -> None:
        """Give the session what was read."""
        refusal = None
        try:
            if isinstance(message, SolvecadeError):
                raise message
            if message:
                self._session.handle(message)
        except SolvecadeError as error:
            message, refusal = None, error
        self._request = _Request(message, refusal, time.monotonic())

    def next_update(self) -> str | None:
        """Send the session a `Tick`, and return the update for the page if one is ready."""
        screen, request = self._tick(), self._request
        if request and self._is_worth_waiting(request, screen):
            return None
        reply: dict[str, object] = {"reply": self._reader.last_id} if request else {}
        if request and request.refusal:
            reply["refusal"] = wire.refusal_for(request.refusal)
        notices = self._failures + self._session.take_notices()
        self._request, self._failures = None, []
        # A running clock is no reason for an update, as the page runs it too.
        has_changed = self.last_screen and screen.version != self.last_screen.version
        if reply or notices or has_changed:
            return self._writer.update(screen, notices, **reply)
        return None

    def _tick(self) -> Screen:
        """A job that fails is a notice, unless it was loading the screen that was asked for."""
        request = self._request
        is_awaited = request and _is_loading_for(request, self._session.screen)
        try:
            return self._session.handle(Tick())
        except SolvecadeError as error:
            if request and is_awaited:
                request.message, request.refusal = None, error
            else:
                self._failures.append(sentence(error))
            return self._session.screen

    def _is_worth_waiting(self, request: _Request, screen: Screen) -> bool:
        is_loading = _is_loading_for(request, screen)
        if not isinstance(request.message, Press):
            return is_loading
        waited = time.monotonic() - request.handled_at
        if is_loading:
            return waited < _PRESS_SECONDS
        return _is_solving(screen) and waited < self._solver_seconds


def _is_loading_for(request: _Request, screen: Screen) -> bool:
    return screen.is_loading and not isinstance(request.message, Visible | None)


def _is_solving(screen: Screen) -> bool:
    view = screen.view
    return bool(view and view.layout in (Layout.SOLO, Layout.SOLO_REVIEW) and view.is_thinking)

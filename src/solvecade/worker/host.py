"""The session behind a page that has no server."""

import math
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from solvecade import desktop
from solvecade.app.context import AppContext
from solvecade.app.registry import Registry
from solvecade.app.session import Session
from solvecade.app.storage.store import Store
from solvecade.core import limit
from solvecade.server.conversation import Conversation
from solvecade.worker.jobs import Jobs

_SOLVER_SECONDS = 0.03
"""It is longer than the server's, as a job here can't start until the move has been handled."""


class Host:
    """`take` gives the page's next message, or "" if none is waiting. `post` sends it an update,
    and `fail` tells it why the session can't go on."""

    def __init__(
        self,
        file: str,
        site_url: str,
        take: Callable[[], str],
        post: Callable[[str], None],
        fail: Callable[[str], None],
    ) -> None:
        self._take, self._post, self._fail = take, post, fail
        self._jobs = Jobs(self._attend)
        limit.now = self._jobs.now
        store = Store(Path(file), has_shared_memory=False)
        self._context = AppContext(store, self._jobs.start, site_url=site_url)
        with desktop.warnings_as_notices(self._context):
            self._context.use_graphics()
        session = Session(Registry(self._context))
        self._conversation = Conversation(session, takes_files=True, solver_seconds=_SOLVER_SECONDS)
        self._next_tick = math.inf

    def take_a_turn(self) -> float | None:
        """It returns the seconds until its next turn, or None to wait for a message."""
        with desktop.warnings_as_notices(self._context):
            self._jobs.take_a_turn()
        if self._jobs.has_work:
            return 0.0
        return None if self._next_tick == math.inf else max(0, self._next_tick - time.monotonic())

    def _attend(self) -> None:
        """This may be running inside a job, which must not be given the session's errors."""
        try:
            self._answer_the_page()
        except Exception as error:
            traceback.print_exc()
            self._fail(f"{type(error).__name__}: {error}")

    def _answer_the_page(self) -> None:
        conversation = self._conversation
        if not conversation.owes_a_reply and (text := self._take()):
            conversation.handle(conversation.read(text))
        if conversation.owes_a_reply or time.monotonic() >= self._next_tick:
            if update := conversation.next_update():
                self._post(update)
            seconds = conversation.next_tick
            self._next_tick = math.inf if seconds is None else time.monotonic() + seconds

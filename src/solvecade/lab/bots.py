"""Running a player that is a user's Python object, in a child process of each worker.

There it is built only once, it can be stopped if it hangs, and its crash harms nothing else.
"""

import base64
import contextlib
import functools
import operator
import pickle
import random
import sys
import threading
import uuid
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import cloudpickle

from solvecade.connect import ForfeitError
from solvecade.core import children
from solvecade.core.bot_process import BotError, BotProcess, seconds_until_stopped
from solvecade.core.errors import InputError, SolvecadeError, describe
from solvecade.core.jobs import Executor
from solvecade.core.limit import Deadline

_MOST_FORFEITS_REPORTED = 10

# The child finds the same modules as its parent, but doesn't run the parent's script again.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as bots; bots.serve()"

_processes: dict[tuple[str, int], BotProcess] = {}
"""The bots that this worker is running, by each bot's id and the thread that uses it."""


class RemoteBot:
    """A handle on the object that `make` builds in a child process. A job can carry it."""

    def __init__(self, name: str, make: Callable[[], object]) -> None:
        self.name, self.id = name, uuid.uuid4().hex
        try:
            self._make = _pickled(make)
        except Exception as error:
            raise InputError(
                f"{name} can't be copied to a worker ({describe(error)}): leave out jobs and "
                "scheduler, or give it as a class, which each worker builds"
            ) from error

    def call(self, method: str, *arguments: object, move_time: float | None = None) -> Any:
        """Call one of the object's methods, which must return plain JSON values.

        A bot that has crashed or been stopped forfeits, and the next call builds it again.
        """
        key = self.id, threading.get_ident()
        if key not in _processes or _processes[key].is_closed:
            self._build(key)
        deadline, seconds = Deadline(), seconds_until_stopped(move_time or 0)
        request = _pickled(operator.methodcaller(method, *arguments))
        late = f"gave no answer in {seconds:g} s, and was stopped"
        try:
            reply = _processes[key].ask(
                request, deadline.within(seconds) if move_time else deadline, late
            )
        except BotError as error:
            raise ForfeitError(f"it {error}") from None
        if "fault" in reply:
            raise ForfeitError(reply["fault"])
        return reply["result"]

    def _build(self, key: tuple[str, int]) -> None:
        _processes[key] = process = BotProcess([sys.executable, "-u", "-c", _PROGRAM, *sys.path])
        try:
            reply = process.ask(self._make, Deadline())
        except BotError as error:
            reply = {"fault": f"can't load {self.name}: it {error}"}
        if "fault" in reply:
            process.close()
            raise InputError(reply["fault"])


def _pickled(function: Callable[..., object]) -> str:
    return base64.b64encode(cloudpickle.dumps(function)).decode()


def serve() -> None:
    """The child's side. The first request builds the bot, and each later one calls it."""
    bot = None

    def answer(request: str) -> dict[str, object]:
        nonlocal bot
        try:
            if bot is None:
                seed_global_random(0)
                bot = pickle.loads(base64.b64decode(request))()
                return {}
            return {"result": pickle.loads(base64.b64decode(request))(bot)}
        except SolvecadeError as error:
            return {"fault": str(error)}

    children.serve(answer)


@contextlib.contextmanager
def running(executor: Executor, bots: Iterable[RemoteBot]) -> Iterator[None]:
    """Start the executor, and end the bots' processes when it ends."""
    with executor:
        try:
            yield
        finally:
            if ids := {bot.id for bot in bots}:
                executor.clean_up(functools.partial(_close_processes, ids))


def _close_processes(ids: set[str]) -> None:
    for key in list(_processes):
        if key[0] in ids:
            _processes.pop(key).close()


class ForfeitReporter:
    """Warns of the first few forfeits, so that a broken bot doesn't flood the terminal."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn, self._count = warn, 0

    def report(self, name: str, occasion: str, reason: str) -> None:
        self._count += 1
        if self._count <= _MOST_FORFEITS_REPORTED:
            self._warn(f"{name} forfeits {occasion}: {reason}")
        elif self._count == _MOST_FORFEITS_REPORTED + 1:
            self._warn("More forfeits follow, which are only counted.")


def seed_global_random(seed: int) -> None:
    """Seed `random` and NumPy, so that a user's code plays the same moves on any worker."""
    import numpy

    random.seed(seed)
    numpy.random.seed(seed)


@contextlib.contextmanager
def global_random_restored() -> Iterator[None]:
    """Undo any seeding of `random` and NumPy afterwards. This is for the user's own process."""
    import numpy

    python_state, numpy_state = random.getstate(), numpy.random.get_state(legacy=False)
    try:
        yield
    finally:
        random.setstate(python_state)
        numpy.random.set_state(numpy_state)

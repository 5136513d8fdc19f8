"""How long a search may take."""

import math
import numbers
import sys
import threading
import time
from dataclasses import dataclass

from solvecade.core.errors import InputError, wrong_type

IN_A_BROWSER = sys.platform == "emscripten"
"""A browser has no threads, no processes, no compiler and little memory."""

now = time.monotonic
"""The clock of every deadline. Searches read it all the time, so a browser's worker replaces it
with one that also answers the page (see worker/jobs.py)."""


class OutOfTimeError(Exception):
    """Raised to abandon a search whose deadline has passed."""


@dataclass(frozen=True, kw_only=True)
class Limit:
    """When a search must give the best answer that it has.

    `time` is in seconds from the call, and None means no limit. Setting the event `stop`, from any
    thread, ends the search early.
    """

    time: float | None = None
    stop: threading.Event | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.time, numbers.Real | None):
            raise wrong_type("a limit's time", "a number of seconds", self.time)
        if self.time is not None and not self.time >= 0:
            raise InputError(f"a time limit must be 0 seconds or more, not {self.time}")


@dataclass(frozen=True)
class Deadline:
    """A limit whose clock is running."""

    end: float = math.inf
    stop: threading.Event | None = None

    @classmethod
    def start(cls, limit: Limit | None) -> "Deadline":
        if limit is None:
            return cls()
        if not isinstance(limit, Limit):
            raise wrong_type("the limit", "a Limit, such as Limit(time=1.0)", limit)
        return cls(math.inf if limit.time is None else now() + limit.time, limit.stop)

    @property
    def remaining(self) -> float:
        if self.stop is not None and self.stop.is_set():
            return 0.0
        return max(0.0, self.end - now())

    @property
    def passed(self) -> bool:
        return self.remaining == 0

    def check(self) -> None:
        if self.passed:
            raise OutOfTimeError

    def within(self, seconds: float) -> "Deadline":
        """This deadline, or the one that many seconds from now if that is sooner."""
        return Deadline(min(self.end, now() + seconds), self.stop)

    def share(self, fraction: float) -> "Deadline":
        """An earlier deadline, after this fraction of the time that is left."""
        return Deadline(now() + self.remaining * fraction, self.stop)

    def with_margin(self) -> "Deadline":
        """A slightly earlier deadline, which leaves time to stop and hand the answer over."""
        return Deadline(self.end - min(0.03, 0.1 * self.remaining), self.stop)

    def wait_for(self, event: threading.Event) -> bool:
        """Wait until the event is set or the deadline passes, and say whether it is set."""
        # It waits in short steps, to notice `stop` and to let Ctrl-C through on Windows.
        while not event.wait(min(self.remaining, 0.02)):
            if self.passed:
                return False
        return True

"""What the window, the terminal and the server need to host the app: threads, files, warnings."""

import atexit
import contextlib
import threading
import time
import warnings
from collections.abc import Callable, Iterator

from solvecade.app.context import AppContext
from solvecade.app.messages import OpenFile
from solvecade.app.storage.store import Store
from solvecade.core.limit import Deadline
from solvecade.core.native.threads import start_thread

_running: dict[threading.Thread, threading.Event] = {}


@contextlib.contextmanager
def open_context(seed: int | None = None) -> Iterator[AppContext]:
    """Open the saved file. A process should do so only once, and share the context's store."""
    with contextlib.closing(Store()) as store:
        context = AppContext(store, run_in_thread, seed)
        with warnings_as_notices(context):
            yield context


@contextlib.contextmanager
def warnings_as_notices(context: AppContext) -> Iterator[None]:
    """Meanwhile, each warning is shown on the screen as well as where it went before."""
    show_warning = warnings.showwarning

    def show_in_both(message: Warning | str, *details: object) -> None:
        show_warning(message, *details)  # type: ignore[arg-type]
        context.notices.append(f"Warning: {message}")

    warnings.showwarning = show_in_both  # type: ignore[assignment]
    try:
        yield
    finally:
        warnings.showwarning = show_warning


def file_to_open(path: str) -> OpenFile:
    """A file whose name or size shows that it is no replay is refused without being read."""
    from solvecade.app.games.mines.replays import replay_bytes

    return OpenFile(path, replay_bytes(path))


def run_in_thread(
    work: Callable[[threading.Event], None], is_long: bool = False
) -> threading.Event:
    stop = _StopFlag()

    def run() -> None:
        _running[thread] = stop
        try:
            work(stop)
        finally:
            del _running[thread]

    thread = threading.Thread(target=run, daemon=True)
    start_thread(thread)
    return stop


def pause_searches(seconds: float) -> None:
    """Make every background search sleep, so that the caller has the GIL to itself.

    Beside a search that runs in Python, each system call has to wait to get the GIL back, and
    saving and sending a move makes dozens of them.
    """
    _StopFlag.paused_until = time.monotonic() + seconds


class _StopFlag(threading.Event):
    """A search checks its stop flag all the time, so that is also where it can be paused."""

    paused_until = 0.0

    def is_set(self) -> bool:
        if (pause := _StopFlag.paused_until - time.monotonic()) > 0:
            time.sleep(pause)
        return super().is_set()


@atexit.register
def _stop_all() -> None:
    """Let each search end before its table is freed. The wait is short, as a bot may never stop."""
    running, deadline = _running.copy(), Deadline().within(0.1)
    for stop in running.values():
        stop.set()
    for thread in running:
        thread.join(deadline.remaining)

"""What the window, the terminal and the server need to host the app: threads, files, warnings."""

import atexit
import contextlib
import itertools
import os
import threading
import time
import warnings
from collections.abc import Iterator
from pathlib import Path, PurePath

import platformdirs

from solvecade.app.context import AppContext, Work
from solvecade.app.messages import OpenFile
from solvecade.app.screen import Download
from solvecade.app.storage.store import Store
from solvecade.core.errors import InputError
from solvecade.core.folders import write_whole
from solvecade.core.limit import Deadline
from solvecade.core.native.threads import start_thread
from solvecade.core.output import writing_to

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
    """A file that is shown to be of no use by its name, size or first bytes is not read further."""
    from solvecade.app.session import check_file

    try:
        with open(path, "rb") as file:
            check_file(path, os.path.getsize(path), start := file.read(100))
            content = start + file.read()
        has_a_log = os.path.exists(f"{path}-wal") and os.path.getsize(f"{path}-wal") > 0
    except OSError as error:
        raise InputError(f"can't read {path}: {error.strerror}") from error
    if has_a_log:
        raise InputError(f"{path} has newer games in {path}-wal, so use an export of it")
    return OpenFile(path, content)


def save_download(download: Download) -> Path:
    """Put it in the user's folder of downloads, under a name that no file there has."""
    folder, name = platformdirs.user_downloads_path(), PurePath(download.name)
    others = (f"{name.stem} ({number}){name.suffix}" for number in itertools.count(2))
    paths = (folder / name for name in itertools.chain([download.name], others))
    path = next(path for path in paths if not path.exists())
    with writing_to(path):
        write_whole(path, download.content)
    return path


def run_in_thread(work: Work, is_long: bool = False) -> threading.Event:
    stop = _StopFlag()

    def run() -> None:
        _running[thread] = stop
        try:
            for _ in work(stop):
                pass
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

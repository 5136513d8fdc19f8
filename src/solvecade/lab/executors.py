"""Where the lab's jobs run: in the caller's thread, in worker processes, or on a Dask cluster.

A job's result must depend only on its function and its argument, because it may be run on any
worker, and is run again if that worker is lost.
"""

import contextlib
import functools
import multiprocessing.resource_tracker
import numbers
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, CancelledError
from typing import Any, Self, TypeVar

from solvecade import __version__
from solvecade.core import children
from solvecade.core.errors import (
    InputError,
    SolvecadeError,
    SolvecadeWarning,
    describe,
    quote,
    wrong_type,
)
from solvecade.core.extras import install_command
from solvecade.core.jobs import Executor, Threads
from solvecade.core.native.threads import available_cores

T = TypeVar("T")
R = TypeVar("R")

_MOST_PROCESSES = 256
_TRIES = 4
_SECONDS_TO_CONNECT = _SECONDS_BETWEEN_CHECKS = 3

_WORKER_ENVIRONMENT = {
    "PYTHONSAFEPATH": "1",  # Or a bot called random.py in this folder would be imported.
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e18",  # Or a large table would be taken for a leak.
}


def executor_for(
    jobs: int | None, scheduler: str | None, in_this_thread: bool = False, in_threads: bool = False
) -> Executor:
    """`jobs` is a number of processes, and `scheduler` is a Dask cluster's address.

    With neither, there is a process for each core, unless `in_this_thread` is set. With
    `in_threads`, threads take the place of the processes.
    """
    workers = Threads if in_threads else Processes
    if not isinstance(jobs, numbers.Integral | None):
        raise wrong_type("jobs", "a number of processes", jobs)
    if not isinstance(scheduler, str | None):
        raise wrong_type("scheduler", "an address, such as client.scheduler.address", scheduler)
    if scheduler is not None:
        if jobs is not None:
            raise InputError("give either --jobs or --scheduler, not both")
        return Cluster(scheduler)
    if jobs is None:
        return ThisThread() if in_this_thread else workers(min(available_cores(), _MOST_PROCESSES))
    if not 1 <= jobs <= _MOST_PROCESSES:
        raise InputError(f"{jobs} jobs is outside the limit of 1 to {_MOST_PROCESSES}")
    return workers(int(jobs))


class ThisThread(Executor):
    """It runs each job when its result is asked for."""

    def submit(self, job: Callable[[], R]) -> Callable[[], R]:
        return job

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
        return (function(item) for item in items)

    def __exit__(self, *error: object) -> None:
        """Nothing was started."""


class Processes(Threads):
    """A pool of loky's worker processes. A thread waits for each job, and repeats it if it is lost.

    When one worker dies, loky ends them all, and a new pool takes over.
    """

    def __init__(self, size: int) -> None:
        super().__init__(2 * size)  # Each worker has its next job ready.
        self.size, self._lock = size, threading.Lock()
        self._pool: Any = None

    def __enter__(self) -> Self:
        _start_resource_trackers()
        # The system closes our end of this pipe however we end, and the workers then end too.
        self._workers_end, self._our_end = multiprocessing.Pipe(duplex=False)
        return self

    def submit(self, job: Callable[[], R]) -> Callable[[], R]:
        return super().submit(functools.partial(self._run, job))

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self.stop.set()
        if self._pool:
            self._pool.shutdown(kill_workers=True)
        super().__exit__()
        self._our_end.close()
        self._workers_end.close()

    def _run(self, job: Callable[[], R]) -> R:
        import loky

        if sys.platform != "win32":  # Workers inherit this, so Ctrl-C spares them as they start.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        pool = None
        for _ in range(_TRIES):
            with contextlib.suppress(BrokenExecutor):
                with self._lock:
                    if self.stop.is_set():
                        raise CancelledError
                    if self._pool is pool:  # There is none yet, or this thread saw it break.
                        self._pool = loky.ProcessPoolExecutor(
                            self.size,
                            initializer=_prepare_worker,
                            initargs=(self._workers_end,),
                            env=_WORKER_ENVIRONMENT,
                        )
                    pool = self._pool
                    future = pool.submit(job)
                result: R = future.result()
                return result
        raise SolvecadeError(
            f"a worker died {_TRIES} times over the same job: it may have run out of memory"
        )


def _prepare_worker(parents_pipe: Any) -> None:
    del os.environ["PYTHONSAFEPATH"]  # A bot's own programs must not inherit it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()
    children.end_after(parents_pipe.recv)


def _start_resource_trackers() -> None:
    """These helper processes delete loky's semaphores after a kill, and would warn as they did."""
    from loky.backend import resource_tracker

    settings = {**_WORKER_ENVIRONMENT, "PYTHONWARNINGS": "ignore"}
    before = {name: os.environ[name] for name in settings if name in os.environ}
    os.environ.update(settings)  # They can be given no environment of their own.
    try:
        resource_tracker.ensure_running()
        if sys.platform != "win32":
            multiprocessing.resource_tracker.ensure_running()
    finally:
        for name in settings:
            del os.environ[name]
        os.environ.update(before)


class Cluster(Executor):
    """The workers of a Dask scheduler. Dask itself repeats a job if its worker is lost."""

    is_local = False

    def __init__(self, address: str) -> None:
        self._address, self._was_empty = address, False

    def __enter__(self) -> Self:
        try:
            import distributed
        except ImportError as error:
            raise SolvecadeError(
                f"--scheduler needs Dask: install it with `{install_command('cluster')}`, or "
                "leave --scheduler out to use this machine"
            ) from error
        self._killed_worker_error: type[Exception] = distributed.KilledWorker
        try:
            if not self._address.strip():
                raise ValueError("it is empty")  # Dask would start a cluster of its own.
            self._client: Any = distributed.Client(  # type: ignore[no-untyped-call]
                self._address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
            )
        except (OSError, ValueError) as error:
            cause = "nothing answers there" if isinstance(error, OSError) else str(error)
            raise SolvecadeError(
                f"no Dask scheduler can be reached at {quote(self._address)} ({cause}): start one "
                "with `dask scheduler --host 127.0.0.1 --dashboard-address 127.0.0.1:8787`, and "
                "give the address that it prints"
            ) from error
        self._count_workers()
        return self

    def submit(self, job: Callable[[], R]) -> Callable[[], R]:
        if time.monotonic() > self._counted_at + _SECONDS_BETWEEN_CHECKS:
            self._count_workers()
        with self._connected():
            # A partial keeps Dask from looking through the job's argument for tasks of its own.
            future = self._client.submit(functools.partial(_run_as, __version__, job), pure=False)
        return functools.partial(self._result_of, future)

    def clean_up(self, function: Callable[[], None]) -> None:
        with contextlib.suppress(SolvecadeError), self._connected():
            self._client.run(function, on_error="ignore")

    def __exit__(self, *error: object) -> None:
        self._client.close(timeout=_SECONDS_TO_CONNECT)

    def _result_of(self, future: Any) -> Any:
        while True:
            with self._connected():
                try:
                    return future.result(_SECONDS_BETWEEN_CHECKS)
                except TimeoutError:
                    self._count_workers()
                except self._killed_worker_error as error:
                    raise SolvecadeError(
                        "several workers died over the same job: they may have run out of memory"
                    ) from error
                except ImportError as error:
                    raise SolvecadeError(
                        f"a worker can't run the job ({describe(error)}): install Solvecade "
                        f"{__version__} where the scheduler and each worker run"
                    ) from error

    def _count_workers(self) -> None:
        with self._connected():
            threads = sum(self._client.nthreads().values())
        if not threads and not self._was_empty:
            command = f"dask worker {self._address} --dashboard-address 127.0.0.1:0"
            note = f"the cluster has no worker, so this waits: run `{command}`"
            warnings.warn(note, SolvecadeWarning, stacklevel=2)
        self.size, self._was_empty = max(1, threads), not threads
        self._counted_at = time.monotonic()

    @contextlib.contextmanager
    def _connected(self) -> Generator[None, None, None]:
        try:
            if self._client.status != "running":
                raise ConnectionError
            yield
        except (CancelledError, OSError) as error:
            raise SolvecadeError(
                f"the scheduler at {self._address} has gone: start it again, and then this command"
            ) from error


def _run_as(version: str, job: Callable[[], R]) -> R:
    if version != __version__:
        raise SolvecadeError(f"a worker has Solvecade {__version__}, but this is {version}")
    return job()

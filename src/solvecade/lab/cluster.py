"""A crew of Dask workers. Dask itself runs a job again if its worker is lost."""

import contextlib
import functools
import warnings
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any, TypeVar

from solvecade import __version__
from solvecade.core.errors import SolvecadeError, SolvecadeWarning, describe, quote

T = TypeVar("T")
R = TypeVar("R")

_SECONDS_TO_CONNECT = 3
_SECONDS_BETWEEN_CHECKS = 3


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise SolvecadeError(
                "--scheduler needs Dask: install it with `pip install 'solvecade[cluster]'`, or "
                "leave --scheduler out to use this machine"
            ) from error
        self._address, self._is_deserted = address, False
        self._killed: type[Exception] = distributed.KilledWorker
        try:
            if not address.strip():
                raise ValueError("it is empty")  # Dask would start a cluster of its own.
            self._client: Any = distributed.Client(  # type: ignore[no-untyped-call]
                address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
            )
        except (OSError, ValueError) as error:
            cause = "nothing answers there" if isinstance(error, OSError) else str(error)
            raise SolvecadeError(
                f"no Dask scheduler can be reached at {quote(address)} ({cause}): start one with "
                "`dask scheduler`, and give the address that it prints"
            ) from error
        self._count_workers()

    def submit(self, function: Callable[[T], R], argument: T) -> Callable[[], R]:
        self._check_connection()
        # A partial keeps Dask from looking through the argument for jobs of its own.
        job = functools.partial(_run, __version__, function, argument)
        return functools.partial(self._result, self._client.submit(job, pure=False))

    def on_each(self, function: Callable[[], None]) -> None:
        if self._client.status == "running":
            with contextlib.suppress(OSError):
                self._client.run(function, on_error="ignore")

    def close(self) -> None:
        self._client.close(timeout=_SECONDS_TO_CONNECT)

    def _result(self, future: Any) -> Any:
        while True:
            try:
                return future.result(_SECONDS_BETWEEN_CHECKS)
            except TimeoutError:
                self._count_workers()
            except self._killed as error:
                raise SolvecadeError(
                    "several workers died over the same job: they may have run out of memory"
                ) from error
            except (CancelledError, OSError) as error:
                raise self._lost() from error
            except ImportError as error:
                raise SolvecadeError(
                    f"a worker can't run the job ({describe(error)}): install Solvecade "
                    f"{__version__} where the scheduler and each worker run"
                ) from error

    def _count_workers(self) -> None:
        self._check_connection()
        try:
            threads = sum(self._client.nthreads().values())
        except OSError as error:
            raise self._lost() from error
        if not threads and not self._is_deserted:
            note = f"the cluster has no worker, so this waits: run `dask worker {self._address}`"
            warnings.warn(note, SolvecadeWarning, stacklevel=2)
        self.size, self._is_deserted = max(1, threads), not threads

    def _check_connection(self) -> None:
        if self._client.status != "running":
            raise self._lost()

    def _lost(self) -> SolvecadeError:
        return SolvecadeError(
            f"the scheduler at {self._address} has gone: start it again, and then this command"
        )


def _run(version: str, function: Callable[[T], R], argument: T) -> R:
    if version != __version__:
        raise SolvecadeError(f"a worker has Solvecade {__version__}, but this is {version}")
    return function(argument)

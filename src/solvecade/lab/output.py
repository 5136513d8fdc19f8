"""The files that commands write their results to. None is written over unless it is ours."""

import contextlib
import functools
import io
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from solvecade.core.errors import InputError, is_closed_pipe


def check_output(
    name: str | Path,
    force: bool,
    is_ours: Callable[[Path], bool] = lambda path: False,
    inputs: Iterable[str] = (),
) -> None:
    """Every command asks here before it starts. Not even `force` writes over its `inputs`."""
    if name == "-" or not os.path.isfile(name):
        return
    for source in inputs:
        with contextlib.suppress(OSError):
            if os.path.samestat(os.stat(0 if source == "-" else source), os.stat(name)):
                raise InputError(f"{name} is read by this job too: choose another --output")
    if not (force or os.path.getsize(name) == 0 or is_ours(Path(name))):
        raise InputError(f"{name} exists: choose another --output, or overwrite it with --force")


class Output:
    """A file that grows as a job goes on. Opening it changes nothing in it.

    `-` is standard output, which like a pipe has no past.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._is_regular = name != "-" and (os.path.isfile(name) or not os.path.exists(name))
        try:
            if name == "-":
                self._file = io.FileIO(1, "w", closefd=False)
            else:
                self._file = io.FileIO(name, "a+" if self._is_regular else "a")
        except OSError as error:
            raise InputError(f"can't write {name}: {error.strerror}") from error
        if self._is_regular and not _lock(self._file):
            self._file.close()
            raise InputError(f"another job is writing {name}")

    def lines(self, longest: int) -> Iterator[bytes]:
        """What is there already. A longer line comes in pieces."""
        if self._is_regular:
            # On Windows, the lock keeps every other descriptor from reading.
            with open(self._file.fileno(), "rb", closefd=False) as file:
                file.seek(0)
                yield from iter(functools.partial(file.readline, longest), b"")

    def keep(self, length: int) -> None:
        """Drop all but its first so many bytes."""
        if self._is_regular and length < os.fstat(self._file.fileno()).st_size:
            self._file.truncate(length)

    def write(self, content: bytes) -> None:
        try:
            while content:
                content = content[self._file.write(content) :]
        except OSError as error:
            if is_closed_pipe(error):
                raise
            raise InputError(f"can't write {self.name}: {error.strerror}") from error

    def close(self) -> None:
        self._file.close()


def _lock(file: io.FileIO) -> bool:
    """The lock goes however the job ends. Where there are no locks, it does without."""
    import filelock  # It takes a tenth of a second.

    try:
        return filelock.lock_descriptor(file.fileno(), blocking=False)
    except OSError:
        return True

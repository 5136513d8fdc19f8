"""A file that a long job writes its results to."""

import contextlib
import functools
import io
import os
import stat
import sys
from collections.abc import Iterator

from solvecade.core.errors import InputError


class Output:
    """Opening it changes nothing in it. `-` is standard output, which like a pipe has no past."""

    def __init__(self, name: str) -> None:
        self.name = name
        try:
            self._file = io.FileIO(1, "w", closefd=False) if name == "-" else io.FileIO(name, "a")
        except OSError as error:
            raise InputError(f"can't write {name}: {error.strerror}") from error
        self._is_regular = name != "-" and stat.S_ISREG(os.fstat(self._file.fileno()).st_mode)
        if self._is_regular and not _lock(self._file):
            self._file.close()
            raise InputError(f"another job is writing {name}")

    @property
    def is_empty(self) -> bool:
        return not (self._is_regular and os.fstat(self._file.fileno()).st_size)

    def lines(self, longest: int) -> Iterator[bytes]:
        """What is there already. A longer line comes in pieces."""
        if self._is_regular:
            with open(self.name, "rb") as file:
                yield from iter(functools.partial(file.readline, longest), b"")

    def keep(self, length: int) -> None:
        """Drop all but its first so many bytes."""
        if self._is_regular and length < os.fstat(self._file.fileno()).st_size:
            self._file.truncate(length)

    def write(self, content: bytes) -> None:
        try:
            while content:
                content = content[self._file.write(content) :]
        except BrokenPipeError:
            raise
        except OSError as error:
            raise InputError(f"can't write {self.name}: {error.strerror}") from error

    def close(self) -> None:
        self._file.close()


def _lock(file: io.FileIO) -> bool:
    """The lock goes however the job ends. Where there are no locks, it does without."""
    if sys.platform != "win32":
        import fcntl

        with contextlib.suppress(OSError):
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
    return True

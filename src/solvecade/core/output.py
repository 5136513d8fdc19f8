"""The files that long jobs write: protecting what is in them, and resuming from it after a kill."""

import contextlib
import functools
import io
import itertools
import json
import os
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, Self, TypeVar

from solvecade.core.errors import InputError, SolvecadeError, is_closed_pipe

T = TypeVar("T")
Row = dict[str, Any]

_LONGEST_LINE = 1 << 20


class WriteError(SolvecadeError, OSError):
    """A file can't be written, such as when its disk is full."""


@contextlib.contextmanager
def writing_to(name: str | Path) -> Iterator[None]:
    """Add the file's name to any error from the system, which names no file for a failed write."""
    try:
        yield
    except OSError as error:
        if is_closed_pipe(error) or isinstance(error, WriteError):
            raise
        raise WriteError(f"can't write {name}: {error.strerror or error}") from error


def check_not_an_input(name: str | Path, inputs: Iterable[str]) -> None:
    """Refuse an output file that the job also reads. The input `-` is standard input."""
    for source in inputs if name != "-" and os.path.isfile(name) else ():
        with contextlib.suppress(OSError):
            if os.path.samestat(os.stat(0 if source == "-" else source), os.stat(name)):
                raise InputError(f"{name} is read by this job too: choose another --output")


class ResumeLog:
    """A locked file that gets a row for each finished task, so that a killed job can go on.

    The rows are JSON Lines, unless a subclass overrides `header`, `encode`, `decode` and
    `start_of`. With `restart`, the old rows are ignored, and the first `append` deletes them.
    The name `-` means standard output. Neither that nor a pipe has rows to resume from.
    """

    header = ""

    def __init__(self, name: str, restart: bool = False) -> None:
        self.name, self._restart = name, restart
        self._is_file = name != "-" and (os.path.isfile(name) or not os.path.exists(name))
        with writing_to(name):
            if name == "-":
                self._file = io.FileIO(1, "w", closefd=False)
            else:
                self._file = io.FileIO(name, "a+" if self._is_file else "a")
        if self._is_file and not _lock(self._file):
            self._file.close()
            raise InputError(f"another job is writing {name}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def encode(self, row: Row) -> str:
        return json.dumps(row) + "\n"

    def decode(self, line: bytes) -> Row:
        """For a line that is not a row, it may return an empty row or raise `ValueError`."""
        row = json.loads(line)
        return row if isinstance(row, dict) else {}

    def start_of(self, row: Row) -> str:
        """The text of a row's line, up to the end of its first value."""
        return self.encode(dict([next(iter(row.items()))])).removesuffix("}\n")

    def lines(self) -> Iterator[bytes]:
        """The lines that are in the file. One that is far too long for a row comes in pieces."""
        if self._is_file and not self._restart:
            # On Windows, the lock keeps every other descriptor from reading.
            with open(self._file.fileno(), "rb", closefd=False) as file:
                file.seek(0)
                yield from iter(functools.partial(file.readline, _LONGEST_LINE), b"")

    def rows(self) -> Iterator[Row]:
        """The rows that are in the file, with an empty one for each line that can't be read."""
        return map(self._row_in, itertools.islice(self.lines(), 1 if self.header else 0, None))

    @property
    def seed(self) -> int | None:
        """The seed in the first row, for a job that is resumed without --seed."""
        seed = next(self.rows(), {}).get("seed")
        return seed if isinstance(seed, int) else None

    def resume(
        self,
        tasks: Iterator[T],
        identify: Callable[[T], Row],
        restore: Callable[[T, Row], None],
        optional: Collection[str] = (),
    ) -> Iterator[T]:
        """Call `restore` with each task that has a row already, and return the other tasks.

        `identify` gives the values that a task's row must have, starting with the row's first.
        The `optional` ones may be missing from it. A file with any other row is refused, and left
        unchanged. Only a last line that was cut short is removed.
        """
        lines, header = self.lines(), self.header.encode()
        first = next(lines, b"") if header else b""
        if not header.startswith(first):
            raise self._refusal(1)
        length = len(header) if first == header else 0
        for number, line in enumerate(lines, 2 if header else 1):
            task, row = next(tasks, None), self._row_in(line)
            if task is None:
                raise self._refusal(number, "this job would end before it" if row else "")
            identity = identify(task)
            wanted = self._row_in(self._bytes_of([identity]))  # As the file would hold it.
            keys = [key for key in identity if key in row or key not in optional]
            if row and (unlike := [key for key in keys if row.get(key) != wanted.get(key)]):
                why = f"it differs from this job's in {', '.join(unlike)}"
                raise self._refusal(number, why if keys[0] in row else "")
            start = self.start_of(identity).encode()
            is_cut = not line.endswith(b"\n") and len(line) < _LONGEST_LINE
            if is_cut and start.startswith(line.rstrip(b"\0")[: len(start)]):  # Crashes add zeros.
                tasks = itertools.chain([task], tasks)
                break
            try:
                restore(task, row)
            except (KeyError, TypeError, ValueError):
                raise self._refusal(number) from None
            length += len(line)
        if self._is_file and not self._restart:
            self._file.truncate(length)
        if header and not length:
            self._write(header)
        return tasks

    def resume_in_any_order(self, heading: Row) -> list[Row]:
        """The rows of a job whose first row is this heading, and whose others come in any order.

        A file with another first row is refused, and left unchanged. A last line that was cut
        short is removed. A line that can't be read gives an empty row.
        """
        lines, wanted = self.lines(), self._bytes_of([heading])
        first = next(lines, b"")
        if wanted.startswith(first.rstrip(b"\0")) and first != wanted and not next(lines, b""):
            self._restart = True
            self._write(wanted)
            return []
        if (row := self._row_in(first)) != heading:
            unlike = ", ".join(key for key in heading if row.get(key) != heading[key])
            is_of_this_kind = next(iter(heading)) in row
            raise self._refusal(
                1, f"it differs from this job's in {unlike}" if is_of_this_kind else ""
            )
        rest = [*lines]
        if rest and not rest[-1].endswith(b"\n"):
            self._file.truncate(len(first) + sum(map(len, rest[:-1])))
            rest.pop()
        return [self._row_in(line) for line in rest if line.strip()]

    def append(self, rows: Iterable[Row]) -> None:
        self._write(self._bytes_of(rows))

    def _bytes_of(self, rows: Iterable[Row]) -> bytes:
        return "".join(map(self.encode, rows)).encode(errors="backslashreplace")

    def _write(self, content: bytes) -> None:
        with writing_to("standard output" if self.name == "-" else self.name):
            if self._restart and self._is_file:
                self._file.truncate(0)
            self._restart = False
            while content:
                content = content[self._file.write(content) :]

    def _row_in(self, line: bytes) -> Row:
        try:
            return self.decode(line)
        except (ValueError, RecursionError):
            return {}

    def _refusal(self, number: int, why: str = "") -> InputError:
        return InputError(
            f"{self.name}, line {number:,}: {why or 'this job did not write it'}, so the "
            "file is left alone. To go on with it, give the flags that made it; or else choose "
            "another --output, or overwrite it with --force"
        )


def _lock(file: io.FileIO) -> bool:
    """The lock is released however the job ends. A file system with no locks goes without one."""
    import filelock  # Importing it takes a tenth of a second.

    try:
        return filelock.lock_descriptor(file.fileno(), blocking=False)
    except OSError:
        return True

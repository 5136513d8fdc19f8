"""The file that labels go to. It is its own record of how far a job has come."""

import csv
import io
import itertools
import json
from collections.abc import Iterator

from solvecade.connect.reading.entries import ZERO_BASED
from solvecade.core.errors import InputError
from solvecade.core.text import LONGEST_LINE
from solvecade.lab.connect.label import COLUMNS, FOUND, Row, Task
from solvecade.lab.output import Output

_TEXTS = ("moves", "error")


class LabelFile:
    """`count` is the rows in it, and `flawed` those of them that are bad lines or unfinished."""

    def __init__(self, output: Output, zero_based: bool) -> None:
        self._output, self._is_csv = output, output.name.lower().endswith(".csv")
        self._name = output.name
        # A file from a release that had no such column goes on without it.
        has_column = zero_based and next(self._lines(), b"") != _header_of(COLUMNS)
        self._columns = (*COLUMNS, ZERO_BASED) if has_column else COLUMNS
        self._header = _header_of(self._columns) if self._is_csv else b""
        self.count = self.flawed = 0

    @property
    def seed(self) -> int | None:
        """That of the random positions that are there already."""
        first = next(itertools.islice(self._lines(), self._is_csv, None), b"")
        seed = self._read(first).get("seed")
        return seed if isinstance(seed, int) else None

    def resume(self, tasks: Iterator[Task]) -> Iterator[Task]:
        """Check that the file has the first rows of this very job, and give the tasks left.

        Only a last line that was cut short is taken away.
        """
        length, lines = 0, self._lines()
        if self._is_csv:
            header = next(lines, b"")
            if not self._header.startswith(header):
                raise self._is_anothers(1)
            length = len(header) if header == self._header else 0
        for number, line in enumerate(lines, 1 + self._is_csv):
            task, row = next(tasks, None), self._read(line)
            is_cut = not line.endswith(b"\n") and len(line) < 2 * LONGEST_LINE
            if task is None:
                why = "this job would end before it" if self.count and row else ""
                raise self._is_anothers(number, why)
            unmarked = {key: value for key, value in task.known.items() if key != ZERO_BASED}
            is_same = _identity(row) in (_identity(task.known), _identity(unmarked))
            if not (is_same or (is_cut and self._begins(line, task, row))):
                raise self._is_anothers(number, _difference(row, task))
            if is_cut:
                tasks = itertools.chain([task], tasks)
            else:
                length += len(line)
                self._count(row)
        self._output.keep(length)
        self._output.write(b"" if length else self._header)
        return tasks

    def add(self, rows: list[Row]) -> None:
        self._output.write("".join(map(self._written, rows)).encode(errors="backslashreplace"))
        for row in rows:
            self._count(row)

    def _lines(self) -> Iterator[bytes]:
        return self._output.lines(2 * LONGEST_LINE)

    def _count(self, row: Row) -> None:
        self.count, self.flawed = self.count + 1, self.flawed + (not row.get("exact"))

    def _begins(self, cut: bytes, task: Task, row: Row) -> bool:
        """Whether this could be the start of the task's line. A crash may leave zeros after it."""
        start = (b"%d," if self._is_csv else b'{"line": %d,') % task.known["line"]
        is_whole = row and not self._is_csv
        return not is_whole and start.startswith(cut.rstrip(b"\0")[: len(start)])

    def _written(self, row: Row) -> str:
        if not self._is_csv:
            return json.dumps(row) + "\n"
        line = io.StringIO()
        cells = (_cell(key, row[key]) if key in row else "" for key in self._columns)
        csv.writer(line, lineterminator="\n").writerow(cells)
        return line.getvalue()

    def _read(self, line: bytes) -> Row:
        """It is empty for a line that is not a row."""
        try:
            if not self._is_csv:
                row = json.loads(line)
                return row if isinstance(row, dict) else {}
            cells = zip(self._columns, next(csv.reader([line.decode()])), strict=True)
            return {key: cell if key in _TEXTS else json.loads(cell) for key, cell in cells if cell}
        except (ValueError, RecursionError, csv.Error):
            return {}

    def _is_anothers(self, number: int, why: str = "") -> InputError:
        return InputError(
            f"{self._name}, line {number:,}: {why or 'this job did not write it'}, so the "
            "file is left alone. To go on with it, give the flags that made it; or else choose "
            "another --output, or overwrite it with --force"
        )


def _header_of(columns: tuple[str, ...]) -> bytes:
    return f"{','.join(columns)}\n".encode()


def _identity(row: Row) -> Row:
    """What shows a row to be a job's own. An error's words may change from release to release."""
    known = {key: value for key, value in row.items() if key not in FOUND}
    return {key: key == "error" or _cell(key, value) for key, value in known.items()}


def _difference(row: Row, task: Task) -> str:
    found = _identity(row)
    unlike = [key for key, value in _identity(task.known).items() if found.get(key) != value]
    return f"it differs from this job's in {', '.join(unlike)}" if unlike and "line" in row else ""


def _cell(key: str, value: object) -> str:
    """None can pass for a formula: moves were checked, and an error quotes what it repeats.

    None holds a line break, as a row must be one line for the job to resume.
    """
    return " ".join(str(value).split()) if key in _TEXTS else json.dumps(value)

"""The file that labels go to.

A JSON Lines or CSV file is its own resume log. A .npz or .parquet file can't grow by the line, so
its rows go to a journal of JSON Lines beside it, and the file is written whole at the end.
"""

import contextlib
import csv
import importlib
import io
import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import IO

from solvecade.connect.board import board_of
from solvecade.connect.reading.entries import ZERO_BASED
from solvecade.core.errors import InputError, SolvecadeError, describe
from solvecade.core.extras import install_command
from solvecade.core.folders import replacing
from solvecade.core.output import ResumeLog, Row, writing_to
from solvecade.lab.connect.label import COLUMNS, FOUND, Labelled, Task, TooFewError

_PACKED_FORMATS = {".npz": "label_npz", ".parquet": "label_parquet"}
"""The module for each, which has the functions `write` and `read`."""

_TEXT_COLUMNS = ("moves", "error")
_IDENTITY = [key for key in (*COLUMNS, ZERO_BASED) if key not in (*FOUND, "error")]
"""The keys that show which job wrote a row. An error's wording may differ between releases."""
_PACKED_SEEDS = range(-(1 << 63), 1 << 63)


class _CsvLog(ResumeLog):
    """No cell can pass for a formula: moves have been checked, and an error quotes its input."""

    def __init__(self, name: str, restart: bool, zero_based: bool) -> None:
        super().__init__(name, restart)
        self._columns: tuple[str, ...] = COLUMNS
        # A file that was begun without the last column goes on without it.
        if zero_based and next(self.lines(), b"") != f"{','.join(COLUMNS)}\n".encode():
            self._columns += (ZERO_BASED,)
        self.header = f"{','.join(self._columns)}\n"

    def encode(self, row: Row) -> str:
        def cell(key: str) -> str:
            if row.get(key) is None:
                return ""
            # A line break is removed, because a row must be one line for the job to resume.
            return " ".join(row[key].split()) if key in _TEXT_COLUMNS else json.dumps(row[key])

        csv.writer(line := io.StringIO(), lineterminator="\n").writerow(map(cell, self._columns))
        return line.getvalue()

    def decode(self, line: bytes) -> Row:
        try:
            cells = zip(self._columns, next(csv.reader([line.decode()])), strict=True)
        except csv.Error:
            return {}
        return {key: x if key in _TEXT_COLUMNS else json.loads(x) for key, x in cells if x}

    def start_of(self, row: Row) -> str:
        return f"{row['line']},"


class LabelFile:
    """`count` is the number of its rows, and `flawed` the number that are bad or unfinished."""

    def __init__(self, log: ResumeLog) -> None:
        self.log, self.count, self.flawed = log, 0, 0

    def resume(self, tasks: Iterator[Task]) -> Iterator[Task]:
        """Check that the rows in the file are the first of this job, and return the tasks left."""

        def identify(task: Task) -> Row:
            return {key: task.known.get(key) for key in _IDENTITY}

        return self.log.resume(tasks, identify, lambda _, row: self._count(row), [ZERO_BASED])

    def add(self, rows: list[Row]) -> None:
        self.log.append(rows)
        for row in rows:
            self._count(row)

    def _count(self, row: Row) -> None:
        self.count += 1
        self.flawed += "error" in row or not row["exact"]


class _Journal(LabelFile):
    """A row has only the moves, so each task's grid is kept in the temporary file `grids`."""

    def __init__(self, log: ResumeLog, grids: IO[bytes]) -> None:
        super().__init__(log)
        self._grids, self.has_grown = grids, False

    def resume(self, tasks: Iterator[Task]) -> Iterator[Task]:
        return super().resume(map(self._keep_grid, tasks))

    def add(self, rows: list[Row]) -> None:
        super().add(rows)
        self.has_grown = True

    def labelled(self) -> Iterator[Labelled]:
        self._grids.seek(0)
        for row in self.log.rows():
            if "error" in row:
                yield Labelled(row, b"", None)
            else:
                kept = self._grids.read(row["width"] * row["height"] + 1)
                yield Labelled(row, kept[:-1], kept[-1])

    def _keep_grid(self, task: Task) -> Task:
        if task.known.get("seed", 0) not in _PACKED_SEEDS:
            raise InputError("a .npz or .parquet file can hold only a seed that fits in 64 bits")
        if task.position:
            grid = board_of(task.position, task.turn).to_numpy()
            self._grids.write(grid.tobytes() + bytes([task.turn.value]))
        return task


@contextlib.contextmanager
def open_labels(name: str, force: bool, zero_based: bool) -> Iterator[LabelFile]:
    suffix = Path(name).suffix.lower()
    if suffix in _PACKED_FORMATS:
        with writing_to(name), _open_journal(Path(name), _load(suffix), force) as journal:
            yield journal
    else:
        with (
            _CsvLog(name, force, zero_based) if suffix == ".csv" else ResumeLog(name, force) as log
        ):
            yield LabelFile(log)
            log.append([])  # With `force`, even a job that has no rows replaces the old ones.


@contextlib.contextmanager
def _open_journal(path: Path, packed: ModuleType, force: bool) -> Iterator[_Journal]:
    """The journal is deleted once the file is written, or if it has nothing that the file lacks."""
    if path.exists() and not path.is_file():
        raise InputError(f"can't write {path}: it is not a plain file")
    journal_path = path.with_name(path.name + ".journal")
    is_new, is_needed, shortfall = not journal_path.exists(), True, None
    if is_new and not force and path.exists():
        _unpack(path, packed, journal_path)
    try:
        with (
            ResumeLog(str(journal_path), force) as log,
            tempfile.TemporaryFile(dir=path.parent) as grids,
        ):
            if is_new:  # Any row that is refused came from the file itself.
                log.name = str(path)
            journal = _Journal(log, grids)
            try:
                yield journal
            except TooFewError as error:
                shortfall = error
            finally:
                is_needed = journal.has_grown or not is_new
            with replacing(path) as file:
                packed.write(journal.labelled(), file)
            is_needed = False
    finally:
        if not is_needed:
            journal_path.unlink()
    if shortfall:
        raise shortfall


def _unpack(path: Path, packed: ModuleType, journal: Path) -> None:
    """Turn a finished file back into a journal. It may hold JSON Lines, whatever its name."""
    with path.open("rb") as source, replacing(journal) as file:
        if b'{"line"'.startswith(source.peek(7)[:7]):
            shutil.copyfileobj(source, file)
        else:
            file.writelines(json.dumps(row).encode() + b"\n" for row in _rows_in(path, packed))


def _rows_in(path: Path, packed: ModuleType) -> Iterator[Row]:
    try:
        yield from packed.read(path)
    except Exception as error:  # The libraries raise many kinds of error for a damaged file.
        raise InputError(
            f"{path} is damaged, or is not one that this command wrote ({describe(error)}): "
            "choose another --output, or overwrite it with --force"
        ) from error


def _load(suffix: str) -> ModuleType:
    try:
        return importlib.import_module(f"solvecade.lab.connect.{_PACKED_FORMATS[suffix]}")
    except ModuleNotFoundError as error:
        raise SolvecadeError(
            f"a .parquet file needs PyArrow: install it with `{install_command('parquet')}`"
        ) from error

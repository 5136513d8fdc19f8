"""Labels in a format that can't grow by the line. A journal of JSON lines grows in its place."""

import contextlib
import importlib
import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, BinaryIO, NamedTuple, Protocol

from solvecade.connect.board import board_of
from solvecade.core.errors import InputError, SolvecadeError, describe
from solvecade.core.folders import replacing
from solvecade.lab.connect.label import Row, Task, TooFewError
from solvecade.lab.connect.label_file import LabelFile
from solvecade.lab.output import Output

_PACKED = {".npz": "label_npz", ".parquet": "label_parquet"}
_SEEDS = range(-(1 << 63), 1 << 63)


class Labelled(NamedTuple):
    """`cells` has a byte for each, top row first. A bad line has none."""

    row: Row
    cells: bytes
    turn: int | None


class _Format(Protocol):
    """A module."""

    def write(self, labelled: Iterator[Labelled], file: BinaryIO) -> None: ...

    def read(self, path: Path) -> Iterator[Row]: ...


@contextlib.contextmanager
def open_labels(name: str, force: bool, zero_based: bool) -> Iterator[LabelFile]:
    path = Path(name)
    if module := _PACKED.get(path.suffix.lower()):
        with _journal_for(path, _load(module), force) as journal:
            yield journal
        return
    with contextlib.closing(Output(name)) as output:
        if force:
            output.keep(0)
        yield LabelFile(output, zero_based)


class _Journal(LabelFile):
    """It notes each task's grid as that goes by, as a row has only the moves."""

    def __init__(self, output: Output, name: str, grids: IO[bytes]) -> None:
        super().__init__(output, zero_based=False)
        self._name, self._grids = name, grids
        self.has_grown = False

    def resume(self, tasks: Iterator[Task]) -> Iterator[Task]:
        return super().resume(map(self._noted, tasks))

    def add(self, rows: list[Row]) -> None:
        super().add(rows)
        self.has_grown = True

    def labelled(self) -> Iterator[Labelled]:
        self._grids.seek(0)
        for row in map(json.loads, self._lines()):
            if "error" in row:
                yield Labelled(row, b"", None)
            else:
                noted = self._grids.read(row["width"] * row["height"] + 1)
                yield Labelled(row, noted[:-1], noted[-1])

    def _noted(self, task: Task) -> Task:
        if task.known.get("seed", 0) not in _SEEDS:
            raise InputError(f"{self._name} can hold only a seed that fits in 64 bits")
        if task.position:
            grid = board_of(task.position, task.turn).to_numpy()
            self._grids.write(grid.tobytes() + bytes([task.turn.value]))
        return task


@contextlib.contextmanager
def _journal_for(path: Path, packed: _Format, force: bool) -> Iterator[_Journal]:
    """The file is written whole at the end, and the journal then goes."""
    if path.exists() and not path.is_file():
        raise InputError(f"can't write {path}: it is not a plain file")
    place = path.with_name(path.name + ".journal")
    is_new, is_spent = not place.exists(), False
    if is_new and not force and path.exists():
        _unpack(path, packed, place)
    output = Output(str(place))
    try:
        with tempfile.TemporaryFile(dir=place.parent) as grids:
            if force:
                output.keep(0)
            journal, shortfall = _Journal(output, str(path if is_new else place), grids), None
            try:
                yield journal
            except TooFewError as error:
                shortfall = error
            finally:
                is_spent = is_new and not journal.has_grown
            with replacing(path) as file:
                packed.write(journal.labelled(), file)
            is_spent = True
            if shortfall:
                raise shortfall
    finally:
        output.close()
        if is_spent:
            place.unlink()


def _unpack(path: Path, packed: _Format, journal: Path) -> None:
    """A file from before these formats has JSON lines, whatever its name."""
    with path.open("rb") as source, replacing(journal) as file:
        if b'{"line"'.startswith(source.peek(7)[:7]):
            shutil.copyfileobj(source, file)
            return
        try:
            file.writelines(json.dumps(row).encode() + b"\n" for row in packed.read(path))
        except Exception as error:  # The libraries have many kinds, for a damaged file.
            raise InputError(
                f"{path} is damaged, or is not one that this command wrote ({describe(error)}): "
                "choose another --output, or overwrite it with --force"
            ) from error


def _load(module: str) -> _Format:
    try:
        found: _Format = importlib.import_module(f"solvecade.lab.connect.{module}")
    except ModuleNotFoundError as error:
        raise SolvecadeError(
            "a .parquet file needs PyArrow: install it with `pip install 'solvecade[parquet]'`"
        ) from error
    return found

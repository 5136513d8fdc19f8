"""The positions that a command is asked about, and how it reports on the bad ones."""

import dataclasses
import json
import os
from collections.abc import Callable, Iterable, Iterator

from solvecade.cli.common import warn
from solvecade.connect.board import Board, position_of, shape_in_use
from solvecade.connect.errors import ColumnZeroError
from solvecade.connect.reading.entries import Entry, Flags, Format, ParseError, read_batch, read_one
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.sizes import parse_size
from solvecade.core.text import TextFile, decode

Check = Callable[[Entry], object]
"""A function that raises an error if a command can't use the position."""


def flags_from(
    size: str | None,
    connect: int | None,
    zero_based: bool,
    format: Format | None,
    turn: str | None = None,
) -> Flags:
    own_size = None if size is None else parse_size(size)
    return Flags(own_size, connect, zero_based, format, turn, note=warn)


def is_in_play(entry: Entry) -> None:
    position_of(entry.board)


class OneShape:
    """A check that each position is in play, and on the same board as the first."""

    def __init__(self) -> None:
        self._first: Shape | None = None

    def __call__(self, entry: Entry) -> None:
        shape = position_of(entry.board).shape
        self._first = self._first or shape
        self._first.check_same(shape)


def read_entries(
    moves: str | None, file: str | None, flags: Flags, check: Check = is_in_play
) -> tuple[Iterable[Entry | ParseError], int | None]:
    """The entries, and about how many there are in a file, if that is known."""
    if moves is not None and file is not None:
        raise InputError("give either moves or --input, not both")
    if file is None and not (moves and _names_a_file(moves, flags)):
        check(entry := read_argument("." if moves is None else moves, flags))
        return [*_checked([entry], flags, check)], None
    text = TextFile(str(file if moves is None else moves))
    return _checked(read_batch(text.lines(), flags), flags, check), text.count_lines()


def read_argument(moves: str, flags: Flags) -> Entry:
    """One position, from the argument or from the file that it names."""
    if _names_a_file(moves, flags):
        return read_one(decode(TextFile(moves).read_board()), flags)
    try:
        return read_one(moves, flags)
    except ColumnZeroError as error:
        raise InputError(f"{error} (--zero-based counts from 0)") from error
    except InputError as error:
        if os.path.splitext(moves)[1][1:].isalpha() and moves.isprintable() and "://" not in moves:
            raise InputError(f"there is no file {moves}, nor is it a position: {error}") from error
        raise


def own_shape(board: Board, flags: Flags) -> dict[str, int]:
    """An answer's JSON has these keys if the flags that made it would not read it back."""
    shape = shape_in_use(board)
    return {} if shape == flags.shape else dataclasses.asdict(shape)


def report_fault(fault: ParseError, as_json: bool) -> None:
    warn(str(fault))
    if as_json:
        print(json.dumps({"line": fault.line, "error": str(fault.error)}), flush=True)


def _names_a_file(moves: str, flags: Flags) -> bool:
    """Legal moves are moves, even if a file has that name."""
    if moves != "-" and (not os.path.exists(moves) or os.path.isdir(moves)):
        return False
    try:
        Board.from_moves(moves, *dataclasses.astuple(flags.shape), zero_based=flags.zero_based)
    except InputError:
        return True
    return False


def _checked(
    entries: Iterable[Entry | ParseError], flags: Flags, check: Check
) -> Iterator[Entry | ParseError]:
    """Check each entry. A size that the input gives is noted, as a plain answer doesn't show it."""
    shape, entry = flags.shape, None
    for entry in entries:
        if isinstance(entry, Entry):
            if (own := shape_in_use(entry.board)) is not shape and own != shape:
                shape = own
                warn(f"line {entry.line}: the board is {own.in_words}")
            try:
                check(entry)
            except InputError as error:
                entry = ParseError(entry.line, error)
        yield entry
    if entry is None:
        warn("the input has no positions")

"""The format `grid`: boards that are drawn a row a line, one after another.

The first grid settles the size. No line of a grid, whole or spoilt, is ever read as moves.
"""

import contextlib
import dataclasses
import re
from collections.abc import Iterator, Sequence

from solvecade.connect.board import Board, grid_of
from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.reading.drawn import (
    Part,
    board_in,
    cells_in,
    is_like_a_part,
    is_mostly_cells,
    part_of,
    without_rules,
)
from solvecade.connect.reading.entries import Entry, Fault, Flags, attempt
from solvecade.connect.reading.one_line import check_size, is_words, read_line
from solvecade.connect.shape import LARGEST
from solvecade.core.diagrams import Row, counts
from solvecade.core.errors import InputError, quote
from solvecade.core.json_objects import starts_an_object
from solvecade.core.text import Line, Lines

_NEVER_MOVES = re.compile(r"(_ +){2,}_|(?=.*[;\t]{2})[XO;\t]+", re.IGNORECASE)
"""These would be legal: every turn lost, or column X or O of a wide board in a spreadsheet."""

_LOOKED_AT = 6
"""So many lines say whether a text starts with a grid."""


def claims(lines: Lines, flags: Flags) -> bool:
    """Rows of 0, 1 and 2 may be moves too, and so may the columns' labels."""
    first = lines.ahead()[0]
    part, _ = part_of(first, flags)
    if part is Part.NONE and _is_apart(first, flags.shape.width):
        return False
    if part is Part.ROW and not _is_moves(first, flags):
        lines.ahead(2, wait=flags.shape.height > 1)  # No answer can be due for that line alone.
    head = [part_of(line, flags) for line in lines.ahead(_LOOKED_AT)]
    rows = [row for part, row in head if part is Part.ROW]
    if any(_is_surely_a_row(row, flags) for part, row in head[:3] if part is Part.ROW):
        return any(part is not Part.NONE for part, _ in head[:2])
    if part is Part.HEADING and " " in first.text:
        below = [row.line for _, row in head[1:2] if not _is_apart(row.line, flags.shape.width)]
        if not all(_is_moves(line, flags) for line in below):
            return True
    if not any(part is not Part.NONE for part, _ in head[:2]) or not rows:
        return False
    alike = [row for row in rows if len(row.fields) == len(rows[len(rows) // 2].fields)]
    if len(alike) < min(2, flags.shape.height) or 2 * len(alike) <= len(head) - (
        part is Part.HEADING
    ):
        return False
    is_spoilt = not (first.text.isdigit() or _is_moves(first, flags))
    if is_spoilt or not any(char.isalnum() for char in alike[0].line.text):
        return True
    if any("0" in row.fields and not _is_moves(row.line, flags) for row in alike):
        return True
    return _is_ambiguous(lines, flags)


def begins(line: Line, lines: Lines, flags: Flags) -> bool:
    """Whether a grid begins at this line, among lines of moves. If so, the line is put back."""
    part, row = part_of(line, flags)
    is_heading = part is Part.HEADING and len(row.fields) == flags.shape.width
    if part is Part.NONE or (line.text.isalnum() and not is_heading and _is_moves(line, flags)):
        return False
    lines.put_back(line)
    with contextlib.suppress(InputError):  # The first lines have settled what could be either.
        if claims(lines, flags):
            return True
    lines.take()
    return False


def read(lines: Lines, flags: Flags, is_first: bool = True) -> Iterator[Entry | Fault]:
    """Unless the grid `is_first`, with nothing like a row above it, it can't set its own size."""
    return _Reader(lines, flags, flags.size if is_first else _usual(flags)).read()


@dataclasses.dataclass
class _Run:
    """Rows that follow one another, of one grid or more. `gaps` are the lines after a break."""

    rows: list[Row] = dataclasses.field(default_factory=list)
    gaps: set[int] = dataclasses.field(default_factory=set)
    above: list[Row] = dataclasses.field(default_factory=list)
    below: list[Row] = dataclasses.field(default_factory=list)
    is_framed: bool = False
    goes_on: bool = False


@dataclasses.dataclass
class _Reader:
    lines: Lines
    flags: Flags
    size: tuple[int, int] | None

    def read(self) -> Iterator[Entry | Fault]:
        lacks_labels = False
        while self.lines.ahead(wait=True):
            run = self._next_run()
            if run.rows:
                yield from self._grids_in(run)
            elif run.above and not lacks_labels:
                yield from self._stray(run.above[0].line)
            elif not (run.above or run.is_framed):
                self.size = self.size or _usual(self.flags)
                yield from self._stray(self.lines.take())
            lacks_labels = bool(run.rows) and not run.below

    def _next_run(self) -> _Run:
        run, before = _Run(), Part.NONE
        most = 2 * (self.size[1] if self.size else LARGEST)
        for line in self.lines:
            if not line.text.strip(" "):
                run.gaps.add(len(run.rows))
                if self._is_due(run):
                    break
                continue
            part, row = part_of(line, self.flags)
            if part is Part.ROW and counts(row.fields) and self._is_heading(row, run):
                part = Part.HEADING
            if part is Part.NONE and line.is_blank:
                continue
            if part is Part.NONE or (part is Part.HEADING and run.above and not run.rows):
                self.lines.put_back(line)
                break
            if part is Part.HEADING:
                (run.below if run.rows else run.above).append(row)
            elif part is Part.RULE:
                run.gaps.add(len(run.rows))
                run.is_framed = True
            else:
                run.rows.append(row)
            is_closed = line.text.rstrip(" ,)").endswith("]]") or "dtype" in line.text
            if run.below or (run.rows and (is_closed or part is before is Part.RULE)):
                run.is_framed = True
                break
            before = part
            if len(run.rows) > most and len(without_rules(run.rows)) > most:
                run.goes_on = True
                break
        kept = without_rules(run.rows)
        run.gaps = {sum(row in kept for row in run.rows[:gap]) for gap in run.gaps}
        run.rows, run.is_framed = kept, run.is_framed or len(kept) < len(run.rows)
        return run

    def _is_heading(self, row: Row, run: _Run) -> bool:
        """`0 1 2` could be a row too, but not beside one that is longer, or has no digits."""
        beside = run.rows[-1:] or [part_of(line, self.flags)[1] for line in self.lines.ahead()]
        return all(row.fields) and any(
            len(fields) > len(row.fields) or not any(field.isdigit() for field in fields)
            for _, fields in beside
        )

    def _is_due(self, run: _Run) -> bool:
        """Whether a whole grid and a blank line have come, and their sender awaits the answer."""
        width, height = self.size or _usual(self.flags)
        if len(run.rows) < height or self.lines.ahead():
            return False
        return _size_of(without_rules(run.rows), self.size) == (width, height)

    def _grids_in(self, run: _Run) -> Iterator[Entry | Fault]:
        try:
            if "[[" in run.rows[0].line.text and not (run.is_framed or run.goes_on):
                raise InvalidPositionError("the grid is cut off, as its brackets are never closed")
            height = self.size[1] if self.size else self._height_in(run)
        except InputError as error:
            yield Fault(run.rows[0].line.number, error)
            return
        # A grid is held back until the next is whole, as rows to spare would mean a wrong size.
        count = max(1, len(run.rows) // height - run.goes_on)
        grids = [run.rows[n * height : (n + 1) * height] for n in range(count)]
        rest = run.rows[count * height :]
        if run.goes_on:
            self.lines.put_back(*(row.line for row in rest))
        else:
            grids[-1] += rest
        if self.size is None:
            ahead = [] if run.below or run.goes_on else self.lines.ahead()
            own = _size_of([*run.above, *grids[0], *run.below], None)
            is_spoilt = ahead and part_of(ahead[0], self.flags)[0] is Part.NONE
            is_spoilt = is_spoilt and not _is_apart(ahead[0], own[0])
            # Where an empty cell is an empty field, a spreadsheet's blank row looks like a row.
            is_unsure = is_spoilt or own[1] == 1 or grids[0][0].line.is_blank
            self.size = _usual(self.flags) if is_unsure else own
        for grid in grids:
            rows = [*run.above, *grid, *run.below]
            yield attempt(grid[0].line.number, self._entry, rows)

    def _height_in(self, run: _Run) -> int:
        """How tall the first grid is, where no flag says."""
        rows, (width, height) = run.rows, _usual(self.flags)
        gaps = sorted(gap for gap in run.gaps if 0 < gap < len(rows))
        step = gaps[0] if gaps and gaps == list(range(gaps[0], len(rows), gaps[0])) else 1
        is_parted = step > 1 and (run.goes_on or len(rows) % step == 0)
        is_usual = _size_of([*run.above, *rows[:height]], None) == (width, height)
        is_usual &= run.goes_on or len(rows) % height == 0
        is_one = self._board([*run.above, *rows, *run.below]) is not None
        if is_usual and (not is_parted or self._are_grids(rows[: 2 * height], height)):
            is_marked = (
                self.flags.is_one or run.is_framed or run.above or len(rows[0].fields) > width
            )
            if is_one and not is_parted and (is_marked or not self._are_grids(rows, height)):
                return len(rows)
            return height
        if is_parted and is_one and self._are_grids(rows, step):
            wide = _size_of([*run.above, *rows[:step]], None)[0]
            raise InvalidPositionError(
                f"this could be one grid or several: give --size {wide}x{len(rows)} for one, "
                f"or --size {wide}x{step}"
            )
        return step if is_parted and not is_one else len(rows)

    def _are_grids(self, rows: Sequence[Row], height: int) -> bool:
        return all(self._board(rows[top : top + height]) for top in range(0, len(rows), height))

    def _board(self, rows: Sequence[Row]) -> Board | None:
        try:
            return board_in(rows, dataclasses.replace(self.flags, note=lambda note: None))
        except InputError:
            return None

    def _entry(self, number: int, rows: Sequence[Row]) -> Entry:
        size = _size_of(rows, None)
        board = board_in(rows, self.flags, None if size == self.size else self.size)
        check_size(board, self.size)
        return Entry.drawn(number, board)

    def _stray(self, line: Line) -> Iterator[Entry | Fault]:
        """Between grids of the flags' size, a line that is plainly no part of one may be moves."""
        text, usual = line.text, _usual(self.flags)
        width = (self.size or usual)[0]
        is_apart = _is_apart(line, width)
        if is_apart and is_words(text, width):
            self.flags.note(f"line {line.number}: skipped the caption {quote(text)}")
        elif is_apart and self.size == usual and not self.flags.format:
            yield attempt(line.number, read_line, text, self.flags)
        else:
            yield Fault(line.number, InputError(line.fault or f"{quote(text)} is not a grid's row"))


def _is_apart(line: Line, width: int) -> bool:
    """Whether it is plainly no part of a drawn grid, even a spoilt one."""
    is_whole = ("/" in line.text and not is_mostly_cells(line.text)) or starts_an_object(line.text)
    is_framed = "|" in line.text or "│" in line.text or line.text.startswith("[")
    return not line.fault and (is_whole or not (is_framed or is_like_a_part(line.text, width)))


def _usual(flags: Flags) -> tuple[int, int]:
    return flags.shape.width, flags.shape.height


def _size_of(rows: Sequence[Row], size: tuple[int, int] | None) -> tuple[int, int]:
    cells = cells_in(rows, size) or [[]]
    return len(cells[len(cells) // 2]), len(cells)


def _is_moves(line: Line, flags: Flags) -> bool:
    try:
        read_line(line.number, line.text, flags)
    except InputError:
        return False
    return True


def _is_surely_a_row(row: Row, flags: Flags) -> bool:
    if _NEVER_MOVES.fullmatch(row.line.text):
        return True
    is_plain = not row.line.text.strip(' \t,;"0123456789') and all(row.fields[1:-1])
    return not is_plain and not _is_moves(row.line, flags) and len(row.fields) > 1


def _is_ambiguous(lines: Lines, flags: Flags) -> bool:
    """The first lines are all legal moves. If they are a grid too, the user must say which."""
    ahead = lines.ahead(2 * LARGEST + 3)
    found = next(_Reader(Lines(iter(ahead)), flags, flags.size).read())
    if isinstance(found, Fault):
        return False
    size = found.board.width, found.board.height
    signs = min(size) >= 3, size == _usual(flags), not all(map(all, grid_of(found.board)))
    if sum(signs) < 2:  # A few short lines of 1 and 2 would often make some full grid.
        return False
    if all(_is_moves(line, flags) for line in ahead[: found.board.height]):
        raise InputError(
            f"line {ahead[0].number}: this could be a {size[0]}x{size[1]} grid, or a line of moves "
            "for each of several positions: say which, with --format grid or --format moves"
        )
    return True

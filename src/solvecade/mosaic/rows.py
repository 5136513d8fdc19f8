"""A puzzle as it is drawn, a row a line.

Where a cell with no clue is left blank, a blank edge may be cells or only a margin. Then a drawing
has two readings, and their solutions say which is meant.
"""

import contextlib
import enum
import re
from collections.abc import Sequence

from solvecade.core.diagrams import (
    Row,
    by_place,
    is_rule,
    rows_among,
    without_labels,
    without_margins,
)
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import check_size
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.core.sizes import SIZE
from solvecade.core.text import Line, warn
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.solver import solve

_NO_CLUE = {*".·-?_*xX", "-1", "null", "None"}
_CELLS = {*"0123456789", "", *_NO_CLUE}
_STRAY = "the spaces around the rows are taken as stray: --format exact reads them as cells"
_SECONDS_TO_CHECK = 2.0


class Format(enum.StrEnum):
    """Whether the blanks around the rows are cells, or margins."""

    EXACT = "exact"
    TRIMMED = "trimmed"


def is_row(text: str) -> bool:
    """A word may have got into a row: two cells side by side show it, or a clue in a field."""
    kinds = "".join("c" if field in _CELLS else " " for field in re.findall(r"[^\s,;|\[\]]+", text))
    fields = re.split("[,;\t]", text)
    has_a_clue = len(fields) > 2 and any(re.fullmatch("[0-9]", field) for field in fields)
    return "cc" in kinds or has_a_clue or not text.strip("0123456789.xX")


def read_rows(lines: Sequence[Line], format: Format | None) -> Puzzle:
    """A first line such as `20x15`, `20 15` or `20` may give the size."""
    lines = [row for line in _with_hashes(lines) for row in _rows_on(line)]
    first, *rest = [line for line in lines if not line.is_blank]
    after = lines[lines.index(first) + 1 :]
    is_crossed = any("x" in line.text and len(line.text) == len(first.text) for line in rest)
    if rest and not is_crossed and (found := re.fullmatch(SIZE + r"[\s,;]*", first.text)):
        size = int(found[1]), int(found[2])
        check_size(*size)
        puzzle = _choose(after, format, [size])
        if (puzzle.width, puzzle.height) != size:
            raise InputError(
                f"line {first.number} gives the size as {size[0]}x{size[1]}, but the rows are "
                f"{puzzle.width}x{puzzle.height}, so the file may be cut off"
            )
        return puzzle
    found = re.fullmatch(r"([1-9][0-9]{0,2})(?:[\s,;]++([1-9][0-9]{0,2}))?\s*", first.text)
    if rest and found and len(first.spaced) < len(rest[0].raw) and not format:
        sides = int(found[1]), int(found[2] or found[1])
        with contextlib.suppress(InputError):
            puzzle = _choose(after, format, [sides, sides[::-1]])
            if sorted((puzzle.width, puzzle.height)) == sorted(sides):
                return puzzle
    return _choose(lines, format, [])


def puzzle_of(rows: Sequence[Row]) -> Puzzle:
    check_size(len(rows[0].fields) if rows else 0, len(rows))
    width = len(rows[0].fields)
    for line, fields in rows:
        for column, field in enumerate(fields, 1):
            if field not in _CELLS:
                at = f", column {column}" * (len(field) == 1)
                raise InputError(
                    f"line {line.number}{at}: {quote(field)} is not a clue from 0 to 9, or a ."
                )
        if len(fields) != width:
            cut = ", so the file may be cut off" * (line is rows[-1].line and len(fields) < width)
            raise InputError(
                f"line {line.number}: the row has {count_of(len(fields), 'cell')}, and the first "
                f"has {width}{cut}"
            )
    return Puzzle(tuple("".join(f if f.isdigit() else "." for f in row.fields) for row in rows))


def _with_hashes(lines: Sequence[Line]) -> Sequence[Line]:
    """A # is a cell with no clue if that makes rows of one length, as comments never would."""
    marks = {line: re.sub(r"[\s,;|]", "", line.raw) for line in lines}
    rows = {line: row for line, row in marks.items() if re.fullmatch("[0-9#]+", row)}
    first, *rest = [*rows.values()] or [""]
    is_even = all(len(row) == len(first) for row in rest)
    is_scattered = len({row.find("#") for row in rest} | {first.find("#")}) > 1
    has_clues = any("#" in row and row.strip("#") for row in rest)
    if not (is_even and is_scattered and has_clues and all(x.is_blank or x in rows for x in lines)):
        return lines
    return [line.redrawn(line.raw.replace("#", ".")) for line in rows]


def _rows_on(line: Line) -> list[Line]:
    """A program may print all of its lists on one line."""
    parts = re.split(r"(?<=[])}]), *+(?=[\[({])", line.text)
    return [Line(line.number, part, part) for part in parts] if len(parts) > 1 else [line]


def _choose(lines: Sequence[Line], format: Format | None, sizes: list[tuple[int, int]]) -> Puzzle:
    lines = _unframed(lines)
    drawn = rows_among(lines, _CELLS.__contains__)
    packed = _unlabelled(without_margins(drawn))
    has_gaps = not all(all(row.fields) for row in packed)
    if (
        any(field in _NO_CLUE for row in drawn for field in row.fields)
        and format is not Format.EXACT
    ):
        return puzzle_of(_unlabelled(_trimmed(drawn)) if has_gaps else packed)
    plain = None if has_gaps else _tried(packed)
    if plain and len(packed) < len(without_margins(drawn)):
        return plain  # Its labels show where its cells are.
    is_delimited = any(re.search(r"[,;|\t│┃║]", line.text.strip()) for line in lines)
    is_of_digits = all(re.fullmatch(r"[0-9\s]*", line.text) for line in lines)
    width = sizes[0][0] if sizes else None
    placed = drawn if is_delimited else by_place(lines, width) if is_of_digits else []
    rows = _squared(placed, may_pad=plain is None)
    inner = _unlabelled(rows)
    readings = {Format.EXACT: _tried(inner), Format.TRIMMED: _tried(_trimmed(rows))}
    found = {name: puzzle for name, puzzle in readings.items() if puzzle}
    if format in found:
        return found[format]
    if sized := [puzzle for puzzle in found.values() if (puzzle.width, puzzle.height) in sizes]:
        return sized[0]
    if not found or (plain in found.values() and not is_delimited):
        return plain or puzzle_of(_unlabelled(drawn) if has_gaps else packed)
    if plain and (plain in found.values() or not is_delimited) and _solutions_of(plain):
        if plain not in found.values():
            warn(_STRAY)
        return plain
    exact, trimmed = found.get(Format.EXACT), found.get(Format.TRIMMED)
    if not (exact and trimmed) or exact == trimmed or inner != rows or _solutions_of(trimmed) != 1:
        return next(iter(found.values()))
    if not is_delimited:
        warn(_STRAY)
        return trimmed
    raise InputError(
        f"the blank edge could be cells, for a {exact.width}x{exact.height} puzzle, or a margin, "
        f"for {trimmed.width}x{trimmed.height}: say which, with --format exact or --format trimmed"
    )


def _solutions_of(puzzle: Puzzle) -> int:
    """0, 1, or 2 for more. One that is too hard to tell counts as a proper puzzle."""
    try:
        return 1 + (solve(puzzle, Deadline.start(Limit(time=_SECONDS_TO_CHECK))).unique is False)
    except OutOfTimeError:
        return 1
    except InputError:
        return 0


def _tried(rows: Sequence[Row]) -> Puzzle | None:
    try:
        return puzzle_of(rows)
    except InputError:
        return None


def _unframed(lines: Sequence[Line]) -> list[Line]:
    """Without a `!` that ends a row, or bars that are only at the sides."""
    texts = [
        re.sub(r" ?! *$", "", line.spaced, count=1) if "!" in line.text[-1:] else line.spaced
        for line in lines
    ]
    framed = [re.fullmatch(r"\s*+[|│┃║]([^|│┃║]*+)[|│┃║]\s*+", text) for text in texts]
    if any(framed) and all(
        found or is_rule(f"-{text}") for found, text in zip(framed, texts, strict=True)
    ):
        texts = [found[1] if found else "" for found in framed]
    return [line.redrawn(text) for line, text in zip(lines, texts, strict=True)]


def _unlabelled(rows: list[Row]) -> list[Row]:
    """Clues never count up along a whole edge, as a corner's block is a part of its neighbour's.

    But a short run, on one side alone, is more likely a slip than labels.
    """
    inner = without_labels(rows, lambda field: field in _CELLS and field != "4")
    kept = {row.line.number for row in inner}
    named = {sum(map(bool, row.fields)) for row in rows if row.line.number not in kept}
    return inner if len(inner) > 1 and named <= {len(inner[0].fields)} - {1} else rows


def _squared(rows: list[Row], may_pad: bool) -> list[Row]:
    """Blank lines are rows only if they are as long as one. An editor may strip the rest's ends."""
    written = [row for row in rows if any(row.fields)]
    width = max((len(row.fields) for row in _trimmed(written, left=False)), default=0)
    has_blanks = any(not all(row.fields) for row in _trimmed(written))
    is_stripped = all(row.fields[-1] and not re.search("[,;|]", row.line.text) for row in written)
    is_parted = any(
        not any(column) for column in zip(*(row.fields for row in _trimmed(written)), strict=False)
    )
    if (
        may_pad
        and is_stripped
        and has_blanks
        and not (is_parted and len({len(r.fields) for r in written}) > 1)
    ):
        rows = rows[rows.index(written[0]) : rows.index(written[-1]) + 1]
        return [Row(line, fields + [""] * (width - len(fields))) for line, fields in rows]
    least = min((len(row.fields) for row in written), default=0)
    size = least if least >= width else None
    return [
        Row(line, fields[:size])
        for line, fields in rows
        if any(fields) or len(fields) >= width or "|" in line.text
    ]


def _trimmed(rows: Sequence[Row], left: bool = True) -> list[Row]:
    """Without the blank rows and columns at the edges."""
    used = [(y, x) for y, row in enumerate(rows) for x, field in enumerate(row.fields) if field]
    if not used:
        return []
    first, last = min(x for _, x in used) * left, max(x for _, x in used)
    return [
        Row(line, fields[first : last + 1]) for line, fields in rows[used[0][0] : used[-1][0] + 1]
    ]

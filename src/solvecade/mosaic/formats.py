"""Puzzles as rows of digits, and as the game ids of Simon Tatham's Mosaic."""

import os
import re

from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import check_size
from solvecade.core.sizes import SIZE
from solvecade.core.text import Line, TextFile, board_lines, decode
from solvecade.mosaic.puzzle import Puzzle

_ID = rf"{SIZE}(?:[hH][01])?\s*:(.*)"
_SPOILT_ROW = r"(?:.*[\s,;])?[0-9.][\s,;]+[0-9.](?:[\s,;].*)?"
"""Two clues side by side make a line a row, even if a word has got into it."""


def load_puzzle(source: str) -> Puzzle:
    """`source` is a file's name, or an id."""
    if re.fullmatch(_ID, source) and not os.path.exists(source):
        return puzzle_in(source)
    return puzzle_in(decode(TextFile(source).read_board()))


def puzzle_in(text: str) -> Puzzle:
    if in_json := re.fullmatch(r'\s*\{.*"id":\s*"([^"]*)"\s*\}\s*', text, re.DOTALL):
        text = in_json[1]  # As `generate --json` writes it.
    lines = board_lines(text, f"{_ID}|{_SPOILT_ROW}")
    if not lines:
        raise InputError("there is no puzzle: it is rows of digits, with . for no clue")
    if not (found := re.fullmatch(_ID, lines[0].text)):
        return _read_rows(lines)
    if len(lines) > 1:
        raise InputError(f"line {lines[1].number}: there is more after the id; give one puzzle")
    return _read_id(int(found[1]), int(found[2]), "".join(found[3].lower().split()))


def write_id(puzzle: Puzzle) -> str:
    cells = re.sub(r"\.{1,26}", lambda gap: chr(ord("a") + len(gap[0]) - 1), "".join(puzzle.rows))
    return f"{puzzle.width}x{puzzle.height}:{cells}"


def _read_id(width: int, height: int, text: str) -> Puzzle:
    check_size(width, height)
    if odd := re.search("[^0-9a-z]", text):
        raise InputError(f"the id has {quote(odd[0])}, which is not a digit or a letter")
    cells = re.sub("[a-z]", lambda gap: "." * (ord(gap[0]) - ord("a") + 1), text)
    if len(cells) != width * height:
        raise InputError(
            f"the id {'is cut off' if len(cells) < width * height else 'is too long'}: "
            f"{width}x{height} has {width * height:,} cells, and it gives {len(cells):,}"
        )
    return Puzzle(tuple(cells[start : start + width] for start in range(0, len(cells), width)))


def _read_rows(lines: list[Line]) -> Puzzle:
    rows = [_read_row(line) for line in lines]
    check_size(len(rows[0]), len(rows))
    for line, row in zip(lines, rows, strict=True):
        if len(row) != len(rows[0]):
            cut = ", so the file may be cut off" * (line is lines[-1] and len(row) < len(rows[0]))
            raise InputError(
                f"line {line.number}: the row has {count_of(len(row), 'cell')}, and the first has "
                f"{len(rows[0])}{cut}"
            )
    return Puzzle(tuple(rows))


def _read_row(line: Line) -> str:
    fields = re.split(r"\s*[,;]\s*|\s+", line.text.replace('"', "").strip().rstrip(",;"))
    if "" in fields:
        raise InputError(f"line {line.number}: a field is empty; write . for a cell with no clue")
    if len(fields) > 1 and (long := next((field for field in fields if len(field) > 1), None)):
        raise InputError(f"line {line.number}: {quote(long)} is not a clue from 0 to 9, or a .")
    row = "".join(fields)
    if odd := re.search("[^0-9.]", row):
        raise InputError(
            f"line {line.number}, column {odd.start() + 1}: {quote(odd[0])} is not a digit or a ."
        )
    return row

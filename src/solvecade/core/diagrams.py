"""Boards drawn as text: their cells, however they are parted, and the rules and labels around them.

What a cell's symbol means is for each game to say.
"""

import csv
import re
import string
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solvecade.core.text import Line

_PLAIN = str.maketrans(
    dict.fromkeys("│┃║╎┆¦", "|")
    | dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "-")
    | dict.fromkeys("\xa0\u3000", " ")
    | dict.fromkeys("\ufe0e\ufe0f\u20e3", "")  # These only say how to draw an emoji or a digit.
    | {"'": '"', "\N{KEYCAP TEN}": "0"}
)
_NO_BRACKETS = str.maketrans("[](){}", " " * 6)
_ARRAY = re.compile(r"^\s*+(?:np\.|torch\.)?(?:array|tensor)\(|\bdtype=[^\s)]+")
_BOXED = re.compile(r"\s*+([0-9]*+)((?:\s*+[\[(][^][(),]{1,3}[\])]){2,}+)\s*+([0-9]*+)\s*+")
_FLOAT = re.compile(r"(-?[0-9])\.0*(?:e\+00)?")
_RULE = re.compile(r"(?:[-+=_~|:*\\/\s\[\](),\u203e\u2500-\u259f]|array)+")


class Row(NamedTuple):
    """A field is a cell or a label, and is empty where the drawing has only space."""

    line: Line
    fields: list[str]


def fields_of(text: str) -> list[str]:
    text = text.translate(_PLAIN)
    if boxed := _BOXED.fullmatch(text):
        cells = [cell.strip() for cell in re.findall(r"[\[(]([^])]+)", boxed[2])]
        return _labelled(boxed[1], cells, boxed[3])
    if "|" in text:
        return _between_bars(text.translate(_NO_BRACKETS))
    if (bare := _ARRAY.sub("", text).translate(_NO_BRACKETS)) != text:
        text = bare.strip().removesuffix(",")
    delimiter = next((mark for mark in ";,\t" if mark in text), " ")
    text = text.strip(" ")
    fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    if delimiter == " ":
        return _spread(fields)
    if len(written := [field for field in fields if field]) == 1 and " " in written[0].strip():
        return fields_of(written[0])  # A whole row in one of a spreadsheet's cells.
    if len(written) == 1 and len(written[0]) > 2 and not _FLOAT.fullmatch(written[0]):
        return _spread(written)
    return [_whole(field.strip()) for field in fields]


def is_rule(text: str) -> bool:
    """Whether it could be only a ruled line. A game may yet take its dashes for cells."""
    return bool(_RULE.fullmatch(text.translate(_PLAIN)))


def counts(fields: Sequence[str]) -> bool:
    """Whether these run 1, 2, 3, or from 0, or from a. Narrow columns show only a last digit."""
    names = [field.rstrip(":.").lower() for field in fields if field]
    numbers = [str(number) for number in range(len(names) + 1)]
    digits, letters = [number[-1] for number in numbers], list(string.ascii_lowercase)
    runs = (numbers, numbers[1:], digits, digits[1:], letters)
    return bool(names) and any(names == run[: len(names)] for run in runs)


def without_labels(
    rows: Sequence[Row], is_cell: Callable[[str], bool], size: tuple[int, int] | None = None
) -> list[Row]:
    """Take the labels off each side. What could be cells stays, unless the `size` is too small."""
    rows = list(rows)
    width, height = size or (None, None)
    for end in (0, -1):
        names = [field for row in without_margins(rows[end:][:1]) for field in row.fields]
        if len(rows) > 1 and all(names) and counts(names):
            inner = rows[:-1] if end else rows[1:]
            # A heading is shorter than the rows, if those have labels too.
            spare = len(inner[len(inner) // 2].fields) - len(names)
            beside = any(
                _is_numbered([row for row in inner if row.fields != names], s) for s in (0, -1)
            )
            is_extra = height is not None and len(rows) > height
            if not all(map(is_cell, names)) or (spare in (1, 2) and beside) or is_extra:
                rows, width = inner, width or len(names)
    for side in (0, -1):
        is_extra = width is not None and all(len(row.fields) > width for row in rows)
        if _is_numbered(rows, side) and (
            is_extra or not all(is_cell(r.fields[side]) for r in rows)
        ):
            rows = [Row(line, fields[:-1] if side else fields[1:]) for line, fields in rows]
    return rows


def without_margins(rows: Sequence[Row]) -> list[Row]:
    """Take away the empty fields at the ends of the rows, where those are not cells."""
    trimmed = []
    for line, fields in rows:
        used = [place for place, field in enumerate(fields) if field]
        trimmed += [Row(line, fields[used[0] : used[-1] + 1])] if used else []
    return trimmed


def _is_numbered(rows: Sequence[Row], side: int) -> bool:
    names = [row.fields[side] if len(row.fields) > 1 else "" for row in rows]
    return all(names) and (counts(names) or counts(names[::-1]))


def _between_bars(text: str) -> list[str]:
    left, *inner, right = re.split(r"\|+", text)
    if len(inner) == 1 and not (len(left.strip()) == len(inner[0].strip()) == len(right.strip())):
        # The bars are only the board's sides.
        return _labelled(left.strip(), _spread(inner[0].split()), right.strip())
    if not inner and left.strip().isdigit() and len(right.strip()) > 2:
        return _labelled(left.strip(), _spread(right.split()), "")
    # A board may have no bars at its sides. A blank cell there is about as wide as the others.
    least = max(1, len(inner[0]) - 1 if inner else 1)
    is_open = all(side.strip() or len(side) >= least for side in (left, right))
    ends = [[side] if is_open or side.strip() else [] for side in (left, right)]
    return [_whole(field.strip()) for field in (*ends[0], *inner, *ends[1])]


def _labelled(left: str, cells: list[str], right: str) -> list[str]:
    """A colon marks a label that is set apart, so that it can't pass for a cell."""
    ends = [[f"{label.rstrip(':')}:"] if label else [] for label in (left, right)]
    return [*ends[0], *cells, *ends[1]]


def _spread(fields: list[str]) -> list[str]:
    """Cells that are written with nothing between them become a field each."""
    if len(fields) == 1:
        return [mark.strip() for mark in fields[0]]
    fields = [_whole(field.strip()) for field in fields]
    runs = [place for place, field in enumerate(fields) if len(field.rstrip(":")) > 2]
    if len(runs) == 1 and runs[0] <= 1 and len(fields) <= runs[0] + 2:
        [run] = runs
        return _labelled("".join(fields[:run]), list(fields[run]), "".join(fields[run + 1 :]))
    return fields


def _whole(field: str) -> str:
    """NumPy prints 1 as `1.`, and saves it as `1.000e+00`."""
    found = _FLOAT.fullmatch(field)
    return str(int(found[1])) if found else field

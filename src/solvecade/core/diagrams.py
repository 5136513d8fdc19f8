"""One line of a board that is drawn as text: its fields, and whether it is a rule or labels."""

import csv
import re
import string
from collections.abc import Sequence

PLAIN = str.maketrans(
    dict.fromkeys("│┃║╎┆¦", "|")
    | dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "-")
    | dict.fromkeys("\xa0\u3000", " ")
    | dict.fromkeys("\ufe0e\ufe0f\u20e3", "")  # These only say how to draw an emoji or a digit.
    | {"'": '"', "\N{KEYCAP TEN}": "0", "\N{HORIZONTAL ELLIPSIS}": "..."}
)
"""It gives the plain character for each that a chat, an editor or a terminal puts in its place."""
_NO_BRACKETS = str.maketrans("[](){}", " " * 6)
_ARRAY = re.compile(r"^\s*+(?:np\.|torch\.)?(?:array|tensor)\(|\bdtype=[^\s)]+")
_BOXED = re.compile(r"\s*+([0-9]*+)((?:\s*+[\[(][^][(),]{1,3}[\])]){2,}+)\s*+([0-9]*+)\s*+")
_FLOAT = re.compile(r"(-?[0-9])\.0*(?:e\+00)?")
_RULE = re.compile(r"(?:[-+=_~|:*\\/\s\[\](),\u203e\u2500-\u259f]|array)+")


def fields_of(text: str) -> list[str]:
    """A field is a cell or a label, and is empty where the drawing has only space."""
    text = text.translate(PLAIN)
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
    """Whether the line has only what ruled lines are made of. Dashes may still be cells."""
    return bool(_RULE.fullmatch(text.translate(PLAIN)))


def counts(fields: Sequence[str]) -> bool:
    """Whether these run 1, 2, 3, or from 0, or from a. Narrow columns show only a last digit."""
    names = [field.rstrip(":.").lower() for field in fields if field]
    numbers = [str(number) for number in range(len(names) + 1)]
    digits, letters = [number[-1] for number in numbers], list(string.ascii_lowercase)
    runs = (numbers, numbers[1:], digits, digits[1:], letters)
    return bool(names) and any(names == run[: len(names)] for run in runs)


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

"""A board that is drawn as text, a row a line. What a cell's symbol means is for each game to say.

The brackets, labels and frame are taken off. Then one separator is chosen for the whole drawing,
and every line is split at it.
"""

import csv
import itertools
import math
import re
import string
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import LARGEST_SIDE
from solvecade.core.text import Line

Size = tuple[int, int]

_PLAIN = str.maketrans(
    dict.fromkeys("│┃║╎┆¦", "|")
    | dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "-")
    | dict.fromkeys("\xa0\u3000", " ")
    | dict.fromkeys("\ufe0e\ufe0f\u20e3", "")  # These only say how to draw an emoji or a digit.
    | {"'": '"', "\N{KEYCAP TEN}": "0", "\N{HORIZONTAL ELLIPSIS}": "..."}
)
"""It gives the plain character for each that a chat, an editor or a terminal puts in its place."""
_TOKEN = re.compile(r'[^][(){}\s,;|"]+')
_ARRAY = re.compile(r"\b(?:np\.|torch\.)?(?:array|tensor)(?=\()|\bdtype=[^\s)]+")
_FLOAT = re.compile(r"^(-?[0-9])(?:\.0*)?(?:[eE]\+00)?$")
"""NumPy prints 1 as `1.`, and saves it as `1.000e+00`."""
_RULE = re.compile(r"#*|[-+=~:_*/\\\u203e\u2500-\u259f]+")
_IN_BRACKETS = re.compile(r"[\[({]([^][(){}]*+)[\])}]")
_LEFT_LABEL = re.compile(r'^ *+\|? *+"?([0-9]{1,3}|[A-Za-z])"?(?:[:,;\t]|(?=[ |]|$))')
_RIGHT_LABEL = re.compile(r'(?:[,;\t]|(?<=[ |]))"?([0-9]{1,3}|[A-Za-z])"? *+\|? *+$')
_SET_APART = re.compile(r" *+[0-9](?::| *+\|[^|]{3,}+\|? *+$| ++\S{3,}+ *+$)")
"""A row whose label is written unlike its cells, as in `1: 2 . 2`, `1 |2 . 2|` or `1 2.2`."""


class Row(NamedTuple):
    """`number` is that of its line. A cell is "" where the drawing is blank."""

    number: int
    cells: list[str]


class Drawing(NamedTuple):
    lines: list[Row]
    """Every line below the column labels. A ruled line has no cells."""
    packed: list[Row]
    """The rows, if blanks only separate the cells or surround them."""
    separator: str
    """With none, a cell's place tells its column."""
    labelled_width: int | None

    @property
    def is_stripped(self) -> bool:
        """Whether there are blanks but no row ends in one, as after an editor has removed them."""
        rows = [cells for _, cells in self.lines if any(cells)]
        has_blanks = not all(map(all, rows))
        return self.separator in ("", "\t") and has_blanks and all(cells[-1] for cells in rows)

    def exact(self, least_width: int = 0) -> list[Row]:
        """The rows, if every blank is a cell. Rows that were stripped get their blanks back."""
        lengths = [len(cells) for _, cells in self.lines if any(cells)]
        shortest = min(lengths, default=max(len(cells) for _, cells in self.lines))
        width = max(_columns_used(self.lines).stop, shortest)
        if not self.is_stripped:
            end = None if self.separator == "|" else width  # Between bars, no blank is stray.
            return [Row(n, row[:end]) for n, row in self.lines if any(row) or len(row) >= width]
        # An empty line may have been a row. At an edge, that takes a sign that rows were stripped.
        used, width = _rows_used(self.lines), max(width, least_width)
        rows = self.lines if shortest < width else self.lines[used.start : used.stop]
        return [Row(number, cells + [""] * (width - len(cells))) for number, cells in rows]

    def trimmed(self) -> list[Row]:
        """The same, without empty lines, and without the blank rows and columns at the edges."""
        empty_lines = {number for number, cells in self.lines if not cells}
        rows = [row for row in self.exact() if row.number not in empty_lines]
        return _cropped(rows, _columns_used(rows), _rows_used(rows))

    def fitted(self, size: Size) -> list[Row]:
        """The rows, with the blanks that the size needs. They may still not fit it."""
        if has_size(self.packed, size):
            return self.packed
        width, height = size
        rows = self.packed if len(self.packed) > height else self.exact(width)
        if len(self.packed) == height:
            rows = [row for row in rows if any(row.cells)]
        across = _widened(_columns_used(rows), width, max(len(cells) for _, cells in rows))
        return _cropped(rows, across, _widened(_rows_used(rows), height, len(rows)))

    def breaks_in(self, rows: Sequence[Row]) -> list[int]:
        """The indexes of the rows that stand further below the one before than other rows do."""
        numbers = {row.number for row in rows}
        places = [place for place, line in enumerate(self.lines) if line.number in numbers]
        steps = [lower - upper for upper, lower in itertools.pairwise(places)]
        return [index for index, step in enumerate(steps, 1) if step > min(steps)]


def _is_a_short_run(names: list[str]) -> bool:
    """Counts of mines never rise along a whole edge, but a short run is more likely a typo."""
    return len(names) < 4 and names[0].isdigit()


def read_drawing(
    lines: Sequence[Line],
    size: Size | None = None,
    may_be_cells: Callable[[list[str]], bool] = _is_a_short_run,
) -> Drawing:
    """The lines' comments must be gone. `may_be_cells` is asked about an edge that counts up."""
    if sum(not line.is_blank for line in lines) > 3 * LARGEST_SIDE:  # Some may be ruled lines.
        raise InputError(f"there are more rows than the limit of {LARGEST_SIDE}")
    lines, width = _without_heading([*_unbracketed(lines)], size, may_be_cells)
    solid = [not is_ruled(line.raw) for line in lines]
    if not any(solid):  # Every cell is blank, or every cell is a dash or the like.
        has_bars = any(re.fullmatch(r"\s*\|[\s|]+", line.raw) for line in lines)
        solid = [bool(x.text) and len({*_marks(x.raw)}) == (0 if has_bars else 1) for x in lines]
    if not any(solid):
        solid = [bool(line.text) and not _marks(line.raw) for line in lines]
    if not any(solid):
        raise InputError("the board has no rows, so the file may be cut off")
    width_given = size[0] if size else width
    texts = [line.raw for line in lines]
    for side in (_LEFT_LABEL, _RIGHT_LABEL):
        if _has_labels([*itertools.compress(texts, solid)], side, width, size, may_be_cells):
            texts = [side.sub(lambda label: " " * len(label[0]), text) for text in texts]
    # A whole row may be between two bars, or in one of a spreadsheet's cells.
    for frame in (r"^\s*+\|([^|]{2,}+)\|?\s*+$", r'^[,;\t]*+"?([^,;\t|"]{2,}+)"?[,;\t]*+$'):
        if all(re.match(frame, text) for text in itertools.compress(texts, solid)):
            texts = [re.sub(frame, r"\1", text) for text in texts]
    separator, split = _splitter([*itertools.compress(texts, solid)], width_given)
    rows = [[_whole(cell) for cell in split(text)] for text in texts]
    rows = _without_rules(rows, texts, solid, size[1] if size else 0)
    numbered = [Row(line.number, cells) for line, cells in zip(lines, rows, strict=True)]
    written = [(row, text) for row, text in zip(numbered, texts, strict=True) if any(row.cells)]
    if separator:
        packed = _cropped([row for row, _ in written], _columns_used(numbered), range(len(lines)))
    else:
        tokens = ((row.number, text.split()) for row, text in written)
        packed = [Row(number, cells if cells[1:] else [*cells[0]]) for number, cells in tokens]
    return Drawing(numbered, packed, separator, width)


def cells_in(text: str) -> list[str]:
    """The cells and labels on one line, without its blanks."""
    tokens = _TOKEN.findall(_ARRAY.sub("", text.translate(_PLAIN)))
    return list(tokens[0]) if len(tokens) == 1 else [*map(_whole, tokens)]


def is_ruled(text: str) -> bool:
    """Whether the line has only what ruled lines are made of. Dashes or blanks may yet be cells."""
    return bool(_RULE.fullmatch(_marks(text.translate(_PLAIN))))


def counts_up(names: Sequence[str]) -> bool:
    """Whether these run 1, 2, 3, or from 0, or from a. Narrow columns show only a last digit."""
    names = [name.rstrip(":.").lower() for name in names]
    numbers = [str(number) for number in range(len(names) + 1)]
    digits, letters = [number[-1] for number in numbers], list(string.ascii_lowercase)
    runs = (numbers, numbers[1:], digits, digits[1:], letters)
    return bool(names) and any(names == run[: len(names)] for run in runs)


def size_of(rows: Sequence[Row]) -> Size:
    return len(rows[0].cells) if rows else 0, len(rows)


def has_size(rows: Sequence[Row], size: Size) -> bool:
    return len(rows) == size[1] and all(len(cells) == size[0] for _, cells in rows)


def check_rows(rows: Sequence[Row], width: int, symbols: Collection[str], legend: str) -> None:
    """Each row must have `width` of these symbols. The `legend` names them for a message."""
    for number, cells in rows:
        for column, cell in enumerate(cells, 1):
            if cell not in symbols:
                raise InputError(f"line {number}, column {column}: {quote(cell)} is not {legend}")
        if len(cells) != width:
            is_cut = number == rows[-1].number and len(cells) < width
            cause = ", so the file may be cut off" if is_cut else ""
            raise InputError(
                f"line {number}: the row has {count_of(len(cells), 'cell')}, not {width}{cause}"
            )


def _marks(text: str) -> str:
    return "".join(_TOKEN.findall(text))


def _whole(cell: str) -> str:
    return _FLOAT.sub(r"\1", cell) if len(cell) > 1 else cell


def _unbracketed(lines: Sequence[Line]) -> Iterator[Line]:
    """A pair of brackets holds a row, as programs print lists, or else it holds one cell."""
    whole = "".join(line.raw for line in lines)
    if whole.count("[") != whole.count("]"):
        raise InputError("the brackets don't match, so the file may be cut off")
    if re.search(r"\]\s*+\][^][]*+\[", whole):
        raise InputError("there is more after the list of rows: give one board at a time")
    for line in lines:
        text = _ARRAY.sub("", line.raw.translate(_PLAIN))
        inner = _IN_BRACKETS.findall(text)
        if len(inner) > 1 and not re.search(r",|\[\[", text):
            yield line.redrawn(re.sub(r"[\])] *+[\[(]|[][()]", "|", text))
        elif re.search("[][(){}]", text) and not _marks(_IN_BRACKETS.sub("", text)):
            yield from map(line.redrawn, inner)
        else:
            yield line.redrawn(text)


def _without_heading(
    lines: list[Line], size: Size | None, may_be_cells: Callable[[list[str]], bool]
) -> tuple[list[Line], int | None]:
    """The lines without the columns' labels, above and below, and how many labels there are."""
    width = None
    for end in (0, -1):
        solid = [place for place, line in enumerate(lines) if not is_ruled(line.raw)]
        text = lines[solid[end]].raw if solid else ""
        names = cells_in(text)
        if len(names) < 2 or not counts_up(names) or (size and len(names) != size[0]):
            continue
        rest = [lines[place].raw for place in solid if place != solid[end]]
        is_spare = size is not None and len(rest) >= size[1]
        has_blank_corner = not text[0].isalnum() and len(_labels_on(_LEFT_LABEL, rest)) > 1
        if is_spare or has_blank_corner or not may_be_cells(names):
            lines, width = lines[: solid[end]] + lines[solid[end] + 1 :], len(names)
    return lines, width


def _labels_on(side: re.Pattern[str], rows: list[str]) -> list[str]:
    """There are none unless each row has one, and they line up and count either up or down."""
    labels = [found for row in rows if (found := side.search(row))]
    names = [found[1] for found in labels]
    starts, ends = {found.start(1) for found in labels}, {found.end(1) for found in labels}
    is_in_line = 1 in (len(starts), len(ends)) or all(re.search("[,;\t]", x[0]) for x in labels)
    is_run = len(names) == len(rows) and (counts_up(names) or counts_up(names[::-1]))
    return names if is_run and is_in_line else []


def _has_labels(
    rows: list[str],
    side: re.Pattern[str],
    labelled_width: int | None,
    size: Size | None,
    may_be_cells: Callable[[list[str]], bool],
) -> bool:
    """What may be cells is labels if it is set apart, or if the width leaves no room for it."""
    if not (names := _labels_on(side, rows)):
        return False
    if len(names) > 1 and not may_be_cells(names):
        return True
    if width := size[0] if size else labelled_width:
        fields = (max(len(cells_in(row)), len(re.findall("[,;\t]", row)) + 1) for row in rows)
        if all(count > width for count in fields):
            return True
    return side is _LEFT_LABEL and len(names) > 1 and all(map(_SET_APART.match, rows))


def _splitter(rows: list[str], width: int | None) -> tuple[str, Callable[[str], list[str]]]:
    """The separator of these rows, and a function that splits a line into cells."""
    if any("|" in row for row in rows):
        # With space outside both of the outer bars, there may be a blank column on each side.
        is_open = all(row[0] == row[-1] == " " for row in rows) and not width
        has_sides = all(row.strip()[0] == row.strip()[-1] == "|" for row in rows) and not is_open
        bar = r"\|" if any(re.search(r"[^|]\|[^|]", row.strip()) for row in rows) else r"\|+"
        inside = slice(1, -1) if has_sides else slice(None)
        return "|", lambda text: [cell.strip() for cell in re.split(bar, text)[inside]]
    if mark := next((mark for mark in ";,\t" if any(mark in row for row in rows)), None):
        return mark, lambda text: [
            cell.strip() for cell in next(csv.reader([text], delimiter=mark, skipinitialspace=True))
        ]
    long = [token for row in rows for token in row.split() if len(token) > 1]
    are_cells = all(_FLOAT.match(token) or token in ("null", "None") for token in long)
    if long and are_cells and any(len(row.split()) > 1 for row in rows):
        return " ", str.split  # The places of cells such as -1 and 2.0 say nothing.
    # Evenly spaced blank columns only separate the cells, unless the width needs them as cells.
    places = {found.start() for row in rows for found in re.finditer(r"\S", row)} or {0}
    first, longest = min(places), max(map(len, rows))
    gap = math.gcd(*(place - first for place in places))
    choices = [slice(first % step, None, step) for step in (gap or 1, 2, 1) if gap % step == 0]
    cells = next((x for x in choices if len(range(longest)[x]) == width), choices[0])
    return "", lambda text: [cell.strip(" ,;\t") for cell in text[cells]]


def _without_rules(
    rows: list[list[str]], texts: list[str], solid: list[bool], height: int
) -> list[list[str]]:
    """A line such as `###` or `- - -` stays if it can be a row, and other ruled lines are emptied.

    Dashes that no other row has become blanks, which may yet be taken for cells or for a margin.
    """
    symbols = {"#"}.union(*itertools.compress(rows, solid))
    if sum(is_solid or "#" in text for text, is_solid in zip(texts, solid, strict=True)) < height:
        symbols |= {"-", "_", "*"}  # Without such lines, there would be too few rows.
    width = max(map(len, itertools.compress(rows, solid)))

    def kept(cells: list[str], marks: str) -> list[str]:
        if len({*marks}) > 1 or [*filter(None, cells)] != [*marks] or (marks == "#" and width > 1):
            return []
        if not marks or (marks[0] in symbols and len(marks) <= width + 1):
            return cells
        return [""] * width if marks[0] in "-_*~" and len(marks) == width else []

    lines = zip(rows, texts, solid, strict=True)
    return [cells if is_solid else kept(cells, _marks(text)) for cells, text, is_solid in lines]


def _columns_used(rows: Sequence[Row]) -> range:
    used = {x for _, cells in rows for x, cell in enumerate(cells) if cell}
    return range(min(used, default=0), max(used, default=-1) + 1)


def _rows_used(rows: Sequence[Row]) -> range:
    used = [y for y, row in enumerate(rows) if any(row.cells)]
    return range(min(used, default=0), max(used, default=-1) + 1)


def _widened(used: range, wanted: int, total: int) -> range:
    """Blanks make up the length, if they are all needed or there are none at the start."""
    return used if len(used) >= wanted else range(total if used.start else wanted)


def _cropped(rows: Sequence[Row], across: range, down: range) -> list[Row]:
    return [Row(n, cells[across.start : across.stop]) for n, cells in rows[down.start : down.stop]]

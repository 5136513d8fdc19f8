"""A Minesweeper or Mosaic board that is drawn as text, a row a line.

Its comments, brackets, labels and frame are taken off. Then one separator is chosen for the whole
drawing, and every line is split at it. What a cell's symbol means is for each game to say.
"""

import csv
import math
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from solvecade.core.board_text import more_after, without_comment
from solvecade.core.diagrams import PLAIN, counts
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import LARGEST_SIDE
from solvecade.core.text import Line

Size = tuple[int, int]

_TOKEN = re.compile(r'[^\s,;|"]+')
_LONG_CELL = re.compile(r"-1|-?[0-9]\.0*(?:e\+00)?|null|None")
_RULE = re.compile(r"#*+|\*++|[-+=~:_/\\\u203e\u2500-\u257f]++")
_IN_BRACKETS = re.compile(r"[\[({]([^][(){}]*+)[\])}]")
_AROUND_LISTS = re.compile(r"(?:[][(){},\s]|(?:np\.|torch\.)?(?:array|tensor)|dtype=[\w.]++)*+")
_LEFT_LABEL = re.compile(r'^ *+\|? *+"?([0-9]{1,3}|[A-Za-z])"?(?:[:,;\t]|(?=[ |]|$))')
_RIGHT_LABEL = re.compile(r'(?:[,;\t]|(?<=[ |]))"?([0-9]{1,3}|[A-Za-z])"? *+\|? *+$')
_SET_APART = re.compile(r" *+[0-9](?::| *+\|[^|]{3,}+\|? *+$| ++\S{3,}+ *+$)")
"""A row whose label is written unlike its cells, as in `1: 2 . 2`, `1 |2 . 2|` or `1 2.2`."""


class Row(NamedTuple):
    """`number` is that of its line. A cell is "" where the drawing is blank."""

    number: int
    cells: list[str]


class Drawing(NamedTuple):
    """The `rows` include blank lines. With no `separator`, a cell's place tells its column."""

    rows: list[Row]
    separator: str
    labelled_width: int | None

    @property
    def written(self) -> list[Row]:
        return [row for row in self.rows if any(row.cells)]

    @property
    def is_stripped(self) -> bool:
        """Whether there are blanks but no row ends in one, as after an editor has removed them."""
        rows = [cells for _, cells in self.written]
        has_blanks = not all(map(all, rows))
        return self.separator in ("", "\t") and has_blanks and all(cells[-1] for cells in rows)

    def exact(self) -> list[Row]:
        """The rows, if every blank is a cell. A blank line is a row if it is as long as one."""
        written = self.written
        width = max(_columns_used(written).stop, min(len(cells) for _, cells in written))
        inside = range(written[0].number, written[-1].number) if self.is_stripped else ()
        rows = [
            Row(number, cells[:width])
            for number, cells in self.rows
            if any(cells) or len(cells) >= width or number in inside
        ]
        return _padded(rows, width) if self.is_stripped else rows

    def trimmed(self) -> list[Row]:
        """The same, without empty lines, and without the blank rows and columns at the edges."""
        empty_lines = {number for number, cells in self.rows if not cells}
        rows = [row for row in self.exact() if row.number not in empty_lines]
        return _cropped(rows, _columns_used(rows), _rows_used(rows))

    def packed(self) -> list[Row]:
        """The same, without any blank row, or any space."""
        if self.separator:
            return [row for row in self.trimmed() if any(row.cells)]
        return [Row(number, [*filter(None, cells)]) for number, cells in self.written]

    def fitted(self, size: Size) -> list[Row]:
        """The rows, with the blanks that the size needs. They may still not fit it."""
        width, height = size
        if has_size(packed := self.packed(), size):
            return packed
        rows = _padded(self.rows, width) if self.is_stripped else self.exact()
        if len(self.written) >= height:
            rows = [row for row in rows if any(row.cells)]
        across = _widened(_columns_used(rows), width, max(len(cells) for _, cells in rows))
        return _cropped(rows, across, _widened(_rows_used(rows), height, len(rows)))


class _Text(NamedTuple):
    number: int
    text: str
    is_solid: bool
    """It is neither blank, nor a line such as `+---+` or `###` that may be only ruled."""


def read_drawing(lines: Sequence[Line], size: Size | None = None) -> Drawing:
    if sum(not line.is_blank for line in lines) > 3 * LARGEST_SIDE:  # Some may be ruled lines.
        raise InputError(f"there are more rows than the limit of {LARGEST_SIDE}")
    texts = [_Text(n, text, not _RULE.fullmatch(_marks(text))) for n, text in _unbracketed(lines)]
    if not _solid(texts):  # Every cell is hidden, or has no clue.
        texts = [_Text(n, text, len({*_marks(text)}) == 1) for n, text, _ in texts]
    texts, labelled_width = _without_labels(texts, size)
    solid = _solid(texts := _without_frame(texts))
    if not any(map(_marks, solid)):
        raise InputError("the board has no rows, so the file may be cut off")
    separator = _separator_of(solid)
    rows = _split(texts, separator, size[0] if size else labelled_width)
    return Drawing([*_without_rules(rows, texts, size)], separator, labelled_width)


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


def _solid(lines: list[_Text]) -> list[str]:
    return [line.text for line in lines if line.is_solid]


def _uncommented(lines: Sequence[Line]) -> list[str]:
    """Where the cells touch, a # that stands apart starts a comment, whatever follows it."""
    texts = [without_comment(line).translate(PLAIN) for line in lines]
    heads = [re.split(r"(?:^|(?<! ) ++)# ++(?=\S)", text)[0] for text in texts]
    rows = [head.strip() for head in heads if head.strip()]
    return heads if rows and all(len(row) > 1 and _TOKEN.fullmatch(row) for row in rows) else texts


def _unbracketed(lines: Sequence[Line]) -> Iterator[tuple[int, str]]:
    """A pair of brackets holds a row, as programs print lists, or else it holds one cell."""
    depth, has_ended = 0, False
    for line, text in zip(lines, _uncommented(lines), strict=True):
        inner = _IN_BRACKETS.findall(text)
        if (has_ended and inner) or re.search(r"\] *+\][^][]*+\[", text):
            raise more_after("list", line.number)
        depth += text.count("[") - text.count("]")
        has_ended = has_ended or bool(re.search(r"\] *+\]", text))
        if len(inner) > 1 and "," not in text:
            yield line.number, re.sub(r"[\])] *+[\[(]|[][()]", "|", text)
        elif re.search("[][(){}]", text) and _AROUND_LISTS.fullmatch(_IN_BRACKETS.sub("", text)):
            yield from ((line.number, row) for row in inner)
        elif text.strip() or "#" not in line.raw:
            yield line.number, text
    if depth:
        raise InputError("the brackets don't match, so the file may be cut off")


def _without_labels(lines: list[_Text], size: Size | None) -> tuple[list[_Text], int | None]:
    """The lines that are left, and how many columns have a label.

    Real numbers never count up along a whole edge as far as four. A shorter run is taken for
    labels only if it is set apart, if the size leaves no room for it, or if both rows and columns
    have labels.
    """
    width = None
    for end in (0, -1):
        solid = [line for line in lines if line.is_solid]
        rest = [line for line in lines if len(solid) < 2 or line is not solid[end]]
        if len(solid) > 1 and (names := _column_labels(solid[end].text, rest, size)):
            lines, width = rest, len(names)
    has_labels = width is not None
    for side in (_LEFT_LABEL, _RIGHT_LABEL):
        names, lengths = _row_labels(lines, side), {len(_marks(text)) for text in _solid(lines)}
        is_apart = (
            side is _LEFT_LABEL and len(names) > 1 and all(map(_SET_APART.match, _solid(lines)))
        )
        is_spare = (has_labels or is_apart) and not (size and lengths == {size[0]})
        if size and len(names) > 1:
            is_spare = is_spare or min(lengths) > size[0]
        if names and (is_spare or _are_surely_labels(names)):
            lines = [x._replace(text=side.sub(lambda at: " " * len(at[0]), x.text)) for x in lines]
            has_labels = True
    return lines, width


def _column_labels(text: str, rest: list[_Text], size: Size | None) -> list[str]:
    names = _TOKEN.findall(text)
    names = list(names[0]) if len(names) == 1 else names
    if len(names) < 2 or not counts(names) or (size and len(names) != size[0]):
        return []
    if size:
        return names if _count_rows(rest) >= size[1] or _are_surely_labels(names) else []
    reaches_the_corner = bool(re.search(r'\w"?(?: ?\|)?$', text)) or names[0].isalpha()
    if len(_row_labels(rest, _LEFT_LABEL)) > 1:
        spans_the_rest = reaches_the_corner and not text[0].isalnum()  # The other corner is blank.
        return names if spans_the_rest or _are_surely_labels(names) else []
    return names if reaches_the_corner and _are_surely_labels(names) else []


def _count_rows(lines: list[_Text]) -> int:
    """Those that are surely rows, and not blank or dashes."""
    return sum(line.is_solid or "#" in line.text for line in lines)


def _are_surely_labels(names: list[str]) -> bool:
    return len(names) >= 4 or not names[0].isdigit()


def _row_labels(lines: list[_Text], side: re.Pattern[str]) -> list[str]:
    """There are none unless each row has one, and they line up and count either up or down."""
    labels = [found for text in _solid(lines) if (found := side.search(text))]
    names = [found[1] for found in labels]
    starts, ends = {found.start(1) for found in labels}, {found.end(1) for found in labels}
    is_in_line = 1 in (len(starts), len(ends)) or all(re.search("[,;\t]", x[0]) for x in labels)
    is_run = len(names) == len(_solid(lines)) and (counts(names) or counts(names[::-1]))
    return names if is_run and is_in_line else []


def _without_frame(lines: list[_Text]) -> list[_Text]:
    """A whole row may be between two bars, or in one of a spreadsheet's cells."""
    for frame in (r"\s*+\|([^|]{2,}+)\|?\s*+", r'[,;\t]*+"?([^,;\t|"]{2,}+)"?[,;\t]*+'):
        if all(re.fullmatch(frame, text) for text in _solid(lines)):
            return [x._replace(text=re.sub(f"^{frame}$", r"\1", x.text)) for x in lines]
    return lines


def _separator_of(rows: list[str]) -> str:
    """A space separates cells such as -1 and 2.0, whose places say nothing."""
    for mark in "|;,\t":
        if any(mark in row for row in rows):
            return mark
    long = [token for row in rows for token in row.split() if len(token) > 1]
    has_spaces = any(len(row.split()) > 1 for row in rows)
    return " " if has_spaces and long and all(map(_LONG_CELL.fullmatch, long)) else ""


def _places_of(rows: list[str], width: int | None) -> slice:
    """Where the cells are. Evenly spaced blank columns only separate them, unless the width needs
    those as cells."""
    places = {found.start() for row in rows for found in re.finditer(r"\S", row)}
    first, longest = min(places), max(map(len, rows))
    gap = math.gcd(*(place - first for place in places))
    choices = [slice(first % step, None, step) for step in (gap or 1, 2, 1) if gap % step == 0]
    return next((cells for cells in choices if len(range(longest)[cells]) == width), choices[0])


def _split(lines: list[_Text], separator: str, width: int | None) -> list[Row]:
    texts = [line.text for line in lines]
    if not separator:
        places = _places_of(_solid(lines), width)
        rows = [list(text[places]) for text in texts]
    elif separator == " ":
        rows = [text.split() for text in texts]
    elif separator == "|":
        solid = [text.strip() for text in _solid(lines)]
        has_sides = all(text[0] == text[-1] == "|" for text in solid)
        are_doubled = not any(re.search(r"[^|]\|[^|]", text) for text in solid)
        rows = [re.split(r"\|+" if are_doubled else r"\|", text) for text in texts]
        rows = [row[1:-1] if has_sides else row for row in rows]
    else:
        rows = [next(csv.reader([x], delimiter=separator, skipinitialspace=True)) for x in texts]
    # NumPy prints 1 as `1.`, and saves it as `1.000e+00`.
    return [
        Row(
            line.number,
            [re.sub(r"(?<=[0-9])(\.0*)?([eE]\+00)?$", "", cell.strip()) for cell in row],
        )
        for line, row in zip(lines, rows, strict=True)
    ]


def _without_rules(rows: list[Row], lines: list[_Text], size: Size | None) -> Iterator[Row]:
    """A line such as `###` or `- - -` stays if it can be a row, and other ruled lines become empty.

    Dashes that no other row has become blanks, which may yet be taken for cells or for a margin.
    """
    solid = [row.cells for row, line in zip(rows, lines, strict=True) if line.is_solid]
    symbols, width = {"#"}.union(*solid), max(map(len, solid))
    if size and _count_rows(lines) < size[1]:
        symbols |= {"-", "_", "*"}  # Without such lines, there would be too few rows.
    for (number, cells), line in zip(rows, lines, strict=True):
        marks = _marks(line.text)
        is_cells = {*cells} - {""} in ({"#"}, {"-"}, {"_"}, {"*"}) and "".join(cells) == marks
        if line.is_solid or not marks:
            yield Row(number, cells)
        elif marks == "#" and width > 1:
            continue  # It is an empty comment.
        elif is_cells and marks[0] in symbols and len(marks) <= width + 1:
            yield Row(number, cells)
        else:
            yield Row(number, [""] * width if is_cells and len(marks) == width else [])


def _columns_used(rows: Sequence[Row]) -> range:
    used = {x for _, cells in rows for x, cell in enumerate(cells) if cell}
    return range(min(used), max(used) + 1)


def _rows_used(rows: Sequence[Row]) -> range:
    used = [y for y, row in enumerate(rows) if any(row.cells)]
    return range(used[0], used[-1] + 1)


def _widened(used: range, wanted: int, total: int) -> range:
    """Blanks make up the length, if they are all needed or there are none at the start."""
    return used if len(used) >= wanted else range(total if used.start else wanted)


def _cropped(rows: Sequence[Row], across: range, down: range) -> list[Row]:
    return [Row(n, cells[across.start : across.stop]) for n, cells in rows[down.start : down.stop]]


def _padded(rows: Sequence[Row], width: int) -> list[Row]:
    return [Row(number, cells + [""] * (width - len(cells))) for number, cells in rows]

"""Reading a puzzle's rows. The first line below the title decides the format."""

import enum
import json
import re
from collections.abc import Sequence

from solvecade.core.board_text import BoardText, read_one_json, split_title
from solvecade.core.drawing import Drawing, Row, Size, check_rows, has_size, read_drawing, size_of
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import check_size
from solvecade.core.json_objects import starts_an_object
from solvecade.core.sizes import BY, parse_size
from solvecade.core.tatham import ID, is_save, parse_id, read_save
from solvecade.core.text import Line

JSON_LIST = re.compile(r"""\[\s*+(?:\[?["']|\[\s*+[^][,\s]++\s*+(?:,|\]\s*+[],]))""")

_FORMS = "rows of digits with . for no clue, a game id, or JSON"
_NO_CLUE = {*".·-?_*xX#", "-1", "null", "None"}
_CELLS = {*"0123456789", "", *_NO_CLUE}
_SIZE_LINE = re.compile(
    rf'"?\s*+([1-9][0-9]{{0,2}})(?:(?:\s*+({BY})\s*+| *[,;\t ] *+)([1-9][0-9]{{0,2}}))?[\s,;"]*+'
)


class Format(enum.StrEnum):
    """What to do with whatever could be cells or not, such as a blank edge."""

    EXACT = "exact"
    TRIMMED = "trimmed"


def read_text(text: str, format: Format | None = None) -> tuple[str, ...]:
    """The rows, with a digit for a clue and `.` for none."""
    source = split_title(text, lambda line: starts_an_object(line) or is_save(line), _FORMS)
    rows = _read_data(source, format)
    source.check_title(len(rows[0]), len(rows), None)
    return rows


def _read_data(source: BoardText, format: Format | None) -> tuple[str, ...]:
    if source.reference:
        return _read_id(source.reference)
    if all(line.is_blank for line in source.drawn):
        raise InputError(f"there is no puzzle. Give {_FORMS}")
    data = "".join(line.text for line in source.data).strip()
    if is_save(data):
        return _read_id(read_save(source.data, "Mosaic").id)
    # NumPy's `5.`, Python's `None`, and rows that were each printed as a list are drawings.
    is_printed = re.search(r"\]\s*+\[|[0-9]\.\s*+[],]|None", data)
    if starts_an_object(data) or (JSON_LIST.match(data) and not is_printed):
        return _read_json(source.data)
    size, lines = _split_size(source.drawn, format)
    in_title = (parse_size(fact.value) for fact in source.facts if fact.about == "size")
    return _read_drawing(lines, size or next(in_title, None), format)


def _read_id(reference: str) -> tuple[str, ...]:
    """A digit is a clue, and `a` to `z` are 1 to 26 cells without one."""
    width, height, text = parse_id(reference, "Mosaic")
    if odd := re.search("[^0-9a-z]", text):
        raise InputError(f"the id has {quote(odd[0])}, so it is no Mosaic id, such as 3x2:1a2c")
    cells = re.sub("[a-z]", lambda gap: "." * (ord(gap[0]) - ord("a") + 1), text)
    if len(cells) != width * height:
        raise InputError(
            f"the id {'is cut off' if len(cells) < width * height else 'is too long'}: "
            f"{width}x{height} has {width * height:,} cells, and it gives {len(cells):,}"
        )
    return tuple(cells[start : start + width] for start in range(0, len(cells), width))


def _read_json(lines: list[Line]) -> tuple[str, ...]:
    found = read_one_json(lines)
    fields = found if isinstance(found, dict) else {"clues": found}
    lists = [fields[key] for key in ("clues", "grid", "rows") if isinstance(fields.get(key), list)]
    puzzles = {_rows_from_json(listed, lines[0].number) for listed in lists}
    if isinstance(fields.get("id"), str) and re.fullmatch(ID, fields["id"]):
        puzzles.add(_read_id(fields["id"]))
    if not puzzles:
        raise InputError("the JSON needs an id, or clues, as a list of rows")
    rows, *others = puzzles
    if others:
        raise InputError(
            "the JSON gives two different puzzles: keep one of id, clues, grid or rows"
        )
    for key, side in (("width", len(rows[0])), ("height", len(rows))):
        if fields.get(key, side) != side:
            raise InputError(
                f"the JSON's {key} is {quote(json.dumps(fields[key]))}, but its rows give {side}"
            )
    return rows


def _rows_from_json(listed: list[object], number: int) -> tuple[str, ...]:
    rows = []
    for row in listed:
        if not isinstance(row, list | str):
            raise InputError(
                f"a row in the JSON is a list or a string, not {quote(json.dumps(row))}"
            )
        cells = [cell.strip() if isinstance(cell, str) else json.dumps(cell) for cell in row]
        rows.append(Row(number, [cell.removesuffix(".0") for cell in cells]))
    return _clues_in(rows)


def _split_size(lines: list[Line], format: Format | None) -> tuple[Size | None, list[Line]]:
    """The size, if the first line is one such as `20x15`, `20 15` or `20`, and the other lines."""
    written = [line for line in lines if line.text.strip("#= ,;\t")]
    if len(written) < 2 or not (found := _SIZE_LINE.fullmatch(written[0].raw)):
        return None, lines
    size, times = (int(found[1]), int(found[3] or found[1])), found[2]
    rest = lines[lines.index(written[0]) + 1 :]
    below, whole = read_drawing(rest, size), read_drawing(lines)
    if not times and has_size(below.fitted(size[::-1]), size[::-1]):
        size = size[::-1]  # Two bare numbers may be the rows and then the columns.
    could_be_a_row = _is_a_puzzle(whole.packed if _symbols_in(whole) else whole.exact())
    if times and times not in _symbols_in(below) and format is not Format.EXACT:
        could_be_a_row = False
    if not has_size(below.fitted(size), size):
        return (size, rest) if times and not could_be_a_row else (None, lines)
    if could_be_a_row and not format:
        raise _ambiguous(f"line {written[0].number} could be a row, or the puzzle's size")
    return (None, lines) if could_be_a_row and format is Format.EXACT else (size, rest)


def _read_drawing(lines: list[Line], size: Size | None, format: Format | None) -> tuple[str, ...]:
    drawing = read_drawing(lines, size)
    if drawing.labelled_width and not size:
        height = len(drawing.packed if _symbols_in(drawing) else drawing.exact())
        size = drawing.labelled_width, height
    rows = drawing.fitted(size) if size else _rows_of(drawing, format)
    clues = _clues_in(rows)
    if size and not has_size(rows, size):
        raise InputError(
            f"the size is given as {size[0]}x{size[1]}, but the rows are {_size_in_words(rows)}: "
            "the file may be cut off, or hold more than one puzzle"
        )
    for index in drawing.breaks_in(rows):
        if 1 < index < len(rows) - 1 and not (size or format):
            raise InputError(
                f"line {rows[index].number} may start a second puzzle: give one at a time, or if "
                "the rows are all of one puzzle, give --format trimmed"
            )
    return clues


def _rows_of(drawing: Drawing, format: Format | None) -> list[Row]:
    """The rows of a drawing with no size. It must be clear which of its blanks are cells."""
    if format is Format.EXACT:
        return drawing.exact()
    if _symbols_in(drawing) and (not drawing.separator or all(all(x) for _, x in drawing.packed)):
        return drawing.packed  # "No clue" has a symbol, so the blanks are only spacing.
    exact = drawing.exact()
    shapes = ["".join("c" if cell else " " for cell in cells).strip() for _, cells in exact]
    touching, apart = sum("cc" in row for row in shapes), sum(" " in row for row in shapes)
    are_stray = not (drawing.separator or (touching and apart)) and _is_a_puzzle(drawing.packed)
    trimmed = drawing.packed if are_stray else drawing.trimmed()
    _clues_in(trimmed)  # A fault in the rows is the first thing to tell of.
    if exact != trimmed and not format:
        raise _ambiguous(
            f"the blanks could be cells, for a {_size_in_words(exact)} puzzle, or a margin, for "
            f"{_size_in_words(trimmed)}"
        )
    # Spaces that only separate cells look like blank cells, if one row is out of step.
    looks_spaced = touching <= 1 and any("c c c" in row for row in shapes)
    is_ragged = len({len(cells) for _, cells in drawing.lines if any(cells)}) > 1
    if looks_spaced and is_ragged and not (drawing.separator or are_stray):
        raise InputError("the rows don't line up: if every space is a cell, give --format exact")
    return trimmed


def _symbols_in(drawing: Drawing) -> set[str]:
    """The symbols for no clue that it has, other than a blank."""
    return _NO_CLUE & {cell for _, cells in drawing.lines for cell in cells}


def _is_a_puzzle(rows: Sequence[Row]) -> bool:
    return has_size(rows, size_of(rows)) and all({*cells} <= _CELLS for _, cells in rows)


def _size_in_words(rows: Sequence[Row]) -> str:
    return "{}x{}".format(*size_of(rows))


def _clues_in(rows: Sequence[Row]) -> tuple[str, ...]:
    width, height = size_of(rows)
    check_size(width, height)
    check_rows(rows, width, _CELLS, "a clue from 0 to 9, or a .")
    return tuple("".join(cell if cell.isdigit() else "." for cell in cells) for _, cells in rows)


def _ambiguous(question: str) -> InputError:
    return InputError(f"{question}: say which, with --format exact or --format trimmed")

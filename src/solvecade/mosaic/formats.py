"""Reading a puzzle from any of the formats, and writing it as the id of Simon Tatham's Mosaic."""

import json
import re
from typing import Any

from solvecade.core.diagrams import Row
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import check_size
from solvecade.core.json_objects import read_board_json, starts_an_object
from solvecade.core.links import is_link
from solvecade.core.sizes import SIZE
from solvecade.core.tatham import id_in_link, is_save, read_save
from solvecade.core.text import LONGEST_LINE, Line, TextFile, board_lines, decode, names_no_file
from solvecade.mosaic import rows
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.rows import Format

_ID = rf"{SIZE}(?:[hH][01])?\s*+:(.*)"
_SIGNS = re.compile(r'(?im)^\W?\d++x\d++\w*+:|"(clues|grid)"|:Mosaic\s|mosaic\.html')
_JSON_LIST = re.compile(r"""\[\s*+(?:\[?["']|\[\s*+[^][,\s]++\s*+(?:,|\]\s*+[],]))""")


def is_mosaic(text: str) -> bool:
    """Whether it may be meant for this game, even if it can't be read."""
    start = text[:LONGEST_LINE]
    lines = filter(None, map(str.strip, start.splitlines()))
    clued = [line for line in lines if re.search("[0-9]", line)]
    count = sum(rows.is_row(line) or not any(map(str.isalpha, line)) for line in clued)
    has_rows = count > 1 or bool(_JSON_LIST.match(start))
    has_discs = re.search(r"(?<![a-z])O(?![a-z])|[🔴🟡]", start)
    return bool(_SIGNS.search(start)) or (has_rows and not has_discs)


def load_puzzle(source: str, format: Format | None = None) -> Puzzle:
    """`source` is a file's name, an id or a link."""
    if names_no_file(source, _is_data):
        return puzzle_in(source, format)
    return puzzle_in(decode(TextFile(source).read_board()), format)


def puzzle_in(text: str, format: Format | None = None) -> Puzzle:
    lines = board_lines(text, lambda line: _is_data(line) or rows.is_row(line))
    written = [line for line in lines if not line.is_blank]
    if not written:
        raise InputError("there is no puzzle: it is rows of digits, with . for no clue")
    first = written[0].text.strip()
    if is_save(first):
        return _read_id(read_save(written, "Mosaic").id)
    if starts_an_object(first) or _is_a_json_list(written):
        found, rest = read_board_json(written)
        if rest.strip(" \t\n,;"):
            raise InputError("there is more after the JSON; give one puzzle")
        return _from_json(found, written[0])
    if not (is_link(first) or re.fullmatch(_ID, first)):
        return rows.read_rows(lines, format)
    if len(written) > 1:
        raise InputError(f"line {written[1].number}: there is more after the id; give one puzzle")
    return _read_id(id_in_link(first, "Mosaic") if is_link(first) else first)


def write_id(puzzle: Puzzle) -> str:
    cells = re.sub(r"\.{1,26}", lambda gap: chr(ord("a") + len(gap[0]) - 1), "".join(puzzle.rows))
    return f"{puzzle.width}x{puzzle.height}:{cells}"


def _is_data(text: str) -> bool:
    is_json = starts_an_object(text) or _JSON_LIST.match(text)
    return bool(is_json or re.fullmatch(_ID, text)) or is_link(text) or is_save(text)


def _is_a_json_list(lines: list[Line]) -> bool:
    """Not NumPy's `5.`, Python's `None`, or rows that were each printed as a list."""
    text = "".join(line.text for line in lines).strip()
    return bool(_JSON_LIST.match(text)) and not re.search(r"\]\s*+\[|[0-9]\.\s*+[],]|None", text)


def _from_json(found: Any, line: Line) -> Puzzle:
    fields = found if isinstance(found, dict) else {"clues": found}
    if isinstance(fields.get("id"), str) and re.fullmatch(_ID, fields["id"]):
        return _read_id(fields["id"])
    listed = next((fields[key] for key in ("clues", "grid", "rows") if key in fields), None)
    if not (listed and isinstance(listed, list) and all(type(r) in (list, str) for r in listed)):
        raise InputError("the JSON needs an id, or clues, as a list of rows")
    cells = [
        [cell.strip() if isinstance(cell, str) else json.dumps(cell) for cell in row]
        for row in listed
    ]
    puzzle = rows.puzzle_of([Row(line, [c.removesuffix(".0") for c in row]) for row in cells])
    for key, found in (("width", puzzle.width), ("height", puzzle.height)):
        if fields.get(key, found) != found:
            raise InputError(
                f"the JSON's {key} is {quote(json.dumps(fields[key]))}, but its rows give {found}"
            )
    return puzzle


def _read_id(whole: str) -> Puzzle:
    if not (found := re.fullmatch(_ID, whole)):
        raise InputError(f"{quote(whole)} is not a Mosaic id, such as 3x2:1a2c")
    width, height, text = int(found[1]), int(found[2]), "".join(found[3].lower().split())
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

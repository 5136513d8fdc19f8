"""Reading a board or a position from any of the formats, and writing a board as JSON."""

import json
import re
from collections import Counter
from typing import Any

from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import Cell, check_size, place, reading_order
from solvecade.core.json_objects import read_board_json, starts_an_object
from solvecade.core.links import is_link, parameters_of
from solvecade.core.tatham import id_in_link, is_save, read_save
from solvecade.core.text import (
    LONGEST_LINE,
    Line,
    TextFile,
    board_lines,
    decode,
    names_no_file,
    warn,
)
from solvecade.mines import marks, tatham
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.marks import Format, Marks
from solvecade.mines.position import Position
from solvecade.mines.rules import SIZES

_SIGNS = re.compile(
    r"^\W?\d++ ?x ?\d++ ?(n\d|\w*+:(\d++,\d++,|r\d++,|[mu][0-9a-f]{9}))"
    r'|"mines"|:Mines\s|mines\.html|[?&]b=\d',
    re.IGNORECASE | re.MULTILINE,
)
_LINKED_LEVELS = {str(number): size[:2] for number, size in enumerate(SIZES.values(), 1)}


def is_minesweeper(text: str) -> bool:
    """Whether it is meant for this game, even if it can't be read."""
    start = text[:LONGEST_LINE]
    # Only the first line of data counts, as a row of a Mosaic may look like a header too.
    first = re.search(r"(?im)^\W?([0-9x][^\na-wyz#]*+)(?:#|$)", start)
    return bool(_SIGNS.search(start) or (first and re.fullmatch(marks.HEADER, first[1])))


def load_board(source: str, format: Format | None = None) -> Board:
    """`source` is a file's name, an id or a link."""
    return _as_board(_load(source, format))


def load_position(source: str, format: Format | None = None) -> Position:
    """Of a whole board, it is what the player sees at the start."""
    return _as_position(_load(source, format))


def board_in(text: str) -> Board:
    return _as_board(_read(text, None))


def position_in(text: str, format: Format | None = None) -> Position:
    return _as_position(_read(text, format))


def to_json(board: Board) -> dict[str, Any]:
    return {
        "width": board.width,
        "height": board.height,
        "first": board.opened[0] if board.opened else None,
        "mines": sorted(board.mines, key=reading_order),
    }


def cell_from_json(pair: Any) -> Cell:
    if not isinstance(pair, list | tuple) or [*map(type, pair)] != [int, int]:
        raise InputError(f"a cell is [x, y], not {quote(json.dumps(pair))}")
    return pair[0], pair[1]


def _load(source: str, format: Format | None) -> Board | Marks:
    if names_no_file(source, _is_data):
        return _read(source, format)
    content = TextFile(source).read_board()
    is_whole_mbf = len(content) == 4 + 2 * int.from_bytes(content[2:4])
    if source.lower().endswith(".mbf") or (is_whole_mbf and b"\0" in content):
        return _read_mbf(content)
    return _read(decode(content), format)


def _is_data(text: str) -> bool:
    is_named = re.fullmatch(f"{marks.HEADER}|{tatham.ID}", text)
    return bool(is_named) or starts_an_object(text) or is_link(text) or is_save(text)


def _read(text: str, format: Format | None) -> Board | Marks:
    lines = board_lines(text, lambda line: _is_data(line) or marks.is_row(line))
    written = [line for line in lines if not line.is_blank]
    if not written:
        raise InputError("there is no position: it starts with a line such as 30x16x99")
    first = written[0].text.strip()
    if starts_an_object(first):
        return _read_json(written)
    if is_save(first):
        return tatham.replay(read_save(written, "Mines"))
    if is_link(first) or re.fullmatch(tatham.ID, first):
        _note_if_several(len(written) > 1)
        return _read_link(first) if is_link(first) else tatham.read_id(first)
    return marks.read_marks(lines[lines.index(written[0]) :], format)


def _read_link(link: str) -> Board:
    """`b` is a level, or the width and the height. A digit of `m` is five cells, in base 32."""
    parameters = parameters_of(link)
    if not parameters.keys() & {"b", "m"}:
        return tatham.read_id(id_in_link(link, "Mines"))
    size, digits = parameters.get("b", ""), parameters.get("m", "")
    if size not in _LINKED_LEVELS and not re.fullmatch("(?:[0-9]{2}){1,3}", size):
        raise InputError(f"the link's b is {quote(size)}, not a level or a size such as 3016")
    half = len(size) // 2
    width, height = _LINKED_LEVELS.get(size) or (int(size[:half]), int(size[half:]))
    check_size(width, height)
    wanted = -(-width * height // 5)
    if not re.fullmatch(f"[0-9a-vA-V]{{{wanted}}}", digits):
        raise InputError(
            f"the link is cut off or spoilt: {width}x{height} takes an m of {wanted} digits from "
            f"0 to v, not {quote(digits)}"
        )
    bits = "".join(f"{int(digit, 32):05b}" for digit in digits)[: width * height]
    mines = frozenset((i % width, i // width) for i, bit in enumerate(bits) if bit == "1")
    return Board(width, height, mines)


def _read_json(lines: list[Line]) -> Board:
    found, rest = read_board_json(lines)
    _note_if_several(starts_an_object(rest))
    for key, kind in (("width", int), ("height", int), ("mines", list)):
        if type(found.get(key)) is not kind:
            wanted = "a list" if kind is list else "a whole number"
            given = f", not {quote(json.dumps(found[key]))}" if key in found else ""
            raise InputError(f"the JSON needs {key}, as {wanted}{given}")
    first = () if found.get("first") is None else (cell_from_json(found["first"]),)
    mines = _distinct([*map(cell_from_json, found["mines"])])
    return Board(found["width"], found["height"], mines, first)


def _read_mbf(content: bytes) -> Board:
    if len(content) < 4:
        raise InputError(f"the file is cut off: it has {len(content)} of its header's 4 bytes")
    check_size(content[0], content[1])
    count, pairs = int.from_bytes(content[2:4]), content[4:]
    if len(pairs) != 2 * count:
        fault = "is cut off" if len(pairs) < 2 * count else "is too long"
        raise InputError(
            f"the file {fault}: {count_of(count, 'mine')} take {4 + 2 * count:,} bytes, and it "
            f"has {len(content):,}"
        )
    return Board(content[0], content[1], _distinct([*zip(pairs[::2], pairs[1::2], strict=True)]))


def _as_board(found: Board | Marks) -> Board:
    return found if isinstance(found, Board) else found.board()


def _as_position(found: Board | Marks) -> Position:
    return Field.on(found).position if isinstance(found, Board) else found.position()


def _distinct(mines: list[Cell]) -> frozenset[Cell]:
    for mine, times in Counter(mines).most_common(1):
        if times > 1:
            raise InputError(f"the mine at {place(mine)} is listed more than once")
    return frozenset(mines)


def _note_if_several(has_more: bool) -> None:
    if has_more:
        warn("there are several boards, so the first is used")

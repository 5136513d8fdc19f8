"""Reading a board or a position. The first line below the title decides the format."""

import json
import re
from collections import Counter
from typing import Any

from solvecade.core.board_text import BoardText, read_one_json, split_title
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote
from solvecade.core.grids import Cell, check_size, place
from solvecade.core.json_objects import starts_an_object
from solvecade.core.links import parameters_of
from solvecade.core.tatham import is_save, read_save
from solvecade.core.text import Line
from solvecade.mines import tatham
from solvecade.mines.board import Board
from solvecade.mines.marks import Format, Marks, read_marks
from solvecade.mines.rules import SIZES

HEX_BYTES = re.compile(r'"?(?:[0-9a-fA-F]{2}(?:[\s,;"]++|$)){4,}+')

_FORMS = "a position under a line such as 30x16x99, a game id, or a board's file"
_LINKED_LEVELS = {str(number): size[:2] for number, size in enumerate(SIZES.values(), 1)}
_HIDE_THE_MINES = str.maketrans("?mM", "HHF")


def read_text(text: str, format: Format | None = None) -> Board | Marks:
    source = split_title(text, _starts_data, _FORMS)
    found = _read_data(source, format)
    if isinstance(found, Board):
        source.check_title(found.width, found.height, len(found.mines))
    else:
        source.check_title(len(found.rows[0]), len(found.rows), found.mine_count)
    return found


def as_seen(found: Board | Marks) -> tuple[int, tuple[str, ...]]:
    """The mine count and the rows that a player sees. Of a whole board, those are its first."""
    if isinstance(found, Board):
        return len(found.mines), tuple(found.starting_rows())
    return found.mine_count, tuple(row.translate(_HIDE_THE_MINES) for row in found.rows)


def read_mbf(content: bytes) -> Board:
    """The width, the height, two bytes for the mine count, and then x and y for each mine."""
    if len(content) < 4:
        raise InputError(f"the file is cut off: it has {len(content)} of its header's 4 bytes")
    check_size(content[0], content[1])
    count, pairs = int.from_bytes(content[2:4]), content[4:]
    if len(pairs) != 2 * count:
        fault = "is cut off" if len(pairs) < 2 * count else "is too long"
        raise InputError(
            f"the file {fault}: a board with {count_of(count, 'mine')} takes {4 + 2 * count:,} "
            f"bytes, and it has {len(content):,}"
        )
    return Board(content[0], content[1], _distinct([*zip(pairs[::2], pairs[1::2], strict=True)]))


def cell_from_json(pair: Any) -> Cell:
    if not isinstance(pair, list | tuple) or [*map(type, pair)] != [int, int]:
        raise InputError(f"a cell is [x, y], not {quote(json.dumps(pair))}")
    return pair[0], pair[1]


def _starts_data(text: str) -> bool:
    return starts_an_object(text) or is_save(text) or bool(HEX_BYTES.fullmatch(text))


def _read_data(source: BoardText, format: Format | None) -> Board | Marks:
    if "b" in (parameters := parameters_of(source.reference)):
        return _read_board_link(parameters["b"], parameters.get("m", ""))
    if source.reference:
        return tatham.read_id(source.reference)
    if not (lines := source.data):
        raise InputError(f"there is no position. Give {_FORMS}")
    if starts_an_object(lines[0].text):
        return _read_json(lines)
    if is_save(lines[0].text):
        return tatham.replay(read_save(lines, "Mines"))
    if HEX_BYTES.fullmatch(lines[0].text):
        return read_mbf(b"".join(map(_bytes_on, lines)))
    below = [line for line in source.drawn if line.number > lines[0].number]
    return read_marks(lines[0], below, format)


def _read_board_link(size: str, digits: str) -> Board:
    """The `size` is a level, or the width and the height. A digit is five cells, in base 32."""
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
    found = read_one_json(lines)
    for key, kind in (("width", int), ("height", int), ("mines", list)):
        if type(found.get(key)) is not kind:
            wanted = "a list" if kind is list else "a whole number"
            given = f", not {quote(json.dumps(found[key]))}" if key in found else ""
            raise InputError(f"the JSON needs {key}, as {wanted}{given}")
    first = () if found.get("first") is None else (cell_from_json(found["first"]),)
    mines = _distinct([*map(cell_from_json, found["mines"])])
    return Board(found["width"], found["height"], mines, first)


def _bytes_on(line: Line) -> bytes:
    try:
        return bytes.fromhex(re.sub('[,;"]', " ", line.text))
    except ValueError:
        raise InputError(f"line {line.number}: {quote(line.text)} is not bytes in hex") from None


def _distinct(mines: list[Cell]) -> frozenset[Cell]:
    for mine, times in Counter(mines).most_common(1):
        if times > 1:
            raise InputError(f"the mine at {place(mine)} is listed more than once")
    return frozenset(mines)

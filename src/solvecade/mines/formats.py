"""Reading a board or a position from any of the formats, and writing a board as JSON."""

import json
import os
import re
import warnings
from collections import Counter
from typing import Any

from solvecade.core.display import count_of
from solvecade.core.errors import InputError, SolvecadeWarning, quote
from solvecade.core.grids import Cell, check_size, place, reading_order
from solvecade.core.json_objects import BadJsonError, read_object
from solvecade.core.text import TextFile, board_lines, decode
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.position import DATA, Marks, Position, cells_showing, read_marks, seen_in
from solvecade.mines.tatham import ID, read_id

_JSON = re.compile(r"(?:^|[\r\n])[\ufeff \t]*(?=\{)")


def load_board(source: str) -> Board:
    """`source` is a file's name, or an id."""
    return _as_board(_load(source))


def board_in(text: str) -> Board:
    return _as_board(_from_text(text))


def load_position(source: str) -> Position:
    """Of a whole board, it is what the player sees at the start."""
    found = _load(source)
    return Field.on(found).position if isinstance(found, Board) else seen_in(found)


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


def _load(source: str) -> Board | Marks:
    if re.fullmatch(ID, source) and not os.path.exists(source):
        return read_id(source)
    content = TextFile(source).read_board()
    is_whole_mbf = len(content) == 4 + 2 * int.from_bytes(content[2:4])
    if source.lower().endswith(".mbf") or (is_whole_mbf and "\0" in decode(content)):
        return _read_mbf(content)
    return _from_text(decode(content))


def _from_text(text: str) -> Board | Marks:
    if start := _JSON.search(text):
        board_lines(text[: start.end()], DATA)  # For the note about a title.
        return _read_json(text, start.end())
    lines = board_lines(text, f"{ID}|{DATA}")
    if lines and re.fullmatch(ID, lines[0].text):
        _note_if_several(len(lines) > 1)
        return read_id(lines[0].text)
    return read_marks(lines)


def _read_json(text: str, start: int) -> Board:
    try:
        found, end = read_object(text, start)
    except BadJsonError as error:
        raise InputError(f"line {error.line}: {error}" if error.line else str(error)) from error
    _note_if_several(bool(_JSON.search(text, end)))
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
    if isinstance(found, Board):
        return found
    mine_count, rows = found
    mines, opened = frozenset(cells_showing(rows, "?mM")), tuple(cells_showing(rows, "0-8"))
    if len(mines) != mine_count:
        raise InputError(
            f"a position can be played only if it marks every mine, with ? or M, and this marks "
            f"{len(mines):,} of {mine_count:,}"
        )
    board = Board(len(rows[0]), len(rows), mines, opened, tuple(cells_showing(rows, "FfM")))
    for x, y in opened:
        if int(rows[y][x]) != board.numbers[y][x]:
            around = count_of(board.numbers[y][x], "marked mine")
            raise InputError(f"the {rows[y][x]} at {place((x, y))} touches {around}")
    return board


def _distinct(mines: list[Cell]) -> frozenset[Cell]:
    for mine, times in Counter(mines).most_common(1):
        if times > 1:
            raise InputError(f"the mine at {place(mine)} is listed more than once")
    return frozenset(mines)


def _note_if_several(has_more: bool) -> None:
    if has_more:
        warnings.warn("there are several boards, so the first is used", SolvecadeWarning, 2)

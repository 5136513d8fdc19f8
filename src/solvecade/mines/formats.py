"""Boards and positions from a file, an argument or the clipboard, and a board as JSON."""

import os
import re
from typing import Any

from solvecade.core.board_text import game_named_in, is_typed_in
from solvecade.core.grids import reading_order
from solvecade.core.text import LONGEST_LINE, TextFile, decode
from solvecade.mines.board import Board
from solvecade.mines.marks import HEADER, Format, Marks
from solvecade.mines.position import Position
from solvecade.mines.reading import HEX_BYTES, as_seen, cell_from_json, read_mbf, read_text

__all__ = ["board_in", "cell_from_json", "is_minesweeper", "load_board", "load_position", "to_json"]


def is_minesweeper(text: str) -> bool:
    """Whether pasted text is meant for this game, even if it can't be read."""
    start = text[:LONGEST_LINE]
    if game := game_named_in(start):
        return game == "Mines"
    # Only the first line of data counts, as a row of a Mosaic may look like a header too.
    first = re.search(r"(?im)^\W?([0-9x][^\ng-wyz#]*+)(?:#|$)", start)
    has_header = first and (HEADER.fullmatch(first[1]) or HEX_BYTES.fullmatch(first[1]))
    return bool(has_header or re.search(r"""(?i)["']mines["']""", start))


def load_board(source: str, format: Format | None = None) -> Board:
    """`source` is a file's name, an id or a link."""
    return _as_board(_load(source, format))


def load_position(source: str, format: Format | None = None) -> Position:
    """Of a whole board, it gives what the player sees at the start."""
    return Position(*as_seen(_load(source, format)))


def board_in(text: str) -> Board:
    return _as_board(read_text(text))


def to_json(board: Board) -> dict[str, Any]:
    return {
        "width": board.width,
        "height": board.height,
        "first": board.opened[0] if board.opened else None,
        "mines": sorted(board.mines, key=reading_order),
    }


def _load(source: str, format: Format | None) -> Board | Marks:
    if is_typed_in(source) or (HEX_BYTES.fullmatch(source) and not os.path.exists(source)):
        return read_text(source, format)
    content = TextFile(source).read_board()
    text = decode(content)
    is_whole_mbf = len(content) == 4 + 2 * int.from_bytes(content[2:4]) and b"\0" in content
    if is_whole_mbf or (source.lower().endswith(".mbf") and not HEX_BYTES.search(text)):
        return read_mbf(content)
    return read_text(text, format)


def _as_board(found: Board | Marks) -> Board:
    return found if isinstance(found, Board) else found.board()

"""The game ids and saves of Simon Tatham's Mines. An id is like `9x9:4,4,004000007c00010022080`."""

import hashlib
import itertools
import re

from solvecade.core.errors import InputError, quote
from solvecade.core.grids import Cell, block, check_cell, put
from solvecade.core.tatham import Save, parse_id
from solvecade.mines.board import Board
from solvecade.mines.marks import Marks


def read_id(reference: str) -> Board:
    """The board in an id, or in a link that has one."""
    width, height, description = parse_id(reference, "Mines")
    if description.startswith("r"):
        raise InputError("this id has no mines yet: copy it again after the first click")
    parts = re.fullmatch(r"(?:([0-9]{1,9}),([0-9]{1,9}),)?([um]?)([0-9a-f]*)", description)
    if not parts:
        raise InputError(
            f"{quote(reference)} is not a Mines id, such as 9x9:4,4,004000007c00010022080"
        )
    x, y, masking, digits = parts.groups()
    wanted = -(-width * height // 4)
    if len(digits) != wanted:
        fault = "is cut off" if len(digits) < wanted else "is too long"
        raise InputError(
            f"the id {fault}: {width}x{height} takes {wanted} hex digits, and it has {len(digits)}"
        )
    bitmap = bytes.fromhex(digits + "0" if wanted % 2 else digits)
    if masking == "m":
        bitmap = _masked(bitmap, width * height, undo=True)
    first = () if x is None else ((int(x), int(y)),)
    return Board(width, height, _mines_in(bitmap, width, height), first)


def replay(save: Save) -> Board | Marks:
    """The game as it stood. A click that hit a mine is left out."""
    board = read_id(save.id)
    rows = board.starting_rows()
    for kind, text in save.moves:
        if kind == "SOLVE":
            raise InputError("the game's solution has been shown: undo that, and save it again")
        if kind == "RESTART":
            rows = board.starting_rows()
        else:
            for move in filter(None, text.upper().split(";")):
                _make_move(move, board, rows)
    return Marks.with_mines(board, rows) if save.moves else board


def _make_move(move: str, board: Board, rows: list[str]) -> None:
    """O opens a cell, F flags or unflags it, and C opens the cells around it."""
    if not (found := re.fullmatch("([OFC])([0-9]{1,3}),([0-9]{1,3})", move)):
        raise InputError(f"the save has {quote(move)}, which is not a move of Mines")
    letter, x, y = found[1], int(found[2]), int(found[3])
    check_cell((x, y), board.width, board.height)
    if letter != "F":
        cells = block((x, y), board.width, board.height) if letter == "C" else [(x, y)]
        hidden = [(i, j) for i, j in cells if rows[j][i] == "H"]
        if board.mines.isdisjoint(hidden):
            board.uncover(rows, hidden)
    elif rows[y][x] in "HF":
        put(rows, (x, y), "F" if rows[y][x] == "H" else "H")


def write_id(board: Board) -> str:
    """The board's id. It is masked, so that a glance at it gives no mine away."""
    area = board.width * board.height
    bitmap = bytearray(-(-area // 8))
    for x, y in board.mines:
        byte, bit = divmod(y * board.width + x, 8)
        bitmap[byte] |= 0x80 >> bit
    digits = _masked(bytes(bitmap), area, undo=False).hex()[: -(-area // 4)]
    first = "{},{},".format(*board.opened[0]) if board.opened else ""
    return f"{board.width}x{board.height}:{first}m{digits}"


def _mines_in(bitmap: bytes, width: int, height: int) -> frozenset[Cell]:
    mined = (i for i in range(width * height) if bitmap[i // 8] & 0x80 >> i % 8)
    return frozenset((i % width, i // width) for i in mined)


def _masked(bitmap: bytes, bits: int, undo: bool) -> bytes:
    """Each half in turn is XORed with hashes of the other: the front first, unless undoing."""
    halves = [bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]]
    for changed in (1, 0) if undo else (0, 1):
        seed = halves[1 - changed]
        hashes = (hashlib.sha1(seed + b"%d" % n).digest() for n in itertools.count())
        pairs = zip(halves[changed], itertools.chain.from_iterable(hashes), strict=False)
        halves[changed] = bytes(byte ^ mask for byte, mask in pairs)
        halves[1] = halves[1][:-1] + bytes([halves[1][-1] & 0xFF << -bits % 8])
    return b"".join(halves)

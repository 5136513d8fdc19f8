"""The game ids and saves of Simon Tatham's Mines. An id is like `9x9:4,4,004000007c00010022080`."""

import contextlib
import hashlib
import itertools
import re

from solvecade.core.errors import InputError, NoEffectError, quote
from solvecade.core.grids import Cell, check_size
from solvecade.core.sizes import SIZE
from solvecade.core.tatham import Save, no_id
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.marks import Marks

ID = rf"{SIZE}(?:[nNXY][0-9]++|[aA])*+\s*+(?::(.*)|#[0-9]+|(?<=n[0-9])|(?<=n[0-9]{{2}}))"
"""With a random seed after a # in place of the mines, it is an id that can't be read."""


def read_id(text: str) -> Board:
    found = re.fullmatch(ID, text)
    if found and found[3] is None:
        raise no_id(quote(text))
    parts = found and re.fullmatch(
        r"(?:([0-9]{1,9}),([0-9]{1,9}),)?([um]?)([0-9a-f]*)", "".join(found[3].lower().split())
    )
    if not found or not parts:
        is_seed = found and found[3].startswith("r")
        raise InputError(
            "this id has no mines yet: copy it again after the first click"
            if is_seed
            else f"{quote(text)} is not a Mines id, such as 9x9:4,4,004000007c00010022080"
        )
    width, height, digits = int(found[1]), int(found[2]), parts[4]
    check_size(width, height)
    wanted = -(-width * height // 4)
    if len(digits) != wanted:
        fault = "is cut off" if len(digits) < wanted else "is too long"
        raise InputError(
            f"the id {fault}: {width}x{height} takes {wanted} hex digits, and it has {len(digits)}"
        )
    bitmap = bytes.fromhex(digits + "0" * (wanted % 2))
    if parts[3] == "m":
        bitmap = _masked(bitmap, width * height, undo=True)
    first = () if parts[1] is None else ((int(parts[1]), int(parts[2])),)
    return Board(width, height, _mines_in(bitmap, width, height), first)


def replay(save: Save) -> Board | Marks:
    """The game as it stood. A click that hit a mine is left out."""
    board = read_id(save.id)
    field = Field.on(board)
    for kind, text in save.moves:
        if kind == "SOLVE":
            raise InputError("the game's solution has been shown: undo that, and save it again")
        if kind == "RESTART":
            field = Field.on(board)
        for move in filter(None, text.upper().split(";") if kind == "MOVE" else ()):
            if not (found := re.fullmatch("([OFC])([0-9]{1,3}),([0-9]{1,3})", move)):
                raise InputError(f"the save has {quote(move)}, which is not a move of Mines")
            with contextlib.suppress(NoEffectError):
                click = field.toggle_flag if found[1] == "F" else field.reveal
                click((int(found[2]), int(found[3])))
    return Marks.of(board, field.position) if save.moves else board


def write_id(board: Board) -> str:
    """Masked, so that a glance at it gives nothing away."""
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

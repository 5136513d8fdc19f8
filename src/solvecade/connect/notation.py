"""Moves as text: `4453`, `ddec`, `4,4,10,3` or `d1 d2 e1`. `_` is a lost turn, and `.` no moves."""

import functools
import re
from collections.abc import Iterable, Iterator

from solvecade.connect.errors import ColumnZeroError, InvalidMoveError
from solvecade.core.errors import quote

LOST_TURN = "_"
NO_MOVES = "."
AFTER_A_GRID = "+"
"""It joins the grid that a game started from to the moves since."""

Move = int | None
"""A column, counted from 0, or None for a lost turn."""

_FIRST_CELL = re.compile(r"\s*+(?:[0-9]++\.\s*+)?[_\s,]*+[a-zA-Z][0-9]")
_CELL = re.compile(r"(?:([0-9]{1,3})\.\s*+)?(?:([a-zA-Z])([0-9]{1,2}+)(?![0-9])|_)[!?+]*+[\s,;-]*+")


def are_cells(text: str) -> bool:
    return bool(_FIRST_CELL.match(text))


def split_cells(text: str) -> Iterator[tuple[Move, int | None]]:
    """Each move of a game as a book writes it, with the row that its disc is said to land in."""
    text = re.sub(r"\s(1-0|0-1|1/2-1/2|½-½)$", "", text.strip())
    start, last_number = 0, 0
    while start < len(text):
        if not (found := _CELL.match(text, start)):
            raise InvalidMoveError(f"{quote(text[start:].split()[0])} is not a cell, such as d1")
        if found[1] and int(found[1]) != last_number + 1:
            raise InvalidMoveError(f"it is numbered {found[1]}, where {last_number + 1} is due")
        start, last_number = found.end(), last_number + bool(found[1])
        yield (parse_move(found[2]), int(found[3]) - 1) if found[2] else (None, None)


def check_unmixed(text: str) -> None:
    """Letters among digits are more likely some other notation than columns of both kinds."""
    if mixed := re.search("[0-9][a-zA-Z]|[a-zA-Z][0-9]", text):
        raise InvalidMoveError(
            f"{quote(mixed[0])} mixes letters and digits: write columns, as in 44 or dd, or cells "
            "from the first move on, as in d1 d2"
        )


def split_moves(text: str, width: int) -> list[str]:
    """The text of each move."""
    text = text.strip()
    if text in ("", NO_MOVES):
        return []
    fields = re.split(r"\s*,\s*|\s+", text.removesuffix(",").rstrip())
    if len(fields) == 1 and width <= 9:
        return list(fields[0])
    # On a wide board, or between commas or spaces, a run of digits is one column.
    return [move for field in fields for move in re.findall(r"[0-9]+|\S|^$", field)]


def count_moves(text: str, width: int) -> int:
    return len([*split_cells(text)] if are_cells(text) else split_moves(text, width))


@functools.lru_cache(maxsize=256)  # A batch has the same few, millions of times.
def parse_move(text: str, zero_based: bool = False) -> Move:
    """One move. Whether the board has such a column is for the rules to say."""
    if text == LOST_TURN:
        return None
    if re.fullmatch(r"[a-zA-Z]", text):
        return ord(text.lower()) - ord("a")
    if not text:
        raise InvalidMoveError("a column is missing between two commas")
    if not re.fullmatch(r"[0-9]+", text):
        raise InvalidMoveError(f"{quote(text)} is not a column")
    if len(text) > 2:
        raise InvalidMoveError(
            f"{quote(text)} is not a column: here digits run together, so put commas between moves"
        )
    if int(text) == 0 and not zero_based:
        raise ColumnZeroError("there is no column 0, as columns count from 1")
    return int(text) - (not zero_based)


def format_moves(moves: Iterable[Move], width: int) -> str:
    texts = [LOST_TURN if move is None else str(move + 1) for move in moves]
    return ("," if width > 9 else "").join(texts) or NO_MOVES

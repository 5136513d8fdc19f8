"""What the symbols in a grid mean."""

import collections
import re
import unicodedata
from collections.abc import Sequence

from solvecade.connect.board import Board
from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.reading.entries import Flags
from solvecade.core.diagrams import fields_of
from solvecade.core.errors import quote

_EMPTY = ("", *".0_-·•*~□⬜⬛🔲🔳🟦⚪⚫◯○")
"""Where a grid has two of these, the earlier is the empty cell."""

_COLOURS = {
    "red": "R🔴🟥❌●",
    "yellow": "Y🟡🟨⭕",
    "blue": "🔵",
    "green": "G🟢🟩",
    "orange": "🟠🟧",
    "purple": "🟣🟪",
    "black": "⚫",
    "white": "⚪○",
    "B": "B",
}
"""With equal counts, the earlier of two colours is taken to have moved first."""

_COLOUR_OF = {symbol: colour for colour, symbols in _COLOURS.items() for symbol in symbols}
_NUMBERS = {"X": 1, "O": 2}, {"X": 1, "0": 2}, {"1": 1, "2": 2}, {"1": 1, "-1": -1}
_CELLS = {*_EMPTY, *_COLOUR_OF, *(symbol for pair in _NUMBERS for symbol in pair)}

_SHORT_CODE = re.compile(r":([a-z_]+):")
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHORT_CODES = {name: str(digit) for digit, name in enumerate(_DIGITS)} | {
    re.sub("^large |medium ", "", unicodedata.name(symbol).lower()).replace(" ", "_"): symbol
    for symbol in "🔴🟡🔵🟢🟠🟣⚫⚪⬜⬛🟥🟨🟦"
}
"""As an emoji is copied out of a chat: `:red_circle:`."""


def with_emoji(text: str) -> str:
    return _SHORT_CODE.sub(lambda code: _SHORT_CODES.get(code[1], code[0]), text)


def symbols_in(text: str) -> list[str]:
    """A row's fields, in capitals."""
    fields = [field.upper() for field in fields_of(with_emoji(text))]
    runs = [[*field] if re.fullmatch("[.XO]{2,}", field) else [field] for field in fields]
    return [symbol for run in runs for symbol in run]


def is_cell(symbol: str) -> bool:
    return symbol in _CELLS


def is_disc(symbol: str) -> bool:
    """Whether it can be nothing else, as a digit may be a label, and a white circle a hole."""
    return symbol in _CELLS and symbol not in _EMPTY and not symbol[-1].isdigit()


def empty_in(symbols: Sequence[str]) -> str | None:
    return next((symbol for symbol in _EMPTY if symbol in symbols), None)


def board_from(rows: Sequence[Sequence[str]], flags: Flags) -> Board:
    """The top row comes first. It is X that moved first, whatever symbol that side has here."""
    seen = collections.Counter(symbol for row in rows for symbol in row)
    empty = empty_in(list(seen))
    if empty is None and len(seen) == 3:
        [(empty, _)] = collections.Counter(rows[0]).most_common(1)
    numbers = _numbers_of({symbol: n for symbol, n in seen.items() if symbol != empty}, flags)
    return Board.from_grid([[numbers.get(s, 0) for s in row] for row in rows], flags.shape.connect)


def _numbers_of(discs: dict[str, int], flags: Flags) -> dict[str, int]:
    for numbers in _NUMBERS:
        if discs.keys() <= numbers.keys():
            return numbers
    if len(discs) > 2 or not discs.keys() <= _COLOUR_OF.keys():
        found = ", ".join(quote(symbol) for symbol in sorted(discs)[:5])
        raise InvalidPositionError(
            f"the grid's discs are {found}, not X and O, 1 and 2, 1 and -1, or two colours"
        )
    order = sorted(discs, key=lambda s: (-discs[s], list(_COLOURS).index(_COLOUR_OF[s])))
    if len(order) == 2 and discs[order[0]] == discs[order[1]]:
        colour = _COLOUR_OF[order[0]]
        flags.note(
            f"the colours have as many discs, so {colour} is taken to have moved first, as X"
        )
    return {symbol: number for number, symbol in enumerate(order, 1)}

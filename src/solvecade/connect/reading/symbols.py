"""What the symbols in a grid mean."""

import collections
import re
import unicodedata
from collections.abc import Collection, Sequence

from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.reading.description import Description
from solvecade.connect.shape import shape_of
from solvecade.core.drawing import Size, cells_in
from solvecade.core.errors import quote

COLOURS = {
    "red": "R🔴🟥",
    "yellow": "Y🟡🟨",
    "blue": "🔵",
    "green": "G🟢🟩",
    "orange": "🟠🟧",
    "purple": "🟣🟪",
    "black": "⚫●",
    "white": "⚪○",
    "b": "B",  # It may stand for black or for blue.
}
COLOUR_OF = {symbol: colour for colour, symbols in COLOURS.items() for symbol in symbols}

_EMPTY = ("", *".0_-E·•*~□⬜⬛🔲🔳🟦⚪⚫◯○")
"""Where a grid has two of these, the earlier one is the empty cell, and the later is a disc."""
_X_AND_O = (("X", "O"), ("X", "0"), ("❌", "⭕"), ("1", "2"), ("1", "-1"))
CELLS = {*_EMPTY, *COLOUR_OF, *(symbol for pair in _X_AND_O for symbol in pair)}

_MARKS = "".join(sorted(cell for cell in CELLS if len(cell) == 1))
_PARTED_CELLS = rf"(?:[{re.escape(_MARKS)}][\s|,;]++){{3}}[{re.escape(_MARKS)}]"
_PACKED_MARKS = re.sub("[-*~BG0-9]", "", _MARKS)  # Packed together, those make rules and words.
_PACKED_CELLS = rf"(?!_+ |_+$)[{re.escape(_PACKED_MARKS)}]{{4,}}+|[012]{{5,}}+"
_ROW_AMONG_WORDS = re.compile(rf"(?<![^\s|:\[])(?:{_PARTED_CELLS}|{_PACKED_CELLS})(?![^\s|,;\]])")

_LABEL = re.compile(r"(?:[0-9]{1,2}|[A-Z]):?")
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHORT_CODES = {name: str(digit) for digit, name in enumerate(_DIGITS)} | {
    re.sub("^large |medium ", "", unicodedata.name(symbol).lower()).replace(" ", "_"): symbol
    for symbol in "🔴🟡🔵🟢🟠🟣⚫⚪⬜⬛🟥🟨🟦"
}


def with_emoji(text: str) -> str:
    """An emoji that is copied out of a chat may come as its short code, such as `:red_circle:`."""
    return re.sub(r":([a-z_]+):", lambda code: _SHORT_CODES.get(code[1], code[0]), text)


def symbols_in(text: str) -> list[str]:
    """The cells and labels on a line, in capitals."""
    return [symbol.upper() for symbol in cells_in(with_emoji(text))]


def is_row(text: str) -> bool:
    """Whether it has only cells, and perhaps a label at each end."""
    symbols = symbols_in(text)
    for end in (0, -1):
        if len(symbols) > 1 and not text.isalnum() and _LABEL.fullmatch(symbols[end]):
            del symbols[end]
    return len(text) > 1 and bool(symbols) and CELLS.issuperset("".join(symbols))


def is_disc(symbol: str) -> bool:
    """Whether it can only be a disc. A digit may be a label, and a white circle may be a hole."""
    return symbol in CELLS and symbol not in _EMPTY and not symbol[-1].isdigit()


def is_like_a_row(text: str) -> bool:
    """Whether it is a row, or would be but for one kind of symbol, such as `nan` or a typo."""
    symbols = symbols_in(text)
    unknown = [symbol for symbol in symbols if symbol not in CELLS]
    return bool(symbols) and len(set(unknown)) <= 1 and (len(unknown) != 1 or len(symbols) > 3)


def holds_a_row(text: str) -> bool:
    """Whether four or more cells stand together among other words, as in `X O . .  <- here`."""
    return bool(_ROW_AMONG_WORDS.search(with_emoji(text).upper().replace("\ufe0f", "")))


def empty_among(symbols: Collection[str]) -> str | None:
    """The symbol for an empty cell. Beside both red and yellow, any third symbol is that."""
    others = {symbol for symbol in symbols if COLOUR_OF.get(symbol) not in ("red", "yellow")}
    if len(others) == 1 and len(symbols) == 3:
        return others.pop()
    return next((symbol for symbol in _EMPTY if symbol in symbols), None)


def describe_grid(rows: Sequence[Sequence[str]], connect: int) -> Description:
    """The position that these rows of symbols show. The top row comes first."""
    discs = collections.Counter(symbol for row in rows for symbol in row)
    del discs[empty_among(discs) or ""]
    symbols, sides = _sides_of(discs)
    numbers = {symbol: number for number, symbol in enumerate(symbols, 1)}
    return Description(
        shape_of(len(rows[0]), len(rows), connect),
        rows=[[numbers.get(symbol, 0) for symbol in row] for row in rows],
        sides=sides,
    )


def check_size(found: Size, size: Size | None) -> None:
    if size and size != found:
        raise InvalidPositionError(
            f"the grid is {found[0]}x{found[1]}, not {size[0]}x{size[1]}; give its size with --size"
        )


def _sides_of(discs: collections.Counter[str]) -> tuple[Sequence[str], tuple[str, str]]:
    """The symbols and the names of sides 1 and 2. A colour with no disc yet has no name."""
    if discs.keys() <= {"1", "-1"} and discs["-1"] > discs["1"]:
        return ("-1", "1"), ("o", "x")  # Some programs give 1 to the side that is to move.
    for pair in _X_AND_O:
        if discs.keys() <= set(pair):
            return pair, ("x", "o")
    colours = {COLOUR_OF.get(symbol) for symbol in discs}
    if None in colours or not len(discs) == len(colours) <= 2:
        found = ", ".join(quote(symbol) for symbol in sorted(discs)[:5])
        raise InvalidPositionError(
            f"the grid's discs are {found}, not X and O, 1 and 2, 1 and -1, or two colours"
        )
    symbols = sorted(discs, key=lambda s: (-discs[s], list(COLOURS).index(COLOUR_OF[s])))
    names = [COLOUR_OF[symbol] for symbol in symbols] + [""]
    return symbols, (names[0], names[1])

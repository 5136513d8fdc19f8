"""Deciding which side moved first, since on a `Board` that side is always X.

A fact about the `turn`, or about who moved `first`, names a side. If it is unclear, it names None.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from solvecade.connect.errors import TurnNeededError, UnclearInputError
from solvecade.connect.notation import count_moves
from solvecade.connect.reading.description import Description, Flags
from solvecade.connect.reading.symbols import COLOUR_OF, COLOURS, with_emoji
from solvecade.core.errors import InputError, quote
from solvecade.core.titles import Fact, prose_of

_X_AND_O = ("x", "o")
_RED_AND_YELLOW = ("red", "yellow")
_SIDES = {
    **dict.fromkeys(("x", "❌", "crosses", "p1", "player 1", "player one", "first player"), "x"),
    **dict.fromkeys(("o", "⭕", "noughts", "p2", "player 2", "player two", "second player"), "o"),
    **{symbol.lower(): colour for symbol, colour in COLOUR_OF.items()},
    **{colour: colour for colour in COLOURS},
}
_KEYS = ("turn", "to_move", "to_play", "side_to_move", "next_player", "current_player")
_SIDE = rf"(?<![\w'])({'|'.join(_SIDES)})(?!\w|'\w\w)"
_PHRASES = (
    ("first", rf"{_SIDE}\)? (?:(?:move[sd]|play(?:s|ed)|goes|went) first|started$)"),
    ("turn", rf"{_SIDE}\)?(?:'s| is)? (?:to (?:move|play|go)|turn)\b(?! was)"),
    ("turn", rf"{_SIDE} (?:moves|plays)(?: next)? ?(?=$|[^\w ])"),
    ("turn", rf"(?:^|[^\w ] ?)(?:turn|to move|to play|next|current player) ?[:=] ?{_SIDE}"),
)


def side_named(name: object) -> str:
    if (side := _SIDES.get(str(name).strip().lower())) is None:
        raise InputError(f"the turn must be red, yellow, x or o, not {quote(str(name))}")
    return side


def turns_in(text: str, source: str) -> Iterator[Fact]:
    text = prose_of(with_emoji(text))
    if not re.search(r"\b(?:not|if|were)\b|n't", text):
        for about, phrase in _PHRASES:
            yield from (Fact(about, _SIDES[name], source) for name in re.findall(phrase, text))
            text = re.sub(phrase, ",", text)
    # Other words that single out O, or tie a side to the turn, may be saying that O is to move.
    sides = {_SIDES[name] for name in re.findall(_SIDE, text)}
    is_about_turns = re.search(r"\b(?:mov|play(?!er)|turn|next|last|first|start|beg[ai]n)", text)
    if sides & {"x", "o"} == {"o"} or (sides and is_about_turns) or re.search(r"\b2 to mo", text):
        yield Fact("turn", None, source)


def turns_in_fields(fields: Mapping[str, Any]) -> list[Fact]:
    """The turn, as a key of JSON or a column of a table gives it."""
    values = {key: str(fields[key]).strip().lower() for key in _KEYS if key in fields}
    return [
        Fact("turn", _SIDES.get(value), f"its {key} of {quote(value)}")
        for key, value in values.items()
        if value in _SIDES or value in ("2", "-1")  # A number may be a side, or count the turns.
    ]


def among(facts: Sequence[Fact]) -> list[Fact]:
    return [fact for fact in facts if fact.about in ("turn", "first")]


def with_first_side_as_x(found: Description, facts: Sequence[Fact], flags: Flags) -> Description:
    """The discs, the moves and the facts must all agree on who moved first, and one must say."""
    ones, twos = (sum(row.count(side) for row in found.rows or []) for side in (1, 2))
    if abs(ones - twos) > 1:
        return found  # The board will refuse these counts.
    is_odd = (ones + twos + count_moves(found.moves, found.shape.width)) % 2 == 1
    is_coloured = found.sides[0] not in _X_AND_O

    # Each fact that names a side of this position says whether side 2 moved first.
    swapped = None if ones == twos and found.rows else twos > ones
    named = [fact for fact in facts if fact.value and (is_coloured or fact.value in _X_AND_O)]
    for fact in named:
        says_swapped = _names_side_two(fact, found.sides) != (fact.about == "turn" and is_odd)
        if swapped not in (None, says_swapped):
            raise UnclearInputError(f"{fact.source} disagrees with the rest on who is to move")
        swapped = says_swapped
    if swapped is None and ones and (is_coloured or facts):
        one, other = found.sides
        doubt = f", and {facts[0].source} doesn't settle it" if facts else ""
        raise TurnNeededError(
            f"who is to move? {one.title()} and {other.title()} have as many discs{doubt}. Add the "
            f"line '{one.title()} to move' above the grid, or give --turn {one} or --turn {other}",
            found.sides,
        )

    first = found.sides[0]
    if swapped and named:  # Unless it is said, O can't have moved first.
        first = found.sides[1]
        found = found._replace(rows=[[(0, 2, 1)[cell] for cell in x] for x in found.rows or []])
        if first == "o":
            flags.note("O moved first, so the two sides change symbols in the answer")
    for fact in facts:
        if fact.value in _RED_AND_YELLOW and not is_coloured:
            is_second = fact.about == "turn" and is_odd
            first = _RED_AND_YELLOW[_RED_AND_YELLOW.index(fact.value) ^ is_second]
    return found._replace(first_colour=first) if first in _RED_AND_YELLOW else found


def _names_side_two(fact: Fact, sides: tuple[str, str]) -> bool:
    """A colour that has no disc yet has no name in `sides`."""
    name = "b" if "b" in sides and fact.value in ("black", "blue") else fact.value
    if name not in sides and (sides[1] or name in _X_AND_O):
        cause = f"{fact.source} names no side of this grid"
        raise TurnNeededError(cause, sides) if sides[1] else UnclearInputError(cause)
    return bool(name != sides[0])

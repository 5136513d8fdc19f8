"""Deciding which side moved first, since on a `Board` that side is always X."""

from collections.abc import Sequence

from solvecade.connect.errors import TurnNeededError, UnclearInputError
from solvecade.connect.formats.description import Description, Fact, Flags
from solvecade.connect.notation import count_moves

_X_AND_O = ("x", "o")
_RED_AND_YELLOW = ("red", "yellow")


def with_first_side_as_x(found: Description, facts: Sequence[Fact], flags: Flags) -> Description:
    """The discs, the moves and the facts must all agree on who moved first, and one must say."""
    facts = [fact for fact in facts if fact.about in ("turn", "first")]
    ones, twos = (sum(row.count(side) for row in found.rows or []) for side in (1, 2))
    if abs(ones - twos) > 1 or not (facts or found.rows):
        return found  # There is nothing to decide, or the board will refuse these counts.
    is_odd = (ones + twos + count_moves(found.moves, found.shape.width)) % 2 == 1
    is_coloured = found.sides[0] not in _X_AND_O

    # Each fact that names a side of this position says whether side 2 moved first.
    is_open = ones == twos and found.rows is not None
    swapped, reason = (None if is_open else twos > ones), "the position"
    stated = [fact for fact in facts if fact.is_clear]
    named = [fact for fact in stated if is_coloured or fact.value in _X_AND_O]
    for fact in named:
        side = _number_of(fact, found.sides)
        says_swapped = (side == 2) != (fact.about == "turn" and is_odd)
        if swapped not in (None, says_swapped):
            raise UnclearInputError(f"{fact.source} and {reason} disagree on who is to move")
        swapped, reason = says_swapped, reason if swapped is not None else fact.source
    if swapped is None and ones and (is_coloured or facts):
        raise _turn_needed(found.sides, facts)
    if not (swapped and named):  # Unless it is said, O can't have moved first.
        swapped = False

    first = found.sides[swapped]
    if swapped and found.rows:
        found = found._replace(rows=[[(0, 2, 1)[cell] for cell in row] for row in found.rows])
        if first == "o":
            flags.note("O moved first, so the two sides change symbols in the answer")
    for fact in stated:
        if fact.value in _RED_AND_YELLOW and not is_coloured:
            is_second = fact.about == "turn" and is_odd
            first = _RED_AND_YELLOW[_RED_AND_YELLOW.index(fact.value) ^ is_second]
    return found._replace(first_colour=first) if first in _RED_AND_YELLOW else found


def _number_of(fact: Fact, sides: tuple[str, str]) -> int:
    name = "b" if "b" in sides and fact.value in ("black", "blue") else fact.value
    if name in sides:
        return sides.index(name) + 1
    if not sides[1] and name not in _X_AND_O:
        return 2
    names = " and ".join(filter(None, sides))
    cause = f"{fact.source} names no side of this grid, whose discs are {names}"
    raise TurnNeededError(cause, sides) if sides[1] else UnclearInputError(cause)


def _turn_needed(sides: tuple[str, str], facts: Sequence[Fact]) -> TurnNeededError:
    one, other = sides
    doubt = f", and {facts[0].source} doesn't settle it" if facts else ""
    return TurnNeededError(
        f"who is to move? {one.title()} and {other.title()} have as many discs{doubt}. Add a line "
        f"such as '{one.title()} to move' above the grid, or give --turn {one} or --turn {other}",
        sides,
    )

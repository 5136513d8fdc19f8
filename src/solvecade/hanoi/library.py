"""The Tower of Hanoi for programs. docs/python.md is its manual."""

import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from solvecade.core.errors import wrong_type
from solvecade.core.limit import Deadline
from solvecade.hanoi import solver
from solvecade.hanoi.checking import Check, check_moves
from solvecade.hanoi.rules import Puzzle

AnyState = str | Sequence[Sequence[int]] | None


def solve(
    start: AnyState = None,
    goal: AnyState = None,
    *,
    disks: int | None = None,
    pegs: int | None = None,
) -> solver.Solution:
    """The shortest way between two states, such as "CCA" or [[3], [], [2, 1]].

    Unless they are given, a tower starts on the first peg, and ends on the last.
    """
    return solver.solve(_puzzle(start, goal, disks, pegs), Deadline())


def check(
    moves: str | Iterable[Sequence[int | str]],
    start: AnyState = None,
    goal: AnyState = None,
    *,
    disks: int | None = None,
    pegs: int | None = None,
    zero_based: bool | None = None,
) -> Check:
    """Judge moves, given as text or as pairs of pegs.

    `zero_based` says whether numbered pegs count from 0 or from 1. Without it, pairs count from 0,
    and text that could be read either way is a `ValueError`.
    """
    from solvecade.hanoi import listings  # Its patterns are slow to compile.

    puzzle = _puzzle(start, goal, disks, pegs)
    if isinstance(moves, str):
        return listings.check_text(moves, puzzle, zero_based)
    if not isinstance(moves, Iterable):
        raise wrong_type("moves", "text, or pairs of pegs", moves)
    first_peg = 0 if zero_based or zero_based is None else 1
    return check_moves(puzzle, listings.listed_from(map(_as_text, moves), puzzle.pegs, first_peg))


def _as_text(move: Any) -> str:
    if isinstance(move, str):
        move = re.findall(r"\w", move)
    if not isinstance(move, Iterable) or len(parts := [*map(str, move)]) not in (2, 3):
        raise wrong_type("a move", "two pegs, perhaps after a disk's number", move)
    return ", ".join(parts)


def _puzzle(start: AnyState, goal: AnyState, disks: int | None, pegs: int | None) -> Puzzle:
    disks, pegs = (None if count is None else operator.index(count) for count in (disks, pegs))
    for state in (start, goal):
        if not isinstance(state, Sequence | Mapping | None):
            raise wrong_type("a state", "text such as 'CCA' (for a tower, give disks=N)", state)
    first, last = (None if state is None else str(state) for state in (start, goal))
    return Puzzle.read(disks, pegs, first, last)

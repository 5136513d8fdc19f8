"""The Tower of Hanoi for programs. docs/python.md is its manual."""

import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from solvecade.core.errors import InputError, quote, wrong_type
from solvecade.core.limit import Deadline
from solvecade.hanoi import solver
from solvecade.hanoi.checking import Check, Listed, check_moves
from solvecade.hanoi.listings import check_text
from solvecade.hanoi.notation import read_move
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
    puzzle = _puzzle(start, goal, disks, pegs)
    if isinstance(moves, str):
        return check_text(moves, puzzle, zero_based)
    if not isinstance(moves, Iterable):
        raise wrong_type("moves", "text, or pairs of pegs", moves)
    first_peg = 0 if zero_based or zero_based is None else 1
    return check_moves(puzzle, (_listed(move).counted_from_0(first_peg, 1) for move in moves))


def _listed(move: Any) -> Listed:
    if isinstance(move, str):
        move = re.findall(r"\w", move)
    if not isinstance(move, Iterable) or len(parts := [*map(str, move)]) not in (2, 3):
        raise wrong_type("a move", "two pegs, perhaps after a disk's number", move)
    if not (listed := read_move(text := ", ".join(parts))):
        raise InputError(f"{quote(text)} is not a move: give two pegs, as in A, C")
    return listed


def _puzzle(start: AnyState, goal: AnyState, disks: int | None, pegs: int | None) -> Puzzle:
    disks, pegs = (None if count is None else operator.index(count) for count in (disks, pegs))
    for state in (start, goal):
        if not isinstance(state, Sequence | Mapping | None):
            raise wrong_type("a state", "text such as 'CCA' (for a tower, give disks=N)", state)
    first, last = (None if state is None else str(state) for state in (start, goal))
    return Puzzle.read(disks, pegs, first, last)

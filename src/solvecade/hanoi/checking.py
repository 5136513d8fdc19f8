"""Judging somebody's list of moves."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from solvecade.core.limit import Deadline
from solvecade.hanoi import solver
from solvecade.hanoi.rules import (
    NAMES,
    IllegalMoveError,
    Puzzle,
    State,
    after,
    format_state,
    top_of,
)


class Listed(NamedTuple):
    """A move that may break the rules. `names` are its pegs as written.

    If `source` is None, the disk leaves whichever peg it is on.
    """

    source: int | None
    target: int
    names: tuple[str, str]
    disk: int | None = None
    line: int | None = None

    def counted_from_0(self, first_peg: int, first_disk: int) -> "Listed":
        """A move is read with its numbers as written, and judged with them counted from 0."""
        shift = first_peg if self.names[1].isdigit() else 0
        source = None if self.source is None else self.source - shift
        disk = None if self.disk is None else self.disk - first_disk
        return self._replace(source=source, target=self.target - shift, disk=disk)


@dataclass(frozen=True, kw_only=True)
class Check:
    """docs/hanoi.md describes these, as the keys of `hanoi check --json`."""

    legal: bool
    solved: bool
    count: int
    fewest: int
    error: str | None
    played: int
    state: str
    left: int
    optimal: bool


def check_moves(puzzle: Puzzle, moves: Iterable[Listed]) -> Check:
    state, count, played, error = puzzle.start, 0, 0, None
    for count, move in enumerate(moves, 1):
        if error is None:
            try:
                state, played = _after(state, move, puzzle.pegs), count
            except IllegalMoveError as fault:
                error = f"move {count:,}{f', on line {move.line:,}' if move.line else ''}: {fault}"
    whole = solver.solve(puzzle, Deadline())
    rest = solver.solve(dataclasses.replace(puzzle, start=state), Deadline())
    return Check(
        legal=error is None,
        solved=error is None and state == puzzle.goal,
        count=count,
        fewest=whole.count if whole.optimal else min(whole.count, played + rest.count),
        error=error,
        played=played,
        state=format_state(state),
        left=rest.count,
        optimal=whole.optimal and rest.optimal,
    )


def _after(state: State, move: Listed, pegs: int) -> State:
    if move.disk is not None and not 0 <= move.disk < len(state):
        raise IllegalMoveError(f"the disk that is named is not one of the {len(state)}")
    source = state[move.disk or 0] if move.source is None else move.source
    for peg, name in zip((source, move.target), move.names, strict=True):
        if not 0 <= peg < pegs:
            raise IllegalMoveError(f"there is no peg {name} among the {pegs}")
    top = top_of(state, source)
    if top is not None and move.disk not in (None, top):
        raise IllegalMoveError(
            f"the top disk of peg {NAMES[source]} is disk {top + 1}, not the one named"
        )
    return after(state, (source, move.target))

"""The way from any state to any other: the shortest, wherever that can be known."""

import dataclasses
import functools
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline
from solvecade.hanoi import parking, three_pegs
from solvecade.hanoi.rules import Move, Puzzle, State, is_tower, misplaced
from solvecade.hanoi.search import (
    REACH,
    REACH_FROM_BOTH_ENDS,
    way_from_both_ends,
    way_from_the_goal,
)
from solvecade.hanoi.towers import Leg, length_of, tower_legs


@dataclass(frozen=True)
class Solution:
    """`optimal` is true only if it is proved that no way is shorter."""

    start: State
    legs: tuple[Leg, ...]
    optimal: bool

    @property
    def count(self) -> int:
        return length_of(self.legs)

    def moves(self) -> Iterator[Move]:
        return itertools.chain.from_iterable(leg.moves() for leg in self.legs)

    def step(self, k: int) -> tuple[Move, State]:
        """Move number k, from 1, and the state after it. The moves before it are not made."""
        if not 1 <= k <= self.count:
            raise InputError(f"there is no move {k:,}: the solution has {self.count:,}")
        state, legs = self.start, iter(self.legs)
        while k > (leg := next(legs)).length:
            state, k = leg.state_after(state, leg.length), k - leg.length
        return leg.move(k), leg.state_after(state, k)


def solve(puzzle: Puzzle, deadline: Deadline) -> Solution:
    """A whole tower is not searched, so on five pegs or more it is only presumed shortest."""
    if puzzle.is_whole_tower:
        legs = tower_legs(puzzle.disks, puzzle.start[0], puzzle.goal[0], range(puzzle.pegs))
        # With more pegs than disks, the largest disk moves once and the others twice, as they must.
        return Solution(puzzle.start, tuple(legs), puzzle.pegs <= 4 or puzzle.disks < puzzle.pegs)
    start, goal, pegs = *misplaced(puzzle.start, puzzle.goal), puzzle.pegs
    is_known = pegs == 3 or (pegs == 4 and is_tower(start) and is_tower(goal))
    if not is_known and REACH[pegs] < len(start) <= REACH_FROM_BOTH_ENDS[pegs]:
        return _proved(puzzle, way_from_both_ends(start, goal, pegs))
    return search(puzzle, deadline)


def search(puzzle: Puzzle, deadline: Deadline) -> Solution:
    """A way that is quick enough to find again after every move of a game.

    Unlike `solve`, it never searches from both ends, and it does search a tower within its reach.
    """
    start, goal, pegs = *misplaced(puzzle.start, puzzle.goal), puzzle.pegs
    if not start:
        return Solution(puzzle.start, (), True)
    if pegs == 3:
        return Solution(puzzle.start, tuple(three_pegs.shortest(start, goal)), True)
    if len(start) <= REACH[pegs]:
        return _proved(puzzle, way_from_the_goal(start, goal, pegs, deadline))
    if is_tower(goal):
        legs = parking.way(start, goal, range(pegs))
        return Solution(puzzle.start, tuple(legs), pegs == 4 and is_tower(start))
    legs, later = parking.park_and_cross(start, goal, range(pegs), _last_part(deadline))
    rest = search(dataclasses.replace(puzzle, start=later + puzzle.goal[len(later) :]), deadline)
    return Solution(puzzle.start, (*legs, *rest.legs), False)


def _proved(puzzle: Puzzle, way: Iterable[Move]) -> Solution:
    return Solution(puzzle.start, tuple(itertools.starmap(Leg.single, way)), True)


def _last_part(deadline: Deadline) -> parking.Cost:
    """A count of the moves that parked disks will take. It is exact where the search reaches."""

    @functools.cache
    def finish(start: State, goal: State, pegs: int) -> int:
        deadline.check()
        start, goal = misplaced(start, goal)
        if len(start) <= REACH[pegs]:
            return len(way_from_the_goal(start, goal, pegs, deadline)) if start else 0
        return parking.moves_needed(start, goal, pegs, finish)

    return finish

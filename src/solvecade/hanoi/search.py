"""Exact distances on more than three pegs, by a breadth-first search of every state.

The search spreads out from the goal, so one table answers for wherever the disks are later on. A
state's index has its pegs as digits, with the smallest disk lowest.
"""

import itertools
import threading
from collections.abc import Iterator
from typing import Any

from solvecade.core.limit import Deadline
from solvecade.hanoi.rules import Move, State, top_of

REACH = {4: 12, 5: 10, 6: 9, 7: 8, 8: 7}
"""For each number of pegs, the most disks to search. These searches take about equally long."""

_UNSEEN = 255
_EMPTY = 1 << 30
_CHUNK = 1 << 16


class Distances:
    def __init__(self, goal: State, pegs: int, deadline: Deadline) -> None:
        self.goal, self.pegs = goal, pegs
        self._table = _spread_from(self._index(goal), len(goal), pegs, deadline)

    def distance_from(self, state: State) -> int:
        """Disks that the state leaves out are taken to be in their places."""
        return int(self._table[self._index(state + self.goal[len(state) :])])

    def way_from(self, state: State) -> Iterator[Move]:
        state += self.goal[len(state) :]
        while distance := self.distance_from(state):
            move, state = next(
                (move, later)
                for move, later in _neighbours(state, self.pegs)
                if self.distance_from(later) == distance - 1
            )
            yield move

    def _index(self, state: State) -> int:
        return sum(peg * self.pegs**disk for disk, peg in enumerate(state))


_cached: list[Distances] = []
_searching = threading.RLock()
"""It is reentrant, as in a browser a job runs on top of a paused one."""


def distances_to(goal: State, pegs: int, deadline: Deadline) -> Distances:
    """The last table is cached. It also serves for the same goal with fewer disks."""
    with _searching:
        if not any(kept.pegs == pegs and kept.goal[: len(goal)] == goal for kept in _cached):
            _cached[:] = [Distances(goal, pegs, deadline)]
        return _cached[0]


def _neighbours(state: State, pegs: int) -> Iterator[tuple[Move, State]]:
    for disk in sorted({top for peg in range(pegs) if (top := top_of(state, peg)) is not None}):
        for target in reversed(range(pegs)):
            if target not in state[: disk + 1]:
                yield (state[disk], target), (*state[:disk], target, *state[disk + 1 :])


def _spread_from(goal: int, disks: int, pegs: int, deadline: Deadline) -> Any:
    import numpy as np

    def tops(first: int, count: int) -> Any:
        """For each way to place `count` disks, the place value in an index of each peg's top."""
        states = np.arange(pegs**count)
        place_values = np.full((pegs, len(states)), _EMPTY, np.int32)
        for disk in reversed(range(count)):
            place_values[states // pegs**disk % pegs, states] = pegs ** (first + disk)
        return place_values

    small = disks // 2
    small_tops, large_tops = tops(0, small), tops(small, disks - small)
    table = np.full(pegs**disks, _UNSEEN, np.uint8)
    table[goal], frontier, distance = 0, np.array([goal]), 0
    while len(frontier):
        distance, found = distance + 1, []
        for start in range(0, len(frontier), _CHUNK):
            deadline.check()
            states = frontier[start : start + _CHUNK]
            high, low = np.divmod(states, pegs**small)
            top = np.minimum(small_tops.take(low, 1), large_tops.take(high, 1))
            top_of_two = itertools.combinations(enumerate(top), 2)
            for (one, its_top), (other, other_top) in top_of_two:
                # Between two pegs there is one move, of the smaller top disk, or none.
                place_value = np.minimum(its_top, other_top) * np.sign(other_top - its_top)
                reached = states + place_value * (other - one)
                reached = reached[table.take(reached) == _UNSEEN]
                table[reached] = distance
                found.append(reached)
        frontier = np.sort(np.concatenate(found))  # In order, the look-ups stay in the cache.
    return table

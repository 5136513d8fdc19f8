"""Shortest ways on more than three pegs, by searching from the goal, or from both ends."""

import functools
import threading
from typing import TYPE_CHECKING

from solvecade.core.limit import Deadline
from solvecade.hanoi.rules import Move, State

if TYPE_CHECKING:
    from solvecade.hanoi.spread import Spread

REACH = {4: 12, 5: 10, 6: 9, 7: 8, 8: 7}
"""For each number of pegs, the most disks for which every state may be searched."""

REACH_FROM_BOTH_ENDS = {4: 16, 5: 13, 6: 11, 7: 10, 8: 9}
"""The most disks for a search from both ends, which answers for one pair of states only."""

_last_from_a_goal: list["Spread"] = []
_searching = threading.RLock()
"""It is reentrant, as in a browser a job runs on top of a paused one."""


def way_from_the_goal(start: State, goal: State, pegs: int, deadline: Deadline) -> list[Move]:
    """The search is kept, so it answers at once for wherever the disks are later in a game.

    It also serves for the same goal with fewer disks, as the others are then in their places.
    """
    with _searching:
        kept = _last_from_a_goal
        if not (kept and kept[0].pegs == pegs and kept[0].origin[: len(goal)] == goal):
            kept[:] = [_spread(goal, pegs)]
        spread = kept[0]
        start += spread.origin[len(start) :]
        distance = 0
        while not spread.holds(distance, start):
            distance += 1
            deadline.check()
            if distance == len(spread.layers):
                spread.grow()
        return [*spread.way_back(start, distance)]


@functools.lru_cache(maxsize=4)  # Checking a list of moves asks for the same way more than once.
def way_from_both_ends(start: State, goal: State, pegs: int) -> tuple[Move, ...]:
    """Two searches that each go half of the way visit far fewer states than one that goes all."""
    forward, backward = _spread(start, pegs), _spread(goal, pegs)
    while (middle := forward.meeting_with(backward)) is None:
        min(forward, backward, key=lambda spread: len(spread.layers[-1].groups)).grow()
    to_start = [*forward.way_back(middle, len(forward.layers) - 1)]
    to_goal = backward.way_back(middle, len(backward.layers) - 1)
    return *((target, source) for source, target in reversed(to_start)), *to_goal


def _spread(origin: State, pegs: int) -> "Spread":
    from solvecade.hanoi.spread import Spread  # NumPy is slow to load, and three pegs need none.

    return Spread(origin, pegs)

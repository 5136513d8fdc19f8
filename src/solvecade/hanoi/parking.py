"""A good way, though not the shortest, between any two states on more than three pegs.

As in Frame-Stewart, some of the smallest disks are parked on one peg while the rest cross without
it, and then they go to their own places. After any move of such a plan, the rest is a plan of the
same kind. So the cheapest plan gets cheaper with each of its moves, and planning afresh after every
move still reaches the goal.
"""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solvecade.hanoi.rules import State, is_tower, misplaced
from solvecade.hanoi.towers import Leg, frame_stewart, tower_legs

_NO_WAY = 1 << 200
_EMPTY = -1
"""Any peg that holds none of the disks, at the start or at the goal. They are all alike."""

Cost = Callable[[State, State, int], int]
"""It gives the number of moves from one state to another, on a number of pegs."""


class _Plan(NamedTuple):
    """It parks the `parked` smallest disks on the peg `park`, and takes `moves` moves in all."""

    moves: int
    parked: int
    park: int


def way(start: State, goal: State, pegs: Sequence[int]) -> list[Leg]:
    """`pegs` are those that may be used, which must include all that the disks are on."""
    start, goal = misplaced(start, goal)
    if len(start) == 1:
        return [Leg.single(start[0], goal[0])]
    if is_tower(start) and is_tower(goal):
        return tower_legs(len(start), start[0], goal[0], pegs) if start else []
    legs, later = park_and_cross(start, goal, pegs, _cost)
    return legs + way(later, goal, pegs)


def park_and_cross(
    start: State, goal: State, pegs: Sequence[int], finish: Cost
) -> tuple[list[Leg], State]:
    """The legs up to where the parked disks move again, and the state there.

    `finish` says how many moves those disks will then take.
    """
    _, parked, park = _plan(start, goal, len(pegs), finish)
    if park == _EMPTY:
        park = next(peg for peg in pegs if peg not in start + goal)
    tower, others = (park,) * parked, [peg for peg in pegs if peg != park]
    legs = way(start[:parked], tower, pegs) + way(start[parked:], goal[parked:], others)
    return legs, tower + goal[parked:]


def moves_needed(start: State, goal: State, pegs: int, finish: Cost) -> int:
    """The length of the whole plan that `park_and_cross` begins."""
    return _plan(start, goal, pegs, finish).moves


@functools.lru_cache(maxsize=1 << 17)
def _cost(start: State, goal: State, pegs: int) -> int:
    start, goal = misplaced(start, goal)
    if len(start) <= 1:
        return len(start)
    if pegs < 3:
        return _NO_WAY
    if is_tower(start) and is_tower(goal):
        return frame_stewart(len(start), pegs)[0]
    return moves_needed(start, goal, pegs, _cost)


def _plan(start: State, goal: State, pegs: int, finish: Cost) -> _Plan:
    used = {*start, *goal}
    parks = used | {min(set(range(pegs)) - used)} if len(used) < pegs else used
    # To park every disk is to go through one whole tower, which only helps between mixed states.
    most = len(start) - 1 if is_tower(start) or is_tower(goal) else len(start)
    plans = [_Plan(_NO_WAY, 0, 0)]
    for parked in range(1, most + 1):
        larger = start[parked:], goal[parked:]
        free = parks.difference(*larger)
        if free and (crossing := _cost(*larger, pegs - 1)) < _NO_WAY:
            for park in free:
                tower = (park,) * parked
                moves = _cost(start[:parked], tower, pegs) + finish(tower, goal[:parked], pegs)
                plans.append(_Plan(moves + crossing, parked, park if park in used else _EMPTY))
    return min(plans)

"""A good way, though not the shortest, to gather scattered disks on more than three pegs.

As in Frame-Stewart, some of the smallest are parked on one peg while the rest make do without it.
What is left of such a plan is again such a plan. So the cheapest plan gets cheaper with each of its
moves, and planning afresh after every move still reaches the goal.
"""

import functools
from collections.abc import Sequence

from solvecade.hanoi.rules import State, is_tower
from solvecade.hanoi.towers import Leg, frame_stewart, tower_legs

_NO_WAY = 1 << 200
_EMPTY = -1
"""Any peg that holds none of the disks. They are all alike."""


def gather(state: State, target: int, pegs: Sequence[int]) -> list[Leg]:
    """`pegs` are those that may be used, which must include all that the disks are on."""
    state = _misplaced(state, target)
    if len(state) == 1:
        return [Leg.single(state[0], target)]
    if is_tower(state):
        return tower_legs(len(state), state[0], target, pegs) if state else []
    _, parked, park = _plan(state, target if target in state else _EMPTY, len(pegs))
    if park == _EMPTY:
        park = next(peg for peg in pegs if peg != target and peg not in state)
    return [
        *gather(state[:parked], park, pegs),
        *gather(state[parked:], target, [peg for peg in pegs if peg != park]),
        *tower_legs(parked, park, target, pegs),
    ]


def _misplaced(state: State, target: int) -> State:
    while state and state[-1] == target:
        state = state[:-1]
    return state


def _cost(state: State, target: int, pegs: int) -> int:
    state = _misplaced(state, target)
    if len(state) <= 1:
        return len(state)
    if pegs < 3:
        return _NO_WAY
    if is_tower(state):
        return frame_stewart(len(state), pegs)[0]
    return _plan(state, target if target in state else _EMPTY, pegs)[0]


@functools.lru_cache(maxsize=1 << 16)
def _plan(state: State, target: int, pegs: int) -> tuple[int, int, int]:
    """The moves, how many disks to park, and where."""
    used = {*state, target}
    parks = sorted(used - {target})
    plans = [(_NO_WAY, 0, 0)]
    for parked in range(1, len(state)):
        smaller, larger = state[:parked], state[parked:]
        for park in parks + [_EMPTY] * (len(used) < pegs):
            if park not in larger and (crossing := _cost(larger, target, pegs - 1)) < _NO_WAY:
                moves = _cost(smaller, park, pegs) + crossing + frame_stewart(parked, pegs)[0]
                plans.append((moves, parked, park))
    return min(plans)

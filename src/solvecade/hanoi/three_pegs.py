"""The shortest way between any two states on three pegs, in time linear in the disks."""

from solvecade.hanoi.rules import State
from solvecade.hanoi.towers import Leg, backwards, length_of


def shortest(start: State, goal: State) -> list[Leg]:
    """The two states must differ in their largest disk.

    That disk goes straight to its peg, or else by way of the third. The second costs a move and a
    whole tower more, but may save more than that in gathering the smaller disks.
    """
    source, target, rest = start[-1], goal[-1], len(start) - 1
    third = 3 - source - target
    once = [
        *_gather(start[:-1], third),
        Leg.single(source, target),
        *backwards(_gather(goal[:-1], third)),
    ]
    twice = [
        *_gather(start[:-1], target),
        Leg.single(source, third),
        Leg(rest, target, source, third),
        Leg.single(third, target),
        *backwards(_gather(goal[:-1], source)),
    ]
    return [leg for leg in min(once, twice, key=length_of) if leg.disks]


def _gather(state: State, target: int) -> list[Leg]:
    """The legs that bring every disk to `target`.

    A misplaced disk needs the smaller ones on the third peg. Then it moves, and they follow it.
    """
    last_first = []
    for disk in reversed(range(len(state))):
        if (peg := state[disk]) != target:
            third = 3 - peg - target
            last_first += [Leg(disk, third, target, peg), Leg.single(peg, target)]
            target = third
    return last_first[::-1]

"""Moving a whole tower: on three pegs by the iterative rule, and on more by Frame-Stewart."""

import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvecade.hanoi.rules import Move, State


class Leg(NamedTuple):
    """A part of a solution: the top `disks` of `source` go to `target` by way of `spare`."""

    disks: int
    source: int
    target: int
    spare: int

    @classmethod
    def single(cls, source: int, target: int) -> "Leg":
        return cls(1, source, target, -1)

    @property
    def length(self) -> int:
        return (1 << self.disks) - 1

    @property
    def backwards(self) -> "Leg":
        return Leg(self.disks, self.target, self.source, self.spare)

    @property
    def _circle(self) -> tuple[int, int, int]:
        """The pegs in the order that the smallest disk visits them."""
        odd = self.source, self.target, self.spare
        return odd if self.disks % 2 else (self.source, self.spare, self.target)

    def moves(self) -> Iterator[Move]:
        """The smallest disk moves on round its circle, and then the only other disk that can."""
        here, ahead, behind = self._circle
        # A peg's disks are the bits of a number, with one more for its floor.
        floor = 1 << self.disks
        on_here, on_ahead, on_behind = 2 * floor - 2, floor, floor  # All but the smallest.
        while True:
            yield here, ahead
            top, other_top = on_here & -on_here, on_behind & -on_behind
            if top == other_top:
                return
            yield (here, behind) if top < other_top else (behind, here)
            disk = min(top, other_top)
            here, ahead, behind = ahead, behind, here
            on_here, on_ahead, on_behind = on_ahead, on_behind ^ disk, on_here ^ disk

    def move(self, k: int) -> Move:
        """Move number k, from 1."""
        disk = (k & -k).bit_length() - 1
        return self._peg_of(disk, k - 1), self._peg_of(disk, k)

    def state_after(self, state: State, k: int) -> State:
        """The state after k moves of this leg, from the one at its start."""
        moving = [disk for disk, peg in enumerate(state) if peg == self.source][: self.disks]
        pegs = {disk: self._peg_of(rank, k) for rank, disk in enumerate(moving)}
        return tuple(pegs.get(disk, peg) for disk, peg in enumerate(state))

    def _peg_of(self, disk: int, k: int) -> int:
        """Each disk moves half as often as the one above it, and circles the other way."""
        moves = (k + (1 << disk)) >> (disk + 1)
        return self._circle[(-moves if disk % 2 else moves) % 3]


@functools.cache
def frame_stewart(disks: int, pegs: int) -> tuple[int, int]:
    """The number of moves for a tower, and how many disks to park while the rest cross."""
    if pegs == 3 or disks <= 1:
        return (1 << disks) - 1, 0
    return min(
        (2 * frame_stewart(parked, pegs)[0] + frame_stewart(disks - parked, pegs - 1)[0], parked)
        for parked in range(1, disks)
    )


def tower_legs(disks: int, source: int, target: int, pegs: Sequence[int]) -> list[Leg]:
    if disks == 0 or source == target:
        return []
    spare = next(peg for peg in pegs if peg not in (source, target))
    parked = frame_stewart(disks, len(pegs))[1]
    if not parked:
        return [Leg(disks, source, target, spare)]
    return [
        *tower_legs(parked, source, spare, pegs),
        *tower_legs(disks - parked, source, target, [peg for peg in pegs if peg != spare]),
        *tower_legs(parked, spare, target, pegs),
    ]


def backwards(legs: list[Leg]) -> list[Leg]:
    return [leg.backwards for leg in reversed(legs)]


def length_of(legs: Sequence[Leg]) -> int:
    return sum(leg.length for leg in legs)

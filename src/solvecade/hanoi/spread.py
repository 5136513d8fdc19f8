"""A breadth-first search on more than three pegs, which handles up to 64 states at a time.

A state's index has its pegs as digits, with the smallest disk lowest. States that differ only in
the two or three smallest disks form a *group*, and a set of states from one group is a 64-bit
*word*, with a bit for each. A small disk's move changes the word, and a larger disk's move takes
the word to another group.
"""

import functools
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from solvecade.hanoi.rules import Move, State, top_of

Array = Any

_NO_DISK = 1 << 30
_PIECE_BITS = 16
"""A word's neighbours are looked up in tables, this many bits at a time."""


class Layer(NamedTuple):
    """A set of states: the numbers of its groups in rising order, and a word for each."""

    groups: Array
    words: Array

    def words_for(self, groups: Array) -> Array:
        """Its word for each of these groups, which is 0 for a group that it lacks."""
        places = np.searchsorted(self.groups, groups).clip(max=len(self.groups) - 1)
        return np.where(self.groups[places] == groups, self.words[places], np.uint64(0))


class Spread:
    """`layers[n]` has the states that are exactly n moves from `origin`."""

    def __init__(self, origin: State, pegs: int) -> None:
        self.origin, self.pegs = origin, pegs
        self._small = min(len(origin), 3 if pegs == 4 else 2)
        group, bit = self._place_of(origin)
        self.layers = [Layer(np.array([group], np.int32), np.array([1 << bit], np.uint64))]

    def holds(self, distance: int, state: State) -> bool:
        (group, bit), (groups, words) = self._place_of(state), self.layers[distance]
        at = groups.searchsorted(np.int32(group))
        return bool(at < len(groups) and groups[at] == group and (int(words[at]) >> bit) & 1)

    def way_back(self, state: State, distance: int) -> Iterator[Move]:
        """A shortest way to the origin, from a state at this distance."""
        for nearer in reversed(range(distance)):
            move, state = next(
                (move, later)
                for move, later in _neighbours(state, self.pegs)
                if self.holds(nearer, later)
            )
            yield move

    def meeting_with(self, other: "Spread") -> State | None:
        """A state that is in the last layers of both searches, if there is one."""
        groups, words = self.layers[-1]
        shared = words & other.layers[-1].words_for(groups)
        if not shared.any():
            return None
        at = shared.argmax()
        index = int(groups[at]) * self.pegs**self._small + int(shared[at]).bit_length() - 1
        return tuple(index // self.pegs**disk % self.pegs for disk in range(len(self.origin)))

    def grow(self) -> None:
        """Add the next layer."""
        last = self.layers[-1]
        moved = [self._after_small_moves(last), *self._after_large_moves(last)]
        groups, words = map(np.concatenate, zip(*moved, strict=True))
        order = np.argsort(groups, kind="stable")
        groups, words = groups[order], words[order]
        firsts = np.flatnonzero(np.diff(groups, prepend=-1))
        groups, words = groups[firsts], np.bitwise_or.reduceat(words, firsts)
        # Every move can be taken back, so no move leads further back than the layer before last.
        for earlier in self.layers[-2:]:
            words &= ~earlier.words_for(groups)
        has_states = words != 0
        self.layers.append(Layer(groups[has_states], words[has_states]))

    def _after_small_moves(self, layer: Layer) -> tuple[Array, Array]:
        reached = np.zeros_like(layer.words)
        for number, table in enumerate(_neighbour_tables(self._small, self.pegs)):
            reached |= table[(layer.words >> np.uint64(_PIECE_BITS * number)).astype(np.uint16)]
        return layer.groups, reached

    def _after_large_moves(self, layer: Layer) -> Iterator[tuple[Array, Array]]:
        """Between two pegs there is one move, of the smaller top disk, or none."""
        tops = _tops(layer.groups, len(self.origin) - self._small, self.pegs)
        for one, other in itertools.combinations(range(self.pegs), 2):
            words = layer.words & _clear_of(one, other, self._small, self.pegs)
            movable = np.flatnonzero((words != 0) & (tops[one] != tops[other]))
            top, other_top = tops[one][movable], tops[other][movable]
            step = np.where(top < other_top, top, -other_top) * (other - one)
            yield layer.groups[movable] + step, words[movable]

    def _place_of(self, state: State) -> tuple[int, int]:
        """The state's group, and its bit in the group's word."""
        return _index(state[self._small :], self.pegs), _index(state[: self._small], self.pegs)


def _index(state: State, pegs: int) -> int:
    index = 0
    for peg in reversed(state):
        index = index * pegs + peg
    return index


def _neighbours(state: State, pegs: int) -> Iterator[tuple[Move, State]]:
    for disk in sorted({top for peg in range(pegs) if (top := top_of(state, peg)) is not None}):
        for target in reversed(range(pegs)):
            if target not in state[: disk + 1]:
                yield (state[disk], target), (*state[:disk], target, *state[disk + 1 :])


def _every_state(disks: int, pegs: int) -> list[State]:
    """They are in the order of their indexes."""
    return [state[::-1] for state in itertools.product(range(pegs), repeat=disks)]


@functools.cache
def _clear_of(one: int, other: int, small: int, pegs: int) -> np.uint64:
    """The word of the states in which no small disk is on either of two pegs."""
    states = enumerate(_every_state(small, pegs))
    return np.uint64(sum(1 << bit for bit, state in states if not {one, other} & {*state}))


@functools.cache
def _neighbour_tables(small: int, pegs: int) -> list[Array]:
    """For each piece of a word, a table from its bits to the states one small move away."""
    tables = []
    for bit, state in enumerate(_every_state(small, pegs)):
        if bit % _PIECE_BITS == 0:
            tables.append(np.zeros(1, np.uint64))
        reached = sum(1 << _index(later, pegs) for _, later in _neighbours(state, pegs))
        tables[-1] = np.concatenate([tables[-1], tables[-1] | np.uint64(reached)])
    return tables


def _tops(groups: Array, disks: int, pegs: int) -> Array:
    """For each peg, the place value that its top disk has in each group's number."""
    half = disks // 2
    high, low = np.divmod(groups, pegs**half)
    lower, higher = _top_table(0, half, pegs), _top_table(half, disks - half, pegs)
    return np.minimum(lower.take(low, 1), higher.take(high, 1))


@functools.cache
def _top_table(first: int, count: int, pegs: int) -> Array:
    """The place value of each peg's top, for each way to place `count` disks from `first` on."""
    ways = np.arange(pegs**count)
    place_values = np.full((pegs, len(ways)), _NO_DISK, np.int32)
    for disk in reversed(range(count)):
        place_values[ways // pegs**disk % pegs, ways] = pegs ** (first + disk)
    return place_values

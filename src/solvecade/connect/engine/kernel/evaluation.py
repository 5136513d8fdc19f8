"""A guess at who stands better: counts of lines and threats, each times a fitted weight.

The sides have different weights. The *follower* is the one that plays the board's last disc. By
always answering in the same column it gets the upper cells, and the *leader* gets the rest.
"""

from typing import NamedTuple

from solvecade.connect.engine.estimate_layout import FEATURES, LINE_FEATURES
from solvecade.connect.engine.kernel.bitboard import line_cells, line_starts, under_all
from solvecade.connect.engine.kernel.geometry import (
    ACROSS,
    AREA,
    CELLS,
    CONNECT,
    FALLING,
    NONE,
    RISING,
    UP,
    UPPER_CELLS,
    Bits,
)
from solvecade.connect.engine.kernel.node import Node, playable
from solvecade.connect.engine.layout import Worker
from solvecade.core.native.jit import inline
from solvecade.core.native.wide import popcount

_PER_SIDE, _PER_DIRECTION = len(FEATURES), len(LINE_FEATURES) // 2
_UPRIGHT, _THREATS = len(LINE_FEATURES), FEATURES.index("due threats")
_OPENINGS, _ZUGZWANG = FEATURES.index("due openings"), FEATURES.index("zugzwang")
_THE_MOVE = FEATURES.index("the move")


class Side(NamedTuple):
    discs: Bits
    threats: Bits
    due: Bits


class Lines(NamedTuple):
    """The first cells of a side's open lines in one direction. Each set holds the one before."""

    lacking_two: Bits
    lacking_three: Bits
    begun: Bits


@inline
def _open_lines(discs: Bits, room: Bits, step: int) -> Lines:
    none = one = two = three = line_starts(room, step)  # Those that lack at most so many so far.
    begun = NONE
    for _ in range(CONNECT):
        three = two | (three & discs)
        two = one | (two & discs)
        one = none | (one & discs)
        none &= discs
        begun |= discs
        discs >>= step
    begun &= line_starts(room, step)
    return Lines(two & begun & ~one, three & begun & ~one, begun & ~one if CONNECT > 4 else NONE)


@inline
def _count_lines(worker: Worker, at: int, side: Side, near: Bits, lines: Lines, step: int) -> None:
    for cells in (CELLS, side.due, CELLS & ~side.due, near):
        within = line_starts(side.discs | cells, step)
        worker.counts[at] += popcount(lines.lacking_two & within)
        worker.counts[at + 1] += popcount(lines.lacking_three & within)
        worker.counts[at + 2] += popcount(lines.begun & within)
        at += 3


@inline
def _first(threats: Bits) -> Bits:
    """The lowest of these in each column."""
    return threats & ~((CELLS & ~under_all(threats)) << 1)


@inline
def _count_side(worker: Worker, at: int, side: Side, rival: Side, now: Bits) -> None:
    # A cell right above a rival's threat is never reached.
    room = CELLS & ~rival.discs & ~(rival.threats << 1)
    near, discs = now | ((now << 1) & CELLS), side.discs
    level, upright = _open_lines(discs, room, ACROSS), _open_lines(discs, room, UP)
    rising, falling = _open_lines(discs, room, RISING), _open_lines(discs, room, FALLING)
    _count_lines(worker, at, side, near, level, ACROSS)
    _count_lines(worker, at + _PER_DIRECTION, side, near, rising, RISING)
    _count_lines(worker, at + _PER_DIRECTION, side, near, falling, FALLING)
    worker.counts[at + _UPRIGHT] = popcount(upright.lacking_two)
    worker.counts[at + _UPRIGHT + 1] = popcount(upright.lacking_three)

    threats, first = side.threats & room, side.threats & _first(side.threats | rival.threats)
    for index, cells in enumerate(
        (
            threats & side.due,
            threats & ~side.due,
            first & side.due,
            first & ~side.due,
            threats & (threats << 1),
            threats & near,
        )
    ):
        worker.counts[at + _THREATS + index] = popcount(cells)

    across, up = line_cells(level.lacking_two, ACROSS), line_cells(rising.lacking_two, RISING)
    down = line_cells(falling.lacking_two, FALLING)
    openings = (across | up | down) & ~discs & ~threats
    undercutting = openings & ((rival.threats >> 1) | (rival.threats >> 2) | (rival.threats >> 3))
    for index, cells in enumerate(
        (
            openings & side.due,
            openings & ~side.due,
            openings & ((across & up) | (across & down) | (up & down)),
            openings & ((threats << 1) | (threats >> 1)),
            openings & (openings << 1),
            undercutting & side.due,
            undercutting & ~side.due,
        )
    ):
        worker.counts[at + _OPENINGS + index] = popcount(cells)


@inline
def _zugzwang(follower: Side, leader: Side) -> int:
    """Who wins if no more threats are made: 1 for the follower, -1 for the leader, else 0.

    These are James D. Allen's rules. A threat on a lower cell is *odd*, and one on an upper cell is
    *even*. The leader's even threats count for nothing.
    """
    first = _first(follower.threats | (leader.threats & leader.due))
    odd = first & leader.due
    shared = popcount(odd & follower.threats & leader.threats)
    lead = popcount(odd & leader.threats) - popcount(odd & follower.threats)
    if lead > 0 or (lead == 0 and shared & 1):
        return -1
    return 1 if lead < -1 or shared or follower.threats & follower.due else 0


@inline
def evaluate(worker: Worker, node: Node) -> int:
    """The mover's lead. The counts are left in the worker, which is how the weights are fitted."""
    follows, lower = node.empty & 1, CELLS & ~UPPER_CELLS
    mover = Side(node.mine, node.my_threats, UPPER_CELLS if follows else lower)
    other = Side(node.theirs, node.their_threats, lower if follows else UPPER_CELLS)
    follower, leader = (mover, other) if follows else (other, mover)
    for index in range(2 * _PER_SIDE):
        worker.counts[index] = 0
    _count_side(worker, 0, follower, leader, playable(node))
    _count_side(worker, _PER_SIDE, leader, follower, playable(node))
    winner = _zugzwang(follower, leader)
    if winner:
        at = _ZUGZWANG + (0 if winner > 0 else _PER_SIDE)
        worker.counts[at], worker.counts[at + 1] = 1, 8 * (AREA - node.empty) // AREA
    worker.counts[_THE_MOVE + (0 if follows else _PER_SIDE)] = 1
    lead = 0
    for index in range(_PER_SIDE):
        lead += worker.worth[index] * worker.counts[index]
        lead -= worker.worth[_PER_SIDE + index] * worker.counts[_PER_SIDE + index]
    return lead if follows else -lead

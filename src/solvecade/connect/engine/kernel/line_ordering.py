"""The hand-written order of moves where lines are long, so that threats are rare."""

from solvecade.connect.engine.kernel.bitboard import first_line, line_starts, without_lowest
from solvecade.connect.engine.kernel.children import Children
from solvecade.connect.engine.kernel.geometry import (
    ACROSS,
    CELLS,
    FALLING,
    RISING,
    UP,
    UPPER_CELLS,
    Bits,
)
from solvecade.connect.engine.kernel.node import Node, playable
from solvecade.connect.engine.layout import DONE, Worker
from solvecade.core.native.jit import inline
from solvecade.core.native.wide import lowest_index, popcount

_BLOCKING, _BUILDING = 4, 1
_KILLER_BONUS, _FOLLOW_UP_BONUS = 8, 256


@inline
def _urgency(node: Node, line: Bits, due: Bits, step: int) -> int:
    """It doubles with each disc, and again if the rest would fall to the line's owner."""
    lacking = line & ~(node.mine | node.theirs)
    urgency = 1 << max(0, 5 - popcount(lacking))
    if not lacking & ~(due | playable(node)):
        urgency *= 2
    return urgency >> 1 if step == UP else urgency


@inline
def _credit(node: Node, children: Children, count: int, is_mine: bool, due: Bits) -> None:
    """Add to each move's rank for one side's open lines. `due` has that side's cells."""
    for step in (ACROSS, RISING, FALLING, UP):
        starts = line_starts(CELLS & ~(node.theirs if is_mine else node.mine), step)
        while starts:
            line = first_line(starts, step)
            starts = without_lowest(starts)
            on_it = (_BUILDING if is_mine else _BLOCKING) * _urgency(node, line, due, step)
            under_it = on_it >> 1 if is_mine else 0
            for index in range(count):
                move = children.moves[index]
                if children.ranks[index] != DONE:
                    children.ranks[index] += on_it * bool(move & line)
                    children.ranks[index] -= under_it * bool((move << 1) & line)


@inline
def rank_by_lines(worker: Worker, node: Node, children: Children, count: int) -> None:
    """Add to each move's rank for the open lines that it blocks or builds."""
    follows = node.empty & 1
    for index in range(count):
        cell = lowest_index(children.moves[index])
        if children.ranks[index] != DONE:
            bonus = _KILLER_BONUS * (
                (cell == worker.killers[node.empty]) + (cell == worker.counters[node.last])
            )
            if follows:  # Answering in the same column leaves the other side the fewest positions.
                children.ranks[index] += bonus + _FOLLOW_UP_BONUS * (cell == node.last + 1)
            else:  # Only threats can break the other side's following up, so they count twice.
                children.ranks[index] += bonus + children.ranks[index]
    due = UPPER_CELLS if follows else ~UPPER_CELLS
    _credit(node, children, count, False, ~due)
    _credit(node, children, count, True, due)

"""Wins in two moves and in three, found with no table and no ordering.

Most nodes are this near the horizon, where searching again costs less than remembering.
"""

from solvecade.connect.engine.kernel.bitboard import column_cells, lowest, without_lowest
from solvecade.connect.engine.kernel.geometry import MOST_COLUMNS, MOST_WORDS, NONE, WIDTH, Bits
from solvecade.connect.engine.kernel.node import Node, play, safe_moves, threats_after, win_on
from solvecade.connect.engine.layout import Worker
from solvecade.core.native.jit import inline
from solvecade.core.native.memory import Array, stack_array

_IN_VECTORS = MOST_WORDS == 1


@inline
def _lanes(columns: int) -> int:
    return (columns + 3) & ~3 if _IN_VECTORS else columns


new_column_threats = stack_array(Bits, _lanes(MOST_COLUMNS))


@inline
def wins_in_two(node: Node, moves: Bits, column_threats: Array) -> Bits:
    """Those of these moves that leave no safe reply. The threats after each are noted too.

    Every column gets the same work, move or none, so that the compiler can do four at a time.
    """
    winning = NONE
    for column in range(_lanes(WIDTH)):
        move = moves & column_cells(column)
        if _IN_VECTORS or move:
            column_threats[column] = threats_after(node, move)
            winning |= NONE if safe_moves(play(node, move, column_threats[column])) else move
    return winning


@inline
def _after(worker: Worker, node: Node, move: Bits) -> Node:
    worker.nodes += 1
    return play(node, move, threats_after(node, move))


@inline
def _defence(worker: Worker, node: Node, likely: Bits) -> Bits:
    """A move after which the other side has no win in two, or NONE."""
    moves = safe_moves(node)
    while moves:
        move = lowest(moves & likely if moves & likely else moves)
        moves ^= move
        child = _after(worker, node, move)
        likely = wins_in_two(child, safe_moves(child), new_column_threats())  # Take it first.
        if not likely:
            return move
    return NONE


@inline
def _wins_within_three(worker: Worker, node: Node, moves: Bits) -> bool:
    killer = NONE
    while moves:
        move = lowest(moves)
        moves ^= move
        child = _after(worker, node, move)
        defence = _defence(worker, child, killer if killer else move << 1)
        if not defence:
            return True
        if defence != move << 1 and without_lowest(safe_moves(child)):
            killer = defence
    return False


@inline
def quick_win_bound(worker: Worker, node: Node, moves: Bits, target: int) -> int:
    """The search's answer, for a target that takes a win on the mover's second or third move."""
    if win_on(3, node) < target:
        return win_on(2 if wins_in_two(node, moves, new_column_threats()) else 3, node)
    return win_on(3 if _wins_within_three(worker, node, moves) else 4, node)

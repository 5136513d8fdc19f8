"""The extra entry points that make training data."""

from solvecade.connect.engine.kernel import estimate  # noqa: F401  (a searcher needs its entry point)
from solvecade.connect.engine.kernel.bitboard import column_cells, column_of
from solvecade.connect.engine.kernel.children import (
    find_keys,
    list_moves,
    new_children,
    recall,
)
from solvecade.connect.engine.kernel.features import (
    MOVE_ROWS,
    describe_move,
    describe_position,
    new_line_rows,
    new_move_rows,
    new_position_rows,
)
from solvecade.connect.engine.kernel.geometry import WIDTH
from solvecade.connect.engine.kernel.network import rank_by_network
from solvecade.connect.engine.kernel.node import (
    is_sparse,
    play,
    playable,
    read_node,
    read_node_after,
    safe_moves,
    threats_after,
)
from solvecade.connect.engine.kernel.ordering import rank_by_threats
from solvecade.connect.engine.kernel.search import search
from solvecade.connect.engine.layout import DONE, STOPPED, Worker
from solvecade.core.native.jit import entry_point
from solvecade.core.native.memory import store


@entry_point
def describe(worker: Worker, discs: int, last: int, target: int, ranks: int, rows: int) -> int:
    """Write each column's rank, and the rows of each column and then the position, as words.

    Columns that the search wouldn't try are left alone.
    """
    node = read_node_after(last, discs)
    children = new_children()
    count = list_moves(node, safe_moves(node), children)
    find_keys(worker, node, target, is_sparse(node), children, count)
    recall(worker, node, target, children, count)
    if worker.network:
        rank_by_network(worker, node, target, children, count)
    else:
        rank_by_threats(node, children, count)
    line_rows, move_rows, position_rows = new_line_rows(), new_move_rows(), new_position_rows()
    for i in range(describe_position(node, target, line_rows, position_rows)):
        store(rows + 8 * (MOVE_ROWS * WIDTH + i), position_rows[i])
    for index in range(count):
        if children.ranks[index] != DONE:
            column = column_of(children.moves[index])
            store(ranks + 8 * column, children.ranks[index])
            describe_move(worker, node, target, children, index, line_rows, move_rows)
            for i in range(MOVE_ROWS):
                store(rows + 8 * (MOVE_ROWS * column + i), move_rows[i])
    return 0


@entry_point
def try_move(worker: Worker, discs: int, column: int, target: int) -> int:
    """The mover's score, as a bound beside the target, after playing this column."""
    node = read_node(discs)
    move = playable(node) & column_cells(column)
    score = search(worker, play(node, move, threats_after(node, move)), 1 - target, False)
    return STOPPED if score == STOPPED else -score

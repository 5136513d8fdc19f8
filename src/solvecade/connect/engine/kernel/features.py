"""What the network is told: the numbers of the rows of weights for a position, and for a move."""

from solvecade.connect.engine.kernel.bitboard import (
    has_line,
    line_starts,
    without_lowest,
)
from solvecade.connect.engine.kernel.children import Children, child_of
from solvecade.connect.engine.kernel.follow_up import can_follow_up, claimeven, conceded_lines
from solvecade.connect.engine.kernel.geometry import (
    ACROSS,
    AREA,
    BITS,
    BOTTOM,
    CELLS,
    CONNECT,
    FALLING,
    LARGEST_NETWORK,
    ONE,
    RISING,
    UP,
    WIDTH,
    Bits,
    constant,
)
from solvecade.connect.engine.kernel.node import Node, horizon, safe_moves
from solvecade.connect.engine.kernel.table import lower_bound, upper_bound, work_of
from solvecade.connect.engine.layout import Worker
from solvecade.connect.engine.network_layout import STEPS
from solvecade.core.native.jit import inline
from solvecade.core.native.memory import Array, stack_array
from solvecade.core.native.wide import low_word, lowest_index, popcount

MOVE_ROWS: int = constant("move rows")

_LINES: int = constant("lines")
_PATTERNS: int = constant("patterns")
_LINE_FROM, _LINES_THROUGH = constant("line from"), constant("lines through")

_POSITION_INPUTS: list[int] = [
    constant(f"position input {n}") for n in LARGEST_NETWORK.position_inputs
]
_MOVE_INPUTS: list[int] = [constant(f"move input {n}") for n in LARGEST_NETWORK.move_inputs]
_, _LINE, _HEIGHT, _LAST, _EMPTY, _TARGET, _HORIZON, _ = _POSITION_INPUTS
_, _, _CELL, _THREAT, _REPLIES, _FOLLOW_UP, _LOWER, _UPPER, _WORK, _HISTORY, _ = _MOVE_INPUTS

new_line_rows = stack_array(int, len(LARGEST_NETWORK.line_cells) + 1)
new_position_rows = stack_array(int, LARGEST_NETWORK.most_position_rows)
new_move_rows = stack_array(int, LARGEST_NETWORK.move_rows)


@inline
def _pattern(discs: Bits, step: int) -> int:
    """A number for the discs in the line that starts at the lowest bit."""
    pattern = 0
    for i in range(CONNECT):
        pattern += (low_word(discs >> (step * i)) & 1) << (i & 3)
    return pattern


@inline
def describe_position(node: Node, target: int, line_rows: Array, rows: Array) -> int:
    """List the position's rows, and give their count.

    `line_rows` gets each line's row by itself, or 0 if both sides have a disc in it.
    """
    for line in range(_LINES + 1):
        line_rows[line] = 0
    count, discs = 0, node.mine | node.theirs
    for direction, step in enumerate((UP, ACROSS, RISING, FALLING)):
        starts = line_starts(CELLS & ~node.mine, step) | line_starts(CELLS & ~node.theirs, step)
        is_theirs = ~line_starts(CELLS & ~node.theirs, step)
        while starts:
            start = lowest_index(starts)
            starts = without_lowest(starts)
            line, pattern = _LINE_FROM[direction * BITS + start], _pattern(discs >> start, step)
            rows[count] = (
                _LINE + 2 * (_PATTERNS * line + pattern) + low_word((is_theirs >> start) & ONE)
            )
            line_rows[line] = rows[count]
            count += 1
    tops = (node.mine | node.theirs) + BOTTOM
    for column in range(WIDTH):
        rows[count + column] = _HEIGHT + lowest_index(tops)
        tops = without_lowest(tops)
    count += WIDTH
    rows[count] = _LAST + node.last
    rows[count + 1] = _EMPTY + node.empty
    rows[count + 2] = _TARGET + target + AREA // 2 + 1
    rows[count + 3] = _HORIZON + horizon(node, target)
    return count + 4


@inline
def _first_index(cells: Bits) -> int:
    return lowest_index(cells) if cells else BITS


@inline
def _follow_up_row(child: Node) -> int:
    """How near the follow-up bound comes to settling the child."""
    if not can_follow_up(child):
        return _FOLLOW_UP
    plan = claimeven(child)
    lines = min(STEPS - 1, conceded_lines(child, plan))
    return _FOLLOW_UP + STEPS * (1 + has_line(child.theirs | plan.claimed)) + lines


@inline
def _history_row(worker: Worker, node: Node, cell: int) -> int:
    """Whether the move has just been good elsewhere, and whether it lands on the last disc."""
    killer = (worker.killers[node.empty] == cell) + 2 * (worker.killers[node.empty - 2] == cell)
    reply = (worker.counters[node.last] == cell) + 2 * (node.last + 1 == cell)
    return int(_HISTORY + killer + 4 * reply)


@inline
def describe_move(
    worker: Worker,
    node: Node,
    target: int,
    children: Children,
    index: int,
    line_rows: Array,
    rows: Array,
) -> None:
    """List the MOVE_ROWS rows of one of the children."""
    child, entry = child_of(node, children, index), children.entries[index]
    new_threats = child.their_threats & ~node.my_threats
    rows[0] = _CELL + child.last
    rows[1] = _THREAT + _first_index(new_threats)
    rows[2] = _THREAT + BITS + 1 + _first_index(without_lowest(new_threats))
    rows[3] = _REPLIES + popcount(safe_moves(child))
    rows[4] = _follow_up_row(child)
    rows[5] = _LOWER + min(STEPS - 1, target + upper_bound(entry))
    rows[6] = _UPPER + min(STEPS - 1, -lower_bound(entry) - target)
    rows[7] = _WORK + min(2 * STEPS - 1, work_of(entry))
    rows[8] = _history_row(worker, node, child.last)
    lines = MOVE_ROWS - 9
    for i in range(lines):
        rows[9 + i] = line_rows[_LINES_THROUGH[child.last * lines + i]]

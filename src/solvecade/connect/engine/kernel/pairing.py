"""An upper bound on the mover's score, where the other side can't follow up.

With an odd number of cells empty, the mover has the last disc, so the other side, the defender,
may have to play first into a pair of cells. That still gets it one cell of each pair.
docs/engine.md has the argument for each rule.
"""

from solvecade.connect.engine.kernel.bitboard import (
    column_cells,
    column_of,
    first_line,
    has_line,
    line_starts,
    whole_columns,
    with_support,
    without_lowest,
)
from solvecade.connect.engine.kernel.follow_up import NO_BOUND, baseinverse
from solvecade.connect.engine.kernel.geometry import (
    ACROSS,
    CELLS,
    FALLING,
    NONE,
    RISING,
    UP,
    UPPER_CELLS,
    Bits,
)
from solvecade.connect.engine.kernel.node import Node, playable, win_on
from solvecade.core.native.jit import inline
from solvecade.core.native.wide import popcount


@inline
def claimodd(node: Node) -> Bits:
    """The cells that the defender can claim, in any one column of its choice."""
    return CELLS & ~(node.mine | node.theirs | playable(node) | UPPER_CELLS)


@inline
def vertical(line: Bits, under: Bits) -> bool:
    """Whether the line holds both cells of a pair. `under` has the partners under its cells."""
    return bool(line & under)


@inline
def before(node: Node, gained: Bits) -> bool:
    """Whether the defender has a line, once it has the cells that the mover's line would cost."""
    return has_line(node.theirs | gained)


@inline
def too_slow(node: Node, needed: Bits, target: int) -> bool:
    """Whether filling these cells would take too long, even if the defender helped."""
    return win_on((popcount(needed) + 1) >> 1, node) < target


@inline
def _unstopped_line(node: Node, target: int, column: Bits) -> Bits:
    """A line that is left to the mover if the defender makes its claims in this column, or NONE."""
    empty, claimed = CELLS & ~(node.mine | node.theirs), claimodd(node) & column
    lower = empty & ~UPPER_CELLS & ~column
    bases = playable(node) & ~(claimed >> 1)
    pair = paired = NONE
    for step in (ACROSS, RISING, FALLING, UP):
        starts = line_starts(CELLS & ~node.theirs & ~claimed, step)
        while starts:
            line = first_line(starts, step)
            starts = without_lowest(starts)
            needed = with_support(line) & empty
            if too_slow(node, needed, target):
                continue
            under = (line >> 1) & lower & ~paired
            if vertical(line, under) or before(node, under | (claimed & needed)):
                bases &= ~under  # A cell has only one partner.
                continue
            pair = baseinverse(bases & line, pair, paired)
            if not pair:
                return line
            paired |= pair
    return NONE


@inline
def pairing_bound(node: Node, target: int) -> int:
    """An upper bound that is below the target, or else NO_BOUND. An odd number must be empty."""
    if target < 1:
        return NO_BOUND
    untried, column = CELLS, NONE
    while True:
        line = _unstopped_line(node, target, column)
        if not line:
            return target - 1
        # Only a claim that stops this line too is worth another try.
        untried &= whole_columns(line & claimodd(node)) & ~column
        if not untried:
            return NO_BOUND
        column = column_cells(column_of(untried))

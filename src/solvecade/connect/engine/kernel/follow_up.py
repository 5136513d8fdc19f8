"""Upper bounds on the mover's score, from Allis's rules, with no search.

The other side, the follower, can pair up the empty cells and answer each move with its partner.
Whatever the mover can't do against that one strategy, the mover can't do. docs/engine.md has the
argument for each rule.
"""

from typing import NamedTuple

from solvecade.connect.engine.kernel.bitboard import (
    column_cells,
    column_of,
    count_lines,
    first_line,
    has_line,
    line_starts,
    lowest,
    under_all,
    with_support,
    without_lowest,
)
from solvecade.connect.engine.kernel.geometry import (
    ACROSS,
    AREA,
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

NO_BOUND = AREA


class Plan(NamedTuple):
    """How the follower shares out the empty cells."""

    claimed: Bits  # The follower gets each of these, right after the mover plays under it.
    bases: Bits  # Playable cells that are paired with one another. The mover picks from each pair.
    conceded: Bits  # The cells that the mover may get, bases included.
    cut_off: Bits  # The cells that the mover never lives to see.


class Verdict(NamedTuple):
    bound: int
    obstacle: Bits  # With NO_BOUND: the cells in and under a line that the plan can't stop.


@inline
def odd_threats(node: Node) -> Bits:
    """The follower's threats that pairing from the top would give to the mover."""
    return node.their_threats & ~UPPER_CELLS & ~playable(node)


@inline
def can_follow_up(node: Node) -> bool:
    """Pairing leaves a cell over if an odd number are empty. An odd threat keeps it out of play."""
    return (node.empty & 1) == 0 or bool(odd_threats(node))


@inline
def claimeven(node: Node) -> Plan:
    """Pair each column's empty cells: the mover gets the lower, and the follower the upper."""
    upper = UPPER_CELLS
    if node.empty & 1:
        # Pair an odd threat's column the other way, so that the follower gets the threat.
        upper ^= column_cells(column_of(odd_threats(node)))
    empty = CELLS & ~(node.mine | node.theirs)
    bases = upper & playable(node)
    claimed = upper & empty & ~bases
    reachable = under_all(node.their_threats & claimed)
    return Plan(claimed, bases, empty & reachable & ~claimed, empty & ~reachable)


@inline
def aftereven(node: Node, plan: Plan, needed: Bits) -> bool:
    """Whether the follower has a line by the time these cells are filled."""
    return has_line(node.theirs | (plan.claimed & needed))


@inline
def baseinverse(bases: Bits, pair: Bits, paired: Bits) -> Bits:
    """Two of a line's bases that the follower can pair with each other, to get one of them.

    `pair` is the last pair that was made, and `paired` is every base that has a partner.
    """
    if pair and (bases & pair) == pair:
        return pair
    free = bases & ~paired
    others = without_lowest(free)
    return lowest(free) | lowest(others) if others else NONE


@inline
def moves_needed(plan: Plan, line: Bits, needed: Bits) -> int:
    """The fewest moves in which the mover could fill this line, and the cells that hold it up."""
    # One move fills a pair of bases, but gives the mover only one of them.
    on_bases = max(popcount(plan.bases & line), (popcount(plan.bases & needed) + 1) >> 1)
    return on_bases + popcount(plan.conceded & ~plan.bases & needed)


@inline
def without_a_win(node: Node, plan: Plan) -> int:
    """The most that the mover gets if the plan stops all of the mover's lines."""
    if plan.cut_off:
        return -((popcount(plan.cut_off) + 1) >> 1)
    return -1 if has_line(node.theirs | plan.claimed) else 0


@inline
def follow_up_bound(node: Node, target: int) -> Verdict:
    """An upper bound on the mover's score that is below the target, or else NO_BOUND."""
    if not can_follow_up(node):
        return Verdict(NO_BOUND, CELLS)
    plan = claimeven(node)
    if target <= 0 and without_a_win(node, plan) >= target:
        return Verdict(NO_BOUND, CELLS)
    bound, pair, paired = -AREA, NONE, NONE
    for step in (ACROSS, RISING, FALLING, UP):
        starts = line_starts(node.mine | plan.conceded, step)
        while starts:
            line = first_line(starts, step)
            starts = without_lowest(starts)
            needed = with_support(line)
            if aftereven(node, plan, needed):
                continue
            score = win_on(moves_needed(plan, line, needed), node)
            if score < target:
                bound = max(bound, score)
                continue
            pair = baseinverse(plan.bases & line, pair, paired)
            if not pair:
                return Verdict(NO_BOUND, needed)
            paired |= pair
    return Verdict(max(bound, without_a_win(node, plan)), NONE)


@inline
def conceded_lines(node: Node, plan: Plan) -> int:
    """How many lines claimeven alone leaves to the mover."""
    return count_lines(node.mine | plan.conceded)

"""Playing a plan against every defence. connect/plans/plan.py has its rules in plain Python."""

from solvecade.connect.engine.kernel.bitboard import column_cells, lowest, without_lowest
from solvecade.connect.engine.kernel.geometry import NONE, WIDTH, WORDS, Bits
from solvecade.connect.engine.kernel.keys import marked
from solvecade.connect.engine.kernel.node import (
    Node,
    play,
    playable,
    read_bits,
    read_node,
    safe_moves,
    threats_after,
)
from solvecade.connect.engine.kernel.search import enter, is_too_deep, search
from solvecade.connect.engine.layout import PLAN_FAILS, SEEN_BITS, STOPPED, PlanCheck, Worker
from solvecade.core.native.jit import entry_point, inline, routine
from solvecade.core.native.memory import load, store
from solvecade.core.native.wide import low_word

_GOLDEN = low_word(0x9E3779B97F4A7C15)
_LENGTH_BITS = 16


@inline
def _planned_move(check: PlanCheck, node: Node) -> Bits:
    """A block, or else the cell that alone has its rank among the playable ones, or else NONE."""
    cells = playable(node)
    move = lowest(cells & node.their_threats)
    for rank in range(check.rank_count):
        ranked = cells & read_bits(check.ranks + 8 * WORDS * rank)
        if not move and without_lowest(ranked):
            check.tied_ranks |= 1 << rank
        elif not move:
            move = ranked
    return move


@inline
def _slot_for(check: PlanCheck, key: Bits) -> int:
    """A slot has a position's whole key, and then the check's stamp with the game's length."""
    mixed = 0
    for word in range(WORDS):
        mixed = (mixed ^ (mixed >> 32) ^ low_word(key >> (64 * word))) * _GOLDEN
    number = (mixed >> (64 - SEEN_BITS)) & ((1 << SEEN_BITS) - 1)
    return int(check.seen + 8 * (WORDS + 1) * number)


@routine
def _follow(worker: Worker, check: PlanCheck, node: Node) -> int:
    """The most discs that are still played if the mover follows the plan, or PLAN_FAILS."""
    if not enter(worker) or is_too_deep(worker, node):
        return STOPPED
    if playable(node) & node.my_threats:
        return 1
    # 1. Make the plan's move, and see whether the game is over.
    check.failed_at, move = node.empty, _planned_move(check, node)
    if not move:
        return 0 if node.empty == 0 and not check.must_win else PLAN_FAILS
    after = play(node, move, threats_after(node, move))
    if playable(after) & after.my_threats or (after.empty == 0 and check.must_win):
        return PLAN_FAILS

    # 2. Skip a position that has been reached by another order of moves.
    key = marked(after.mine, after.theirs)
    slot = _slot_for(check, key)
    if load(slot + 8 * WORDS) >> _LENGTH_BITS == check.stamp and read_bits(slot) == key:
        return load(slot + 8 * WORDS) & ((1 << _LENGTH_BITS) - 1)

    # 3. Try each defence that doesn't lose at once. The order varies, so that failures do.
    defences = safe_moves(after)
    longest = 3 if playable(after) != defences else 1
    first = (((check.stamp + node.empty) * _GOLDEN) >> 40) & 1023
    for turn in range(WIDTH):
        column = (first + turn) % WIDTH
        defence = defences & column_cells(column)
        if defence != NONE:
            check.defences[after.empty] = column
            length = _follow(worker, check, play(after, defence, threats_after(after, defence)))
            if length in (STOPPED, PLAN_FAILS):
                return length
            longest = max(longest, 2 + length)
    for word in range(WORDS):
        store(slot + 8 * word, low_word(key >> (64 * word)))
    store(slot + 8 * WORDS, (check.stamp << _LENGTH_BITS) | longest)
    return longest


@entry_point
def follow_plan(worker: Worker, check: PlanCheck, discs: int) -> int:
    return _follow(worker, check, read_node(discs))


@entry_point
def right_columns(worker: Worker, discs: int, target: int) -> int:
    """A bit for each column that gets at least this score. The mover must have no win at once."""
    node, columns = read_node(discs), 0
    for column in range(WIDTH):
        move = safe_moves(node) & column_cells(column)
        if move:
            reply = search(worker, play(node, move, threats_after(node, move)), 1 - target, False)
            if reply == STOPPED:
                return STOPPED
            columns |= (-reply >= target) << column
    return columns

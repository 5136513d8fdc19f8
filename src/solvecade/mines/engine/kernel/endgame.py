"""Perfect play, once there are few enough layouts to list.

A layout is a word with a bit for each unknown cell. Opening a cell sorts the layouts that survive
by the number shown, and the best play is the one that wins in the most of them.
"""

import math

from solvecade.core.native.jit import inline, routine
from solvecade.core.native.memory import Array, stack_array
from solvecade.core.native.wide import lowest_index, popcount
from solvecade.mines.engine.kernel.board import is_clue, need
from solvecade.mines.engine.kernel.counting import on_frontier
from solvecade.mines.engine.kernel.mixing import mix
from solvecade.mines.engine.layout import (
    ENDGAME_CELLS,
    ENDGAME_LAYOUTS,
    MEMO,
    UNKNOWN,
    Board,
    Endgame,
    Tally,
)

_by_cell = stack_array(int, ENDGAME_CELLS)
_by_number = stack_array(int, 10)


@inline
def _add_spot(endgame: Endgame, cell: int) -> None:
    endgame.spots[endgame.size].cell = cell
    endgame.bit[cell] = 1 << endgame.size
    endgame.size += 1


@routine
def _unknown_around(board: Board, endgame: Endgame, cell: int) -> int:
    bits = 0
    for i in range(8):
        if board.state[cell + board.around[i]] == UNKNOWN:
            bits |= endgame.bit[cell + board.around[i]]
    return bits


@routine
def _set_out(board: Board, tally: Tally, endgame: Endgame) -> None:
    """Number the unknown cells as they were counted, which makes for few dead ends."""
    endgame.size = 0
    for number in range(tally.layer_count):
        if board.state[tally.layers[number].cell] == UNKNOWN:
            _add_spot(endgame, tally.layers[number].cell)
    for cell in range(board.first, board.end):
        if board.state[cell] == UNKNOWN and not on_frontier(tally, cell):
            _add_spot(endgame, cell)
    for index in range(endgame.size):
        spot = endgame.spots[index]
        spot.near, spot.rule_count = _unknown_around(board, endgame, spot.cell), 0
        for i in range(8):
            clue = spot.cell + board.around[i]
            if is_clue(board, clue):
                rule = spot.rules[spot.rule_count]
                rule.cells, rule.mines = _unknown_around(board, endgame, clue), need(board, clue)
                spot.rule_count += 1


@routine
def _list_layouts(endgame: Endgame, index: int, layout: int, mines: int) -> None:
    endgame.allowance -= 8
    if not 0 <= mines <= endgame.size - index or endgame.allowance < 0:
        return
    if index == endgame.size:
        endgame.layouts[endgame.count] = layout
        endgame.count += 1
        return
    spot = endgame.spots[index]
    for mine in range(2):
        longer, fits = layout | mine << index, True
        for i in range(spot.rule_count):
            rule = spot.rules[i]
            fits &= (
                0 <= rule.mines - popcount(longer & rule.cells) <= popcount(rule.cells >> index + 1)
            )
        if fits:
            _list_layouts(endgame, index + 1, longer, mines - mine)


@inline
def _sort_by_number(
    endgame: Endgame, start: int, end: int, top: int, index: int, ends: Array
) -> bool:
    """Copy the layouts in which a cell is safe to `top`, unless it shows one number in them all."""
    bit, near = 1 << index, endgame.spots[index].near
    for number in range(10):
        ends[number] = 0
    for i in range(start, end):
        layout = endgame.layouts[i]
        ends[9 if layout & bit else popcount(layout & near)] += 1
    numbers = 0
    for number in range(9):
        numbers += ends[number] > 0
        ends[number], top = top, top + ends[number]
    if numbers < 2:
        return False
    for i in range(start, end):
        layout = endgame.layouts[i]
        if not layout & bit:
            number = popcount(layout & near)
            endgame.layouts[ends[number]] = layout
            ends[number] += 1
    return True


@inline
def _count_mined(endgame: Endgame, start: int, end: int, cells: int, mined: Array) -> None:
    for index in range(endgame.size):
        mined[index] = 0
    for i in range(start, end):
        bits = endgame.layouts[i] & cells
        while bits:
            mined[lowest_index(bits)] += 1
            bits &= bits - 1


@inline
def _safest(cells: int, mined: Array) -> int:
    best = lowest_index(cells)
    while cells:
        index = lowest_index(cells)
        cells &= cells - 1
        if mined[index] < mined[best]:
            best = index
    return best


@routine
def _wins(endgame: Endgame, start: int, end: int, top: int, telling: int, to_beat: int) -> int:
    """In how many of these layouts the best play wins. A result up to `to_beat` is only a ceiling.

    A cell that can show only one number is never worth the risk, so only `telling` ones are tried.
    """
    size = end - start
    if size <= max(1, to_beat):
        return size
    key, somewhere, everywhere = endgame.salt, 0, -1
    for i in range(start, end):
        layout = endgame.layouts[i]
        key, somewhere, everywhere = key ^ mix(layout), somewhere | layout, everywhere & layout
    memo = endgame.memo[key & (MEMO - 1)]
    if memo.key == key and (memo.exact or memo.wins <= to_beat):
        return int(memo.wins)
    if top + size > ENDGAME_LAYOUTS:
        endgame.allowance = -1

    mined, ends = _by_cell(), _by_number()
    telling &= ~everywhere
    untried, best, is_counted = telling, 1, False
    while untried and endgame.allowance >= 0:
        if untried & ~somewhere:
            index, total = lowest_index(untried & ~somewhere), size
        else:
            if not is_counted:
                _count_mined(endgame, start, end, telling, mined)
                endgame.allowance -= 4 * size
                is_counted = True
            index = _safest(untried, mined)
            total = size - mined[index]
        bar = max(best, to_beat)
        if total <= bar:
            best = max(best, total)
            break
        untried ^= 1 << index
        may_vary = endgame.spots[index].near & somewhere & ~everywhere
        endgame.allowance -= 8 + (size if may_vary else 0)
        if not may_vary or not _sort_by_number(endgame, start, end, top, index, ends):
            telling ^= 1 << index
            continue
        first, is_free = top, total == size
        for number in range(9):
            group = ends[number] - first
            if group > 1 and total > bar:
                others = total - group
                rest = telling ^ 1 << index
                total = others + _wins(endgame, first, ends[number], ends[8], rest, bar - others)
            first = ends[number]
        if total > best and start == 0:
            endgame.best = endgame.spots[index].cell
        best = max(best, total)
        if is_free:  # A safe cell costs nothing, so nothing else can be better.
            break
    memo.key, memo.wins, memo.exact = key, best, best > to_beat
    return best


@routine
def search_endgame(board: Board, tally: Tally, endgame: Endgame) -> bool:
    """Whether it found the best cell. It leaves `best` at 0 if no cell can tell anything."""
    if board.unknown > ENDGAME_CELLS or tally.log_layouts > math.log(endgame.most_layouts + 0.5):
        return False
    _set_out(board, tally, endgame)
    endgame.allowance, endgame.count, endgame.best = endgame.most_work, 0, 0
    endgame.salt = mix(endgame.salt + 1)
    _list_layouts(endgame, 0, 0, board.mines_left)
    wins = _wins(endgame, 0, endgame.count, endgame.count, (1 << endgame.size) - 1, 0)
    if endgame.allowance >= 0:
        endgame.wins = wins
    return bool(endgame.allowance >= 0)

"""The search of the endgame, once there are few enough layouts to list.

This is the search of mines/plain.py, with branch and bound. A layout is a word with a bit for each
unknown cell, and a position is a run of `endgame.layouts`. Opening a cell sorts the layouts that
survive by the number shown, and the best play is the one that wins in the most of them.
"""

import math

from solvecade.core.native.jit import inline, routine
from solvecade.core.native.memory import Array, stack_array
from solvecade.core.native.wide import lowest_index, popcount
from solvecade.mines.engine.kernel.board import is_clue, need
from solvecade.mines.engine.kernel.counting import on_frontier
from solvecade.mines.engine.kernel.hashing import mix
from solvecade.mines.engine.layout import (
    ENDGAME_CELLS,
    ENDGAME_LAYOUTS,
    MEMO,
    UNKNOWN,
    Board,
    Endgame,
    Tally,
)

_WORK = 12_000_000
"""The budget of one search: roughly, how many times it may look at a layout."""

_MOST_SOLVED = 2500
"""With more layouts, a search of every guess seldom ends within the budget."""

_NARROW = 2
"""How many guesses are tried in each position, where there are too many layouts to try all."""

_MINED = 9
"""Stands for the number of a cell that is a mine."""

_by_cell = stack_array(int, ENDGAME_CELLS)
_by_number = stack_array(int, _MINED + 1)


@inline
def _add_cell(endgame: Endgame, cell: int) -> None:
    endgame.cells[endgame.size].cell = cell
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
def _number_the_cells(board: Board, tally: Tally, endgame: Endgame) -> None:
    """Give each unknown cell a bit. In the order of counting, backtracking meets few dead ends."""
    endgame.size = 0
    for place in range(tally.layer_count):
        if board.state[tally.layers[place].cell] == UNKNOWN:
            _add_cell(endgame, tally.layers[place].cell)
    for cell in range(board.first, board.end):
        if board.state[cell] == UNKNOWN and not on_frontier(tally, cell):
            _add_cell(endgame, cell)
    for index in range(endgame.size):
        own = endgame.cells[index]
        own.near, own.constraint_count = _unknown_around(board, endgame, own.cell), 0
        for i in range(8):
            clue = own.cell + board.around[i]
            if is_clue(board, clue):
                constraint = own.constraints[own.constraint_count]
                constraint.cells = _unknown_around(board, endgame, clue)
                constraint.mines = need(board, clue)
                own.constraint_count += 1


@routine
def _list_layouts(endgame: Endgame, index: int, layout: int, mines: int) -> None:
    """Backtracking: list each way to put `mines` more in the cells from `index` on."""
    endgame.budget -= 8
    if not 0 <= mines <= endgame.size - index or endgame.budget < 0:
        return
    if index == endgame.size:
        endgame.layouts[endgame.count] = layout
        endgame.count += 1
        return
    own = endgame.cells[index]
    for mine in range(2):
        longer, fits = layout | (mine << index), True
        for i in range(own.constraint_count):
            constraint = own.constraints[i]
            wanted = constraint.mines - popcount(longer & constraint.cells)
            fits &= 0 <= wanted <= popcount(constraint.cells >> (index + 1))
        if fits:
            _list_layouts(endgame, index + 1, longer, mines - mine)


@inline
def _sort_by_number(
    endgame: Endgame, start: int, end: int, top: int, index: int, ends: Array
) -> bool:
    """Copy the layouts in which a cell is safe to `top`, by a counting sort on its number.

    `ends` gets the end of each number's run. False means that the cell is dead, and none is copied.
    """
    bit, near, sizes = 1 << index, endgame.cells[index].near, _by_number()
    for number in range(_MINED + 1):
        sizes[number] = 0
    for i in range(start, end):
        layout = endgame.layouts[i]
        sizes[_MINED if layout & bit else popcount(layout & near)] += 1
    numbers = 0
    for number in range(9):
        numbers += sizes[number] > 0
        ends[number], top = top, top + sizes[number]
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
def _wins(endgame: Endgame, start: int, end: int, top: int, live: int, to_beat: int) -> int:
    """In how many of these layouts the best play wins. A result up to `to_beat` is only a ceiling.

    `live` has the cells that are not yet known to be dead, and the list is free from `top` on.
    """
    size = end - start
    if size <= max(1, to_beat):
        return size

    # 1. Look in the transposition table.
    key, ever_mined, always_mined = endgame.salt, 0, -1
    for i in range(start, end):
        layout = endgame.layouts[i]
        key ^= mix(layout)
        ever_mined |= layout
        always_mined &= layout
    memo = endgame.memo[key & (MEMO - 1)]
    if memo.key == key and (memo.exact or memo.wins <= to_beat):
        return int(memo.wins)
    if top + size > ENDGAME_LAYOUTS:
        endgame.budget = -1

    mined, ends = _by_cell(), _by_number()
    live &= ~always_mined
    untried, tried, best, is_counted = live, 0, 1, False
    while untried and tried < endgame.breadth and endgame.budget >= 0:
        # 2. Take the safest untried cell. It can win at most the layouts that it survives.
        if untried & ~ever_mined:
            index, total = lowest_index(untried & ~ever_mined), size
        else:
            if not is_counted:
                _count_mined(endgame, start, end, live, mined)
                endgame.budget -= 4 * size
                is_counted = True
            index = _safest(untried, mined)
            total = size - mined[index]
        bar = max(best, to_beat)
        if total <= bar:
            best = max(best, total)
            break
        untried ^= 1 << index

        # 3. Sort the survivors by its number. A cell that is dead here stays dead further on.
        may_vary = endgame.cells[index].near & ever_mined & ~always_mined
        endgame.budget -= 8 + (size if may_vary else 0)
        if not may_vary or not _sort_by_number(endgame, start, end, top, index, ends):
            live ^= 1 << index
            continue

        # 4. Replace each group's size by its wins, while the total may still pass the bar.
        first, is_free, tried = top, total == size, tried + 1
        for number in range(9):
            group = ends[number] - first
            if group > 1 and total > bar:
                others = total - group
                rest = live ^ (1 << index)
                total = others + _wins(endgame, first, ends[number], ends[8], rest, bar - others)
            first = ends[number]
        if total > best and start == 0:
            endgame.best = endgame.cells[index].cell
        best = max(best, total)
        if is_free:  # A safe cell costs nothing, so nothing else can be better.
            break
    memo.key, memo.wins, memo.exact = key, best, best > to_beat
    return best


@routine
def list_endgame(board: Board, tally: Tally, endgame: Endgame) -> bool:
    """List the layouts, if there are few enough."""
    if board.unknown > ENDGAME_CELLS or tally.log_layouts > math.log(endgame.most_listed + 0.5):
        return False
    _number_the_cells(board, tally, endgame)
    endgame.budget, endgame.count = _WORK, 0
    _list_layouts(endgame, 0, 0, board.mines_left)
    return bool(endgame.budget >= 0)


@inline
def _begin_search(endgame: Endgame, breadth: int) -> None:
    endgame.breadth, endgame.budget, endgame.salt = breadth, _WORK, mix(endgame.salt + 1)


@routine
def solve_endgame(endgame: Endgame) -> bool:
    """Whether it found the best cell. It leaves `best` at 0 if every cell is dead."""
    if endgame.count > _MOST_SOLVED:
        return False
    _begin_search(endgame, ENDGAME_CELLS)
    endgame.best = 0
    wins = _wins(endgame, 0, endgame.count, endgame.count, (1 << endgame.size) - 1, 0)
    if endgame.budget >= 0:
        endgame.wins = wins
    return bool(endgame.budget >= 0)


@routine
def play_out(endgame: Endgame, cell: int) -> int:
    """In how many layouts a narrow search wins after opening this cell, or 0 if it takes too long.

    The best play wins at least as many.
    """
    _begin_search(endgame, _NARROW)
    ends, first, wins = _by_number(), endgame.count, 0
    if not _sort_by_number(endgame, 0, first, first, lowest_index(endgame.bit[cell]), ends):
        return 0
    for number in range(9):
        wins += _wins(endgame, first, ends[number], ends[8], (1 << endgame.size) - 1, 0)
        first = ends[number]
    return wins if endgame.budget >= 0 else 0

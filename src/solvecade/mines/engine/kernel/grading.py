"""Laying a board that needs a given grade of logic, and no guess.

A board is played with the simplest rule that gets anywhere: one clue, then two clues together, and
then the count of all layouts. Each use of the count is a *hard step*, and opens all that it proves.
"""

from solvecade.core.native.jit import inline, routine
from solvecade.core.native.memory import is_stopped
from solvecade.mines.engine.kernel.board import clear, drop_finished_clues, is_clue, need, settle
from solvecade.mines.engine.kernel.counting import count, settle_sure_cells
from solvecade.mines.engine.kernel.dealing import lay_mines, loosen, open_safe_cells, random_below
from solvecade.mines.engine.layout import COUNTED, MINE, SAFE, UNKNOWN, Board, Deal, Grade, Tally


@inline
def _is_own(board: Board, cell: int, other_clue: int) -> bool:
    """Whether a cell is unknown, and doesn't touch the other clue."""
    touches = board.neighbour_bit[cell - other_clue + 3 * board.stride + 3]
    return bool(board.state[cell] == UNKNOWN and not touches)


@routine
def _apply_pair(board: Board, more: int, less: int) -> None:
    """If one clue needs n more mines than the other, and has just n cells of its own, those are
    mines. The shared cells then satisfy the other, so its own cells are safe."""
    own = 0
    for i in range(8):
        own += _is_own(board, more + board.around[i], less)
    if need(board, more) - need(board, less) == own:
        for i in range(8):
            if _is_own(board, more + board.around[i], less):
                settle(board, more + board.around[i], MINE)
            if _is_own(board, less + board.around[i], more):
                settle(board, less + board.around[i], SAFE)


@routine
def _apply_pairs(board: Board) -> None:
    for i in range(board.clue_count):
        clue = board.clues[i]
        for place in range(25):
            other = clue + (place // 5 - 2) * board.stride + (place % 5 - 2)
            if other != clue and is_clue(board, other) and board.unknown_near[other]:
                _apply_pair(board, clue, other)


@routine
def _is_cleared(board: Board, tally: Tally, deal: Deal, grade: Grade) -> bool:
    """Play from the first click, with no more than the grade allows, and count the steps."""
    clear(board, board.width, board.height, grade.mines)
    deal.opened, grade.pair_steps, grade.hard_steps = 0, 0, 0
    settle(board, grade.first, SAFE)
    while deal.opened < board.settled:
        open_safe_cells(board, deal)
        if board.unknown == board.mines_left:
            return True
        drop_finished_clues(board)
        if grade.may_pair:
            _apply_pairs(board)
        if deal.opened < board.settled:
            grade.pair_steps += 1
        elif count(board, tally) == COUNTED and grade.hard_steps < grade.most_hard_steps:
            grade.hard_steps += 1
            settle_sure_cells(board, tally)
    return False


@routine
def _random_cell(board: Board, deal: Deal, is_mined: bool) -> int:
    """One that the first click doesn't keep clear. There must be such a cell."""
    while True:
        cell = board.first + random_below(deal, board.end - board.first)
        if not deal.kept_clear[cell] and bool(deal.mined[cell]) == is_mined:
            return int(cell)


@inline
def _difficulty(grade: Grade) -> int:
    """For a grade with hard steps it is their number, and otherwise that of the pairs."""
    return int(grade.hard_steps if grade.most_hard_steps else grade.pair_steps)


@inline
def _must_stop(tally: Tally) -> bool:
    return bool(tally.budget < 0 or is_stopped(tally.stop, 1000))


@routine
def lay_graded(board: Board, tally: Tally, deal: Deal, grade: Grade, tries: int) -> bool:
    """Lay a new board, and change it until it has the grade. It gives up after so many plays."""
    clear(board, board.width, board.height, grade.mines)
    lay_mines(board, deal, grade.first, grade.opens_zero)
    # 1. While the player gets stuck, move mines out of the way.
    while not _is_cleared(board, tally, deal, grade):
        loosen(board, tally, deal)
        tries -= 1
        if tries <= 0 or _must_stop(tally):
            return False

    # 2. While it is too easy, move a mine at random. Keep each move that makes it no easier.
    reached = _difficulty(grade)
    while reached < grade.least_steps and grade.can_move_a_mine and tries > 0:
        source, target = _random_cell(board, deal, True), _random_cell(board, deal, False)
        deal.mined[source], deal.mined[target] = False, True
        if _is_cleared(board, tally, deal, grade) and _difficulty(grade) >= reached:
            reached = _difficulty(grade)
        else:
            deal.mined[source], deal.mined[target] = True, False
        tries = 0 if _must_stop(tally) else tries - 1
    return bool(reached >= grade.least_steps)

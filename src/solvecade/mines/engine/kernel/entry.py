"""What Python calls."""

import math

from solvecade.core.native.jit import entry_point, routine
from solvecade.mines.engine.kernel import dealing, grading, guessing
from solvecade.mines.engine.kernel.board import (
    apply_clue,
    clear,
    drop_finished_clues,
    is_clue,
    propagate,
    settle,
    show,
)
from solvecade.mines.engine.kernel.counting import chance_of, count, settle_sure_cells
from solvecade.mines.engine.kernel.fifty_fifties import is_forced_fifty_fifty
from solvecade.mines.engine.kernel.lookahead import look_ahead
from solvecade.mines.engine.layout import (
    COUNTED,
    IMPOSSIBLE,
    MINE,
    SAFE,
    SUPPOSED_MINE,
    SUPPOSED_SAFE,
    UNKNOWN,
    Work,
)

_ZERO = ord("0")


@entry_point
def start(work: Work, width: int, height: int, mines: int) -> int:
    clear(work.board, width, height, mines)
    tally = work.tally
    for n in range(max(2, tally.factorials), width * height + 1):
        tally.log_factorial[n] = tally.log_factorial[n - 1] + math.log(n)
        tally.factorials = n + 1
    return 0


@routine
def _read_text(work: Work) -> bool:
    board = work.board
    for y in range(board.height):
        for x in range(board.width):
            number = work.text[y * board.width + x] - _ZERO
            if number <= 8 or number == SUPPOSED_SAFE - _ZERO:
                settle(board, board.first + y * board.stride + x, SAFE)
            if number == SUPPOSED_MINE - _ZERO:
                settle(board, board.first + y * board.stride + x, MINE)
            if number <= 8:
                show(board, board.first + y * board.stride + x, number)
    opened = board.settled
    for i in range(board.clue_count):
        if not apply_clue(board, board.clues[i]):
            return False
    return propagate(board, opened)


@entry_point
def analyse(work: Work) -> int:
    """From the position in `text`, fill in `chances`, with -1 for an open cell."""
    board = work.board
    if not _read_text(work):
        return IMPOSSIBLE
    drop_finished_clues(board)
    status = count(board, work.tally)
    for y in range(board.height if status == COUNTED else 0):
        for x in range(board.width):
            cell = board.first + y * board.stride + x
            chance = -1.0 if is_clue(board, cell) else chance_of(board, work.tally, cell)
            work.chances[y * board.width + x] = chance
    return status


@entry_point
def choose(work: Work) -> int:
    return guessing.choose(work.board, work.tally, work.guess, work.endgame)


@entry_point
def search_deeply(work: Work, place: int) -> int:
    """After `choose`: fill in one candidate's features, and say whether that could be done."""
    candidate = work.guess.plies[0].candidates[place]
    return int(look_ahead(work.board, work.tally, work.guess, 0, candidate, 1.0) > -math.inf)


@entry_point
def is_fifty_fifty(work: Work, cell: int) -> int:
    settle_sure_cells(work.board, work.tally)
    return int(
        work.board.state[cell] == UNKNOWN and is_forced_fifty_fifty(work.board, work.guess, cell)
    )


@entry_point
def lay_mines(work: Work, first: int, opens_zero: int) -> int:
    dealing.lay_mines(work.board, work.deal, first, opens_zero)
    return 0


@entry_point
def lay_mines_to_fit(work: Work) -> int:
    dealing.lay_mines_to_fit(work.board, work.tally, work.deal)
    return 0


@entry_point
def open_from(work: Work, cell: int) -> int:
    return dealing.open_from(work.board, work.tally, work.deal, cell)


@entry_point
def loosen(work: Work) -> int:
    dealing.loosen(work.board, work.tally, work.deal)
    return 0


@entry_point
def lay_graded(work: Work, tries: int) -> int:
    return int(grading.lay_graded(work.board, work.tally, work.deal, work.grade, tries))

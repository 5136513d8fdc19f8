"""What a guess would lead to, by expectimax: average over the numbers, and take the best move.

A line of play is followed for as long as it is likely enough to matter. Its `reach` is the chance
that the guess leads to it. Where a line ends, the position is judged by its features.
"""

import math

from solvecade.core.native.jit import inline, routine
from solvecade.mines.engine.kernel.board import apply_clue, hide_last, propagate, settle, show, undo
from solvecade.mines.engine.kernel.candidates import as_safe_move, list_options, shortlist
from solvecade.mines.engine.kernel.counting import count, settle_sure_cells
from solvecade.mines.engine.kernel.features import describe
from solvecade.mines.engine.layout import (
    COUNTED,
    FEATURES,
    PLIES,
    POSITION_FEATURES,
    SAFE,
    TIE,
    UNKNOWN,
    Board,
    Candidate,
    Feature,
    Guess,
    Outcome,
    Ply,
    Tally,
)

_REACH_TO_OPEN = 0.0051
"""A safe cell is opened in a line with this reach for each safe cell that it has."""
_REACH_TO_GUESS = 0.19
"""A line in which no cell is safe goes on with another guess, if it has this reach."""
_NEXT_GUESSES = 4
_RARE = 0.0021
"""In a deep search, the highest numbers are skipped once they have only this chance in all."""


@inline
def _suppose(board: Board, tally: Tally, cell: int, number: int) -> bool:
    """Open the cell with this number, and count. False means that it can't show that."""
    start = board.settled
    if board.state[cell] == UNKNOWN:
        settle(board, cell, SAFE)
    show(board, cell, number)
    return bool(
        apply_clue(board, cell) and propagate(board, start) and count(board, tally) == COUNTED
    )


@routine
def _list_next_moves(
    board: Board, tally: Tally, guess: Guess, outcome: Outcome, ply: Ply, reach: float
) -> None:
    """One safe cell if there is any, or else a few guesses. None, if the line is too unlikely."""
    ply.log_layouts, ply.candidate_count = tally.log_layouts, 0
    if outcome.safe_count and reach > _REACH_TO_OPEN * outcome.safe_count:
        as_safe_move(ply.candidates[0], outcome.safe_cell)
        ply.candidate_count = 1
    elif not outcome.safe_count and reach > _REACH_TO_GUESS:
        list_options(board, tally, guess, False)
        shortlist(board, guess, ply, _NEXT_GUESSES)


@inline
def _score(guess: Guess, candidate: Candidate) -> float:
    score = candidate.features[Feature.LOG_SAFETY.value]
    for i in range(FEATURES):
        score += candidate.features[i] * guess.weights[i]
    return float(score)


@routine
def look_ahead(
    board: Board, tally: Tally, guess: Guess, depth: int, move: Candidate, reach: float
) -> float:
    """Fill in the move's features, averaged over its lines. With no reach, it looks one move ahead.

    It gives the log of the chance to win, give or take what is the same for all moves. A dead
    guess, or a move that can't be counted, gets minus infinity.
    """
    ply, next_ply = guess.plies[depth], guess.plies[depth + 1]
    start, fewest, numbers, total = board.settled, board.mines_near[move.cell], 0, 0.0
    for i in range(FEATURES):
        move.features[i] = 0.0
    for number in range(fewest, fewest + board.unknown_near[move.cell] + 1):
        if _suppose(board, tally, move.cell, number):
            # 1. Find how likely this number is, and how things then stand.
            share = math.exp(tally.log_layouts - ply.log_layouts) / move.safety
            numbers, total = numbers + 1, total + share
            settle_sure_cells(board, tally)
            describe(board, tally, ply.outcome, guess.settled)

            # 2. Find the best move from there. Several guesses share the reach between them.
            onward = reach * share if depth + 2 < PLIES else 0.0
            _list_next_moves(board, tally, guess, ply.outcome, next_ply, onward)
            best, best_score = -1, -math.inf
            for place in range(next_ply.candidate_count):
                own_reach = onward / next_ply.candidate_count
                score = look_ahead(
                    board, tally, guess, depth + 1, next_ply.candidates[place], own_reach
                )
                if score > best_score + TIE:
                    best, best_score = place, score

            # 3. Add that move's features, or the position's if the line ends here.
            if best >= 0:
                for i in range(FEATURES):
                    move.features[i] += share * next_ply.candidates[best].features[i]
            else:
                for i in range(POSITION_FEATURES):
                    move.features[i] += share * ply.outcome.features[i]
        hide_last(board)
        undo(board, start)
        if numbers > 1 and total > 1 - (_RARE if reach else TIE):
            break
    is_dead_guess = numbers == 1 and board.state[move.cell] == UNKNOWN
    if is_dead_guess or total < 1 - _RARE:
        return -math.inf
    for i in range(FEATURES):
        move.features[i] = move.features[i] / total + move.own_features[i]
    return _score(guess, move)

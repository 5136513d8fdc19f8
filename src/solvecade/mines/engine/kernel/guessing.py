"""Choosing a cell when none is sure to be safe. Each round looks harder at fewer cells."""

import math

from solvecade.core.native.jit import inline, routine
from solvecade.core.native.memory import is_stopped
from solvecade.mines.engine.kernel.candidates import list_options, shortlist
from solvecade.mines.engine.kernel.counting import count, settle_sure_cells
from solvecade.mines.engine.kernel.endgame import list_endgame, play_out, solve_endgame
from solvecade.mines.engine.kernel.fifty_fifties import weigh_fifty_fifties
from solvecade.mines.engine.kernel.lookahead import look_ahead
from solvecade.mines.engine.layout import (
    COUNTED,
    FEATURES,
    STAGES,
    TIE,
    Board,
    Endgame,
    Feature,
    Guess,
    Ply,
    Tally,
)

_NEARLY_SAFEST = 0.84
"""A cell is looked into if its promise is at least this much of the best."""

_MARGIN = 0.035
"""A cell is searched deeply if its first score is this close to the best."""

_DEEP_NODES = 1_000_000
"""Expert seldom needs so many. It keeps a guess quick on a huge board."""


@routine
def _weigh_for_the_stage(board: Board, guess: Guess) -> None:
    """Between two stages, a weight goes in a straight line."""
    guess.progress, stage = 1 - board.unknown / (board.width * board.height), 0
    while guess.progress > STAGES[stage + 1]:
        stage += 1
    along = (guess.progress - STAGES[stage]) / (STAGES[stage + 1] - STAGES[stage])
    for i in range(FEATURES):
        place = i * len(STAGES) + stage
        before, after = guess.stage_weights[place], guess.stage_weights[place + 1]
        guess.weights[i] = before + (after - before) * along


@inline
def _look_one_move_ahead(board: Board, tally: Tally, guess: Guess) -> None:
    root, bar = guess.plies[0], -math.inf
    for place in range(root.candidate_count):
        candidate = root.candidates[place]
        candidate.first_score, candidate.deep_score = -math.inf, -math.inf
        if candidate.promise > bar and tally.budget >= 0:
            candidate.first_score = look_ahead(board, tally, guess, 0, candidate, 0.0)
            candidate.stuck = candidate.features[Feature.STUCK.value]
        if candidate.first_score > -math.inf:
            bar = max(bar, candidate.promise * _NEARLY_SAFEST - TIE)


@routine
def _next_best(root: Ply, ceiling: float) -> int:
    """The place of the best first score under the ceiling, or -1.

    Cells with the same score mirror each other, as a rule, so only the first of them counts.
    """
    best, best_score = -1, -math.inf
    for place in range(root.candidate_count):
        if best_score + TIE < root.candidates[place].first_score < ceiling - TIE:
            best, best_score = place, root.candidates[place].first_score
    return best


@inline
def _search_deeply(board: Board, tally: Tally, guess: Guess, best: int) -> int:
    """From the place of the best first score, it gives that of the best deep score."""
    root, place, best_score = guess.plies[0], best, -math.inf
    bar = root.candidates[best].first_score - _MARGIN
    rival = _next_best(root, root.candidates[best].first_score)
    if rival < 0 or root.candidates[rival].first_score < bar:
        return best
    tally.budget = min(tally.budget, _DEEP_NODES)
    for _ in range(guess.most_finalists):
        candidate = root.candidates[place]
        candidate.deep_score = look_ahead(board, tally, guess, 0, candidate, 1.0)
        if candidate.deep_score > best_score + TIE:
            best, best_score = place, candidate.deep_score
        place = _next_best(root, candidate.first_score)
        if place < 0 or root.candidates[place].first_score < bar or tally.budget < 0:
            break
    return best


@inline
def _play_out_finalists(tally: Tally, guess: Guess, endgame: Endgame, best: int) -> int:
    """From the place of the best first score, it gives that of the cell that wins most."""
    root, place = guess.plies[0], best
    for _ in range(guess.most_finalists):
        wins = play_out(endgame, root.candidates[place].cell)
        if wins > endgame.played_wins:
            best, endgame.played_wins = place, wins
        place = _next_best(root, root.candidates[place].first_score)
        if place < 0 or is_stopped(tally.stop, 0):
            break
    return best


@routine
def choose(board: Board, tally: Tally, guess: Guess, endgame: Endgame) -> int:
    """The cell to open, or 0 if the position is too hard to count."""
    root = guess.plies[0]
    root.candidate_count, endgame.wins, endgame.played_wins = 0, 0, 0
    if count(board, tally) != COUNTED:
        return 0
    settle_sure_cells(board, tally)
    safest = list_options(board, tally, guess, True)

    # 1. With few layouts left, find the best play.
    is_listed = list_endgame(board, tally, endgame)
    if is_listed and solve_endgame(endgame):
        return int(endgame.best or safest)

    # 2. Score the most promising cells, by what each of their numbers would leave.
    _weigh_for_the_stage(board, guess)
    guess.settled, root.log_layouts = board.settled, tally.log_layouts
    weigh_fifty_fifties(board, tally, guess)
    shortlist(board, guess, root, guess.most_candidates)
    _look_one_move_ahead(board, tally, guess)
    best = _next_best(root, math.inf)
    if best < 0:
        return safest

    # 3. Look harder at the best few of those.
    if is_listed:
        return int(root.candidates[_play_out_finalists(tally, guess, endgame, best)].cell)
    return int(root.candidates[_search_deeply(board, tally, guess, best)].cell)

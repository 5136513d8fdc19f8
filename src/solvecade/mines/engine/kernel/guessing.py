"""Choosing a cell when none is sure to be safe."""

import math

from solvecade.core.native.jit import inline, routine
from solvecade.mines.engine.kernel.counting import chance_of, count, on_frontier, settle_sure_cells
from solvecade.mines.engine.kernel.endgame import search_endgame
from solvecade.mines.engine.kernel.fifty_fifties import weigh_fifty_fifties
from solvecade.mines.engine.kernel.lookahead import interior_around, look_ahead, variance
from solvecade.mines.engine.layout import (
    CANDIDATES,
    COUNTED,
    FEATURES,
    STAGES,
    UNKNOWN,
    WALL,
    Board,
    Candidate,
    Endgame,
    Feature,
    Guess,
    Tally,
)

_NEARLY_SAFEST = 0.84
"""A cell is looked into if its safety is at least this much of the best."""

_DEEP_INSIDE = 6
"""Interior cells with this many interior neighbours are much alike, so one stands for all."""


@routine
def _list_options(board: Board, tally: Tally, guess: Guess) -> int:
    """List the unknown cells, but only one of each kind deep in the interior. Give the safest."""
    guess.option_count, kinds_seen, safest = 0, 0, 0
    for cell in range(board.first, board.end):
        if board.state[cell] != UNKNOWN:
            continue
        interior = interior_around(board, tally, cell)
        guess.in_interior[cell], guess.interior_near[cell] = not on_frontier(tally, cell), interior
        if guess.in_interior[cell] and (
            interior >= _DEEP_INSIDE or 3 < interior == board.unknown_near[cell]
        ):
            if (kinds_seen >> interior) & 1:
                continue
            kinds_seen |= 1 << interior
        guess.chance[cell] = chance_of(board, tally, cell)
        guess.options[guess.option_count] = cell
        guess.option_count += 1
        if not safest or guess.chance[cell] < guess.chance[safest]:
            safest = cell
    return safest


@inline
def _promise(guess: Guess, cell: int) -> float:
    """A first idea of a cell's worth, before looking ahead."""
    worth = (
        min(1.0, (1 - guess.chance[cell]) * guess.relief[cell]) - 0.004 * guess.interior_near[cell]
    )
    return float(worth + guess.is_forced[cell])


@routine
def _take_most_promising(guess: Guess) -> int:
    best = 0
    for i in range(guess.option_count):
        if _promise(guess, guess.options[i]) > _promise(guess, guess.options[best]):
            best = i
    cell = guess.options[best]
    guess.option_count -= 1
    guess.options[best] = guess.options[guess.option_count]
    return int(cell)


@routine
def _score(board: Board, guess: Guess, candidate: Candidate) -> None:
    """Its score is the log of its chance to win, give or take what is the same for all cells."""
    cell, features, walls = candidate.cell, candidate.features, 0
    for i in range(8):
        walls += board.state[cell + board.around[i]] == WALL
    candidate.safety = 1 - guess.chance[cell]
    features[Feature.LOG_SAFETY.value] = math.log(candidate.safety)
    features[Feature.LOG_RELIEF.value] = math.log(min(guess.relief[cell], 1 / candidate.safety))
    features[Feature.IN_THE_INTERIOR.value] = guess.in_interior[cell]
    features[Feature.INTERIOR_NEIGHBOURS.value] = guess.interior_near[cell]
    features[Feature.NEIGHBOURS.value] = board.unknown_near[cell]
    features[Feature.ON_THE_EDGE.value] = walls == 3
    features[Feature.IN_A_CORNER.value] = walls > 3
    candidate.score = math.log(candidate.safety)
    for i in range(FEATURES):
        candidate.score += features[i] * guess.weights[i]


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


@routine
def choose(board: Board, tally: Tally, guess: Guess, endgame: Endgame) -> int:
    """The cell to open, or 0 if the position is too hard to count."""
    guess.candidate_count, endgame.wins = 0, 0
    if count(board, tally) != COUNTED:
        return 0
    settle_sure_cells(board, tally)
    best = _list_options(board, tally, guess)
    if search_endgame(board, tally, endgame):
        return int(endgame.best or best)
    _weigh_for_the_stage(board, guess)
    guess.variance = variance(tally)
    weigh_fifty_fifties(board, tally, guess, tally.log_layouts)
    best_score, bar = -math.inf, -math.inf
    while guess.option_count and guess.candidate_count < CANDIDATES:
        candidate = guess.candidates[guess.candidate_count]
        candidate.cell = _take_most_promising(guess)
        promise = _promise(guess, candidate.cell)
        if promise < bar:
            break
        numbers = look_ahead(board, tally, guess, candidate)
        if tally.budget < 0 or numbers == 0:
            break
        if numbers > 1:  # A dead cell would be a risk for nothing.
            _score(board, guess, candidate)
            guess.candidate_count += 1
            bar = max(bar, promise * _NEARLY_SAFEST)
            if candidate.score > best_score:
                best, best_score = candidate.cell, candidate.score
    return best

"""Picking the cells that are worth looking into, before any look ahead."""

import math

from solvecade.core.native.jit import inline, routine
from solvecade.mines.engine.kernel.counting import chance_of, on_frontier
from solvecade.mines.engine.kernel.features import interior_around, may_be_live
from solvecade.mines.engine.layout import (
    FEATURES,
    TIE,
    UNKNOWN,
    WALL,
    Board,
    Candidate,
    Feature,
    Guess,
    Ply,
    Tally,
)

_DEEP_INSIDE = 6
"""Interior cells with this many interior neighbours are much alike, so one stands for all."""


@routine
def list_options(board: Board, tally: Tally, guess: Guess, every_corner: bool) -> int:
    """List the cells that may be live, but one of each kind that is far from the frontier.

    It gives the safest cell, live or dead.
    """
    guess.option_count, kinds_seen, safest = 0, 0, 0
    for cell in range(board.first, board.end):
        if board.state[cell] != UNKNOWN:
            continue
        interior = interior_around(board, tally, cell)
        is_far = interior == board.unknown_near[cell] and interior >= 3 + every_corner
        if not on_frontier(tally, cell) and (is_far or interior >= _DEEP_INSIDE):
            if (kinds_seen >> interior) & 1:
                continue
            kinds_seen |= 1 << interior
        guess.chance[cell], guess.interior_near[cell] = chance_of(board, tally, cell), interior
        guess.relief[cell], guess.is_forced[cell] = 1.0, False
        if not safest or guess.chance[cell] < guess.chance[safest] - TIE:
            safest = cell
        if may_be_live(board, tally, cell):
            guess.options[guess.option_count] = cell
            guess.option_count += 1
    return safest


@inline
def _promise(guess: Guess, cell: int) -> float:
    """A first idea of a cell's worth. A forced 50/50 comes before all else."""
    safety = min(1.0, (1 - guess.chance[cell]) * guess.relief[cell])
    return float(safety - 0.004 * guess.interior_near[cell] + guess.is_forced[cell])


@inline
def _take_most_promising(guess: Guess) -> int:
    best, most = 0, -math.inf
    for i in range(guess.option_count):
        promise = _promise(guess, guess.options[i])
        if promise > most + TIE:
            best, most = i, promise
    cell = guess.options[best]
    guess.option_count -= 1
    guess.options[best] = guess.options[guess.option_count]
    return int(cell)


@routine
def as_safe_move(candidate: Candidate, cell: int) -> None:
    candidate.cell, candidate.safety = cell, 1.0
    for i in range(FEATURES):
        candidate.own_features[i] = 0.0


@inline
def _as_guess(board: Board, guess: Guess, candidate: Candidate, cell: int) -> None:
    as_safe_move(candidate, cell)
    candidate.safety, candidate.promise = 1 - guess.chance[cell], _promise(guess, cell)
    candidate.is_forced = guess.is_forced[cell]
    features, walls = candidate.own_features, 0
    for i in range(8):
        walls += board.state[cell + board.around[i]] == WALL
    features[Feature.GUESSES.value] = 1.0
    features[Feature.LOG_SAFETY.value] = math.log(candidate.safety)
    features[Feature.LOG_RELIEF.value] = math.log(min(guess.relief[cell], 1 / candidate.safety))
    features[Feature.NEIGHBOURS.value] = board.unknown_near[cell]
    features[Feature.INTERIOR_NEIGHBOURS.value] = guess.interior_near[cell]
    features[Feature.ON_THE_EDGE.value] = walls == 3
    features[Feature.IN_A_CORNER.value] = walls > 3


@routine
def shortlist(board: Board, guess: Guess, ply: Ply, most: int) -> None:
    """Make the most promising options the ply's candidates, in that order."""
    ply.candidate_count = min(most, guess.option_count)
    for place in range(ply.candidate_count):
        _as_guess(board, guess, ply.candidates[place], _take_most_promising(guess))

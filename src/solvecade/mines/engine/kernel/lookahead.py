"""What a guess would lead to: each number that it could show, and how things would then stand."""

import math

from solvecade.core.native.jit import inline, routine
from solvecade.core.native.wide import popcount
from solvecade.mines.engine.kernel.board import (
    apply_clue,
    hide_last,
    is_clue,
    propagate,
    settle,
    show,
    undo,
)
from solvecade.mines.engine.kernel.counting import count, on_frontier, settle_sure_cells
from solvecade.mines.engine.layout import (
    COUNTED,
    FEATURES,
    MINE,
    SAFE,
    UNKNOWN,
    Board,
    Candidate,
    Feature,
    Guess,
    Outcome,
    Tally,
)


@routine
def interior_around(board: Board, tally: Tally, cell: int) -> int:
    found = 0
    for i in range(8):
        neighbour = cell + board.around[i]
        found += board.state[neighbour] == UNKNOWN and not on_frontier(tally, neighbour)
    return found


@inline
def _as_neighbours(board: Board, clue: int, cell: int) -> int:
    """The clue's unknown cells, as bits for the neighbours of `cell`, or 0 if any is not one."""
    bits = 0
    for i in range(8):
        other = clue + board.around[i]
        if board.state[other] == UNKNOWN and other != cell:
            bit = board.neighbour_bit[other - cell + 3 * board.stride + 3]
            if not bit:
                return 0
            bits |= bit
    return bits


@routine
def _may_be_live(board: Board, tally: Tally, cell: int) -> bool:
    """False means that it is dead: clues nearby add up to the number that it would show."""
    if interior_around(board, tally, cell):
        return True
    explained = 0
    for y in range(-2, 3):
        for clue in range(cell + y * board.stride - 2, cell + y * board.stride + 3):
            if is_clue(board, clue) and board.unknown_near[clue]:
                bits = _as_neighbours(board, clue, cell)
                if not bits & explained:
                    explained |= bits
    return bool(popcount(explained) < board.unknown_near[cell])


@routine
def variance(tally: Tally) -> float:
    """How much doubt the frontier holds: the sum of its cells' variances."""
    total = 0.0
    for place in range(tally.layer_count):
        chance = tally.chance[tally.layers[place].cell]
        total += chance * (1 - chance)
    return total


@routine
def _describe(board: Board, tally: Tally, outcome: Outcome, start: int) -> None:
    """The features of a position that was just counted, which is new from `start` on the trail."""
    settle_sure_cells(board, tally)
    safe, mines, reaches_interior = 0, 0, False
    for i in range(start, board.settled):
        cell = board.trail[i]
        if board.state[cell] == MINE:
            mines += 1
        elif safe < 5 and _may_be_live(board, tally, cell):
            safe += 1
            reaches_interior |= interior_around(board, tally, cell) > 0
    risk = tally.interior_chance if tally.interior else 0.5
    next_risk = risk
    for place in range(tally.layer_count):
        cell = tally.layers[place].cell
        chance = tally.chance[cell]
        if 0 < chance < next_risk and _may_be_live(board, tally, cell):
            risk, next_risk = min(risk, chance), max(risk, chance)
    if board.unknown == 0:
        safe, risk = 5, 0.0

    features = outcome.features
    features[Feature.STUCK.value] = safe == 0
    features[Feature.STUCK_RISK.value] = (safe == 0) * risk
    features[Feature.STUCK_GAP.value] = (safe == 0) * (next_risk - risk)
    features[Feature.ONE_SAFE.value] = safe == 1
    features[Feature.ONE_SAFE_RISK.value] = (safe == 1) * risk
    features[Feature.TWO_SAFE.value] = safe == 2
    features[Feature.TWO_SAFE_RISK.value] = (safe == 2) * risk
    features[Feature.MORE_SAFE_RISK.value] = (safe > 2) * risk
    features[Feature.FEW_SAFE.value] = 2 < safe < 5
    features[Feature.REACHES_INTERIOR.value] = reaches_interior
    features[Feature.NEW_MINES.value] = min(mines, 4)
    features[Feature.VARIANCE.value] = variance(tally)


@routine
def look_ahead(board: Board, tally: Tally, guess: Guess, candidate: Candidate) -> int:
    """Fill in the features that depend on the number shown, and say how many numbers can be."""
    cell, start, outcomes, peak = candidate.cell, board.settled, 0, -math.inf
    fewest = board.mines_near[cell]
    for number in range(fewest, fewest + board.unknown_near[cell] + 1):
        settle(board, cell, SAFE)
        show(board, cell, number)
        if apply_clue(board, cell) and propagate(board, start) and count(board, tally) == COUNTED:
            peak = max(peak, tally.log_layouts)
            outcome = guess.outcomes[outcomes]
            outcome.log_layouts = tally.log_layouts
            _describe(board, tally, outcome, start + 1)
            outcome.features[Feature.ALL_CLEAR.value] = number == fewest
            outcomes += 1
        hide_last(board)
        undo(board, start)

    total = 0.0
    for i in range(outcomes):
        total += math.exp(guess.outcomes[i].log_layouts - peak)
    for feature in range(FEATURES):
        candidate.features[feature] = 0.0
    for i in range(outcomes):
        share = math.exp(guess.outcomes[i].log_layouts - peak) / total
        guess.outcomes[i].features[Feature.ENTROPY.value] = -math.log(max(share, 1e-300))
        for feature in range(FEATURES):
            candidate.features[feature] += share * guess.outcomes[i].features[feature]
    candidate.features[Feature.VARIANCE.value] -= guess.variance
    return outcomes

"""Judging a position as it stands, by the features that layout.py lists."""

from solvecade.core.native.jit import inline, routine
from solvecade.core.native.wide import popcount
from solvecade.mines.engine.kernel.board import is_clue
from solvecade.mines.engine.kernel.counting import chance_of, on_frontier
from solvecade.mines.engine.layout import (
    POSITION_FEATURES,
    SAFE,
    UNKNOWN,
    Board,
    Feature,
    Outcome,
    Tally,
)

_ENOUGH_SAFE = 8
"""With this many live cells to open, play will surely go on."""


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
def may_be_live(board: Board, tally: Tally, cell: int) -> bool:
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
def _variance_around(board: Board, tally: Tally, cell: int) -> float:
    total = 0.0
    for i in range(8):
        if board.state[cell + board.around[i]] == UNKNOWN:
            chance = chance_of(board, tally, cell + board.around[i])
            total += chance * (1 - chance)
    return total


@inline
def _describe_safe_cells(board: Board, tally: Tally, outcome: Outcome, start: int) -> None:
    """Those that are live and not yet open, on the trail from `start` on."""
    outcome.safe_count, stall, fewest = 0, 1.0, 9
    for i in range(start, board.settled):
        cell = board.trail[i]
        if outcome.safe_count == _ENOUGH_SAFE:
            break
        if (
            board.state[cell] == SAFE
            and not is_clue(board, cell)
            and may_be_live(board, tally, cell)
        ):
            outcome.safe_count += 1
            # The more doubt there is around a cell, the less often its number settles anything.
            variance = _variance_around(board, tally, cell)
            stall *= min(1.0, 0.15 + 0.5 * variance)
            outcome.features[Feature.VARIANCE_BY_SAFE_CELLS.value] += variance
            if board.unknown_near[cell] < fewest:
                outcome.safe_cell, fewest = cell, board.unknown_near[cell]
    outcome.features[Feature.STALL.value] = stall if board.unknown else 0.0


@inline
def _describe_frontier(board: Board, tally: Tally, outcome: Outcome) -> None:
    features = outcome.features
    risk = tally.interior_chance if tally.interior else 0.5
    second_risk = risk
    for index in range(tally.component_count):
        component, least, is_sealed = tally.components[index], 1.0, True
        for place in range(component.first_layer, component.end_layer):
            cell = tally.layers[place].cell
            chance = tally.chance[cell]
            if board.state[cell] != UNKNOWN:
                continue
            variance = chance * (1 - chance)
            features[Feature.FRONTIER.value] += 1
            features[Feature.VARIANCE.value] += variance
            features[Feature.SQUARED_VARIANCE.value] += variance * variance
            least = min(least, chance)
            is_sealed = is_sealed and not interior_around(board, tally, cell)
            if chance < second_risk and may_be_live(board, tally, cell):
                risk, second_risk = min(risk, chance), max(risk, chance)
        if least < 1:
            features[Feature.COMPONENTS.value] += 1
            features[Feature.SEALED_RISK.value] += is_sealed * least
    stall = features[Feature.STALL.value]
    features[Feature.RISK.value] = risk if board.unknown else 0.0
    features[Feature.STALL_RISK.value] = stall * risk
    features[Feature.STALL_GAP.value] = stall * (second_risk - risk)


@routine
def describe(board: Board, tally: Tally, outcome: Outcome, start: int) -> None:
    """Fill in the outcome, once the position is counted and its sure cells are settled."""
    for i in range(POSITION_FEATURES):
        outcome.features[i] = 0.0
    _describe_safe_cells(board, tally, outcome, start)
    _describe_frontier(board, tally, outcome)
    outcome.features[Feature.STUCK.value] = outcome.safe_count == 0 and board.unknown > 0
    outcome.features[Feature.INTERIOR.value] = tally.interior
    outcome.features[Feature.INTERIOR_MINES.value] = tally.interior * tally.interior_chance

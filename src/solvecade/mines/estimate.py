"""Chances for a position that is too hard to count.

It takes the cells to be independent, and finds the most even chances that give each number, and
the whole board, the right mines on average.
"""

from typing import Any

import numpy as np

from solvecade.core.clues.deduction import ContradictionError, Reasoner
from solvecade.core.limit import Deadline
from solvecade.mines.position import Position, cells_showing, clues_of

_ROUNDS = 80
_SECONDS_TO_DEDUCE = 0.5
_MARGIN = 1e-3
"""An estimate stays this far from 0 and 1, which mean that a cell is proved."""


def estimate_chances(position: Position) -> list[float]:
    """Each cell's chance in reading order, with -1 if it is open. Only proved cells get 0 or 1."""
    reasoner = Reasoner(clues_of(position), {})
    deadline = Deadline().within(_SECONDS_TO_DEDUCE)
    for _ in reasoner.run():
        if deadline.passed:
            break
    shape = position.height, position.width
    chances, need, is_free = np.full(shape, -1.0), np.zeros(shape), np.zeros(shape, bool)
    for x, y in cells_showing(position.rows, "HF"):
        chances[y, x], is_free[y, x] = reasoner.known.get((x, y), 0), (x, y) not in reasoner.known
    is_clue = np.zeros(shape, bool)
    for (x, y), clue in reasoner.what_is_left().items():
        need[y, x], is_clue[y, x] = clue.mines, True
    mines = position.mine_count - sum(reasoner.known.values())
    if not 0 <= mines <= is_free.sum():
        raise ContradictionError(None)

    # A cell's log-odds are the board's weight plus those of its numbers. Each round takes a damped
    # Newton step on every weight.
    weights, board_weight = np.zeros(shape), 0.0
    for _ in range(_ROUNDS):
        log_odds = np.clip(board_weight + _block_sums(weights), -30, 30)
        guess = is_free / (1 + np.exp(-log_odds))
        variance = guess * (1 - guess)
        weights += is_clue * 0.25 * (need - _block_sums(guess)) / (_block_sums(variance) + 0.1)
        board_weight += 0.25 * (mines - guess.sum()) / (variance.sum() + 0.1)
    chances[is_free] = guess[is_free].clip(_MARGIN, 1 - _MARGIN)
    return list(chances.ravel().tolist())


def _block_sums(grid: Any) -> Any:
    padded = np.pad(grid, 1)
    across = padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]
    return across[:-2] + across[1:-1] + across[2:]

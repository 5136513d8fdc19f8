"""50/50s: pairs of twin layouts that no safe cell can tell apart, so that at most one is won.

A forced 50/50, which can't be avoided, is best taken at once, as its cell may then show something
useful. One that only may form loses half of the layouts that hold it. A guess that would break it
up wins those back, and the factor by which that raises the chance to win is the guess's `relief`.
"""

import math

from solvecade.core.native.jit import inline, routine
from solvecade.mines.engine.kernel.board import propagate, settle, undo
from solvecade.mines.engine.kernel.counting import chance_of, count, on_frontier
from solvecade.mines.engine.layout import (
    COUNTED,
    MINE,
    SAFE,
    TIE,
    UNKNOWN,
    WALL,
    Board,
    Guess,
    Tally,
)


@routine
def _is_hidden_swap(board: Board, guess: Guess, start: int) -> bool:
    """Whether the cells settled since `start` could all be swapped, with no number changing."""
    balance = 0
    for i in range(start, board.settled):
        guess.swap[board.trail[i]] = 1 if board.state[board.trail[i]] == MINE else -1
        balance += guess.swap[board.trail[i]]
    is_hidden = balance == 0
    for i in range(start, board.settled):
        for j in range(8):
            onlooker = board.trail[i] + board.around[j]
            if is_hidden and not guess.swap[onlooker] and board.state[onlooker] <= SAFE:
                change = 0
                for k in range(8):
                    change += guess.swap[onlooker + board.around[k]]
                is_hidden = change == 0
    for i in range(start, board.settled):
        guess.swap[board.trail[i]] = 0
    return is_hidden


@routine
def is_forced_fifty_fifty(board: Board, guess: Guess, cell: int) -> bool:
    """Whether each layout with a mine here has a twin without, by a chain of any length."""
    start = board.settled
    settle(board, cell, MINE)
    found = propagate(board, start) and _is_hidden_swap(board, guess, start)
    undo(board, start)
    return found


@inline
def _is_in_box(corner: int, across: int, down: int, stride: int, cell: int) -> bool:
    offset = cell - corner
    return 0 <= offset < down * stride and offset % stride < across


@routine
def _suppose_box(board: Board, corner: int, across: int, down: int, most_missing: int) -> bool:
    """Suppose one twin of a 50/50 in a 2x1, 1x2 or 2x2 box. False means that it can't be.

    The box's cells alternate, and each cell that could tell the twins apart is a mine. No
    more than `most_missing` of those may be unknown.
    """
    start, stride = board.settled, board.stride
    for y in range(-1, down + 1):
        for x in range(-1, across + 1):
            cell = corner + y * stride + x
            # A cell that touches the whole of one side sees the same either way.
            if (across == 2 and 0 <= x < 2) or (down == 2 and 0 <= y < 2):
                continue
            if board.state[cell] == SAFE:
                return False
            if board.state[cell] == UNKNOWN:
                if board.settled - start == most_missing:
                    return False
                settle(board, cell, MINE)
    for y in range(down):
        for x in range(across):
            settle(board, corner + y * stride + x, SAFE if x != y else MINE)
    return propagate(board, start)


@routine
def _weigh_box(
    board: Board, tally: Tally, guess: Guess, corner: int, across: int, down: int
) -> None:
    """Multiply each option's `relief` by what it saves of the layouts that this 50/50 loses."""
    start = board.settled
    if (
        _suppose_box(board, corner, across, down, guess.most_missing)
        and count(board, tally) == COUNTED
    ):
        lost = min(
            0.5, math.exp(tally.log_layouts - guess.plies[0].log_layouts)
        )  # The share of one twin.
        for i in range(guess.option_count):
            cell = guess.options[i]
            still_lost = 0.0
            if not _is_in_box(corner, across, down, board.stride, cell):
                still_lost = lost * (1 - chance_of(board, tally, cell)) / (1 - guess.chance[cell])
            guess.relief[cell] *= (1 - min(0.5, still_lost)) / (1 - lost)
            if _is_in_box(corner, across, down, board.stride, cell):
                guess.is_forced[cell] |= lost > guess.chance[cell] * (1 - TIE)
    undo(board, start)


@inline
def _is_hemmed_in(board: Board, cell: int) -> bool:
    """Whether it touches a mine or the wall. Elsewhere, a 50/50 takes too many mines."""
    blocked = 0
    for i in range(8):
        state = board.state[cell + board.around[i]]
        blocked += state in (MINE, WALL)
    return blocked > 0


@routine
def weigh_fifty_fifties(board: Board, tally: Tally, guess: Guess) -> None:
    """Fill in each option's `relief` and `is_forced`."""
    for i in range(guess.option_count):
        cell = guess.options[i]
        guess.is_forced[cell] = on_frontier(tally, cell) and is_forced_fifty_fifty(
            board, guess, cell
        )
    for cell in range(board.first, board.end):
        if board.state[cell] != UNKNOWN or tally.budget < 0:
            continue
        below = cell + board.stride
        right, under = board.state[cell + 1] == UNKNOWN, board.state[below] == UNKNOWN
        if _is_hemmed_in(board, cell) or _is_hemmed_in(board, below + 1):
            if right:
                _weigh_box(board, tally, guess, cell, 2, 1)
            if under:
                _weigh_box(board, tally, guess, cell, 1, 2)
            if right and under and board.state[below + 1] == UNKNOWN:
                _weigh_box(board, tally, guess, cell, 2, 2)

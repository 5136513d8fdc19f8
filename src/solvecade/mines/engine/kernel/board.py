"""What the player knows, and constraint propagation: all that follows from one clue at a time.

To settle a cell is to record that it is safe or a mine. Settled cells go on a trail, so that the
solver can suppose something, see what follows, and undo it.
"""

from solvecade.core.native.jit import inline, routine
from solvecade.mines.engine.layout import MARGIN, MINE, NO_NUMBER, SAFE, UNKNOWN, WALL, Board


@routine
def clear(board: Board, width: int, height: int, mines: int) -> None:
    """Make every cell unknown."""
    stride = width + MARGIN
    board.width, board.height, board.stride = width, height, stride
    board.first = MARGIN * stride + MARGIN
    board.end = board.first + height * stride
    board.unknown, board.mines_left = width * height, mines
    board.settled, board.clue_count, board.conflict = 0, 0, 0
    for cell in range(board.end + MARGIN * stride):
        board.state[cell], board.number[cell], board.mines_near[cell] = WALL, NO_NUMBER, 0
    for y in range(height):
        rows = 1 + (y > 0) + (y < height - 1)
        for x in range(width):
            cell = board.first + y * stride + x
            board.state[cell] = UNKNOWN
            board.unknown_near[cell] = rows * (1 + (x > 0) + (x < width - 1)) - 1
    for offset in range(6 * stride + 7):
        board.neighbour_bit[offset] = 0
    for i in range(8):
        place = i + (i >= 4)  # In a 3x3 block, skipping its middle.
        board.around[i] = (place // 3 - 1) * stride + (place % 3 - 1)
        board.neighbour_bit[board.around[i] + 3 * stride + 3] = 1 << i


@inline
def is_clue(board: Board, cell: int) -> bool:
    return bool(board.number[cell] != NO_NUMBER)


@inline
def need(board: Board, clue: int) -> int:
    """How many of the clue's mines are still to be found."""
    return int(board.number[clue] - board.mines_near[clue])


@routine
def _account_for(board: Board, cell: int, sign: int) -> None:
    """Update the counts for a cell that was settled (sign 1) or is being undone (sign -1)."""
    mines = sign * (board.state[cell] == MINE)
    board.unknown -= sign
    board.mines_left -= mines
    for i in range(8):
        neighbour = cell + board.around[i]
        board.unknown_near[neighbour] -= sign
        board.mines_near[neighbour] += mines


@routine
def settle(board: Board, cell: int, state: int) -> None:
    board.state[cell] = state
    board.trail[board.settled] = cell
    board.settled += 1
    _account_for(board, cell, 1)


@routine
def undo(board: Board, settled: int) -> None:
    """Go back to when the trail was this long."""
    while board.settled > settled:
        board.settled -= 1
        cell = board.trail[board.settled]
        _account_for(board, cell, -1)
        board.state[cell] = UNKNOWN


@routine
def apply_clue(board: Board, clue: int) -> bool:
    """Settle a clue's neighbours if it leaves no choice. False means that it can't be met."""
    mines, room = need(board, clue), board.unknown_near[clue]
    if mines < 0 or mines > room:
        board.conflict = clue
        return False
    if room and (mines == 0 or mines == room):
        for i in range(8):
            if board.state[clue + board.around[i]] == UNKNOWN:
                settle(board, clue + board.around[i], MINE if mines else SAFE)
    return True


@routine
def propagate(board: Board, start: int) -> bool:
    """Apply the clues around each cell on the trail from `start` on. False is a contradiction."""
    while start < board.settled:
        for i in range(8):
            neighbour = board.trail[start] + board.around[i]
            if is_clue(board, neighbour) and not apply_clue(board, neighbour):
                return False
        start += 1
    return True


@routine
def show(board: Board, cell: int, number: int) -> None:
    """Make a safe cell a clue."""
    board.number[cell] = number
    board.clues[board.clue_count] = cell
    board.clue_count += 1


@inline
def hide_last(board: Board) -> None:
    """Undo the last `show`."""
    board.clue_count -= 1
    board.number[board.clues[board.clue_count]] = NO_NUMBER


@routine
def drop_finished_clues(board: Board) -> None:
    """Stop listing the clues that have no unknown neighbour. This can't be undone."""
    kept = 0
    for i in range(board.clue_count):
        if board.unknown_near[board.clues[i]]:
            board.clues[kept] = board.clues[i]
            kept += 1
    board.clue_count = kept

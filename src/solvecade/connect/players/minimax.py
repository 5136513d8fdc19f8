"""Plain alpha-beta search, and the player that uses it with a count of open lines."""

import contextlib
from collections.abc import Callable

from solvecade.connect.board import Board, position_of
from solvecade.connect.players.base import Player
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline, Limit, OutOfTimeError

Worth = Callable[[Shape, int, int], int]
"""What one side's discs are worth, given the other side's."""

_WIN = 1 << 80
DEFAULT_DEPTH = 4


class Minimax(Player):
    """Looks a set depth ahead, and values open lines by how full they are."""

    def __init__(self, depth: int = DEFAULT_DEPTH) -> None:
        self._depth = depth

    def choose(self, board: Board, limit: Limit) -> int:
        deadline = Deadline.start(limit).with_margin()
        return best_column(position_of(board), self._depth, open_lines, deadline)


def open_lines(shape: Shape, discs: int, blockers: int) -> int:
    """1, 4, 16... for each line with 1, 2, 3... of these discs and no blocker."""
    total = 0
    for step in shape.steps:
        # holding[n] has the first cell of each open line with n discs among the cells seen so far.
        holding = [shape.line_starts(shape.cells & ~blockers, step)]
        for i in range(shape.connect):
            here = discs >> step * i
            holding = [
                same & ~here | fewer & here
                for same, fewer in zip([*holding, 0], [0, *holding], strict=True)
            ]
        total += sum(lines.bit_count() << 2 * n for n, lines in enumerate(holding[1:]))
    return total


def best_column(position: Position, depth: int, worth: Worth, deadline: Deadline) -> int:
    """The best column when looking `depth` discs ahead, or as far as the time allows."""

    def value(node: Position, depth: int, alpha: int, beta: int) -> int:
        deadline.check()
        if not node.playable:
            return 0
        if depth == 0:
            return worth(node.shape, node.mine, node.theirs) - worth(
                node.shape, node.theirs, node.mine
            )
        return search(node, depth, alpha, beta)[0]

    def search(node: Position, depth: int, alpha: int, beta: int) -> tuple[int, int]:
        if wins := node.winning_cells():
            return _WIN + node.empty, node.shape.cell(wins & -wins)[0]  # Sooner is better.
        columns = choices if node is position else node.columns
        best = columns[0]
        for column in columns:
            result = -value(node.play(column), depth - 1, -beta, -alpha)
            if result > alpha:
                alpha, best = result, column
                if alpha >= beta:
                    break
        return alpha, best

    choices = _blocks(position) or position.columns
    best = choices[0]
    with contextlib.suppress(OutOfTimeError):
        for reach in range(1, min(depth, position.empty) + 1):
            best = search(position, reach, -2 * _WIN, 2 * _WIN)[1]
    return best


def _blocks(position: Position) -> list[int]:
    """The columns that stop a win. One is played even in a lost game, or with no time to look."""
    cells = position.lose_turn().winning_cells()
    return [column for column in position.columns if cells & position.shape.column(column)]

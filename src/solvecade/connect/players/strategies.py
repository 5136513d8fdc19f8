"""The classic strategies, which need no solver. `minimax.py` has one more."""

from solvecade.connect.board import Board, position_of
from solvecade.connect.players.base import Player
from solvecade.connect.players.minimax import best_column
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline, Limit


class Leftmost(Player):
    """Plays the leftmost column that has room."""

    def choose(self, board: Board, limit: Limit) -> int:
        return min(position_of(board).columns)


class AtRandom(Player):
    """Plays any column that has room."""

    def choose(self, board: Board, limit: Limit) -> int:
        return self.rng.choice(position_of(board).columns)


class Greedy(Player):
    """Makes its longest chain. In a tie it blocks a win, or plays leftmost."""

    def choose(self, board: Board, limit: Limit) -> int:
        position = position_of(board)
        blocks = position.lose_turn().winning_cells()

        def merit(column: int) -> tuple[int, bool]:
            cell = position.landing(column)
            chain = max(
                sum(runs_beside(cell, position.mine, step)) for step in position.shape.steps
            )
            return chain, bool(cell & blocks)

        return max(board.legal_moves, key=merit)


class Paths(Player):
    """Plays where long runs of one colour meet, counting its own twice."""

    def choose(self, board: Board, limit: Limit) -> int:
        position = position_of(board)

        def worth(cell: int, discs: int) -> int:
            runs = (run for step in position.shape.steps for run in runs_beside(cell, discs, step))
            return sum(4**run for run in runs if run)

        def merit(column: int) -> int:
            cell = position.landing(column)
            return 2 * worth(cell, position.mine) + worth(cell, position.theirs)

        return max(position.columns, key=merit)  # The first of equals is nearest the centre.


class Chains(Player):
    """Values discs by their live chains. Looks further as columns fill."""

    def choose(self, board: Board, limit: Limit) -> int:
        deadline = Deadline.start(limit).with_margin()
        position = position_of(board)
        turns = max(1, (9 - len(position.columns)) // 2)
        return best_column(position, 2 * turns, live_chains, deadline)


def live_chains(shape: Shape, discs: int, blockers: int) -> int:
    """The sum, over these discs, of the longest chain of each that still has room for a line."""
    longer_than = [0] * shape.connect
    for step in shape.steps:
        room = shape.in_runs(shape.cells & ~blockers, step, shape.connect)
        for length in range(shape.connect):
            chained = shape.in_runs(discs & room, step, length + 1)
            if not chained:
                break
            longer_than[length] |= chained
    return sum(cells.bit_count() for cells in longer_than)


def runs_beside(cell: int, discs: int, step: int) -> tuple[int, int]:
    """How many of these discs lie in an unbroken run on each side of a cell, in one direction."""
    ahead = behind = 0
    while cell << step * (ahead + 1) & discs:
        ahead += 1
    while cell >> step * (behind + 1) & discs:
        behind += 1
    return ahead, behind

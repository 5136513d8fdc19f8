from solvecade.connect.board import Board, position_of
from solvecade.connect.players.base import Player
from solvecade.connect.players.runs import runs_beside
from solvecade.core.limit import Limit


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

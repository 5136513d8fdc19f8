from solvecade.connect.board import Board, position_of
from solvecade.connect.engine.choice import Choice, choose, choose_at_a_glance
from solvecade.connect.players.minimax import DEFAULT_DEPTH, best_column, open_lines
from solvecade.connect.players.searching import Searching
from solvecade.connect.position import Position
from solvecade.core.limit import Deadline, Limit


class Perfect(Searching):
    """Solves the game: the fastest win, else a draw, else the slowest loss."""

    def choose(self, board: Board, limit: Limit) -> int:
        return self.consider(board, limit).column

    def consider(self, board: Board, limit: Limit) -> Choice:
        """The move, and whether there was time to prove it best."""
        position = position_of(board)
        with self._engines.using(position.shape) as engine:
            if choice := choose_at_a_glance(engine, position):
                return choice
            deadline = self._deadline_once_compiled(engine, limit)
            return choose(engine, position, deadline) or stand_in(position, deadline)


def stand_in(position: Position, deadline: Deadline) -> Choice:
    """An unproved move, for a caller that has stopped waiting for the compiler."""
    return Choice(best_column(position, DEFAULT_DEPTH, open_lines, deadline))

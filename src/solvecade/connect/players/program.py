"""A program in any language, as a player."""

import json
from typing import Any

from solvecade.connect.board import Board, grid_of
from solvecade.connect.errors import ForfeitError
from solvecade.connect.players.base import InAProcess
from solvecade.core.bot_process import BotError
from solvecade.core.errors import quote
from solvecade.core.limit import Limit, OutOfTimeError
from solvecade.core.program import Program

_USUAL_SECONDS = 1.0


class ProgramPlayer(InAProcess):
    def __init__(self, name: str) -> None:
        self._program = Program(name)
        self.log = self._program.log

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy starts a process of its own."""
        return ProgramPlayer, (self._program.name,), {"_given_name": vars(self).get("_given_name")}

    def choose(self, board: Board, limit: Limit) -> int:
        def checked(answer: object) -> int:
            if type(answer) is int and answer in board.legal_moves:
                return answer
            shown = quote(json.dumps(answer))
            raise BotError(f"answered {shown}, but the legal moves are {board.legal_moves}")

        sizes = {"width": board.width, "height": board.height, "connect": board.connect}
        state = {"grid": grid_of(board), "turn": board.turn.value, "moves": board.moves}
        request = {"game": "connect", **sizes, **state, "seconds": limit.time or _USUAL_SECONDS}
        try:
            column, self.seconds_thinking = self._program.ask(request, checked, limit.stop)
        except OutOfTimeError:  # It was told to stop, so the answer is not wanted.
            return board.legal_moves[0]
        except BotError as fault:
            raise ForfeitError(f"it {fault}") from None
        return column

    def end_game(self) -> None:
        self.log.start_game("a new game")

    def close(self) -> None:
        self._program.close()

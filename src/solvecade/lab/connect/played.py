"""A game of a match. docs/bots.md describes its line of JSON."""

from dataclasses import dataclass
from typing import Any

from solvecade.connect import Board, Side
from solvecade.connect.board import text_of


@dataclass(frozen=True)
class Played:
    """`starter` is the one of the `players` that had X. With a `forfeit`, the mover has lost."""

    players: tuple[str, str]
    starter: int
    opening: str
    board: Board
    seconds: tuple[float, ...]
    forfeit: str | None = None

    def seat_of(self, side: Side) -> int:
        return self.starter ^ (side is Side.SECOND)

    @property
    def winner(self) -> Side | None:
        outcome = self.board.outcome()
        return outcome.winner if outcome else self.board.turn.other

    def to_json(self) -> dict[str, Any]:
        board = self.board
        return {
            "players": [self.players[self.seat_of(side)] for side in Side],
            "moves": text_of(board),
            "opening": self.opening,
            "width": board.width,
            "height": board.height,
            "connect": board.connect,
            "winner": None if self.winner is None else int(self.winner is Side.SECOND),
            "forfeit": self.forfeit,
            "seconds": self.seconds,
        }

"""What each move is worth. The values get more exact as the search goes on."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from solvecade.connect.engine.engine import Engine
from solvecade.connect.engine.estimate_layout import CLEAR_LEAD, WON
from solvecade.connect.engine.root import Bounds, narrow
from solvecade.connect.engine.searcher import Searcher
from solvecade.connect.notation import Move
from solvecade.connect.position import Position, moves_to_win, sign, win_score
from solvecade.core.display import count_of
from solvecade.core.limit import Deadline

M = TypeVar("M")

_FIRST_SECONDS = 0.01


@dataclass(frozen=True)
class Value:
    """The mover's score is proved to be from `low` to `high`, with `empty` cells before the move.

    `guess` is an estimate from -1 to 1, once there is one.
    """

    low: int
    high: int
    empty: int
    guess: float | None = None

    @property
    def score(self) -> int | None:
        return self.low if self.low == self.high else None

    @property
    def outcome(self) -> int | None:
        """1, 0 or -1 for a win, a draw or a loss that is proved."""
        return sign(self.low) if sign(self.low) == sign(self.high) else None

    @property
    def moves(self) -> int | None:
        """How many discs the winner has still to play."""
        return moves_to_win(self.score, self.empty) if self.score else None

    @property
    def leaning(self) -> int | None:
        """The outcome, or failing that, the way that the guess points."""
        if self.outcome is not None or self.guess is None:
            return self.outcome
        leaning = sign(round(self.guess * 3))
        return min(max(leaning, sign(self.low)), sign(self.high))

    @property
    def standing(self) -> float | None:
        """From -1 to 1. An estimate is within a half of 0. A proved result is beyond that, and is
        further if it is quick."""
        if self.outcome is not None:
            return self.outcome * (0.6 + 0.4 / math.sqrt(self.moves or 99))
        return None if self.guess is None else self.guess / 2

    def __str__(self) -> str:
        if self.outcome is not None:
            word = ("draw", "wins", "loses")[self.outcome]
            return f"{word} in {self.moves}" if self.moves else word
        return "?" if self.leaning is None else ("even?", "better?", "worse?")[self.leaning]

    def in_a_sentence(self) -> str:
        if self.moves:
            return f"{str(self).split()[0].capitalize()} in {count_of(self.moves, 'move')}."
        if self.outcome is not None:
            return ("Draws.", "Wins by force.", "Loses by force.")[self.outcome]
        if self.leaning is None:
            return "Not worked out yet."
        return f"Looks {str(self).removesuffix('?')}, but that is an estimate."


def unbeaten(values: Mapping[M, Value]) -> list[M]:
    """The moves that are proved to be as good as any other."""
    return [
        move
        for move, value in values.items()
        if all(value.low >= rival.high for other, rival in values.items() if other != move)
    ]


def refine_values(
    engine: Engine, position: Position, moves: Sequence[Move], seconds: float, deadline: Deadline
) -> Iterator[dict[Move, Value]]:
    """Yield the values of these moves at once, and again after each spell of search.

    The `seconds` start once the compiler is done. The deadline includes the compiler's time.
    """
    empty = position.empty
    values: dict[Move, Value] = {
        move: Value(win_score(empty), win_score(empty), empty)
        for move in moves
        if move is not None and position.wins(move)
    }
    replies = {
        move: engine.at_a_glance(position.lose_turn() if move is None else position.play(move))
        for move in moves
        if move not in values
    }
    values |= {move: Value(-reply.high, -reply.low, empty) for move, reply in replies.items()}
    yield dict(values)
    if not all(reply.is_settled() for reply in replies.values()):
        engine.searcher(deadline)
    # Short turns come first, so that a hard column doesn't keep the others waiting.
    deadline, longest = deadline.within(seconds), _FIRST_SECONDS
    while pending := [move for move, reply in replies.items() if not reply.is_settled()]:
        for done, move in enumerate(pending):
            searcher = engine.searcher(deadline)
            if searcher is None or deadline.passed:
                return
            reply, turn = replies[move], deadline.share(1 / (len(pending) - done)).within(longest)
            narrow(searcher, reply, turn.share(0.8))
            guess = None if reply.is_settled(weak=True) else _estimate(searcher, reply, turn)
            guess = values[move].guess if guess is None else guess
            values[move] = Value(-reply.high, -reply.low, empty, guess)
            yield dict(values)
        longest *= 4


def _estimate(searcher: Searcher, reply: Bounds, deadline: Deadline) -> float | None:
    """An estimate from -1 to 1, for the side that has just moved.

    Whoever moved last in a search looks better, so it averages the last two depths.
    """
    found: list[int] = []
    for depth in range(reply.position.empty + 1):
        value = searcher.estimate(reply.position, depth, (-2 * WON, 2 * WON), deadline)
        if value is None:
            break
        found.append(-value)
    if len(found) < 2:
        return None
    lead = (found[-1] + found[-2]) / 2
    return lead / (abs(lead) + CLEAR_LEAD)

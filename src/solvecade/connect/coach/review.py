"""Judging each move of a game against the moves that could have been played."""

import enum
import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from solvecade.connect.board import Board, Side, position_of
from solvecade.connect.coach.explanations import (
    Explanation,
    explain,
    what_it_allows,
    what_was_better,
)
from solvecade.connect.coach.values import Value, refine_values, unbeaten
from solvecade.connect.engine.engine import Engine
from solvecade.connect.engine.root import likely_nodes
from solvecade.connect.notation import Move
from solvecade.connect.position import Position, sign
from solvecade.core.limit import Deadline

_SOLVABLE_NODES = 2e7
"""A position that is likely to take fewer search nodes than this can probably be solved."""
_SECONDS_IF_SOLVABLE, _SECONDS_OTHERWISE = 20.0, 0.5


class Verdict(enum.StrEnum):
    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Judgement:
    """The value of the move that was `played`, and of the `options`: each column that had room.

    If the move changed the outcome, `before` and `after` explain the positions around it.
    """

    ply: int
    move: Move
    played: Value
    options: dict[int, Value]
    side: Side = Side.FIRST
    before: Explanation | None = None
    after: Explanation | None = None

    @property
    def best_value(self) -> Value:
        options = self.options.values()
        guesses = [value.guess for value in options if value.guess is not None]
        low, high = max(value.low for value in options), max(value.high for value in options)
        return Value(low, high, self.played.empty, max(guesses, default=None))

    @property
    def best(self) -> list[int]:
        """The columns that are proved to be as good as any other."""
        return sorted(unbeaten(self.options))

    @property
    def exact(self) -> bool:
        return all(value.score is not None for value in (self.played, *self.options.values()))

    @property
    def verdict(self) -> Verdict | None:
        """The verdict, or None if none is proved."""
        played, best = self.played, self.best_value
        if self.move in self.best or played.low >= best.high:
            return Verdict.BEST
        if played.high < 0 <= best.low:
            return Verdict.BLUNDER
        if played.score == 0 and best.low > 0:
            return Verdict.MISTAKE
        if played.high < best.low and played.outcome is not None and played.outcome == best.outcome:
            return Verdict.GOOD
        return None

    @property
    def changed_the_outcome(self) -> bool:
        return self.verdict in (Verdict.MISTAKE, Verdict.BLUNDER)

    @property
    def keeps_the_outcome(self) -> bool:
        outcome = self.played.outcome
        is_same = outcome is not None and outcome == self.best_value.outcome
        return is_same or self.verdict is Verdict.BEST

    @property
    def is_a_decision(self) -> bool:
        """True if some move is proved to change the outcome, and it is known if this one did."""
        worst = min(value.high for value in (self.played, *self.options.values()))
        is_judged = self.keeps_the_outcome or self.changed_the_outcome
        return is_judged and sign(worst) < sign(self.best_value.low)

    @property
    def refutation(self) -> str:
        return what_it_allows(self.move, self.after) if self.after else ""

    @property
    def better(self) -> str:
        return what_was_better(self.before, self.after) if self.before and self.after else ""

    def instead(self, column: int) -> "Judgement":
        """The judgement if this column had been played."""
        return Judgement(self.ply, column, self.options[column], self.options, self.side)

    @property
    def standing(self) -> float | None:
        """How X stands after the move, from -1 to 1.

        An estimate is within a half of 0. A proved win is beyond that, and further if it is quick.
        """
        played = self.played
        if played.outcome is not None:
            size = played.outcome * (0.6 + 0.4 / math.sqrt(played.moves or 99))
        elif played.guess is not None:
            size = played.guess / 2
        else:
            return None
        return size if self.side is Side.FIRST else -size

    def in_words(self) -> str:
        """What the move did, to follow its verdict."""
        names = ("a draw", "a win", "a loss")
        played, best = self.played, self.best_value
        if self.changed_the_outcome:
            before = "at least a draw" if best.outcome is None else names[best.outcome]
            return f"turned {before} into {names[sign(played.high)]}"
        if self.verdict is Verdict.GOOD:
            return f"{played}, where the best {best}"
        if played.outcome is None:
            return played.in_a_sentence().lower().removesuffix(".")
        return str(played)


def judge_moves(
    engine: Engine, game: Board, seconds: float | None, deadline: Deadline
) -> Iterator[Judgement]:
    """It judges the last move first, since what is proved late speeds up the earlier searches."""
    board = game.copy()
    while board.moves and not deadline.passed:
        later, move = board.copy(), board.pop()
        position = position_of(board)
        allowed = seconds or seconds_for(position)
        moves = list(dict.fromkeys([move, *position.columns]))
        [values] = deque(refine_values(engine, position, moves, allowed, deadline), 1)
        options = {column: values[column] for column in position.columns}
        found = Judgement(len(board.moves), move, values[move], options, board.turn)
        if found.changed_the_outcome:
            after, before = (explain(engine, b, deadline.within(allowed)) for b in (later, board))
            found = replace(found, before=before, after=after)
        yield found


def seconds_for(position: Position) -> float:
    """The time to spend on a position: long if it can probably be solved, and else short."""
    return _SECONDS_IF_SOLVABLE if likely_nodes(position) < _SOLVABLE_NODES else _SECONDS_OTHERWISE


def turning_point(judgements: Iterable[Judgement]) -> Judgement | None:
    """The move that threw the game: the last one that is proved to have changed its outcome."""
    errors = (judgement for judgement in judgements if judgement.changed_the_outcome)
    return max(errors, key=lambda judgement: judgement.ply, default=None)

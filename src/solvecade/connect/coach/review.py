"""Judging each move of a game against the moves that could have been played."""

import contextlib
import enum
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from solvecade.connect.board import Board, Side, position_of
from solvecade.connect.coach.advice import with_a_plan, with_advice
from solvecade.connect.coach.explanations import (
    Explanation,
    explain,
    what_it_allows,
    what_was_better,
)
from solvecade.connect.coach.values import Value, refine_values, unbeaten
from solvecade.connect.engine.engine import Engine
from solvecade.connect.engine.mate_search import MateSearch
from solvecade.connect.engine.root import likely_nodes
from solvecade.connect.notation import Move
from solvecade.connect.position import Position, sign
from solvecade.core.limit import Deadline, OutOfTimeError

_SOLVABLE_NODES = 2e7
"""A position that is likely to take fewer search nodes than this can probably be solved."""
_SECONDS_IF_SOLVABLE, _SECONDS_OTHERWISE = 20.0, 0.5
_SLIP_MOVES, _SLIP_MARGIN = 2, 3
"""A slip loses within two of the other side's moves, where another move lasts three more."""


class Verdict(enum.StrEnum):
    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Judgement:
    """The value of the move that was `played`, and of the `options`: each column that had room.

    If the move was a slip, `lasting` is a column that wasn't. For a slip, or a move that changed
    the outcome, `before` and `after` explain the positions around it.
    """

    ply: int
    move: Move
    played: Value
    options: dict[int, Value]
    side: Side = Side.FIRST
    before: Explanation | None = None
    after: Explanation | None = None
    lasting: int | None = None

    @property
    def is_a_slip(self) -> bool:
        return self.lasting is not None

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
        words = what_was_better(self.before, self.after) if self.before and self.after else ""
        if words or self.lasting is None:
            return words
        return f"Instead, column {self.lasting + 1} lasts longer."

    @property
    def reasons_without_a_plan(self) -> tuple[str, str]:
        """The refutation and the better move, for where there is no board to show a plan on."""
        plain = replace(self, after=self.after and replace(self.after, plan=None))
        return plain.refutation, plain.better

    def instead(self, column: int) -> "Judgement":
        """The judgement if this column had been played."""
        return Judgement(self.ply, column, self.options[column], self.options, self.side)

    @property
    def standing(self) -> float | None:
        """How X stands after the move."""
        size = self.played.standing
        return size and (size if self.side is Side.FIRST else -size)

    def in_words(self) -> str:
        """What the move did, to follow its verdict."""
        names = ("a draw", "a win", "a loss")
        played, best = self.played, self.best_value
        if self.changed_the_outcome:
            before = "at least a draw" if best.outcome is None else names[best.outcome]
            return f"turned {before} into {names[sign(played.high)]}"
        if self.verdict is Verdict.GOOD:
            better = max(self.options, key=lambda column: self.options[column].low)
            return f"{played}, where column {better + 1} {self.options[better]}"
        if played.outcome is None:
            return played.in_a_sentence().lower().removesuffix(".")
        return str(played)


def judge_moves(
    engine: Engine, game: Board, seconds: float | None, deadline: Deadline, may_plan: bool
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
        if found.verdict is not Verdict.BEST and not later.outcome():
            mate_search = MateSearch(engine, deadline.within(allowed))
            found = replace(found, lasting=_way_past_a_slip(position, found, mate_search))
        if found.changed_the_outcome or found.is_a_slip:
            after, before = (explain(engine, b, deadline.within(allowed)) for b in (later, board))
            after = with_a_plan(after, engine, deadline.within(allowed)) if may_plan else after
            before = with_advice(before, engine, deadline) if before.low >= 0 else before
            found = replace(found, before=before, after=after)
        yield found


def _way_past_a_slip(position: Position, found: Judgement, mate_search: MateSearch) -> int | None:
    """If the move was a slip, the best of the columns that would have lasted longer."""
    after = position.lose_turn() if found.move is None else position.play(found.move)
    with contextlib.suppress(OutOfTimeError):
        for moves in range(1, _SLIP_MOVES + 1):
            if mate_search.wins_within(after, moves):
                too_soon = moves + _SLIP_MARGIN - 1
                for column in sorted(found.options, key=lambda c: -found.options[c].low):
                    reply = position.play(column)
                    if position.wins(column) or not mate_search.wins_within(reply, too_soon):
                        return column
                break
    return None


def seconds_for(position: Position) -> float:
    """The time to spend on a position: long if it can probably be solved, and else short."""
    return _SECONDS_IF_SOLVABLE if likely_nodes(position) < _SOLVABLE_NODES else _SECONDS_OTHERWISE


def turning_point(judgements: Iterable[Judgement]) -> Judgement | None:
    """The move that threw the game: the last one that is proved to have changed its outcome."""
    errors = (judgement for judgement in judgements if judgement.changed_the_outcome)
    return max(errors, key=lambda judgement: judgement.ply, default=None)

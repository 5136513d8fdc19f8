"""A move to play, with a reason that a person can check."""

from dataclasses import dataclass

from solvecade.connect.board import Board
from solvecade.connect.coach.advice import with_a_plan, with_advice
from solvecade.connect.coach.explanations import Explanation, explain
from solvecade.connect.coach.threats import to_block
from solvecade.connect.engine.choice import choose
from solvecade.connect.engine.engine import Engine
from solvecade.connect.plans.plan import Plan
from solvecade.connect.players.perfect import stand_in
from solvecade.core.limit import Deadline


@dataclass(frozen=True)
class Hint:
    """`proved` means that no column has a better outcome."""

    column: int
    proved: bool
    explanation: Explanation

    def __str__(self) -> str:
        found, column = self.explanation, f"Column {self.column + 1}"
        if not found.idea:
            claim = "proved best" if self.proved else "a guess, not proved"
            return " ".join([f"{column} ({claim}).", *found.reasons])
        if found.plan:
            return found.text
        if found.problem:
            longest = f"{found.first_move.capitalize()} holds out the longest"
            result = f"but {found.turn.other.symbol} wins {found.how_soon} with best play"
            return f"{found.problem} {longest}, {result}."
        if found.low < 0:
            winner = found.turn.other.symbol
            result = f"holds out the longest (proved best), but {winner} wins {found.how_soon}"
        else:
            is_a_block = len(found.line) > 1 and to_block(found.position)
            wins = f"blocks, and wins {found.how_soon}" if is_a_block else f"wins {found.how_soon}"
            result = f"{wins if found.low else 'holds the draw'} (proved best)"
        return " ".join([f"{column} {result}.", *found.reasons])


def find_hint(engine: Engine, board: Board, deadline: Deadline, earlier: Plan | None) -> Hint:
    found = explain(engine, board, deadline.share(0.6))
    if found.line:
        if plan := (found := with_a_plan(found, engine, deadline.share(0.8), earlier)).plan:
            return Hint(plan.line[0], True, found)
        found = with_advice(found, engine, deadline)
        return Hint(found.problem.column if found.problem else found.line[0], True, found)
    choice = choose(engine, found.position, deadline) or stand_in(found.position, deadline)
    return Hint(choice.column, choice.proved, found)

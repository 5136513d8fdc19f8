"""A move to play, with a reason that a person can check."""

import contextlib
from dataclasses import dataclass

from solvecade.connect.engine.choice import choose
from solvecade.connect.engine.engine import Engine
from solvecade.connect.engine.foresight import Foresight
from solvecade.connect.players.perfect import stand_in
from solvecade.connect.position import Position, moves_to_win
from solvecade.core.display import count_of
from solvecade.core.limit import Deadline, OutOfTimeError

_TWO_THREATS = "makes two threats"


@dataclass(frozen=True)
class Hint:
    """`proved` means that no column is better."""

    column: int
    proved: bool
    reason: str | None

    def __str__(self) -> str:
        claim = "proved best" if self.proved else "a guess, not proved"
        return f"column {self.column + 1}{f' {self.reason}' if self.reason else ''} ({claim})"


def find_hint(engine: Engine, position: Position, deadline: Deadline) -> Hint:
    for_the_move = deadline.share(0.75)
    choice = choose(engine, position, for_the_move) or stand_in(position, for_the_move)
    reason = _plain_reason(position, choice.column)
    if reason is None and choice.score is not None:
        reason = _deep_reason(position, choice.column, choice.score, Foresight(engine, deadline))
    # With no win at once, nothing beats two threats, even if there was no time to search.
    return Hint(choice.column, choice.proved or reason == _TWO_THREATS, reason)


def _plain_reason(position: Position, column: int) -> str | None:
    if position.wins(column):
        return "wins now"
    if position.lose_turn().wins(column):
        return "blocks a win"
    reply = position.play(column)
    threats = reply.lose_turn().winning_cells()
    # Blocking the lower of two stacked threats makes the upper one playable.
    stacked = position.shape.threats(reply.theirs) & threats << 1
    if (threats.bit_count() > 1 or stacked) and not reply.winning_cells():
        return _TWO_THREATS
    if len(position.columns) == 1:
        return "is the only column left"
    safe = [other for other in position.columns if not position.play(other).winning_cells()]
    return "is the only move that doesn't lose at once" if safe == [column] else None


def _deep_reason(position: Position, column: int, score: int, foresight: Foresight) -> str:
    if score < 0:
        return "puts off the loss the longest"
    aim = "holds the draw"
    if score > 0:
        aim = f"wins, in {count_of(moves_to_win(score, position.empty), 'move')}"
    others = (position.play(other) for other in position.columns if other != column)
    with contextlib.suppress(OutOfTimeError):
        if all(foresight.reaches(reply, 0 if score > 0 else 1) for reply in others):
            return f"is the only move that {aim}"
    return aim.replace(",", "")

"""A player's own mistakes, which come back at growing intervals, as in Leitner's card boxes."""

import time
from collections.abc import Sequence
from typing import Any

from solvecade.core.display import count_of
from solvecade.play.catalog import listing_of
from solvecade.play.record import Record
from solvecade.play.saving import progress
from solvecade.play.saving.store import Store
from solvecade.play.tree import Node, accuracy_of

_MINUTE, _DAY = 60, 24 * 60 * 60
INTERVALS = 10 * _MINUTE, _DAY, 3 * _DAY, 7 * _DAY
"""The wait after a wrong answer, and after each right one running. The next right one ends it."""

_FROM_A_GAME = 3
"""The last are kept, as an early one may have a reason that nobody could see."""


def learn_from(store: Store, record: Record[Any], line: Sequence[Node[Any]]) -> None:
    """Keep each person's mistakes and accuracy, if this judged line is a finished, saved game."""
    if not (record.saved and record.saved.finished and listing_of(record.game.KIND).trainer):
        return
    game, own = record.game, line[1 + len(record.game.first_moves) :]
    played = Record(game, (node.step for node in line[1:]))
    for seat in record.humans:
        judged = (node.judgement for node in own if node.seat == seat)
        slips = [(j.ply, j.task) for j in judged if j and j.refutation and j.task]
        who, found = progress.Who(game.players[seat].name, game.KIND), []
        for ply, task in slips[-_FROM_A_GAME:]:
            start, task = record.coach.puzzle(played.state_at(ply), line[ply + 1].step.move, task)
            found.append(progress.Mistake(start, task._asdict(), 0, time.time()))
        right, decisions = (0, 0) if record.helped else accuracy_of(own, seat)
        progress.keep_review(store, who, record.saved, right, decisions, found)


def when_it_returns(wait: float | None) -> str:
    if wait is None:
        return "You have mastered it, so it won't come back."
    unit, name = (_DAY, "day") if wait >= _DAY else (_MINUTE, "minute")
    return f"It comes back in {count_of(round(wait / unit), name)}."

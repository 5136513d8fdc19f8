"""A player's own mistakes, which come back at growing intervals, as in Leitner's card boxes."""

import time
from collections.abc import Sequence
from typing import Any

from solvecade.app.catalog import entry_of
from solvecade.app.context import AppContext
from solvecade.app.record import Record
from solvecade.app.storage import progress
from solvecade.app.storage.types import YOU
from solvecade.app.tree import Node, accuracy_of
from solvecade.core.display import count_of

_MINUTE, _DAY = 60, 24 * 60 * 60
INTERVALS = 10 * _MINUTE, _DAY, 3 * _DAY, 7 * _DAY
"""The wait after a wrong answer, and after one, two and three right answers in a row. After four,
the mistake is retired."""

_MOST_FROM_A_GAME = 3
"""The last ones are kept, as an early mistake may have a reason that nobody could see."""


def learn_from(context: AppContext, record: Record[Any], line: Sequence[Node[Any]]) -> None:
    """Save each person's mistakes and accuracy, if this judged line is a finished, saved game."""
    game, saved, entry = record.game, record.saved, entry_of(record.game.KIND)
    if not (saved and saved.finished and entry.trainer_class):
        return
    trainer, played = entry.new_trainer(), Record(game, (node.step for node in line[1:]))
    is_given_whole = len(game.first_moves) == played.length
    own_moves = line[1:] if is_given_whole else line[1 + len(game.first_moves) :]
    for seat in record.humans:
        name = game.players[seat].name
        if is_given_whole and entry.type.is_anonymous(name):
            # Nothing says which side was the owner's, so they get the mistakes of both.
            name = context.preference(f"{game.KIND}.first.name", "").strip() or YOU
        judged = (node.judgement for node in own_moves if node.seat == seat)
        slips = [(j.ply, j.task) for j in judged if j and j.refutation and j.task]
        mistakes = []
        for ply, task in slips[-_MOST_FROM_A_GAME:]:
            puzzle = trainer.puzzle_from_mistake(game, played.state_at(ply), task)
            mistakes.append(progress.Mistake(puzzle.start, puzzle.task._asdict(), 0, time.time()))
        right, total = (0, 0) if record.helped or is_given_whole else accuracy_of(own_moves, seat)
        learner = progress.LearnerId(name, game.KIND)
        progress.save_review(context.store, learner, saved, right, total, mistakes)


def when_it_returns(wait: float | None) -> str:
    if wait is None:
        return "You have mastered it, so it won't come back."
    unit, name = (_DAY, "day") if wait >= _DAY else (_MINUTE, "minute")
    return f"It comes back in {count_of(round(wait / unit), name)}."

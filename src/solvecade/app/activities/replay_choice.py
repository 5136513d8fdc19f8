"""Choosing the activity that shows a game again."""

from typing import Any

from solvecade.app.activities.duel_analysis import Analysis
from solvecade.app.activities.duel_review import DuelReview
from solvecade.app.activities.replay import Replay
from solvecade.app.activities.solo_review import SoloReview
from solvecade.app.context import AppContext
from solvecade.app.record import Record


def replay_of(context: AppContext, record: Record[Any], is_coached: bool) -> Replay:
    if record.is_a_study:
        return Analysis(context, record)
    is_coached = is_coached and record.game.coach is not None
    return (SoloReview if len(record.players) == 1 else DuelReview)(context, record, is_coached)

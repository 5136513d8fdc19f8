"""The kinds of game that can be saved. A new game adds itself here."""

import dataclasses
import time
from typing import Any

from solvecade.core.display import clock_time
from solvecade.core.errors import InputError, quote
from solvecade.play.connect import record
from solvecade.play.hanoi import HanoiGame
from solvecade.play.mines import MinesGame
from solvecade.play.mosaic import MosaicGame
from solvecade.play.saving.records import SavedGame, Score, Summary, Transcript
from solvecade.play.solo import SoloGame

_SOLO: dict[str, type[SoloGame[Any]]] = {
    game.KIND: game for game in (MinesGame, MosaicGame, HanoiGame)
}
_TITLES = {record.KIND: "Connect-N"} | {kind: game.TITLE for kind, game in _SOLO.items()}


def title_of(kind: str) -> str:
    return _TITLES.get(kind, kind)


def summary_of(saved: SavedGame) -> Summary:
    """For a game that can't be opened, the status says why."""
    kind = saved.transcript.kind
    try:
        summary = _read(saved.transcript).summary
        status = summary.status + ", with help" * saved.transcript.helped
        return dataclasses.replace(summary, status=status)
    except InputError as error:
        moves = " ".join(str(step.move) for step in saved.transcript.steps)
        export = {"moves": moves, "error": str(error)}
        return Summary(title_of(kind), "can't be opened", str(error), moves, export)


def check_openable(saved: SavedGame) -> None:
    if error := summary_of(saved).export.get("error"):
        raise InputError(f"game {saved.id} can't be opened: {error}")


def when_played(saved: SavedGame) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.updated))


def best_time(score: Score) -> str:
    return clock_time(score.best_seconds, _SOLO.get(score.kind, SoloGame).TIME_DIGITS)


def _read(transcript: Transcript) -> record.Record | SoloGame[Any]:
    if transcript.kind not in _TITLES:
        raise InputError(f"this version of Solvecade has no game {quote(transcript.kind)}")
    return _SOLO.get(transcript.kind, record.Record).read(transcript)

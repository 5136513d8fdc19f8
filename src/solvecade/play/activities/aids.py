"""A beginner's aids in a game: the threats, and a warning before a move that loses at once."""

import dataclasses
import functools
from collections.abc import Iterator

from solvecade.play.activities.review import THREATS
from solvecade.play.activities.turns import Turns
from solvecade.play.activity import Offer
from solvecade.play.coach import DuelCoach
from solvecade.play.game import Finding
from solvecade.play.room import Room
from solvecade.play.view import Action, Group, Mark

_THREATS = dataclasses.replace(THREATS, group=Group.ASIDE)
_WARNINGS = Action("warnings", "Warn", "w", Group.ASIDE, "warn of a move that loses at once")


class Aids:
    """Each stays on until it is turned off. Whatever one shows marks the game as helped."""

    def __init__(self, room: Room, turns: Turns, are_allowed: bool) -> None:
        self._room, self._turns, self._record = room, turns, turns.record
        self._are_allowed = are_allowed and isinstance(self._record.game.coach, DuelCoach)
        self._warned_of: object = None

    def offers(self) -> Iterator[Offer]:
        for action in (_THREATS, _WARNINGS)[: self._are_allowed * (1 + bool(self._record.humans))]:
            is_on = self._is_on(action)
            toggle = functools.partial(self._room.prefer, self._preference(action), not is_on)
            yield dataclasses.replace(action, is_on=is_on), toggle

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self._record.duel_coach.threats(self._record.state) if self._is_on(_THREATS) else ()

    def count_as_help(self) -> None:
        if self._is_on(_THREATS) and self._record.humans and not self._record.outcome:
            self._turns.mark_helped()

    def warning(self, text: str) -> Finding | None:
        """A move that is asked for twice running goes through."""
        record = self._record
        if not self._is_on(_WARNINGS) or self._warned_of == (record.here, text):
            return None
        if found := record.duel_coach.warning(record.state, text):
            self._warned_of = record.here, text
            self._turns.mark_helped()
        return found

    def _is_on(self, action: Action) -> bool:
        return self._are_allowed and self._room.preference(self._preference(action), False)

    def _preference(self, action: Action) -> str:
        return f"{self._record.game.KIND}.{action.name}"

"""The help that a player can switch on in a game, and the setting that hides it all."""

import functools
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from solvecade.app.activities import commands
from solvecade.app.activities.activity import Offer
from solvecade.app.context import AppContext
from solvecade.app.controls import Command
from solvecade.app.games.coach import DuelCoach
from solvecade.app.record import Record


class Aids:
    """One game's switches: the overlay of values or chances, and a beginner's threats and warnings.

    Unless `are_allowed` is set, they are all off, whatever the preferences say. `overlay` says
    whether the game starts with the overlay on. None leaves it to the preference.
    """

    def __init__(
        self, context: AppContext, record: Record[Any], are_allowed: bool, overlay: bool | None
    ) -> None:
        self._are_allowed = are_allowed
        self._context, self._record, self._overlay = context, record, overlay
        self.next_overlay = overlay
        """The `overlay` for the next game."""

    @property
    def hides_the_solver(self) -> bool:
        """A setting for serious play. It ends with the game, and is not for watching computers."""
        is_being_played = bool(self._record.humans) and not self._record.outcome
        return is_being_played and not self._context.preference("solver", True)

    @property
    def shows_overlay(self) -> bool:
        if not self._are_available:
            return False
        if self._overlay is None and self._record.game.solver.REMEMBERS_THE_OVERLAY:
            return self._context.preference(self._preference("values"), False)
        return bool(self._overlay)

    @property
    def overlay_command(self) -> Command:
        record, solver, is_on = self._record, self._record.game.solver, self.shows_overlay
        command = replace(commands.OVERLAY, label=solver.OVERLAY_LABEL, is_on=is_on)
        has_none = record.outcome and (record.forfeit or not solver.overlay(record.state))
        command = replace(command, key_question=None if is_on else commands.BECOMES_PRACTICE)
        return command.unless(bool(has_none) and not is_on, "the game is over")

    def toggle_overlay(self) -> None:
        """Turning it on to look at a game that is over doesn't make the next game practice."""
        is_on = self._overlay = not self.shows_overlay
        if not (is_on and self._record.outcome):
            self.next_overlay = is_on
            if self._record.game.solver.REMEMBERS_THE_OVERLAY:
                self._context.set_preference(self._preference("values"), is_on)

    @property
    def shows_threats(self) -> bool:
        return self._is_on(commands.THREATS_IN_PLAY)

    @property
    def gives_warnings(self) -> bool:
        return self._is_on(commands.WARNINGS)

    def beginners_switches(self) -> Iterator[Offer]:
        if self._has_beginners_aids:
            yield self._switch(commands.THREATS_IN_PLAY)
            if self._record.humans:
                yield self._switch(commands.WARNINGS)

    @property
    def _are_available(self) -> bool:
        return self._are_allowed and not self.hides_the_solver

    @property
    def _has_beginners_aids(self) -> bool:
        return isinstance(self._record.game.coach, DuelCoach) and self._are_available

    def _is_on(self, aid: Command) -> bool:
        preference = self._preference(aid.name)
        return self._has_beginners_aids and self._context.preference(preference, False)

    def _switch(self, aid: Command) -> Offer:
        is_on, preference = self._is_on(aid), self._preference(aid.name)
        command = replace(aid, is_on=is_on, key_question=None if is_on else aid.key_question)
        return command, functools.partial(self._context.set_preference, preference, not is_on)

    def _preference(self, name: str) -> str:
        return f"{self._record.game.KIND}.{name}"

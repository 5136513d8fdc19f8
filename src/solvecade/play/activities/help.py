"""All that the solver does in a game: hints, steps, playing on, the overlay, and dealing."""

import dataclasses
import functools
import itertools
from collections.abc import Callable, Sequence
from typing import TypeVar

from solvecade.play.activities.turns import Turns
from solvecade.play.coach import as_shown
from solvecade.play.game import Finding, Plan
from solvecade.play.pace import Pace
from solvecade.play.room import Room
from solvecade.play.thinking import Job, Thinking
from solvecade.play.view import Counter, Ending, Mark, Overlay, Remark

A = TypeVar("A")

_ASK, _OVERLAY, _SURVEY = "ask", "overlay", "survey"


class Help:
    """Whatever it shows or does for the players, before the end, marks the game as helped."""

    def __init__(
        self, room: Room, turns: Turns, thinking: Thinking, pace: Pace, is_on: bool | None
    ) -> None:
        self._room, self._turns, self._thinking, self._pace = room, turns, thinking, pace
        self._record, self._preference = turns.record, f"{turns.record.game.KIND}.values"
        self.stays_on = self._is_on = is_on
        """Whether the overlay is on for the next game. None leaves that to the preference."""
        self._plan: Plan | None = None
        self._waiting: Remark | None = None
        self.started: set[str] = set()
        """The jobs that this position has had."""

    def forget(self, is_a_jump: bool) -> None:
        """A survey that is out of date is left to finish, as the next one may build on it."""
        self._thinking.cancel(_ASK, _OVERLAY)
        self.started.clear()
        if is_a_jump or self._record.outcome:
            self.stop_solving()
        if not self._pace.is_running:
            self._survey = Finding()
            self._guess: Remark | None = None
            """The solver's last, which stays in view while it plays on."""
        self._remark: Remark | None = None
        self.found = Finding()
        self._overlay = Overlay()

    @property
    def marks(self) -> tuple[Mark, ...]:
        return self.found.marks + self._survey.marks

    @property
    def remark(self) -> Remark | None:
        return self._guess or (self._waiting if _ASK in self._thinking.jobs else self._remark)

    @property
    def counters(self) -> tuple[Counter, ...]:
        own = self._record.game.counters(self._record.state)
        return tuple({counter.label: counter for counter in own + self._survey.counters}.values())

    @property
    def ending(self) -> Ending | None:
        ending, words = self._turns.ending, self._survey.words
        if not (ending and (words or self._survey.figures)):
            return ending
        figures = ending.figures + self._survey.figures
        return dataclasses.replace(ending, words=words or ending.words, figures=figures)

    @property
    def overlay(self) -> Overlay | None:
        is_kept = self._record.game.KEEPS_THE_OVERLAY_ON and self._is_on is None
        is_on = self._room.preference(self._preference, False) if is_kept else self._is_on
        return self._overlay if is_on else None

    def toggle(self) -> None:
        """A look at a game that is over doesn't spoil the next one."""
        self._is_on, self._overlay = self.overlay is None, Overlay()
        self._thinking.cancel(_OVERLAY)
        self.started.discard(_OVERLAY)
        if not (self._is_on and self._record.outcome):
            self.stays_on = self._is_on
            if self._record.game.KEEPS_THE_OVERLAY_ON:
                self._room.prefer(self._preference, self._is_on)

    def think(self, may_see: bool) -> None:
        record, game, state = self._record, self._record.game, self._record.state
        is_wanted = self.overlay is not None and may_see and not record.forfeit
        if is_wanted and _OVERLAY not in self.started and (values := game.overlay(state)):
            self.started.add(_OVERLAY)
            self._overlay = Overlay(words=f"Working it out… {game.SLOW}")
            if record.outcome is None and record.humans:
                self._turns.mark_helped()
            take = functools.partial(setattr, self, "_overlay")
            self._thinking.stream(_OVERLAY, values, take)
        if not (_SURVEY in self.started or _SURVEY in self._thinking.jobs):
            self.started.add(_SURVEY)
            if job := game.survey(state):
                self._thinking.start(_SURVEY, job, self._take_survey)

    def ask(
        self, job: Job[A], then: Callable[[A], object], why: str, seconds: float | None = None
    ) -> None:
        """One question at a time. Its answer is dropped if the game moves on first."""
        self._waiting = Remark("Thinking…", why)
        self._thinking.start(_ASK, job, then, seconds)

    def hint(self) -> None:
        self._ask_for_a_hint(functools.partial(self.show, "Hint"))

    def show(self, heading: str, found: Finding) -> None:
        words = as_shown(found.words, self._room, self._record.players)
        self._remark, self.found = Remark(heading, words), found

    def step(self) -> None:
        def follow(found: Finding) -> None:
            self.make([found.moves])
            if self._record.outcome is None and _ASK not in self._thinking.jobs:
                self.show("The solver's step", found)

        self._ask_for_a_hint(follow)

    def solve(self) -> None:
        self._turns.mark_helped()
        self._thinking.cancel(_ASK)
        self._pace.toggle()
        self._plan = self._guess = None

    def stop_solving(self) -> None:
        self._pace.stop()
        self._plan = self._guess = None

    def play_on(self) -> float | None:
        """Make the solver's moves that are due, and give the seconds until more are."""
        game, plan, is_live = self._record.game, self._plan, self._room.is_live
        if _ASK in self._thinking.jobs or (self._thinking.jobs and not is_live):
            return None
        if plan is None:
            self._consult(game.plan, self._take_plan)
            return None
        due = self._pace.take_due() if is_live else plan.stride
        moves = list(itertools.islice(plan.moves, due))
        if len(moves) < due:
            self._plan = None
            self._pace.give_back(due - len(moves))
        self.make([[move] for move in moves])
        return self._pace.wait * is_live

    def make(self, actions: Sequence[Sequence[str]], joins: bool = False) -> None:
        """Moves may have to wait for more of the board to be dealt."""
        if deal := self._turns.make(actions, joins):
            then = functools.partial(self._turns.make, actions, joins)
            self.ask(deal.job, then, deal.why, deal.seconds)

    def _consult(self, ask: Callable[..., A], then: Callable[[A], None], *more: object) -> None:
        """It takes at most half of what is left of a timed turn."""
        game, left = self._record.game, self._turns.countdown[1]
        seconds = game.seconds_to_think
        seconds = seconds if left is None else min(seconds or left, left / 2)
        self.ask(functools.partial(ask, self._record.state, *more), then, game.SLOW, seconds)

    def _ask_for_a_hint(self, then: Callable[[Finding], None]) -> None:
        self.stop_solving()
        self._turns.mark_helped()
        self._consult(self._record.game.hint, then, self._record.last)

    def _take_plan(self, plan: Plan) -> None:
        self._plan = plan
        self._guess = Remark("The solver's last guess", plan.guess) if plan.guess else self._guess

    def _take_survey(self, found: Finding) -> None:
        if _SURVEY in self.started or self._pace.is_running:
            self._survey = found

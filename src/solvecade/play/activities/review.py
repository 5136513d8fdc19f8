"""Looking back over a game for two seats, and the analysis board: a tree of moves."""

import dataclasses
import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from solvecade.core.errors import InputError, quote
from solvecade.play.activities.commentary import Commentary
from solvecade.play.activities.exercise import Exercise, PlayOn
from solvecade.play.activities.replay import COACH, OVERLAY, RETRY, Replay
from solvecade.play.activity import Activity, Offer
from solvecade.play.game import Finding, Game
from solvecade.play.learning.mistakes import learn_from
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.saving.records import Step
from solvecade.play.view import Action, Group, View

THREATS = Action("threats", "Threats", "d", about="mark the cells that would complete a line")
SHOW_ME = Action("show", "Show me", "s", Group.ASIDE, "play out the best line", thinks=True)

_SECONDS_A_MOVE = 0.75
_SET_UP = Action("set-up", "Set up a position", "", Group.MORE, "place discs as you like")


class Review(Replay):
    """A move that the game didn't have starts a variation. `go N MOVE` follows one from move N."""

    _MAIN = Action("main", "Back to the game", "b", Group.NEXT, "leave the variation")

    def __init__(
        self, room: Room, record: Record[Any], play_on: PlayOn | None, is_coached: bool = False
    ) -> None:
        self._play_on, self._game, self._way_back = play_on, [*record.line], 0
        self._coach: Commentary | None = None
        super().__init__(room, record, is_coached)

    def view(self, seat: int | None) -> View:
        view, game = super().view(seat), self.record.game
        if not (coach := self._coach):
            return view
        return dataclasses.replace(
            view,
            title="Review",
            marks=view.marks + coach.marks,
            overlay=coach.overlay,
            may_move=seat is not None and not game.outcome(self.record.state),
            prompt=game.prompt,
            remarks=coach.remarks,
            advice=coach.how_it_ended,
            counters=coach.accuracies,
            turning_point=coach.turning_point,
            summary=coach.summary,
        )

    def close(self) -> None:
        super().close()
        if self._coach:
            self._coach.forget()

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        yield from super()._offers(seat)
        if self._is_a_variation:
            yield self._MAIN, self._return_to_the_game
        if self._coach:
            yield from self._coachs_offers(self._coach)
            yield from self._ways_out()
        elif self.record.game.coach:
            yield COACH, self._call_the_coach

    def _coachs_offers(self, coach: Commentary) -> Iterator[Offer]:
        overlay = dataclasses.replace(OVERLAY, label=self.record.game.OVERLAY)
        for action, name in ((overlay, "shows_overlay"), (THREATS, "shows_threats")):
            toggle = functools.partial(setattr, coach, name, not getattr(coach, name))
            yield dataclasses.replace(action, is_on=getattr(coach, name)), toggle
        found = coach.finding or Finding()
        no = "" if found.line and not coach.pinned else "there is no line to show"
        yield dataclasses.replace(SHOW_ME, refusal=no), functools.partial(self.play_out, found)
        judgement = self.record.here.judgement
        no = "" if judgement and judgement.task else "no right move is known here"
        yield dataclasses.replace(RETRY, refusal=no), self._retry
        if (turn := coach.turning_point) and not self._is_a_variation:
            action = Action("turn", f"Turning point: move {turn}", "t", Group.NEXT)
            yield action, functools.partial(self._go_to, turn)

    def _ways_out(self) -> Iterator[Offer]:
        coach, state = self.record.duel_coach, self.record.state
        for form, text in coach.copies(state).items():
            name = f"copy {form.split()[-1]}"
            action = Action(name, f"Copy as {form}", "", Group.MORE, f"print it as {form}")
            yield dataclasses.replace(action, copies=text), lambda: None
        if play_on := self._play_on:
            then = functools.partial(Analysis.of, play_on=play_on)
            yield _SET_UP, functools.partial(coach.editor, self.room, state, then)
            for level, make in coach.levels(state).items():
                action = Action(f"level {level}", str(level), "", Group.LEVELS, thinks=True)
                yield action, functools.partial(self._play_a_level, make)

    def play_out(self, found: Finding) -> None:
        """Its line becomes a variation, which plays itself."""
        ply = self.record.ply
        self._branch(found.line, _SECONDS_A_MOVE)
        self._go_to(ply)
        if self._coach:
            self._coach.pinned = found
        self._due = self.room.clock()

    def _take(self, seat: int | None, action: str) -> None:
        record, move = self.record, action.removeprefix("type ")
        if action.startswith("go "):
            number, _, move = action.removeprefix("go ").partition(" ")
            ply = self._ply_named(number)
            if not move:
                return self._go_to(ply)
            if not any(node.step.move == move for node in record.line[ply].children):
                raise InputError(f"{quote(move)} has not been tried there")
            self._go_to(ply)
            self._branch([move])
        else:
            self._branch(record.game.moves_for(record.state, move))
        self._go_to(record.ply)
        self._has_stepped = True
        return None

    def _branch(self, moves: Sequence[str], seconds: float = 0.0) -> None:
        record, start = self.record, self.record.ply
        for move in moves:
            record.add(Step(move, seconds))
        self._way_back = min(self._way_back, start) if self._is_a_variation else start
        self._count_as_help()
        self._follow_the_line()

    def _think(self) -> None:
        if self._is_open and self._coach:
            self._coach.think()

    def _run_on(self, now: float) -> None:
        pinned = self._coach.pinned if self._coach else None
        super()._run_on(now)
        if self._coach and pinned and self._due is not None:
            self._coach.pinned, self._due = pinned, now + _SECONDS_A_MOVE * self.room.is_live

    def _halt(self, failure: BaseException) -> None:
        self._coach = None

    def _go_to(self, ply: int) -> None:
        super()._go_to(ply)
        self._seeks_the_turn = False
        if self._coach:
            self._coach.forget()

    def _follow_the_line(self) -> None:
        if self._coach:
            self._coach.forget(is_a_new_line=True)
        self._is_a_variation = self.record.line != self._game
        super()._follow_the_line()

    def _list_the_moves(self) -> None:
        record, game, moves = self.record, self._game, []
        for ply, (before, node) in enumerate(itertools.pairwise(record.line), 1):
            move, is_aside = record.move_at(ply), game[ply : ply + 1] != [node]
            others = tuple(other.step.move for other in before.children if other is not node)
            is_plain = not (is_aside or others)
            moves.append(
                move if is_plain else dataclasses.replace(move, is_aside=is_aside, others=others)
            )
        self._moves = tuple(moves)

    def _return_to_the_game(self) -> None:
        self._go_to(self._way_back)
        self.record.line[:] = self._game
        self._follow_the_line()

    def _call_the_coach(self) -> None:
        self._count_as_help()
        self._go_to(self.record.length)
        self._coach = Commentary(self.room, self.record, self._game, self._thinking, self._judged)
        self._seeks_the_turn, self._has_learnt = True, False

    def _judged(self) -> None:
        self._list_the_moves()
        if self._seeks_the_turn and self._coach and (turn := self._coach.turning_point):
            self._go_to(turn)
        if not self._has_learnt and all(node.judgement for node in self._game[1:]):
            self._has_learnt = True
            learn_from(self.room.store, self.record, self._game)

    def _retry(self) -> Exercise:
        ply, judgement = self.record.ply, self.record.here.judgement
        assert judgement
        record, title = self.record.before(ply - 1), f"Try move {ply} again"
        return Exercise(self.room, record, title, judgement.task, self._play_on)

    def _play_a_level(self, make: Callable[[], Game[Any]]) -> Activity:
        assert self._play_on
        return self._play_on(self.room, Record(make()))


class Analysis(Review):
    """A board to try things on. A move at the end of its main line makes that longer."""

    _MAIN = dataclasses.replace(Review._MAIN, label="Back to the main line")

    def __init__(self, room: Room, record: Record[Any], play_on: PlayOn | None) -> None:
        super().__init__(room, record, play_on, is_coached=True)
        self._seeks_the_turn = False

    @classmethod
    def of(cls, room: Room, game: Game[Any], play_on: PlayOn | None) -> "Analysis":
        return cls(room, Record(game), play_on)

    def view(self, seat: int | None) -> View:
        view = super().view(seat)
        return dataclasses.replace(view, title="Analysis", clock=None, ending=None, advice=None)

    def _take(self, seat: int | None, action: str) -> None:
        super()._take(seat, action)
        if self.record.ply == len(self._game) and self.record.line[:-1] == self._game:
            self._game.append(self.record.here)
            self._follow_the_line()

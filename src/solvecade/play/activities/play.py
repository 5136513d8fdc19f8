"""A series of games for one seat or two: what each may do, and what each sees."""

import dataclasses
import functools
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from solvecade.core.errors import InputError, SolvecadeError, sentence
from solvecade.core.limit import Limit
from solvecade.play.activities.aids import Aids
from solvecade.play.activities.help import Help
from solvecade.play.activities.replay import OVERLAY, Replay
from solvecade.play.activities.review import SHOW_ME, Analysis, Review
from solvecade.play.activities.solo_review import SoloReview, too_long
from solvecade.play.activities.turns import Turns
from solvecade.play.activity import Activity, Offer, Use
from solvecade.play.game import LOST_TURN, Game, Reply
from solvecade.play.pace import Pace
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.saving.records import YOU
from solvecade.play.thinking import Job
from solvecade.play.view import Action, Clock, Ending, Group, Remark, View

_REPLY = "reply"
_COURTESY = 0.15
"""A reply that comes sooner than this looks like part of the player's own move."""

_NEW = Action("new", "New", "f2", about="start another game; this one stays in the history")
_UNDO = Action("undo", "Undo", "u", about="take your last move back")
_REDO = Action("redo", "Redo", "y", about="play it again")
_HINT = Action("hint", "Hint", about="ask the solver what to do, and why", thinks=True)
_RESTART = Action("restart", "Restart", "r", about="start this one again")
_STEP = Action("step", "Step", "s", Group.PACE, "have the solver make the hint's move", thinks=True)
_SOLVE = Action("solve", "", "p", Group.PACE, "have the solver play on", thinks=True)
_PAUSE = Action("pause", "", "p", Group.PACE, "stop the clock, or go on")
REVIEW = Action("review", "Review", "", Group.NEXT, thinks=True)


class Play(Activity):
    """Moves may be joined by `;`, to be made and undone as one, and a `+` in front joins them to
    the last. `type ENTRY` is a move as a person types it."""

    HAS_AIDS = True
    pace: Pace
    is_a_detour = False

    def __init__(self, room: Room, record: Record[Any]) -> None:
        super().__init__(room)
        game = record.game
        if game.runs_code and room.is_remote:
            raise InputError("a bot file or a Python class plays only in the window or a terminal")
        self._computers = game.prepare()
        self._earlier: Counter[int | None] = Counter()
        self.pace = Pace(room, game.KIND, game.RATES)
        self._begin(record, None)

    @property
    def record(self) -> Record[Any]:
        return self._turns.record

    @property
    def number(self) -> int:
        """Of this game in its series."""
        return self._earlier.total() + 1

    @property
    def seat_here(self) -> int | None:
        mover = self.record.mover
        return mover if mover in self.record.humans else next(iter(self.record.humans), None)

    def view(self, seat: int | None) -> View:
        record, turns, game, watch = self.record, self._turns, self.record.game, self._turns.watch
        ending, is_solving = None if self._held_until else self._help.ending, self.pace.is_running
        tally = self._earlier + Counter([ending.winner] if ending else [])
        speeds = self.pace.speeds if len(game.players) == 1 or not self.record.humans else ()
        return record.view(
            self.position,
            points=is_solving,
            marks=self._help.marks + self._aids.marks,
            overlay=self._help.overlay,
            made=turns.made,
            seats=tuple(
                dataclasses.replace(player, note=self._note_on(n, ending), wins=tally[n])
                for n, player in enumerate(record.players)
            ),
            may_move=not self._refusal(seat),
            prompt=game.prompt,
            actions=self._actions(seat),
            speed=self.pace.speed,
            speeds=speeds,
            remarks=tuple(filter(None, (turns.remark, self._help.remark))),
            advice=game.advice,
            counters=self._help.counters,
            clock=Clock(watch.seconds, game.TIME_DIGITS, watch.is_running, *turns.countdown),
            ending=ending,
            is_thinking=bool(self._thinking.jobs.keys() - {_REPLY}),
            is_playing_itself=is_solving or bool(self._computer),
            saved_as=record.saved.id if record.saved else None,
            number=self.number,
            draws=tally[None],
            summary=f"Game {self.number} · {tally[None]} drawn",
            is_a_detour=self.is_a_detour,
        )

    def close(self) -> None:
        super().close()
        self._help.started.clear()
        self._turns.put_away()

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        stranger = "" if self._is_in_charge(seat) else "only a player may do that"
        for action, refusal, use in self._all_offers(self._refusal(seat)):
            yield dataclasses.replace(action, refusal=stranger or refusal), use

    def _all_offers(self, not_now: str) -> Iterator[tuple[Action, str, Use]]:
        record, turns, game, helper = self.record, self._turns, self.record.game, self._help
        is_alone, is_over = len(game.players) == 1, record.outcome is not None
        another = functools.partial(self._make, game.another)
        yield _NEW if is_alone else dataclasses.replace(_NEW, label="Restart", key="r"), "", another
        yield _UNDO, "" if turns.can_undo else "there is nothing to undo", turns.undo
        yield _REDO, "" if record.ply < record.length else "there is nothing to redo", turns.redo
        yield dataclasses.replace(_HINT, key=game.hint_key), not_now, helper.hint
        if game.OVERLAY:
            switch = dataclasses.replace(OVERLAY, label=game.OVERLAY, is_on=bool(helper.overlay))
            is_of_use = (
                switch.is_on or not is_over or (game.overlay(record.state) and not record.forfeit)
            )
            yield switch, "" if is_of_use else "the game is over", helper.toggle
        if is_alone and game.MAY_RESTART:
            yield _RESTART, not_now or ("" if record.ply else "no move has been made"), self._same
        if is_alone:
            yield _STEP, not_now, helper.step
            label = "Pause" if self.pace.is_running else "Solve"
            yield dataclasses.replace(_SOLVE, label=label), not_now, helper.solve
        elif not is_over and (game.turn_limit or turns.is_paused or not self.record.humans):
            yield self._pause, "", turns.pause
        for aid, toggle in self._aids.offers():
            yield aid, "", toggle
        if helper.found.line:
            yield SHOW_ME, "", self._show_the_line
        if not is_over:
            if diversion := game.diversion():
                yield diversion[0], "", functools.partial(diversion[1], self.room)
            return
        yield Action("again", "Play again", "return" * is_alone, Group.NEXT), "", another
        if is_alone:
            yield Action("same", game.SAME, "r", Group.NEXT), "", self._same
        if game.coach:
            yield REVIEW, too_long(record), self._review
        for other, make in game.others():
            yield other, other.refusal, functools.partial(self._make, make)

    @property
    def _pause(self) -> Action:
        is_on = self._turns.is_paused
        return dataclasses.replace(_PAUSE, label="Go on" if is_on else "Pause", is_on=is_on)

    def _refusal(self, seat: int | None) -> str:
        """Why this seat may not move now."""
        return self._turns.refusal(seat)

    def _is_in_charge(self, seat: int | None) -> bool:
        return seat in self.record.humans or not self.record.humans

    def _take(self, seat: int | None, action: str) -> None:
        if refusal := self._refusal(seat):
            raise InputError(refusal)
        if action.startswith("type "):
            texts = [self.record.game.typed(self.record.state, action.removeprefix("type "))]
        else:
            texts = action.removeprefix("+").split(";")
        if warning := self._aids.warning(texts[0]):
            return self._help.show("Careful", warning)
        self._help.make([texts], joins=action.startswith("+"))
        return self._help.stop_solving()

    def _think(self) -> None:
        self._turns.run_the_clock(self._is_open and self._held_until is None)
        if not self._is_open:
            return
        self._aids.count_as_help()
        self._help.think(self._is_in_charge(self.record.mover))
        if self._computer and not (self._reply or _REPLY in self._thinking.jobs):
            job = functools.partial(self._computer, self.record.state)
            self._thinking.start(_REPLY, job, functools.partial(setattr, self, "_reply"))

    def _follow_the_clock(self) -> float | None:
        turns = self._turns
        if self.pace.is_running:
            return self._help.play_on()
        if self._reply and not turns.is_paused:
            rest = (_COURTESY if self.record.humans else 1 / self.pace.rate) * self.room.is_live
            if (wait := rest - turns.seconds_this_turn) > 0:
                return wait
            turns.take_reply(self._reply)
            return 0.0
        if turns.countdown[1] == 0 and not turns.is_paused:
            turns.lose_the_turn("Time is up")
        return None if turns.is_paused else turns.countdown[1]

    def _halt(self, failure: BaseException) -> None:
        self.pace.stop()
        if self.record.mover in self._computers and isinstance(failure, SolvecadeError):
            self._turns.stop(Remark("The game has stopped", sentence(failure)))

    @property
    def _computer(self) -> Callable[[Any, Limit], Reply] | None:
        """The one that is to move now."""
        is_on = not (self.record.outcome or self._turns.is_paused)
        return self._computers.get(self.record.mover) if is_on else None

    def _begin(self, record: Record[Any], shows_overlay: bool | None) -> None:
        self._turns = Turns(self.room, record, self._forget)
        self._help = Help(self.room, self._turns, self._thinking, self.pace, shows_overlay)
        self._aids = Aids(self.room, self._turns, self.HAS_AIDS)
        self._thinking.cancel(*self._thinking.jobs)
        self._forget(True)

    def _forget(self, is_a_jump: bool) -> None:
        """The board has changed, so no thinking about the last one may be heard."""
        self._note_a_new_position()
        self._reply: Reply | None = None
        self._thinking.cancel(_REPLY)
        self._help.forget(is_a_jump)

    def _make(self, make: Job[Game[Any]]) -> None:
        self._help.stop_solving()
        if self.record.game.SLOW_TO_MAKE:
            self._help.ask(make, self._go_on_to, "Making a puzzle.")
        else:
            self._go_on_to(make(Limit()))

    def _same(self) -> None:
        self._go_on_to(self.record.game.same_again(step.move for step in self.record.steps()))

    def _go_on_to(self, game: Game[Any]) -> None:
        if outcome := self.record.outcome:
            self._earlier[outcome.winner] += 1
        self._turns.put_away()
        self._begin(Record(game), self._help.stays_on)

    def _review(self) -> Replay:
        record = self.record.copy()
        record.saved = self.record.saved
        return look_back(self.room, record, is_coached=True)

    def _show_the_line(self) -> Analysis:
        analysis = Analysis(self.room, self.record.copy(), detour)
        analysis.play_out(self._help.found)
        return analysis

    def _note_on(self, seat: int, ending: Ending | None) -> str:
        record, made = self.record, self._turns.made
        if ending:
            return "Drew" if ending.result == 0 else "Won" if seat == ending.winner else "Lost"
        if seat != record.mover or record.outcome:
            if made and made.text != LOST_TURN:
                return ", ".join(filter(None, (f"Played {made.text}", made.claim)))
            return "Lost the turn" if made else "Waiting"
        if self._turns.is_paused or seat in self._computers:
            return "Paused" if self._turns.is_paused else "Thinking…"
        return "Your turn" if record.game.players[seat].name == YOU else "To move"


def look_back(room: Room, record: Record[Any], is_coached: bool) -> Replay:
    is_coached = is_coached and bool(record.game.coach)
    if len(record.players) == 1:
        return SoloReview(room, record, is_coached)
    return Review(room, record, detour, is_coached)


def detour(room: Room, record: Record[Any]) -> Play:
    """A game that is played on from somewhere that the player can go back to."""
    play = Play(room, record)
    play.is_a_detour = True
    return play

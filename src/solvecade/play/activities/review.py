"""Looking back over a game: move by move, and with the coach, what each move was worth."""

import functools
import itertools
from collections.abc import Iterator
from typing import Any

from solvecade.core.errors import InputError, quote
from solvecade.play.activities.exercise import Exercise, PlayOn
from solvecade.play.activity import Activity, Offer
from solvecade.play.catalog import title_of
from solvecade.play.game import Judgement
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.saving.records import Step
from solvecade.play.view import Action, Clock, Group, Overlay, Remark, View

_JUDGE = "judge"
_LONGEST_PAUSE = 1.5
_STEPS = {"first": "home", "back": "left", "next": "right", "last": "end"}


class Review(Activity):
    """It is a plain replay until the coach is called. `go N` shows the first N moves, and a move
    that the game didn't have starts a variation."""

    def __init__(
        self, room: Room, record: Record[Any], play_on: PlayOn | None, is_coached: bool = False
    ) -> None:
        super().__init__(room)
        self.record, self._play_on = record, play_on
        self._ending, self._status = record.ending, f"{record.summary.status}."
        self._is_coached = self._seeks_the_turn = self._shows_overlay = False
        self._due: float | None = None
        """While the replay runs, when its next move is."""
        self._follow_the_line()
        self._go_to(0)
        if is_coached:
            self._call_the_coach()

    def view(self, seat: int | None) -> View:
        record, game, judgement = self.record, self.record.game, self.record.here.judgement
        options = judgement.options if judgement else Overlay()
        return record.view(
            self.position,
            points=True,
            title="Review" if self._is_coached else f"{title_of(game.KIND)}: replay",
            overlay=options if self._shows_overlay else None,
            made=self._moves[record.ply - 1] if self._has_stepped else None,
            actions=self._actions(seat),
            clock=Clock(self._times[record.ply], game.TIME_DIGITS),
            remarks=(self._verdict_in_words(),) if self._is_coached else (),
            ending=self._ending,
            is_thinking=bool(self._thinking.jobs),
            is_playing_itself=self._due is not None,
            moves=self._moves,
            ply=record.ply,
            turning_point=self._turning_point,
            summary=self._summing_up() if self._is_coached else self._status,
            progress=f"Move {record.ply:,} of {record.length:,}" if record.ply else "The start",
        )

    def close(self) -> None:
        super().close()
        self._due = None

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        record, game = self.record, self.record.game
        label = "Play" if self._due is None else "Pause"
        yield Action("play", label, "p", Group.PACE), self._play
        places = 0, record.ply - 1, record.ply + 1, record.length
        for (name, key), to in zip(_STEPS.items(), places, strict=True):
            no = "there is no move that way" * (to == record.ply or not 0 <= to <= record.length)
            yield Action(name, "", key, Group.STEPS, refusal=no), functools.partial(self._go_to, to)
        if self._is_a_variation:
            yield Action("main", "Back to the game", "", Group.NEXT), self._return_to_main
        if not self._is_coached:
            if game.HAS_A_COACH:
                coach = Action("coach", "Review with the coach", "", Group.NEXT, thinks=True)
                yield coach, self._call_the_coach
            return
        is_on = self._shows_overlay
        toggle = functools.partial(setattr, self, "_shows_overlay", not is_on)
        yield Action("overlay", game.OVERLAY, "v", is_on=is_on), toggle
        if turn := self._turning_point:
            action = Action("turn", f"Turning point: move {turn}", "t", Group.ASIDE)
            yield action, functools.partial(self._go_to, turn)
        no = "" if record.here.judgement else "the coach has not judged this move"
        yield Action("retry", "Try again from here", "a", Group.NEXT, refusal=no), self._retry

    def _take(self, seat: int | None, action: str) -> None:
        record, (name, _, number) = self.record, action.partition(" ")
        if name == "go":
            if not (number.isdecimal() and len(number) < 10 and int(number) <= record.length):
                raise InputError(f"there is no move {quote(number)}")
            return self._go_to(int(number))
        for move in record.game.moves_for(record.state, action):
            record.add(Step(move, 0.0))
        self._count_as_help()
        self._follow_the_line()
        return self._go_to(record.ply)

    def _think(self) -> None:
        """The coach works back from the last move that it has not judged."""
        if not (self._is_open and self._is_coached):
            return
        record = self.record
        last = max((n for n, move in enumerate(self._moves, 1) if not move.verdict), default=0)
        if not last:
            self._thinking.cancel(_JUDGE)
        elif _JUDGE not in self._thinking.jobs:
            job = functools.partial(record.game.judge, record.state_at(last))
            self._thinking.stream(_JUDGE, job, self._take_judgement)

    def _follow_the_clock(self) -> float | None:
        while (due := self._due) is not None:
            if (left := due - self.room.clock()) > 0:
                return left
            self._go_to(self.record.ply + 1)
            self._cue(due)
        return None

    def _cue(self, now: float) -> None:
        for node in self.record.line[self.record.ply + 1 : self.record.ply + 2]:
            self._due = now + min(node.step.seconds, _LONGEST_PAUSE)

    def _halt(self, failure: BaseException) -> None:
        self._is_coached = False

    def _go_to(self, ply: int) -> None:
        self._has_stepped = ply == self.record.ply + 1
        self._note_a_new_position()
        self._due, self._seeks_the_turn = None, False
        self.record.go_to(ply)

    def _follow_the_line(self) -> None:
        self._thinking.cancel(_JUDGE)
        self._is_a_variation = self.record.fork is not None
        self._times = [*itertools.accumulate(node.step.seconds for node in self.record.line)]
        self._list_the_moves()

    def _list_the_moves(self) -> None:
        """The move that threw the game is the last that is proved to have changed its outcome."""
        self._moves = tuple(map(self.record.move_at, range(1, self.record.length + 1)))
        tones = (move.verdict.tone if move.verdict else 0 for move in self._moves)
        self._turning_point = max((n for n, tone in enumerate(tones, 1) if tone < 0), default=None)

    def _play(self) -> None:
        was_playing, record = self._due is not None, self.record
        self._go_to(0 if record.ply == record.length else record.ply)
        if not was_playing:
            self._cue(self.room.clock())

    def _return_to_main(self) -> None:
        self.record.return_to_main()
        self._follow_the_line()
        self._go_to(self.record.ply)

    def _count_as_help(self) -> None:
        if self.record.saved and not self.record.saved.finished:
            self.room.store.mark_helped(self.record.saved.id)

    def _call_the_coach(self) -> None:
        self._count_as_help()
        self._go_to(self.record.length)
        self._is_coached = self._seeks_the_turn = True

    def _take_judgement(self, judgement: Judgement) -> None:
        self.record.line[judgement.ply + 1].judgement = judgement
        self._list_the_moves()
        if self._seeks_the_turn and self._turning_point:
            self._go_to(self._turning_point)

    def _retry(self) -> Exercise:
        ply, judgement = self.record.ply, self.record.here.judgement
        assert judgement
        record, title = self.record.before(ply - 1), f"Try move {ply} again"
        return Exercise(self.room, record, title, judgement.task, self._play_on)

    def _verdict_in_words(self) -> Remark:
        if not (ply := self.record.ply):
            return Remark("", "Step through the moves.")
        if not (verdict := self._moves[ply - 1].verdict):
            return Remark("", "The coach is thinking…")
        name = "this threw the game" if ply == self._turning_point else verdict.name or "no verdict"
        return Remark(name.capitalize(), f"{verdict.words.capitalize()}.")

    def _summing_up(self) -> str:
        verdicts = [move.verdict for move in self._moves if move.verdict]
        if turn := self._turning_point:
            move = self._moves[turn - 1]
            assert move.verdict
            side, deed = self.record.players[move.seat].symbol, move.words.lower()
            return f"{side} threw the game at move {turn}: {deed} {move.verdict.words}."
        if len(verdicts) < len(self._moves):
            return f"Judged {len(verdicts)} of {len(self._moves)} moves…"
        is_sure = all(verdict.name for verdict in verdicts)
        return "No move changed the outcome." if is_sure else "No turning point is proved."

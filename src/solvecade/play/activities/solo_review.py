"""Looking back over a game for one seat. The coach speaks of the move that is about to be made,
so the board shows what the player could see."""

import dataclasses
import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.play.activities.exercise import Exercise
from solvecade.play.activities.replay import COACH, OVERLAY, RETRY, Replay
from solvecade.play.activity import Offer
from solvecade.play.coach import Judgement, SoloCoach
from solvecade.play.game import Finding
from solvecade.play.learning.mistakes import learn_from
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.timeline import timeline_of
from solvecade.play.tree import Node
from solvecade.play.view import Action, Group, Moment, Overlay, Remark, Verdict, View

MOST_MOVES = 10_000

_JUDGE, _SUM_UP, _REASON, _OVERLAY = "judge", "sum up", "reason", "overlay"
_BATCHES, _LEAST_IN_A_BATCH = 10, 100
"""Each batch of verdicts has all the moves listed again."""
_WAITING = "The coach is going through the game…"
_SLIP = Action("slip", "Next slip", "t", Group.ASIDE, "go to the next mistake")


def too_long(record: Record[Any]) -> str:
    """Why the coach won't review it, if that is so."""
    return f"the coach reviews games of up to {MOST_MOVES:,} moves" * (record.length > MOST_MOVES)


class SoloReview(Replay):
    def __init__(self, room: Room, record: Record[Any], is_coached: bool = False) -> None:
        self._coach: SoloCoach[Any] | None = None
        self._verdicts: list[Verdict] = []
        self._timeline: tuple[Moment, ...] = ()
        self._summary: Finding | None = None
        self._shows_overlay = False
        self._overlay: Overlay | None = None
        super().__init__(room, record, is_coached)

    def view(self, seat: int | None) -> View:
        view, record = super().view(seat), self.record
        if not (coach := self._coach):
            return view
        coming, found, summary = self._coming, record.here.finding or Finding(), self._summary
        waiting = f"Judged {len(self._verdicts):,} of {count_of(record.length, coach.MOVE)}…"
        words = summary.words if summary else waiting
        progress, marks = self._ending.headline if self._ending else "Unfinished", view.marks
        remark = Remark(progress, summary.words if summary else _WAITING)
        if coming:
            progress = f"{coach.MOVE.capitalize()} {record.ply + 1:,} of {record.length:,}"
            marks = record.game.marks(record.state, coming.step.move)
            own = {mark.at for mark in marks}
            marks += tuple(mark for mark in found.marks if mark.to or mark.at not in own)
            remark = Remark(record.game.in_words(coming.step.move), _WAITING)
        if coming and coming.judgement:
            verdict = coming.judgement.verdict
            said = " ".join(filter(None, (f"{remark.heading}.", verdict.words, found.words)))
            remark = Remark((verdict.name or "no verdict").capitalize(), said)
        tasks = (n for n, node in enumerate(record.line) if node.judgement and node.judgement.task)
        return dataclasses.replace(
            view,
            title="Review",
            marks=marks,
            overlay=self._overlay if self._shows_overlay else None,
            remarks=(remark,),
            summary=words,
            progress=progress,
            turning_point=next(tasks, None),
            timeline=self._timeline,
            figures=summary.figures if summary else (),
        )

    @property
    def _coming(self) -> Node[Any] | None:
        record = self.record
        return record.line[record.ply + 1] if record.ply < record.length else None

    @property
    def _slips(self) -> Iterator[int]:
        """The plies before them."""
        return (ply for ply, verdict in enumerate(self._verdicts) if verdict.tone < 0)

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        record, label = self.record, "Play" if self._due is None else "Pause"
        yield Action("play", label, "p", Group.PACE), self._play
        yield from super()._offers(seat)
        if not self._coach:
            if record.game.coach:
                yield dataclasses.replace(COACH, refusal=too_long(record)), self._call_the_coach
            return
        if label := record.game.OVERLAY:
            yield dataclasses.replace(OVERLAY, label=label, is_on=self._shows_overlay), self._toggle
        judgement = self._coming.judgement if self._coming else None
        no = "" if judgement and judgement.task else "there is nothing better to find here"
        yield dataclasses.replace(RETRY, refusal=no), self._retry
        slips = [*self._slips]
        slip = next((ply for ply in slips if ply > record.ply), slips[0] if slips else None)
        no = "no slip was found" if slip is None else "this is the only slip" * (slip == record.ply)
        yield dataclasses.replace(_SLIP, refusal=no), functools.partial(self._go_to, slip or 0)

    def _think(self) -> None:
        record, jobs, coach = self.record, self._thinking.jobs, self._coach
        if not (self._is_open and coach):
            return
        if len(self._verdicts) < record.length:
            if _JUDGE not in jobs:
                job = functools.partial(_in_batches, coach, [move.text for move in self._moves])
                self._thinking.stream(_JUDGE, job, self._take_judgements)
        elif not (self._summary or _SUM_UP in jobs):
            facts = self._verdicts, record.seconds, record.wasted is not None
            last = record.state_at(record.length)
            self._thinking.start(_SUM_UP, lambda _: coach.sum_up(last, *facts), self._take_summary)
        coming, here = self._coming, record.here
        if coming and self._due is None and not (here.finding or _REASON in jobs):
            reason = functools.partial(coach.reason, record.state, coming.step.move)
            take = functools.partial(setattr, here, "finding")
            self._thinking.start(_REASON, reason, take, record.game.seconds_to_think)
        if self._shows_overlay and self._overlay is None:
            self._overlay = Overlay()
            if values := record.game.overlay(record.state):
                self._thinking.stream(
                    _OVERLAY, values, functools.partial(setattr, self, "_overlay")
                )

    def _take_judgements(self, judgements: Sequence[Judgement]) -> None:
        line = self.record.line
        for judgement in judgements:
            line[judgement.ply + 1].judgement = judgement
        self._verdicts = [node.judgement.verdict for node in line if node.judgement]
        self._list_the_moves()

    def _take_summary(self, summary: Finding) -> None:
        seconds = [node.step.seconds for node in self.record.line[1:]]
        self._summary, self._timeline = summary, timeline_of(self._verdicts, seconds)
        learn_from(self.room.store, self.record, self.record.line)

    def _halt(self, failure: BaseException) -> None:
        self._coach = None

    def _go_to(self, ply: int) -> None:
        super()._go_to(ply)
        self._thinking.cancel(_REASON, _OVERLAY)
        self._overlay = None

    def close(self) -> None:
        super().close()
        self._overlay = None

    def _toggle(self) -> None:
        self._shows_overlay = not self._shows_overlay

    def _play(self) -> None:
        was_playing, record = self._due is not None, self.record
        self._go_to(0 if record.ply == record.length else record.ply)
        if not was_playing:
            self._cue(self.room.clock())

    def _call_the_coach(self) -> None:
        record = self.record
        if refusal := too_long(record):
            raise InputError(refusal)
        assert isinstance(record.coach, SoloCoach)
        self._count_as_help()
        record.go_to(record.length)
        self._take_up(record.with_wasted())
        self._go_to(self.record.length)
        self._coach = record.coach

    def _retry(self) -> Exercise:
        record, coming = self.record, self._coming
        judgement = coming.judgement if coming else None
        assert judgement
        assert self._coach
        title = f"Try {self._coach.MOVE} {record.ply + 1:,} again"
        return Exercise(self.room, record.before(record.ply), title, judgement.task)


def _in_batches(coach: SoloCoach[Any], moves: list[str], limit: Limit) -> Iterator[list[Judgement]]:
    judgements, size = coach.judge(moves, limit), max(_LEAST_IN_A_BATCH, len(moves) // _BATCHES)
    while batch := [*itertools.islice(judgements, size)]:
        yield batch

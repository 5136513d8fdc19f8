"""The review of a game for one seat. The coach speaks of the move that is about to be made, so the
board shows what the player could see at the time."""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from solvecade.app.activities import commands
from solvecade.app.activities.activity import Offer, offer_only
from solvecade.app.activities.exercise import Exercise
from solvecade.app.activities.replay import Replay
from solvecade.app.boards import Overlay
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Group, Remark
from solvecade.app.games.coach import Judgement, SoloCoach
from solvecade.app.games.rules import Assessment, Hint
from solvecade.app.learning.mistakes import learn_from
from solvecade.app.record import Record
from solvecade.app.tree import Node
from solvecade.app.view import ReviewView, TimelineBar, Verdict, View
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit

MOST_MOVES = 10_000

_JUDGE, _SUM_UP, _REASON, _OVERLAY = "judge", "sum up", "reason", "overlay"
_BATCHES, _SMALLEST_BATCH = 10, 100
"""Verdicts come in batches, as the whole list of moves is made again for each."""
_WAITING = "The coach is going through the game…"

_PLAY = Command("play", "Play", "p", Group.PACE, icon="play")
_NEXT_SLIP = Command("slip", "Next slip", "t", Group.ASIDE, "go to the next mistake", icon="next")

_MOST_BARS, _LABELLED_BARS = 240, 3
_BAR_KINDS = "plain", "wasted", "guess", "slip"
"""From the least to the most serious."""


def why_too_long(record: Record[Any]) -> str:
    """Why the coach won't review this game. It is empty if the coach will."""
    is_too_long = record.length > MOST_MOVES
    return f"the coach reviews games of up to {MOST_MOVES:,} moves" if is_too_long else ""


class SoloReview(Replay):
    def __init__(self, context: AppContext, record: Record[Any], is_coached: bool) -> None:
        self._verdicts: list[Verdict] = []
        self._timeline: tuple[TimelineBar, ...] = ()
        self._summary: Assessment | None = None
        self._shows_overlay = False
        self._overlay: Overlay | None = None
        super().__init__(context, record, is_coached)

    def view(self, seat: int | None) -> View:
        view, record = super().view(seat), self.record
        if not self._is_coached:
            return view
        marks = view.board.marks
        remark = Remark(self._how_it_stands, self._summary.words if self._summary else _WAITING)
        if coming := self._coming:
            presentation, reason = record.game.presentation, record.here.explanation or Hint()
            marks = presentation.marks(record.state, coming.step.move)
            marked = {mark.at for mark in marks}
            marks += tuple(mark for mark in reason.marks if mark.to or mark.at not in marked)
            remark = Remark(presentation.describe_move(coming.step.move), _WAITING)
            if coming.judgement:
                verdict = coming.judgement.verdict
                words = " ".join(filter(None, (f"{remark.heading}.", verdict.words, reason.words)))
                remark = Remark((verdict.name or "no verdict").capitalize(), words)
        overlay = self._overlay if self._shows_overlay else None
        board = replace(view.board, marks=marks, overlay=overlay)
        return replace(view, title="Review", board=board, remarks=(remark,))

    def _review_view(self) -> ReviewView:
        if not self._is_coached:
            return super()._review_view()
        record, summary, move = self.record, self._summary, self._coach.MOVE_WORD
        judged = f"Judged {len(self._verdicts):,} of {count_of(record.length, move)}…"
        place = f"{move.capitalize()} {record.ply + 1:,} of {record.length:,}"
        tasks = (n for n, node in enumerate(record.line) if node.judgement and node.judgement.task)
        return replace(
            super()._review_view(),
            is_coached=True,
            summary=summary.words if summary else judged,
            progress=place if self._coming else self._how_it_stands,
            turning_point=next(tasks, None),
            timeline=self._timeline,
            figures=summary.figures if summary else (),
        )

    @property
    def _coach(self) -> SoloCoach[Any]:
        assert isinstance(self.record.coach, SoloCoach)
        return self.record.coach

    @property
    def _coming(self) -> Node[Any] | None:
        record = self.record
        return record.line[record.ply + 1] if record.ply < record.length else None

    @property
    def _how_it_stands(self) -> str:
        return self._ending.headline if self._ending else "Unfinished"

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        record = self.record
        yield (
            _PLAY if self._due is None else replace(_PLAY, label="Pause", icon="pause"),
            self._play,
        )
        yield from super()._offers(seat)
        if not self._is_coached:
            if record.game.coach:
                call = replace(commands.CALL_THE_COACH, refusal=why_too_long(record))
                yield call, self._call_the_coach
            if self._share:
                yield offer_only(self._share)
            return
        if label := record.game.solver.OVERLAY_LABEL:
            overlay = replace(commands.OVERLAY, label=label, is_on=self._shows_overlay)
            yield overlay, functools.partial(setattr, self, "_shows_overlay", not overlay.is_on)
        judgement = self._coming.judgement if self._coming else None
        has_no_task = not (judgement and judgement.task)
        yield (
            commands.RETRY.unless(has_no_task, "there is nothing better to find here"),
            self._retry,
        )
        slips = [ply for ply, verdict in enumerate(self._verdicts) if verdict.tone < 0]
        slip = next((ply for ply in slips if ply > record.ply), slips[0] if slips else 0)
        command = _NEXT_SLIP.unless(not slips, "no slip was found")
        command = command.unless(slip == record.ply, "this is the only slip")
        yield command, functools.partial(self._go_to, slip)

    def _play(self) -> None:
        was_playing, record = self._due is not None, self.record
        self._go_to(0 if record.ply == record.length else record.ply)
        if not was_playing:
            self._schedule_the_next_move(self.context.clock())

    def _retry(self) -> Exercise:
        record, judgement = self.record, self._coming.judgement if self._coming else None
        assert judgement
        title = f"Try {self._coach.MOVE_WORD} {record.ply + 1:,} again"
        return Exercise(self.context, record.before(record.ply), title, judgement.task)

    def close(self) -> None:
        super().close()
        self._overlay = None

    def _go_to(self, ply: int) -> None:
        super()._go_to(ply)
        self._tasks.cancel(_REASON, _OVERLAY)
        self._overlay = None

    def _call_the_coach(self) -> None:
        record = self.record
        if refusal := why_too_long(record):
            raise InputError(refusal)
        self._count_as_help()
        record.go_to(record.length)
        self._take_up(record.with_wasted_clicks())
        self._go_to(self.record.length)
        self._is_coached = True

    def _start_jobs(self) -> None:
        if not (self._is_open and self._is_coached):
            return
        record, running, coach = self.record, self._tasks.running, self._coach
        if len(self._verdicts) < record.length:
            if _JUDGE not in running:
                judge = functools.partial(_judge_in_batches, coach, [m.text for m in self._moves])
                self._tasks.stream(_JUDGE, judge, self._take_judgements)
        elif not (self._summary or _SUM_UP in running):
            last = record.state_at(record.length)
            facts = last, self._verdicts, record.seconds, record.wasted is not None
            self._tasks.start(_SUM_UP, lambda _: coach.sum_up(*facts), self._take_the_summary)
        coming, here, solver = self._coming, record.here, record.game.solver
        if coming and self._due is None and not (here.explanation or _REASON in running):
            reason = functools.partial(coach.reason, record.state, coming.step.move)
            keep = functools.partial(setattr, here, "explanation")
            self._tasks.start(_REASON, reason, keep, solver.seconds_to_think)
        if self._shows_overlay and self._overlay is None:
            self._overlay = Overlay()
            if values := solver.overlay(record.state):
                self._tasks.stream(_OVERLAY, values, functools.partial(setattr, self, "_overlay"))

    def _take_judgements(self, judgements: Sequence[Judgement]) -> None:
        line = self.record.line
        for judgement in judgements:
            line[judgement.ply + 1].judgement = judgement
        self._verdicts = [node.judgement.verdict for node in line if node.judgement]
        self._list_the_moves()

    def _take_the_summary(self, summary: Assessment) -> None:
        seconds = [node.step.seconds for node in self.record.line[1:]]
        self._summary, self._timeline = summary, timeline_of(self._verdicts, seconds)
        learn_from(self.context, self.record, self.record.line)


def _judge_in_batches(
    coach: SoloCoach[Any], moves: list[str], limit: Limit
) -> Iterator[list[Judgement]]:
    judgements, size = coach.judge(moves, limit), max(_SMALLEST_BATCH, len(moves) // _BATCHES)
    while batch := list(itertools.islice(judgements, size)):
        yield batch


def timeline_of(verdicts: Sequence[Verdict], seconds: Sequence[float]) -> tuple[TimelineBar, ...]:
    """Bars that show where the time went, and where the slips were.

    In a long game a bar stands for several moves. It has the height of the slowest of them, and the
    kind of the most serious.
    """
    count, longest = len(verdicts), max(seconds, default=0) or 1
    stride, labels = math.ceil(count / _MOST_BARS) or 1, _label_the_slowest(seconds)
    bars = []
    for start in range(0, count, stride):
        plies = range(start, min(count, start + stride))
        slowest = max(plies, key=seconds.__getitem__)
        kind = max((_kind_of(verdicts[ply]) for ply in plies), key=_BAR_KINDS.index)
        height = round(math.sqrt(seconds[slowest] / longest), 3)
        bars.append(TimelineBar(slowest, height, kind, labels.get(slowest, "")))
    return tuple(bars)


def _label_the_slowest(seconds: Sequence[float]) -> dict[int, str]:
    """The labels are at least a tenth of the game apart, so that they don't overlap."""
    labels: dict[int, str] = {}
    for ply in sorted(range(len(seconds)), key=lambda ply: -seconds[ply]):
        if len(labels) == _LABELLED_BARS or seconds[ply] < 0.05:
            break
        if all(abs(ply - other) > len(seconds) / 10 for other in labels):
            labels[ply] = f"{seconds[ply]:.1f} s"
    return labels


def _kind_of(verdict: Verdict) -> str:
    if verdict.tone < 0:
        return "slip"
    return "guess" if verdict.risk else "wasted" if verdict.name == "wasted" else "plain"

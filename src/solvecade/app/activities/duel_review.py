"""The review of a game for two seats, with its tree of variations."""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import astuple, replace

from solvecade.app.activities import commands
from solvecade.app.activities.activity import AskForText, Offer, PlayOn, offer_only
from solvecade.app.activities.exercise import Exercise
from solvecade.app.activities.key_moments import key_moments, turning_point
from solvecade.app.activities.plan_trial import TRY_THE_PLAN, PlanTrial
from solvecade.app.activities.replay import Replay
from solvecade.app.activities.study import LONGEST_NOTE, Study
from solvecade.app.boards import Overlay
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Effect, Group, Remark
from solvecade.app.games.coach import Judgement
from solvecade.app.games.game import Game
from solvecade.app.games.rules import Hint
from solvecade.app.learning.mistakes import learn_from
from solvecade.app.options import Option
from solvecade.app.record import Record
from solvecade.app.screen import Download
from solvecade.app.storage.types import Step
from solvecade.app.tree import accuracy_of
from solvecade.app.view import Counter, Moment, ReviewView, View
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Limit

_JUDGE, _EXPLAIN, _OVERLAY = "judge", "explain", "overlay"
_PLAY_ON = "Play on from here, against level"
_ABOUT_A_NOTE = "It is saved with the game. To take a note away, save it empty."
_SECONDS_A_MOVE = 0.75
"""While a line is played out."""


class DuelReview(Replay):
    """A move that the game didn't have starts a variation, and `go N MOVE` follows an earlier one.

    Variations and notes are saved with the game. Without `may_leave`, they are not, and it leads to
    no other game. That is for a player who keeps a seat in a series, and who may be a guest.
    """

    _MAIN_LINE_LABEL = "Back to the game"

    def __init__(
        self, context: AppContext, record: Record[Any], is_coached: bool, may_leave: bool = True
    ) -> None:
        self._may_leave = may_leave
        self._game_line = list(record.line)
        """The moves that were really played."""
        self._study = Study(context.store, record)
        if may_leave:
            self._study.load()
        self._moments: tuple[Moment, ...] = ()
        self._shows_overlay = self._shows_threats = False
        self._overlay: Overlay | None = None
        self._playing_out: Hint | None = None
        self._how_it_ended: Remark | None = None
        self._follows_the_judge = False
        """Until the player moves the cursor, it goes to the first key moment once that is found."""
        self._has_saved_the_mistakes = False
        super().__init__(context, record, is_coached)

    def play_out(self, hint: Hint) -> None:
        """Make the hint's line a variation, and have it play itself."""
        ply = self.record.ply
        self._add_variation(hint.line, _SECONDS_A_MOVE)
        self._go_to(ply)
        self._playing_out, self._due = hint, self.context.clock()

    # What it shows.

    def view(self, seat: int | None) -> View:
        view, record = super().view(seat), self.record
        if not self._is_coached:
            return replace(view, remarks=self._own_note)
        marks = self._explanation.marks if self._explanation else ()
        board = replace(
            view.board,
            marks=view.board.marks
            + (record.duel_coach.threats(record.state) if self._shows_threats else marks),
            overlay=(self._known_values or Overlay()) if self._shows_overlay else None,
            is_playable=True,
            may_move=seat is not None and not record.game.rules.outcome(record.state),
        )
        return replace(
            view, title="Review", board=board, remarks=self._remarks, advice=self._how_it_ended
        )

    def _review_view(self) -> ReviewView:
        if not self._is_coached:
            return super()._review_view()
        shares = (accuracy_of(self._game_line, seat) for seat in (0, 1))
        return replace(
            super()._review_view(),
            is_coached=True,
            turning_point=turning_point(self._game_line),
            moments=tuple(
                replace(m, words=self._shown(m.words, self.record)) for m in self._moments
            ),
            summary=self._summary,
            accuracies=tuple(
                Counter(f"{right} of {total}", f"{right / total:.0%}")
                if total
                else Counter("", "-")
                for right, total in shares
            ),
        )

    @property
    def _explanation(self) -> Hint | None:
        node = self.record.here
        refutation = node.judgement.refutation if node.judgement else None
        return self._playing_out or refutation or node.explanation

    @property
    def _known_values(self) -> Overlay | None:
        judgements = (node.judgement for node in self.record.here.children)
        return next((found.options for found in judgements if found), self._overlay)

    @property
    def _own_note(self) -> tuple[Remark, ...]:
        return (Remark("Your note", note),) if (note := self.record.here.note) else ()

    @property
    def _remarks(self) -> tuple[Remark, ...]:
        """The verdict on the last move, the player's note, and then the explanation."""
        record, node, found = self.record, self.record.here, self._explanation
        words = found.words if found else "The coach is thinking…"
        if self._playing_out:
            return Remark("Playing it out", ""), Remark("", self._shown(words, record))
        here = [moment for moment in self._moments if self._game_line[moment.ply] is node]
        words = " ".join([*(moment.words for moment in here if moment.is_of_the_opening), words])
        rest = *self._own_note, Remark("", self._shown(words, record))
        if not node.judgement:
            return rest
        verdict, turn = node.judgement.verdict, turning_point(self._game_line)
        heading = next((m.heading for m in here if not m.is_of_the_opening), verdict.name)
        if turn and node is self._game_line[turn]:
            heading = "this threw the game" if self._how_it_ended else verdict.name
        return Remark(
            (heading or "no verdict").capitalize(), f"{verdict.words.capitalize()}."
        ), *rest

    @property
    def _summary(self) -> str:
        record, line = self.record, self._game_line
        if turn := turning_point(line):
            return self._shown(next(m.words for m in self._moments if m.ply == turn), record)
        own = line[1 + record.game.unjudged_moves :]
        verdicts = [node.judgement.verdict for node in own if node.judgement]
        if len(verdicts) < len(own):
            return f"Judged {len(verdicts)} of {len(own)} moves…"
        is_sure = all(verdict.name for verdict in verdicts)
        return "No move changed the outcome." if is_sure else "No turning point is proved."

    def _list_the_moves(self) -> None:
        moves = []
        for ply, (before, node) in enumerate(itertools.pairwise(self.record.line), 1):
            is_aside = self._game_line[ply : ply + 1] != [node]
            others = tuple(other.step.move for other in before.children if other is not node)
            moves.append(replace(self.record.move_at(ply), is_aside=is_aside, others=others))
        self._moves = tuple(moves)

    # What the player may do.

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        yield from super()._offers(seat)
        if self._is_in_a_variation:
            about = "leave the variation"
            main = Command("main", self._MAIN_LINE_LABEL, "b", Group.NEXT, about, icon="undo")
            yield main, self._return_to_the_game
        if self._is_coached:
            yield from self._coach_offers()
            yield from self._study_offers()
            yield from self._ways_out()
        elif self.record.game.coach:
            yield commands.CALL_THE_COACH, self._call_the_coach
        if self._share:
            in_more = replace(self._share, label="Share the game", group=Group.MORE)
            yield offer_only(in_more if self._is_coached else self._share)

    def _coach_offers(self) -> Iterator[Offer]:
        label = self.record.game.solver.OVERLAY_LABEL
        overlay = replace(commands.OVERLAY, label=label, is_on=self._shows_overlay)
        yield overlay, functools.partial(setattr, self, "_shows_overlay", not overlay.is_on)
        threats = replace(commands.THREATS, is_on=self._shows_threats)
        yield threats, functools.partial(setattr, self, "_shows_threats", not threats.is_on)
        hint, judgement = self._explanation or Hint(), self.record.here.judgement
        if hint.plan and not self._playing_out:
            record = self.record
            yield TRY_THE_PLAN, lambda: PlanTrial(self.context, record.before(record.ply), hint)
        else:
            has_no_line = not hint.line or self._playing_out is not None
            show = commands.SHOW_ME.unless(has_no_line, "there is no line to show")
            yield show, functools.partial(self.play_out, hint)
        has_no_task = not (judgement and judgement.task)
        yield commands.RETRY.unless(has_no_task, "no right move is known here"), self._retry
        if (moments := self._moments) and not self._is_in_a_variation:
            # It leads from each key moment to the next, and from anywhere else to the first.
            plies = [moment.ply for moment in moments]
            seen = max((n for n, ply in enumerate(plies, 1) if ply == self.record.ply), default=0)
            ply, heading, *_ = astuple(moments[seen % len(moments)])
            command = Command("turn", f"{heading}: move {ply}", "t", Group.NEXT)
            yield command, functools.partial(self._go_to, ply)

    def _study_offers(self) -> Iterator[Offer]:
        record, is_judging = self.record, _JUDGE in self._tasks.running
        if self._may_leave:
            note = Option("note", "Note", record.here.note, {}, _ABOUT_A_NOTE, longest=LONGEST_NOTE)
            title = f"A note on move {record.ply}" if record.ply else "A note on the start"
            yield commands.NOTE, lambda: AskForText(title, note, self._write_note)
            if not record.saved:
                yield commands.SAVE_A_STUDY, lambda: self._study.save_as_new(self._game_line)
            if record.here not in self._game_line:
                yield commands.DELETE_THE_VARIATION, self._delete_the_variation
        yield (
            commands.EXPORT_THE_REVIEW.unless(is_judging, "the coach hasn't finished"),
            self.export,
        )

    def _write_note(self, text: str) -> None:
        self._study.write_note(text)
        if not self.record.saved:
            self._study.save_as_new(self._game_line)
        self._list_the_moves()

    def _delete_the_variation(self) -> None:
        self._study.delete_from_here()
        self._return_to_the_game()

    def export(self) -> Download:
        from solvecade.app.activities.review_export import review_as_html

        ending = self._how_it_ended.words if self._how_it_ended else ""
        text = review_as_html(self.record, self._game_line, self._moments, ending)
        return Download("review.html", text.encode(errors="replace"))

    def _ways_out(self) -> Iterator[Offer]:
        record = self.record
        if not (tools := record.game.analysis):
            return
        for command in tools.commands(record.state, record.state_at(record.length)):
            if self._may_leave or command.effect is not Effect.LINK:
                yield offer_only(command)
        for level, make in tools.levels(record.state).items() if self._may_leave else ():
            command = Command(
                f"level {level}", str(level), "", Group.LEVELS, _PLAY_ON, uses_solver=True
            )
            yield command, functools.partial(_play_on_in, make)

    def _take_input(self, seat: int | None, text: str) -> None:
        record = self.record
        if text.startswith("type note ") and self._may_leave:
            return self._write_note(text.removeprefix("type note "))
        if text.startswith("go "):
            number, _, move = text.removeprefix("go ").partition(" ")
            ply = self._ply_named(number)
            if not move:
                return self._go_to(ply)
            if not any(node.step.move == move for node in record.line[ply].children):
                raise InputError(f"{quote(move)} has not been tried there")
            self._go_to(ply)
            self._add_variation([move])
        else:
            self._add_variation(
                record.game.rules.moves_for(record.state, text.removeprefix("type "))
            )
        if self._may_leave and record.here not in self._game_line:
            self._study.keep_the_variation()
        self._go_to(record.ply)
        self._has_stepped = True
        return None

    def _add_variation(self, moves: Sequence[str], seconds: float = 0.0) -> None:
        record = self.record
        for move in moves:
            record.add(Step(move, seconds))
        self._count_as_help()
        record.note_help_for_copies(self.context.store)
        self._follow_the_line()

    def _return_to_the_game(self) -> None:
        shared = zip(self.record.line, self._game_line, strict=False)
        self._go_to(sum(node is played for node, played in shared) - 1)
        self.record.line[:] = self._game_line
        self._follow_the_line()

    def _retry(self) -> Exercise:
        ply, judgement = self.record.ply, self.record.here.judgement
        assert judgement
        record, title = self.record.before(ply - 1), f"Try move {ply} again"
        return Exercise(self.context, record, title, judgement.task, self._may_leave)

    # Moving through the tree.

    def close(self) -> None:
        super().close()
        self._overlay = self._playing_out = None

    def _go_to(self, ply: int) -> None:
        super()._go_to(ply)
        self._tasks.cancel(_EXPLAIN, _OVERLAY)
        self._overlay = self._playing_out = None
        self._follows_the_judge = False

    def _follow_the_line(self) -> None:
        self._tasks.cancel(_JUDGE)
        self._is_in_a_variation = self.record.line != self._game_line
        super()._follow_the_line()

    def _step_on(self, now: float) -> None:
        playing_out = self._playing_out
        super()._step_on(now)
        if playing_out and self._due is not None:
            self._playing_out = playing_out
            self._due = now + (_SECONDS_A_MOVE if self.context.is_graphical else 0)

    # The coach.

    def _call_the_coach(self) -> None:
        record = self.record
        self._count_as_help()
        self._go_to(record.length)
        if record.game.rules.outcome(record.state):
            words = record.coach.explain(record.state, Limit()).words
            self._how_it_ended = Remark("How the game ended", self._shown(words, record))
        self._is_coached = self._follows_the_judge = True
        self._moments = key_moments(record, self._game_line)

    def _start_jobs(self) -> None:
        """The coach judges back from the last move that has no verdict. The values wait for it."""
        if not (self._is_open and self._is_coached):
            return
        record, running, coach = self.record, self._tasks.running, self.record.duel_coach
        last = max(ply for ply, node in enumerate(record.line) if not node.judgement)
        is_judged = last <= record.game.unjudged_moves
        if is_judged:
            self._tasks.cancel(_JUDGE)
        elif _JUDGE not in running:
            judge = functools.partial(coach.judge, record.state_at(last))
            self._tasks.stream(_JUDGE, judge, self._take_a_judgement)
        if not (self._explanation or _EXPLAIN in running):
            keep = functools.partial(setattr, record.here, "explanation")
            self._tasks.start(_EXPLAIN, functools.partial(coach.explain, record.state), keep)
        if self._shows_overlay and is_judged and not self._known_values:
            self._overlay = Overlay()
            if values := record.game.solver.overlay(record.state):
                self._tasks.stream(_OVERLAY, values, functools.partial(setattr, self, "_overlay"))

    def _take_a_judgement(self, judgement: Judgement) -> None:
        record = self.record
        if judgement.ply < record.game.unjudged_moves:
            return
        record.line[judgement.ply + 1].judgement = judgement
        self._list_the_moves()
        self._moments = key_moments(record, self._game_line)
        first = next((m.ply for m in self._moments if not m.is_of_the_opening), record.ply)
        if self._follows_the_judge and first != record.ply:
            self._go_to(first)
            self._follows_the_judge = True
        own = self._game_line[1 + record.game.unjudged_moves :]
        if not self._has_saved_the_mistakes and all(node.judgement for node in own):
            self._has_saved_the_mistakes = True
            learn_from(self.context, record, self._game_line)


def _play_on_in(make: Callable[[], Game[Any]]) -> PlayOn:
    return PlayOn(Record(make()))

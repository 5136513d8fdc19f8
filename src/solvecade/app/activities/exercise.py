"""A task on the board, the player's attempts at it, and the coach's feedback."""

import enum
import functools
from collections.abc import Iterator
from typing import Any

from solvecade.app.activities.activity import Activity, Offer, PlayOn, offer_only
from solvecade.app.boards import Mark, Role
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Effect, Group, Remark
from solvecade.app.games.coach import Task
from solvecade.app.games.rules import Hint
from solvecade.app.record import Record
from solvecade.app.storage.types import Step
from solvecade.app.view import Ending, Layout, Move, View
from solvecade.core.errors import InputError

_ANSWER = "answer"
_SECONDS_BEFORE_A_REPLY = 0.7

_TRY_AGAIN = Command("reset", "Try again", "return", Group.NEXT, icon="undo")
_REVEAL = Command(
    "answer", "Show the move", "s", Group.ASIDE, "give up, and see the right move", icon="hint"
)
_PLAY_ON = Command("play", "Play on from here", "", Group.NEXT, icon="play")
_LEAVE = Command("leave", "Back to the review", "", Group.NEXT, icon="back", effect=Effect.BACK)


class Stage(enum.Enum):
    WAITING = enum.auto()
    """There is no task yet."""
    TRYING = enum.auto()
    WRONG = enum.auto()
    SOLVED = enum.auto()


class Exercise(Activity):
    """The task is set at the end of a record.

    In a duel, a wrong move is made, and then refuted on the board. With one seat it is not made, as
    it could show what is hidden.
    """

    def __init__(
        self,
        context: AppContext,
        record: Record[Any],
        title: str,
        task: Task | None,
        may_play_on: bool = False,
    ) -> None:
        super().__init__(context)
        self._title, self._may_play_on = title, may_play_on
        self._set_the_task(record, task)

    def view(self, seat: int | None) -> View:
        record, has_landed = self.record, self._held_until is None and not self._reply
        is_trying = self._stage is Stage.TRYING
        is_done = self._stage is Stage.SOLVED and has_landed and self._explanation is not None
        marks = self._explanation.marks if self._explanation and has_landed else ()
        ranks = tuple(Mark(Role.RANK, (x, y), str(n)) for x, y, n in self.task.ranks)
        return View(
            layout=Layout.EXERCISE,
            title=self._title,
            variant=record.game.variant,
            board=record.board_view(
                self.position,
                points_out_last_move=len(record.players) == 1 and is_trying,
                marks=marks + ranks,
                last_move=self._last_move,
                may_move=seat is not None and is_trying and not self._reply,
            ),
            seats=record.players,
            commands=self._commands(seat),
            remarks=self._remarks,
            ending=Ending("Solved!") if is_done else None,
            is_thinking=bool(self._tasks.running),
            is_playing_itself=bool(self._reply),
        )

    def release(self) -> None:
        self.record.game.solver.release()

    @property
    def _remarks(self) -> tuple[Remark, ...]:
        return (self._feedback or self._instructions,)

    def _set_the_task(self, record: Record[Any], task: Task | None) -> None:
        self.record, self.task = record, task or Task("", ())
        self._start_ply = self._reached_ply = record.ply
        """`_reached_ply` is where the right moves so far have led."""
        mover = self._shown(record.players[record.mover].symbol, record)
        heading = f"{mover} to move" if len(record.players) > 1 else "Your move"
        words = f"{record.game.presentation.unusual_rules} {self.task.words}".strip()
        self._instructions = Remark(heading, words)
        self._is_attempted = False
        self._reset(Stage.TRYING if task else Stage.WAITING)

    def _reset(self, stage: Stage = Stage.TRYING) -> None:
        self.record.go_to(self._reached_ply)
        self.record.cut()
        self._tasks.cancel_all()
        self._stage, self._reply, self._reply_due = stage, "", 0.0
        self._last_move: Move | None = None
        self._explanation: Hint | None = None
        self._feedback: Remark | None = None
        self._note_a_new_position()

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        if seat is None:
            return
        if self._stage is Stage.WRONG:
            yield _TRY_AGAIN, self._reset
        if self._stage in (Stage.TRYING, Stage.WRONG):
            yield _REVEAL, self._reveal
        yield from self._ways_on()

    def _ways_on(self) -> Iterator[Offer]:
        record = self.record
        if self._stage is Stage.SOLVED:
            if self._may_play_on and not record.outcome:
                yield _PLAY_ON, lambda: PlayOn(Record(record.game, record.steps(), helped=True))
            yield offer_only(_LEAVE)

    def _take_input(self, seat: int | None, text: str) -> None:
        if seat is None or self._stage is not Stage.TRYING or self._reply:
            raise InputError("it is not your turn")
        rules, state = self.record.game.rules, self.record.state
        if text.startswith("type "):
            text = rules.parse_typed(state, text.removeprefix("type "))
        for move in rules.moves_for(state, text.removeprefix("+").partition(";")[0])[:1]:
            if move in self.task.aids:
                self._make(move)
                self._start_ply, self._reached_ply = self._start_ply + 1, self.record.ply
            else:
                self._try(move)

    def _try(self, move: str, praise: str = "Yes") -> None:
        record, task = self.record, self.task
        self._attempt = record.state, move
        expected, *rest = task.solution[(done := record.ply - self._start_ply) :]
        reason = self._shown(task.reasons[done // 2], record) if task.reasons else ""
        is_right = move == expected or record.coach.accepts(record.state, move, task)
        if is_right or len(record.players) > 1:
            self._make(move)
        if move == expected and rest:
            self._feedback = Remark(praise, f"{reason} Now find the next move.".lstrip())
            self._reached_ply = record.ply + 1
            return self._schedule_a_reply(rest[0])
        self._stage = Stage.SOLVED if is_right else Stage.WRONG
        heading = "The coach can't tell" if move in task.unproved else "Not that one"
        self._feedback = Remark(praise if is_right else heading, reason)
        self._explanation = Hint() if reason else None
        return self._count_the_attempt(is_right)

    def _reveal(self) -> None:
        self._count_the_attempt(False)
        if self._stage is Stage.TRYING and self._reply:
            self._make(self._reply)
        self._reset()
        self._try(self.task.solution[self._reached_ply - self._start_ply], "This is the move")

    def _count_the_attempt(self, is_right: bool) -> None:
        self._is_attempted = True

    def _start_jobs(self) -> None:
        is_judged = self._stage in (Stage.WRONG, Stage.SOLVED)
        if self._is_open and is_judged and not (self._explanation or self._tasks.running):
            is_right = self._stage is Stage.SOLVED
            job = functools.partial(self.record.coach.answer, *self._attempt, is_right)
            self._tasks.start(_ANSWER, job, self._take_the_answer)

    def _take_the_answer(self, answer: Hint) -> None:
        assert self._feedback
        self._explanation = answer
        self._feedback = Remark(self._feedback.heading, self._shown(answer.words, self.record))
        if self._stage is Stage.WRONG and answer.moves and len(self.record.players) > 1:
            self._schedule_a_reply(answer.moves[0])

    def _schedule_a_reply(self, reply: str) -> None:
        pause = _SECONDS_BEFORE_A_REPLY if self.context.is_graphical else 0
        self._reply, self._reply_due = reply, self.context.clock() + pause

    def _do_what_is_due(self) -> float | None:
        if self._reply:
            if (left := self._reply_due - self.context.clock()) > 0:
                return left
            self._make(self._reply)
        return None

    def _stop_after(self, failure: BaseException) -> None:
        self._explanation = self._explanation or Hint()

    def _make(self, move: str) -> None:
        self.record.add(Step(move, 0.0))
        self._last_move, self._reply = self.record.move_at(self.record.ply), ""
        self._note_a_new_position()

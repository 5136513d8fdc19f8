"""A task, an attempt and feedback."""

import enum
import functools
from collections.abc import Callable, Iterator
from typing import Any

from solvecade.core.errors import InputError
from solvecade.play.activity import Activity, Offer
from solvecade.play.coach import Task, as_shown
from solvecade.play.game import Finding
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.saving.records import Step
from solvecade.play.view import Action, Ending, Group, Move, Remark, View

PlayOn = Callable[[Room, Record[Any]], Activity]

_ANSWER = "answer"
_BEFORE_A_REPLY = 0.7

_RESET = Action("reset", "Try again", "return", Group.NEXT)
_REVEAL = Action("answer", "Show the move", "s", Group.ASIDE, "give up, and see the right move")


class Stage(enum.Enum):
    WAITING = enum.auto()
    """There is no task yet."""
    TRYING = enum.auto()
    WRONG = enum.auto()
    SOLVED = enum.auto()


class Exercise(Activity):
    """It is set at the end of a record. In a duel, a wrong move gets its refutation on the board.
    With one seat it is not made, as it could show what is hidden."""

    SCREEN = "exercise"

    def __init__(
        self,
        room: Room,
        record: Record[Any],
        title: str,
        task: Task | None,
        play_on: PlayOn | None = None,
    ) -> None:
        super().__init__(room)
        self._title, self._play_on = title, play_on
        self._set(record, task)

    def view(self, seat: int | None) -> View:
        record, has_landed = self.record, self._held_until is None and not self._reply
        is_done = self._stage is Stage.SOLVED and has_landed and self._found is not None
        return record.view(
            self.position,
            points=len(record.players) == 1 and self._stage is Stage.TRYING,
            marks=self._found.marks if self._found and has_landed else (),
            title=self._title,
            made=self._made,
            may_move=seat is not None and self._stage is Stage.TRYING and not self._reply,
            prompt=record.game.prompt,
            actions=self._actions(seat),
            remarks=tuple(filter(None, self._remarks)),
            ending=Ending("Solved!") if is_done else None,
            is_thinking=bool(self._thinking.jobs),
            is_playing_itself=bool(self._reply),
        )

    @property
    def _remarks(self) -> tuple[Remark | None, ...]:
        return (self._feedback or self._brief,)

    def _set(self, record: Record[Any], task: Task | None) -> None:
        self.record, self.task = record, task or Task("", ())
        self._start = self._reached = record.ply
        """`_reached` is where the right moves so far have led."""
        mover = as_shown(record.players[record.mover].symbol, self.room, record.players)
        heading = f"{mover} to move" if len(record.players) > 1 else "Your move"
        self._brief = Remark(heading, self.task.words)
        self._is_marked = False
        self._reset(Stage.TRYING if task else Stage.WAITING)

    def _reset(self, stage: Stage = Stage.TRYING) -> None:
        self.record.go_to(self._reached)
        self.record.cut()
        self._thinking.cancel(*self._thinking.jobs)
        self._stage, self._reply, self._due = stage, "", 0.0
        self._made: Move | None = None
        self._found: Finding | None = None
        self._feedback: Remark | None = None
        self._note_a_new_position()

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        if seat is None:
            return
        if self._stage is Stage.WRONG:
            yield _RESET, self._reset
        if self._stage in (Stage.TRYING, Stage.WRONG):
            yield _REVEAL, self._reveal
        yield from self._ways_on()

    def _ways_on(self) -> Iterator[Offer]:
        if self._stage is Stage.SOLVED:
            if self._play_on and not self.record.outcome:
                yield Action("play", "Play on from here", "", Group.NEXT), self._play
            yield Action("leave", "Back to the review", "", Group.NEXT), self.close

    def _take(self, seat: int | None, action: str) -> None:
        if seat is None or self._stage is not Stage.TRYING or self._reply:
            raise InputError("it is not your turn")
        game, state, text = self.record.game, self.record.state, action.removeprefix("+")
        if action.startswith("type "):
            text = game.typed(state, action.removeprefix("type "))
        for move in game.moves_for(state, text.partition(";")[0])[:1]:
            if move in self.task.aids:
                self._make(move)
                self._start, self._reached = self._start + 1, self.record.ply
            else:
                self._try(move)

    def _try(self, move: str, praise: str = "Yes") -> None:
        record, task, self._attempt = self.record, self.task, (self.record.state, move)
        expected, *rest = task.solution[record.ply - self._start :]
        is_right = move == expected or record.coach.accepts(record.state, move, task)
        if is_right or len(record.players) > 1:
            self._make(move)
        if move == expected and rest:
            self._feedback, self._reached = (
                Remark(praise, "Now find the next move."),
                record.ply + 1,
            )
            return self._cue(rest[0])
        self._stage = Stage.SOLVED if is_right else Stage.WRONG
        heading = "The coach can't tell" if move in task.unproved else "Not that one"
        self._feedback = Remark(praise if is_right else heading, "")
        return self._mark(is_right)

    def _reveal(self) -> None:
        self._mark(False)
        if self._stage is Stage.TRYING and self._reply:
            self._make(self._reply)
        self._reset()
        self._try(self.task.solution[self._reached - self._start], "This is the move")

    def _mark(self, is_right: bool) -> None:
        if not self._is_marked:
            self._is_marked = True
            self._note_the_first_attempt(is_right)

    def _note_the_first_attempt(self, is_right: bool) -> None:
        pass

    def _think(self) -> None:
        record, is_judged = self.record, self._stage in (Stage.WRONG, Stage.SOLVED)
        if self._is_open and is_judged and not (self._found or self._thinking.jobs):
            job = functools.partial(
                record.coach.answer, *self._attempt, self._stage is Stage.SOLVED
            )
            self._thinking.start(_ANSWER, job, self._take_the_answer)

    def _take_the_answer(self, found: Finding) -> None:
        assert self._feedback
        words = as_shown(found.words, self.room, self.record.players)
        self._found, self._feedback = found, Remark(self._feedback.heading, words)
        if self._stage is Stage.WRONG and found.moves and len(self.record.players) > 1:
            self._cue(found.moves[0])

    def _cue(self, reply: str) -> None:
        self._reply, self._due = reply, self.room.clock() + _BEFORE_A_REPLY * self.room.is_live

    def _follow_the_clock(self) -> float | None:
        if self._reply:
            if (left := self._due - self.room.clock()) > 0:
                return left
            self._make(self._reply)
        return None

    def _halt(self, failure: BaseException) -> None:
        self._found = self._found or Finding()

    def _make(self, move: str) -> None:
        self.record.add(Step(move, 0.0))
        self._made, self._reply = self.record.move_at(self.record.ply), ""
        self._note_a_new_position()

    def _play(self) -> Activity:
        assert self._play_on
        return self._play_on(self.room, Record(self.record.game, self.record.steps(), True))

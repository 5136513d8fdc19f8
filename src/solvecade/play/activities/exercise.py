"""A task, an attempt and feedback."""

from collections.abc import Callable, Iterator
from typing import Any

from solvecade.core.errors import InputError
from solvecade.play.activity import Activity, Offer
from solvecade.play.game import Task
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.saving.records import Step
from solvecade.play.view import Action, Ending, Group, Remark, View

PlayOn = Callable[[Room, Record[Any]], Activity]

_LINGER = 0.7


class Exercise(Activity):
    """It is set at the end of a record. A wrong move stays a moment, and is then taken back."""

    def __init__(
        self, room: Room, record: Record[Any], title: str, task: Task, play_on: PlayOn | None
    ) -> None:
        super().__init__(room)
        self._record, self._title, self._task, self._play_on = record, title, task, play_on
        self._ply, self._is_solved, self._since = record.ply, False, 0.0
        self._tried: list[str] = []
        self._remarks = [Remark(f"{record.players[record.mover].name} to move", task.words)]

    def view(self, seat: int | None) -> View:
        record, has_landed = self._record, self._held_until is None
        is_trying, is_done = record.ply > self._ply, self._is_solved and has_landed
        return record.view(
            self.position,
            points=False,
            title=self._title,
            overlay=self._task.overlay(None if is_done else self._tried),
            made=record.move_at(record.ply) if is_trying else None,
            may_move=seat is not None and not is_trying,
            prompt=record.game.prompt,
            actions=self._actions(seat),
            remarks=tuple(self._remarks[: 1 + has_landed]),
            ending=Ending("Solved!") if is_done else None,
            is_playing_itself=is_trying and not self._is_solved,
        )

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        if self._is_solved and seat is not None:
            if self._play_on:
                yield Action("play", "Play on from here", "", Group.NEXT), self._play
            yield Action("leave", "Back to the review", "", Group.NEXT), self.close

    def _take(self, seat: int | None, action: str) -> None:
        record = self._record
        if seat is None or record.ply > self._ply:
            raise InputError("it is not your turn")
        [move] = record.game.moves_for(record.state, action.removeprefix("type "))
        record.add(Step(move, 0.0))
        self._tried.append(move)
        self._is_solved, feedback = self._task.answer(move)
        self._remarks[1:], self._since = [feedback], 0.0
        self._note_a_new_position()

    def _follow_the_clock(self) -> float | None:
        if self._is_solved or self._record.ply == self._ply:
            return None
        self._since = self._since or self.room.clock()
        if (left := self._since + _LINGER * self.room.is_live - self.room.clock()) > 0:
            return left
        self._record.go_to(self._ply)
        self._note_a_new_position()
        return None

    def _play(self) -> Activity:
        assert self._play_on
        return self._play_on(self.room, Record(self._record.game, self._record.steps(), True))

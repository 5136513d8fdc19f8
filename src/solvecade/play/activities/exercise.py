"""A task, an attempt and feedback."""

from collections.abc import Callable, Iterator
from typing import Any

from solvecade.core.errors import InputError
from solvecade.play.activity import Activity, Offer
from solvecade.play.game import LostTurnError, Task
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.saving.records import Step
from solvecade.play.view import Action, Ending, Group, Remark, Seat, View

PlayOn = Callable[[Room, Record[Any]], Activity]

_LINGER = 0.7


class Exercise(Activity):
    """It is set at the end of a record. A wrong move stays a moment, and is then taken back."""

    def __init__(
        self, room: Room, record: Record[Any], title: str, task: Task, play_on: PlayOn
    ) -> None:
        super().__init__(room)
        self._record, self._title, self._task, self._play_on = record, title, task, play_on
        self._tree, self._ply, self._seat = record.tree, record.tree.ply, record.mover
        self._words = Remark(f"{record.players[self._seat].name} to move", task.words)
        self._tried: list[str] = []
        self._is_solved, self._position = False, 0
        self._feedback: Remark | None = None
        self._shown_since: float | None = None

    def view(self, seat: int | None) -> View:
        tree, game, has_landed = self._tree, self._tree.game, self._held_until is None
        is_trying, is_done = tree.ply > self._ply, self._is_solved and has_landed
        return View(
            game=game.KIND,
            title=self._title,
            variant=game.variant,
            picture=tree.picture,
            position=self._position,
            marks=game.marks(tree.state, None),
            overlay=self._task.overlay(None if is_done else self._tried),
            made=self._record.move_at(tree.ply) if is_trying else None,
            seats=tuple(map(Seat, self._record.players)),
            mover=self._seat,
            may_move=seat is not None and not is_trying,
            prompt=game.prompt,
            actions=self._actions(seat),
            remarks=tuple(filter(None, (self._words, self._feedback if has_landed else None))),
            ending=Ending("Solved!") if is_done else None,
            is_playing_itself=is_trying and not self._is_solved,
        )

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        if self._is_solved and seat is not None:
            yield Action("play", "Play on from here", "", Group.NEXT), self._play
            yield Action("leave", "Back to the review", "", Group.NEXT), self.close

    def _take(self, seat: int | None, action: str) -> None:
        tree, game = self._tree, self._tree.game
        if seat is None or tree.ply > self._ply:
            raise InputError("it is not your turn")
        if action.startswith("type "):
            action = game.typed(tree.state, action.removeprefix("type "))
        try:
            [move] = game.moves_for(tree.state, action)
        except LostTurnError as error:
            raise InputError(str(error)) from None
        tree.add(Step(move, 0.0))
        self._tried.append(move)
        self._is_solved, self._feedback = self._task.answer(move)
        self._position, self._shown_since = self.version + 1, None

    def _follow_the_clock(self) -> float | None:
        if self._is_solved or self._tree.ply == self._ply:
            return None
        self._shown_since = self._shown_since or self.room.clock()
        if (left := self._shown_since + _LINGER * self.room.is_live - self.room.clock()) > 0:
            return left
        self._tree.go_to(self._ply)
        self._position = self.version = self.version + 1
        return None

    def _play(self) -> Activity:
        return self._play_on(self.room, Record(self._tree.game, self._tree.steps(), helped=True))

"""Looking back over a game: a cursor in its moves, which can run at the pace of play."""

import abc
import functools
import itertools
import re
from collections.abc import Iterator
from typing import Any

from solvecade.core.errors import InputError, quote
from solvecade.play.activity import Activity, Offer
from solvecade.play.catalog import title_of
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.view import Action, Clock, Group, View

COACH = Action("coach", "Review with the coach", "", Group.NEXT, thinks=True)
OVERLAY = Action("overlay", "", "v", about="show what each move is worth", thinks=True)
RETRY = Action("retry", "Try again", "a", Group.ASIDE, "find a better move")

_LONGEST_PAUSE = 1.5
_STEPS = {"first": "home", "back": "left", "next": "right", "last": "end"}


class Replay(Activity):
    """It is plain until the coach is called. `go N` shows the first N moves."""

    SCREEN = "review"

    def __init__(self, room: Room, record: Record[Any], is_coached: bool) -> None:
        super().__init__(room)
        self._due: float | None = None
        """While the replay runs, when its next move is."""
        self._take_up(record)
        if is_coached:
            self._call_the_coach()

    def view(self, seat: int | None) -> View:
        record = self.record
        return record.view(
            self.position,
            points=True,
            title=f"{title_of(record.game.KIND)}: replay",
            made=self._moves[record.ply - 1] if self._has_stepped else None,
            actions=self._actions(seat),
            clock=Clock(self._times[record.ply], record.game.TIME_DIGITS),
            ending=self._ending,
            is_thinking=bool(self._thinking.jobs),
            is_playing_itself=self._due is not None,
            moves=self._moves,
            ply=record.ply,
            summary=self._status,
            progress=f"Move {record.ply:,} of {record.length:,}" if record.ply else "The start",
        )

    def close(self) -> None:
        super().close()
        self._due = None

    @abc.abstractmethod
    def _call_the_coach(self) -> None: ...

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        record = self.record
        places = 0, record.ply - 1, record.ply + 1, record.length
        for (name, key), to in zip(_STEPS.items(), places, strict=True):
            no = "there is no move that way" * (to == record.ply or not 0 <= to <= record.length)
            about = f"go to the {name} move".replace("back", "previous")
            yield Action(name, "", key, Group.STEPS, about, no), functools.partial(self._go_to, to)

    def _take(self, seat: int | None, action: str) -> None:
        if not action.startswith("go "):
            return super()._take(seat, action)
        return self._go_to(self._ply_named(action.removeprefix("go ")))

    def _ply_named(self, text: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", text) or int(text) > self.record.length:
            raise InputError(f"there is no move {quote(text)}")
        return int(text)

    def _take_up(self, record: Record[Any]) -> None:
        self.record, self._ending = record, record.ending
        self._status = f"{record.summary.status}."
        self._follow_the_line()
        self._go_to(0)

    def _follow_the_line(self) -> None:
        self._times = [*itertools.accumulate(node.step.seconds for node in self.record.line)]
        self._list_the_moves()

    def _list_the_moves(self) -> None:
        self._moves = tuple(map(self.record.move_at, range(1, self.record.length + 1)))

    def _go_to(self, ply: int) -> None:
        self._has_stepped, self._due = ply == self.record.ply + 1, None
        self._note_a_new_position()
        self.record.go_to(ply)

    def _follow_the_clock(self) -> float | None:
        while (due := self._due) is not None:
            if (left := due - self.room.clock()) > 0:
                return left
            self._run_on(due)
        return None

    def _run_on(self, now: float) -> None:
        self._go_to(self.record.ply + 1)
        self._cue(now)

    def _cue(self, now: float) -> None:
        for node in self.record.line[self.record.ply + 1 : self.record.ply + 2]:
            self._due = now + min(node.step.seconds, _LONGEST_PAUSE)

    def _count_as_help(self) -> None:
        if self.record.saved and not self.record.saved.finished:
            self.room.store.mark_helped(self.record.saved.id)

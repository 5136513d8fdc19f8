"""Looking back over a game: a cursor in its moves, which can run at the pace of play."""

import abc
import functools
import itertools
import re
from collections.abc import Iterator
from typing import Any

from solvecade.app import history
from solvecade.app.activities.activity import Activity, Offer
from solvecade.app.catalog import title_of
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Group
from solvecade.app.links import share_command
from solvecade.app.record import Record
from solvecade.app.view import Clock, Layout, ReviewView, View
from solvecade.core.errors import InputError, quote

_LONGEST_PAUSE = 1.5
_STEPS = (
    ("first", "home", "first move"),
    ("back", "left", "previous move"),
    ("next", "right", "next move"),
    ("last", "end", "last move"),
)


class Replay(Activity):
    """It shows only the moves until the coach is called. `go N` shows the first N of them."""

    def __init__(self, context: AppContext, record: Record[Any], is_coached: bool) -> None:
        super().__init__(context)
        self._is_coached = False
        self._due: float | None = None
        """While the replay runs, when its next move is due."""
        self._share = share_command(record, Group.NEXT) if record.outcome else None
        self._take_up(record)
        if is_coached:
            self._call_the_coach()

    def view(self, seat: int | None) -> View:
        record, game = self.record, self.record.game
        last_move = self._moves[record.ply - 1] if self._has_stepped else None
        return View(
            layout=Layout.SOLO_REVIEW if len(record.players) == 1 else Layout.DUEL_REVIEW,
            title=f"{title_of(game.KIND)}: replay",
            variant=game.variant,
            board=record.board_view(self.position, points_out_last_move=True, last_move=last_move),
            seats=record.players,
            commands=self._commands(seat),
            clock=Clock(self._times[record.ply], game.presentation.TIME_DIGITS),
            ending=self._ending,
            is_thinking=bool(self._tasks.running),
            is_playing_itself=self._due is not None,
            review=self._review_view(),
        )

    @property
    def address(self) -> str:
        if not (saved := self.record.saved):
            return ""
        return f"{'review' if self._is_coached else 'replay'}/{saved.id}"

    def close(self) -> None:
        super().close()
        self._due = None

    def release(self) -> None:
        self.record.game.solver.release()

    def reload(self) -> bool:
        saved, store = self.record.saved, self.context.store
        if saved and not self.record.series and store.has_changed(saved):
            history.saved_game(store, saved.id)  # This raises an error if it has been deleted.
        return False

    @abc.abstractmethod
    def _call_the_coach(self) -> None: ...

    def _review_view(self) -> ReviewView:
        record = self.record
        progress = f"Move {record.ply:,} of {record.length:,}" if record.ply else "The start"
        return ReviewView(
            moves=self._moves, ply=record.ply, progress=progress, summary=self._status
        )

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        ply, length = self.record.ply, self.record.length
        for (name, key, label), to in zip(_STEPS, (0, ply - 1, ply + 1, length), strict=True):
            step = Command(
                name, "", key, Group.STEPS, f"go to the {label}", icon=name, full_label=label
            )
            step = step.unless(to == ply or not 0 <= to <= length, "there is no move that way")
            yield step, functools.partial(self._go_to, to)

    def _take_input(self, seat: int | None, text: str) -> None:
        if not text.startswith("go "):
            return super()._take_input(seat, text)
        return self._go_to(self._ply_named(text.removeprefix("go ")))

    def _ply_named(self, text: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", text) or int(text) > self.record.length:
            raise InputError(f"there is no move {quote(text)}")
        return int(text)

    def _take_up(self, record: Record[Any]) -> None:
        self.record, self._ending = record, record.ending
        self._status = f"{history.describe_record(record).status}."
        self._follow_the_line()
        self._go_to(0)

    def _follow_the_line(self) -> None:
        """The record's line of moves has changed."""
        self._times = list(itertools.accumulate(node.step.seconds for node in self.record.line))
        self._list_the_moves()

    def _list_the_moves(self) -> None:
        self._moves = tuple(map(self.record.move_at, range(1, self.record.length + 1)))

    def _go_to(self, ply: int) -> None:
        self._has_stepped, self._due = ply == self.record.ply + 1, None
        self._note_a_new_position()
        self.record.go_to(ply)

    def _do_what_is_due(self) -> float | None:
        while (due := self._due) is not None:
            if (left := due - self.context.clock()) > 0:
                return left
            self._step_on(due)
        return None

    def _step_on(self, now: float) -> None:
        self._go_to(self.record.ply + 1)
        self._schedule_the_next_move(now)

    def _schedule_the_next_move(self, now: float) -> None:
        record = self.record
        if record.ply < record.length:
            self._due = now + min(record.line[record.ply + 1].step.seconds, _LONGEST_PAUSE)

    def _stop_after(self, failure: BaseException) -> None:
        self._is_coached = False

    def _count_as_help(self) -> None:
        """Looking into a game that is not over makes it practice."""
        if self.record.saved and not self.record.saved.finished:
            self.context.store.mark_helped(self.record.saved.id)

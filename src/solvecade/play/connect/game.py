"""One game of Connect-N: whose turn it is, the turn's clock, undo and redo."""

import dataclasses
import functools
from collections.abc import Callable
from typing import Any, TypeVar

from solvecade.connect import ForfeitError, Limit, Outcome, Side
from solvecade.connect.coach.coach import Coach
from solvecade.connect.coach.hints import Hint
from solvecade.connect.errors import FullColumnError
from solvecade.connect.notation import Move
from solvecade.core.errors import InputError
from solvecade.play.connect.record import Record
from solvecade.play.games.connect.seats import Decision, Seat, decide
from solvecade.play.games.connect.settings import FullColumn
from solvecade.play.log import MoveLog
from solvecade.play.thought import Thought

A = TypeVar("A")


class Game:
    """A front end reads `board`, and changes it only through here. `save` hears of each change."""

    def __init__(
        self,
        record: Record,
        seats: tuple[Seat, Seat],
        coach: Coach,
        save: Callable[[Record], None],
        clock: Callable[[], float],
    ) -> None:
        self.settings, self.board = record.settings, record.board.copy()
        self.seats = seats[record.starter], seats[1 - record.starter]
        """X's, and then O's."""
        self.log = MoveLog(list(record.steps), helped=record.helped)
        self.record = record
        self._coach, self._save, self._clock = coach, save, clock
        self._thought: Thought[Any] | None = None
        self._turn_started = clock()

    @property
    def state(self) -> object:
        """Equal only for the same game, with no move, undo or redo in between."""
        return self, self.log.version

    @property
    def is_watched(self) -> bool:
        return all(seat.computer for seat in self.seats)

    def seat_of(self, side: Side) -> Seat:
        return self.seats[side is Side.SECOND]

    def side_of(self, seat: Seat) -> Side:
        return Side.FIRST if seat is self.seats[0] else Side.SECOND

    @property
    def mover(self) -> Seat:
        return self.seat_of(self.board.turn)

    @property
    def outcome(self) -> Outcome | None:
        """The board's, or a forfeit's."""
        return self.record.outcome

    @property
    def winner(self) -> Seat | None:
        outcome = self.outcome
        return self.seat_of(outcome.winner) if outcome and outcome.winner else None

    @property
    def time_left(self) -> float | None:
        """The seconds left for this turn, or None if it isn't timed."""
        limit = self.settings.turn_limit
        if limit is None or self.mover.computer or self.outcome:
            return None
        return max(0.0, self._turn_started + limit - self._clock())

    def drop(self, column: int) -> bool:
        """Play a human's disc, and say whether it fell. If not, a full column has cost the turn."""
        try:
            self._push(column)
        except FullColumnError:
            if self.settings.full_column is FullColumn.RETRY:
                raise
            self._push(None)
            return False
        return True

    def skip_if_late(self) -> bool:
        """Take the turn from a human whose time has run out, and say whether it had."""
        late = self.time_left == 0
        if late:
            self._push(None)
        return late

    def think(self) -> Thought[Decision]:
        """Start on the computer's move."""
        think = functools.partial(decide, self.mover, self.board.copy())
        has_own_clock = self.mover.is_bot_file and not self.settings.flat_clock
        return self._start_thinking(think, None if has_own_clock else self.settings.move_time)

    def hint(self) -> Thought[Hint]:
        """Start on a hint for the human whose turn it is."""
        self.mark_helped()
        seconds = self.settings.move_time
        seconds = min(seconds, (self.time_left or 2 * seconds) / 2)
        return self._start_thinking(functools.partial(self._coach.hint, self.board.copy()), seconds)

    def mark_helped(self) -> None:
        if not self.log.helped:
            self.log.helped = True
            self._note_change()

    def start_clock(self) -> None:
        """Time the turn from now, as the player could not move until now."""
        self._turn_started = self._clock()

    def stop_thinking(self) -> None:
        if self._thought:
            self._thought.cancel()

    def answer(self, thought: Thought[A]) -> A | None:
        """Wait for a thought. It gives None if it was about another game, or an earlier state."""
        return thought.result() if thought.about == self.state else None

    def accept(self, thought: Thought[Decision]) -> Decision | None:
        """Play the computer's answer, unless it came too late to matter, or is a forfeit."""
        try:
            decision = self.answer(thought)
        except ForfeitError as error:
            self._start_turn(forfeit=str(error))
            return None
        if decision:
            self._push(decision.column)
        return decision

    @property
    def can_undo(self) -> bool:
        return any(map(self._is_stop, range(min(2, len(self.log.steps)))))

    def undo(self) -> None:
        """Go back to the last turn that a human had, or one move between two computers."""
        if not self.can_undo:
            raise InputError("there is nothing to undo")
        turn = next(filter(self._is_stop, reversed(range(len(self.log.steps)))))
        while len(self.log.steps) > turn:
            self.log.undo()
            self.board.pop()
        self._start_turn()

    def redo(self) -> None:
        """Play again what one undo took back."""
        if not self.log.undone:
            raise InputError("there is nothing to redo")
        self.board.push(self.log.redo())
        while self.log.undone and not self._is_stop(len(self.log.steps)):
            self.board.push(self.log.redo())
        self._start_turn()

    def _is_stop(self, ply: int) -> bool:
        return self.seat_of(self.record.side_at(ply)).computer is None or self.is_watched

    def _push(self, move: Move) -> None:
        self.board.push(move)
        self.log.add(move, round(self._clock() - self._turn_started, 3))
        self._start_turn()

    def _start_turn(self, forfeit: str | None = None) -> None:
        self.stop_thinking()
        self.record = dataclasses.replace(self.record, forfeit=forfeit)
        self._note_change()
        self.start_clock()

    def _note_change(self) -> None:
        steps, helped = tuple(self.log.steps), self.log.helped
        self.record = dataclasses.replace(self.record, steps=steps, helped=helped)
        self._save(self.record)

    def _start_thinking(self, think: Callable[[Limit], A], seconds: float | None) -> Thought[A]:
        self.stop_thinking()
        self._thought = thought = Thought(think, seconds, self.state)
        return thought

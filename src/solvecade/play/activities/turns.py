"""One game's turns: who may move, the clock, undo and redo. Each change is saved."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.play.game import LOST_TURN, Deal, Game, LostTurnError, Reply
from solvecade.play.pace import Stopwatch
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.saving.records import Step
from solvecade.play.view import Move, Remark

_MOST_LOST_TURNS = 4
"""After so many in a row, nobody can be there."""


class Turns:
    """`changed` hears of each new position, and whether it came by a jump and not by a move."""

    def __init__(self, room: Room, record: Record[Any], changed: Callable[[bool], None]) -> None:
        self._room, self.record, self._changed = room, record, changed
        self.watch, self.is_paused = Stopwatch(room, record.seconds), False
        self.ending, self._lost_turns, self._began = record.ending, 0, record.seconds
        self.made: Move | None = None
        self.remark: Remark | None = None
        if not record.helped:
            # The time between the last move and leaving the game counts too.
            self._began = sum(step.seconds for step in record.steps())
        record.look_for_help(room.store)

    def refusal(self, seat: int | None) -> str:
        """Why this seat may not move now."""
        record = self.record
        if record.outcome:
            return "the game is over"
        if seat != record.mover or record.mover not in record.humans:
            return "it is not your turn"
        return "the game is paused" if self.is_paused else "time is up" * (self.countdown[1] == 0)

    @property
    def seconds_this_turn(self) -> float:
        return max(0.0, round(self.watch.seconds - self._began, 3))

    @property
    def countdown(self) -> tuple[float | None, float | None]:
        """The seconds that a timed turn has, and those that are left."""
        record, limit = self.record, self.record.game.turn_limit
        if limit is None or record.outcome or record.mover not in record.humans:
            return None, None
        return limit, max(0.0, limit - self.seconds_this_turn)

    def run_the_clock(self, is_seen: bool) -> None:
        is_on = not (self.is_paused or self.record.outcome)
        self.watch.run(is_seen and is_on and self.record.game.has_begun(self.record.state))

    def put_away(self) -> None:
        self.watch.run(False)
        if self.record.saved and self.watch.seconds != self.record.seconds:
            self.record.seconds = self.watch.seconds
            self._room.store.save_clock(self.record.saved, self.record.seconds)

    def mark_helped(self) -> None:
        if not self.record.helped:
            self.record.helped = True
            self.record.save(self._room.store)

    def pause(self) -> None:
        self.is_paused, self.remark, self._lost_turns = not self.is_paused, None, 0

    def stop(self, why: Remark) -> None:
        self.is_paused, self.remark = True, why

    def make(
        self, actions: Sequence[Sequence[str]], joins: bool, game: Game[Any] | None = None
    ) -> Deal | None:
        """Make all of one seat's actions, each of one move or more, or else none of them.

        If they must wait for a slow deal, it gives that. The `game` that is dealt comes back here.
        """
        game, state = game or self.record.game, self.record.state
        seat, reading = game.mover(state), self.watch.seconds
        made: list[tuple[str, Any, bool]] = []
        joins = joins and self.made is not None and self.made.seat == seat
        for action in actions:
            for text in action:
                if game.outcome(state):
                    break
                if game.mover(state) != seat:
                    raise InputError("only one move can be made in a turn")
                try:
                    moves = game.moves_for(state, text)
                except LostTurnError as error:
                    self.lose_the_turn(str(error))
                    return None
                except InputError:
                    if not made and (click := game.wasted(state, text)):
                        self.record.waste(click, reading)
                        if self.record.saved:  # Alone, it is not a game for the history.
                            self.record.save(self._room.store)
                    raise
                for move in moves:
                    if deal := game.deal(move):
                        if deal.why:
                            return deal
                        game = deal.job(Limit())
                    state = game.after(state, move)
                    made.append((move, state, joins))
                    joins = True
                    if game.outcome(state):
                        break
            joins = False
        if game is not self.record.game:
            self.record.game = game
            self.record.look_for_help(self._room.store)
        if made:
            self._add(made, reading)
        return None

    def lose_the_turn(self, cause: str) -> None:
        name = self.record.players[self.record.mover].name
        self._add([(LOST_TURN, None, False)], self.watch.seconds)
        self.remark = Remark(cause, f"{name} lost the turn.")
        if self._lost_turns >= _MOST_LOST_TURNS:
            self.stop(Remark("Paused", "Both sides lost two turns running."))

    def take_reply(self, reply: Reply) -> None:
        remark = self.remark  # The reason for a lost turn stays until the human has played.
        if reply.forfeit:
            self.record.cut()
            self.record.forfeit = reply.forfeit
            self._note_change(None, self.watch.seconds)
        else:
            self._add([(reply.move, None, False)], self.watch.seconds)
            self.made, self.remark = self.record.move_at(self.record.ply, reply.claim), remark

    @property
    def can_undo(self) -> bool:
        return any(map(self._is_a_stop, range(min(2, self.record.ply))))

    def undo(self) -> None:
        """Go back to before a human's last action, or one move between two computers."""
        record = self.record
        # A pause lasts, unless it is for a computer that failed.
        self.is_paused = not record.humans or (self.is_paused and record.mover in record.humans)
        record.helped = True
        self._jump(next(filter(self._is_a_stop, reversed(range(record.ply)))))

    def last_move_of(self, seat: int | None) -> int | None:
        """The ply before it."""
        plies = reversed(range(self.record.ply))
        return next((ply for ply in plies if self.record.line[ply + 1].seat == seat), None)

    def take_back(self, seat: int) -> None:
        self.record.helped = True
        self._jump(self.last_move_of(seat) or 0)

    def resign(self, seat: int) -> None:
        self.record.resigned = seat
        self._note_change(None, self.watch.seconds)

    def redo(self) -> None:
        later = range(self.record.ply + 1, self.record.length)
        self._jump(next(filter(self._is_a_stop, later), self.record.length))

    def _is_a_stop(self, ply: int) -> bool:
        node, humans = self.record.line[ply + 1], self.record.humans
        return not node.step.joined and (node.seat in humans or not humans)

    def _jump(self, ply: int) -> None:
        self.record.go_to(ply)
        self._lost_turns = 0
        self._note_change(None, self.watch.seconds)

    def _add(self, moves: Sequence[tuple[str, Any, bool]], reading: float) -> None:
        """Each has the state that it leads to, and whether it joins the one before."""
        record = self.record
        record.cut()
        seconds = max(0.0, round(reading - self._began, 3))
        for move, state, joins in moves:
            record.add(Step(move, seconds, joins), state)
            seconds = 0.0
        self._lost_turns = self._lost_turns + 1 if record.last == LOST_TURN else 0
        self._note_change(record.move_at(record.ply), reading)

    def _note_change(self, made: Move | None, reading: float) -> None:
        record, store = self.record, self._room.store
        record.seconds = self._began = reading
        self.made, self.remark, self.ending = made, None, record.ending
        if self.ending:
            self.watch.run(False, reading)
            record.look_for_help(store)
            self.ending = dataclasses.replace(self.ending, note=record.standing_in(store))
        self._changed(made is None)
        record.save(store)

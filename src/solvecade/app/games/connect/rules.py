"""Connect-N's rules and solver. A move is saved as its column, from 1."""

import functools
import hashlib
import random
import re
import string
from collections.abc import Iterable, Sequence
from typing import ClassVar

from solvecade.app.boards import Mark, Overlay, Role
from solvecade.app.controls import Command, Group
from solvecade.app.games.connect.presentation import SWAP, columns_in_words, hint_from, overlay_of
from solvecade.app.games.rules import LOST_TURN, Hint, LostTurnError, Outcome, Rules, Solver
from solvecade.app.tasks import Job
from solvecade.connect import Board, Limit, Side
from solvecade.connect.board import grid_of
from solvecade.connect.coach import pie
from solvecade.connect.coach.coach import Coach
from solvecade.connect.engine.engine import Options
from solvecade.connect.errors import FullColumnError
from solvecade.connect.notation import parse_move
from solvecade.core.errors import InputError, quote
from solvecade.core.native.threads import available_cores

_SECONDS_FOR_VALUES, _SECONDS_FOR_THE_PIE = 15, 1
_SWAP = Command(SWAP, "Swap", "x", Group.ASIDE, "take over the first disc", icon="restart")


class ConnectRules(Rules[Board]):
    def __init__(
        self, start: Board, starter: int, full_column_costs_the_turn: bool, has_pie_rule: bool
    ) -> None:
        """`starter` is the seat that plays X."""
        self._start, self._starter, self._has_pie_rule = start, starter, has_pie_rule
        self._full_column_costs_the_turn = full_column_costs_the_turn

    def seat_of(self, side: Side) -> int:
        return self._starter if side is Side.FIRST else 1 - self._starter

    def opening(self) -> Board:
        return self._start

    def after(self, state: Board, move: str) -> Board:
        """After a swap, the board is as if X had lost its first turn, and O had played the disc."""
        if move == SWAP and self.special_moves(state):
            return pushed(self._start, None, *state.moves)
        return pushed(state, parse_move(move))

    def special_moves(self, state: Board) -> Sequence[Command]:
        return [_SWAP] if state.moves and self.may_yet_swap(state) else []

    def may_yet_swap(self, state: Board) -> bool:
        return self._has_pie_rule and is_before_the_swap(state)

    def outcome(self, state: Board) -> Outcome | None:
        if (outcome := state.outcome()) is None:
            return None
        return Outcome(self.seat_of(outcome.winner) if outcome.winner else None)

    def mover(self, state: Board) -> int:
        return self.seat_of(state.turn)

    def moves_for(self, state: Board, text: str) -> Sequence[str]:
        if text == SWAP:
            if not self.special_moves(state):
                raise InputError("only the pie rule has a swap, and only after the first disc")
            return [SWAP]
        letters = string.ascii_lowercase[: state.width]
        if not re.fullmatch(f"[0-9]{{1,2}}|[{letters}{letters.upper()}]", text):
            advice = f"type a column number, {columns_in_words(state.width)}, or help"
            raise InputError(f"{quote(text)} is not a column: {advice}" if text else advice)
        try:
            state.copy().push(column := parse_move(text))
        except FullColumnError as error:
            if self._full_column_costs_the_turn:
                raise LostTurnError(str(error).capitalize()) from None
            raise
        return [move_text(column)]

    def position_key(self, state: Board) -> str:
        """The empty board has none, as every game has been there."""
        rows = [bytes(row) for row in grid_of(state)]
        position = bytes([state.connect, state.width, state.turn is Side.FIRST]) + b"".join(rows)
        return hashlib.blake2b(position, digest_size=8).hexdigest() if any(rows[-1]) else ""


class ConnectSolver(Solver[Board]):
    SPEEDS: ClassVar = {"Slow": 0.5, "Normal": 1 / 0.6, "Fast": 1000}
    OVERLAY_LABEL, REMEMBERS_THE_OVERLAY = "Values", True

    def __init__(self, seconds_to_think: float, has_pie_rule: bool = False) -> None:
        self.seconds_to_think, self._has_pie_rule = seconds_to_think, has_pie_rule
        self.release()

    def release(self) -> None:
        self.for_hints = Coach()
        # Column values take seconds to compute, so they get a solver of their own. It leaves a core
        # free for the screen and the players.
        self.for_values = Coach(Options(threads=max(1, available_cores() - 1)))

    def hint(self, state: Board, last: str | None, limit: Limit) -> Hint:
        if self._has_pie_rule and (hint := self.pie_move(state, 0, random.Random(0), limit)):
            return hint
        found = self.for_hints.hint(state, limit)
        hint = hint_from(found.explanation, str(found))
        # The hint's own mark takes the place of the number on the line's first move.
        marks = [mark for mark in hint.marks if (mark.role, mark.label) != (Role.PLAN, "1")]
        if not hint.plan:
            marks.append(Mark(Role.HINT, (found.column,), is_proved=found.proved))
        return hint._replace(marks=tuple(marks), moves=(move_text(found.column),))

    def pie_move(self, state: Board, noise: float, rng: random.Random, limit: Limit) -> Hint | None:
        """The first disc under the pie rule, or the swap. None means that play is as usual."""
        if not is_before_the_swap(state):
            return None
        seconds, limit = limit.time or _SECONDS_FOR_THE_PIE, Limit(stop=limit.stop)
        values = pie.first_disc_values(self.for_hints, state, seconds, limit)
        if not state.moves:
            column = pie.fairest_column(values, noise, rng) or 0
            words = f"O may swap, so start fairly. Column {column + 1}: {values[column]}."
            mark = Mark(Role.HINT, (column,), is_proved=values[column].outcome is not None)
            return Hint(words, (mark,), (move_text(column),))
        if pie.is_worth_taking(value := values[state.moves[0]], noise, rng):
            return Hint(f"Swap, and take over this disc. {value.in_a_sentence()}", moves=(SWAP,))
        return None

    def overlay(self, state: Board) -> Job[Iterable[Overlay]] | None:
        values = functools.partial(self.for_values.values, state, _SECONDS_FOR_VALUES)
        return None if state.outcome() else lambda limit: map(overlay_of, values(limit))


def move_text(column: int | None) -> str:
    return LOST_TURN if column is None else str(column + 1)


def pushed(board: Board, *moves: int | None) -> Board:
    board = board.copy()
    for move in moves:
        board.push(move)
    return board


def is_before_the_swap(board: Board) -> bool:
    """A first turn that is lost leaves no disc to take over."""
    return len(board.moves) < 2 and None not in board.moves

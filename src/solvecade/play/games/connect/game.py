"""Connect-N. A move is a column, from 1."""

import dataclasses
import functools
import random
import re
import string
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Self

from solvecade.connect import Board, ForfeitError, Limit, Side, player
from solvecade.connect.board import start_of, text_of
from solvecade.connect.coach.coach import Coach
from solvecade.connect.engine.engine import Options
from solvecade.connect.errors import FullColumnError
from solvecade.connect.notation import NO_MOVES, parse_move
from solvecade.connect.players.names import is_our_own
from solvecade.connect.players.searching import Searching
from solvecade.connect.players.seat import Seat, decide
from solvecade.connect.reading import pasting
from solvecade.connect.reading.entries import Entry
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, quote
from solvecade.core.native.threads import available_cores
from solvecade.play.game import (
    LOST_TURN,
    Finding,
    Game,
    LostTurnError,
    Outcome,
    Proposal,
    Reply,
)
from solvecade.play.games.connect import guide
from solvecade.play.games.connect.coaching import ConnectCoach, finding_of
from solvecade.play.games.connect.marks import marks_on, overlay_of, picture_of
from solvecade.play.games.connect.settings import (
    HUMAN,
    Colour,
    FullColumn,
    Settings,
    Start,
    human_name,
)
from solvecade.play.options import Chosen
from solvecade.play.pictures import Discs
from solvecade.play.thinking import Job
from solvecade.play.view import Ending, Mark, Overlay, Player, Remark, Role

_SECONDS_FOR_VALUES = 15


class Series:
    """What the games between two seats share. Its draws are in the order that a seed promises."""

    def __init__(self, settings: Settings, coached_as: "Series | None" = None) -> None:
        self.settings, self.rng = settings, random.Random(settings.seed)
        # The values hold their coach for long. It leaves a core for the window and the players.
        self.for_hints, self.coach = Coach(), Coach(Options(threads=max(1, available_cores() - 1)))
        if coached_as:
            self.for_hints, self.coach = coached_as.for_hints, coached_as.coach
        self.seeds = self.rng.getrandbits(64), self.rng.getrandbits(64)

    def draw(self, last_starter: int) -> tuple[int, int]:
        """The seat that starts the next game, and one that could be red."""
        fixed = {Start.FIRST: 0, Start.SECOND: 1, Start.ALTERNATE: 1 - last_starter}
        start = self.settings.start
        return fixed[start] if start in fixed else self.rng.randrange(2), self.rng.randrange(2)


class ConnectGame(Game[Board]):
    """`starter` is the seat that plays X, and `red` the one whose discs are red."""

    KIND, MANUAL, OPTIONS = "connect", guide.MANUAL, guide.OPTIONS
    RATES: ClassVar = {"Slow": 0.5, "Normal": 1 / 0.6, "Fast": 1000}
    OVERLAY, KEEPS_THE_OVERLAY_ON = "Values", True

    def __init__(self, series: Series, starter: int, red: int) -> None:
        self.series, self.starter, self.red = series, starter, red
        self.rules = rules = series.settings
        board, names = rules.opening_board(), rules.names
        self._start, self.first_moves = start_of(board), tuple(map(move_text, board.moves))
        symbols, colours = "XO" if starter == 0 else "OX", ("red", "yellow")
        self.players = tuple(
            Player(names[seat], human_name(kind) is not None, symbols[seat], colours[seat != red])
            for seat, kind in enumerate(rules.players)
        )
        self.is_practice = text_of(board) != NO_MOVES
        self.runs_code = any(human_name(k) is None and not is_our_own(k) for k in rules.players)
        self.sets_a_best_time = rules.shape == Shape()
        self.turn_limit, self.seconds_to_think = rules.turn_limit, rules.move_time
        self._columns = f"1-{board.width}" if board.width > 1 else "1"
        self.prompt = f"column {self._columns}"
        self.coach = ConnectCoach(self)
        if words := _too_long(rules.shape):
            self.advice = Remark("A sure draw", f"{words}.")

    @classmethod
    def new(cls, settings: Settings) -> Self:
        series = Series(settings.with_whole_paths())
        starter, drawn = series.draw(1)
        return cls(series, starter, {Colour.RED: 0, Colour.YELLOW: 1}.get(settings.colour, drawn))

    @classmethod
    def between(
        cls, names: Sequence[str], board: Board, red: int = 0, coached_as: Series | None = None
    ) -> Self:
        """A game that others played. Both seats are human, so that a name can never run code."""
        start, (first, second) = start_of(board), (f"human:{name}" for name in names)
        settings = Settings(players=(first, second)).starting_at(Entry.of(1, start))
        game = cls(Series(settings, coached_as), 0, red)
        game.first_moves = tuple(map(move_text, board.moves))
        return game

    @classmethod
    def for_study(
        cls, board: Board, is_x_red: bool = True, coached_as: Series | None = None
    ) -> Self:
        names = ("Red", "Yellow") if is_x_red else ("Yellow", "Red")
        return cls.between(names, board, int(not is_x_red), coached_as)

    def against(self, computer: str, board: Board) -> Self:
        """A human is to move, and the discs keep their colours."""
        starter = int(board.turn is Side.SECOND)
        start = Start.SECOND if starter else Start.FIRST
        settings = Settings(players=(HUMAN, computer), start=start).starting_at(Entry.of(1, board))
        return type(self)(Series(settings, self.series), starter, starter ^ self.red ^ self.starter)

    @classmethod
    def propose(cls, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        settings = guide.settings_from(chosen, seed)
        names = " vs ".join(map(cls.name_in_words, settings.names))
        return Proposal(names, shape_in_words(settings.shape), lambda _: cls.new(settings))

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        starter, is_o_red = int(settings.get("starter") == 1), settings.get("red") == "O"
        return cls(Series(Settings.from_json(settings)), starter, starter ^ is_o_red)

    @classmethod
    def claims(cls, text: str) -> bool:
        return pasting.is_a_game(text)

    @classmethod
    def from_text(cls, text: str, chosen: Chosen, seed: int | None, is_set_up: bool) -> Self:
        """It is played on by a human first, if there is one."""
        settings = guide.settings_from(chosen, seed)
        entry = pasting.from_clipboard(text, [*[Shape()] * (not is_set_up), settings.shape])
        if entry.board.outcome():
            return cls.for_study(entry.board)
        mover = int(human_name(settings.players[0]) is None)
        start = Start.FIRST if mover == (entry.board.turn is Side.SECOND) else Start.SECOND
        settings = settings.starting_at(entry._replace(text=entry.written))
        return cls.new(dataclasses.replace(settings, start=start))

    def another(self, limit: Limit) -> Self:
        return type(self)(self.series, self.series.draw(self.starter)[0], self.red)

    def joined_by(self, name: str) -> Self:
        rules = dataclasses.replace(self.rules, players=(self.rules.players[0], f"human:{name}"))
        return type(self)(Series(rules), self.starter, self.red)

    def prepare(self) -> dict[int, Callable[[Board, Limit], Reply]]:
        computers: dict[int, Callable[[Board, Limit], Reply]] = {}
        for number, kind in enumerate(self.rules.players):
            if not self.players[number].is_human:
                computer = player(kind, self.series.seeds[number], python=self.rules.python)
                if isinstance(computer, Searching):
                    computer.prepare(self.rules.shape)
                seat = Seat(self.players[number].name, computer)
                computers[number] = functools.partial(self._reply, seat)
        return computers

    def opening(self) -> Board:
        return self._start

    def after(self, state: Board, move: str) -> Board:
        board = state.copy()
        board.push(parse_move(move))
        return board

    def outcome(self, state: Board) -> Outcome | None:
        if (outcome := state.outcome()) is None:
            return None
        return Outcome(self._seat_of(outcome.winner) if outcome.winner else None)

    def mover(self, state: Board) -> int:
        return self._seat_of(state.turn)

    def moves_for(self, state: Board, text: str) -> Sequence[str]:
        letters = string.ascii_lowercase[: state.width]
        if not re.fullmatch(f"[0-9]{{1,2}}|[{letters}{letters.upper()}]", text):
            advice = f"type a column number, {self._columns}, or help"
            raise InputError(f"{quote(text)} is not a column: {advice}" if text else advice)
        try:
            state.copy().push(column := parse_move(text))
        except FullColumnError as error:
            if self.rules.full_column is FullColumn.RETRY:
                raise
            raise LostTurnError(str(error).capitalize()) from None
        return [move_text(column)]

    @functools.cached_property
    def settings(self) -> dict[str, Any]:
        drawn = {"starter": self.starter, "red": self.players[self.red].symbol}
        return self.rules.to_json() | drawn

    @property
    def variant(self) -> str:
        shape = self.rules.shape
        return f"Connect {shape.connect} on {shape.width}x{shape.height}"

    def picture(self, state: Board) -> Discs:
        return picture_of(state, self.players[self.red].symbol)

    def marks(self, state: Board, move: str | None) -> tuple[Mark, ...]:
        return marks_on(state)

    def in_words(self, move: str) -> str:
        return "Losing the turn" if move == LOST_TURN else f"Column {move}"

    @classmethod
    def name_in_words(cls, name: str) -> str:
        words = re.sub(r"^level:([0-9]+)", r"Level \1", name)
        words = re.sub(r"^minimax:([0-9]+)", r"minimax, depth \1", words)
        return re.sub(r" ([12])$", r" (\1)", words) if words != name and " " in name else words

    def ending(self, state: Board, ply: int, seconds: float, wasted: int | None) -> Ending:
        return Ending("", figures=(f"Moves: {text_of(state)}",))

    def to_text(self, state: Board, moves: Iterable[str]) -> str:
        return pasting.to_clipboard(state)

    def export(self, state: Board, moves: list[str], outcome: Outcome | None) -> dict[str, Any]:
        names = [self.players[self._seat_of(side)].name for side in Side]
        winner = {Outcome(self.starter): 0, Outcome(1 - self.starter): 1, None: None}.get(outcome)
        return {"players": names, "moves": text_of(state), "winner": winner}

    def hint(self, state: Board, last: str | None, limit: Limit) -> Finding:
        hint = self.series.for_hints.hint(state, limit)
        mark = Mark(Role.HINT, (hint.column,), is_proved=hint.proved)
        found = finding_of(hint.explanation, str(hint))
        marks = (own for own in found.marks if own.label != "1")  # The hint's mark is on that move.
        return found._replace(marks=(*marks, mark), moves=(move_text(hint.column),))

    def overlay(self, state: Board) -> Job[Iterable[Overlay]] | None:
        values = functools.partial(self.series.coach.values, state, _SECONDS_FOR_VALUES)
        return None if state.outcome() else lambda limit: map(overlay_of, values(limit))

    def _seat_of(self, side: Side) -> int:
        return self.starter ^ (side is Side.SECOND)

    def _reply(self, seat: Seat, board: Board, limit: Limit) -> Reply:
        has_own_clock = seat.is_bot_file and not self.rules.flat_clock
        limit = dataclasses.replace(limit, time=None if has_own_clock else self.rules.move_time)
        try:
            column, claim = decide(seat, board.copy(), limit)
        except ForfeitError as error:
            return Reply(forfeit=str(error))
        return Reply(move_text(column), claim)


def move_text(column: int | None) -> str:
    return LOST_TURN if column is None else str(column + 1)


def shape_in_words(shape: Shape) -> str:
    words = f"{shape.connect} in a row on {shape.width} columns and {shape.height} rows"
    return _too_long(shape) or words


def _too_long(shape: Shape) -> str:
    is_too_long = shape.connect > max(shape.width, shape.height)
    return f"No line of {shape.connect} fits on this board, so it will be a draw" * is_too_long

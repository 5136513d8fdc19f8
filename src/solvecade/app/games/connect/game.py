"""A game of Connect-N, its computer players, and the ways out of its analysis board."""

import dataclasses
import functools
import random
import urllib.parse
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self

from msgspec import structs

from solvecade.app.controls import Command, Effect, Group, Remark, link
from solvecade.app.games.connect.coach import ConnectCoach
from solvecade.app.games.connect.presentation import ConnectPresentation
from solvecade.app.games.connect.rules import ConnectRules, ConnectSolver, move_text
from solvecade.app.games.connect.settings import (
    HUMAN,
    Colour,
    FullColumn,
    Settings,
    Start,
    human_name,
)
from solvecade.app.games.game import Computer, Game, Reply
from solvecade.app.games.rules import Outcome
from solvecade.app.view import Player
from solvecade.connect import Board, ForfeitError, Limit, Side, player
from solvecade.connect.board import start_of, text_of
from solvecade.connect.notation import NO_MOVES
from solvecade.connect.players.level import SKILLS
from solvecade.connect.players.names import LEVELS, is_our_own, level_of, usual_name
from solvecade.connect.players.searching import Searching
from solvecade.connect.players.seat import Seat, decide
from solvecade.connect.reading import pasting
from solvecade.connect.reading.entries import Entry
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError

_PIE_NOISE = 0.2
"""A level's error about the worth of a first disc, as a share of its noise."""
_COMPILING = Remark(
    "Getting the solver ready",
    "It is being compiled for this board, which takes some seconds, and happens only once. The "
    "computer waits for it, so that it plays at its full strength.",
)


class Series:
    """What the games between two seats share. It draws its random numbers in a fixed order, so that
    a seed repeats the whole series."""

    def __init__(self, settings: Settings, solver: ConnectSolver | None = None) -> None:
        self.settings, self._rng = settings, random.Random(settings.seed)
        self.solver = solver or ConnectSolver(settings.move_time, settings.has_pie_rule)
        self.seeds = self._rng.getrandbits(64), self._rng.getrandbits(64)

    def draw(self, last_starter: int) -> tuple[int, int]:
        """The seat that starts the next game, and a random seat, for a random colour."""
        fixed = {Start.FIRST: 0, Start.SECOND: 1, Start.ALTERNATE: 1 - last_starter}
        start = self.settings.start
        return fixed[start] if start in fixed else self._rng.randrange(2), self._rng.randrange(2)


class ConnectGame(Game[Board]):
    """`starter` is the seat that plays X, and `red` is the seat whose discs are red."""

    KIND = "connect"
    rules: ConnectRules

    def __init__(self, series: Series, starter: int, red: int) -> None:
        self.series, self.starter, self.red = series, starter, red
        settings = series.settings
        board, names = settings.opening_board(), settings.names
        costs_the_turn = settings.full_column is FullColumn.FORFEIT
        self.rules = ConnectRules(start_of(board), starter, costs_the_turn, settings.has_pie_rule)
        self.presentation = ConnectPresentation(settings.shape, self.is_x_red)
        self.solver, self.coach = series.solver, ConnectCoach(self.rules, series.solver)
        symbols, colours = "XO" if starter == 0 else "OX", ("red", "yellow")
        self.players = tuple(
            Player(names[seat], human_name(kind) is not None, symbols[seat], colours[seat != red])
            for seat, kind in enumerate(settings.players)
        )
        self.first_moves = tuple(map(move_text, board.moves))
        self.is_practice = text_of(board) != NO_MOVES and not settings.is_five_in_a_row
        self.unjudged_moves = 2 if settings.has_pie_rule else 0
        self.sets_a_best_time, self.turn_limit = settings.shape == Shape(), settings.turn_limit

    @classmethod
    def new(cls, settings: Settings, first_colour: str | None = None) -> Self:
        """`first_colour` is X's, where the opening shows it. It overrules the settings' colour."""
        series = Series(settings.with_trimmed_names().with_whole_paths())
        starter, drawn = series.draw(1)
        if first_colour:
            return cls(series, starter, starter if first_colour == "red" else 1 - starter)
        return cls(series, starter, {Colour.RED: 0, Colour.YELLOW: 1}.get(settings.colour, drawn))

    @classmethod
    def in_a_series(cls, settings: Settings, starter: int, red: int) -> Self:
        """A game between friends. Whoever starts it, the other starts the next."""
        colour = Colour.YELLOW if red else Colour.RED
        settings = dataclasses.replace(settings, start=Start.ALTERNATE, colour=colour)
        return cls(Series(settings), starter, red)

    @classmethod
    def between(
        cls, names: Sequence[str], board: Board, red: int = 0, solver: ConnectSolver | None = None
    ) -> Self:
        """A game that others played. Both seats are human, so that a name can never run code."""
        first, second = (f"human:{name}" for name in names)
        settings = Settings(players=(first, second)).starting_at(Entry.of(1, board))
        return cls(Series(settings, solver), 0, red)

    @classmethod
    def for_study(
        cls, board: Board, first_colour: str | None = None, solver: ConnectSolver | None = None
    ) -> Self:
        """A game between Red and Yellow. Red moved first, unless `first_colour` says otherwise."""
        if first_colour == "yellow":
            return cls.between(("Yellow", "Red"), board, 1, solver)
        return cls.between(("Red", "Yellow"), board, 0, solver)

    @property
    def is_x_red(self) -> bool:
        return self.red == self.starter

    @functools.cached_property
    def settings(self) -> dict[str, Any]:
        drawn = {"starter": self.starter, "red": self.players[self.red].symbol}
        return self.series.settings.to_json() | drawn

    @property
    def variant(self) -> str:
        shape, club_rules = self.series.settings.shape, self._club_rules
        board = f"Connect {shape.connect} on {shape.width}x{shape.height}"
        is_named = self.series.settings.is_five_in_a_row
        return ", ".join(club_rules if is_named else [board, *club_rules])

    @property
    def score_variant(self) -> str:
        """A level that is given less than its usual time is weaker, so it gets a row of its own."""
        settings, parts = self.series.settings, self._club_rules
        if settings.move_time < Settings().move_time and any(map(level_of, settings.players)):
            parts.append(f"{settings.move_time:g} s a move")
        return ", ".join(parts)

    @property
    def _club_rules(self) -> list[str]:
        settings = self.series.settings
        rules = {"Five-in-a-Row": settings.is_five_in_a_row, "pie rule": settings.has_pie_rule}
        return [name for name, is_in_force in rules.items() if is_in_force]

    def to_text(self, moves: Iterable[str]) -> str:
        return pasting.to_clipboard(self._after(moves))

    def link_parameters(self, moves: Iterable[str]) -> dict[str, str]:
        return dict(urllib.parse.parse_qsl(pasting.to_query(self._after(moves), self.is_x_red)))

    def _after(self, moves: Iterable[str]) -> Board:
        return functools.reduce(self.rules.after, moves, self.rules.opening())

    def export(self, state: Board, moves: list[str], outcome: Outcome | None) -> dict[str, Any]:
        names = [self.players[self.rules.seat_of(side)].name for side in Side]
        winner = {Outcome(self.starter): 0, Outcome(1 - self.starter): 1, None: None}.get(outcome)
        return {"players": names, "moves": text_of(state), "winner": winner}

    def computers(self, may_run_code: bool) -> Mapping[int, Computer[Board]]:
        settings, computers = self.series.settings, {}
        for seat, kind in enumerate(settings.players):
            if self.players[seat].is_human:
                continue
            if not (may_run_code or is_our_own(kind)):
                raise InputError(
                    "a bot file or other code plays only in the installed program's window or "
                    "terminal, and never in a game that was imported"
                )
            strategy = player(kind, self.series.seeds[seat], python=settings.python)
            computers[seat] = _ConnectComputer(
                Seat(self.players[seat].name, strategy), self.series, level_of(usual_name(kind))
            )
        return computers

    @property
    def analysis(self) -> "_ConnectAnalysis":
        return _ConnectAnalysis(self.is_x_red)

    def another(self, limit: Limit) -> Self:
        return type(self)(self.series, self.series.draw(self.starter)[0], self.red)

    def with_guest(self, name: str) -> Self:
        settings = self.series.settings
        settings = dataclasses.replace(settings, players=(settings.players[0], f"human:{name}"))
        return type(self)(Series(settings), self.starter, self.red)


class _ConnectComputer(Computer[Board]):
    def __init__(self, seat: Seat, series: Series, level: int | None) -> None:
        self._seat, self._series, settings = seat, series, series.settings
        self._pie_noise = SKILLS[level].noise * _PIE_NOISE if level in SKILLS else 0.0
        has_its_own_clock = seat.is_bot_file and not settings.flat_clock
        self._seconds = None if has_its_own_clock else settings.move_time
        self._searching = seat.computer if isinstance(seat.computer, Searching) else None
        if self._searching:
            self._searching.prepare(settings.shape)

    def reply(self, state: Board, limit: Limit) -> Reply:
        try:
            limit = dataclasses.replace(limit, time=self._seconds)
            if self._series.settings.has_pie_rule:
                solver, rng = self._series.solver, self._seat.computer.rng
                if found := solver.pie_move(state, self._pie_noise, rng, limit):
                    return Reply(found.moves[0])
            column, claim = decide(self._seat, state.copy(), limit)
        except ForfeitError as error:
            return Reply(forfeit=str(error))
        return Reply(move_text(column), claim)

    @property
    def why_waiting(self) -> Remark | None:
        return _COMPILING if self._searching and self._searching.is_waiting_to_compile else None

    def release(self) -> None:
        if self._searching:
            self._searching.release()


class _ConnectAnalysis:
    """In each way out, the discs keep their colours."""

    def __init__(self, is_x_red: bool) -> None:
        self._is_x_red = is_x_red

    def address(self, state: Board) -> str:
        return f"explore?{pasting.to_query(state, self._is_x_red)}"

    def commands(self, shown: Board, last: Board) -> Iterator[Command]:
        copies = (
            ("moves", Effect.COPY, pasting.to_clipboard(last)),
            ("a link", Effect.COPY_LINK, self.address(shown)),
            ("a picture", Effect.COPY_PICTURE, pasting.to_emoji(shown, self._is_x_red)),
        )
        for form, effect, text in copies:
            name, label, about = (
                f"copy {form.split()[-1]}",
                f"Copy as {form}",
                f"print it as {form}",
            )
            yield Command(name, label, "", Group.MORE, about, icon="copy", effect=effect, text=text)
        address = f"edit?{pasting.to_query(shown, self._is_x_red)}"
        edit = link(address, "Set up a position", "grid", about="place discs as you like")
        yield structs.replace(edit, name="set-up", group=Group.MORE)

    def levels(self, state: Board) -> Mapping[int, Callable[[], ConnectGame]]:
        levels = {} if state.outcome() else LEVELS
        return {n: functools.partial(self._against, name, state) for n, name in levels.items()}

    def _against(self, computer: str, board: Board) -> ConnectGame:
        start = Start.FIRST if board.turn is Side.FIRST else Start.SECOND
        settings = Settings(players=(HUMAN, computer), start=start).starting_at(Entry.of(1, board))
        return ConnectGame.new(settings, "red" if self._is_x_red else "yellow")

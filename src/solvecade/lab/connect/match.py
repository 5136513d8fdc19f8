"""Playing the games of a match. A job is one opening, from both seats."""

import contextlib
import functools
import itertools
import random
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvecade.connect import Board, ForfeitError
from solvecade.connect.notation import Move, format_moves
from solvecade.connect.players.names import located
from solvecade.lab.connect.entrants import Conditions
from solvecade.lab.connect.openings import balanced_openings
from solvecade.lab.jobs import Crew, run_jobs
from solvecade.play.connect.record import Record
from solvecade.play.games.connect.seats import Seat
from solvecade.play.games.connect.settings import Settings
from solvecade.play.log import Step


class Round(NamedTuple):
    """`pair` has the two players' places in the match's list."""

    pair: tuple[int, int]
    number: int
    opening: tuple[int, ...]
    games: int


def play_match(
    crew: Crew, conditions: Conditions, players: Sequence[str], games: int, varied: bool
) -> Iterator[tuple[Round, list[Record]]]:
    """So many games for each pair of players, one pair after another, from the same openings."""

    def rounds() -> Iterator[Round]:
        for pair in itertools.combinations(range(len(players)), 2):
            openings = balanced_openings(conditions.shape, random.Random(conditions.seed))
            for number, played in enumerate(range(0, games, 2)):
                yield Round(pair, number, next(openings) if varied else (), min(2, games - played))

    entrants = [(name, located(name)) for name in players]
    return run_jobs(crew, functools.partial(_play_round, conditions, entrants), rounds())


def _play_round(
    conditions: Conditions, entrants: list[tuple[str, str]], round_: Round
) -> tuple[Round, list[Record]]:
    (first, _), (second, _) = pair = [entrants[place] for place in round_.pair]
    shape, records = conditions.shape, []
    opening = format_moves(round_.opening, shape.width)
    settings = Settings(shape=shape, players=(first, second), opening=opening)
    with contextlib.ExitStack() as stack:
        seats = [stack.enter_context(conditions.seat(where)) for _, where in pair]
        for starter in range(round_.games):
            for place, seat in enumerate(seats):
                conditions.reseed(seat, f"round {round_.number}, game {starter}, seat {place}")
            board = settings.opening_board()
            steps, forfeit = _play_out(conditions, board, seats[starter:] + seats[:starter])
            records.append(Record(settings, starter, steps=steps, forfeit=forfeit))
    return round_, records


def _play_out(
    conditions: Conditions, board: Board, seats: list[Seat]
) -> tuple[tuple[Step[Move], ...], str | None]:
    steps = [Step(move, 0.0) for move in board.moves]
    while not board.outcome():
        started = time.perf_counter()
        try:
            column = conditions.ask(seats[len(steps) % 2], board)
        except ForfeitError as error:
            return tuple(steps), str(error)
        steps.append(Step(column, round(time.perf_counter() - started, 6)))
        board.push(column)
    return tuple(steps), None

"""Playing the games of a match. A job is one opening, from both seats."""

import contextlib
import functools
import itertools
import random
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solvecade.connect import Board, ForfeitError
from solvecade.connect.notation import format_moves
from solvecade.connect.players.names import located
from solvecade.connect.players.seat import Seat
from solvecade.lab.connect.entrants import Conditions
from solvecade.lab.connect.openings import balanced_openings
from solvecade.lab.connect.played import Played
from solvecade.lab.jobs import Crew, run_jobs


class Round(NamedTuple):
    """`pair` has the two players' places in the match's list."""

    pair: tuple[int, int]
    number: int
    opening: tuple[int, ...]
    games: int


def play_match(
    crew: Crew, conditions: Conditions, players: Sequence[str], games: int, varied: bool
) -> Iterator[tuple[Round, list[Played]]]:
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
) -> tuple[Round, list[Played]]:
    (first, _), (second, _) = pair = [entrants[place] for place in round_.pair]
    shape, records = conditions.shape, []
    opening = format_moves(round_.opening, shape.width)
    with contextlib.ExitStack() as stack:
        seats = [stack.enter_context(conditions.seat(where)) for _, where in pair]
        for starter in range(round_.games):
            for place, seat in enumerate(seats):
                conditions.reseed(seat, f"round {round_.number}, game {starter}, seat {place}")
            board = Board.from_moves(round_.opening, shape.width, shape.height, shape.connect)
            seconds, forfeit = _play_out(conditions, board, seats[starter:] + seats[:starter])
            records.append(Played((first, second), starter, opening, board, seconds, forfeit))
    return round_, records


def _play_out(
    conditions: Conditions, board: Board, seats: list[Seat]
) -> tuple[tuple[float, ...], str | None]:
    """It gives the time for each move, and the reason for any forfeit."""
    seconds = [0.0] * len(board.moves)
    while not board.outcome():
        started = time.perf_counter()
        try:
            column = conditions.ask(seats[len(seconds) % 2], board)
        except ForfeitError as error:
            return tuple(seconds), str(error)
        seconds.append(round(time.perf_counter() - started, 6))
        board.push(column)
    return tuple(seconds), None

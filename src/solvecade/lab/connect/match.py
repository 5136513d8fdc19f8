"""Playing the games of a match. A job is one opening, from both seats."""

import contextlib
import functools
import itertools
import random
from collections.abc import Iterator
from typing import NamedTuple

from solvecade.connect import Board, ForfeitError
from solvecade.connect.notation import format_moves
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.lab.connect.entrants import Conditions, Contender, Entrant
from solvecade.lab.connect.field import Field
from solvecade.lab.connect.openings import balanced_openings
from solvecade.lab.connect.pairing import Pairing
from solvecade.lab.connect.played import Played
from solvecade.lab.jobs import Crew, run_jobs

Pair = tuple[int, int]
"""Two players' places in the match's list."""


class Round(NamedTuple):
    pair: Pair
    number: int
    opening: tuple[int, ...]
    games: int


class Contest:
    """So many games for each pair of players, one pair after another, from the same openings."""

    def __init__(self, field: Field, conditions: Conditions, games: int, varied: bool) -> None:
        if len(field.entrants) < 2:
            raise InputError("a match needs two players or more")
        self._field, self._conditions, self._games, self._varied = field, conditions, games, varied
        self.pairings: dict[Pair, Pairing] = {}
        """The results so far."""

    def play(self, crew: Crew) -> Iterator[tuple[Pair, Played]]:
        job, numbers = functools.partial(_play_round, self._conditions), itertools.count(1)
        entrants = self._field.entrants
        rounds = ((one, [entrants[place] for place in one.pair]) for one in self._rounds())
        for round_, records in run_jobs(crew, job, rounds):
            pairing = self.pairings.get(round_.pair) or Pairing(records[0].players)
            pairing.add_round(records, len(round_.opening))
            self.pairings[round_.pair] = pairing
            for record, number in zip(records, numbers, strict=False):
                if record.forfeit:
                    name = record.players[record.seat_of(record.board.turn)]
                    self._field.forfeits.tell_of(name, f"game {number}", record.forfeit)
                yield round_.pair, record

    def tell_of_repeats(self) -> None:
        for pairing in self.pairings.values():
            has_forfeits = any(tally.forfeits for tally in pairing.tallies)
            if pairing.distinct_games <= pairing.games / 2 and not has_forfeits:
                names = " and ".join(pairing.players)
                distinct = count_of(pairing.distinct_games, "different game")
                self._field.tell(f"{names} played only {distinct}, so the interval is wide")

    def _rounds(self) -> Iterator[Round]:
        shape, games = self._conditions.shape, self._games
        for pair in itertools.combinations(range(len(self._field.entrants)), 2):
            openings = balanced_openings(shape, random.Random(self._conditions.seed))
            for number, played in enumerate(range(0, games, 2)):
                opening = next(openings) if self._varied else ()
                yield Round(pair, number, opening, min(2, games - played))


def _play_round(
    conditions: Conditions, job: tuple[Round, list[Entrant]]
) -> tuple[Round, list[Played]]:
    round_, pair = job
    shape, names, records = conditions.shape, (pair[0].name, pair[1].name), []
    opening = format_moves(round_.opening, shape.width)
    with contextlib.ExitStack() as stack:
        seats = [stack.enter_context(entrant.seated(shape)) for entrant in pair]
        for starter in range(round_.games):
            for place, seat in enumerate(seats):
                seat.start(f"{conditions.seed} round {round_.number}, game {starter}, seat {place}")
            board = Board.from_moves(round_.opening, shape.width, shape.height, shape.connect)
            seconds, forfeit = _play_out(conditions, board, seats[starter:] + seats[:starter])
            records.append(Played(names, starter, opening, board, seconds, forfeit))
    return round_, records


def _play_out(
    conditions: Conditions, board: Board, seats: list[Contender]
) -> tuple[tuple[float, ...], str | None]:
    """It gives the time for each move, and the reason for any forfeit."""
    seconds = [0.0] * len(board.moves)
    while not board.outcome():
        try:
            column, taken = seats[len(seconds) % 2].ask(board, conditions.move_time)
        except ForfeitError as error:
            return tuple(seconds), str(error)
        seconds.append(round(taken, 6))
        board.push(column)
    return tuple(seconds), None

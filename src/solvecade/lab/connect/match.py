"""Playing the games of a match. A job is one round: an opening, played from both seats."""

import contextlib
import functools
import itertools
import random
from collections.abc import Iterator
from typing import NamedTuple

from solvecade.connect import Board, ForfeitError
from solvecade.connect.engine.book import find_book
from solvecade.connect.engine.root import Bounds
from solvecade.connect.players.minimax import open_lines
from solvecade.connect.random_play import Playout, play_at_random
from solvecade.connect.shape import Shape
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.lab.connect.match_results import GameResult, Pair, Pairing
from solvecade.lab.connect.players import Conditions, Entrant, Lineup, RemotePlayer, TimedPlayer
from solvecade.lab.sequential import SequentialTest

USUAL_GAMES, MOST_GAMES_UNTIL_SURE = 100, 10_000

_FEWEST_DISCS, _MOST_DISCS = 2, 6
_CANDIDATES = 24


class ScheduledGame(NamedTuple):
    """`starter` is the one of the pair that has X, as 0 or 1."""

    pair: Pair
    round: int
    opening: tuple[int, ...]
    starter: int


class Tournament:
    """So many games for each pair of players, one pair after another, from the same openings.

    With a `test`, it stops as soon as that is settled.
    """

    def __init__(
        self,
        lineup: Lineup,
        conditions: Conditions,
        games: int,
        varied: bool,
        test: SequentialTest | None = None,
    ) -> None:
        if len(lineup.entrants) < 2:
            raise InputError("a match needs two players or more")
        if test and len(lineup.entrants) > 2:
            raise InputError("playing until it is sure takes just two players")
        if test and not varied:
            raise InputError("playing until it is sure needs varied openings, or games may repeat")
        self.lineup, self.conditions, self._test = lineup, conditions, test
        self.unplayed = self._schedule(games, varied)
        self.pairings: dict[Pair, Pairing] = {}
        self.games_played = 0

    def play(self) -> Iterator[tuple[ScheduledGame, GameResult]]:
        """Play the games that are left. Each is added to the `pairings`, and yielded."""
        rounds = itertools.groupby(self.unplayed, lambda game: (game.pair, game.round))
        jobs = ((list(games), self._entrants_in(pair)) for (pair, _), games in rounds)
        play_round = functools.partial(_play_round, self.conditions)
        if self._is_settled:
            return
        with contextlib.closing(self.lineup.executor.map(play_round, jobs)) as finished:
            for game, result in itertools.chain.from_iterable(finished):
                self.add(game, result)
                yield game, result
                if self._is_settled:
                    return

    @property
    def _is_settled(self) -> bool:
        return bool(self._test and self._test.is_settled)

    def add(self, game: ScheduledGame, result: GameResult) -> None:
        one, other = names = [entrant.name for entrant in self._entrants_in(game.pair)]
        self.pairings.setdefault(game.pair, Pairing((one, other), self._test)).add(result)
        self.games_played += 1
        if result.forfeit:
            loser = names[result.seat_of(result.board.turn)]
            self.lineup.forfeits.report(loser, f"game {self.games_played}", result.forfeit)

    def report_repeats(self) -> None:
        for pairing in self.pairings.values():
            has_forfeits = any(tally.forfeits for tally in pairing.tallies)
            if pairing.distinct_games <= pairing.games / 2 and not has_forfeits:
                names = " and ".join(pairing.players)
                distinct = count_of(pairing.distinct_games, "different game")
                self.lineup.warn(f"{names} played only {distinct}, so the interval is wide")

    def _entrants_in(self, pair: Pair) -> list[Entrant]:
        return [self.lineup.entrants[place] for place in pair]

    def _schedule(self, games: int, varied: bool) -> Iterator[ScheduledGame]:
        for pair in itertools.combinations(range(len(self.lineup.entrants)), 2):
            openings = balanced_openings(self.conditions.shape, random.Random(self.conditions.seed))
            for number, played in enumerate(range(0, games, 2)):
                opening = next(openings) if varied else ()
                for starter in range(min(2, games - played)):
                    yield ScheduledGame(pair, number, opening, starter)


def _play_round(
    conditions: Conditions, job: tuple[list[ScheduledGame], list[Entrant]]
) -> list[tuple[ScheduledGame, GameResult]]:
    """A round that is resumed at its second game plays the first again, and discards it.

    That leaves the players remembering just what they would in an unbroken run.
    """
    (games, entrants), results = job, []
    with contextlib.ExitStack() as stack:
        players = [stack.enter_context(entrant.playing(conditions.shape)) for entrant in entrants]
        for starter in range(games[-1].starter + 1):
            results.append(_play_game(conditions, games[0]._replace(starter=starter), players))
    return [(game, results[game.starter]) for game in games]


def _play_game(
    conditions: Conditions, game: ScheduledGame, players: list[TimedPlayer | RemotePlayer]
) -> GameResult:
    for seat, player in enumerate(players):
        player.start_game(f"{conditions.seed} round {game.round}, game {game.starter}, seat {seat}")
    shape, seconds, forfeit = conditions.shape, [0.0] * len(game.opening), None
    board = Board.from_moves(game.opening, shape.width, shape.height, shape.connect)
    try:
        while not board.outcome():
            mover = players[(game.starter + len(seconds)) % 2]
            column, taken = mover.ask(board, conditions.move_time)
            seconds.append(round(taken, 6))
            board.push(column)
    except ForfeitError as error:
        forfeit = str(error)
    return GameResult(game.starter, len(game.opening), board, tuple(seconds), forfeit)


def balanced_openings(shape: Shape, rng: random.Random) -> Iterator[tuple[int, ...]]:
    """Varied openings, so that two predictable players don't repeat one game.

    Each is the most even of some random candidates, by the book's score and then by open lines.
    They get longer when the short ones run out, and repeat only on a board that has no more.
    """
    book, seen = find_book(shape), set[int]()
    shortest, longest = min(_FEWEST_DISCS, shape.area // 4), shape.area // 3
    lengths = range(shortest, min(_MOST_DISCS, longest) + 1)

    def imbalance(played: Playout) -> tuple[int, int]:
        _, mine, theirs = position = played[1]
        score, bounds = book.score(position) if book else None, Bounds.by_the_rules(position)
        if score is None:
            score = bounds.low if bounds.is_settled() else 1
        return abs(score), abs(open_lines(shape, mine, theirs) - open_lines(shape, theirs, mine))

    while True:
        tries = [play_at_random(shape, rng.choice(lengths), rng, 1) for _ in range(_CANDIDATES)]
        new = [played for played in tries if played and played[1].key not in seen]
        if len(new) < _CANDIDATES // 2 and lengths[-1] < longest:
            lengths = range(shortest, lengths.stop + 1)
        if new:
            moves, position = min(new, key=imbalance)
            seen.add(position.key)
            yield moves
        elif seen:
            seen.clear()
        else:
            yield ()

"""The games of a match, and what they add up to, for Python, a notebook and the terminal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from solvecade.connect import Board, Side
from solvecade.core.display import percent, printable
from solvecade.lab.sequential import FALSE_ALARMS, MISSES, SequentialTest
from solvecade.lab.statistics import elo_difference, ratings_of, wilson_interval
from solvecade.lab.tables import ReportTable, bar, duration, escaped

Pair = tuple[int, int]
"""Two players' places in the match's list."""


@dataclass(frozen=True)
class GameResult:
    """`starter` is the one of the pair that had X, as 0 or 1. `seconds` has each move's time.

    With a `forfeit`, which gives the reason, the side to move has lost.
    """

    starter: int
    opening_length: int
    board: Board
    seconds: tuple[float, ...]
    forfeit: str | None = None

    def seat_of(self, side: Side) -> int:
        return self.starter if side is Side.FIRST else 1 - self.starter

    @property
    def winner(self) -> Side | None:
        outcome = self.board.outcome()
        return outcome.winner if outcome else self.board.turn.other


@dataclass
class Tally:
    """One player's part of a pairing."""

    wins: int = 0
    forfeits: int = 0
    moves: int = 0
    seconds: float = 0.0
    slowest: float = 0.0

    @property
    def seconds_per_move(self) -> float:
        return self.seconds / max(1, self.moves)


@dataclass
class Pairing:
    """How two players did against each other. Points and Elo are the first player's."""

    players: tuple[str, str]
    test: SequentialTest | None = None
    tallies: tuple[Tally, Tally] = field(default_factory=lambda: (Tally(), Tally()))
    draws: int = 0
    _rounds: list[tuple[float, int]] = field(default_factory=list)
    _distinct: set[int] = field(default_factory=set)

    def add(self, game: GameResult) -> None:
        """Games come in rounds of two, which share an opening. The first player starts a round."""
        before = self.points
        if winner := game.winner:
            self.tallies[game.seat_of(winner)].wins += 1
            self.tallies[game.seat_of(winner.other)].forfeits += game.forfeit is not None
        self.draws += winner is None
        for ply in range(game.opening_length, len(game.seconds)):
            tally, seconds = self.tallies[(game.starter + ply) % 2], game.seconds[ply]
            tally.moves, tally.seconds = tally.moves + 1, tally.seconds + seconds
            tally.slowest = max(tally.slowest, seconds)
        self._distinct.add(hash((game.starter, game.board.moves)))
        points, games = self._rounds.pop() if game.starter else (0.0, 0)
        self._rounds.append((points + self.points - before, games + 1))
        if self.test and game.starter:
            self.test.add(self._rounds[-1][0] / 2)

    @property
    def games(self) -> int:
        return self.tallies[0].wins + self.tallies[1].wins + self.draws

    @property
    def distinct_games(self) -> int:
        return len(self._distinct)

    @property
    def points(self) -> float:
        return self.tallies[0].wins + self.draws / 2

    @property
    def elo(self) -> float:
        return elo_difference(self.share)

    @property
    def elo_interval(self) -> tuple[float, float]:
        low, high = wilson_interval(self.share, self.trials)
        return elo_difference(low), elo_difference(high)

    @property
    def trials(self) -> float:
        """The two games of an opening may not be independent, and a repeated game tells nothing.

        So this counts the independent games that would give the spread that the rounds have.
        """
        share, games = self.share, self.games
        variance = sum((points - share * count) ** 2 for points, count in self._rounds) / games**2
        trials = max(share * (1 - share) / variance, len(self._rounds)) if variance else games
        return min(trials, self.distinct_games)

    def to_json(self) -> dict[str, Any]:
        tested = {}
        if test := self.test:
            better = None if test.better is None else self.players[test.better]
            tested = {"better": better, "settled": test.is_settled}
        return {
            "players": list(self.players),
            "games": self.games,
            "wins": [tally.wins for tally in self.tallies],
            "draws": self.draws,
            "forfeits": [tally.forfeits for tally in self.tallies],
            "elo": round(self.elo, 1),
            "elo_interval": [round(end, 1) for end in self.elo_interval],
            "seconds_per_move": [round(tally.seconds_per_move, 6) for tally in self.tallies],
            "slowest_move": [tally.slowest for tally in self.tallies],
        } | tested

    @property
    def share(self) -> float:
        """A clean sweep would be infinitely many Elo, so it counts as if one game was drawn."""
        margin = min(0.25, 0.5 / self.games)
        return min(max(self.points / self.games, margin), 1 - margin)


class Match:
    """Its attributes are the keys of `connect match --json`, and the games' last `boards`."""

    players: list[str]
    games: int
    wins: list[int]
    draws: int
    forfeits: list[int]
    elo: float
    elo_interval: list[float]
    seconds_per_move: list[float]
    slowest_move: list[float]

    def __init__(
        self, figures: dict[str, Any], pairing: Pairing, names: list[str], boards: list[Board]
    ) -> None:
        vars(self).update(figures)
        self.boards, self._pairing, self._names = boards, pairing, names

    def __repr__(self) -> str:
        score = f"{self.wins[0]} won, {self.draws} drawn, {self.wins[1]} lost"
        return f"<Match: {' against '.join(self._names)}: {score}>"

    def _repr_html_(self) -> str:
        bars = [bar(wins / self.games, self.draws / self.games) for wins in self.wins]
        lead, elo, interval = elo_in_words(self._pairing, self._names)
        table = table_of(self._pairing, self._names).as_html(bars)
        tested = f"<p>{escaped(verdict_of(self._pairing, self._names))}</p>"
        return f"{table}<p>{escaped(lead)}<b>{elo}</b>{interval}</p>{tested}"


class RoundRobin(list[Match]):
    """A `Match` for each pair of players."""

    def __init__(self, matches: list[Match], standings: ReportTable) -> None:
        super().__init__(matches)
        self._standings = standings

    def _repr_html_(self) -> str:
        pairs = "".join(match._repr_html_() for match in self)
        return f"{self._standings.as_html()}<details><summary>Each pair</summary>{pairs}</details>"


def distinct_names(players: Sequence[str]) -> list[str]:
    """Players with the same name get a number each."""
    return [
        printable(name)
        + (f" {players[: place + 1].count(name)}" if players.count(name) > 1 else "")
        for place, name in enumerate(players)
    ]


def table_of(pairing: Pairing, names: Sequence[str]) -> ReportTable:
    rows = [
        (
            name,
            *(f"{count:,}" for count in (own.wins, pairing.draws, rival.wins, own.forfeits)),
            percent((own.wins + pairing.draws / 2) / pairing.games),
            duration(own.seconds_per_move) if own.moves else "-",
            duration(own.slowest) if own.moves else "-",
        )
        for name, own, rival in zip(names, pairing.tallies, pairing.tallies[::-1], strict=True)
    ]
    heads = ("Player", ">Wins", ">Draws", ">Losses", ">Forfeits", ">Score", ">A move", ">Slowest")
    return ReportTable(heads, rows)


def elo_in_words(pairing: Pairing, names: Sequence[str]) -> tuple[str, str, str]:
    """A sentence in three parts, of which the middle one is shown in bold."""
    elo, low, high = (f"{round(value):+}" for value in (pairing.elo, *pairing.elo_interval))
    return f"{' against '.join(names)}: ", f"{elo} Elo", f" (95%: {low} to {high})"


def verdict_of(pairing: Pairing, names: Sequence[str]) -> str:
    if not (test := pairing.test):
        return ""
    if not test.is_settled:
        return f"It is not settled after {pairing.games:,} games. More games may settle it."
    if test.better is None:
        rate = f"Such a lead is missed {MISSES:.0%} of the time."
        return f"Neither is better by {test.margin:g} Elo. {rate}"
    rate = f"Of two equal players, one is called better {FALSE_ALARMS:.0%} of the time."
    return f"{names[test.better]} is better. {rate}"


def figures_of(pairings: dict[Pair, Pairing], players: int, seed: int) -> list[dict[str, Any]]:
    """Each pair's JSON. In a round robin, it has their ratings against the whole field."""
    figures = [pairing.to_json() | {"seed": seed} for pairing in pairings.values()]
    if players > 2:
        ratings = _ratings(pairings, players)
        for own, pair in zip(figures, pairings, strict=True):
            both = [[round(value, 1) for value in ratings[place]] for place in pair]
            own |= {"ratings": [r[0] for r in both], "rating_intervals": [r[1:] for r in both]}
    return figures


def results_of(
    pairings: dict[Pair, Pairing], players: list[str], seed: int, boards: dict[Pair, list[Board]]
) -> Match | RoundRobin:
    names, figures = distinct_names(players), figures_of(pairings, len(players), seed)
    matches = [
        Match(own, pairing, [names[place] for place in pair], boards.get(pair, []))
        for own, (pair, pairing) in zip(figures, pairings.items(), strict=True)
    ]
    return matches[0] if len(players) == 2 else RoundRobin(matches, standings_of(pairings, names))


def standings_of(pairings: dict[Pair, Pairing], names: Sequence[str]) -> ReportTable:
    points, games = [0.0] * len(names), [0] * len(names)
    for (one, other), pairing in pairings.items():
        for place, won in ((one, pairing.points), (other, pairing.games - pairing.points)):
            points[place] += won
            games[place] += pairing.games
    entries = zip(names, points, games, _ratings(pairings, len(names)), strict=True)
    rows = [
        (name, f"{won:,.1f}", f"{n:,}", percent(won / n), f"{elo:+.0f}", f"{a:+.0f} to {b:+.0f}")
        for name, won, n, (elo, a, b) in sorted(entries, key=lambda entry: -entry[3][0])
        if n
    ]
    return ReportTable(("Standings", ">Points", ">Games", ">Score", ">Elo", ">95% interval"), rows)


def _ratings(pairings: dict[Pair, Pairing], players: int) -> list[tuple[float, float, float]]:
    """Each player's Elo, and the two ends of its interval."""
    results = {pair: (pairing.share, pairing.trials) for pair, pairing in pairings.items()}
    return [(elo, elo - margin, elo + margin) for elo, margin in ratings_of(results, players)]

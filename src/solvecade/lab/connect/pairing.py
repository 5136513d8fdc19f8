"""How two players did against each other."""

from dataclasses import dataclass, field
from typing import Any

from solvecade.lab.connect.played import Played
from solvecade.lab.statistics import elo_difference, wilson_interval


@dataclass
class Tally:
    """One player's part of a pairing."""

    wins: int = 0
    forfeits: int = 0
    moves: int = 0
    seconds: float = 0.0
    slowest: float = 0.0

    @property
    def seconds_a_move(self) -> float:
        return self.seconds / max(1, self.moves)


@dataclass
class Pairing:
    """Its scores and Elo differences are the first player's."""

    players: tuple[str, str]
    tallies: tuple[Tally, Tally] = field(default_factory=lambda: (Tally(), Tally()))
    draws: int = 0
    _rounds: list[tuple[float, int]] = field(default_factory=list)
    _distinct: set[int] = field(default_factory=set)

    def add_round(self, records: list[Played], opening: int) -> None:
        """The games from one opening, whose first so many moves were not the players' own."""
        before = self.points
        for record in records:
            if winner := record.winner:
                self.tallies[record.seat_of(winner)].wins += 1
                self.tallies[record.seat_of(winner.other)].forfeits += record.forfeit is not None
            self.draws += winner is None
            for ply, seconds in enumerate(record.seconds[opening:], opening):
                tally = self.tallies[(record.starter + ply) % 2]
                tally.moves, tally.seconds = tally.moves + 1, tally.seconds + seconds
                tally.slowest = max(tally.slowest, seconds)
            self._distinct.add(hash((record.starter, record.board.moves)))
        self._rounds.append((self.points - before, len(records)))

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
        return elo_difference(self._share)

    @property
    def elo_interval(self) -> tuple[float, float]:
        """The two games of an opening may not be independent, and a repeated game tells nothing.

        So it counts the independent games that would give the spread that the rounds have.
        """
        share, games = self._share, self.games
        variance = sum((points - share * count) ** 2 for points, count in self._rounds) / games**2
        trials = max(share * (1 - share) / variance, len(self._rounds)) if variance else games
        low, high = wilson_interval(share, min(trials, self.distinct_games))
        return elo_difference(low), elo_difference(high)

    def to_json(self) -> dict[str, Any]:
        return {
            "players": list(self.players),
            "games": self.games,
            "wins": [tally.wins for tally in self.tallies],
            "draws": self.draws,
            "forfeits": [tally.forfeits for tally in self.tallies],
            "elo": round(self.elo, 1),
            "elo_interval": [round(end, 1) for end in self.elo_interval],
            "seconds_per_move": [round(tally.seconds_a_move, 6) for tally in self.tallies],
            "slowest_move": [tally.slowest for tally in self.tallies],
        }

    @property
    def _share(self) -> float:
        """A clean sweep would be infinitely many Elo, so it counts as if one game was drawn."""
        margin = min(0.25, 0.5 / self.games)
        return min(max(self.points / self.games, margin), 1 - margin)

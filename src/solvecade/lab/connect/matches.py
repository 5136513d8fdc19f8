"""A match's results, for Python, a notebook and the terminal."""

from collections.abc import Sequence

from solvecade.connect import Board
from solvecade.core.display import percent, printable
from solvecade.lab.connect.match import Pair
from solvecade.lab.connect.pairing import Pairing
from solvecade.lab.tables import Table, bar, duration, escaped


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

    def __init__(self, pairing: Pairing, names: list[str], seed: int, boards: list[Board]) -> None:
        vars(self).update(pairing.to_json())
        self.seed, self.boards, self._pairing, self._names = seed, boards, pairing, names

    def __repr__(self) -> str:
        score = f"{self.wins[0]} won, {self.draws} drawn, {self.wins[1]} lost"
        return f"<Match: {' against '.join(self._names)}: {score}>"

    def _repr_html_(self) -> str:
        bars = [bar(wins / self.games, self.draws / self.games) for wins in self.wins]
        lead, elo, interval = elo_in_words(self._pairing, self._names)
        table = table_of(self._pairing, self._names).as_html(bars)
        return f"{table}<p>{escaped(lead)}<b>{elo}</b>{interval}</p>"


class RoundRobin(list[Match]):
    """A `Match` for each pair of players."""

    def __init__(self, matches: list[Match], standings: Table) -> None:
        super().__init__(matches)
        self._standings = standings

    def _repr_html_(self) -> str:
        pairs = "".join(match._repr_html_() for match in self)
        return f"{self._standings.as_html()}<details><summary>Each pair</summary>{pairs}</details>"


def told_apart(players: Sequence[str]) -> list[str]:
    """Players with the same name get a number each."""
    return [
        printable(name)
        + (f" {players[: place + 1].count(name)}" if players.count(name) > 1 else "")
        for place, name in enumerate(players)
    ]


def table_of(pairing: Pairing, names: Sequence[str]) -> Table:
    rows = [
        (
            name,
            *(f"{count:,}" for count in (own.wins, pairing.draws, rival.wins, own.forfeits)),
            percent((own.wins + pairing.draws / 2) / pairing.games),
            duration(own.seconds_a_move) if own.moves else "-",
            duration(own.slowest) if own.moves else "-",
        )
        for name, own, rival in zip(names, pairing.tallies, pairing.tallies[::-1], strict=True)
    ]
    heads = ("Player", ">Wins", ">Draws", ">Losses", ">Forfeits", ">Score", ">A move", ">Slowest")
    return Table(heads, rows)


def elo_in_words(pairing: Pairing, names: Sequence[str]) -> tuple[str, str, str]:
    """The middle part is to stand out."""
    elo, low, high = (f"{round(value):+}" for value in (pairing.elo, *pairing.elo_interval))
    return f"{' against '.join(names)}: ", f"{elo} Elo", f" (95%: {low} to {high})"


def standings_of(pairings: dict[Pair, Pairing], names: Sequence[str]) -> Table:
    points, games = [0.0] * len(names), [0] * len(names)
    for (one, other), pairing in pairings.items():
        for place, won in ((one, pairing.points), (other, pairing.games - pairing.points)):
            points[place] += won
            games[place] += pairing.games
    standings = sorted(zip(names, points, games, strict=True), key=lambda entry: -entry[1])
    rows = [(name, f"{won:,.1f}", f"{n:,}", percent(won / n)) for name, won, n in standings if n]
    return Table(("Standings", ">Points", ">Games", ">Score"), rows)

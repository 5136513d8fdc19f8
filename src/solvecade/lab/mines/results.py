"""What a Minesweeper player's games add up to, for Python, a notebook and the terminal."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from solvecade.core.display import count_of
from solvecade.core.grids import place
from solvecade.core.output import Row
from solvecade.lab.statistics import Lead, wilson_interval
from solvecade.lab.tables import bar, duration, escaped, preformatted, side_by_side
from solvecade.mines.review import Verdict


class Bench:
    """Its attributes are the keys of `mines bench --json`. From Python, it has the `rows` too."""

    def __init__(self, player: str, seed: int, most_blunders: int) -> None:
        self.player, self.seed, self._most_blunders = player, seed, most_blunders
        self.rows: list[Row] = []
        self.blunders: list[Row] = []
        """The clicks that took the most risk for nothing, each with its game's `number`."""
        self.forfeits, self._seconds = 0, 0.0
        self._won: list[bool] = []
        self._solver_won: list[bool] = []
        self._verdicts: Counter[str] = Counter()

    def add(self, row: Row) -> None:
        self._won.append(bool(row["won"]))
        self._solver_won.append(bool(row["solver_won"]))
        self.forfeits += row["forfeit"] is not None
        self._verdicts.update(click["verdict"] for click in row["clicks"])
        self._seconds += sum(click["seconds"] for click in row["clicks"])
        risky = ({"number": row["number"], **c} for c in row["clicks"] if c.get("needless_risk"))
        worst = sorted([*self.blunders, *risky], key=lambda click: -click["needless_risk"])
        self.blunders = worst[: self._most_blunders]

    def lead_over(self, other: "Bench") -> Lead:
        """In the share of the same boards that they won."""
        return Lead.of(self._won, other._won)

    def to_json(self) -> dict[str, Any]:
        games, wins, clicks = len(self._won), sum(self._won), self._verdicts.total()
        lead = Lead.of(self._won, self._solver_won)
        return {
            "games": games,
            "wins": wins,
            "interval": [*wilson_interval(wins / games, games)],
            "seed": self.seed,
            "player": self.player,
            "solver_wins": sum(self._solver_won),
            "difference": lead.difference,
            "difference_interval": [*lead.interval],
            "clicks": clicks,
            "needless_guesses": self._verdicts[Verdict.NEEDLESS_GUESS],
            "provable_mines": self._verdicts[Verdict.PROVABLE_MINE],
            "forfeits": self.forfeits,
            "seconds_per_move": round(self._seconds / max(1, clicks), 6),
            "blunders": self.blunders,
        }

    def in_words(self) -> list[str]:
        found = self.to_json()
        games, wins, solver_wins = found["games"], found["wins"], found["solver_wins"]
        clicks = count_of(found["clicks"], "click")
        return [
            f"{self.player} won {wins:,} of {games:,} games, {wins / games:.2%}",
            "95% interval: {:.2%} to {:.2%}".format(*found["interval"]),
            f"On the same boards, our solver won {solver_wins:,}, {solver_wins / games:.2%}",
            f"The difference is {Lead.of(self._won, self._solver_won)}",
            f"Needless guesses: {found['needless_guesses']:,}, in {clicks}",
            f"Mines hit that could be proved: {found['provable_mines']:,}",
            *([f"Forfeits: {self.forfeits:,}"] if self.forfeits else []),
            f"It took {duration(found['seconds_per_move'])} a click",
        ]

    def __repr__(self) -> str:
        return f"<Bench: {self.in_words()[0]}>"

    def _repr_html_(self) -> str:
        heading, *lines = map(escaped, self.in_words())
        picture = bar(sum(self._won) / len(self._won))
        boards = [
            f"<div>{preformatted(_marked(click))}{escaped(blunder_in_words(click))}</div>"
            for click in self.blunders
        ]
        return f"<p><b>{heading}</b> {picture}<br>{'<br>'.join(lines)}</p>{side_by_side(boards)}"


def blunder_in_words(click: Row) -> str:
    return f"In game {click['number']}, it opened {place(click['cell'])}. {click['text']}"


def leads_in_words(results: Sequence[Bench]) -> list[str]:
    first = results[0]
    return [f"{own.player} against {first.player}: {own.lead_over(first)}" for own in results[1:]]


def _marked(click: Row) -> str:
    """The position, with an X on the cell that was opened."""
    (x, y), rows = click["cell"], [[*row] for row in click["position"].splitlines()[1:]]
    rows[y][x] = "X"
    return "\n".join(" ".join(row) for row in rows).replace("H", "#").replace("0", ".")

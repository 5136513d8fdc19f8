"""The solver's guess, and why it takes that cell if another is safer."""

from typing import NamedTuple

from solvecade.core.display import percent
from solvecade.core.grids import Cell, place
from solvecade.core.limit import Deadline, Limit
from solvecade.mines.analysis import Analysis, counted
from solvecade.mines.engine.engine import Engine
from solvecade.mines.engine.layout import Feature
from solvecade.mines.position import Position

NOTICEABLE = 5e-4
"""Chances that differ by less than this look the same on a screen."""

FIFTY_FIFTY = "If it is a mine, it is half of a 50/50 that can't be avoided"


class Guess(NamedTuple):
    """`chance` is this cell's chance of a mine, and `least` is the safest cell's.

    `why` says why the solver chose this cell. It is empty if there is nothing to add.
    """

    cell: Cell
    chance: float
    least: float
    why: str

    @property
    def reason(self) -> str:
        is_safest = self.chance - self.least < NOTICEABLE
        return self.why if is_safest else f"The safest cell has {percent(self.least)}. {self.why}"


def best_guess(position: Position, found: Analysis, limit: Limit) -> Guess:
    """For a position with no safe cell. The reason comes from the solver's own figures."""
    rows = found.probabilities
    chances = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c is not None}
    cell, why = min(chances, key=chances.__getitem__), ""
    least, deadline = chances[cell], Deadline.start(limit)
    if found.exact:
        with counted(position, deadline) as engine:
            if engine and (chosen := engine.choose(deadline)):
                safest = {other for other in chances if chances[other] - least < NOTICEABLE}
                cell, why = chosen, _reason_for_choosing(engine, chosen, safest)
    return Guess(cell, chances[cell], least, why)


def is_fifty_fifty(position: Position, cell: Cell, deadline: Deadline) -> bool:
    with counted(position, deadline) as engine:
        return bool(engine and engine.is_fifty_fifty(cell))


def _reason_for_choosing(engine: Engine, cell: Cell, safest: set[Cell]) -> str:
    endgame = engine.work.endgame
    if endgame.wins:
        won = _in_layouts(endgame.wins, endgame.count)
        return f"Best play from this one wins in {won}, and no cell does better."
    if endgame.played_wins:
        won = _in_layouts(endgame.played_wins, endgame.count)
        return f"Good play from this one wins in {won}, and the solver found no better."
    candidates = {engine.cell_at(candidate.cell): candidate for candidate in engine.candidates}
    if cell in candidates and candidates[cell].is_forced:
        return f"{FIFTY_FIFTY}. Taken now, it may show something."
    if cell in safest or cell not in candidates:
        return ""
    progress_chance = {at: 1 - candidate.stuck for at, candidate in candidates.items()}
    rival = max(safest & candidates.keys(), key=lambda at: candidates[at].first_score, default=None)
    follows = (
        f"if it is safe, a sure cell follows {percent(round(progress_chance[cell], 6))} of the time"
    )
    if rival is None:
        return f"This one teaches more: {follows}."
    against = f"against {percent(round(progress_chance[rival], 6))} after {place(rival)}"
    if progress_chance[cell] > progress_chance[rival] + NOTICEABLE:
        return f"This one teaches more: {follows}, {against}."
    relief = {
        at: candidate.own_features[Feature.LOG_RELIEF] for at, candidate in candidates.items()
    }
    if relief[cell] > relief[rival] + NOTICEABLE:
        return "This one does more to break up a 50/50 that may be forming."
    return "The solver tried each number that both could show, and likes what this one leaves."


def _in_layouts(wins: int, count: int) -> str:
    return f"{wins:,} of the {count:,} layouts that are left, or {percent(wins / count)}"

"""Minesweeper: name a cell to open. It is judged by its chance of a mine, and never by luck."""

import math
import random
import re
import statistics
from collections.abc import Iterator

from solvecade.core.clues.deduction import Reasoner
from solvecade.core.clues.logic import Logic
from solvecade.core.display import percent
from solvecade.core.grids import Cell, place
from solvecade.lab.mines.players import at_a_glance
from solvecade.lab.tasks.task import MOST_PARTIAL_CREDIT, TIERS, Judged, TaskKind, short_answer
from solvecade.mines import Game, Position, analyze
from solvecade.mines.position import cells_showing, clues_of

_TIERS = {
    1: (6, 7, Logic.EASY, 5),
    2: (7, 8, None, 6),
    3: (7, 10, Logic.MEDIUM, 6),
    4: (10, 23, Logic.MEDIUM, 4),
    5: (10, 24, Logic.HARD, 3),
}
"""The board's side, its mines, the logic that a safe cell needs, and the most right answers.

With no logic, no cell is safe. In the last tier, the cell that looks best is not.
"""

_NUMBER = r"\W{0,3}([0-9]{1,3})"
_CELL = re.compile(
    rf"(?i)\brow{_NUMBER}\W+(?:and )?col(?:umn)?{_NUMBER}"
    rf"|\bcol(?:umn)?{_NUMBER}\W+(?:and |of )?row{_NUMBER}"
    r"|(?<![0-9.])([0-9]{1,3})(?:, ?| )([0-9]{1,3})(?![0-9])"
)


class MinesTasks(TaskKind):
    def positions(self, tier: int, rng: random.Random) -> Iterator[tuple[str, str]]:
        side, mines, logic, most_right = _TIERS[tier]
        while True:
            seed = rng.getrandbits(60)
            game = Game(width=side, height=side, mine_count=mines, logic=logic, seed=seed)
            game.open((rng.randrange(side), rng.randrange(side)))
            if position := _played_until_it_needs(game, logic):
                chances = _chances(position)
                right = [cell for cell, p in chances.items() if _is_least(p, chances)]
                is_too_plain = tier == TIERS[-1] and at_a_glance(position, rng) in right
                if len(right) <= min(most_right, len(chances) / 4) and not is_too_plain:
                    x, y = rng.choice(right)
                    yield str(position), f"column {x + 1}, row {y + 1}"

    def picture(self, position: str) -> str:
        rows = Position.parse(position).rows
        lines = [["", *range(1, len(rows[0]) + 1)]]
        lines += ([y, *re.sub("[HF]", "#", row)] for y, row in enumerate(rows, 1))
        return "\n".join("".join(f"{cell:>3}" for cell in line) for line in lines)

    def prompt(self, position: str) -> str:
        return (
            f"This is Minesweeper, with {Position.parse(position).mine_count} mines. A # is a "
            "hidden cell. A digit is an open cell, and counts the mines in the eight cells around "
            "it. The columns are numbered along the top, and the rows down the left.\n\n"
            f"{self.picture(position)}\n\n"
            "Name a hidden cell that is sure to be safe, or if there is none, the safest one.\n"
            'End with the line "Final answer: column C, row R".'
        )

    def judge(self, position: str, reply: str) -> Judged:
        """A riskier cell gets credit only for how far it beats a random one."""
        chances = _chances(Position.parse(position))
        if (cell := short_answer(reply, _cells_in, "cell")) not in chances:
            return Judged(0.0, f"{place(cell)} is not a hidden cell")
        if _is_least(chance := chances[cell], chances):
            return Judged(1.0)
        best, usual = min(chances, key=chances.__getitem__), statistics.fmean(chances.values())
        words = (
            f"the chance of a mine at {place(cell)} is {percent(chance)}, and at {place(best)} it "
            f"is {percent(chances[best])}"
        )
        return Judged(
            MOST_PARTIAL_CREDIT * max(0, (usual - chance) / (usual - chances[best])), words
        )

    def weak_answer(self, position: str, rng: random.Random) -> str:
        x, y = at_a_glance(Position.parse(position), rng)
        return f"column {x + 1}, row {y + 1}"


def _played_until_it_needs(game: Game, logic: Logic | None) -> Position | None:
    while not game.is_over:
        position = game.position
        safe, needs = _safe_by_clues(position, may_pair=False), Logic.EASY
        if not safe:
            safe, needs = _safe_by_clues(position, may_pair=True), Logic.MEDIUM
        if not safe:
            safe, needs = analyze(position).safe, Logic.HARD
        if (needs if safe else None) is logic:
            return position
        for x, y in safe:
            if game.position.rows[y][x] == "H":
                game.open((x, y))
    return None


def _safe_by_clues(position: Position, may_pair: bool) -> list[Cell]:
    steps = Reasoner(clues_of(position), {}).run(may_pair)
    return sorted(cell for step in steps for cell in step.safe)


def _chances(position: Position) -> dict[Cell, float]:
    found = analyze(position).probabilities
    return {(x, y): found[y][x] or 0.0 for x, y in cells_showing(position.rows, "HF")}


def _is_least(chance: float, chances: dict[Cell, float]) -> bool:
    return math.isclose(chance, min(chances.values()))


def _cells_in(text: str) -> set[Cell]:
    return {
        (int(x_after or x_first or x) - 1, int(y_first or y_after or y) - 1)
        for y_first, x_after, x_first, y_after, x, y in _CELL.findall(text)
    }

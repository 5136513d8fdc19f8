"""Minesweeper's solver. It is given only what the player can see."""

import dataclasses
import functools
from collections.abc import Iterable
from typing import ClassVar

from solvecade.app.boards import Mark, Overlay, Role
from solvecade.app.games.cells import cell_move, cell_of, hint_from
from solvecade.app.games.rules import Assessment, Hint, Solver, SolverMoves
from solvecade.app.tasks import Job
from solvecade.core.clues import hints
from solvecade.core.display import percent
from solvecade.core.grids import Cell, place
from solvecade.core.limit import Limit
from solvecade.mines.analysis import Analysis, analyze
from solvecade.mines.field import Field
from solvecade.mines.hints import find_hint, hint_to_guess, judge_loss, nearest_first, prove
from solvecade.mines.zini import zini_clicks

SECONDS = 2.0


class MinesSolver(Solver[Field]):
    SPEEDS: ClassVar = {"Slow": 1.5, "Normal": 7, "Fast": 40, "Fastest": 1000}
    OVERLAY_LABEL = "Chances"
    WHY_SLOW = "The first time, the solver takes some seconds to compile."

    def __init__(self, best_start: Cell, is_fair: bool = False) -> None:
        self._best_start, self._is_fair = best_start, is_fair

    def hint(self, state: Field, last: str | None, limit: Limit) -> Hint:
        words = f"The first click is always safe. A good place for it is {place(self._best_start)}."
        found = hints.Hint(words, frozenset([self._best_start]))
        if state.board:
            found = find_hint(state.position, limit, cell_of(last))
        if self._is_fair and found.guess and analyze(state.position, limit).exact:
            words = f"No cell can be proved safe, so by the fair rule {place(found.guess)} is."
            found = dataclasses.replace(found, words=f"{words} So is any other that could be.")
        to_open = [found.guess] if found.guess else sorted(found.safe)
        return hint_from(found, _moves(sorted(found.mines), to_open))

    def play_on(self, state: Field, limit: Limit) -> SolverMoves:
        """All the cells that are sure, or else a guess."""
        if not state.board:
            return super().play_on(state, limit)
        position = state.position
        found = analyze(position, limit)
        unflagged = [(x, y) for x, y in sorted(found.mines) if position.rows[y][x] == "H"]
        guess = hints.Hint("") if found.safe else hint_to_guess(position, found, limit)
        moves = _moves(unflagged, [guess.guess] if guess.guess else sorted(found.safe))
        return SolverMoves(iter(moves), len(moves), guess.words)

    def overlay(self, state: Field) -> Job[Iterable[Overlay]] | None:
        """After a loss, it is for the position before the fatal click."""
        is_of_use = state.open_count and not state.is_won
        return functools.partial(_chances, state) if is_of_use else None

    def assess(self, state: Field) -> Job[Assessment] | None:
        return functools.partial(_verdict, state, self._is_fair) if state.is_over else None


def _verdict(field: Field, is_fair: bool, limit: Limit) -> Assessment:
    """For a game that is over. After a loss, the first mark is on the cell that the words are
    about, and the mine that was hit has the `LAST` mark."""
    assert field.board
    figures = (f"ZiNi {len(zini_clicks(field.board)):,}",)
    if not field.exploded:
        return Assessment(figures=figures)
    hit = min(field.exploded)
    judged = judge_loss(field.position, hit, limit := dataclasses.replace(limit, time=SECONDS))
    if is_fair and judged.safe:
        why = prove(field.position, nearest_first(judged.safe, hit)[0], False, limit)
        words = f"A guess loses while a cell can be proved safe. {why.words}"
        return Assessment(words, (*hint_from(why).marks, Mark(Role.LAST, hit)), figures=figures)
    safe = (Mark(Role.SAFE, cell) for cell in nearest_first(judged.safe, hit))
    return Assessment(judged.words, (*safe, Mark(Role.LAST, hit)), figures=figures)


def _chances(field: Field, limit: Limit) -> list[Overlay]:
    return [overlay_of(analyze(field.position, dataclasses.replace(limit, time=SECONDS)))]


def overlay_of(found: Analysis) -> Overlay:
    kind = "exact" if found.exact else "an estimate, as the position is too hard to count"

    def mark(cell: Cell, chance: float) -> Mark:
        whole = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
        words = f"The chance of a mine at {place(cell)} is {percent(chance)}. That is {kind}."
        return Mark(Role.CHANCE, cell, str(whole), chance, found.exact, words)

    marks = tuple(
        mark((x, y), chance)
        for y, row in enumerate(found.probabilities)
        for x, chance in enumerate(row)
        if chance is not None
    )
    best = (Mark(Role.BEST, found.best),) if found.best else ()
    words = f"Each hidden cell shows its chance of a mine, in percent. It is {kind}."
    return Overlay(marks + best, words)


def _moves(mines: list[Cell], to_open: list[Cell]) -> list[str]:
    return [cell_move("m", cell) for cell in mines] + [cell_move("s", cell) for cell in to_open]

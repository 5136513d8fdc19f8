"""What the solver finds in Minesweeper. It is given only what the player can see."""

import dataclasses

from solvecade.core.clues.hints import Hint
from solvecade.core.display import percent
from solvecade.core.grids import Cell, place
from solvecade.core.limit import Limit
from solvecade.mines.analysis import Analysis, analyze
from solvecade.mines.field import Field
from solvecade.mines.hints import find_hint, hint_to_guess, judge_loss, nearest_first
from solvecade.mines.position import Position
from solvecade.mines.zini import zini_clicks
from solvecade.play.game import Finding, Plan
from solvecade.play.games.cells import cell_move, cell_of, finding
from solvecade.play.view import Mark, Overlay, Role

SECONDS = 2.0


def hint(field: Field, start: Cell, last: str | None, limit: Limit) -> Finding:
    words = f"The first click is always safe. A good place for it is {place(start)}."
    found = Hint(words, frozenset([start]))
    if field.board:
        found = find_hint(field.position, limit, cell_of(last))
    to_open = [found.guess] if found.guess else sorted(found.safe)
    return finding(found, _moves(sorted(found.mines), to_open))


def plan(position: Position, limit: Limit) -> Plan:
    """All the cells that are sure, or else a guess."""
    found = analyze(position, limit)
    unflagged = [(x, y) for x, y in sorted(found.mines) if position.rows[y][x] == "H"]
    guess = Hint("") if found.safe else hint_to_guess(position, found, limit)
    moves = _moves(unflagged, [guess.guess] if guess.guess else sorted(found.safe))
    return Plan(iter(moves), len(moves), guess.words)


def verdict(field: Field, limit: Limit) -> Finding:
    """For a game that is over. After a loss, the first mark is on the cell that the words are
    about, and the mine that was hit has the `LAST` mark."""
    assert field.board
    figures = (f"ZiNi {len(zini_clicks(field.board)):,}",)
    if not field.exploded:
        return Finding(figures=figures)
    hit = min(field.exploded)
    judged = judge_loss(field.position, hit, dataclasses.replace(limit, time=SECONDS))
    safe = (Mark(Role.SAFE, cell) for cell in nearest_first(judged.safe, hit))
    return Finding(judged.words, (*safe, Mark(Role.LAST, hit)), figures=figures)


def chances(field: Field, limit: Limit) -> list[Overlay]:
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

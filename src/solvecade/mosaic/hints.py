"""Hints for Mosaic: a wrong mark, or the cells that have the simplest reason."""

import contextlib
from collections.abc import Mapping

from solvecade.core.clues.deduction import Deduction, Reasoner
from solvecade.core.clues.hints import Hint, in_words, nearest
from solvecade.core.clues.proof import shortest_proof
from solvecade.core.grids import Cell, cells_of, place, reading_order
from solvecade.core.limit import Deadline, OutOfTimeError
from solvecade.mosaic.linear import Rows
from solvecade.mosaic.puzzle import Puzzle


def find_hint(
    puzzle: Puzzle, solution: Rows, marks: Mapping[Cell, bool], deadline: Deadline, near: Cell
) -> Hint:
    """The puzzle must have only this solution, and must not be solved yet."""
    if wrong := [(x, y) for (x, y), is_mine in marks.items() if solution[y][x] != is_mine]:
        cell = min(wrong, key=reading_order)
        return _one_cell_hint(cell, not marks[cell], f"The mark at {place(cell)} is wrong: it is")
    reasoner = Reasoner(puzzle.clues, marks)
    blank = [cell for cell in cells_of(puzzle.width, puzzle.height) if cell not in marks]
    facts = {(x, y): bool(solution[y][x]) for x, y in blank}
    deduction = None
    if deductions := reasoner.simplest():
        deduction = nearest(deductions, near)
    else:
        with contextlib.suppress(OutOfTimeError):
            deduction = shortest_proof(reasoner, facts, deadline)
    if deduction is None:
        return _one_cell_hint(
            blank[0], facts[blank[0]], f"It takes many clues to see that {place(blank[0])} is"
        )
    return _explained(deduction, reasoner, puzzle)


def reason_for(
    puzzle: Puzzle, solution: Rows, marks: Mapping[Cell, bool], cell: Cell, deadline: Deadline
) -> Hint:
    """Why one cell is what it is, from the numbers and those other marks that are right."""
    right = {(x, y): is_mine for (x, y), is_mine in marks.items() if solution[y][x] == is_mine}
    right.pop(cell, None)
    reasoner, is_mine = Reasoner(puzzle.clues, right), bool(solution[cell[1]][cell[0]])
    simple = (
        rule(at) for rule in (reasoner.by_one, reasoner.by_two) for at in reasoner.clues_on[cell]
    )
    deduction = next((found for found in simple if found and cell in found.facts), None)
    with contextlib.suppress(OutOfTimeError):
        deduction = deduction or shortest_proof(reasoner, {cell: is_mine}, deadline)
    if deduction is None:
        return _one_cell_hint(cell, is_mine, f"It takes many clues to see that {place(cell)} is")
    return _explained(deduction, reasoner, puzzle)


def _explained(deduction: Deduction, reasoner: Reasoner, puzzle: Puzzle) -> Hint:
    words = in_words(deduction, reasoner, lambda clue: puzzle.clues[clue].mines)
    return Hint(words, deduction.safe, deduction.mines, frozenset(deduction.clues))


def _one_cell_hint(cell: Cell, is_mine: bool, opening: str) -> Hint:
    if is_mine:
        return Hint(f"{opening} a mine.", mines=frozenset([cell]))
    return Hint(f"{opening} safe.", frozenset([cell]))

"""Plain backtracking, a cell at a time in reading order. It is here to be watched."""

from collections.abc import Iterator
from typing import NamedTuple

from solvecade.core.clues.search import Change
from solvecade.core.grids import Cell, block, cells_of
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.sheet import Sheet


class DeadEnd(NamedTuple):
    """A cell that can be neither a mine nor safe, with the clue that rules out each."""

    cell: Cell
    full_clue: Cell
    """It has all its mines already."""
    short_clue: Cell
    """It needs a mine in every blank cell of its block."""


def dead_end_at(sheet: Sheet, cell: Cell) -> DeadEnd | None:
    """None if the clues around this blank cell still allow it some mark."""
    puzzle = sheet.puzzle
    around = (clue for clue in block(cell, puzzle.width, puzzle.height) if clue in puzzle.clues)
    counts = {clue: sheet.need_and_room(clue) for clue in around}
    full = [clue for clue, (need, _) in counts.items() if need == 0]
    short = [clue for clue, (need, room) in counts.items() if need == room]
    return DeadEnd(cell, full[0], short[0]) if full and short else None


def backtrack(puzzle: Puzzle) -> Iterator[Change]:
    """Yield each try and each undo. It ends with every cell set, if there is a solution."""
    cells, clues = cells_of(puzzle.width, puzzle.height), puzzle.clues
    around = [[c for c in block(cell, puzzle.width, puzzle.height) if c in clues] for cell in cells]
    need = {name: clue.mines for name, clue in clues.items()}
    room = {name: len(clue.cells) for name, clue in clues.items()}
    chosen: list[bool] = []
    options = [True, False]

    def update_clues(index: int, is_mine: bool, sign: int) -> None:
        for clue in around[index]:
            need[clue] -= sign * is_mine
            room[clue] -= sign

    while len(chosen) < len(cells):
        index = len(chosen)
        # A mine needs every clue around it to be above zero, and no clue may run out of room.
        fits = (m for m in options if all(0 <= need[c] - m < room[c] for c in around[index]))
        if (is_mine := next(fits, None)) is not None:
            update_clues(index, is_mine, 1)
            chosen.append(is_mine)
            options = [True, False]
            yield cells[index], is_mine
        elif chosen:
            was_mine = chosen.pop()
            update_clues(index - 1, was_mine, -1)
            options = [False] if was_mine else []
            yield cells[index - 1], None
        else:
            return

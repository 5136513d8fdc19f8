"""A whole Minesweeper solver on a page. It is exact, and slow beyond a few thousand layouts.

A layout is a set of mines that fits all that the player can see. Each is as likely as any other.
docs/mines-engine.md starts from this file, and the tests compare the compiled solver with it.
"""

import functools
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from solvecade.core.grids import Cell, block
from solvecade.mines.position import Position, cells_showing, clues_of

Layout = frozenset[Cell]


def layouts(position: Position) -> list[Layout]:
    """Backtracking: decide one hidden cell at a time, and turn back when a number can't be met."""
    hidden = cells_showing(position.rows, "HF")
    constraints = [(set(clue.cells), clue.mines) for clue in clues_of(position).values()]
    constraints.append((set(hidden), position.mine_count))

    def extend(mines: Layout, undecided: list[Cell]) -> Iterator[Layout]:
        for cells, wanted in constraints:
            if not 0 <= wanted - len(cells & mines) <= len(cells.intersection(undecided)):
                return
        if undecided:
            yield from extend(mines, undecided[1:])
            yield from extend(mines | {undecided[0]}, undecided[1:])
        else:
            yield mines

    return list(extend(frozenset(), hidden))


def chances(position: Position) -> dict[Cell, Fraction]:
    """Each hidden cell's chance of a mine: the share of the layouts that have one there."""
    possible = layouts(position)
    return {
        cell: Fraction(sum(cell in mines for mines in possible), len(possible))
        for cell in cells_showing(position.rows, "HF")
    }


def wins(position: Position) -> dict[Cell, int]:
    """For each hidden cell, in how many layouts the best play that starts there wins."""
    hidden = cells_showing(position.rows, "HF")
    around = {cell: frozenset(block(cell, position.width, position.height)) for cell in hidden}

    def outcomes(possible: frozenset[Layout], cell: Cell) -> list[frozenset[Layout]]:
        """The layouts in which the cell is safe, grouped by the number that it shows."""
        groups = defaultdict(list)
        for mines in possible:
            if cell not in mines:
                groups[len(mines & around[cell])].append(mines)
        return [frozenset(group) for group in groups.values()]

    @functools.cache
    def best(possible: frozenset[Layout]) -> int:
        most = 1  # Even with nothing more to learn, the player can bet on one layout.
        moves = [outcomes(possible, cell) for cell in hidden]
        for groups in sorted(moves, key=survivors, reverse=True):
            # A cell that can show only one number teaches nothing.
            if len(groups) > 1 and survivors(groups) > most:
                most = max(most, sum(map(best, groups)))
                if survivors(groups) == len(possible):  # Opening a safe cell can never hurt.
                    break
        return most

    everything = frozenset(layouts(position))
    return {cell: sum(map(best, outcomes(everything, cell))) for cell in hidden}


def survivors(groups: list[frozenset[Layout]]) -> int:
    return sum(map(len, groups))

"""Minesweeper's answers with no pruning at all, and small positions to ask about."""

import functools
import itertools
from collections import defaultdict

from hypothesis import strategies as st

from solvecade.mines import Position


def around(cell, width, height):
    return {
        (x, y)
        for x in range(max(0, cell[0] - 1), min(width, cell[0] + 2))
        for y in range(max(0, cell[1] - 1), min(height, cell[1] + 2))
    }


def hidden_cells(position):
    rows = position.rows
    return [(x, y) for y, row in enumerate(rows) for x, shown in enumerate(row) if shown in "HF"]


def layouts(position):
    size = position.width, position.height
    numbers = [
        (around((x, y), *size), int(shown))
        for y, row in enumerate(position.rows)
        for x, shown in enumerate(row)
        if shown.isdigit()
    ]
    choices = map(frozenset, itertools.combinations(hidden_cells(position), position.mine_count))
    return [mines for mines in choices if all(len(mines & near) == n for near, n in numbers)]


def wins_by_first_click(position):
    """For each hidden cell, in how many layouts the best play that starts there wins."""
    size = position.width, position.height

    def after(found, hidden, cell):
        by_number = defaultdict(list)
        for mines in found:
            if cell not in mines:
                by_number[len(mines & around(cell, *size))].append(mines)
        return sum(best(frozenset(group), hidden - {cell}) for group in by_number.values())

    @functools.cache
    def best(found, hidden):
        return 1 if len(found) == 1 else max(after(found, hidden, cell) for cell in hidden)

    everything, hidden = layouts(position), frozenset(hidden_cells(position))
    return {cell: after(everything, hidden, cell) for cell in hidden}


def seen(width, height, mines, opened, flags=()):
    def shown(cell):
        if cell in opened:
            return str(len(set(mines) & around(cell, width, height)))
        return "F" if cell in flags else "H"

    rows = ("".join(shown((x, y)) for x in range(width)) for y in range(height))
    return Position(len(mines), tuple(rows))


def as_the_library_has_it(board):
    """For ms-toollib."""
    rows = enumerate(board.numbers)
    return [[-1 if (x, y) in board.mines else n for x, n in enumerate(row)] for y, row in rows]


def drawn(rng, width, height, mine_count, hidden_count):
    """Any safe cells are open, and any hidden ones flagged, rightly or not."""
    cells = rng.sample(list(itertools.product(range(width), range(height))), width * height)
    flags = rng.sample(cells[:hidden_count], rng.randint(0, min(2, hidden_count)))
    return seen(width, height, cells[:mine_count], set(cells[hidden_count:]), flags)


@st.composite
def positions(draw, most_hidden=14):
    width, height = draw(st.integers(1, 6)), draw(st.integers(2, 5))
    hidden = draw(st.integers(1, min(most_hidden, width * height)))
    mines = draw(st.integers(0, hidden - 1))
    return drawn(draw(st.randoms(use_true_random=True)), width, height, mines, hidden)

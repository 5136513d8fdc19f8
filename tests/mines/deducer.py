"""The grade of a board, worked out with sets and a SAT solver, and with no code of ours."""

import itertools

from pysat.solvers import Solver


def grade_of(width, height, mines, first):
    """It is None if the board needs a guess."""
    cells = {(x, y) for x in range(width) for y in range(height)}
    near = {
        (x, y): cells & {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} - {(x, y)}
        for x, y in cells
    }
    unknown, numbers, pair_steps, hard_steps = cells - {first}, {first}, 0, 0
    while unknown - mines:
        numbers = {cell for cell in numbers if near[cell] & unknown}
        clues = {(frozenset(own := near[c] & unknown), len(own & mines)) for c in numbers}
        if not (found := by_one(clues)):
            if found := by_two(clues):
                pair_steps += 1
            elif found := by_all([*clues, (unknown, len(unknown & mines))], mines):
                hard_steps += 1
            else:
                return None
        unknown, numbers = unknown - found, numbers | (found - mines)
    return (
        ("evil" if hard_steps > 2 else "hard") if hard_steps else ("easy", "medium")[pair_steps > 0]
    )


def by_one(clues):
    """A clue is some unknown cells and their count of mines. Each rule gives what it proves."""
    return {cell for cells, count in clues if count in (0, len(cells)) for cell in cells}


def by_two(clues):
    """It tries every number of mines that the shared cells could hold."""
    found = set()
    for (one, in_one), (two, in_two) in itertools.combinations(clues, 2):
        if shared := one & two:
            parts = one - two, shared, two - one
            splits = ((in_one - n, n, in_two - n) for n in range(len(shared) + 1))
            fits = [
                s for s in splits if all(0 <= n <= len(p) for n, p in zip(s, parts, strict=True))
            ]
            for part, counts in zip(parts, zip(*fits, strict=True), strict=True):
                found |= part if set(counts) in ({0}, {len(part)}) else set()
    return found


def by_all(clues, mines):
    """A cell is proved if no layout has it the other way."""
    cells = sorted({cell for own, _ in clues for cell in own})
    number = {cell: n for n, cell in enumerate(cells, 1)}
    truth = {number[cell] if cell in mines else -number[cell] for cell in cells}
    with Solver(name="gluecard4") as sat:
        for own, count in clues:
            sat.add_atmost([number[cell] for cell in own], count)
            sat.add_atmost([-number[cell] for cell in own], len(own) - count)
        for fact in sorted(truth):
            if fact in truth and sat.solve([-fact]):
                truth &= set(sat.get_model())
    return {cells[abs(fact) - 1] for fact in truth}

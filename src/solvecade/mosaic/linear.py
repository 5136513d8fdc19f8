"""Solving a puzzle that has every clue, with no search, in time linear in its cells.

A clue is the sum of three cells across, summed three down. So along a line, each cell follows from
the two before it and a sum. The first cell is the only unknown, and the last sum settles it, unless
the line's length is 2 mod 3. Then the wave 1, -1, 0, 1, -1, ... adds nothing to any sum, so the
line's first cell is free. All that is left to choose is the first row and the first column.
"""

import itertools

from solvecade.core.clues.deduction import ContradictionError

Rows = list[list[int]]

_WAVE = (1, -1, 0)


def solve_linear(clues: Rows) -> tuple[Rows, bool]:
    """A solution, and whether it is the only one."""
    across = [_undo_sums(row, (len(row) - 1, y)) for y, row in enumerate(clues)]
    columns = zip(*across, strict=True)
    down = [_undo_sums(list(column), (x, len(clues) - 1)) for x, column in enumerate(columns)]
    base = [list(row) for row in zip(*down, strict=True)]
    free_rows, free_columns = len(base[0]) % 3 == 2, len(base) % 3 == 2
    solutions: list[tuple[Rows, bool]] = []
    failure = None
    for corner in (0, 1) if free_rows and free_columns else (0,):
        try:
            solutions.append(_choose_edges(base, free_rows, free_columns, corner))
        except ContradictionError as error:
            failure = error
    if failure and not solutions:
        raise failure
    return solutions[0][0], solutions[0][1] and len(solutions) == 1


def _undo_sums(sums: list[int], last_clue: tuple[int, int]) -> list[int]:
    """The line that gives these sums of three neighbours. If its first cell is free, it is 0."""
    line = [0, 0]
    for total in sums:
        line.append(total - line[-1] - line[-2])
    beyond, wave_beyond = line.pop(), _WAVE[len(sums) % 3]  # Past the edge there must be no mine.
    if beyond and not wave_beyond:
        raise ContradictionError(last_clue)
    first = -beyond * wave_beyond
    return [cell + first * wave for cell, wave in zip(line[1:], itertools.cycle(_WAVE))]


def _choose_edges(
    base: Rows, free_rows: bool, free_columns: bool, corner: int
) -> tuple[Rows, bool]:
    """Each cell depends on its row's first cell and its column's, and must come to 0 or 1."""
    width, height = len(base[0]), len(base)
    across = [_WAVE[x % 3] if free_rows else 0 for x in range(width)]
    down = [_WAVE[y % 3] if free_columns else 0 for y in range(height)]
    bits = _TwoSat(height + width)  # The rows' first cells, and then the columns'.
    for y in range(height):
        if not free_rows or (y == 0 and free_columns):
            bits.forbid(y, 1 - corner, y, 1 - corner)
    for x in range(width):
        if not free_columns or (x == 0 and free_rows):
            bits.forbid(height + x, 1 - corner, height + x, 1 - corner)

    def cell(x: int, y: int, row_bit: int, column_bit: int) -> int:
        return base[y][x] + across[x] * row_bit + down[y] * (column_bit - across[x] * corner)

    pairs = [(0, 0), (0, 1), (1, 0), (1, 1)]
    for x, y in itertools.product(range(width), range(height)):
        wrong = [pair for pair in pairs if not 0 <= cell(x, y, *pair) <= 1]
        if len(wrong) == len(pairs):
            raise ContradictionError((x, y))
        for row_bit, column_bit in wrong:
            bits.forbid(y, row_bit, height + x, column_bit)
    values = bits.solve()
    if isinstance(values, int):
        raise ContradictionError((0, values) if values < height else (values - height, 0))
    rows = [
        [cell(x, y, values[y], values[height + x]) for x in range(width)] for y in range(height)
    ]
    return rows, not bits.has_another(values)


class _TwoSat:
    """2-SAT: choosing bits, where some pairs of values are forbidden.

    A choice is `2 * bit + value`, and a set of choices is an integer with those bits set.
    """

    def __init__(self, count: int) -> None:
        self._count = count
        self._implies = [0] * (2 * count)
        self._zeros = (4**count - 1) // 3  # Every bit's choice of 0.

    def forbid(self, one: int, its_value: int, other: int, other_value: int) -> None:
        first, second = 2 * one + its_value, 2 * other + other_value
        self._implies[first] |= 1 << (second ^ 1)
        self._implies[second] |= 1 << (first ^ 1)

    def solve(self) -> list[int] | int:
        """Each bit's value, or else a bit that can have neither.

        If a choice's consequences don't clash, they leave the other bits free, so it is kept.
        """
        chosen = 0
        for bit in range(self._count):
            if not (chosen >> (2 * bit)) & 3:
                chosen = self._follow(2 * bit, chosen) or self._follow(2 * bit + 1, chosen)
                if not chosen:
                    return bit
        return [(chosen >> (2 * bit + 1)) & 1 for bit in range(self._count)]

    def has_another(self, values: list[int]) -> bool:
        return any(self._follow(2 * bit + 1 - value, 0) for bit, value in enumerate(values))

    def _follow(self, choice: int, chosen: int) -> int:
        """Add a choice and all that it implies, or give 0 if some bit then has both values."""
        new = 1 << choice
        while new:
            chosen |= new
            if chosen & (chosen >> 1) & self._zeros:
                return 0
            latest = new.bit_length() - 1
            new = (new ^ (1 << latest)) | (self._implies[latest] & ~chosen)
        return chosen

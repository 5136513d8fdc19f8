"""Cutting the network for a small board out of the network for a bigger one.

The small board is placed at the top of the big one, in the middle, and takes the weights of the
cells and lines that it covers. When a board fills up, which side gets a cell depends on the cell's
distance from the top. So with the tops aligned, its weights mean much the same on every board.

A board with fewer cells may still have more columns. It then takes the weights of the big board's
two sides, and repeats those of the middle.
"""

import itertools
from dataclasses import dataclass
from functools import cached_property

from solvecade.connect.engine.network_layout import NetworkLayout


@dataclass(frozen=True)
class Crop:
    """A mapping between two networks. In each of its lists, the index is a row of the small
    network's weights, and the value is the matching row of the big one's."""

    big: NetworkLayout
    small: NetworkLayout

    @cached_property
    def cells(self) -> list[int]:
        return [self._placed([index])[0] for index in range(self.small.bits)]

    @cached_property
    def position_rows(self) -> list[int]:
        area, shift = self.small.shape.area, self.big.shape.area // 2 - self.small.shape.area // 2
        return self._rows(
            self.big.position_inputs,
            self.small.position_inputs,
            height=self.cells,
            last=[*self.cells, self.big.bits],
            target=[*range(shift, shift + area + 3)],
        )

    @cached_property
    def move_rows(self) -> list[int]:
        first = [*self.cells, self.big.bits]
        second = [self.big.bits + 1 + cell for cell in first]
        return self._rows(
            self.big.move_inputs,
            self.small.move_inputs,
            cell=self.cells,
            threat=first + second,
            replies=[min(n, self.big.shape.width) for n in range(self.small.shape.width + 1)],
        )

    def weights(self, content: bytes) -> bytes:
        """The small network's weights, given the big network's."""
        kept = {
            "position": self.position_rows,
            "move": self.move_rows,
            "direct": self.cells,
            "output": self.cells,
        }
        parts = []
        for name, (count, columns) in self.small.tables.items():
            start, size = self.big.offsets[name], 2 * columns
            rows = kept.get(name, range(count))
            parts += [content[start + size * row : start + size * (row + 1)] for row in rows]
        return b"".join(parts)

    @cached_property
    def _line_rows(self) -> list[int]:
        numbers = {tuple(cells): number for number, cells in enumerate(self.big.line_cells)}
        lines = (numbers[self._placed(cells)] for cells in self.small.line_cells)
        rows_per_line = 2 * self.small.patterns
        return [rows_per_line * line + row for line in lines for row in range(rows_per_line)]

    def _placed(self, cells: list[int]) -> tuple[int, ...]:
        """Where a cell or a line of the small board is on the big one. All are bit indexes."""
        big, small = self.big.shape, self.small.shape
        places = [divmod(index, small.stride) for index in cells]
        left, right = places[0][0], places[-1][0]
        if small.width <= big.width:
            shift = (big.width - small.width) // 2
        else:
            past_the_middle = left - (big.width - (right - left)) // 2
            shift = -min(max(0, past_the_middle), small.width - big.width)
        below = big.height - small.height
        return tuple((column + shift) * big.stride + below + row for column, row in places)

    def _rows(self, big: dict[str, int], small: dict[str, int], **moved: list[int]) -> list[int]:
        """The mapping for one table. `big` and `small` give the first row of each group of inputs.

        `moved` has the mapping within each group that depends on where the board is placed. The
        other groups stand for counts, so their rows are in the same order in both networks.
        """
        moved["line"] = self._line_rows
        return [
            big[group] + row
            for group, after in itertools.pairwise(small)
            for row in moved.get(group, range(small[after] - small[group]))
        ]

"""The move-ordering network's inputs and weights, as the kernel and the trainer both see them.

Each input that is on picks one row of a table of weights, and the rows are added up:

    position = rectify(sum of the position's rows)                          TRUNK wide
    move     = rectify(position @ mix + sum of the move's rows)             HEAD wide
    rank     = position . direct[cell] + move . output[cell]

The first rows of both tables stand for a line and the discs in it. Row 0 is all zeros.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from solvecade.connect.shape import Shape, each_bit

SHARED_SHAPE = Shape(10, 7, 4)
"""The board that the shared network is laid out for."""

TRUNK = 128
HEAD = 32

SCALE = 256
"""Weights are stored as 16-bit integers, in units of 1 / SCALE."""

STEPS = 8
"""An input that counts something stops at STEPS - 1."""


def fits_the_shared_network(shape: Shape) -> bool:
    big = SHARED_SHAPE
    is_inside = shape.width <= big.width
    is_wide_but_low = shape.area <= big.area and shape.height >= big.connect
    is_like_it = shape.height <= big.height and shape.connect == big.connect
    return is_like_it and (is_inside or is_wide_but_low)


@dataclass(frozen=True)
class NetworkLayout:
    shape: Shape

    @cached_property
    def line_cells(self) -> list[list[int]]:
        """For each line, the bit index of each of its cells."""
        return [[bit.bit_length() - 1 for bit in each_bit(line)] for line in self.shape.lines]

    @cached_property
    def line_from(self) -> list[list[int]]:
        """For each direction and bit index, the line that starts there, or 0 if there is none."""
        numbers = {tuple(cells[:2]): line for line, cells in enumerate(self.line_cells)}
        return [
            [numbers.get((i, i + step), 0) for i in range(self.bits)] for step in self.shape.steps
        ]

    @cached_property
    def lines_through(self) -> list[list[int]]:
        """For each bit index, the lines through it, padded with the number after the last line."""
        lines = self.line_cells
        through = [[n for n, cells in enumerate(lines) if i in cells] for i in range(self.bits)]
        most = max(map(len, through))
        return [found + [len(lines)] * (most - len(found)) for found in through]

    @property
    def bits(self) -> int:
        return self.shape.width * self.shape.stride

    @property
    def patterns(self) -> int:
        """The ways that one side can part-fill a line. Cells four apart count as the same."""
        return sum(1 << (i % 4) for i in range(self.shape.connect))

    @cached_property
    def position_inputs(self) -> dict[str, int]:
        """The first row of each group of inputs, and under `end` the number of rows."""
        area, bits = self.shape.area, self.bits
        return self._rows(
            height=bits, last=bits + 1, empty=area + 1, target=area + 3, horizon=area + 1
        )

    @cached_property
    def move_inputs(self) -> dict[str, int]:
        return self._rows(
            cell=self.bits,
            threat=2 * (self.bits + 1),
            replies=self.shape.width + 1,
            follow_up=3 * STEPS,
            lower_bound=STEPS,
            upper_bound=STEPS,
            work=2 * STEPS,
            history=16,
        )

    @property
    def most_position_rows(self) -> int:
        return len(self.line_cells) + self.shape.width + 4

    @property
    def move_rows(self) -> int:
        return len(self.lines_through[0]) + 9

    @cached_property
    def tables(self) -> dict[str, tuple[int, int]]:
        """The rows and columns of each table of weights, in the order that they are stored."""
        return {
            "position": (self.position_inputs["end"], TRUNK),
            "move": (self.move_inputs["end"], HEAD),
            "mix": (TRUNK // 2, 2 * HEAD),  # Each two rows are interleaved.
            "direct": (self.bits, TRUNK),
            "output": (self.bits, HEAD),
        }

    @cached_property
    def offsets(self) -> dict[str, int]:
        """The first byte of each table, and under `end` the size of them all."""
        return _starts({name: 2 * rows * columns for name, (rows, columns) in self.tables.items()})

    def _rows(self, **groups: int) -> dict[str, int]:
        return _starts({"zero": 1, "line": 2 * self.patterns * len(self.line_cells), **groups})


def _starts(sizes: dict[str, int]) -> dict[str, int]:
    return dict(zip([*sizes, "end"], accumulate(sizes.values(), initial=0), strict=True))

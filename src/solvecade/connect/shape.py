"""A board's size and line length, and the layout of its bitboards.

A bitboard is an integer with a bit for each cell. Columns follow one another from the left, each
counted from the bottom, with a spare bit on top that is never set:

     .  .  .  .
     2  6 10 14
     1  5  9 13
     0  4  8 12

A step in any direction is then a shift, and the spare bits stop a line from wrapping round an edge.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from numbers import Integral

from solvecade.core.errors import InputError

LARGEST = 26

Cell = tuple[int, int]


@dataclass(frozen=True)
class Shape:
    width: int = 7
    height: int = 6
    connect: int = 4

    def __post_init__(self) -> None:
        sizes = {"width": self.width, "height": self.height, "line length": self.connect}
        for name, size in sizes.items():
            if type(size) is not int or not 1 <= size <= LARGEST:
                raise InputError(f"the {name} must be from 1 to {LARGEST}, not {size!r}")

    def __str__(self) -> str:
        return f"{self.width}x{self.height}-{self.connect}"

    def __reduce__(self) -> tuple[object, tuple[int, int, int]]:
        """Its masks would be most of a pickled board."""
        return shape_of, (self.width, self.height, self.connect)

    @property
    def in_words(self) -> str:
        return f"{self.width}x{self.height}, with {self.connect} in a line"

    def check_same(self, later: "Shape") -> None:
        """For work whose boards must all be like its first."""
        if later != self:
            raise InputError(f"it is {later.in_words}, but the first board is {self.in_words}")

    @cached_property
    def area(self) -> int:
        return self.width * self.height

    @cached_property
    def stride(self) -> int:
        """The bits that a column takes."""
        return self.height + 1

    @cached_property
    def words(self) -> int:
        """The 64-bit words that a bitboard takes."""
        return -(-self.width * self.stride // 64)

    @cached_property
    def bottom(self) -> int:
        return sum(self.bit(column, 0) for column in range(self.width))

    @cached_property
    def cells(self) -> int:
        return self.bottom * self.column(0)

    @cached_property
    def steps(self) -> tuple[int, int, int, int]:
        """The shift to the next cell upward, to the right, and along each diagonal."""
        return 1, self.stride, self.stride + 1, self.stride - 1

    @cached_property
    def centre_first(self) -> tuple[int, ...]:
        """The columns from the centre outward, the left one of each pair first."""
        return tuple(sorted(range(self.width), key=lambda c: abs(2 * c - self.width + 1)))

    @cached_property
    def lines(self) -> tuple[int, ...]:
        """Every set of cells that wins."""
        found = (
            sum(start << (step * i) for i in range(self.connect))
            for step in self.steps
            for start in each_bit(self.line_starts(self.cells, step))
        )
        return tuple(dict.fromkeys(found))

    def bit(self, column: int, row: int) -> int:
        return 1 << (column * self.stride + row)

    def cell(self, bit: int) -> Cell:
        return divmod(bit.bit_length() - 1, self.stride)

    def column(self, column: int) -> int:
        return ((1 << self.height) - 1) << (column * self.stride)

    def line_starts(self, discs: int, step: int) -> int:
        """The first cell of each line that these discs make in one direction."""
        return _run_starts(discs, step, self.connect)

    def in_runs(self, discs: int, step: int, length: int) -> int:
        """Those of these discs that are in a run of at least this length, in one direction."""
        found = _run_starts(discs, step, length)
        for _ in range(length - 1 if found else 0):
            found |= found << step
        return found

    def in_lines(self, discs: int) -> int:
        """Those of these discs that are part of a line."""
        if self.connect == 1:
            return discs
        found = 0
        for step in self.steps:
            pairs = discs & (discs >> step)
            if pairs & (pairs >> (step * (self.connect - 2))):  # Seldom is a pair at both ends.
                found |= self.in_runs(discs, step, self.connect)
        return found

    def threats(self, discs: int) -> int:
        """The cells, empty or not, where one more disc would be in a line with these."""
        threats = 0
        for step in self.steps:
            # Such a cell has some discs ahead of it and the rest behind. Try each split in turn.
            run_ahead = found = self.cells
            for ahead in range(1, self.connect):
                run_ahead &= discs >> (step * ahead)
                found = run_ahead | (found & (discs << (step * (self.connect - ahead))))
            threats |= found
        return threats

    def mirror(self, bits: int) -> int:
        mirrored = 0
        for _ in range(self.width):
            mirrored = (mirrored << self.stride) | (bits & ((1 << self.stride) - 1))
            bits >>= self.stride
        return mirrored


@lru_cache(maxsize=256, typed=True)
def shape_of(width: int, height: int, connect: int) -> Shape:
    """A shared shape, whose masks are worked out only once. It takes NumPy's integers too."""
    return Shape(
        *(int(size) if isinstance(size, Integral) else size for size in (width, height, connect))
    )


def each_bit(bits: int) -> Iterator[int]:
    """Each set bit by itself, lowest first."""
    while bits:
        yield bits & -bits
        bits &= bits - 1


def _run_starts(discs: int, step: int, length: int) -> int:
    for _ in range(length - 1):
        discs &= discs >> step
    return discs

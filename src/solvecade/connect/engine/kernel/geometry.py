"""The constants of the shape that is being compiled. `Shape` describes the bitboards."""

from typing import TYPE_CHECKING

from solvecade.connect.engine.layout import has_long_lines
from solvecade.connect.shape import Shape
from solvecade.core.native.jit import settings
from solvecade.core.native.wide import wide_integer

WIDTH, HEIGHT, CONNECT = settings["width"], settings["height"], settings["connect"]
SHAPE = Shape(WIDTH, HEIGHT, CONNECT)
AREA, STRIDE, WORDS = SHAPE.area, SHAPE.stride, SHAPE.words
BITS = WIDTH * STRIDE

LONG_LINES = has_long_lines(SHAPE)

LEARNED = bool(settings.get("learned"))
"""Whether the kernel can order moves with a network."""

SAMPLING = bool(settings.get("sampling"))
"""Whether the kernel has the hooks that make training data."""

if TYPE_CHECKING:
    Bits = int
else:
    Bits = wide_integer(BITS)

NONE = Bits(0)
ONE = Bits(1)
CELLS = Bits(SHAPE.cells)
BOTTOM = Bits(SHAPE.bottom)
SPARE = Bits(SHAPE.bottom << HEIGHT)
FIRST_COLUMN = Bits(SHAPE.column(0))

UPPER_CELLS = Bits(sum(SHAPE.bottom << row for row in range(HEIGHT - 1, -1, -2)))
"""The top row and every second row below it. Pair each column's cells from the top down, and
these are the upper cells of the pairs."""

UP, ACROSS, RISING, FALLING = SHAPE.steps

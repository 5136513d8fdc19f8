"""The constants of the board's shape. `Shape` describes the bitboards.

A tuned kernel's settings name a shape, and its values go into the machine code. A general kernel's
name only the words of a bitboard, and it reads the values at run time. The other modules are the
same for both, so they may compute with these constants only inside their functions.
"""

from typing import TYPE_CHECKING, Any

import numpy

from solvecade.connect.engine.constants import Constant, Mask, as_bytes, constants_of
from solvecade.connect.engine.network_layout import SHARED_SHAPE, NetworkLayout
from solvecade.connect.shape import LARGEST, Shape
from solvecade.core.native.jit import entry_point, settings
from solvecade.core.native.variables import variable, variables
from solvecade.core.native.wide import wide_integer

# The sizes of integers and arrays are always fixed, so a general kernel has room for the most.
if "words" in settings:
    MOST_WORDS, MOST_COLUMNS = settings["words"], LARGEST
    LARGEST_NETWORK = NetworkLayout(SHARED_SHAPE)
    _VALUES = constants_of(Shape(), learned=False)  # Only their types and their order matter.
    # Networks and the ideas for long lines are only for boards of up to two words.
    _FIXED: dict[str, Constant] = {"up": 1}
    _FIXED |= {"words": MOST_WORDS} if MOST_WORDS <= 2 else {"learned": 0, "long lines": 0}
    entry_point(variables)
else:
    _SHAPE = Shape(settings["width"], settings["height"], settings["connect"])
    MOST_WORDS, MOST_COLUMNS = _SHAPE.words, _SHAPE.width
    LARGEST_NETWORK = NetworkLayout(_SHAPE if settings.get("learned") else Shape(1, 1, 1))
    _VALUES = _FIXED = constants_of(_SHAPE, bool(settings.get("learned")))

if TYPE_CHECKING:
    Bits = int
else:
    Bits = wide_integer(64 * MOST_WORDS)


def constant(name: str) -> Any:
    """One of `constants_of`: the value itself if it is fixed, or else a variable that holds it."""
    value = _FIXED.get(name, _VALUES[name])
    value = Bits(value) if isinstance(value, Mask) else value
    if name in _FIXED:
        return numpy.array(value, numpy.uint16) if isinstance(value, list) else value
    earlier = [*_VALUES.values()][: [*_VALUES].index(name)]
    return variable(value, offset=sum(len(as_bytes(other)) for other in earlier))


WIDTH: int = constant("width")
HEIGHT: int = constant("height")
CONNECT: int = constant("connect")
AREA: int = constant("area")
BITS: int = constant("bits")
WORDS: int = constant("words")

UP: int = constant("up")
ACROSS: int = constant("across")
RISING: int = constant("rising")
FALLING: int = constant("falling")
STRIDE = ACROSS

LONG_LINES: int = constant("long lines")

BIG_OR_LOW: int = constant("big or low")
"""Whether games often come down to the last discs, so that pairing up the cells matters most."""

LEARNED: int = constant("learned")
"""Whether the kernel can order moves with a network."""

SAMPLING = bool(settings.get("sampling"))
"""Whether the kernel has the hooks that make training data."""

NONE = Bits(0)
ONE = Bits(1)
CELLS: Bits = constant("cells")
BOTTOM: Bits = constant("bottom")
SPARE: Bits = constant("spare")
FIRST_COLUMN: Bits = constant("first column")

UPPER_CELLS: Bits = constant("upper cells")
"""The top row and every second row below it. Pair each column's cells from the top down, and
these are the upper cells of the pairs."""

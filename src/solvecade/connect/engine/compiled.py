"""Getting the compiled kernel for a board shape, and passing a position to it."""

import ctypes
from pathlib import Path

from solvecade.connect import shape as shape_module
from solvecade.connect.engine.weights import find_weights
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.native.kernels import Kernel, Recipe, kernel_for

_HERE = Path(__file__).parent
_SOURCES = (
    _HERE / "kernel",
    _HERE / "layout.py",
    _HERE / "estimate_layout.py",
    _HERE / "network_layout.py",
    Path(shape_module.__file__),
)
"""A change to any of these makes the cached machine code out of date."""

_COMMON_SHAPES = (Shape(7, 6, 4), Shape(8, 7, 4), Shape(9, 7, 4), Shape(9, 6, 5))


def site_recipes() -> list[Recipe]:
    """The kernels that the static site ships, as a browser can't compile."""
    return [_tuned(shape, learned=find_weights(shape) is not None) for shape in _COMMON_SHAPES]


def search_kernel(shape: Shape, *, learned: bool, sampling: bool = False) -> Kernel:
    """The kernel for a shape. It starts compiling in the background, if it isn't cached.

    With `learned`, it can order moves by a network. With `sampling`, it can gather the positions
    that such a network is trained on.
    """
    return kernel_for(_tuned(shape, learned=learned, sampling=sampling))


def _tuned(shape: Shape, *, learned: bool, sampling: bool = False) -> Recipe:
    settings = {
        "width": shape.width,
        "height": shape.height,
        "connect": shape.connect,
        "learned": int(learned),
        "sampling": int(sampling),
    }
    module = f"solvecade.connect.engine.kernel.{'sampling' if sampling else 'entry'}"
    return Recipe(f"connect-{shape}", module, tuple(settings.items()), _SOURCES)


def packed(position: Position) -> ctypes.Array[ctypes.c_char]:
    """A position's two bitboards, as the kernel reads them."""
    size = 8 * position.shape.words
    both = position.mine | (position.theirs << (8 * size))
    return (ctypes.c_char * (2 * size)).from_buffer_copy(both.to_bytes(2 * size, "little"))

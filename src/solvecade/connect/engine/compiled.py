"""Getting the compiled kernel for a board shape, and passing a position to it."""

import ctypes
from pathlib import Path

from solvecade.connect import shape as shape_module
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


def search_kernel(shape: Shape, *, learned: bool, sampling: bool = False) -> Kernel:
    """The kernel for a shape. It starts compiling in the background, if it isn't cached.

    With `learned`, it can order moves by a network. With `sampling`, it can gather the positions
    that such a network is trained on.
    """
    settings = {
        "width": shape.width,
        "height": shape.height,
        "connect": shape.connect,
        "learned": int(learned),
        "sampling": int(sampling),
    }
    module = f"solvecade.connect.engine.kernel.{'sampling' if sampling else 'entry'}"
    return kernel_for(Recipe(f"connect-{shape}", module, tuple(settings.items()), _SOURCES))


def packed(position: Position) -> ctypes.Array[ctypes.c_char]:
    """A position's two bitboards, as the kernel reads them."""
    size = 8 * position.shape.words
    both = position.mine | (position.theirs << (8 * size))
    return (ctypes.c_char * (2 * size)).from_buffer_copy(both.to_bytes(2 * size, "little"))

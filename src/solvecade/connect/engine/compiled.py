"""Choosing the compiled kernel for a board shape, and passing a position to it.

A *tuned* kernel is compiled for one shape. A *general* one reads its shape at run time, and serves
every shape whose bitboards fit its integers. It makes the very same search, but more slowly.
"""

import collections
import contextlib
import ctypes
import dataclasses
import functools
import threading
from pathlib import Path

from solvecade.connect import shape as shape_module
from solvecade.connect.engine.constants import as_bytes, constants_of
from solvecade.connect.engine.network_layout import fits_the_shared_network
from solvecade.connect.engine.weights import find_weights
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.limit import IN_A_BROWSER, Deadline
from solvecade.core.native.kernels import Kernel, Recipe, cached_code, is_cached, kernel_for
from solvecade.core.native.threads import start_thread

_HERE = Path(__file__).parent
_SOURCES = (
    _HERE / "kernel",
    _HERE / "constants.py",
    _HERE / "layout.py",
    _HERE / "estimate_layout.py",
    _HERE / "network_layout.py",
    Path(shape_module.__file__),
)
"""A change to any of these makes the cached machine code out of date."""

_ENTRY = "solvecade.connect.engine.kernel.entry"

_COMMON_SHAPES = (Shape(7, 6, 4), Shape(8, 7, 4), Shape(9, 7, 4), Shape(9, 6, 5))

_GENERAL_KERNELS = {
    words: Recipe(f"connect-any-{words}", _ENTRY, (("words", words),), _SOURCES)
    for words in (1, 2, 4, 7, 11)
}
"""By the 64-bit words in their integers. A shape takes the first that has enough."""

_SECONDS_BEFORE_TUNING = 3.0
"""A shape's tuned kernel is compiled once a general one has searched it for this long."""

_seconds_searched: dict[Recipe, float] = collections.defaultdict(float)


def site_recipes() -> list[Recipe]:
    """The kernels that the static site ships, as a browser can't compile."""
    tuned = [
        tuned_recipe(shape, learned=find_weights(shape) is not None) for shape in _COMMON_SHAPES
    ]
    return [*tuned, *_GENERAL_KERNELS.values()]


def tuned_recipe(shape: Shape, *, learned: bool, sampling: bool = False) -> Recipe:
    """With `learned`, the kernel can order moves by a network. With `sampling`, it can gather the
    positions that such a network is trained on."""
    settings = {
        "width": shape.width,
        "height": shape.height,
        "connect": shape.connect,
        "learned": int(learned),
        "sampling": int(sampling),
    }
    module = "solvecade.connect.engine.kernel.sampling" if sampling else _ENTRY
    return Recipe(f"connect-{shape}", module, tuple(settings.items()), _SOURCES)


@functools.lru_cache(maxsize=16)
def general_recipe(shape: Shape, *, learned: bool) -> Recipe:
    """The general kernel that serves this shape, with the shape's constants as its variables."""
    recipe = next(recipe for words, recipe in _GENERAL_KERNELS.items() if words >= shape.words)
    variables = b"".join(map(as_bytes, constants_of(shape, learned).values()))
    return dataclasses.replace(recipe, variables=variables)


def first_recipe(shape: Shape, *, learned: bool) -> Recipe:
    """The kernel to start searching with: the tuned one if it is at hand, or else a general one.

    The standard board is used so much that it is always worth its own. A general kernel has no
    room for a network that is bigger than the shared one.
    """
    tuned = tuned_recipe(shape, learned=learned)
    if shape == Shape() or (learned and not fits_the_shared_network(shape)) or is_cached(tuned):
        return tuned
    return general_recipe(shape, learned=learned)


def tuned_after_long_work(tuned: Recipe, seconds: float) -> Kernel | None:
    """Count some more seconds of a general kernel's work, and return the tuned one if it is ready.

    If the tuned kernel fails to compile, the general one carries on.
    """
    _seconds_searched[tuned] += seconds
    if IN_A_BROWSER or _seconds_searched[tuned] < _SECONDS_BEFORE_TUNING:
        return None
    kernel = kernel_for(tuned)
    return kernel if kernel.is_ready else None


def compile_general_kernels(after: Kernel) -> None:
    """In the background, once this kernel is ready, cache the general ones, one at a time."""

    def compile_each() -> None:
        with contextlib.suppress(Exception):  # A search that needs the kernel will say why.
            after.wait(Deadline())
            for recipe in _GENERAL_KERNELS.values():
                if not is_cached(recipe):
                    cached_code(recipe, if_missing=lambda: None)
                if not is_cached(recipe):  # The cache can't be written to, so more are in vain.
                    return

    if not IN_A_BROWSER:
        start_thread(threading.Thread(target=compile_each, daemon=True))


def packed(position: Position) -> ctypes.Array[ctypes.c_char]:
    """A position's two bitboards, as the kernel reads them."""
    size = 8 * position.shape.words
    both = position.mine | (position.theirs << (8 * size))
    return (ctypes.c_char * (2 * size)).from_buffer_copy(both.to_bytes(2 * size, "little"))

"""Reading and writing the move-ordering network.

Its file holds little-endian 16-bit weights, in the order that `NetworkLayout` gives.
"""

import functools
from pathlib import Path

from solvecade.connect.engine.assets import SHIPPED, asset_label, find_asset
from solvecade.connect.engine.cropping import Crop
from solvecade.connect.engine.network_layout import (
    SHARED_SHAPE,
    NetworkLayout,
    fits_the_shared_network,
)
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.native.block import Block
from solvecade.core.sealed import read_sealed, write_sealed

SHARED_PATH = SHIPPED / "shared.network"

_VERSION = 1
_SMALLEST_AREA, _NARROWEST = 36, 7
"""The shared network saves no time on a board that is smaller or narrower than this."""


def _read_content(path: Path, shape: Shape) -> bytes:
    content = read_sealed(path, asset_label("network", _VERSION, shape))
    if len(content) != NetworkLayout(shape).offsets["end"]:
        raise InputError(f"{path} doesn't match: it has the wrong number of weights")
    return content


def read_weights(path: Path, shape: Shape) -> Block:
    return Block.holding(_read_content(path, shape))


def write_weights(path: Path, shape: Shape, content: bytes) -> None:
    write_sealed(path, asset_label("network", _VERSION, shape), content)


def find_weights(shape: Shape) -> Block | None:
    """The network that was trained for this shape, or else its part of the shared one, if any."""
    return find_asset("network", shape, read_weights) or _shared_weights(shape)


@functools.lru_cache(maxsize=16)
def _shared_weights(shape: Shape) -> Block | None:
    is_too_small = shape.area < _SMALLEST_AREA or shape.width < _NARROWEST
    if is_too_small or not fits_the_shared_network(shape):
        return None
    crop = Crop(NetworkLayout(SHARED_SHAPE), NetworkLayout(shape))
    return Block.holding(crop.weights(shared_content()))


def shared_content() -> bytes:
    return _read_content(SHARED_PATH, SHARED_SHAPE)

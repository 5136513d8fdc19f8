"""Finding a shape's opening book and network: the user's own first, then the package's."""

import functools
import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, SolvecadeWarning
from solvecade.core.folders import data_folder
from solvecade.core.sealed import Label

T = TypeVar("T")

SHIPPED = Path(__file__).parent / "data"


def asset_label(kind: str, version: int, shape: Shape) -> Label:
    return {"kind": kind, "version": version, "shape": str(shape)}


def own_path(kind: str, shape: Shape) -> Path:
    """Where a book or a network that the user makes is kept."""
    return data_folder() / "connect" / f"{shape}.{kind}"


def asset_paths(kind: str, shape: Shape) -> list[Path]:
    """The files that exist, in the order to try them."""
    own = own_path(kind, shape)
    return [path for path in (own, SHIPPED / own.name) if os.path.isfile(path)]


def find_asset(kind: str, shape: Shape, read: Callable[[Path, Shape], T]) -> T | None:
    """The first file that can be read. One that can't be read is skipped, with a warning."""
    for path in asset_paths(kind, shape):
        status = path.stat()
        found: T | None = _read_once(read, path, shape, (status.st_mtime_ns, status.st_size))
        if found is not None:
            return found
    return None


@functools.lru_cache(maxsize=16)
def _read_once(
    read: Callable[[Path, Shape], T], path: Path, shape: Shape, time_and_size: object
) -> T | None:
    """`time_and_size` is part of the cache's key, so that a file that has changed is read again."""
    try:
        return read(path, shape)
    except InputError as error:
        warnings.warn(f"{error}; going on without it", SolvecadeWarning, stacklevel=2)
        return None

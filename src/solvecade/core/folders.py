"""Where saved data and caches live, and how a file gets there."""

import contextlib
import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import platformdirs


def cache_folder() -> Path:
    """For files that can be made again in seconds."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("solvecade", appauthor=False)


def data_folder() -> Path:
    """For files that the user would miss."""
    return _home() or platformdirs.user_data_path("solvecade", appauthor=False)


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file so that a reader, or a crash, finds the old content or the new, never a mix."""
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.{threading.get_ident()}")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _home() -> Path | None:
    home = os.environ.get("SOLVECADE_HOME")
    return Path(home).expanduser() if home else None

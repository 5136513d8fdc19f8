"""The folders for saved data and caches, and a safe way to write a file."""

import contextlib
import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import platformdirs


def cache_folder() -> Path:
    """The folder for files that can be made again if they are deleted."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("solvecade", appauthor=False)


def data_folder() -> Path:
    """The folder for the user's own files, such as saved games."""
    return _home() or platformdirs.user_data_path("solvecade", appauthor=False)


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file so that a reader, or a crash, finds the old content or the new, never a mix."""
    path = Path(os.path.realpath(path))  # Replace a symbolic link's target, and not the link.
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.{threading.get_ident()}")
    try:
        with temporary.open("wb") as file:
            yield file
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _home() -> Path | None:
    home = os.environ.get("SOLVECADE_HOME")
    return Path(home).expanduser() if home else None

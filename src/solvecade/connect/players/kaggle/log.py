"""The file that keeps what a bot prints, and why it forfeited."""

import contextlib
import os
import tempfile
import time
import zlib
from pathlib import Path

from solvecade.core.folders import data_folder

_MOST_PRINTED = 256 << 10
"""In one game. The rest is dropped, so that a bot that prints without end can't fill the disk."""
_LARGEST_FILE = 8 << 20


class Log:
    """Each write is a whole append, as several processes may be playing the same bot."""

    def __init__(self, bot: str) -> None:
        name = f"{Path(bot).stem[:60]}-{zlib.crc32(os.fsencode(bot)):08x}.log"
        self.path = data_folder() / "logs" / name
        self._heading, self._room, self._is_spare = b"", _MOST_PRINTED, False

    def start_game(self, about: str) -> None:
        """Its heading is written only if something follows."""
        self._heading = f"\n--- {time.strftime('%Y-%m-%d %H:%M:%S')}, {about}\n".encode()
        self._room = _MOST_PRINTED
        with contextlib.suppress(OSError):
            if self.path.stat().st_size > _LARGEST_FILE:
                self.path.replace(self.path.with_suffix(".old.log"))

    def add_printed(self, printed: bytes) -> None:
        if self._room > 0:
            kept, self._room = printed[: self._room], self._room - len(printed)
            self._append(kept + b"\n(The rest that it prints is dropped.)\n" * (self._room <= 0))

    def note(self, text: str) -> None:
        self._append(f"{text}\n".encode(errors="backslashreplace"))

    def _append(self, content: bytes) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab", buffering=0) as file:
                file.write(self._heading + content)
            self._heading = b""
        except OSError:
            if not self._is_spare:
                self._is_spare = True
                with contextlib.suppress(OSError):
                    self.path = Path(tempfile.mkdtemp(prefix="solvecade-")) / self.path.name
                    self._append(content)

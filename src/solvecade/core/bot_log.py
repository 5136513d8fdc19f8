"""The log that keeps what a user's player prints, and why it forfeited."""

import contextlib
import os
import re
import tempfile
import time
import zlib
from pathlib import Path

from solvecade.core.children import users_traceback
from solvecade.core.folders import data_folder

_MOST_PRINTED = 256 << 10
"""The bytes that are kept from one game, so that a bot that prints forever can't fill the disk."""
_LARGEST_FILE = 8 << 20


class Log:
    """What a bot prints, and why it forfeited. Several processes may append to it at once."""

    def __init__(self, bot: str) -> None:
        stem = re.sub(r"[^\w.-]+", "-", Path(bot).stem)[:60]
        name = f"{stem}-{zlib.crc32(os.fsencode(bot)):08x}.log"
        self.path = data_folder() / "logs" / name
        self._heading, self._room, self._is_temporary = b"", _MOST_PRINTED, False

    def start_game(self, about: str) -> None:
        """The game's heading is written only if something is logged during the game."""
        self._heading = f"\n--- {time.strftime('%Y-%m-%d %H:%M:%S')}, {about}\n".encode()
        self._room = _MOST_PRINTED
        with contextlib.suppress(OSError):
            if self.path.stat().st_size > _LARGEST_FILE:
                self.path.replace(self.path.with_suffix(".old.log"))

    def add_printed(self, printed: bytes) -> None:
        if self._room > 0:
            kept, self._room = printed[: self._room], self._room - len(printed)
            notice = b"" if self._room > 0 else b"\n(The rest that it prints is dropped.)\n"
            self._append(kept + notice)

    def note(self, text: str) -> None:
        self._append(f"{text}\n".encode(errors="backslashreplace"))

    def _append(self, content: bytes) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab", buffering=0) as file:
                file.write(self._heading + content)
            self._heading = b""
        except OSError:
            if not self._is_temporary:
                self._is_temporary = True
                with contextlib.suppress(OSError):
                    self.path = Path(tempfile.mkdtemp(prefix="solvecade-")) / self.path.name
                    self._append(content)


def logged_traceback(name: str, error: BaseException) -> str:
    """Keep the traceback of a user's error, and give the words that say where it is."""
    log = Log(name)
    log.start_game("an error")
    log.note(users_traceback(error))
    return f"(see {log.path})"

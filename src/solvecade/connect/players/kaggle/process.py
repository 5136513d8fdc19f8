"""Starting the process of a Kaggle bot, and the log that keeps what it prints."""

import contextlib
import os
import shutil
import tempfile
import threading
import time
import zlib
from pathlib import Path

from solvecade.core.bot_process import BotError, BotProcess
from solvecade.core.errors import InputError, quote
from solvecade.core.folders import data_folder
from solvecade.core.limit import Deadline

_RUNNER = Path(__file__).with_name("runner.py")
_SECONDS_TO_START = 60
_MOST_PRINTED = 256 << 10
"""The bytes that are kept from one game, so that a bot that prints forever can't fill the disk."""
_LARGEST_FILE = 8 << 20


class Log:
    """What a bot prints, and why it forfeited. Several processes may append to it at once."""

    def __init__(self, bot: str) -> None:
        name = f"{Path(bot).stem[:60]}-{zlib.crc32(os.fsencode(bot)):08x}.log"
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


def find_python(given: str) -> str:
    """The Python that a command, a path or a virtual environment's folder names.

    A symbolic link is not followed, because that would leave its virtual environment.
    """
    path = os.path.expanduser(given)
    for candidate in (path, f"{path}/bin/python", f"{path}/Scripts/python.exe"):
        if given and (found := shutil.which(candidate)):
            return os.path.abspath(found)
    raise InputError(f"there is no Python at {quote(given, 200)} to run a bot in")


def start_runner(python: str, log: Log, stop: threading.Event | None) -> BotProcess:
    """Start the program that runs bot files. The time that this takes is not the bot's."""
    process = BotProcess([python, "-u", str(_RUNNER)], log.add_printed)
    with contextlib.suppress(BotError):
        if process.ask({}, Deadline(stop=stop).within(_SECONDS_TO_START)) == "ready":
            return process
    process.close()
    log.note(f"{python} did not start.")
    raise InputError(f"{python} did not start as Python 3.8 or later: see {log.path}")

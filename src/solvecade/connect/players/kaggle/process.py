"""Starting the process of a Kaggle bot."""

import contextlib
import os
import shutil
import threading
from pathlib import Path

from solvecade.core.bot_log import Log
from solvecade.core.bot_process import BotError, BotProcess
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Deadline

_RUNNER = Path(__file__).with_name("runner.py")
_SECONDS_TO_START = 60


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

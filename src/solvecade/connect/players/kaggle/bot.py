"""A file with a Kaggle `agent(observation, configuration)`, as a player."""

import os
import sys
import threading
import time
import weakref
from typing import Any

from solvecade.connect.board import Board, grid_of, position_of
from solvecade.connect.errors import ForfeitError
from solvecade.connect.notation import format_moves
from solvecade.connect.players.base import InAProcess
from solvecade.connect.players.kaggle.process import find_python, start_runner
from solvecade.core.bot_log import Log
from solvecade.core.bot_process import BotError, BotProcess
from solvecade.core.display import printable
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline, Limit, OutOfTimeError

SECONDS_A_MOVE: float = 2
SECONDS_IN_RESERVE: float = 60

_GRACE = 0.25
"""Extra seconds for each move on a flat clock, which allow for a busy machine."""


class KaggleBot(InAProcess):
    """It has Kaggle's clock, unless the limit gives a time for the move.

    Its file is run afresh for each game. A game is new if its board doesn't follow from the last.
    """

    def __init__(self, path: str, python: str | None = None) -> None:
        self._path = os.path.abspath(os.path.expanduser(path))
        if not os.path.isfile(self._path):
            raise InputError(f"there is no bot file {printable(path)}")
        self._python = sys.executable if python is None else find_python(python)
        self.log, self._lock = Log(self._path), threading.Lock()
        self._process: BotProcess | None = None
        self._last_seen: list[int] = []
        self._agent = "agent"
        self._reserve: float = SECONDS_IN_RESERVE

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy starts a process of its own."""
        kept = {key: value for key, value in vars(self).items() if key in ("rng", "_given_name")}
        return KaggleBot, (self._path, self._python), kept

    def choose(self, board: Board, limit: Limit) -> int:
        fallback = position_of(board).columns[0]
        with self._lock:
            try:
                return self._choose(board, limit)
            except OutOfTimeError:  # It was told to stop, so the answer is not wanted.
                self.close()
                return fallback
            except KeyboardInterrupt:
                self.close()
                raise
            except BotError as fault:
                self.close()
                reason, details = str(fault), fault.traceback
                if "ModuleNotFoundError" in reason:
                    reason += "; --python runs it in your own environment"
                elif "agent" not in self._agent.lower():
                    reason += f"; its agent is the file's last callable, {self._agent}"
                moves = format_moves(board.moves, board.width)
                self.log.note(f"{details}Forfeit after the moves {moves}: it {reason}.\n{board}")
                raise ForfeitError(printable(f"it {reason} (see {self.log.path})")) from None

    def end_game(self) -> None:
        self._last_seen = []

    def close(self) -> None:
        if self._process:
            self._end_process()
        self._process, self._last_seen = None, []

    def _choose(self, board: Board, limit: Limit) -> int:
        cells = [cell for row in grid_of(board) for cell in row]
        spent = 0.0 if self._continues_the_game(cells) else self._start_game(board, limit)
        self._last_seen = cells
        if limit.time is None:
            seconds, reserve, grace = SECONDS_A_MOVE, self._reserve, 0.0
        else:
            seconds, reserve, grace, spent = limit.time, 0, _GRACE, 0.0
        request = {
            "observation": {
                "remainingOverageTime": reserve,
                "step": len(cells) - cells.count(0),
                "board": cells,
                "mark": board.turn.value,
            },
            "configuration": self._configuration(board, seconds),
        }
        clock = f"{seconds:g} s a move{', and its reserve' if limit.time is None else ''}"
        started = time.monotonic()
        deadline = Deadline(started - spent + seconds + reserve + grace, limit.stop)
        assert self._process
        reply = self._process.ask(request, deadline, f"ran out of time ({clock})")
        self._reserve = max(0, self._reserve - max(0, spent + time.monotonic() - started - seconds))
        self.seconds_thinking = reply["seconds"]
        return _legal_column(reply, board)

    def _continues_the_game(self, cells: list[int]) -> bool:
        before = self._last_seen
        kept = (old in (0, new) for old, new in zip(before, cells, strict=True))
        return len(before) == len(cells) and before != cells and all(kept)

    def _start_game(self, board: Board, limit: Limit) -> float:
        """Run the bot's file afresh, and return the seconds that this took."""
        self.log.start_game(
            f"as {board.turn.symbol} after {format_moves(board.moves, board.width)}"
        )
        if self._process is None:
            process = start_runner(self._python, self.log, limit.stop)
            self._process, self._end_process = process, weakref.finalize(self, process.close)
        self._reserve, started = SECONDS_IN_RESERVE, time.monotonic()
        deadline = Deadline(started + SECONDS_A_MOVE + SECONDS_IN_RESERVE, limit.stop)
        request = {"load": self._path, "seed": self.rng.getrandbits(32)}
        late = "ran out of time while its file was loading"
        self._agent = self._process.ask(request, deadline, late)
        return time.monotonic() - started

    def _configuration(self, board: Board, seconds: float) -> dict[str, Any]:
        return {
            "columns": board.width,
            "rows": board.height,
            "inarow": board.connect,
            "actTimeout": seconds,
            "timeout": seconds,
            "agentTimeout": SECONDS_IN_RESERVE,
            "episodeSteps": 1000,
            "runTimeout": 1200,
            "__raw_path__": self._path,
        }


def _legal_column(reply: dict[str, Any], board: Board) -> int:
    if "column" not in reply:
        raise BotError(f"returned {reply['value']}, which is not a column")
    column: int = reply["column"]
    if column not in board.legal_moves:
        why = "is full" if 0 <= column < board.width else f"is not from 0 to {board.width - 1}"
        raise BotError(f"returned {column}, an illegal column, as it {why}")
    return column

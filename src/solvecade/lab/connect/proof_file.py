"""The file of a long proof: a line for the position, and then one for each finished job."""

import json
import warnings
import zlib

from solvecade.connect.board import Board, grid_of
from solvecade.connect.grid import format_grid
from solvecade.connect.proof_tree import Outcome
from solvecade.core.display import count_of
from solvecade.core.errors import SolvecadeWarning
from solvecade.core.output import ResumeLog, Row

_VERSION = 1


class ProofFile(ResumeLog):
    """One wrong job could change the result, so each has a checksum, which covers the position."""

    def __init__(self, name: str, board: Board, restart: bool) -> None:
        super().__init__(name, restart)
        self._heading = {
            "proof": _VERSION,
            "size": f"{board.width}x{board.height}",
            "connect": board.connect,
            "grid": format_grid(grid_of(board)),
            "turn": board.turn.symbol,
        }

    def finished_jobs(self) -> list[Outcome]:
        """A damaged line is left out, with a warning, so its job is done again if it is needed."""
        rows = self.resume_in_any_order(self._heading)
        jobs = [outcome_in(row) for row in rows if row.pop("crc", None) == self._checksum(row)]
        if damaged := len(rows) - len(jobs):
            note = f"{self.name} has {count_of(damaged, 'damaged line')}, which this does without"
            warnings.warn(note, SolvecadeWarning, stacklevel=2)
        return jobs

    def add(self, job: Outcome) -> None:
        row = job._asdict()
        self.append([row | {"crc": self._checksum(row)}])

    def _checksum(self, row: Row) -> int:
        return zlib.crc32(json.dumps([self._heading, row], sort_keys=True).encode())


def outcome_in(row: Row) -> Outcome:
    job = Outcome(*(row[name] for name in Outcome._fields))
    return job._replace(moves=tuple(job.moves), columns=tuple(job.columns))

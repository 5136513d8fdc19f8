"""Labelling: finding every column's score for each of many positions."""

import contextlib
import functools
import itertools
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solvecade.connect import Limit, Side
from solvecade.connect.board import board_of, position_of
from solvecade.connect.engine.engine import Options
from solvecade.connect.notation import format_moves
from solvecade.connect.position import Position
from solvecade.connect.random_play import distinct_positions
from solvecade.connect.reading.entries import ZERO_BASED, Entry, ParseError
from solvecade.connect.shape import Shape
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.jobs import Executor
from solvecade.core.output import Row
from solvecade.lab.connect.solving import in_jobs, worker_options, workers_solver

FOUND = ("scores", "best", "exact")
COLUMNS = ("line", "moves", *FOUND, "weak", "width", "height", "connect", "seed", "error")


class TooFewError(InputError):
    """The random positions ran out. Those that were found are still written."""


class Task(NamedTuple):
    """A line to label. `known` is the part of its row that needs no search.

    A bad line has no position.
    """

    known: Row
    position: Position | None
    turn: Side = Side.FIRST


class Labelled(NamedTuple):
    """A row with its grid, which has a byte for each cell, top row first. A bad line has none."""

    row: Row
    cells: bytes
    turn: int | None


@dataclass(frozen=True)
class Labelling:
    weak: bool
    seconds: float | None

    def tasks_from(self, entries: Iterable[Entry | ParseError]) -> Iterator[Task]:
        for entry in entries:
            if isinstance(entry, ParseError):
                yield Task({"line": entry.line, "error": str(entry.error)}, None)
            else:
                position = position_of(entry.board)
                known = self._known(entry.line, position.shape) | entry.fields
                yield Task(known, position, entry.board.turn)

    def random_tasks(self, shape: Shape, count: int, discs: range, seed: int) -> Iterator[Task]:
        """A larger count begins with the same positions."""
        line, found = 0, distinct_positions(shape, discs, random.Random(f"label {seed}"))
        with contextlib.closing(found):
            for line, (moves, position) in enumerate(itertools.islice(found, count), 1):
                text = format_moves(moves, shape.width)
                known = self._known(line, shape) | {"moves": text, "seed": seed}
                yield Task(known, position, Side(1 + len(moves) % 2))
        if line < count:
            raise TooFewError(
                f"only {count_of(line, 'distinct position')} of {discs[0]} to {discs[-1]} discs "
                f"could be found, not {count:,}: widen --discs"
            )

    def run(
        self, executor: Executor, options: Options, tasks: Iterable[Task]
    ) -> Iterator[list[Row]]:
        """The rows in the order of the tasks, a job's worth at a time."""
        jobs = in_jobs(tasks, lambda task: task.position)
        return executor.map(functools.partial(self._label, worker_options(options, executor)), jobs)

    def _known(self, line: int, shape: Shape) -> Row:
        size = {"width": shape.width, "height": shape.height, "connect": shape.connect}
        return {"line": line, "weak": self.weak, **size}

    def _label(self, options: Options, tasks: list[Task]) -> list[Row]:
        solver, limit, rows = workers_solver(options), Limit(time=self.seconds), []
        for row, position, _ in tasks:
            if position:
                found = solver.analyze(board_of(position), limit, weak=self.weak)
                row = row | {key: getattr(found, key) for key in FOUND}
            rows.append({key: row[key] for key in (*COLUMNS, ZERO_BASED) if key in row})
        return rows

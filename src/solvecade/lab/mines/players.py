"""Minesweeper players by name, and asking one for a cell."""

import contextlib
import functools
import operator
import os
import random
import reprlib
import runpy
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

from solvecade.connect import ForfeitError
from solvecade.core.bot_log import logged_traceback
from solvecade.core.bot_process import BotError
from solvecade.core.errors import InputError, describe, quote, wrong_type
from solvecade.core.grids import Cell
from solvecade.core.jobs import Executor
from solvecade.core.program import Program, names_a_program
from solvecade.core.users_code import checksum_of, find_code, names_code
from solvecade.lab.bots import RemoteBot, global_random_restored, seed_global_random
from solvecade.lab.executors import ThisThread
from solvecade.mines import Position, analyze
from solvecade.mines.position import cells_showing, clues_of

Choose = Callable[[Position], Any]
AnyPlayer = str | Choose | Callable[[], Choose]
Ask = Callable[[Position], tuple[Cell, float]]
"""It gives a cell and the seconds that it took, or raises `ForfeitError`."""


def at_a_glance(position: Position, rng: random.Random) -> Cell:
    """A weak player, which looks at one number at a time and takes what seems least crowded."""
    clues, hidden = clues_of(position).values(), cells_showing(position.rows, "H")
    mines = {cell for count, cells in clues if count == len(cells) for cell in cells}
    risks: dict[Cell, list[float]] = {cell: [1.0] for cell in mines}
    for count, cells in clues:
        for cell in (others := set(cells) - mines):
            risks.setdefault(cell, []).append((count - len(cells) + len(others)) / len(others))

    def risk(cell: Cell) -> float:
        seen = risks.get(cell, [position.mine_count / len(hidden)])
        return max(seen) if all(seen) else 0

    return min(rng.sample(hidden, len(hidden)), key=risk)


BUILT_IN: dict[str, Callable[[Position, random.Random], Cell | None]] = {
    "random": lambda position, rng: rng.choice(cells_showing(position.rows, "H")),
    "greedy": at_a_glance,
    "solver": lambda position, _: analyze(position).best,
}


class _Code:
    """A user's function or class, in the process that runs it."""

    def __init__(self, name: str, given: AnyPlayer) -> None:
        self._name = name
        found: Any = _load(given) if isinstance(given, str) else given
        try:
            self._choose: Choose = found() if isinstance(found, type) else found
        except Exception as error:
            raise InputError(f"can't load {name}: {describe(error)}") from error

    def start(self, seed: int) -> None:
        seed_global_random(seed)

    def ask(self, position: Position) -> tuple[Cell, float]:
        started = time.perf_counter()
        try:
            chosen = self._choose(position)
        except (Exception, SystemExit) as error:
            where = logged_traceback(self._name, error)
            raise ForfeitError(f"it raised {describe(error)} {where}") from None
        seconds = time.perf_counter() - started
        try:
            return _hidden_cell(position, chosen), seconds
        except BotError as fault:
            raise ForfeitError(f"it {fault}") from None


@dataclass(frozen=True)
class Entrant:
    """A player in the form that a job carries. Text as its `source` is built in, or a program."""

    name: str
    source: str | RemoteBot | _Code
    checksum: str | None = None

    @classmethod
    def of(cls, given: AnyPlayer, executor: Executor) -> Self:
        if not isinstance(given, str):
            if not callable(given):
                raise wrong_type("a player", "a name, or a function from a Position", given)
            name = getattr(given, "__name__", type(given).__name__)
            make = functools.partial(_Code, name, given)
            return cls(name, make() if isinstance(executor, ThisThread) else RemoteBot(name, make))
        if given.lower() in BUILT_IN:
            return cls(given, given.lower())
        if names_a_program(given):
            return cls(given, Program(given).name, checksum_of(given))
        if not (names_code(given) or os.path.isfile(given)):
            raise InputError(
                f"there is no player {quote(given)}: choose from {', '.join(BUILT_IN)}, "
                "module:name, run:COMMAND or a .py file"
            )
        place = given if names_code(given) else os.path.abspath(given)
        bot = RemoteBot(given, functools.partial(_Code, given, place))
        return cls(given, bot, checksum_of(place))

    @contextlib.contextmanager
    def playing(self, move_time: float) -> Iterator[Callable[[int], Ask]]:
        """It gives a function that starts a game with a seed."""
        source = self.source
        if isinstance(source, str) and source in BUILT_IN:
            yield lambda seed: _Code(source, _seeded(BUILT_IN[source], seed)).ask
        elif isinstance(source, str):
            with contextlib.closing(Program(source)) as program:
                yield functools.partial(_start_the_program, program, move_time)
        else:
            with global_random_restored():
                yield functools.partial(_start_the_code, source, move_time)


def _seeded(choose: Callable[[Position, random.Random], Cell | None], seed: int) -> Choose:
    rng = random.Random(seed)
    return lambda position: choose(position, rng)


def _start_the_code(source: RemoteBot | _Code, move_time: float, seed: int) -> Ask:
    if isinstance(source, _Code):
        source.start(seed)
        return source.ask

    def ask(position: Position) -> tuple[Cell, float]:
        (x, y), seconds = source.call("ask", position, move_time=move_time)
        return (x, y), seconds

    source.call("start", seed)
    return ask


def _start_the_program(program: Program, move_time: float, seed: int) -> Ask:
    def ask(position: Position) -> tuple[Cell, float]:
        request = {"game": "mines", **vars(position), "seconds": move_time}
        try:
            return program.ask(request, functools.partial(_hidden_cell, position))
        except BotError as fault:
            raise ForfeitError(f"it {fault}") from None

    program.log.start_game("a new game")
    return ask


def _load(name: str) -> Any:
    """As with a Kaggle bot, a file's player is the last function or class that it defines."""
    if names_code(name):
        found = find_code(name)
    else:
        sys.path.insert(0, os.path.dirname(name))
        try:
            defined = runpy.run_path(name, run_name="bot").values()
        except (Exception, SystemExit) as error:
            where = logged_traceback(name, error)
            raise InputError(f"can't load {name}: {describe(error)} {where}") from error
        own = [thing for thing in defined if getattr(thing, "__module__", "") == "bot"]
        found = next(filter(callable, reversed(own)), None)
    if not callable(found):
        raise InputError(f"{name} gives no function or class")
    return found


def _hidden_cell(position: Position, chosen: Any) -> Cell:
    try:
        x, y = map(operator.index, chosen)
    except (TypeError, ValueError):
        raise BotError(f"returned {reprlib.repr(chosen)}, which is not a cell, as (x, y)") from None
    if not (0 <= x < position.width and 0 <= y < position.height):
        raise BotError(f"chose {(x, y)}, which is off the {position.width}x{position.height} board")
    if position.rows[y][x] != "H":
        raise BotError(f"chose {(x, y)}, which is open")
    return x, y

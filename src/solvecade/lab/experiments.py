"""Matches, grades and labels, for Python. docs/lab.md is their manual.

What they need is imported when they are called, so that the commands start quickly.
"""

from __future__ import annotations

import numbers
import random
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from solvecade.connect.engine.engine import DEFAULT_MEGABYTES, Options
from solvecade.connect.shape import shape_of
from solvecade.core.errors import InputError, wrong_type
from solvecade.core.text import warn
from solvecade.lab.jobs import Where

if TYPE_CHECKING:
    from solvecade.connect import Board
    from solvecade.lab.connect.entrants import AnyPlayer
    from solvecade.lab.connect.grades import Grade
    from solvecade.lab.connect.labels import Labels


def match(
    *players: AnyPlayer,
    games: int = 100,
    seed: int | None = None,
    move_time: float | None = None,
    openings: str = "varied",
    width: int = 7,
    height: int = 6,
    connect: int = 4,
    python: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Any:
    """Play so many games between two players. More players get a list, with a result for each pair.

    A player is a name, a `Player` or its class, or a function from a `Board` to a column.
    """
    from solvecade.lab.connect.entrants import Conditions
    from solvecade.lab.connect.field import Field
    from solvecade.lab.connect.match import Contest, Pair
    from solvecade.lab.connect.matches import Match, RoundRobin, standings_of, told_apart
    from solvecade.lab.connect.solving import compile_first

    shape, where = shape_of(width, height, connect), Where.for_a_caller(jobs, scheduler)
    conditions = Conditions(shape, random.getrandbits(32) if seed is None else seed, move_time)
    is_varied = _one_of("openings", openings, ("varied", "none")) == "varied"
    field = Field(players, where, python, warn)
    contest = Contest(field, conditions, _count("games", games), is_varied)
    boards: dict[Pair, list[Board]] = {}
    with field.crew() as crew:
        if field.any_searches:
            compile_first(shape, where)
        for pair, record in contest.play(crew):
            boards.setdefault(pair, []).append(record.board)
    contest.tell_of_repeats()
    field.tell_of_logs()
    names = told_apart([entrant.name for entrant in field.entrants])
    matches = [
        Match(pairing, [names[place] for place in pair], conditions.seed, boards[pair])
        for pair, pairing in contest.pairings.items()
    ]
    if len(players) == 2:
        return matches[0]
    return RoundRobin(matches, standings_of(contest.pairings, names))


def grade(
    player: AnyPlayer,
    positions: int | Iterable[Any] = 150,
    *,
    source: str = "play",
    seed: int = 1,
    blunders: int = 3,
    move_time: float | None = None,
    width: int | None = None,
    height: int | None = None,
    connect: int | None = None,
    python: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Grade:
    """Set a player solved positions, and see how often its move is right.

    `positions` is how many to take from the `source`, which is "play" or "random". Or it is boards
    of your own, in any form that `label` takes.
    """
    from solvecade.connect.board import shape_in_use
    from solvecade.lab.connect.entrants import Conditions
    from solvecade.lab.connect.field import Field
    from solvecade.lab.connect.grade import examine
    from solvecade.lab.connect.grids import Sizes, boards_in
    from solvecade.lab.connect.questions import Draw, Source
    from solvecade.lab.connect.solving import compile_first

    sizes, where = Sizes(width, height, connect), Where.for_a_caller(jobs, scheduler)
    origin, shape = Source(_one_of("source", source, Source)), sizes.shape
    wanted: Draw | list[Board]
    if isinstance(positions, numbers.Number):
        wanted = Draw(origin, _count("positions", positions))
    elif wanted := boards_in(positions, sizes):
        shape = shape_in_use(wanted[0])
    conditions, shown = Conditions(shape, seed, move_time), _count("blunders", blunders, least=0)
    field = Field([player], where, python, warn)
    with field.crew() as crew:
        compile_first(shape, where)
        result = examine(crew, field, conditions, wanted, shown, lambda *_: None)
    field.tell_of_logs()
    return result


def label(
    boards: Iterable[Any],
    *,
    weak: bool = False,
    time: float | None = None,
    memory: float = DEFAULT_MEGABYTES,
    width: int | None = None,
    height: int | None = None,
    connect: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Labels:
    """Every column's exact score for each of the Boards, or for an array of grids, as arrays."""
    from solvecade.connect import Limit
    from solvecade.lab.connect.grids import Sizes, grids_in
    from solvecade.lab.connect.label import Labelling, workers_share
    from solvecade.lab.connect.labels import label_grids
    from solvecade.lab.connect.solving import compile_first

    labelling, table = Labelling(bool(weak), Limit(time=time).time), Options(memory)
    where = Where.for_a_caller(jobs, scheduler)
    grids = grids_in(boards, Sizes(width, height, connect))
    with where.crew() as crew:
        compile_first(grids.shape, where)
        return label_grids(crew, labelling, workers_share(table, where, crew), grids)


def _count(what: str, given: object, least: int = 1) -> int:
    if not isinstance(given, numbers.Integral):
        raise wrong_type(what, "a whole number", given)
    if int(given) < least:
        raise InputError(f"{what} must be {least} or more, not {given}")
    return int(given)


def _one_of(what: str, given: str, choices: Iterable[str]) -> str:
    if given not in list(choices):
        raise InputError(f"{what} must be {' or '.join(choices)}, not {given!r}")
    return given

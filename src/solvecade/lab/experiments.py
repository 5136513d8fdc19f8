"""Matches, grades and labels, for Python. docs/lab.md is their manual.

The modules that need NumPy are imported only when they are used, so that commands start quickly.
"""

import numbers
import random
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from solvecade.connect import Board, Limit
from solvecade.connect.board import shape_in_use
from solvecade.connect.engine.engine import DEFAULT_MEGABYTES, Options
from solvecade.connect.shape import shape_of
from solvecade.core.errors import InputError, wrong_type
from solvecade.core.text import warn
from solvecade.lab.connect.grade import Grade, grade_players
from solvecade.lab.connect.label import Labelling
from solvecade.lab.connect.match import MOST_GAMES_UNTIL_SURE, USUAL_GAMES, Tournament
from solvecade.lab.connect.match_results import Pair, results_of
from solvecade.lab.connect.players import AnyPlayer, Conditions, Lineup
from solvecade.lab.connect.questions import Sample, Source
from solvecade.lab.connect.solving import compile_first
from solvecade.lab.executors import executor_for
from solvecade.lab.sequential import USUAL_MARGIN, SequentialTest

if TYPE_CHECKING:
    from solvecade.lab.connect.label_arrays import Labels


def match(
    *players: AnyPlayer,
    games: int | None = None,
    until_sure: bool = False,
    margin: float = USUAL_MARGIN,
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
    shape, executor = (
        shape_of(width, height, connect),
        executor_for(jobs, scheduler, in_this_thread=True),
    )
    conditions = Conditions(shape, random.getrandbits(32) if seed is None else seed, move_time)
    is_varied = _one_of("openings", openings, ("varied", "none")) == "varied"
    lineup = Lineup(players, executor, python, warn)
    test = SequentialTest(margin) if until_sure else None
    games = (MOST_GAMES_UNTIL_SURE if test else USUAL_GAMES) if games is None else games
    tournament = Tournament(lineup, conditions, checked_count("games", games), is_varied, test)
    boards: dict[Pair, list[Board]] = {}
    with lineup.running():
        if lineup.needs_the_solver:
            compile_first(shape, executor)
        for game, result in tournament.play():
            boards.setdefault(game.pair, []).append(result.board)
    tournament.report_repeats()
    lineup.report_logs()
    names = [entrant.name for entrant in lineup.entrants]
    return results_of(tournament.pairings, names, conditions.seed, boards)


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
    """Ask a player for its move in solved positions, and see how often that is right.

    `positions` is how many to take from the `source`, which is "play" or "random". Or it is boards
    of your own, in any form that `label` takes.
    """
    from solvecade.lab.connect.grids import Sizes, boards_in

    sizes, executor = (
        Sizes(width, height, connect),
        executor_for(jobs, scheduler, in_this_thread=True),
    )
    origin, shape = Source(_one_of("source", source, Source)), sizes.shape
    wanted: Sample | list[Board]
    if isinstance(positions, numbers.Number):
        wanted = Sample(origin, checked_count("positions", positions))
    elif wanted := boards_in(positions, sizes):
        shape = shape_in_use(wanted[0])
    conditions, shown = (
        Conditions(shape, seed, move_time),
        checked_count("blunders", blunders, least=0),
    )
    lineup = Lineup([player], executor, python, warn)
    with lineup.running():
        compile_first(shape, executor)
        [result] = grade_players(lineup, conditions, wanted, shown, lambda *_: None)
    lineup.report_logs()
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
) -> "Labels":
    """Every column's exact score for each of the Boards, or for an array of grids, as arrays."""
    from solvecade.lab.connect.grids import Sizes, grids_in
    from solvecade.lab.connect.label_arrays import label_grids

    labelling, options = Labelling(bool(weak), Limit(time=time).time), Options(memory)
    executor = executor_for(jobs, scheduler, in_this_thread=True)
    grids = grids_in(boards, Sizes(width, height, connect))
    with executor:
        compile_first(grids.shape, executor)
        return label_grids(executor, labelling, options, grids)


def checked_count(what: str, given: object, least: int = 1) -> int:
    if not isinstance(given, numbers.Integral):
        raise wrong_type(what, "a whole number", given)
    if int(given) < least:
        raise InputError(f"{what} must be {least} or more, not {given}")
    return int(given)


def _one_of(what: str, given: str, choices: Iterable[str]) -> str:
    if given not in list(choices):
        raise InputError(f"{what} must be {' or '.join(choices)}, not {given!r}")
    return given

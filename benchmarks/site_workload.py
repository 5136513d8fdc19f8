"""Work that runs both here and in the static site's worker, so that the two can be compared.

`run_in_worker` sends this file's text to the browser. So it imports only what the site has, and its
functions take and return only what JSON can carry.
"""

import datetime
import gc
import importlib
import itertools
import json
import pkgutil
import time
from pathlib import Path
from typing import Any

import solvecade
from solvecade import connect, mines, mosaic
from solvecade.app.catalog import entry_of
from solvecade.connect.board import position_of
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline

_TABLE_MEGABYTES = 32

_CALL = """async ([source, call]) => {
    const pyodide = await (await import(location.href)).python;
    return pyodide.runPython(`${source}\\njson.dumps(${call})`, { globals: pyodide.toPy({}) });
}"""


def run_in_worker(page: Any, function: Any, *arguments: object) -> Any:
    """Call one of this file's functions in the worker of a Playwright page."""
    call = f"{function.__name__}(*json.loads({json.dumps(arguments)!r}))"
    return json.loads(page.workers[-1].evaluate(_CALL, [Path(__file__).read_text(), call]))


def solve(shape: list[int], games: list[str]) -> dict[str, Any]:
    """Solve each position with no book, on one thread."""
    _wait_for_the_kernel(shape)
    solver = connect.Solver(memory=_TABLE_MEGABYTES, threads=1, book=False)
    found = [solver.solve(connect.Board.from_moves(moves, *shape)) for moves in games]
    return {
        "scores": [solution.score for solution in found],
        "nodes": [solution.nodes for solution in found],
        "seconds": sum(solution.seconds for solution in found),
    }


def probe(shape: list[int], games: list[str]) -> list[list[int | None]]:
    """Ask whether each position is won, on a budget of nodes. It gives answers and nodes."""
    engine, found = Engine(Shape(*shape), Options(_TABLE_MEGABYTES, threads=1, book=False)), []
    for moves in games:
        searcher = engine.searcher(Deadline())
        assert searcher
        position = position_of(connect.Board.from_moves(moves, *shape))
        found.append([searcher.probe(position, 1, Deadline(), budget=200_000), searcher.nodes])
    return found


def choose(name: str, shape: list[int], games: list[str], seconds: float | None) -> list[int]:
    """The column that a seeded player chooses in each position."""
    _wait_for_the_kernel(shape)
    player, limit = connect.player(name, seed=0), connect.Limit(time=seconds)
    return [player.choose(connect.Board.from_moves(moves, *shape), limit) for moves in games]


def chances_of_mines(positions: list[str]) -> list[Any]:
    return [mines.analyze(mines.Position.parse(text)).probabilities for text in positions]


def lay_graded(level: str, logic: str, boards: int) -> dict[str, Any]:
    games = itertools.islice(mines.generate(level, logic=logic, seed=2026), boards + 1)
    next(games)  # The first waits for the kernel.
    times, laid = [time.perf_counter()], []
    for game in games:
        times.append(time.perf_counter())
        laid.append([[*cell] for cell in sorted(game.mines or ())])
    return {"boards": laid, "seconds": [b - a for a, b in itertools.pairwise(times)]}


def daily_boards(day: str) -> list[str]:
    date, types = datetime.date.fromisoformat(day), (entry_of(n).type for n in ("mines", "mosaic"))
    return [own.daily(date, connect.Limit()).to_text(()) for own in types]


def solve_mosaic(text: str) -> list[Any]:
    return [*mosaic.solve(mosaic.Puzzle.parse(text))]


def jobs_in_hand() -> int:
    """Whether the worker has jobs waiting. While one is running, this can't run at all."""
    from solvecade.worker.jobs import Jobs

    return sum(jobs.has_work for jobs in gc.get_objects() if isinstance(jobs, Jobs))


def import_everything() -> int:
    """It gives the number of modules, which may need parts of Python that the site has left out."""
    names = [module.name for module in pkgutil.walk_packages(solvecade.__path__, "solvecade.")]
    only_installed = ("training", "compiler", "decoder", "kaggle", "native")
    wanted = [name for name in names if not any(part in name for part in only_installed)]
    return len([*map(importlib.import_module, wanted)])


def _wait_for_the_kernel(shape: list[int]) -> None:
    Engine(Shape(*shape), Options()).prepare().wait(Deadline())

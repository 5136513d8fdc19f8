"""Work that runs both here and in the static site's worker, so that the two can be compared.

`run_in_worker` sends this file's text to the browser. So it imports only what the site has, and its
functions take and return only what JSON can carry.
"""

import json
from pathlib import Path
from typing import Any

from solvecade import connect, mines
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


def choose(name: str, shape: list[int], games: list[str], seconds: float | None) -> list[int]:
    """The column that a seeded player chooses in each position."""
    _wait_for_the_kernel(shape)
    player, limit = connect.player(name, seed=0), connect.Limit(time=seconds)
    return [player.choose(connect.Board.from_moves(moves, *shape), limit) for moves in games]


def chances_of_mines(positions: list[str]) -> list[Any]:
    return [mines.analyze(mines.Position.parse(text)).probabilities for text in positions]


def _wait_for_the_kernel(shape: list[int]) -> None:
    Engine(Shape(*shape), Options()).prepare().wait(Deadline())

"""Solve empty boards with lines of 3, 5 and 6, and write docs/results.md.

The page is written after each board, and the results that it already has are kept. So an
interrupted run can be resumed, and a run with more time tries only the unsolved boards again.
Delete its tables to start afresh. The section on four in a row comes from elsewhere, and is kept.
"""

import argparse
import contextlib
import itertools
import re
from pathlib import Path

from solvecade.connect import Board, Limit
from solvecade.connect.engine.engine import Options, megabytes_to_spare
from solvecade.connect.plain import PlainSolver
from solvecade.connect.position import Position, moves_to_win
from solvecade.connect.shape import Shape
from solvecade.connect.solver import solver_with
from solvecade.core.limit import Deadline, OutOfTimeError

PAGE = Path(__file__).parents[1] / "docs" / "results.md"

SIZES = {
    3: (range(3, 8), range(2, 6)),
    5: (range(5, 11), range(4, 9)),
    6: (range(6, 11), range(4, 9)),
}
"""For each line length, the widths and the heights."""

PLAIN_SECONDS = 3

INTRODUCTION = """\
# Who wins the empty board

These are exact results for Connect-N with lines of 3, 5 and 6, and then for some hard boards with
[lines of 4](#four-in-a-row).

In each table, the columns are the board's widths and the rows are its heights. `X 9` means that X,
who starts, wins with the game's ninth disc against the longest defence. A star means that the
[plain solver](engine.md#the-plain-solver) also solved the board, with the same result. A blank
means that the board was not solved in {seconds:g} s, or was not tried because a smaller one wasn't.

`python -m scripts.empty_boards --time {seconds:g}` makes those tables.
"""

KEPT_SECTION = "\n## Four in a row\n"


def solve(shape: Shape, seconds: float, threads: int | None) -> str:
    """The board's entry in its table, which is empty if the time runs out."""
    solver = solver_with(Options(megabytes_to_spare(), threads, book=False))
    score = solver.solve(Board(shape.width, shape.height, shape.connect), Limit(time=seconds)).score
    if score is None:
        return ""
    result = "draw"
    if score:
        moves = moves_to_win(score, shape.area)
        result = f"X {2 * moves - 1}" if score > 0 else f"O {2 * moves}"
    with contextlib.suppress(OutOfTimeError):
        if PlainSolver(Deadline().within(PLAIN_SECONDS)).score(Position(shape)) != score:
            raise SystemExit(f"the two solvers disagree on {shape}")
        result += r"\*"
    return result


def read_page() -> dict[Shape, str]:
    results = {}
    tables = re.split(r"## Lines of (\d+)\n", PAGE.read_text().partition(KEPT_SECTION)[0])
    for connect, table in zip(tables[1::2], tables[2::2], strict=True):
        rows = [re.split(r" *\| *", row)[1:-1] for row in table.strip().splitlines()]
        for height, *cells in rows[2:]:
            for width, cell in zip(rows[0][1:], cells, strict=True):
                results[Shape(int(width), int(height), int(connect))] = cell
    return results


def write_page(results: dict[Shape, str], seconds: float) -> None:
    text = INTRODUCTION.format(seconds=seconds)
    for connect, (widths, heights) in SIZES.items():
        rows = [["", *widths], ["---"] * (len(widths) + 1)]
        rows += [[h, *(results.get(Shape(w, h, connect), "") for w in widths)] for h in heights]
        text += f"\n## Lines of {connect}\n\n"
        text += "".join(f"| {' | '.join(map(str, row))} |\n" for row in rows)
    PAGE.write_text(text + KEPT_SECTION + PAGE.read_text().partition(KEPT_SECTION)[2])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", type=float, default=180, help="seconds for each board")
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    results = read_page()
    for connect, sizes in SIZES.items():
        too_hard: list[tuple[int, int]] = []
        for width, height in itertools.product(*sizes):
            shape = Shape(width, height, connect)
            if results.get(shape) or any(width >= w and height >= h for w, h in too_hard):
                continue
            results[shape] = solve(shape, options.time, options.threads)
            if not results[shape]:
                too_hard.append((width, height))
            print(shape, results[shape] or "unsolved", flush=True)
            write_page(results, options.time)

"""What one action costs as the board grows, and what a long history costs to list.

An action's time includes saving it, and making the view that a front end then draws.
"""

import os
import random
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable
from typing import Any

from benchmarks.contestant import SOLVECADE
from solvecade.app.activities.play import Play
from solvecade.app.context import AppContext
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.games.connect.settings import Settings
from solvecade.app.games.game import Game
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.games.mosaic.game import MosaicGame
from solvecade.app.record import Record
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import Step
from solvecade.core.grids import cells_of
from solvecade.desktop import open_context
from solvecade.mines.board import Board
from solvecade.mosaic.puzzle import Puzzle

SIDES, ACTIONS = (16, 255), 50


def median_ms(play: Play, actions: Iterable[str]) -> float:
    times = []
    for action in actions:
        started = time.perf_counter()
        play.act(0, action)
        play.view(0)
        times.append(time.perf_counter() - started)
    return 1000 * statistics.median(times)


def opened(context: AppContext, game: Game[Any]) -> Play:
    play = Play(context, Record(game))
    play.open()
    return play


def costs(context: AppContext, side: int, rng: random.Random) -> dict[str, float]:
    """Each is measured late in a game, with a third of the cells played."""
    cells = rng.sample(cells_of(side, side), side * side)
    mines, rest = cells[: side * side // 4], cells[side * side // 4 :]
    board = Board(side, side, frozenset(mines))
    numbers = [f"r {x} {y}" for x, y in rest if board.numbers[y][x]]
    field = opened(context, MinesGame.on(board, False, rng))
    field.act(0, ";".join(numbers[ACTIONS : ACTIONS + side * side // 3]))
    picture = [[int((x, y) in board.mines) for x in range(side)] for y in range(side)]
    mosaic, marks = opened(context, MosaicGame(Puzzle.of(picture))), [f"s {x} {y}" for x, y in rest]
    mosaic.act(0, ";".join(marks[ACTIONS : ACTIONS + side * side // 3]))
    return {
        "flag a cell": median_ms(field, (f"f {x} {y}" for x, y in mines[:ACTIONS])),
        "open a number": median_ms(field, numbers[:ACTIONS]),
        "undo that": median_ms(field, ["undo"] * ACTIONS),
        "mark a Mosaic cell": median_ms(mosaic, marks[:ACTIONS]),
        "undo the mark": median_ms(mosaic, ["undo"] * ACTIONS),
    }


def flood_microseconds(context: AppContext, side: int) -> float:
    """The cost of each cell that one click opens, on a board that is nearly free of mines."""
    wall = {(side - 2, side - 1), (side - 2, side - 2), (side - 1, side - 2)}
    play = opened(
        context, MinesGame.on(Board(side, side, frozenset(wall)), False, random.Random(1))
    )
    play.act(0, f"r {side - 3} {side - 1}")
    return 1000 * median_ms(play, ["r 0 0"]) / side**2


def time_the_history(store: Store, rng: random.Random) -> None:
    game, count = ConnectGame.new(Settings(players=("human", "human"))), 0
    for wanted in (1000, 10_000):
        for _ in range(wanted - count):
            record = Record(game)
            while not record.outcome:
                record.add(Step(str(1 + rng.choice(record.state.legal_moves)), 1.0))
            record.save(store)
        count = wanted
        for flags in ([], ["--all"], ["--json"]):
            started = time.perf_counter()
            subprocess.run([*SOLVECADE, "history", *flags], stdout=subprocess.DEVNULL, check=True)
            seconds, usage = (
                time.perf_counter() - started,
                resource.getrusage(resource.RUSAGE_CHILDREN),
            )
            command = " ".join(["history", *flags])
            print(
                f"{command}, {count:,} games: {seconds:.2f} s, at most {usage.ru_maxrss >> 10} MB"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOLVECADE_HOME"] = home
        with open_context() as context:
            time_the_history(context.store, random.Random(1))
            small, large = (costs(context, side, random.Random(1)) for side in SIDES)
            for name in small:
                print(f"{name}: {small[name]:.2f} ms on 16x16, and {large[name]:.2f} ms on 255x255")
            for side in (64, 255):
                cost = flood_microseconds(context, side)
                print(f"a flood on {side}x{side}: {cost:.1f} microseconds a cell")

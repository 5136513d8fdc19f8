"""Fit the weights that Minesweeper's guesses are judged by, and write them into the source.

The solver plays Expert games. Where several guesses are nearly as good, each is played out to the
end on the same few layouts. A least squares fit then says how the differences in their features
changed the chance to win. `mines bench` never uses these games' seeds, so it is a fair test.
"""

import argparse
import json
import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solvecade.core.grids import Cell
from solvecade.core.limit import Deadline
from solvecade.mines.engine import weights
from solvecade.mines.engine.engine import Effort, Engine, borrowed_engine
from solvecade.mines.engine.layout import STAGES, STUCK, UNKNOWN, WON, Feature

_EXPERT = 30, 16, 99
_GAMES_PER_FILE, _LAYOUTS_PER_TRIAL = 500, 16
_LOW_EFFORT = Effort(candidates=6, finalists=0, missing=0, listed=60)
_RIDGE, _SMOOTHING = 30, 3000


class Trial(NamedTuple):
    """A position, some guesses, and how often each one won if it was safe."""

    text: str
    cells: list[Cell]
    results: list[float]


def text_of(engine: Engine) -> str:
    board = engine.work.board
    rows = np.frombuffer(board.number, np.int8)[board.first : board.end].reshape(board.height, -1)
    numbers = rows[:, : board.width]
    return np.where(numbers < 0, ord("H"), numbers + ord("0")).astype(np.uint8).tobytes().decode()


def load(engine: Engine, text: str) -> None:
    engine.analyse(*_EXPERT, bytearray(text.encode()), Deadline())


def close_calls(engine: Engine, rng: random.Random) -> list[tuple[str, list[Cell]]]:
    """Play a game, and return positions where several guesses were nearly as good, with those."""
    engine.set_effort(Effort(listed=0))
    engine.start(*_EXPERT)
    engine.lay_mines(rng.getrandbits(62), (0, 0), False)
    found, status = [], engine.open_from((0, 0))
    while status == STUCK and engine.work.tally.log_layouts > np.log(Effort().listed):
        text, cell = text_of(engine), engine.choose()
        finalists = [engine.cell_at(c.cell) for c in engine.candidates if c.deep_score > -np.inf]
        # Early positions repeat, and take the longest to play out, so most of them are skipped.
        if len(finalists) > 1 and rng.random() < 0.25 + 8 * engine.work.guess.progress:
            found.append((text, finalists))
        status = engine.open_from(cell or engine.first_unknown)
    return found


def play_on(engine: Engine, cell: Cell, known: dict[bytes, float]) -> float:
    """Open the cell, play to the end, and return 1 for a win or 0 for a loss, corrected for luck.

    The luck of the later guesses is only noise, so its estimated effect is subtracted.
    `known` has the results from the positions that were already met with this layout.
    """
    board, endgame = engine.work.board, engine.work.endgame
    status = engine.open_from(cell)
    if status != STUCK:
        return float(status == WON)
    key = bytes(memoryview(board.state)[: board.end])
    if key not in known:
        guess = engine.choose() or engine.first_unknown
        if endgame.wins:
            known[key] = endgame.wins / endgame.count
        else:
            index = engine.index_of(guess)
            luck = engine.work.guess.chance[index] - engine.work.deal.mined[index]
            usual_wins = 0.76 - 0.27 * board.unknown / (board.width * board.height)
            known[key] = play_on(engine, guess, known) - luck * usual_wins
    return known[key]


def try_out(engine: Engine, text: str, cells: list[Cell], rng: random.Random) -> Trial:
    """Play out each of these guesses on the same random layouts.

    Where a guess would hit a mine, it gets another layout, with much the same interior.
    """
    engine.set_effort(_LOW_EFFORT)
    load(engine, text)
    board, tally = engine.work.board, engine.work.tally
    mined = np.frombuffer(engine.work.deal.mined, np.int8)[: board.end]
    is_unknown = np.frombuffer(board.state, np.int8)[: board.end] == UNKNOWN
    is_counted = np.frombuffer(tally.visited, np.int64)[: board.end] == tally.stamp
    interior = np.flatnonzero(is_unknown & ~is_counted)
    shuffler, results = np.random.default_rng(rng.getrandbits(62)), np.zeros(len(cells))

    def lay(order: np.ndarray, safe: int) -> None:
        load(engine, text)
        engine.lay_mines_to_fit(rng.getrandbits(62))
        while mined[safe]:
            engine.lay_mines_to_fit(rng.getrandbits(62))
        mines = mined[interior].sum()
        mined[interior] = 0
        mined[order[order != safe][:mines]] = 1

    for _ in range(_LAYOUTS_PER_TRIAL):
        order = shuffler.permutation(interior)
        known: dict[bytes, float] = {}
        lay(order, safe=0)  # Index 0 is outside the board, so any cell may get a mine.
        shared = mined.copy()
        for place, cell in enumerate(cells):
            mined[:] = shared
            if is_mine := mined[engine.index_of(cell)]:
                lay(order, engine.index_of(cell))
            load(engine, text)
            results[place] += play_on(engine, cell, {} if is_mine else known) / _LAYOUTS_PER_TRIAL
    return Trial(text, cells, results.tolist())


def play(file: Path) -> None:
    rng = random.Random(f"fit {file.parent.name} {file.stem}")
    with borrowed_engine() as engine:
        calls = [call for _ in range(_GAMES_PER_FILE) for call in close_calls(engine, rng)]
        file.write_text(json.dumps([try_out(engine, *call, rng) for call in calls]))


def rows_of(file: Path) -> np.ndarray:
    """A row for each guess in the file, with its features at each stage and then its result.

    The mean of the rows from the same position is subtracted, as only the differences matter.
    """
    rows = []
    with borrowed_engine() as engine:
        engine.set_effort(Effort(finalists=0, listed=0))
        for text, cells, results in json.loads(file.read_text()):
            load(engine, text)
            engine.choose()
            won = dict(zip(map(engine.index_of, cells), results, strict=True))
            tried = [c for c in engine.candidates if c.cell in won and engine.search_deeply(c)]
            if len(tried) < 2:
                continue
            features = np.array([candidate.features for candidate in tried])
            wins = np.array([won[candidate.cell] for candidate in tried])
            # A score is a logarithm, so its effect on the wins is in proportion to them.
            features *= wins.mean()
            # The kernel already counts every guess's log safety once, so that part is not fitted.
            # The results assume that the first guess was safe, so only later ones are subtracted.
            first_safety = wins.mean() * np.log([candidate.safety for candidate in tried])
            later_safety = features[:, Feature.LOG_SAFETY] - first_safety
            progress = engine.work.guess.progress
            stages = [np.interp(progress, STAGES, stage) for stage in np.eye(len(STAGES))]
            guesses = np.column_stack([np.kron(features, stages), wins - later_safety])
            rows.append(guesses - guesses.mean(0))
    return np.vstack(rows)


def fit(rows: np.ndarray) -> np.ndarray:
    """Ridge regression. It pulls neighbouring stages together, as some have few samples."""
    inputs, gains, stages = rows[:, :-1], rows[:, -1], np.eye(len(STAGES))
    steps = np.diff(stages, axis=0)
    scale = (inputs.reshape(len(rows), len(Feature), -1).sum(2) ** 2).mean(0)
    penalty = np.kron(np.diag(scale), _SMOOTHING * steps.T @ steps + _RIDGE * stages)
    fitted = np.linalg.solve(inputs.T @ inputs + penalty, inputs.T @ gains)
    return fitted.reshape(len(Feature), -1)


def write(fitted: np.ndarray) -> None:
    path = Path(weights.__file__)
    head, _, rest = path.read_text().partition("WEIGHTS = {")
    lines = [f"    Feature.{f.name}: {tuple(fitted[f].round(5).tolist())},\n" for f in Feature]
    path.write_text(f"{head}WEIGHTS = {{\n{''.join(lines)}}}{rest.rpartition('}')[2]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to keep the trials, for resuming a run")
    parser.add_argument("--games", type=int, default=25_000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    files = [
        options.folder / f"{number}.json" for number in range(options.games // _GAMES_PER_FILE)
    ]
    with ProcessPoolExecutor(options.jobs) as pool:
        list(pool.map(play, [file for file in files if not file.exists()]))
        write(fit(np.vstack(list(pool.map(rows_of, sorted(options.folder.glob("*.json")))))))

"""Fit the weights that Minesweeper's guesses are judged by, and write them into the source.

The solver plays Expert games, and picks at random among its nearly best guesses. Then a least
squares fit says how a guess's features, against those of its rivals, changed the chance to go on
and win. The games' seeds are of a kind that `mines bench` never makes.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from solvecade.mines.engine import weights
from solvecade.mines.engine.engine import borrowed_engine
from solvecade.mines.engine.layout import FEATURES, LOST, STAGES, STUCK, WON, Feature

_BATCH = 2000
_SMOOTHING, _RIDGE = 0.01, 2e-4
_SAFETY, _SURVIVED, _LAST, _RESULT, _PROGRESS, _DENSITY, _MEAN = range(7)


def play(name: str, temperature: float) -> np.ndarray:
    """A row a guess: the columns above, its rivals' mean features, and its own less those."""
    rng, rows = random.Random(name), []
    with borrowed_engine() as engine:
        work = engine.work
        candidates = np.frombuffer(work.guess.candidates).reshape(-1, 3 + FEATURES)
        for game in range(_BATCH):
            zero = game % 4 == 0
            first = (3, 3) if zero else (0, 0)
            engine.start(30, 16, 99)
            engine.lay_mines(rng.getrandbits(62), first, zero)
            status, start = engine.open_from(first), len(rows)
            while status == STUCK:
                cell = engine.choose()
                if work.endgame.wins:
                    break
                if count := work.guess.candidate_count:
                    safety, score, features = np.split(candidates[:count, 1:], [1, 2], axis=1)
                    odds = np.exp((score - score.max()) / temperature)
                    [pick] = rng.choices(range(count), odds[:, 0].tolist())
                    mean = np.average(features, 0, (odds * safety)[:, 0])
                    cell = engine.cell_at(work.guess.candidates[pick].cell)
                    density = work.board.mines_left / work.board.unknown
                    head = [safety[pick, 0], 1, 0, 0, work.guess.progress, density]
                    rows.append(np.concatenate([head, mean, features[pick] - mean]))
                status = engine.open_from(cell)
                if count and status == LOST:
                    rows[-1][_SURVIVED] = 0
            if len(rows) > start:
                known = status == STUCK
                result = work.endgame.wins / work.endgame.count if known else status == WON
                rows[-1][_LAST], rows[-1][_RESULT] = 1, result
    return np.array(rows, np.float32)


def least_squares(inputs: np.ndarray, targets: np.ndarray, penalty: np.ndarray) -> np.ndarray:
    return np.linalg.solve(inputs.T @ inputs + penalty, inputs.T @ targets)


def returns(rows: np.ndarray, worth: np.ndarray) -> np.ndarray:
    """Each guess's game's result, less the luck of its later guesses, which is only noise."""
    luck = ((rows[:, _SURVIVED] - rows[:, _SAFETY]) * worth).cumsum()
    ends = np.flatnonzero(rows[:, _LAST])
    end = ends[np.searchsorted(ends, np.arange(len(rows)))]
    return rows[end, _RESULT] - (luck[end] - luck)


def fit(rows: np.ndarray) -> np.ndarray:
    late, alive = rows[:, [_PROGRESS]], rows[:, _SURVIVED] == 1
    state = np.hstack([np.ones_like(late), rows[:, _PROGRESS : _MEAN + FEATURES]])
    state = np.hstack([state, state * late, state * late**4, state * rows[:, [_DENSITY]]])
    worth = np.zeros(len(rows))
    for _ in range(2):
        worth = state @ least_squares(
            state[alive], returns(rows, worth)[alive], np.eye(state.shape[1]) / 100
        )
    change = rows[:, _MEAN + FEATURES :] * worth[:, None]
    stages = np.eye(len(STAGES))
    inputs = np.hstack([change * np.interp(late, STAGES, stage) for stage in stages])[alive]
    # Neighbouring stages are pulled together, so that a rare one doesn't follow its noise.
    steps = np.diff(stages, axis=0)
    scale = np.diag((change[alive] ** 2).sum(0))
    penalty = np.kron(_SMOOTHING * steps.T @ steps + _RIDGE * stages, scale)
    gains = (returns(rows, worth) - worth)[alive]
    return least_squares(inputs, gains, penalty).reshape(len(STAGES), -1)


def write(fitted: np.ndarray) -> None:
    path = Path(weights.__file__)
    head, _, rest = path.read_text().partition("WEIGHTS = {")
    lines = [f"    Feature.{f.name}: {tuple(fitted[:, f].round(4).tolist())},\n" for f in Feature]
    path.write_text(f"{head}WEIGHTS = {{\n{''.join(lines)}}}{rest.rpartition('}')[2]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="Keeps the games, so that a run can go on.")
    parser.add_argument("--games", type=int, default=400_000)
    parser.add_argument("--temperature", type=float, default=0.015)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    files = [options.folder / f"{number}.npy" for number in range(options.games // _BATCH)]
    missing = [file for file in files if not file.exists()]
    names = [f"fit {options.folder.name} {file.stem}" for file in missing]
    with ProcessPoolExecutor(options.jobs) as pool:
        batches = pool.map(play, names, [options.temperature] * len(names))
        for file, batch in zip(missing, batches, strict=True):
            np.save(file, batch)
    write(fit(np.vstack([np.load(file) for file in options.folder.glob("*.npy")]).astype(float)))

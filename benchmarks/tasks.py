"""The tasks for language models: their speed, their tiers, and what a lazy answer earns."""

import argparse
import random
import statistics
import time
from collections.abc import Callable

from solvecade.lab import make_tasks, score
from solvecade.lab.tasks.library import KINDS, Task
from solvecade.lab.tasks.task import TIERS
from solvecade.mines import Position
from solvecade.mines.position import cells_showing

_MOVES = ["A B", "A C", "B A", "B C", "C A", "C B"]


def constant_answers(task: Task) -> list[str]:
    """They depend only on the game and the board's size. The last lists every option."""
    rows = task["position"].splitlines()
    match task["game"]:
        case "connect":
            return [*"1234567", "1, 2, 3, 4, 5, 6, 7"]
        case "mines":
            sides = (1, 2, len(rows) // 2, len(rows) - 1)
            cells = [f"column {x}, row {y}" for x in sides for y in sides]
            return [*cells, " or ".join(cells)]
        case "mosaic":
            grids = [f"\n{(cells * 9)[: len(rows[0])]}" * len(rows) for cells in ("0", "1", "01")]
            return [*grids, "\nor".join(grids)]
        case _:
            return [*_MOVES, "A B\nA C\nB C", "\n".join(_MOVES)]


def random_answer(task: Task, rng: random.Random) -> str:
    match task["game"]:
        case "connect":
            return rng.choice("1234567")
        case "mines":
            x, y = rng.choice(cells_showing(Position.parse(task["position"]).rows, "H"))
            return f"column {x + 1}, row {y + 1}"
        case "mosaic":
            rows = task["position"].splitlines()
            return "".join("\n" + "".join(rng.choices("01", k=len(row))) for row in rows)
        case _:
            return "\n".join(rng.choices(_MOVES, k=rng.randint(1, 6)))


def mean_reward(tasks: list[Task], answer: Callable[[Task], str]) -> float:
    return statistics.fmean(score(task, f"Final answer: {answer(task)}").reward for task in tasks)


def rewards_on(tasks: list[Task]) -> tuple[float, float, float]:
    """The weak player's, a random answer's, and that of the best constant answer."""
    rng, kind = random.Random(1), KINDS[tasks[0]["game"]]
    weak = mean_reward(tasks, lambda task: kind.weak_answer(task["position"], rng))
    at_random = mean_reward(tasks, lambda task: random_answer(task, rng))
    constants = (mean_reward(tasks, lambda _, own=own: own) for own in constant_answers(tasks[0]))
    return weak, at_random, max(constants)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("games", nargs="*", default=[*KINDS])
    options = parser.parse_args()
    print("| Game | Tier | Seconds | Right answer | Weak player | Random | Best constant |")
    for game in options.games:
        next(make_tasks(game, tier=5))  # Wait for the compiler.
        for tier in TIERS:
            started = time.perf_counter()
            tasks: list[Task] = [*make_tasks(game, options.count, tier=tier, seed=options.seed)]
            least = min(score(task, task["answer"]).reward for task in tasks)
            seconds = time.perf_counter() - started
            rewards = " | ".join(f"{reward:.2f}" for reward in (least, *rewards_on(tasks)))
            print(f"| {game} | {tier} | {seconds:.1f} | {rewards} |", flush=True)


if __name__ == "__main__":
    main()

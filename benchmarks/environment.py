"""Our PettingZoo environment beside PettingZoo's own, playing the same games in turn."""

import random
import statistics
import time
from typing import Any

from pettingzoo.classic.connect_four import connect_four

from solvecade.lab import pettingzoo_env


def steps_a_second(environment: Any, seed: int) -> float:
    rng, steps, started = random.Random(seed), 0, time.perf_counter()
    for _ in range(100):
        environment.reset()
        for _ in environment.agent_iter():
            seen, _, is_over, _, _ = environment.last()
            environment.step(None if is_over else rng.choice(seen["action_mask"].nonzero()[0]))
            steps += 1
    return steps / (time.perf_counter() - started)


if __name__ == "__main__":
    both = pettingzoo_env(), connect_four.env()
    rounds = [[steps_a_second(environment, seed) for environment in both] for seed in range(15)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    ratios = [our / their for our, their in rounds]
    print(
        f"{ours:,.0f} steps a second, beside connect_four_v3's {theirs:,.0f}: "
        f"{statistics.median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"
    )

"""Train and save the shared move-ordering network, for boards that have no network of their own."""

import argparse

from solvecade.connect.engine.network_layout import SHARED_SHAPE
from solvecade.connect.engine.training.rounds import train
from solvecade.connect.engine.weights import SHARED_PATH
from solvecade.connect.shape import Shape
from solvecade.core.native.threads import available_cores
from solvecade.terminal.progress import progress_bar

SIZES = ((7, 7), (8, 5), (8, 6), (9, 4), (9, 5), (9, 7), (10, 4), (10, 6))
FEWEST_EMPTY, MOST_EMPTY = 24, 34
"""How many empty cells the random openings that it is trained on have."""

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=2_400_000)
    parser.add_argument("--threads", type=int, default=available_cores())
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    shapes = [Shape(*size, SHARED_SHAPE.connect) for size in SIZES]
    with progress_bar(log=True) as report:
        train(
            SHARED_SHAPE,
            SHARED_PATH,
            openings={s: range(s.area - MOST_EMPTY, s.area - FEWEST_EMPTY + 1) for s in shapes},
            report=report,
            **vars(options),
        )

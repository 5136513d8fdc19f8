"""Train the shared move-ordering network further, starting from the weights that are in use."""

import argparse

from solvecade.connect.engine.network_layout import SHARED_SHAPE
from solvecade.connect.engine.training.rounds import train
from solvecade.connect.engine.training.samples import Openings
from solvecade.connect.engine.weights import SHARED_PATH, shared_content
from solvecade.connect.shape import Shape
from solvecade.core.native.threads import available_cores
from solvecade.terminal.progress import progress_bar

PLAYED_AT_RANDOM = ((7, 7), (8, 6), (9, 5), (9, 7), (10, 4), (10, 6), (11, 5))
IN_PROOFS = ((7, 7), (8, 6), (9, 5), (10, 4), (10, 4), (11, 4), (11, 4), (12, 4))
"""The boards to learn from. One that is listed twice gets twice the samples."""

FEWEST_EMPTY, MOST_EMPTY = 24, 36
"""How many empty cells the positions that are solved have."""


def openings(width: int, height: int, in_a_proof: bool) -> Openings:
    shape = Shape(width, height, SHARED_SHAPE.connect)
    discs = range(shape.area - MOST_EMPTY, shape.area - FEWEST_EMPTY + 1)
    return Openings(shape, discs, in_a_proof)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=1_800_000)
    parser.add_argument("--threads", type=int, default=available_cores())
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--afresh", action="store_true", help="start from random weights instead")
    options = parser.parse_args()
    mixture = [openings(*size, in_a_proof=False) for size in PLAYED_AT_RANDOM]
    mixture += [openings(*size, in_a_proof=True) for size in IN_PROOFS]
    with progress_bar(log=True) as report:
        train(
            SHARED_SHAPE,
            SHARED_PATH,
            openings=mixture,
            report=report,
            refined=b"" if options.afresh else shared_content(),
            samples=options.samples,
            seed=options.seed,
            threads=options.threads,
        )

"""`connect train`."""

from typing import Annotated

import typer

from solvecade.cli.connect.options import Connect, Output, Size, Threads, disc_range, shape_from
from solvecade.connect.engine.assets import own_path
from solvecade.connect.engine.engine import Options
from solvecade.terminal.progress import progress_bar


def train(
    size: Size = "7x6",
    connect: Connect = 4,
    samples: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many positions to label.")
    ] = 2_500_000,
    discs: Annotated[
        str, typer.Option(metavar="A-B", help="The discs in the random openings that are solved.")
    ] = "5-16",
    output: Output = None,
    threads: Threads = None,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The same seed gives the same weights.")
    ] = 1,
) -> None:
    """Train the network that orders the solver's moves. After a kill, run it again to go on."""
    shape = shape_from(size, connect)
    counts = disc_range(discs, shape)
    from solvecade.connect.engine.training import rounds  # It brings NumPy and Numba.

    path = output or own_path("network", shape)
    with progress_bar(log=True) as report:
        rounds.train(
            shape,
            path,
            samples=samples,
            discs=counts,
            seed=seed,
            threads=Options(threads=threads).thread_count,
            report=report,
        )
    print(f"Wrote the weights to {path}")

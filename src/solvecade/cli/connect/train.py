"""`connect train`."""

from typing import Annotated

import typer

from solvecade.cli.common import Force, count_option, say
from solvecade.cli.connect.bulk import asset_output
from solvecade.cli.connect.options import (
    Connect,
    Output,
    Size,
    Threads,
    disc_range,
    shape_from,
)
from solvecade.connect.engine.engine import Options
from solvecade.terminal.progress import progress_bar


def train(
    size: Size = "7x6",
    connect: Connect = 4,
    samples: Annotated[int, count_option("How many positions to label.")] = 2_500_000,
    discs: Annotated[
        str, typer.Option(metavar="A-B", help="The discs in the random openings that are solved.")
    ] = "5-16",
    output: Output = None,
    force: Force = False,
    threads: Threads = None,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The same seed gives the same weights.")
    ] = 1,
) -> None:
    """Train the network that orders the solver's moves. After a kill, run it again to go on."""
    shape = shape_from(size, connect)
    counts, path = disc_range(discs, shape), asset_output("network", shape, output, force)
    from solvecade.connect.engine.training import rounds  # Importing this loads NumPy and Numba.
    from solvecade.connect.engine.training.samples import Openings

    with progress_bar(log=True) as report:
        rounds.train(
            shape,
            path,
            samples=samples,
            openings=[Openings(shape, counts)],
            seed=seed,
            threads=Options(threads=threads).thread_count,
            report=report,
        )
    say(f"Wrote the weights to {path}")

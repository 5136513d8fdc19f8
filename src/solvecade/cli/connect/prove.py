"""`connect prove`."""

import dataclasses
import json
import sys
from typing import Annotated

import typer

from solvecade.cli.common import Force, Json, Scheduler, Seed, warn
from solvecade.cli.connect.inputs import flags_from, own_shape, read_argument
from solvecade.cli.connect.options import (
    InputFormat,
    OwnConnect,
    OwnSize,
    RoomyMemory,
    Threads,
    Turn,
    ZeroBased,
)
from solvecade.connect.words import score_in_words
from solvecade.core.display import count_of
from solvecade.core.output import check_not_an_input
from solvecade.lab.connect import proving
from solvecade.terminal.progress import progress_bar


def prove(
    output: Annotated[
        str, typer.Option(metavar="FILE", help="Where to keep each job as it is finished.")
    ],
    moves: Annotated[
        str,
        typer.Argument(
            help="Moves, as in 4453; a grid; a link; or a file. None is the empty board.",
            show_default=False,
        ),
    ] = ".",
    size: OwnSize = None,
    connect: OwnConnect = None,
    jobs: Threads = None,
    scheduler: Scheduler = None,
    memory: RoomyMemory = None,
    check: Annotated[
        int, typer.Option(metavar="N", min=0, help="Then solve this many of the jobs again.")
    ] = 0,
    force: Force = False,
    zero_based: ZeroBased = False,
    format: InputFormat = None,
    turn: Turn = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Find who wins a hard position, on many cores. After a kill, run it again to go on.

    The result is for the side to move: 1 for a win, 0 for a draw and -1 for a loss.
    """
    flags = flags_from(size, connect, zero_based, format, turn)
    entry = read_argument(moves, flags)
    check_not_an_input(output, [moves])
    with progress_bar(log=True) as report:
        proof = proving.prove(
            entry.board,
            output,
            jobs=jobs,
            scheduler=scheduler,
            memory=memory,
            check=check,
            seed=seed,
            force=force,
            report=report,
        )
    if as_json:
        found = {**entry.fields, **own_shape(entry.board, flags), **dataclasses.asdict(proof)}
        print(json.dumps(found | {"path": output}))
    else:
        words = score_in_words(entry.board, proof.score, proof.score, True)
        print(f"{entry.written} {proof.score}" + (f"  ({words})" if sys.stdout.isatty() else ""))
        _tell_the_cost(proof, output)
    if proof.wrong:
        warn(
            f"the result can't be trusted: {proof.wrong} of the jobs in {output} came out "
            "differently when they were solved again. Start afresh with --force"
        )
        raise typer.Exit(1)


def _tell_the_cost(proof: proving.Proof, output: str) -> None:
    resumed = f", of which {output} had {proof.resumed:,} already" if proof.resumed else ""
    warn(f"it took {count_of(proof.nodes, 'node')} in {count_of(proof.jobs, 'job')}{resumed}")
    if proof.checked:
        warn(f"solved {count_of(proof.checked, 'job')} again: {proof.wrong} wrong")

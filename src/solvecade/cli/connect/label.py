"""`connect label`."""

import itertools
import json
import random
from typing import Annotated

import typer

from solvecade.cli.common import (
    Force,
    Json,
    Scheduler,
    Seed,
    count_option,
    say,
    seconds_option,
    warn,
)
from solvecade.cli.connect.bulk import compile_first
from solvecade.cli.connect.inputs import OneShape, flags_from, is_in_play, read_entries
from solvecade.cli.connect.options import (
    Input,
    InputFormat,
    Memory,
    NoBook,
    OwnConnect,
    OwnSize,
    Turn,
    Weak,
    Workers,
    ZeroBased,
    disc_range,
)
from solvecade.connect.engine.engine import DEFAULT_MEGABYTES, Options
from solvecade.connect.reading.entries import ParseError
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.output import check_not_an_input
from solvecade.lab.connect.label import Labelling
from solvecade.lab.connect.label_file import LabelFile, open_labels
from solvecade.lab.executors import executor_for
from solvecade.terminal.progress import progress_bar


def label(
    output: Annotated[
        str,
        typer.Option(
            metavar="FILE",
            help="JSON Lines, unless it ends in .csv, .npz or .parquet; - is standard output.",
        ),
    ],
    file: Input = None,
    count: Annotated[
        int | None,
        count_option("So many distinct random positions.", "--random"),
    ] = None,
    discs: Annotated[
        str | None, typer.Option(metavar="A-B", help="The discs in those.  [default: 8-30]")
    ] = None,
    force: Force = False,
    size: OwnSize = None,
    connect: OwnConnect = None,
    weak: Weak = False,
    no_book: NoBook = False,
    jobs: Workers = None,
    scheduler: Scheduler = None,
    memory: Memory = DEFAULT_MEGABYTES,
    time: Annotated[
        float | None, seconds_option("--time", "Leave a position unfinished after this long.")
    ] = None,
    zero_based: ZeroBased = False,
    format: InputFormat = None,
    turn: Turn = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Write every column's exact score for many positions. After a kill, run it again to go on."""
    flags, executor = (
        flags_from(size, connect, zero_based, format, turn),
        executor_for(jobs, scheduler),
    )
    shape, labelling = flags.shape, Labelling(weak, time)
    options = Options(memory, book=not no_book)
    _check_sources(file, count, discs)
    counts = disc_range(discs or f"{min(8, shape.area // 4)}-{min(30, shape.area - 1)}", shape)
    check = OneShape() if output.lower().endswith(".npz") else is_in_play
    entries, total = read_entries(None, file, flags, check) if file else ((), count)
    check_not_an_input(output, [file] if file else [])
    with executor, open_labels(output, force, zero_based and not count) as labels:
        if count:
            seed = next(s for s in (seed, labels.log.seed, random.getrandbits(32)) if s is not None)
            tasks = labels.resume(labelling.random_tasks(shape, count, counts, seed))
        else:
            tasks = labels.resume(labelling.tasks_from(entries))
        if kept := labels.count:
            warn(f"{output} has {count_of(kept, 'line')} of this job already")
        if first := next(tasks, None):
            compile_first(first.position.shape if first.position else shape, executor)
            tasks = itertools.chain([first], tasks)
        with progress_bar(log=output != "-") as report:
            report("Labelling", labels.count, total)
            for rows in labelling.run(executor, options, tasks):
                labels.add(rows)
                for row in (row for row in rows if "error" in row):
                    warn(str(ParseError(row["line"], InputError(row["error"]))))
                report("Labelling", labels.count, total and max(total, labels.count))
    if output != "-":
        _print_summary(labels, kept, output, as_json)
    raise typer.Exit(1 if labels.flawed else 0)


def _check_sources(file: str | None, count: int | None, discs: str | None) -> None:
    if bool(file) == bool(count):
        raise InputError("give either --input FILE or --random N")
    if file and discs:
        raise InputError("--discs goes with --random")


def _print_summary(labels: LabelFile, kept: int, output: str, as_json: bool) -> None:
    if as_json:
        counts = {"lines": labels.count, "resumed": kept, "flawed": labels.flawed}
        print(json.dumps(counts | {"path": output}))
    else:
        flawed = f", {labels.flawed:,} of them bad or unfinished" if labels.flawed else ""
        say(f"{output} has {count_of(labels.count, 'position')}{flawed}")

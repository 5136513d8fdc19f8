"""`connect book build` and `connect book check`."""

import functools
import json
from pathlib import Path
from typing import Annotated

import typer

from solvecade.cli.common import Force, Json, Scheduler, Seed, count_option, new_app, say, warn
from solvecade.cli.connect.bulk import asset_output, check_replaceable, compile_first
from solvecade.cli.connect.options import (
    Connect,
    Memory,
    Output,
    Size,
    Threads,
    Workers,
    shape_from,
)
from solvecade.connect.book_builder import build_book, check_book, is_journal, journal_of
from solvecade.connect.engine.assets import asset_paths
from solvecade.connect.engine.book import Book
from solvecade.connect.engine.engine import DEFAULT_MEGABYTES, Options
from solvecade.connect.grid import format_grid
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.lab.connect.solving import solve_afresh
from solvecade.lab.executors import executor_for
from solvecade.terminal.progress import progress_bar

app = new_app("Build and check opening books.")


@app.command()
def build(
    size: Size = "7x6",
    connect: Connect = 4,
    depth: Annotated[
        int,
        typer.Option(
            min=0, max=676, metavar="DISCS", help="Store every position of up to this many discs."
        ),
    ] = 7,
    costly: Annotated[
        int,
        typer.Option(
            min=1,
            metavar="NODES",
            help="Also store what follows each position that took this many nodes.",
        ),
    ] = 2_000_000,
    output: Output = None,
    force: Force = False,
    jobs: Workers = None,
    scheduler: Scheduler = None,
    memory: Annotated[
        int, typer.Option(metavar="MB", help="The most that each worker's table may take.")
    ] = DEFAULT_MEGABYTES,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Solve a board's openings and store their scores. After a kill, run it again to go on."""
    shape = shape_from(size, connect)
    path = asset_output("book", shape, output, force)
    check_replaceable(journal_of(path), force, is_journal)
    executor, megabytes = executor_for(jobs, scheduler), Options(memory).megabytes
    with executor:
        compile_first(shape, executor)
        with progress_bar(log=True) as report:
            solve = functools.partial(solve_afresh, executor, megabytes)
            book = build_book(shape, path, depth, costly, solve, report, force)
    say(
        json.dumps({"entries": len(book), "path": str(path)})
        if as_json
        else f"Wrote {count_of(len(book), 'position')} to {path}"
    )
    paths = asset_paths("book", shape)
    if path in paths[:-1] and len(shipped := Book.read(paths[-1], shape)) > len(book):
        warn(f"it takes the place of the shipped book of {len(shipped):,}: delete it to go back")


@app.command()
def check(
    size: Size = "7x6",
    connect: Connect = 4,
    sample: Annotated[int, count_option("How many entries to search.")] = 100,
    file: Annotated[
        Path | None,
        typer.Option("--input", metavar="FILE", help="The book.  [default: the one in use]"),
    ] = None,
    threads: Threads = None,
    memory: Memory = DEFAULT_MEGABYTES,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Search a sample of a book's entries again, without the book."""
    shape = shape_from(size, connect)
    path = file or next(iter(asset_paths("book", shape)), None)
    if path is None:
        raise InputError(f"there is no book for {shape}; `solvecade connect book build` makes one")
    book, checked, wrong = Book.read(path, shape), 0, 0
    with progress_bar() as report:
        for board, stored, searched in check_book(
            book, sample, seed, Options(memory, threads, book=False)
        ):
            checked += 1
            report("Checking", checked, min(sample, len(book)))
            if stored != searched:
                wrong += 1
                grid = format_grid(board.to_numpy().tolist())
                warn(f"{grid}: the book says {stored}, but the search says {searched}")
    if as_json:
        print(
            json.dumps(
                {"entries": len(book), "checked": checked, "wrong": wrong, "path": str(path)}
            )
        )
    else:
        say(f"Checked {checked:,} of the {len(book):,} positions in {path}: {wrong} wrong")
    raise typer.Exit(1 if wrong else 0)

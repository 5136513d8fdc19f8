"""The options that several Connect-N commands take."""

import re
from pathlib import Path
from typing import Annotated

import typer

from solvecade.cli.common import seconds_option
from solvecade.connect.reading.entries import Format
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, quote
from solvecade.core.sizes import parse_size

Size = Annotated[str, typer.Option(metavar="WxH", help="The board's columns and rows, up to 26.")]
Connect = Annotated[int, typer.Option(metavar="N", help="The length of a winning line.")]
OwnSize = Annotated[
    str | None,
    typer.Option(
        metavar="WxH", help="The columns and rows, up to 26.  [default: the input's own, or 7x6]"
    ),
]
OwnConnect = Annotated[
    int | None,
    typer.Option(
        metavar="N", help="The length of a winning line.  [default: the input's own, or 4]"
    ),
]
InputFormat = Annotated[
    Format | None,
    typer.Option(case_sensitive=False, help="The input's format, if it could be taken two ways."),
]
Turn = Annotated[
    str | None,
    typer.Option(metavar="SIDE", help="Who is to move in a grid: red, yellow, x or o."),
]
Threads = Annotated[
    int | None,
    typer.Option(
        "--threads",
        "--jobs",
        metavar="N",
        help="Threads to search with.  [default: the cores available]",
    ),
]
Workers = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        "--threads",
        metavar="N",
        help="Processes to work in.  [default: the cores available]",
    ),
]
MoveTime = Annotated[
    float | None,
    seconds_option(
        "--move-time",
        "A computer's time for a move.  [default: 1, or Kaggle's clock for a bot file]",
    ),
]
Python = Annotated[
    str | None, typer.Option(metavar="PATH", help="Run bot files in this Python, not Solvecade's.")
]
Saved = Annotated[
    int | None,
    typer.Option(metavar="ID", min=1, max=(1 << 63) - 1, help="A game or a study in the history."),
]
Weak = Annotated[bool, typer.Option("--weak", help="Find only who wins: 1, 0 or -1.")]
Input = Annotated[
    str | None,
    typer.Option("--input", metavar="FILE", help="A file of positions; - is standard input."),
]
NoBook = Annotated[bool, typer.Option("--no-book", help="Search without the opening book.")]
ZeroBased = Annotated[bool, typer.Option("--zero-based", help="The input counts columns from 0.")]
Memory = Annotated[int, typer.Option(metavar="MB", help="The most that the table may take.")]
RoomyMemory = Annotated[
    int | None,
    typer.Option(
        metavar="MB",
        help="The most that the table may take.  [default: an eighth of the memory, up to 1000]",
    ),
]
Output = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", dir_okay=False, help="Where to write.  [default: where the solver looks]"
    ),
]


def shape_from(size: str, connect: int) -> Shape:
    return Shape(*parse_size(size), connect)


def disc_range(text: str, shape: Shape) -> range:
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:-\s*([0-9]{1,3})\s*)?", text)
    if not found or not int(found[1]) <= int(found[2] or found[1]) < shape.area:
        raise InputError(
            f"--discs must be a range below {shape.area}, such as 5-16, not {quote(text)}"
        )
    return range(int(found[1]), int(found[2] or found[1]) + 1)

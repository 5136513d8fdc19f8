"""What the commands of every game share."""

import math
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup


class ClosedPipeError(Exception):
    """Whoever was reading the output has stopped, as `head` does."""


class _Group(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError as error:  # Typer would make this a failure.
            raise ClosedPipeError from error


def new_app(
    about: str | None = None, *, add_completion: bool = False, no_args_is_help: bool = True
) -> typer.Typer:
    return typer.Typer(
        cls=_Group,
        help=about,
        add_completion=add_completion,
        no_args_is_help=no_args_is_help,
        rich_markup_mode=None,  # It would double the time that --help takes.
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def warn(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def seconds_option(name: str, about: str) -> Any:
    return typer.Option(name, metavar="S", help=about, callback=_check_seconds)


def _check_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter(f"{seconds:g} is not a number of seconds above 0")
    return seconds


Seed = Annotated[int | None, typer.Option(metavar="N", help="Make the run repeatable.")]
Window = Annotated[bool, typer.Option("--window", help="Open it in the window.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", help="Processes to work in.  [default: the cores available]"),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Work on this Dask cluster instead.")
]

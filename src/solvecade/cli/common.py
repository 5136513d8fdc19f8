"""What the commands of every game share."""

import copy
import io
import math
import sys
from typing import Annotated, Any, cast

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from solvecade.core.display import printable
from solvecade.core.errors import InputError, is_closed_pipe, quote

_LARGEST_COUNT = 10**18


class ClosedPipeError(Exception):
    """Whoever was reading the output has stopped, as `head` does."""


def _refuse_conflicting_options(command: Any, context: Any, words: list[str]) -> None:
    """Typer keeps only an option's last value, so parse the words as if all could be repeated."""
    options = [p for p in command.params if isinstance(p, TyperOption) and not p.multiple]
    parser = command.make_parser(context)
    for option in map(copy.copy, options):
        option.multiple = True
        option.add_to_parser(parser, context)
    given, _, _ = parser.parse_args(list(words))
    for option in options:
        key = f"solvecade.{option.name}"  # `meta` has any value from before the subcommand.
        values = dict.fromkeys([*context.meta.get(key, ()), *given.get(option.name, ())])
        context.meta[key] = values
        if len(values) > 1 and not context.resilient_parsing:
            names, shown = " or ".join(option.opts), " and ".join(quote(str(v)) for v in values)
            raise InputError(f"{names} takes one value, but was given {shown}")


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_conflicting_options(self, ctx, args)
        return super().parse_args(ctx, args)


class _App(typer.Typer):
    def command(self, *arguments: Any, **options: Any) -> Any:
        return super().command(*arguments, cls=_Command, **options)


class _Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_conflicting_options(self, ctx, args)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except OSError as error:
            if is_closed_pipe(error):  # Typer would make this a failure.
                raise ClosedPipeError from error
            raise

    def main(self, args: Any = None, *more: Any, **options: Any) -> Any:
        """Print Typer's errors safely, since they repeat the user's words with no escaping."""
        options["standalone_mode"] = False
        try:
            sys.exit(super().main(args, *more, **options))
        except typer.TyperException as error:
            cast(Any, error).show(said := io.StringIO())
            warn(*said.getvalue().splitlines())
            sys.exit(error.exit_code)


def new_app(
    about: str | None = None, *, add_completion: bool = False, no_args_is_help: bool = True
) -> typer.Typer:
    return _App(
        cls=_Group,
        help=about,
        add_completion=add_completion,
        no_args_is_help=no_args_is_help,
        rich_markup_mode=None,  # It would double the time that --help takes.
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def say(line: str) -> None:
    """Print a line that may hold a user's text, with its control characters escaped."""
    print(printable(line))


def warn(*lines: str) -> None:
    print(*map(printable, lines), sep="\n", file=sys.stderr, flush=True)


def count_option(about: str, *names: str, least: int = 1) -> Any:
    def check(count: int | None) -> int | None:
        if count is not None and not least <= count <= _LARGEST_COUNT:
            raise typer.BadParameter(
                f"{count} is outside the limit of {least} to {_LARGEST_COUNT:,}"
            )
        return count

    return typer.Option(*names, metavar="N", help=about, callback=check)


def seconds_option(name: str, about: str) -> Any:
    return typer.Option(name, metavar="S", help=about, callback=_check_seconds)


def _check_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter(f"{seconds:g} is not a number of seconds above 0")
    return seconds


def _silence_dask(address: str | None) -> str | None:
    """Dask logs tracebacks for the failures that we report in a message."""
    if address is not None:
        import logging

        logging.disable()
    return address


Seed = Annotated[int | None, typer.Option(metavar="N", help="Make the run repeatable.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite what is in the output file.")]
Window = Annotated[bool, typer.Option("--window", help="Open it in the window.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", help="Processes to work in.  [default: the cores available]"),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS", help="Work on this Dask cluster instead.", callback=_silence_dask
    ),
]
Daily = Annotated[bool, typer.Option("--daily", help="Today's board, the same for everyone.")]

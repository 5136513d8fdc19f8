"""`connect openings`."""

import enum
import json
from typing import Annotated

import typer

from solvecade import connect
from solvecade.cli.common import Json, Seed, count_option


class Course(enum.StrEnum):
    FIRST = "first"
    SECOND = "second"


def openings(
    side: Annotated[
        Course, typer.Option(case_sensitive=False, help="Whose course.")
    ] = Course.FIRST,
    count: Annotated[int | None, count_option("Only the first N.  [default: all]", least=0)] = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Print the opening course for 7x6, in the order that it is taught.

    Each line has the moves so far, and the move to learn. A position stands for its mirror image
    too. To be drilled on it, use `solvecade practice --openings first`.
    """
    for opening in connect.openings(connect.Side[side.name])[:count]:
        print(json.dumps(vars(opening)) if as_json else f"{opening.moves} {opening.text}")

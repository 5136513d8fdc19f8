"""`connect plan`."""

import functools

from solvecade.cli.connect.answers import Answer
from solvecade.cli.connect.solve import command_for
from solvecade.connect import Limit
from solvecade.connect.board import grid_of, shape_in_use
from solvecade.connect.engine.engine import Engines
from solvecade.connect.plans.library import plan_with
from solvecade.connect.reading.entries import Entry


def _plan_of(engines: Engines, limit: Limit, entry: Entry, weak: bool) -> Answer:
    with engines.using(shape_in_use(entry.board)) as engine:
        found = plan_with(engine, entry.board, limit)
    record: dict[str, object] = {**entry.fields, **vars(found)}
    rows = map(functools.partial(map, _cell), grid_of(entry.board), found.ranks or ())
    picture = "".join(f"\n{' '.join(row)}" for row in rows)
    return Answer(
        found.ranks is not None, record, lambda _: f"{entry.written} {found.text}{picture}"
    )


def _cell(disc: int, rank: int | None) -> str:
    return str(rank or ".XO"[disc])


plan = command_for(
    _plan_of,
    Engines,
    "plan",
    """Find a plan that wins or draws against every defence, with no search.

    On each turn, win or block if you can. Otherwise play the lowest number that just one playable
    cell has. It looks for 10 seconds, unless --time says otherwise.
    """,
)

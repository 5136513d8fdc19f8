"""`connect explain`."""

from solvecade.cli.connect.answers import Answer
from solvecade.cli.connect.solve import command_for
from solvecade.connect import Limit
from solvecade.connect.coach.coach import Coach
from solvecade.connect.coach.threats import threats_on
from solvecade.connect.notation import format_moves
from solvecade.connect.position import sign
from solvecade.connect.reading.entries import Entry


def _explanation_of(coach: Coach, limit: Limit, entry: Entry, weak: bool) -> Answer:
    board = entry.board
    found = coach.explain(board, limit)
    low, high = (sign(found.low), sign(found.high)) if weak else (found.low, found.high)
    record: dict[str, object] = {
        **entry.fields,
        "score": low if low == high else None,
        "exact": found.idea is not None,
        "line": found.line,
        "ending": found.idea and found.idea.ending,
        "threats": [{"side": t.side.value - 1, "cell": t.cell} for t in threats_on(board)],
        "text": found.text,
    }
    line = f" Best play: {format_moves(found.line, board.width)}" if found.line else ""
    return Answer(found.idea is not None, record, lambda _: f"{entry.written} {found.text}{line}")


explain = command_for(
    _explanation_of,
    Coach,
    "explain",
    """Say who wins a position, and why.

    The reason is read off a line of best play by both sides, which follows it.
    """,
)

"""How `solve` and `analyze` write their answers: as JSON, as plain fields, and in words."""

from dataclasses import dataclass

from solvecade.connect import Analysis, Limit, Solution, Solver
from solvecade.connect.reading.entries import Entry
from solvecade.connect.words import score_in_words


@dataclass(frozen=True)
class Answer:
    """`words` follow the plain fields on a terminal."""

    exact: bool
    record: dict[str, object]
    plain: str
    words: str


def solution_of(solver: Solver, limit: Limit, entry: Entry, weak: bool) -> Answer:
    found = solver.solve(entry.board, limit, weak=weak)
    return Answer(
        found.exact,
        _record(entry, found, score=found.score, low=found.low, high=found.high),
        f"{entry.written} {_range(found.low, found.high)}",
        f"  ({score_in_words(entry.board, found.low, found.high, weak)})",
    )


def analysis_of(solver: Solver, limit: Limit, entry: Entry, weak: bool) -> Answer:
    found = solver.analyze(entry.board, limit, weak=weak)
    fields = [_range(*pair) if pair else "-" for pair in found.bounds]
    lines, best = ["", f"{entry.board.turn.symbol} to move:"], found.best
    for column, pair in enumerate(found.bounds):
        words = score_in_words(entry.board, *pair, weak) if pair else "full"
        score = fields[column].rjust(max(map(len, fields)))
        mark = "  <- best" if column in best else ""
        lines.append(f"  column {column + 1:>2}  {score}  {words}{mark}")
    return Answer(
        found.exact,
        _record(entry, found, scores=found.scores, best=best, bounds=found.bounds),
        " ".join([entry.written, *fields]),
        "\n".join(lines),
    )


def _record(entry: Entry, found: Solution | Analysis, **fields: object) -> dict[str, object]:
    effort = {"nodes": found.nodes, "seconds": round(found.seconds, 6)}
    return {**entry.fields, **fields, "exact": found.exact, "weak": found.weak, **effort}


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}..{high}"

"""How `solve` and `analyze` write their answers: as JSON, as plain fields, and in words."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

from solvecade.connect import Analysis, Limit, Solution, Solver
from solvecade.connect.reading.entries import Entry
from solvecade.connect.words import score_in_words


@dataclass(frozen=True)
class Answer:
    exact: bool
    record: dict[str, object]
    text: Callable[[bool], str]
    """It writes the plain fields, and if it is given True, the words that a terminal adds."""


def solution_of(solver: Solver, limit: Limit, entry: Entry, weak: bool) -> Answer:
    found = solver.solve(entry.board, limit, weak=weak)
    record = _record(entry, found, score=found.score, low=found.low, high=found.high)
    return Answer(found.exact, record, functools.partial(_solution_text, entry, found))


def analysis_of(solver: Solver, limit: Limit, entry: Entry, weak: bool) -> Answer:
    found = solver.analyze(entry.board, limit, weak=weak)
    record = _record(entry, found, scores=found.scores, best=found.best, bounds=found.bounds)
    return Answer(found.exact, record, functools.partial(_analysis_text, entry, found))


def _solution_text(entry: Entry, found: Solution, in_words: bool) -> str:
    plain = f"{entry.written} {_range(found.low, found.high)}"
    if not in_words:
        return plain
    return f"{plain}  ({score_in_words(entry.board, found.low, found.high, found.weak)})"


def _analysis_text(entry: Entry, found: Analysis, in_words: bool) -> str:
    fields = [_range(*pair) if pair else "-" for pair in found.bounds]
    plain = " ".join([entry.written, *fields])
    if not in_words:
        return plain
    lines, best = [plain, f"{entry.board.turn.symbol} to move:"], found.best
    for column, pair in enumerate(found.bounds):
        words = score_in_words(entry.board, *pair, found.weak) if pair else "full"
        score = fields[column].rjust(max(map(len, fields)))
        mark = "  <- best" if column in best else ""
        lines.append(f"  column {column + 1:>2}  {score}  {words}{mark}")
    return "\n".join(lines)


def _record(entry: Entry, found: Solution | Analysis, **fields: object) -> dict[str, object]:
    effort = {"nodes": found.nodes, "seconds": round(found.seconds, 6)}
    return {**entry.fields, **fields, "exact": found.exact, "weak": found.weak, **effort}


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}..{high}"

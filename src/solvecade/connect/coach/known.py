"""What is known about each column, for positions in which no simple reason can be given."""

from typing import NamedTuple

from solvecade.connect.coach import phrases
from solvecade.connect.engine.mate_search import MateSearch
from solvecade.connect.position import Position


class Outcomes(NamedTuple):
    """The columns that win and that draw. `losing` has the others, by the reply that beats them."""

    winning: list[int]
    drawing: list[int]
    losing: dict[int, list[int]]

    @property
    def best(self) -> str:
        """A sentence on the columns that keep the outcome. It is empty if none does."""
        columns, verb = (self.winning, "win") if self.winning else (self.drawing, "draw")
        if len(columns) == 1:
            return f"Only column {columns[0] + 1} {verb}s."
        return f"{_doing(columns, verb).capitalize()}." if columns else ""

    @property
    def sentences(self) -> tuple[str, ...]:
        draws = _doing(self.drawing if self.winning else [], "draw")
        losses = "; ".join(
            f"{_doing(columns, 'lose')} to column {reply + 1}"
            for reply, columns in self.losing.items()
        )
        others = (f"{words.capitalize()}." for words in (draws, losses) if words)
        return tuple(filter(None, (self.best, *others)))


def outcomes_of(position: Position, mate_search: MateSearch) -> Outcomes:
    found = Outcomes([], [], {})
    for column in sorted(position.columns):
        after = position.play(column)
        if position.wins(column) or not mate_search.reaches(after, 0):
            found.winning.append(column)
        elif not mate_search.reaches(after, 1):
            found.drawing.append(column)
        else:
            reply = _winning_column(after, [*found.losing], mate_search)
            found.losing.setdefault(reply, []).append(column)
    return found


def _winning_column(position: Position, preferred: list[int], mate_search: MateSearch) -> int:
    """A win at once, or else a reply that has been named already, as that is less to remember."""
    if wins := [*filter(position.wins, position.columns)]:
        return wins[0]
    columns = sorted(position.columns, key=lambda column: column not in preferred)
    return next(c for c in columns if not mate_search.reaches(position.play(c), 0))


def _doing(columns: list[int], verb: str) -> str:
    if not columns:
        return ""
    plural, singular = ("s", "") if len(columns) > 1 else ("", "s")
    return f"column{plural} {phrases.listed(c + 1 for c in columns)} {verb}{singular}"

"""What Connect-N's coach finds, as marks and sentences."""

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from solvecade.connect.coach import review
from solvecade.connect.coach.values import Value, unbeaten
from solvecade.play.game import Judgement, Task
from solvecade.play.view import Mark, Overlay, Remark, Role, Verdict

_SIGNS = {review.Verdict.MISTAKE: "?", review.Verdict.BLUNDER: "??"}
_AIMS = {1: "keeps the win", 0: "holds the draw", -1: "holds out the longest"}


def as_shown(found: review.Judgement) -> Judgement:
    sign = _SIGNS.get(found.verdict, "") if found.verdict else ""
    verdict = Verdict(
        name=found.verdict,
        tone=-1 if found.changed_the_outcome else int(found.verdict is review.Verdict.BEST),
        sign=sign,
        words=found.in_words(),
        value=str(found.played),
        best=" ".join(str(column + 1) for column in found.best),
        standing=found.standing,
        is_proved=found.played.outcome is not None,
        is_exact=found.exact,
        label=f"{found.verdict or 'unproved'} {sign}".strip(),
    )
    played = "no move" if found.move is None else f"column {found.move + 1}"
    lost = "This was already lost. " * (found.best_value.outcome == -1)
    words = f"{lost}Find a move that {_aim(found)}. The game had {played}."
    task = Task(words, functools.partial(_answer, found), functools.partial(_tried, found))
    return Judgement(found.ply, verdict, overlay_of(found.options), task)


def overlay_of(values: Mapping[Any, Value]) -> Overlay:
    """The columns that are proved best are marked, unless that is all of them."""
    marks = [
        Mark(Role.VALUE, (column,), str(v), v.leaning, v.outcome is not None, v.in_a_sentence())
        for column, v in sorted(values.items())
    ]
    if len(best := unbeaten(values)) < len(values):
        marks += [Mark(Role.BEST, (column,)) for column in best]
    return Overlay(tuple(marks))


def _tried(found: review.Judgement, moves: Sequence[str] | None) -> Overlay:
    empty = found.played.empty
    unknown, options = Value(-empty - 1, empty + 1, empty), found.options.items()
    return overlay_of(
        {c: v if moves is None or str(c + 1) in moves else unknown for c, v in options}
    )


def _aim(found: review.Judgement) -> str:
    outcome = found.best_value.outcome
    return "is as good as any" if outcome is None else _AIMS[outcome]


def _answer(found: review.Judgement, move: str) -> tuple[bool, Remark]:
    """Where every move loses, only the longest defence is right."""
    attempt, column = found.instead(int(move) - 1), f"Column {move}"
    played, is_best = attempt.played, attempt.verdict is review.Verdict.BEST
    if is_best or (attempt.keeps_the_outcome and played.outcome != -1):
        heading = "Yes, and it is the best" if is_best else "Yes"
        return True, Remark(heading, f"{column} {_aim(found)}.")
    if attempt.verdict is None:
        words = f"{column} could not be proved either way in time."
        return False, Remark("The coach can't tell", words)
    deed = "draws" if played.score == 0 else "loses at once" if played.moves == 1 else played
    longer = f", where the best {attempt.best_value}" * (not attempt.changed_the_outcome)
    return False, Remark("Not that one", f"{column} {deed}{longer}.")

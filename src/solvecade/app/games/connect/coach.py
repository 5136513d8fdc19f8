"""Connect-N's coach, with what it finds as marks and sentences."""

import dataclasses
from collections.abc import Iterable

from solvecade.app.boards import Mark
from solvecade.app.games.coach import DuelCoach, Judgement, Task
from solvecade.app.games.connect.presentation import (
    hint_from,
    overlay_of,
    sketch_marks,
    threat_marks,
)
from solvecade.app.games.connect.rules import ConnectRules, ConnectSolver, move_text
from solvecade.app.games.rules import Hint, Outcome
from solvecade.app.view import Moment, Verdict
from solvecade.connect import Board, Limit, Side
from solvecade.connect.board import position_of, shape_in_use
from solvecade.connect.coach import hints, review
from solvecade.connect.coach.explanations import Explanation, how_it_ended, what_it_allows
from solvecade.connect.coach.ideas import Sketch
from solvecade.connect.coach.threats import safe_columns
from solvecade.connect.opening_course import course
from solvecade.connect.plans import words as plan_words
from solvecade.connect.plans.plan import Plan
from solvecade.core.errors import InputError

_SIGNS = {review.Verdict.MISTAKE: "?", review.Verdict.BLUNDER: "??"}
_AIMS = {1: "keeps the win", 0: "holds the draw", -1: "holds out the longest"}
_SETTLED = {1: "any move wins", 0: "any move draws", -1: "already lost"}


class ConnectCoach(DuelCoach[Board]):
    HOW_TO_FOLLOW_A_PLAN = f"Win or block if you can. Otherwise, {plan_words.RULE}."

    def __init__(self, rules: ConnectRules, solver: ConnectSolver) -> None:
        self._rules, self._solver = rules, solver

    def accepts(self, state: Board, move: str, task: Task) -> bool:
        """A move that wins the game is always right."""
        rules = self._rules
        is_a_win = rules.outcome(rules.after(state, move)) == Outcome(rules.mover(state))
        return is_a_win or move in task.others

    def judge(self, state: Board, limit: Limit) -> Iterable[Judgement]:
        return map(judgement_of, self._solver.for_values.review(state, None, limit, may_plan=True))

    def explain(self, state: Board, limit: Limit, may_plan: bool = True) -> Hint:
        if state.outcome():
            words, sketch = how_it_ended(state)
            return Hint(words, sketch_marks(sketch, shape_in_use(state), state.turn))
        found = self._explanation(state, limit, may_plan)
        aside = "If there is no swap: " if self._rules.may_yet_swap(state) else ""
        return hint_from(found, aside + found.text)

    def answer(self, state: Board, move: str, is_right: bool, limit: Limit) -> Hint:
        after, column = self._rules.after(state, move), int(move) - 1
        if after.outcome():
            return self.explain(after, limit)
        found = self._explanation(after, limit)
        if not is_right:
            return hint_from(found, what_it_allows(column, found))
        before = self._explanation(state, limit)
        if before.low < 0 or before.line[:1] != (column,):
            is_slower = before.line and 0 < -found.high < before.low
            quicker = f"{before.first_move.capitalize()} is quicker. " if is_slower else ""
            return hint_from(found, quicker + found.text)
        if danger := before.danger:
            return hint_from(danger, f"Column {move} defends. {danger.if_left_alone}")
        return hint_from(before, str(hints.Hint(column, True, before)))

    def threats(self, state: Board) -> tuple[Mark, ...]:
        return threat_marks(state)

    def warning(self, state: Board, move: str) -> Hint | None:
        try:
            [move] = self._rules.moves_for(state, move)
        except InputError:
            return None  # Making the move will give the error.
        position, column = position_of(state), int(move) - 1
        safe = {*safe_columns(position), *filter(position.wins, position.columns)}
        if column in safe or not safe:
            return None
        found = self._explanation(self._rules.after(state, move), Limit())
        words = f"{what_it_allows(column, found)} Play it again to go ahead."
        return Hint(words, hint_from(found, words).marks)

    def follow_plan(self, state: Board, plan: object) -> Hint:
        assert isinstance(plan, Plan)
        if state.outcome():
            return Hint()
        position = position_of(state)
        sketch = Sketch(state.turn, ranks=plan.ranks_on(position))
        marks, step = sketch_marks(sketch, position.shape, state.turn), plan.step(position)
        if not step:
            return Hint(marks=marks)
        return Hint(plan_words.why(step, position), marks, (move_text(step.column),))

    def resist_plan(self, state: Board, plan: object, limit: Limit) -> str:
        assert isinstance(plan, Plan)
        return move_text(self._solver.for_hints.hardest_defence(plan, state, limit))

    def where_the_course_ends(self, state: Board, seat: int) -> Moment | None:
        side = Side.FIRST if self._rules.seat_of(Side.FIRST) == seat else Side.SECOND
        is_usual = not self._rules.may_yet_swap(self._rules.opening())
        found = course.departure_from(state, side) if is_usual else None
        return found and Moment(found.ply, "Left the course", found.text, is_of_the_opening=True)

    def _explanation(self, board: Board, limit: Limit, may_plan: bool = False) -> Explanation:
        limit = dataclasses.replace(limit, time=review.seconds_for(position_of(board)))
        return self._solver.for_hints.explain(board, limit, may_plan=may_plan)


def judgement_of(found: review.Judgement) -> Judgement:
    """Only a real decision is praised."""
    sign = _SIGNS.get(found.verdict, "") if found.verdict else ""
    is_the_win = found.played.moves == 1 and found.played.outcome == 1
    name = "the win" if is_the_win else _why_it_was_no_decision(found) or found.verdict
    is_a_slip_and_no_more = found.is_a_slip and not found.changed_the_outcome
    if is_a_slip_and_no_more:
        name, sign = "slip", "?!"
    verdict = Verdict(
        name=name,
        tone=-1 if found.changed_the_outcome or found.is_a_slip else int(found.is_a_decision),
        sign=sign,
        words="completes a line" if is_the_win else found.in_words(),
        value=str(found.played),
        best=" ".join(str(column + 1) for column in found.best),
        standing=found.standing,
        is_proved=found.played.outcome is not None,
        is_exact=found.exact,
        label=f"{name or 'unproved'} {sign}".strip(),
        reason=" ".join(found.reasons_without_a_plan).strip(),
        is_a_decision=not is_a_slip_and_no_more,
    )
    refutation = None
    if after := found.after:
        words = found.refutation, after.plan.text if after.plan else "", found.better
        refutation = hint_from(after, " ".join(filter(None, words)))
    cost = found.best_value.low - found.played.high if found.verdict is review.Verdict.GOOD else 0
    options, task = overlay_of(found.options), _task_of(found)
    return Judgement(found.ply, verdict, options, task, refutation, found.is_a_slip, cost)


def _why_it_was_no_decision(found: review.Judgement) -> str | None:
    outcome = found.best_value.outcome
    if outcome is None or any(
        v.outcome != outcome for v in (found.played, *found.options.values())
    ):
        return None
    return "forced" if len(found.options) == 1 and outcome >= 0 else _SETTLED[outcome]


def _task_of(found: review.Judgement) -> Task | None:
    """Where every move loses, only the longest defence is right."""
    outcome, right, unproved = found.best_value.outcome, [], []
    for column in sorted(found.options):
        attempt = found.instead(column)
        if attempt.verdict is review.Verdict.BEST or (attempt.keeps_the_outcome and outcome != -1):
            right.append(str(column + 1))
        elif attempt.verdict is None and attempt.played.high >= 0:
            unproved.append(str(column + 1))
    played = "a lost turn" if found.move is None else f"column {found.move + 1}"
    aim = "is as good as any" if outcome is None else _AIMS[outcome]
    words = f"{'This was already lost. ' if outcome == -1 else ''}Find a move that {aim}."
    right.sort(key=lambda move: -found.options[int(move) - 1].low)
    return (
        Task(f"{words} The game had {played}.", right[:1], right[1:], unproved) if right else None
    )

"""Connect-N's coach, with what it finds as marks and sentences."""

import dataclasses
import functools
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from solvecade.connect import Board, Limit
from solvecade.connect.board import position_of, shape_in_use
from solvecade.connect.coach import review
from solvecade.connect.coach.explanations import Explanation, how_it_ended, what_it_allows
from solvecade.connect.coach.hints import Hint
from solvecade.connect.coach.threats import safe_columns
from solvecade.connect.players.names import LEVELS
from solvecade.connect.reading import pasting
from solvecade.core.errors import InputError
from solvecade.play.activity import Activity
from solvecade.play.coach import DuelCoach, Judgement, Task
from solvecade.play.game import Finding, Game
from solvecade.play.games.connect.editor import Editor
from solvecade.play.games.connect.marks import overlay_of, sketch_marks, threat_marks
from solvecade.play.room import Room
from solvecade.play.view import Mark, Verdict

if TYPE_CHECKING:
    from solvecade.play.games.connect.game import ConnectGame

_SIGNS = {review.Verdict.MISTAKE: "?", review.Verdict.BLUNDER: "??"}
_AIMS = {1: "keeps the win", 0: "holds the draw", -1: "holds out the longest"}
_SETTLED = {1: "any move wins", 0: "any move draws", -1: "already lost"}


class ConnectCoach(DuelCoach[Board]):
    def __init__(self, game: "ConnectGame") -> None:
        super().__init__(game)
        self._game, self._is_x_red = game, game.players[game.red].symbol == "X"

    def judge(self, state: Board, limit: Limit) -> Iterable[Judgement]:
        return map(judgement_of, self._game.series.coach.review(state, None, limit))

    def explain(self, state: Board, limit: Limit) -> Finding:
        if state.outcome():
            words, sketch = how_it_ended(state)
            return Finding(words, sketch_marks(sketch, shape_in_use(state), state.turn))
        found = self._explanation(state, limit)
        return finding_of(found, found.text)

    def answer(self, state: Board, move: str, is_right: bool, limit: Limit) -> Finding:
        after, column = self._game.after(state, move), int(move) - 1
        if after.outcome():
            return self.explain(after, limit)
        found = self._explanation(after, limit)
        if not is_right:
            return finding_of(found, what_it_allows(column, found))
        before = self._explanation(state, limit)
        if before.low < 0 or before.line[:1] != (column,):
            is_slower = before.line and 0 < -found.high < before.low
            quicker = f"{before.first_move.capitalize()} is quicker. " if is_slower else ""
            return finding_of(found, quicker + found.text)
        if danger := before.danger:
            return finding_of(danger, f"Column {move} defends. {danger.if_left_alone}")
        return finding_of(before, str(Hint(column, True, before)))

    def threats(self, state: Board) -> tuple[Mark, ...]:
        return threat_marks(state)

    def warning(self, state: Board, move: str) -> Finding | None:
        try:
            [move] = self._game.moves_for(state, move)
        except InputError:
            return None  # The rules will have their say.
        position, column = position_of(state), int(move) - 1
        safe = {*safe_columns(position), *filter(position.wins, position.columns)}
        if column in safe or not safe:
            return None
        found = self._explanation(self._game.after(state, move), Limit())
        words = f"{what_it_allows(column, found)} Play it again to go ahead."
        return Finding(words, finding_of(found, words).marks)

    def copies(self, state: Board) -> Mapping[str, str]:
        return {
            "moves": pasting.to_clipboard(state),
            "a link": f"#explore?{pasting.to_query(state)}",
            "a picture": pasting.to_emoji(state, self._is_x_red),
        }

    def levels(self, state: Board) -> Mapping[int, Callable[[], Game[Board]]]:
        levels = {} if state.outcome() else LEVELS
        return {n: functools.partial(self._game.against, name, state) for n, name in levels.items()}

    def editor(
        self, room: Room, state: Board, then: Callable[[Room, Game[Board]], Activity]
    ) -> Activity:
        def analyse(board: Board, is_x_red: bool) -> Activity:
            return then(room, self._game.for_study(board, is_x_red, self._game.series))

        return Editor(room, self._game.picture(state), state.connect, analyse)

    def _explanation(self, board: Board, limit: Limit) -> Explanation:
        limit = dataclasses.replace(limit, time=review.seconds_for(position_of(board)))
        return self._game.series.for_hints.explain(board, limit)


def finding_of(found: Explanation, words: str) -> Finding:
    line = tuple(str(column + 1) for column in found.line)
    marks = sketch_marks(found.sketch, found.position.shape, found.turn)
    return Finding(words, marks, line[:1], line=line)


def judgement_of(found: review.Judgement) -> Judgement:
    """Only a real decision is praised."""
    sign = _SIGNS.get(found.verdict, "") if found.verdict else ""
    is_the_win = found.played.moves == 1 and found.played.outcome == 1
    name = "the win" if is_the_win else _why_it_was_no_decision(found) or found.verdict
    verdict = Verdict(
        name=name,
        tone=-1 if found.changed_the_outcome else int(found.is_a_decision),
        sign=sign,
        words="completes a line" if is_the_win else found.in_words(),
        value=str(found.played),
        best=" ".join(str(column + 1) for column in found.best),
        standing=found.standing,
        is_proved=found.played.outcome is not None,
        is_exact=found.exact,
        label=f"{name or 'unproved'} {sign}".strip(),
        reason=f"{found.refutation} {found.better}".strip(),
    )
    refutation = finding_of(found.after, verdict.reason) if found.after else None
    return Judgement(found.ply, verdict, overlay_of(found.options), _task_of(found), refutation)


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
    words = f"{'This was already lost. ' * (outcome == -1)}Find a move that {aim}."
    right.sort(key=lambda move: -found.options[int(move) - 1].low)
    return (
        Task(f"{words} The game had {played}.", right[:1], right[1:], unproved) if right else None
    )

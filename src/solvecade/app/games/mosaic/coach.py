"""Mosaic's coach. The numbers allow one solution, so every mark is right or wrong by them alone."""

from collections.abc import Iterator, Sequence

from solvecade.app.boards import Mark, Role
from solvecade.app.games.cells import cell_of, hint_from
from solvecade.app.games.coach import Judgement, SoloCoach, Task
from solvecade.app.games.mosaic.rules import MosaicSolver
from solvecade.app.games.rules import Assessment, Hint, Rules
from solvecade.app.view import Verdict
from solvecade.core.display import clock_time, count_of
from solvecade.core.limit import Deadline, Limit
from solvecade.mosaic.hints import reason_for
from solvecade.mosaic.sheet import LETTERS, Sheet

_SECONDS = 2.0
_RIGHT = Verdict("right", 1, "", "right")
_CLEARED = Verdict("cleared", 0, "It takes a mark off.", "cleared")
_PASSED_THROUGH = Verdict("changed", 0, "The next mark replaces it, so it isn't judged.", "changed")


class MosaicCoach(SoloCoach[Sheet]):
    MOVE_WORD = "mark"

    def __init__(self, rules: Rules[Sheet], solver: MosaicSolver) -> None:
        self._rules, self._solver = rules, solver

    def explain(self, state: Sheet, limit: Limit) -> Hint:
        return self._solver.hint(state, None, limit)

    def judge(self, moves: Sequence[str], limit: Limit) -> Iterator[Judgement]:
        """Only a mark that is the first wrong one on the sheet is a task."""
        sheet, wrong = self._rules.opening(), set[tuple[int, int]]()
        for ply, move in enumerate(moves):
            if move[0] == LETTERS[None] or self._is_right(move):
                wrong.discard(cell_of(move))
                yield Judgement(ply, _CLEARED if move[0] == LETTERS[None] else _RIGHT)
            elif _is_passed_through(sheet, move, moves[ply + 1 : ply + 2]):
                yield Judgement(ply, _PASSED_THROUGH)
            else:
                hint = (
                    Hint() if wrong else self.explain(sheet, Limit(time=_SECONDS, stop=limit.stop))
                )
                task = Task("Mark a cell that the numbers settle.", hint.moves[:1])
                verdict = Verdict("wrong mark", -1, self._truth(move), "wrong mark")
                wrong.add(cell_of(move))
                yield Judgement(ply, verdict, task=task if hint.moves else None)
            sheet = self._rules.after(sheet, move)

    def reason(self, state: Sheet, move: str, limit: Limit) -> Hint:
        if move[0] == LETTERS[None]:
            return Hint()
        solver, deadline = self._solver, Deadline.start(limit).within(_SECONDS)
        return hint_from(
            reason_for(solver.puzzle, solver.solution, state.marks, cell_of(move), deadline)
        )

    def accepts(self, state: Sheet, move: str, task: Task) -> bool:
        return self._is_right(move)

    def answer(self, state: Sheet, move: str, is_right: bool, limit: Limit) -> Hint:
        if is_right:
            return self.reason(state, move, limit)
        words = "That takes a right mark off." if move[0] == LETTERS[None] else self._truth(move)
        return Hint(words, (Mark(Role.LAST, cell_of(move)),))

    def sum_up(
        self, state: Sheet, verdicts: Sequence[Verdict], seconds: float, has_all_clicks: bool
    ) -> Assessment:
        wrong = [number for number, verdict in enumerate(verdicts, 1) if verdict.tone < 0]
        words = "No mark was wrong."
        if wrong:
            words = f"It had {count_of(len(wrong), 'wrong mark')}. The first was mark {wrong[0]:,}."
        return Assessment(
            words, figures=(f"Time {clock_time(seconds)}", f"Marks {len(verdicts):,}")
        )

    def _is_right(self, move: str) -> bool:
        x, y = cell_of(move)
        return move[0] == LETTERS[bool(self._solver.solution[y][x])]

    def _truth(self, move: str) -> str:
        x, y = cell_of(move)
        return f"That cell is {'a mine' if self._solver.solution[y][x] else 'safe'}."


def _is_passed_through(sheet: Sheet, move: str, following: Sequence[str]) -> bool:
    """Space takes a cell from blank to mine to safe and back to blank. Two presses in a row go
    through a mark that the player never meant."""
    x, y = cell_of(move)
    marks = [sheet.rows[y][x], *(own[0] for own in (move, *following) if cell_of(own) == (x, y))]
    return "".join(marks) in ("cms", "msc")

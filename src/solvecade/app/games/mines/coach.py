"""Minesweeper's coach: verdicts on clicks, their reasons, and tasks."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

from solvecade.app.boards import Mark, Role
from solvecade.app.games.cells import cell_move, cell_of, hint_from
from solvecade.app.games.coach import Judgement, SoloCoach, Task
from solvecade.app.games.mines.rules import WASTED
from solvecade.app.games.mines.solver import SECONDS
from solvecade.app.games.rules import Assessment, Hint, Rules
from solvecade.app.view import Verdict
from solvecade.core.display import percent
from solvecade.core.grids import Cell, distance
from solvecade.core.limit import Deadline, Limit
from solvecade.mines import review
from solvecade.mines.analysis import Analysis, analyze
from solvecade.mines.field import Field
from solvecade.mines.figures import Figures
from solvecade.mines.hints import find_hint, hint_to_guess, prove
from solvecade.mines.marks import Marks
from solvecade.mines.position import cells_showing
from solvecade.mines.review import Kind
from solvecade.mines.zini import zini_clicks


class MinesCoach(SoloCoach[Field]):
    MOVE_WORD = "click"

    def __init__(self, rules: Rules[Field], starts_safely: bool, is_fair: bool) -> None:
        self._rules, self._starts_safely, self._is_fair = rules, starts_safely, is_fair

    def judge(self, moves: Sequence[str], limit: Limit) -> Iterator[Judgement]:
        for ply, (field, found) in enumerate(self._judged(moves, limit)):
            is_sure = found.verdict is review.Verdict.SURE
            name, tone = found.verdict.replace("-", " "), -1 if found.is_a_slip else int(is_sure)
            verdict = Verdict(name, tone, found.words, name, risk=found.chance)
            task = task_on(field, found.found, cell_of(moves[ply])) if found.found else None
            yield Judgement(ply, verdict, None, task, Hint() if found.is_a_slip else None)

    def reason(self, state: Field, move: str, limit: Limit) -> Hint:
        if move[0] in WASTED or not state.open_count:
            return Hint()
        position, cell = state.position, cell_of(move)
        found = analyze(position, limit)
        cells = review.targets_of(position, cell) if move[0] == "r" else [cell]
        mined = [own for own in cells if own in found.mines]
        if mined or {*cells} <= {*found.safe}:
            return hint_from(prove(position, (mined or cells)[0], bool(mined), limit))
        if move[0] == "f":
            return Hint()
        if found.safe:
            closest = min(found.safe, key=lambda safe: distance(safe, cell))
            return hint_from(prove(position, closest, False, limit))
        return Hint(marks=hint_from(hint_to_guess(position, found, limit)).marks)

    def sum_up(
        self, state: Field, verdicts: Sequence[Verdict], seconds: float, has_all_clicks: bool
    ) -> Assessment:
        if not state.board:
            return Assessment("No cell has been opened yet.")
        figures = Figures.of(state, len(verdicts), has_all_clicks, seconds).in_words()
        risks = [verdict.risk for verdict in verdicts if verdict.risk is not None]
        needless = sum(verdict.name == "needless guess" for verdict in verdicts)
        words = review.luck_in_words(risks, needless, bool(state.exploded))
        words = "Under the fair rule, luck had no part in it." if self._is_fair else words
        if wasted := sum(verdict.name == review.Verdict.WASTED for verdict in verdicts):
            words += f" {wasted:,} of the clicks {'was' if wasted == 1 else 'were'} wasted."
        return Assessment(words, figures=(*figures, f"ZiNi {len(zini_clicks(state.board)):,}"))

    def report(
        self, moves: Sequence[str], seconds: float, has_all_clicks: bool, limit: Limit
    ) -> dict[str, Any]:
        """For `mines review --json`."""
        field, clicks = self._rules.opening(), []
        for move, (before, found) in zip(moves, self._judged(moves, limit), strict=True):
            field, cell = self._rules.after(before, move), cell_of(move)
            click: dict[str, Any] = {"cell": cell if cell[0] < field.width else None}
            click |= {"kind": found.kind, "verdict": found.verdict, "text": found.words}
            click |= {} if found.chance is None else {"chance": found.chance}
            if best := found.best:
                click |= {"best": best.cell, "best_chance": best.chance, "least_chance": best.least}
            clicks.append(click)
        figures = field.board and Figures.of(field, len(moves), has_all_clicks, seconds)
        return {
            "width": field.width,
            "height": field.height,
            "mine_count": field.mine_count,
            "won": field.is_won,
            "finished": field.is_over,
            "seconds": seconds,
            "three_bv": figures and figures.three_bv,
            "three_bv_done": figures and figures.done,
            "three_bv_per_second": figures and figures.speed,
            "clicks": len(moves),
            "efficiency": figures and figures.efficiency,
            "zini": field.board and len(zini_clicks(field.board)),
            "survival": review.survival([click.get("chance", 0) for click in clicks]),
            "moves": clicks,
        }

    def explain(self, state: Field, limit: Limit) -> Hint:
        return hint_from(find_hint(state.position, limit))

    def accepts(self, state: Field, move: str, task: Task) -> bool:
        """A chord is as good as its cells."""
        if move[0] != "r":
            return move in task.others
        opened = {cell_move("r", cell) for cell in review.targets_of(state.position, cell_of(move))}
        return opened <= {*task.solution, *task.others}

    def answer(self, state: Field, move: str, is_right: bool, limit: Limit) -> Hint:
        limit, cell = dataclasses.replace(limit, time=SECONDS), cell_of(move)
        if is_right:
            return self.reason(state, move, limit)
        cells = review.targets_of(state.position, cell) if move[0] == "r" else [cell]
        chances = analyze(state.position, limit).probabilities
        chance, cell = max((chances[y][x] or 0, (x, y)) for x, y in cells)
        words = f"Nothing proves that cell: its chance of a mine is {percent(chance)}."
        if chance in (0, 1):
            words = f"That cell is sure to be {'a mine' if chance else 'safe'}."
        return Hint(words, (Mark(Role.LAST, cell),))

    def _judged(
        self, moves: Sequence[str], limit: Limit
    ) -> Iterator[tuple[Field, review.Judgement]]:
        """Each judgement, with the field before its click. The judge sees only what that showed."""
        field, deadline = self._rules.opening(), Deadline(stop=limit.stop)
        judge = review.Judge(dataclasses.replace(limit, time=SECONDS))
        for move in moves:
            deadline.check()
            letter, cell, after = move[0], cell_of(move), self._rules.after(field, move)
            if letter in WASTED:
                found = review.Judgement(WASTED[letter], review.Verdict.WASTED, "It did nothing.")
            elif letter == "f":
                found = judge.flag(field.position, cell)
            elif field.open_count or not self._starts_safely or after.exploded:
                found = judge.click(field.position, cell)
                found = review.by_the_fair_rule(found) if self._is_fair else found
            else:
                words = "The first click is always safe."
                found = review.Judgement(Kind.REVEAL, review.Verdict.SURE, words, 0.0)
            yield field, found
            field = after


def start_of(field: Field) -> str:
    """A position with its mines, as a drill's start."""
    assert field.board
    rows = Marks.of(field.board, field.position).rows
    return "\n".join((f"{field.width}x{field.height}x{field.mine_count}", *rows))


def task_on(field: Field, found: Analysis, near: Cell) -> Task | None:
    """The task of opening a safe cell, if there is one with no flag on it."""
    safe = sorted(found.safe, key=lambda cell: distance(cell, near))
    opening = [cell_move("r", cell) for cell in safe]
    first = next((cell_move("r", cell) for cell in safe if field.shown(cell) == "H"), None)
    aids = [cell_move("f", cell) for cell in {*found.mines, *cells_showing(field.rows, "F")}]
    words = f"{_count(field)} A safe cell was there to find. Open one. You may flag mines first."
    return Task(words, [first], opening, aids=sorted(aids)) if first else None


def drill_on(field: Field, first: Cell, limit: Limit, look_for: str = "") -> Task:
    """The task of marking any cell that is proved. The solution is the one nearest to `first`."""
    found = analyze(field.position, limit)
    cells = [cell for cell in (*found.safe, *found.mines) if field.shown(cell) == "H"]
    cells.sort(key=lambda cell: distance(cell, first))
    right = [cell_move("f" if cell in found.mines else "r", cell) for cell in cells]
    flags = [cell_move("f", cell) for cell in cells_showing(field.rows, "F")]
    ask = "Open a cell that is sure to be safe, or flag one that is sure to be a mine."
    return Task(f"{_count(field)} {look_for}{ask}", right[:1], right[1:], aids=flags)


def _count(field: Field) -> str:
    return f"Mines left: {field.mines_left:,}."

"""Many answers' scores, by game and tier, with a plot and the worst mistakes."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from solvecade.app.catalog import title_of
from solvecade.core.errors import InputError, quote
from solvecade.lab.statistics import mean_interval, wilson_interval
from solvecade.lab.tables import ReportTable, escaped, preformatted, side_by_side
from solvecade.lab.tasks.library import Score, Task, kind_of, score
from solvecade.lab.tasks.task import TIERS

_MISTAKES_SHOWN = 5
_END_OF_A_REPLY = 600


class _Answer(NamedTuple):
    task: Task
    text: str
    score: Score


class Report:
    """`scores` has a `Score` for each answer, and `tiers` a row for each game and tier."""

    def __init__(self) -> None:
        self._answers: list[_Answer] = []

    def add(self, task: Task, text: str) -> Score:
        if task.get("tier") not in TIERS:
            raise InputError(f"a task's tier is from {TIERS[0]} to {TIERS[-1]}")
        found = score(task, text)
        self._answers.append(_Answer(task, text[-_END_OF_A_REPLY:], found))
        return found

    @property
    def scores(self) -> list[Score]:
        return [answer.score for answer in self._answers]

    @property
    def tiers(self) -> list[dict[str, Any]]:
        groups: dict[tuple[str, int], list[Score]] = defaultdict(list)
        for task, _, found in self._answers:
            groups[task["game"], task["tier"]].append(found)
        return [{"game": g, "tier": t} | _figures(groups[g, t]) for g, t in sorted(groups)]

    def table(self) -> ReportTable:
        def cells(row: dict[str, Any]) -> list[str]:
            read, counts = row["answers"] - row["unreadable"], ("tier", "answers", "unreadable")
            right = (
                [f"{row['correct'] / read:.1%}", "{:.0%}-{:.0%}".format(*row["interval"])]
                if read
                else ["-", "-"]
            )
            reward = f"{row['reward']:.2f}", "{:.2f}-{:.2f}".format(*row["reward_interval"])
            return [title_of(row["game"]), *(f"{row[key]:,}" for key in counts), *right, *reward]

        heads = ("Tier", "Answers", "Unreadable", "Right, if read", "95%", "Reward", "95%")
        return ReportTable(("Game", *(f">{head}" for head in heads)), [*map(cells, self.tiers)])

    def __repr__(self) -> str:
        verdicts = [found.correct for found in self.scores]
        right, wrong, unreadable = map(verdicts.count, (True, False, None))
        return f"<Report: {right} right, {wrong} wrong, {unreadable} unreadable>"

    def _repr_html_(self) -> str:
        rows, parts = self.tiers, [self.table().as_html()]
        games = dict.fromkeys(row["game"] for row in rows)
        parts.append(side_by_side([_plot([r for r in rows if r["game"] == g]) for g in games]))
        for heading, verdict in (
            ("The worst mistakes", False),
            ("Replies that were not read", None),
        ):
            some = (answer for answer in self._answers if answer.score.correct is verdict)
            worst = sorted(some, key=lambda answer: (answer.score.reward, answer.task["tier"]))
            if worst:
                parts += [f"<h2>{heading}</h2>", *map(_mistake, worst[:_MISTAKES_SHOWN])]
        return "".join(parts)


def report(tasks: Iterable[Task], answers: Mapping[str, str]) -> Report:
    """Score the text that `answers` has for each task's id."""
    found, by_id = Report(), {task["id"]: task for task in tasks}
    for name, text in answers.items():
        if name not in by_id:
            raise InputError(f"there is no task {quote(str(name))}")
        found.add(by_id[name], text)
    return found


def _figures(scores: list[Score]) -> dict[str, Any]:
    read, rewards = [s.correct for s in scores if s.readable], [s.reward for s in scores]
    return {
        "answers": len(scores),
        "unreadable": len(scores) - len(read),
        "correct": read.count(True),
        "interval": wilson_interval(read.count(True) / len(read), len(read)) if read else None,
        "reward": statistics.fmean(rewards),
        "reward_interval": mean_interval(rewards),
    }


def _plot(rows: list[dict[str, Any]]) -> str:
    """One game's reward in each tier, with its interval."""

    def height(reward: float) -> float:
        return round(170 - 140 * reward, 1)

    shapes = [f'<text x="150" y="16">{title_of(rows[0]["game"])}: reward by tier</text>']
    for level in (0, 0.5, 1):
        shapes.append(f'<path d="M34 {height(level)}H290" stroke="#8886"/>')
        shapes.append(f'<text x="16" y="{height(level) + 4}">{level:g}</text>')
    for row in rows:
        x, (low, high) = 10 + 50 * row["tier"], map(height, row["reward_interval"])
        shapes.append(f'<path d="M{x} {low}V{high}" stroke="#2f63e8" stroke-width="2"/>')
        shapes.append(f'<circle cx="{x}" cy="{height(row["reward"])}" r="4" fill="#2f63e8"/>')
        shapes.append(f'<text x="{x}" y="190">{row["tier"]}</text>')
    looks = 'font-size="13" text-anchor="middle" fill="currentColor"'
    return f'<svg width="300" height="200" {looks}>{"".join(shapes)}</svg>'


def _mistake(answer: _Answer) -> str:
    task, text, found = answer
    board = kind_of(task["game"]).picture(task["position"])
    heading = f"<p><b>{escaped(str(found.id))}</b>: {escaped(found.first_error or '')}</p>"
    return heading + side_by_side([preformatted(board), preformatted(text)])

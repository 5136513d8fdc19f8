"""Grading a player, by asking for its move in positions that have been solved."""

import bisect
import functools
import itertools
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solvecade.connect import Board, ForfeitError
from solvecade.connect.board import grid_of, position_of, shape_in_use, text_of
from solvecade.connect.position import sign
from solvecade.connect.puzzles.puzzle import Theme
from solvecade.connect.svg import analysis_svg
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.jobs import batches
from solvecade.core.progress import Report
from solvecade.lab.connect.players import Conditions, Entrant, Lineup
from solvecade.lab.connect.questions import Question, Sample, Source, questions_for, stages_of
from solvecade.lab.statistics import Lead, wilson_interval
from solvecade.lab.tables import ReportTable, bar, duration, escaped, side_by_side

_QUESTIONS_PER_JOB = 5


@dataclass(frozen=True)
class Answer:
    """If the player forfeited, `forfeit` is the reason, and there is no column."""

    question: Question
    column: int | None
    seconds: float
    forfeit: str | None = None

    @property
    def is_best(self) -> bool:
        return self.column in self.question.best

    @property
    def kept_outcome(self) -> bool:
        return self.column is not None and self.cost[0] == 0

    @property
    def cost(self) -> tuple[int, int]:
        """How much worse than the best move it is: in outcome, from 0 to 2, and then in score."""
        best = self.question.best_score
        played = best if self.column is None else self.question.scores[self.column]
        return sign(best) - sign(played), best - played


class Grade:
    """Its attributes are the keys of `connect grade --json`, which docs/bots.md lists."""

    def __init__(
        self, player: str, source: Source | None, seed: int, answers: list[Answer], blunders: int
    ) -> None:
        self.player, self.source, self.seed = player, str(source or "input"), seed
        counts = _counts(answers)
        self.positions, self.kept_outcome, self.best, self.forfeits, self.interval = counts.values()
        self.level, self.level_interval = _level([a for a in answers if a.question.matters])
        self.by_stage = {
            stage: _counts(some) | {"discs": [discs[0], discs[-1]]}
            for stage, discs in stages_of(shape_in_use(answers[0].question.board), source).items()
            if (some := [answer for answer in answers if answer.question.discs in discs])
        }
        self.by_theme = {
            str(theme): _counts(some)
            for theme in Theme
            if (some := [answer for answer in answers if answer.question.theme is theme])
        }
        times = [answer.seconds for answer in answers if answer.forfeit is None]
        self.seconds_per_move = round(statistics.fmean(times or [0]), 6)
        mistakes = [answer for answer in answers if answer.cost[0]]
        self._worst = sorted(mistakes, key=lambda answer: answer.cost, reverse=True)[:blunders]
        self.blunders = [*map(_blunder, self._worst)]
        self._answers = answers

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One for each position, as `--output` writes them."""
        board = self._answers[0].question.board
        sizes = {"width": board.width, "height": board.height, "connect": board.connect}
        return [
            {"player": self.player, **_blunder(answer), "theme": answer.question.theme}
            | {"kept_outcome": answer.kept_outcome, "forfeit": answer.forfeit, **sizes}
            for answer in self._answers
        ]

    def lead_over(self, other: "Grade") -> Lead:
        """In the share of the same positions in which they kept the outcome."""
        own, others = ([a.question.board for a in g._answers] for g in (self, other))
        if own != others:
            raise InputError("two grades can be compared only if they have the same positions")
        own_kept, others_kept = ([a.kept_outcome for a in g._answers] for g in (self, other))
        return Lead.of(own_kept, others_kept)

    def __repr__(self) -> str:
        kept = f"{self.kept_outcome} of {count_of(self.positions, 'position')}"
        ends = " to ".join(map(str, self.level_interval or ()))
        level = f", like level {self.level} ({ends})" if ends else ""
        return f"<Grade: {self.player} kept the outcome in {kept}{level}>"

    def _repr_html_(self) -> str:
        parts = [f"<p><b>{escaped(self.player)}</b>{heading_of(self)}</p>"]
        for table, groups in zip(tables_of(self), _groups(self), strict=False):
            bars = [bar(counts["kept_outcome"] / counts["positions"]) for counts in groups.values()]
            parts.append(table.as_html(bars))
        parts.append(f"<p>{verdict(self)}</p>")
        return "".join((*parts, side_by_side([*map(_picture, self._worst)])))


def grade_players(
    lineup: Lineup,
    conditions: Conditions,
    positions: list[Board] | Sample,
    blunders: int,
    report: Report,
) -> list[Grade]:
    """Each player's grade on the same positions: the user's own boards, or a sample."""
    shape, seed = conditions.shape, conditions.seed
    source, count = positions if isinstance(positions, Sample) else (None, len(positions))
    questions: list[Question] = []
    for question in questions_for(lineup.executor, shape, positions, seed):
        questions.append(question)
        report("Solving the positions", len(questions), count)
    if not questions:
        raise InputError("there are no positions to grade on")
    grades = []
    for entrant in lineup.entrants:
        answers: list[Answer] = []
        job = functools.partial(_answer, conditions, entrant)
        jobs = batches(questions, lambda _: 1 / _QUESTIONS_PER_JOB)
        for answer in itertools.chain.from_iterable(lineup.executor.map(job, jobs)):
            answers.append(answer)
            report("Asking the player", len(answers), len(questions))
            if answer.forfeit:
                lineup.forfeits.report(entrant.name, f"position {len(answers)}", answer.forfeit)
        grades.append(Grade(entrant.name, source, seed, answers, blunders))
    if len(questions) < count:
        lineup.warn(f"only {count_of(len(questions), 'position')} could be set on this board")
    return grades


def _answer(conditions: Conditions, entrant: Entrant, questions: list[Question]) -> list[Answer]:
    answers = []
    with entrant.playing(conditions.shape) as player:
        for question in questions:
            board = question.board
            player.start_game(f"{conditions.seed} {board.moves or position_of(board).key}")
            try:
                answers.append(Answer(question, *player.ask(board, conditions.move_time)))
            except ForfeitError as error:
                answers.append(Answer(question, None, 0, str(error)))
    return answers


def json_of(grade: Grade) -> dict[str, Any]:
    return {key: value for key, value in vars(grade).items() if not key.startswith("_")}


def worst_of(grade: Grade) -> list[Answer]:
    return grade._worst


def heading_of(grade: Grade) -> str:
    """What follows the player's name, in a heading."""
    positions = count_of(grade.positions, "position")
    if grade.source == "input":
        return f": {positions} of your own"
    origin = "real play" if grade.source == Source.PLAY else "random play"
    return f": {positions} from {origin}, with seed {grade.seed}"


def tables_of(grade: Grade) -> list[ReportTable]:
    """By stage, and by theme if the positions have themes."""

    def cells(counts: dict[str, Any]) -> list[str]:
        kept, best = (f"{counts[k] / counts['positions']:.1%}" for k in ("kept_outcome", "best"))
        interval = "{:.0%}-{:.0%}".format(*counts["interval"])
        return [f"{counts['positions']:,}", kept, interval, best, f"{counts['forfeits']:,}"]

    heads = (">Positions", ">Kept the outcome", ">95% interval", ">Best", ">Forfeits")
    stages, themes = _groups(grade)
    by_stage = [
        [stage.capitalize(), "-".join(map(str, counts.get("discs", ()))), *cells(counts)]
        for stage, counts in stages.items()
    ]
    by_theme = [[Theme(theme).words, *cells(counts)] for theme, counts in themes.items()]
    tables = (
        ReportTable(("Stage", "Discs", *heads), by_stage),
        ReportTable(("Theme", *heads), by_theme),
    )
    return [table for table in tables if table.rows]


def verdict(grade: Grade) -> str:
    time = f"It took {duration(grade.seconds_per_move)} a move."
    if grade.level_interval is None:
        return f"No move changes the outcome in these positions, so they show no level. {time}"
    low, high = grade.level_interval
    return f"It plays these like level {grade.level} (95%: {low} to {high}). {time}"


def _groups(grade: Grade) -> list[dict[str, dict[str, Any]]]:
    return [grade.by_stage | {"all": vars(grade)}, grade.by_theme]


def _counts(answers: Sequence[Answer]) -> dict[str, Any]:
    kept = sum(answer.kept_outcome for answer in answers)
    return {
        "positions": len(answers),
        "kept_outcome": kept,
        "best": sum(answer.is_best for answer in answers),
        "forfeits": sum(answer.forfeit is not None for answer in answers),
        "interval": list(wilson_interval(kept / len(answers), len(answers))),
    }


def _level(answers: list[Answer]) -> tuple[float | None, list[float] | None]:
    """The level that would do as well on these same positions, and its 95% interval."""
    if not answers:
        return None, None
    interval = _counts(answers)["interval"]
    shares = [*map(statistics.fmean, zip(*(a.question.chances for a in answers), strict=True))]
    likeliest = levels_with(statistics.fmean(a.kept_outcome for a in answers), shares)
    ends = levels_with(interval[0], shares)[0], levels_with(interval[1], shares)[1]
    return round(statistics.fmean(likeliest), 1), [round(float(end), 1) for end in ends]


def _blunder(answer: Answer) -> dict[str, Any]:
    question, board = answer.question, answer.question.board
    return {
        "moves": text_of(board),
        "column": answer.column,
        "scores": [question.scores.get(column) for column in range(board.width)],
        "best": question.best,
    }


def _picture(answer: Answer) -> str:
    question, board = answer.question, answer.question.board
    scores = map(question.scores.get, range(board.width))
    bounds = [None if score is None else (score, score) for score in scores]
    assert answer.column is not None
    caption = f"As {board.turn.symbol}, it played column {answer.column + 1}"
    return analysis_svg(grid_of(board), bounds, question.best, caption)


def levels_with(share: float, shares: Sequence[float]) -> tuple[float, float]:
    """The lowest and highest level, with fractions, whose share of kept outcomes is this one."""
    rising = list(itertools.accumulate(shares, max))

    def level_before(place: int) -> float:
        if not 0 < place < len(rising):
            return min(place, len(rising) - 1)
        return place - (rising[place] - share) / (rising[place] - rising[place - 1])

    first, last = bisect.bisect_left(rising, share), bisect.bisect_right(rising, share)
    return level_before(first), level_before(last)

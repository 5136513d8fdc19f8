"""The positions that a grade sets, each with every column's score."""

import contextlib
import enum
import itertools
import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solvecade.connect import Board
from solvecade.connect.board import position_of
from solvecade.connect.engine.engine import Options
from solvecade.connect.engine.mate_search import MateSearch
from solvecade.connect.players.level import SKILLS, play_by_feel
from solvecade.connect.position import Position, moves_to_win, sign
from solvecade.connect.puzzles.making import make_puzzles
from solvecade.connect.puzzles.puzzle import Theme, shipped
from solvecade.connect.random_play import distinct_positions
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.jobs import Executor
from solvecade.core.limit import Deadline
from solvecade.lab.connect.solving import in_jobs, likely_nodes_after, workers_solver

_STAGES = ("opening", "middle", "end")
_MOST_NODES = 1e6
_TRIES_PER_QUESTION = 20
_PLAYS_PER_LEVEL = 8

_Candidate = tuple[Board, Theme | None]


class Source(enum.StrEnum):
    PLAY = "play"
    RANDOM = "random"


class Sample(NamedTuple):
    """So many positions from a source."""

    source: Source
    size: int


@dataclass(frozen=True)
class Question:
    """A solved position. `chances` has each level's chance of keeping its outcome."""

    board: Board
    theme: Theme | None
    scores: dict[int, int]
    chances: tuple[float, ...]

    @property
    def discs(self) -> int:
        position = position_of(self.board)
        return position.shape.area - position.empty

    @property
    def best_score(self) -> int:
        return max(self.scores.values())

    @property
    def best(self) -> list[int]:
        return [column for column, score in self.scores.items() if score == self.best_score]

    @property
    def matters(self) -> bool:
        """Whether some move changes the outcome."""
        return len(set(map(sign, self.scores.values()))) > 1


def stages_of(shape: Shape, source: Source | None) -> dict[str, range]:
    """The disc counts in each third of a game. Random play leaves out those too slow to solve."""
    ends = [round(third * (shape.area - 1) / 3) for third in range(4)]
    fewest = 0
    if source is Source.RANDOM:
        while likely_nodes_after(shape, fewest) > _MOST_NODES:
            fewest += 1
    else:
        ends[-1] += 1
    counts = (range(max(start, fewest), end) for start, end in itertools.pairwise(ends))
    return {stage: discs for stage, discs in zip(_STAGES, counts, strict=True) if discs}


def questions_for(
    executor: Executor, shape: Shape, positions: list[Board] | Sample, seed: int
) -> Iterator[Question]:
    """Solve the user's own boards, or a sample of positions."""
    if not isinstance(positions, Sample):
        return _solved(executor, [(board, None) for board in positions])
    draw = _from_play if positions.source is Source.PLAY else _at_random
    return draw(executor, shape, positions.size, seed)


def _from_play(executor: Executor, shape: Shape, count: int, seed: int) -> Iterator[Question]:
    """The puzzles' first positions, which come from the mistakes in games between levels."""
    rng, sizes = random.Random(f"grade {seed} play"), (shape.width, shape.height, shape.connect)
    made = make_puzzles(shape, rng, None, Options(threads=1), Deadline())
    puzzles = rng.sample(shipped(shape), len(shipped(shape))) or made
    candidates = ((Board.from_moves(one.moves, *sizes), one.themes[0]) for one in puzzles)
    return _solved(executor, list(itertools.islice(candidates, count)))


def _at_random(executor: Executor, shape: Shape, count: int, seed: int) -> Iterator[Question]:
    """Positions shared among the stages. Those in which no move matters only fill a shortage."""
    stages, sizes = stages_of(shape, Source.RANDOM), (shape.width, shape.height, shape.connect)
    left = count
    for place, (stage, discs) in enumerate(stages.items()):
        wanted = math.ceil(left / (len(stages) - place))
        later, spare = left - wanted, []
        drawn = distinct_positions(shape, discs, random.Random(f"grade {seed} {stage}"))
        tries = itertools.islice(drawn, _TRIES_PER_QUESTION * wanted)
        boards = (Board.from_moves(moves, *sizes) for moves, _ in tries)
        with contextlib.closing(drawn):
            while some := list(itertools.islice(boards, left - later)):
                for question in _solved(executor, [(board, None) for board in some]):
                    if question.matters:
                        left -= 1
                        yield question
                    else:
                        spare.append(question)
        yield from (kept := spare[: left - later])
        left -= len(kept)
    if left == count:
        raise InputError(
            f"{shape.width}x{shape.height} with {shape.connect} in a row has no positions that "
            "random play reaches and the solver can finish, so nothing can be graded on it"
        )


def _solved(executor: Executor, candidates: Iterable[_Candidate]) -> Iterator[Question]:
    jobs = in_jobs(candidates, lambda candidate: position_of(candidate[0]))
    return itertools.chain.from_iterable(executor.map(_solve, jobs))


def _solve(candidates: list[_Candidate]) -> list[Question]:
    solver, questions = workers_solver(Options(threads=1)), []
    for board, theme in candidates:
        scores = {c: s for c, s in enumerate(solver.analyze(board).scores) if s is not None}
        chances = chances_of_the_levels(position_of(board), scores)
        questions.append(Question(board, theme, scores, chances))
    return questions


class KnownScores(MateSearch):
    """Answers a level's look-ahead for one position from its columns' scores, with no search."""

    def __init__(self, position: Position, scores: dict[int, int]) -> None:
        self._scores = {position.play(column): -score for column, score in scores.items()}
        self._scores[position] = max(scores.values())

    def wins_within(self, position: Position, moves: int) -> bool:
        return self._scores[position] > 0 and self._ends_within(position, moves)

    def loses_within(self, position: Position, moves: int) -> bool:
        return self._scores[position] < 0 and self._ends_within(position, moves)

    def _ends_within(self, position: Position, moves: int) -> bool:
        return moves_to_win(self._scores[position], position.empty) <= moves


def chances_of_the_levels(position: Position, scores: dict[int, int]) -> tuple[float, ...]:
    """Each level's chance of keeping the outcome, from level 0, which plays at random, to 10."""
    outcome = sign(max(scores.values()))
    keepers = {column for column, score in scores.items() if sign(score) == outcome}
    sight, rng = KnownScores(position, scores), random.Random(position.key)
    kept = (
        sum(play_by_feel(position, skill, rng, sight) in keepers for _ in range(_PLAYS_PER_LEVEL))
        / _PLAYS_PER_LEVEL
        for skill in SKILLS.values()
    )
    return len(keepers) / len(scores), *kept, 1.0

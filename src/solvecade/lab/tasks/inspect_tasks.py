"""The tasks for Inspect, which finds this module by its entry point. It needs the extra `llm`.

A request that fails is its sample's error, which Inspect leaves out of every figure.
"""

import dataclasses
import itertools
import random
import statistics
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, generate, solver

from solvecade.connect import Board, Limit, player
from solvecade.connect.board import text_of
from solvecade.connect.shape import Shape
from solvecade.lab.connect.match import balanced_openings
from solvecade.lab.tasks import library
from solvecade.lab.tasks.connect import column_in

_TRIES_FOR_A_MOVE = 3


@task
def connect(count: int = 100, tier: int | None = None, seed: int = 1) -> Task:
    """Find the one winning column in a game of Connect 4."""
    return _task_for("connect", count, tier, seed)


@task
def mines(count: int = 100, tier: int | None = None, seed: int = 1) -> Task:
    """Find the safest cell in a game of Minesweeper."""
    return _task_for("mines", count, tier, seed)


@task
def mosaic(count: int = 100, tier: int | None = None, seed: int = 1) -> Task:
    """Solve a Mosaic puzzle."""
    return _task_for("mosaic", count, tier, seed)


@task
def hanoi(count: int = 100, tier: int | None = None, seed: int = 1) -> Task:
    """Find the shortest way between two states of the Tower of Hanoi."""
    return _task_for("hanoi", count, tier, seed)


@task
def connect_games(games: int = 10, level: int = 2, seed: int = 1) -> Task:
    """Play whole games of Connect 4 against a level. Each opening is played from both sides."""
    player(f"level:{level}")  # A bad level is refused before any request is made.
    openings = balanced_openings(Shape(), random.Random(seed))
    starts = ({"opening": moves, "starts": own} for moves in openings for own in (True, False))
    samples = [
        Sample("You are playing a game of Connect 4.", id=number, metadata=start)
        for number, start in enumerate(itertools.islice(starts, games), 1)
    ]
    return Task(samples, solver=play(level, seed), scorer=game_judge(), fail_on_error=False)


def _task_for(game: str, count: int, tier: int | None, seed: int) -> Task:
    samples = [
        Sample(own["prompt"], target=own["answer"], id=own["id"], metadata=own)
        for own in library.make_tasks(game, count, tier=tier, seed=seed)
    ]
    return Task(samples, solver=generate(), scorer=exact_judge(), fail_on_error=False)


@metric
def figures(names: list[str]) -> Metric:
    """The mean of each of these values, over the samples that have it."""

    def means(scores: list[SampleScore]) -> dict[str, float]:
        rows = [own.score.metadata or {} for own in scores]
        values = {name: [row[name] for row in rows if row.get(name) is not None] for name in names}
        return {name: statistics.fmean(some) for name, some in values.items() if some}

    return means


@scorer(metrics=[figures(["reward", "readable", "correct"])])
def exact_judge() -> Scorer:
    async def judge(state: TaskState, target: Target) -> Score:
        found = library.score(state.metadata, state.output.completion)
        details = dataclasses.asdict(found)
        return Score(value=found.reward, explanation=found.first_error, metadata=details)

    return judge


@solver
def play(level: int, seed: int) -> Solver:
    """The model gets a few tries at a move that can be read and played, and is then stopped."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        board = Board.from_moves(state.metadata["opening"])
        judged: list[dict[str, Any]] = []
        side = board.turn if state.metadata["starts"] else board.turn.other
        rival, tries = player(f"level:{level}", hash((seed, state.sample_id))), 0
        while not board.outcome() and tries < _TRIES_FOR_A_MOVE:
            if board.turn is not side:
                board.push(rival.choose(board, Limit(time=1)))
                continue
            position = text_of(board)
            retry = f"That won't do: {judged[-1]['first_error']}.\n\n" if tries else ""
            prompt = library.KINDS["connect"].prompt(position)
            state.messages = [ChatMessageUser(content=retry + prompt)]
            reply = (state := await generate(state)).output.completion
            found = library.score({"game": "connect", "position": position}, reply)
            judged.append({"position": position, **dataclasses.asdict(found)})
            tries += 1
            if found.readable and column_in(reply) in board.legal_moves:
                board.push(column_in(reply))
                tries = 0
        outcome = board.outcome()
        points = outcome and {side: 1.0, None: 0.5, side.other: 0.0}[outcome.winner]
        state.metadata |= {"moves": text_of(board), "points": points, "judged": judged}
        return state

    return solve


@scorer(metrics=[figures(["points", "finished", "reward", "readable", "correct"])])
def game_judge() -> Scorer:
    """A game that the model could not go on with has no points, as it was not lost."""

    async def judge(state: TaskState, target: Target) -> Score:
        judged, points = state.metadata["judged"], state.metadata["points"]
        details = {"points": points, "finished": points is not None}
        for name in ("reward", "readable", "correct"):
            values = [move[name] for move in judged if move[name] is not None]
            details[name] = statistics.fmean(values) if values else None
        slips = (f"{m['position']}: {m['first_error']}" for m in judged if m["first_error"])
        moves, words = state.metadata["moves"], "\n".join(slips)
        return Score(value=details["reward"], answer=moves, explanation=words, metadata=details)

    return judge

"""The top of a long proof: a tree of questions, whose leaves are jobs for the kernel.

A question asks whether a position's score is at least a target. A job tries to answer one within
a budget of nodes. If the budget runs out, the question is split into one for each move that is
still worth trying. Different orders of moves that reach one position share its question.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from solvecade.connect.position import Position

Moves = tuple[int, ...]
"""The columns that lead to a question from the position that is being proved."""

_FIRST_MOVE_WORKS, _LATER_MOVE_WORKS = 0.75, 0.4
"""Where a target is expected to be met: the chance that a move does so, and ends the need for the
moves after it. Where it is expected to be missed, every move is taken to be needed."""


class Outcome(NamedTuple):
    """What a job found. `score` is a bound on one side of the target, as the kernel gives it.

    If the budget ran out, `score` is None, and every move but those in `columns` misses the target.
    """

    moves: Moves
    target: int
    score: int | None
    columns: tuple[int, ...]
    nodes: int
    seconds: float


@dataclass(eq=False)
class Question:
    position: Position
    moves: Moves
    target: int
    score: int | None = None
    """Once it is answered: a lower bound that meets the target, or an upper bound below it."""
    replies: list["Question"] | None = None
    """Once it is split: the other side's question after each move, in the order to try them."""
    askers: list["Question"] = field(default_factory=list)
    is_running: bool = False

    @property
    def is_met(self) -> bool:
        return self.score is not None and self.score >= self.target

    @property
    def open_replies(self) -> list["Question"]:
        return [reply for reply in self.replies or () if reply.score is None]


class ProofTree:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._questions: dict[tuple[int, int], Question] = {}

    def question(self, moves: Moves, target: int) -> Question:
        position = position_after(self._position, moves)
        return self._questions.setdefault((position.key, target), Question(position, moves, target))

    def record(self, outcome: Outcome) -> None:
        """Outcomes may come in any order."""
        question = self.question(outcome.moves, outcome.target)
        question.is_running = False
        if question.score is not None:
            return
        if outcome.score is not None:
            _answer(question, outcome.score)
            return
        after_each = ((*outcome.moves, column) for column in outcome.columns)
        # In a symmetrical position, two moves lead to the same question.
        replies = dict.fromkeys(self.question(moves, 1 - outcome.target) for moves in after_each)
        question.replies = [*replies]
        for reply in replies:
            reply.askers.append(question)
        _answer_by_its_replies(question)


def position_after(position: Position, moves: Moves) -> Position:
    for column in moves:
        position = position.play(column)
    return position


def _answer(question: Question, score: int) -> None:
    question.score = score
    for asker in question.askers:
        _answer_by_its_replies(asker)


def _answer_by_its_replies(question: Question) -> None:
    """One move that meets the target proves a yes, but a no needs every move."""
    if question.score is not None:
        return
    if any(reply.score is not None and not reply.is_met for reply in question.replies or ()):
        _answer(question, question.target)
    elif not question.open_replies:
        _answer(question, question.target - 1)


def jobs_for(root: Question, hopeful: bool) -> Iterator[tuple[Question, bool]]:
    """The leaves that no worker has, each with whether its target is expected to be met.

    Those that are likeliest to be needed come first. Equals are in the order in which one thread
    would search them, so that the workers stay near each other, and gain from each other's entries.
    """
    waiting: list[tuple[float, Moves, Question, bool]] = [(-1.0, (), root, hopeful)]
    seen = set()
    while waiting:
        minus_chance, place, question, hopeful = heapq.heappop(waiting)
        if question in seen or question.score is not None or question.is_running:
            continue
        seen.add(question)
        if question.replies is None:
            yield question, hopeful
            continue
        for number, reply in enumerate(question.open_replies):
            should_work = hopeful and reply is question.replies[0]
            heapq.heappush(waiting, (minus_chance, (*place, number), reply, not should_work))
            if hopeful:
                minus_chance *= 1 - (_FIRST_MOVE_WORKS if should_work else _LATER_MOVE_WORKS)


def share_done(question: Question, hopeful: bool) -> float:
    """A rough guess at how much of the work on an open question is done, from 0 to 1."""
    if not question.replies:
        return 0.0
    replies = question.open_replies
    finished = len(question.replies) - len(replies)
    if hopeful and not finished:  # Its first move is expected to be all that it takes.
        return share_done(replies[0], hopeful=False)
    return (finished + share_done(replies[0], hopeful=True)) / len(question.replies)

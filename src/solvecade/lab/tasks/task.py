"""What the four games' tasks have in common."""

import abc
import random
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from solvecade.core.answers import find_answer, without_reasoning
from solvecade.core.errors import InputError

A = TypeVar("A")

TIERS = range(1, 6)
MOST_PARTIAL_CREDIT = 0.5
"""A wrong answer is never worth more than this."""

_LABEL = re.compile(r"(?i)\b(?:final answer|answer(?=\**:))[*: ]*(?:is\b)?[*: ]*\s*")
_BOXED = re.compile(r"\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}")


class UnreadableError(InputError):
    """A reply that holds no answer, or more than one."""


class Judged(NamedTuple):
    """An answer is correct if it has no `first_error`."""

    reward: float
    first_error: str | None = None


class TaskKind(abc.ABC):
    """One game's tasks. A position is text that the game's commands read."""

    @abc.abstractmethod
    def positions(self, tier: int, rng: random.Random) -> Iterator[tuple[str, str]]:
        """Positions without end, each with a right answer."""

    @abc.abstractmethod
    def picture(self, position: str) -> str: ...

    @abc.abstractmethod
    def prompt(self, position: str) -> str: ...

    @abc.abstractmethod
    def judge(self, position: str, reply: str) -> Judged:
        """It raises `UnreadableError` for the reply, and another `InputError` for the position."""

    @abc.abstractmethod
    def weak_answer(self, position: str, rng: random.Random) -> str:
        """The answer of the weak player by which the tiers are measured."""


def answer_part(reply: str, holds_an_answer: Callable[[str], object]) -> str:
    try:
        return find_answer(reply, holds_an_answer)
    except InputError as error:
        raise UnreadableError(str(error)) from None


def short_answer(reply: str, answers_in: Callable[[str], set[A]], what: str) -> A:
    """An answer that fits on a line. Where a label or a box marks it, the rest is explanation."""
    text = answer_part(reply, answers_in)
    labelled = _LABEL.split(without_reasoning(reply))[1:]
    marked = _BOXED.findall(text) or [re.split(r"\n|\. | because ", part)[0] for part in labelled]
    found = set().union(*map(answers_in, marked)) or answers_in(labelled[-1] if labelled else text)
    if len(found) != 1:
        raise UnreadableError(f"the reply gives {'more than one' if found else 'no'} {what}")
    return found.pop()

"""A game's moves as a tree, with a cursor. Undo, redo, replay and variations all use it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from solvecade.app.games.coach import Judgement
from solvecade.app.games.game import Game
from solvecade.app.games.rules import Hint
from solvecade.app.storage.types import Step
from solvecade.core.errors import InputError

S = TypeVar("S")

_ALL_KEPT, _KEPT_EVERY = 1024, 64
"""Past so many moves, only some states are kept, and the rest are made again when needed."""


@dataclass(eq=False, slots=True)
class Node(Generic[S]):
    """`seat` made the `step`, which led to `state`. The first child goes on with the main line."""

    step: Step
    seat: int
    state: S | None
    children: list["Node[S]"] = field(default_factory=list)
    judgement: Judgement | None = None
    explanation: Hint | None = None
    note: str = ""


def accuracy_of(line: Iterable[Node[S]], seat: int) -> tuple[int, int]:
    """How many of a seat's real decisions were right, and how many it had."""
    verdicts = (node.judgement.verdict for node in line if node.seat == seat and node.judgement)
    tones = [verdict.tone for verdict in verdicts if verdict.is_a_decision]
    return tones.count(1), len(tones) - tones.count(0)


class Tree(Generic[S]):
    """`line` runs from the root, through the cursor after `ply` moves, to the end of a branch."""

    def __init__(self, game: Game[S], steps: Iterable[Step] = ()) -> None:
        self.game, self.state, self.ply = game, game.rules.opening(), 0
        self.line = [Node(Step("", 0.0), 0, self.state)]
        self._contents: object = None
        for step in steps:
            self.add(step)

    @property
    def here(self) -> Node[S]:
        return self.line[self.ply]

    @property
    def last_move(self) -> str | None:
        return self.here.step.move if self.ply else None

    @property
    def length(self) -> int:
        return len(self.line) - 1

    @property
    def contents(self) -> object:
        """What is on the board at the cursor."""
        self._contents = self._contents or self.game.presentation.contents(self.state)
        return self._contents

    @property
    def mover(self) -> int:
        return self.game.rules.mover(self.state)

    def steps(self, start: int = 0) -> list[Step]:
        """The moves from that ply up to the cursor."""
        return [node.step for node in self.line[start + 1 : self.ply + 1]]

    def add(self, step: Step, state: S | None = None) -> None:
        """Make a move, on a new branch if need be. `state` is where it leads, if that is known."""
        if self.game.rules.outcome(self.state):
            raise InputError("the game is over")
        state = self.game.rules.after(self.state, step.move) if state is None else state
        siblings, ply = self.here.children, self.ply + 1
        node = next((node for node in siblings if node.step.move == step.move), None)
        if node is None:
            is_kept = ply < _ALL_KEPT or ply % _KEPT_EVERY == 0
            node = Node(step, self.mover, state if is_kept else None)
            siblings.append(node)
        if self.line[ply : ply + 1] != [node]:
            self._follow(ply, node)
        self.state, self.ply, self._contents = state, ply, None

    def cut(self) -> None:
        """Forget all that comes after the cursor."""
        self.here.children.clear()
        del self.line[self.ply + 1 :]

    def go_to(self, ply: int) -> None:
        self.state, self.ply, self._contents = self.state_at(ply), ply, None

    def state_at(self, ply: int) -> S:
        start = ply
        while (state := self.state if start == self.ply else self.line[start].state) is None:
            start -= 1
        for node in self.line[start + 1 : ply + 1]:
            state = self.game.rules.after(state, node.step.move)
        return state

    def _follow(self, ply: int, node: Node[S]) -> None:
        self.line[ply:] = [node]
        while children := self.line[-1].children:
            self.line.append(children[0])

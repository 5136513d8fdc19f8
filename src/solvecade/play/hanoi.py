"""A Tower of Hanoi being moved."""

import dataclasses
import functools
import random
from collections.abc import Callable, Iterable
from typing import Any, Self

from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Deadline, Limit
from solvecade.hanoi.rules import NAMES, Move, Puzzle, State, after, format_state, is_tower
from solvecade.hanoi.solver import Solution, prepare, search
from solvecade.play.solo import SoloGame
from solvecade.play.thought import Thought

_MOST_TO_WATCH = 1 << 18


class HanoiGame(SoloGame[State]):
    KIND, TITLE = "hanoi", "Tower of Hanoi"

    def __init__(self, puzzle: Puzzle, draw: Callable[[], Puzzle] | None = None) -> None:
        """`draw` gives the puzzle for another game, if that is not the same one."""
        if puzzle.start == puzzle.goal:
            raise InputError("the start is the goal already, so there is nothing to play")
        self.puzzle, self._draw = puzzle, draw
        self._whole_way: Solution | None = None
        super().__init__()

    @classmethod
    def new(
        cls,
        disks: int | None,
        pegs: int | None,
        start: str | None,
        goal: str | None,
        rng: random.Random,
    ) -> Self:
        draw = functools.partial(Puzzle.read, disks, pegs, start, goal, rng)
        return cls(draw(), draw)

    def another(self) -> "HanoiGame":
        return HanoiGame(self._draw() if self._draw else self.puzzle, self._draw)

    def same_again(self) -> "HanoiGame":
        return HanoiGame(self.puzzle, self._draw)

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        return cls(Puzzle.read(None, int(settings["pegs"]), settings["from"], settings["to"]))

    @property
    def settings(self) -> dict[str, Any]:
        puzzle = self.puzzle
        states = {"from": format_state(puzzle.start), "to": format_state(puzzle.goal)}
        return {"disks": puzzle.disks, "pegs": puzzle.pegs, **states}

    def opening(self) -> State:
        return self.puzzle.start

    def after(self, state: State, move: str) -> State:
        return after(state, self.read_move(move))

    def read_move(self, text: str) -> Move:
        """Two pegs, as letters or as numbers from 1."""
        pegs = self.puzzle.pegs
        names = [mark for mark in text.upper().replace("TO", "") if mark not in " \t,->"]
        known = NAMES[:pegs] + "12345678"[:pegs]
        if len(names) != 2 or not all(name in known for name in names):
            raise InputError(
                f"{quote(text)} is not a move: give two pegs from A to {NAMES[pegs - 1]}, as in A C"
            )
        return known.index(names[0]) % pegs, known.index(names[1]) % pegs

    @property
    def outcome(self) -> int | None:
        return 1 if self.state == self.puzzle.goal else None

    @property
    def is_timed(self) -> bool:
        return bool(self.log.steps)

    @property
    def variant(self) -> str:
        size = f"{count_of(self.puzzle.disks, 'disk')}, {self.puzzle.pegs} pegs"
        return size if self.puzzle.is_whole_tower else f"{size}, mixed"

    @property
    def may_set_a_best_time(self) -> bool:
        """Other states differ too much in how far they are from their goals."""
        return self.puzzle.is_whole_tower

    @property
    def clipboard(self) -> str:
        return "--pegs {pegs} --from {from} --to {to}".format_map(self.settings)

    def in_words(self, move: str) -> str:
        return "{} to {}".format(*move.split())

    @property
    def goal_in_words(self) -> str:
        goal = self.puzzle.goal
        return f"every disk on peg {NAMES[goal[0]]}" if is_tower(goal) else format_state(goal)

    def check_room_for(self, solution: Solution) -> None:
        if solution.count > _MOST_TO_WATCH:
            raise InputError(
                f"that would take {solution.count:,} moves, and a game keeps at most "
                f"{_MOST_TO_WATCH:,} of the solver's: `solvecade hanoi solve` streams any number"
            )

    def move(self, moves: Iterable[Move]) -> None:
        self.play(*(f"{NAMES[source]} {NAMES[target]}" for source, target in moves))

    def way(self) -> Thought[tuple[Solution, Solution]]:
        """The way from the start, and from where the disks are. Showing a move of it is help."""
        now, made = dataclasses.replace(self.puzzle, start=self.state), len(self.log.steps)

        def think(limit: Limit) -> tuple[Solution, Solution]:
            deadline = Deadline.start(limit)
            if self._whole_way is None:
                prepare(self.puzzle, deadline)
                self._whole_way = search(self.puzzle, deadline)
            whole, rest = self._whole_way, search(now, deadline)
            # The rest of a shortest way is a shortest way too.
            is_on_track = whole.optimal and made + rest.count == whole.count
            return whole, dataclasses.replace(rest, optimal=rest.optimal or is_on_track)

        return Thought(think, None, self.version)


def advice(solution: Solution) -> str:
    source, target = next(solution.moves())
    way = "a shortest way" if solution.optimal else "a way, not proved shortest,"
    return (
        f"Move disk {solution.start.index(source) + 1} from {NAMES[source]} to {NAMES[target]}. "
        f"That starts {way} of {count_of(solution.count, 'move')}."
    )


def fewest(solution: Solution, made: int = 0) -> str:
    """How long a solution is, once some of its moves are made, and whether that is proved least."""
    return f"{solution.count - made:,}" + ("" if solution.optimal else " or fewer")

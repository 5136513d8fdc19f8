"""The way on from the middle of a game, and what to say of it."""

import dataclasses

from solvecade.core.display import count_of
from solvecade.core.limit import Deadline
from solvecade.hanoi.rules import NAMES, Puzzle, State
from solvecade.hanoi.solver import Solution, prepare, search


class Coach:
    """`whole` is the way from the start, once any way has been asked for."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.whole: Solution | None = None

    def way_on(self, disks: State, made: int, deadline: Deadline) -> Solution:
        if self.whole is None:
            prepare(self._puzzle, deadline)
            self.whole = search(self._puzzle, deadline)
        rest = search(dataclasses.replace(self._puzzle, start=disks), deadline)
        # The rest of a shortest way is a shortest way too.
        is_on_track = self.whole.optimal and made + rest.count == self.whole.count
        return dataclasses.replace(rest, optimal=rest.optimal or is_on_track)

    def verdict(self, made: int) -> str:
        """On a game that took so many moves."""
        assert self.whole
        if made > self.whole.count:
            return f"It can be done in {count_of(made - self.whole.count, 'move')} fewer."
        return "No way is shorter." if self.whole.optimal else "No shorter way is known."


def advice(way: Solution) -> str:
    source, target = next(way.moves())
    kind = "a shortest way" if way.optimal else "a way, not proved shortest,"
    return (
        f"Move disk {way.start.index(source) + 1} from {NAMES[source]} to {NAMES[target]}. "
        f"That starts {kind} of {count_of(way.count, 'move')}."
    )

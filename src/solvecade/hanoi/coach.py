"""Hints for a game under way: the rest of a solution, and words that explain its next move."""

import dataclasses

from solvecade.core.display import count_of
from solvecade.core.limit import Deadline
from solvecade.hanoi.rules import NAMES, Puzzle, State, misplaced
from solvecade.hanoi.solver import Solution, search


class Coach:
    """`whole` is the solution from the start. It is None until `way_on` is first called."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.whole: Solution | None = None

    def way_on(self, disks: State, made: int, deadline: Deadline) -> Solution:
        """The solution from these disks, which the player reached in `made` moves."""
        if self.whole is None:
            self.whole = search(self._puzzle, deadline)
        rest = search(dataclasses.replace(self._puzzle, start=disks), deadline)
        # The rest of a shortest way is a shortest way too.
        is_on_track = self.whole.optimal and made + rest.count == self.whole.count
        return dataclasses.replace(rest, optimal=rest.optimal or is_on_track)

    def verdict(self, made: int) -> str:
        """How a game that took `made` moves compares with the solver's."""
        assert self.whole
        if made > self.whole.count:
            return f"It can be done in {count_of(made - self.whole.count, 'move')} fewer."
        return "No way is shorter." if self.whole.optimal else "The coach knows no shorter way."


def advice(way: Solution, goal: State) -> str:
    source, target = next(way.moves())
    kind = "a shortest way" if way.optimal else "a way, not proved shortest,"
    return (
        f"Move disk {way.start.index(source) + 1} from {NAMES[source]} to {NAMES[target]}. "
        f"{sub_goal(way, goal)} That starts {kind} of {count_of(way.count, 'move')}."
    )


def sub_goal(way: Solution, goal: State) -> str:
    """What the way does with the largest disk that is out of place, and with those in its way."""
    disk, state = len(misplaced(way.start, goal)[0]) - 1, way.start
    for leg in way.legs:
        if (later := leg.state_after(state, leg.length))[disk] != state[disk]:
            break
        state = later
    # The largest disk of a leg moves in the middle of it.
    state = leg.state_after(state, leg.length // 2)
    by = f" by way of {NAMES[leg.target]}" if leg.target != goal[disk] else ""
    need = f"Disk {disk + 1} must go to {NAMES[goal[disk]]}{by}"
    if state == way.start:
        return f"{need}, and nothing is in its way."
    *most, last = (NAMES[peg] for peg in sorted({*state[:disk]}))
    pegs = f"{', '.join(most)} and {last}" if most else last
    smaller = {1: "disk 1 goes", 2: "disks 1 and 2 go"}.get(disk, f"disks 1 to {disk} go")
    return f"{need}, so {smaller} to {pegs} first."

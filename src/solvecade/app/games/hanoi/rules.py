"""The Tower of Hanoi's rules and solver, and how its board looks. A move is saved as `A C`."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from solvecade.app.boards import Mark, Role, Towers
from solvecade.app.controls import Remark
from solvecade.app.games.game import Presentation
from solvecade.app.games.rules import Assessment, Hint, Outcome, Rules, Solver, SolverMoves
from solvecade.app.tasks import Job
from solvecade.app.view import Counter, Ending
from solvecade.core.display import clock_time
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline, Limit
from solvecade.hanoi import rules
from solvecade.hanoi.coach import Coach, advice
from solvecade.hanoi.formats import read_move, write_move
from solvecade.hanoi.rules import NAMES, Puzzle, State, format_state, is_tower
from solvecade.hanoi.solver import Solution

ADVICE = (
    "Bring each disk to its outline, one at a time, and never on to a smaller one. Drag a disk, "
    "click two pegs, or press the two pegs' letters or numbers."
)

_MOST_TO_WATCH = 1 << 18
_BOARDS_PRINTED = 200
"""About how many times the terminal prints the board while the solver plays."""


class Standing(NamedTuple):
    """Where the disks are, and how many moves have been made."""

    disks: State
    made: int


class HanoiRules(Rules[Standing]):
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle

    def opening(self) -> Standing:
        return Standing(self._puzzle.start, 0)

    def after(self, state: Standing, move: str) -> Standing:
        disks = rules.after(state.disks, read_move(move, self._puzzle.pegs))
        return Standing(disks, state.made + 1)

    def outcome(self, state: Standing) -> Outcome | None:
        return Outcome(0) if state.disks == self._puzzle.goal else None

    def moves_for(self, state: Standing, text: str) -> Sequence[str]:
        return [write_move(read_move(text, self._puzzle.pegs))]

    def has_begun(self, state: Standing) -> bool:
        return state.made > 0


class HanoiSolver(Solver[Standing]):
    SPEEDS: ClassVar = {"Slow": 1, "Normal": 2.5, "Fast": 16, "Fastest": 3000}
    WHY_SLOW, seconds_to_think = "Searching for a shortest way.", None

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.ways = puzzle, Coach(puzzle)

    def way_from(self, state: Standing, limit: Limit) -> Solution:
        return self.ways.way_on(*state, Deadline.start(limit))

    def hint(self, state: Standing, last: str | None, limit: Limit) -> Hint:
        way = self.way_from(state, limit)
        move = next(way.moves())
        marks = *(Mark(Role.HINT, (peg,)) for peg in move), Mark(Role.STROKE, move[:1], to=move[1:])
        return Hint(advice(way, self.puzzle.goal), marks, (write_move(move),))

    def play_on(self, state: Standing, limit: Limit) -> SolverMoves:
        way = self.way_from(state, limit)
        if way.count > _MOST_TO_WATCH:
            raise InputError(
                f"that would take {way.count:,} moves, and a game keeps at most "
                f"{_MOST_TO_WATCH:,} of the solver's: `solvecade hanoi solve` streams any number"
            )
        return SolverMoves(map(write_move, way.moves()), 1 + way.count // _BOARDS_PRINTED)

    def assess(self, state: Standing) -> Job[Assessment]:
        def count(limit: Limit) -> Assessment:
            rest = self.way_from(state, limit)
            return Assessment(
                self.ways.verdict(state.made), counters=_fewest(self.ways.whole, rest)
            )

        return count


class HanoiPresentation(Presentation[Standing]):
    prompt = "From and to, as in A C"
    advice: Remark

    def __init__(self, solver: HanoiSolver) -> None:
        self._solver, self._puzzle = solver, solver.puzzle
        self.hint_key = "t" if self._puzzle.pegs == len(NAMES) else "h"  # H is the eighth peg.
        goal = format_state(self._puzzle.goal)
        goal = f"every disk on peg {goal[0]}" if is_tower(self._puzzle.goal) else goal
        self.advice = Remark(f"Goal: {goal}", ADVICE)

    def contents(self, state: Standing) -> Towers:
        return Towers(NAMES[: self._puzzle.pegs], state.disks, self._puzzle.goal)

    def marks(self, state: Standing, move: str | None) -> tuple[Mark, ...]:
        pegs = read_move(move, self._puzzle.pegs) if move else ()
        return tuple(Mark(Role.LAST, (peg,)) for peg in pegs)

    def describe_move(self, move: str) -> str:
        return move.replace(" ", " to ")

    def counters(self, state: Standing) -> tuple[Counter, ...]:
        return Counter("Moves", f"{state.made:,}"), *_fewest(self._solver.ways.whole, None)

    def ending(
        self, state: Standing, is_won: bool, ply: int, seconds: float, wasted: int | None
    ) -> Ending:
        return Ending("Solved!", figures=(f"Moves {ply:,}", f"Time {clock_time(seconds)}"))


def _fewest(whole: Solution | None, rest: Solution | None) -> tuple[Counter, ...]:
    return tuple(
        Counter(label, f"{way.count:,}{'' if way.optimal else ' or fewer'}" if way else "…")
        for label, way in (("Fewest possible", whole), ("Still needed", rest))
    )

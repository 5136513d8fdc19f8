"""The Tower of Hanoi: give the shortest way between two states. The tiers need ever more moves."""

import random
from collections.abc import Iterable, Iterator

from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline
from solvecade.hanoi.formats import recipe_in
from solvecade.hanoi.listings import check_text
from solvecade.hanoi.rules import NAMES, Move, Puzzle, State, format_state
from solvecade.hanoi.solver import solve
from solvecade.lab.tasks.task import MOST_PARTIAL_CREDIT, Judged, TaskKind, UnreadableError

_TIERS = {
    1: (4, range(3, 6)),
    2: (4, range(7, 13)),
    3: (5, range(15, 27)),
    4: (6, range(31, 55)),
    5: (7, range(63, 128)),
}
"""The disks, and the moves that the shortest way has."""
_SLIPS_OF_THE_WEAK_PLAYER = 0.03


class HanoiTasks(TaskKind):
    def positions(self, tier: int, rng: random.Random) -> Iterator[tuple[str, str]]:
        disks, lengths = _TIERS[tier]
        while True:
            puzzle = Puzzle.read(disks, 3, "random", "random", rng)
            if (way := solve(puzzle, Deadline())).count in lengths:
                start, goal = format_state(puzzle.start), format_state(puzzle.goal)
                yield f"--from {start} --to {goal}", _written(way.moves())

    def picture(self, position: str) -> str:
        puzzle = _puzzle(position)

        def stacks(state: State) -> str:
            largest_first = [*enumerate(state, 1)][::-1]
            pegs = ([disk for disk, on in largest_first if on == peg] for peg in range(puzzle.pegs))
            return "   ".join(f"{name}: {disks}" for name, disks in zip(NAMES, pegs, strict=False))

        return f"Start   {stacks(puzzle.start)}\nGoal    {stacks(puzzle.goal)}"

    def prompt(self, position: str) -> str:
        return (
            "This is the Tower of Hanoi. Disk 1 is the smallest, and each peg's disks are listed "
            "from the bottom up. A move takes the top disk of one peg to another peg, and never "
            f"puts it on a smaller disk.\n\n{self.picture(position)}\n\n"
            "Get from the start to the goal in as few moves as can be.\n"
            'End with the line "Final answer:", and then the moves, one on each line. Write each '
            "as two letters: the peg that it leaves, a space, and the peg that it goes to."
        )

    def judge(self, position: str, reply: str) -> Judged:
        """Credit is for how much nearer the goal it got, in how few moves."""
        puzzle = _puzzle(position)
        try:
            found = check_text(reply, puzzle, zero_based=None)
        except InputError as error:
            raise UnreadableError(str(error)) from None
        if not found.count:
            raise UnreadableError("the reply gives no move")
        if found.solved and found.count == found.fewest:
            return Judged(1.0)
        gained = max(0, found.fewest - found.left)
        words = f"it takes {found.count} moves, where {found.fewest} will do"
        if not found.solved:
            words = found.error or f"it stops {count_of(found.left, 'move')} short of the goal"
        return Judged(MOST_PARTIAL_CREDIT * gained / max(found.fewest, found.count), words)

    def weak_answer(self, position: str, rng: random.Random) -> str:
        """It knows the way, but now and then writes a move backwards."""
        moves = solve(_puzzle(position), Deadline()).moves()
        return _written(
            (b, a) if rng.random() < _SLIPS_OF_THE_WEAK_PLAYER else (a, b) for a, b in moves
        )


def _puzzle(position: str) -> Puzzle:
    return Puzzle.read(*recipe_in(position))


def _written(moves: Iterable[Move]) -> str:
    return "".join(f"\n{NAMES[source]} {NAMES[target]}" for source, target in moves)

"""A whole Connect-N solver in plain Python. Private.

The kernel makes the same search, hundreds of times faster. This one answers easy positions while
the kernel is being compiled, and the tests check the kernel's answers against it.
"""

from solvecade.connect.position import Position, win_score
from solvecade.core.limit import Deadline

__all__: list[str] = []


class PlainSolver:
    """Negamax with a null window. It raises `OutOfTimeError` once its deadline has passed."""

    def __init__(self, deadline: Deadline | None = None) -> None:
        self.nodes = 0
        self._deadline = deadline or Deadline()
        self._table: dict[Position, tuple[int, int]] = {}

    def score(self, position: Position) -> int:
        """The exact score. Quick endings are tested first, as those searches are the shortest."""
        low, high = score_range(position)
        while low < high:
            target = high if high >= -low else low + 1
            if self.reaches(position, target):
                low = target
            else:
                high = target - 1
        return low

    def reaches(self, position: Position, target: int) -> bool:
        """Whether the mover can score at least this. One good move is enough to say yes."""
        self._deadline.check()
        self.nodes += 1
        # Other orders of moves reach this position too, so its proved bounds are kept in a table.
        low, high = self._table.get(position) or score_range(position)
        if not low < target <= high:
            return target <= low
        # Negamax: the mover's score is minus the other side's.
        if any(not self.reaches(reply, 1 - target) for reply in replies(position)):
            self._table[position] = target, high
            return True
        self._table[position] = low, target - 1
        return False


def score_range(position: Position) -> tuple[int, int]:
    """The lowest and highest possible scores, given how soon each side could win."""
    if position.winning_cells():
        return win_score(position.empty), win_score(position.empty)
    return -win_score(position.empty - 1), max(0, win_score(position.empty) - 1)


def replies(position: Position) -> list[Position]:
    """The positions after each move. Moves that make the most threats go first, then the centre."""

    def threats_made(after: Position) -> int:
        return (after.shape.threats(after.theirs) & ~(after.mine | after.theirs)).bit_count()

    # If the other side threatens to win at once, every move but a block loses at once.
    must_block = position.lose_turn().winning_cells()
    columns = [c for c in position.columns if not must_block or position.landing(c) & must_block]
    return sorted(map(position.play, columns), key=threats_made, reverse=True)

"""Every hidden cell's chance of a mine, and the best cell to open."""

import contextlib
import functools
from collections.abc import Iterator, Sequence

from solvecade.core.clues.deduction import ContradictionError
from solvecade.core.display import count_of
from solvecade.core.errors import wrong_type
from solvecade.core.grids import Cell, block, place
from solvecade.core.limit import Deadline, Limit
from solvecade.mines.engine.engine import Engine, borrowed_engine
from solvecade.mines.engine.layout import COUNTED, IMPOSSIBLE, SUPPOSED_MINE, SUPPOSED_SAFE
from solvecade.mines.position import InvalidPositionError, Position, cells_showing


class Analysis:
    """What `analyze` found. A cell is `(x, y)`, from 0 at the top left.

    `probabilities[y][x]` is the chance of a mine, or None for an open cell. Unless `exact`, they
    are estimates, but 0 and 1 are always proved.
    """

    def __init__(
        self, position: Position, chances: list[float], exact: bool, limit: Limit | None
    ) -> None:
        self._position, self._chances, self._limit = position, chances, limit
        flat, width = [None if chance < 0 else chance for chance in chances], position.width
        self.probabilities = [flat[start : start + width] for start in range(0, len(flat), width)]
        self.exact = exact

    @functools.cached_property
    def safe(self) -> list[Cell]:
        """The hidden cells that are proved safe, in reading order."""
        return self._cells_at(0)

    @functools.cached_property
    def mines(self) -> list[Cell]:
        """The cells that are proved to be mines, flagged or not."""
        return self._cells_at(1)

    @functools.cached_property
    def wrong_flags(self) -> list[Cell]:
        """The flagged cells that are proved safe."""
        flags = cells_showing(self._position.rows, "F")
        return [(x, y) for x, y in flags if self.probabilities[y][x] == 0]

    @functools.cached_property
    def best(self) -> Cell | None:
        """A safe cell, or else the guess that is likeliest to win. None means the game is won.

        It is worked out when it is first read, with the same limit again.
        """
        risk = min((chance for chance in self._chances if 0 <= chance < 1), default=None)
        if risk is None:
            return None
        if risk > 0 and self.exact:
            with counted(self._position, deadline := Deadline.start(self._limit)) as engine:
                if engine and (guess := engine.choose(deadline)):
                    return guess
        return self._cells_at(risk)[0]

    def _cells_at(self, chance: float) -> list[Cell]:
        width = self._position.width
        return [(i % width, i // width) for i, found in enumerate(self._chances) if found == chance]

    def __repr__(self) -> str:
        kind = "exact" if self.exact else "estimated"
        return f"<Analysis: {kind}, {len(self.safe)} safe, {count_of(len(self.mines), 'mine')}>"


def analyze(position: Position, limit: Limit | None = None) -> Analysis:
    """Find every cell's chance, with the mine count taken into account and flags not trusted.

    It raises `InvalidPositionError` if no layout fits. The limit leaves out the first call's wait
    for the compiler.
    """
    if not isinstance(position, Position):
        raise wrong_type("the position", "a Position, such as Position.parse(text)", position)
    with borrowed_engine() as engine:
        status = _count(engine, position, Deadline.start(limit))
        if status == COUNTED:
            return Analysis(position, engine.chances, True, limit)
        if status == IMPOSSIBLE:
            raise impossible(position, engine.conflict)
    return estimated(position)


@contextlib.contextmanager
def counted(
    position: Position, deadline: Deadline, safe: Sequence[Cell] = (), mined: Sequence[Cell] = ()
) -> Iterator[Engine | None]:
    """An engine that has counted the layouts with those `safe` and `mined` cells, or else None."""
    with borrowed_engine() as engine:
        yield engine if _count(engine, position, deadline, safe, mined) == COUNTED else None


def chance_of_any(position: Position, cells: Sequence[Cell], deadline: Deadline) -> float | None:
    """The chance that any of these cells is a mine, or None if that is too hard to count."""
    all_safe = 1.0
    for done, (x, y) in enumerate(cells):
        with counted(position, deadline, cells[:done]) as engine:
            if engine is None:
                return None
            all_safe *= 1 - engine.chances[y * position.width + x]
        if not all_safe:
            break
    return 1 - all_safe


def estimated(position: Position) -> Analysis:
    """A rough analysis, which needs no compiler."""
    from solvecade.mines.estimate import estimate_chances

    try:
        return Analysis(position, estimate_chances(position), False, None)
    except ContradictionError as error:
        raise impossible(position, error.clue) from None


def impossible(position: Position, clue: Cell | None) -> InvalidPositionError:
    """The error for a position that no layout fits. It names a number at fault, if there is one."""
    mines = count_of(position.mine_count, "mine")
    if clue is None and position.mine_count < 8:
        clue = next(iter(cells_showing(position.rows, f"{position.mine_count + 1}-8")), None)
    if clue is None:
        return InvalidPositionError(f"the numbers and hidden cells don't fit a count of {mines}")
    number = int(position.rows[clue[1]][clue[0]])
    around = block(clue, position.width, position.height)
    room = sum(position.rows[y][x] in "HF" for x, y in around)
    if number > room:
        why = f"it touches only {count_of(room, 'hidden cell')}"
    elif number > position.mine_count:
        why = f"the board has only {mines}"
    else:
        why = "it contradicts the numbers near it"
    return InvalidPositionError(f"the {number} at {place(clue)} can't be met: {why}")


def _count(
    engine: Engine,
    position: Position,
    deadline: Deadline,
    safe: Sequence[Cell] = (),
    mined: Sequence[Cell] = (),
) -> int:
    cells = bytearray("".join(position.rows).encode())
    for x, y in safe:
        cells[y * position.width + x] = SUPPOSED_SAFE
    for x, y in mined:
        cells[y * position.width + x] = SUPPOSED_MINE
    return engine.analyse(position.width, position.height, position.mine_count, cells, deadline)

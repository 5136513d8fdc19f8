"""Calls into Minesweeper's compiled kernel, with the memory that one thread needs to use it."""

import contextlib
import ctypes
import functools
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from solvecade.core.grids import Cell
from solvecade.core.limit import Deadline
from solvecade.core.native.block import Block
from solvecade.core.native.kernels import Kernel, Recipe, kernel_for
from solvecade.core.native.threads import StopFlag, race
from solvecade.mines.engine.layout import (
    CANDIDATES,
    TOO_HARD,
    UNKNOWN,
    Candidate,
    Feature,
    Grade,
    Work,
)
from solvecade.mines.engine.weights import WEIGHTS

_HERE = Path(__file__).parent
RECIPE = Recipe(
    "mines", "solvecade.mines.engine.kernel.entry", (), (_HERE / "kernel", _HERE / "layout.py")
)
_ARITIES = {
    "start": 4,
    "analyse": 1,
    "choose": 1,
    "search_deeply": 2,
    "is_fifty_fifty": 2,
    "lay_mines": 3,
    "lay_mines_to_fit": 1,
    "open_from": 2,
    "loosen": 1,
    "lay_graded": 2,
}
"""How many arguments each function of kernel/entry.py takes."""

_QUICK_NODES = 200_000
"""A count this small takes a few milliseconds, so it runs in the calling thread, with no clock."""
_GUESS_NODES = 20_000_000
_UNLIMITED_NODES = 1 << 60


class Effort(NamedTuple):
    """How hard to think about a guess."""

    candidates: int = CANDIDATES
    """The most cells that are scored by looking one move ahead."""
    finalists: int = 5
    """The most candidates that are then searched deeply."""
    missing: int = 2
    """A 50/50 that may form is looked into if it needs at most this many more mines."""
    listed: int = 50_000
    """The endgame search is used when there are at most this many layouts."""


def mines_kernel() -> Kernel:
    """The kernel. It starts compiling in the background, if it isn't cached."""
    return kernel_for(RECIPE)


def is_compiled() -> bool:
    """Whether the kernel is ready. It waits up to half a second, so that cached code can load."""
    return mines_kernel().wait(Deadline().within(0.5))


class Engine:
    """The kernel's functions, with the memory that they work in. `borrowed_engine` lends one."""

    def __init__(self) -> None:
        self._block, self._stop = Block(ctypes.sizeof(Work)), StopFlag()
        self.work = work = Work.from_address(self._block.address)
        self._board, self._tally = work.board, work.tally
        self._text = memoryview(work.text).cast("B")
        self._chances = memoryview(work.chances).cast("B").cast("d")
        self._call: dict[str, Callable[..., int]] = {
            name: functools.partial(mines_kernel().function(name, arity), self._block.address)
            for name, arity in _ARITIES.items()
        }
        work.tally.stop = ctypes.addressof(self._stop)
        work.guess.stage_weights[:] = [weight for feature in Feature for weight in WEIGHTS[feature]]
        self.set_effort(Effort())

    def set_effort(self, effort: Effort) -> None:
        guess, self.work.endgame.most_listed = self.work.guess, effort.listed
        guess.most_candidates, guess.most_finalists = effort.candidates, effort.finalists
        guess.most_missing = effort.missing

    def start(self, width: int, height: int, mines: int) -> None:
        """Cover every cell again. Mines that were laid stay."""
        self._call["start"](width, height, mines)

    def analyse(
        self, width: int, height: int, mines: int, cells: bytearray, deadline: Deadline
    ) -> int:
        """Count a position's layouts, and return COUNTED, IMPOSSIBLE or TOO_HARD.

        `cells` is in reading order, with a digit for each open cell and a letter for each other.
        """
        self._text[: len(cells)] = cells
        self.start(width, height, mines)
        status = self._run("analyse", _QUICK_NODES)
        if status == TOO_HARD and self._tally.budget < 0 and not deadline.passed:
            self.start(width, height, mines)
            status = self._run("analyse", _UNLIMITED_NODES, deadline=deadline)
        return status

    @property
    def chances(self) -> list[float]:
        """After `analyse`: each cell's chance of a mine in reading order, or -1 if it is open."""
        return self._chances[: self._board.width * self._board.height].tolist()  # type: ignore[return-value]

    @property
    def conflict(self) -> Cell | None:
        """After IMPOSSIBLE: a number that can't be met, or None if the mine count is at fault."""
        return self.cell_at(self._board.conflict) if self._board.conflict else None

    def choose(self, deadline: Deadline | None = None) -> Cell | None:
        """The best guess, when no cell is safe. None means that counting the layouts failed."""
        index = self._run("choose", _GUESS_NODES, deadline=deadline)
        return self.cell_at(index) if index else None

    @property
    def candidates(self) -> list[Candidate]:
        """After `choose`: the cells that it scored."""
        root = self.work.guess.plies[0]
        listed = root.candidates[: root.candidate_count]
        return [candidate for candidate in listed if candidate.first_score > -math.inf]

    def search_deeply(self, candidate: Candidate) -> bool:
        """Fill in a candidate's features by a deep search, and say whether that could be done."""
        listed = self.work.guess.plies[0].candidates
        place = [other.cell for other in listed].index(candidate.cell)
        return bool(self._run("search_deeply", _GUESS_NODES, place))

    def is_fifty_fifty(self, cell: Cell) -> bool:
        """After `analyse`: whether a mine here would be half of a 50/50 that nothing can settle."""
        return bool(self._call["is_fifty_fifty"](self.index_of(cell)))

    def lay_mines(self, seed: int, first: Cell, opens_zero: bool) -> None:
        self.work.deal.seed, self.work.deal.draws = seed, 0
        self._call["lay_mines"](self.index_of(first), opens_zero)

    def lay_mines_to_fit(self, seed: int) -> None:
        """After `analyse`: lay the mines in one of the position's layouts, chosen at random."""
        self.work.deal.seed, self.work.deal.draws = seed, 0
        self._run("lay_mines_to_fit", _GUESS_NODES)

    def open_from(self, cell: Cell, deadline: Deadline | None = None) -> int:
        """Open the cell, and all that can then be proved safe. It returns LOST, WON or STUCK."""
        return self._run("open_from", _GUESS_NODES, self.index_of(cell), deadline=deadline)

    def loosen(self) -> None:
        """After `open_from` got stuck: move some of the mines that were in the way."""
        self._call["loosen"]()

    def lay_graded(self, seed: int, grade: Grade, tries: int, deadline: Deadline | None) -> bool:
        """After `start`: try to lay a board of this grade, playing it at most so many times."""
        self.work.deal.seed, self.work.deal.draws, self.work.grade = seed, 0, grade
        return bool(self._run("lay_graded", _GUESS_NODES, tries, deadline=deadline))

    @property
    def mines(self) -> frozenset[Cell]:
        mined = bytes(self.work.deal.mined)[: self._board.end]
        return frozenset(self.cell_at(index) for index, is_mine in enumerate(mined) if is_mine)

    @property
    def first_unknown(self) -> Cell:
        return self.cell_at(bytes(self._board.state).index(UNKNOWN))

    def cell_at(self, index: int) -> Cell:
        y, x = divmod(index - self._board.first, self._board.stride)
        return x, y

    def index_of(self, cell: Cell) -> int:
        return int(self._board.first + cell[1] * self._board.stride + cell[0])

    def _run(self, name: str, nodes: int, *arguments: int, deadline: Deadline | None = None) -> int:
        """Call the kernel with a budget of nodes. Only a call with a deadline needs a thread."""
        self._tally.budget, self._stop.value = nodes, 0
        if deadline is None:
            return self._call[name](*arguments)
        return race([functools.partial(self._call[name], *arguments)], self._stop, deadline)[0]


_idle_engines: list[Engine] = []


@contextlib.contextmanager
def borrowed_engine() -> Iterator[Engine]:
    """An engine that no other thread is using. The first call waits for the compiler."""
    try:
        engine = _idle_engines.pop()
    except IndexError:
        mines_kernel().wait(Deadline())
        engine = Engine()
    try:
        yield engine
    finally:
        _idle_engines.append(engine)

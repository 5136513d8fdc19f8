"""What follows from one clue, or from two. A clue is named by the cell that shows it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from solvecade.core.errors import InputError
from solvecade.core.grids import Cell


class Clue(NamedTuple):
    mines: int
    cells: Collection[Cell]


class Deduction(NamedTuple):
    safe: frozenset[Cell]
    mines: frozenset[Cell]
    clues: tuple[Cell, ...]

    @property
    def facts(self) -> dict[Cell, bool]:
        """Each of its cells, and whether it is a mine."""
        return dict.fromkeys(sorted(self.mines), True) | dict.fromkeys(sorted(self.safe), False)


class ContradictionError(InputError):
    """No layout meets the clue at this cell along with the others. None means the mine count."""

    def __init__(self, clue: Cell | None) -> None:
        super().__init__(clue)
        self.clue = clue


_NONE: frozenset[Cell] = frozenset()


class Reasoner:
    """Deduces cells from clues. For each clue, `need` is how many of its mines are still to be
    found, and `free` is its cells that are still unknown."""

    def __init__(self, clues: Mapping[Cell, Clue], known: Mapping[Cell, bool]) -> None:
        self.known = dict(known)
        self.need: dict[Cell, int] = {}
        self.free: dict[Cell, set[Cell]] = {}
        self.clues_on: dict[Cell, list[Cell]] = defaultdict(list)
        for name, (mines, cells) in clues.items():
            self.free[name] = free = {cell for cell in cells if cell not in known}
            self.need[name] = mines - sum(known[cell] for cell in cells if cell not in free)
            for cell in free:
                self.clues_on[cell].append(name)

    def learn(self, cell: Cell, is_mine: bool) -> None:
        if cell not in self.known:
            self.known[cell] = is_mine
            for clue in self.clues_on[cell]:
                self.free[clue].remove(cell)
                self.need[clue] -= is_mine

    def what_is_left(self) -> dict[Cell, Clue]:
        return {name: Clue(self.need[name], free) for name, free in self.free.items() if free}

    def by_one(self, clue: Cell) -> Deduction | None:
        """What follows if a clue has all its mines, or needs every one of its free cells."""
        need, free = self.need[clue], self.free[clue]
        if not 0 <= need <= len(free):
            raise ContradictionError(clue)
        if not free or 0 < need < len(free):
            return None
        cells = frozenset(free)
        return Deduction(_NONE, cells, (clue,)) if need else Deduction(cells, _NONE, (clue,))

    def by_two(self, clue: Cell) -> Deduction | None:
        """What follows from this clue and one that overlaps it.

        If one needs n more mines than the other, and has just n cells that they don't share, those
        are mines. The shared cells then satisfy the other, so its remaining cells are safe.
        """
        for other in sorted({c for cell in self.free[clue] for c in self.clues_on[cell]}):
            more, less = (clue, other) if self.need[clue] >= self.need[other] else (other, clue)
            own, others = self.free[more] - self.free[less], self.free[less] - self.free[more]
            if self.need[more] == self.need[less] and not others:
                more, less, own, others = less, more, others, own
            if self.need[more] - self.need[less] == len(own) and (own or others):
                return Deduction(frozenset(others), frozenset(own), (more, less))
        return None

    def simplest(self) -> list[Deduction]:
        """Every deduction from a single clue, or if there is none, every one from two clues."""
        found = [*filter(None, map(self.by_one, self.free))]
        return found or [*filter(None, map(self.by_two, self.free))]

    def run(
        self, may_pair: bool = True, start: Iterable[Cell] | None = None
    ) -> Iterator[Deduction]:
        """Learn all that the rules give, and yield each step once it is learnt.

        After an earlier run, it need only `start` from the clues that have changed since.
        """
        singles = dict.fromkeys(reversed(self.free) if start is None else start)
        pairs = singles.copy()
        while singles or (pairs and may_pair):
            rule, clues = (self.by_one, singles) if singles else (self.by_two, pairs)
            clue, _ = clues.popitem()
            if deduction := rule(clue):
                clues[clue] = None
                for cell, is_mine in deduction.facts.items():
                    self.learn(cell, is_mine)
                    for changed in self.clues_on[cell]:
                        singles[changed] = pairs[changed] = None
                yield deduction

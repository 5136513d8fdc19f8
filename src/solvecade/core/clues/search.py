"""Propagation and backtracking, for clues that deduction can't finish.

This is conflict-driven learning, as in a SAT solver. At a dead end it works out which few facts
caused it, remembers them as a nogood, and jumps back to the last guess that had a part in it.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping

from solvecade.core.clues.deduction import Clue
from solvecade.core.grids import Cell, reading_order
from solvecade.core.limit import Deadline

Change = tuple[Cell, bool | None]
"""A cell becomes a mine, safe, or unknown again."""

_Fact = int
"""Twice a cell's index, plus 1 for a mine. `fact ^ 1` is its opposite."""

_ACTIVITY_GROWTH = 1.05
"""Each dead end adds this much more to its cells' activity than the one before did."""


class Search:
    """A search for solutions. `blamed` is the clue at which it met its latest dead end."""

    def __init__(self, clues: Mapping[Cell, Clue]) -> None:
        self._names = list(clues)
        self._cells = sorted({c for clue in clues.values() for c in clue.cells}, key=reading_order)
        index = {cell: i for i, cell in enumerate(self._cells)}
        self._members = [[index[cell] for cell in clue.cells] for clue in clues.values()]
        # For each clue, how many more of its cells may be safe, and how many more may be mines.
        self._slack = [[len(clue.cells) - clue.mines, clue.mines] for clue in clues.values()]
        self._clues_on: list[list[int]] = [[] for _ in index]
        for clue, members in enumerate(self._members):
            for cell in members:
                self._clues_on[cell].append(clue)
        self._holds = [False] * (2 * len(index))
        self._depth, self._place = [0] * len(index), [0] * len(index)
        self._cause: list[int | list[_Fact] | None] = [None] * len(index)
        self._trail: list[_Fact] = []
        self._guesses: list[int] = []
        self._watching: dict[_Fact, list[list[_Fact]]] = defaultdict(list)
        self._activity, self._bump = [0.0] * len(index), 1.0
        self._last_value = [0] * len(index)
        self._queue = [(0.0, cell) for cell in range(len(index))]
        self._checked, self._changes = 0, list[Change]()
        self._dead_end: list[_Fact] | None = None
        self.blamed = next(iter(clues), (0, 0))
        self.is_exhausted = False
        for clue in range(len(clues)):
            for value in (0, 1):
                self._dead_end = self._dead_end or self._apply_clue(clue, value)
                if self._slack[clue][value] < 0:
                    self.blamed, self.is_exhausted = self._names[clue], True
                    return

    def steps(self) -> Iterator[list[Change]]:
        """Yield the changes from each guess or dead end, until it is solved or `is_exhausted`."""
        while not self.is_exhausted:
            dead_end, self._dead_end = self._dead_end or self._propagate(), None
            changes, self._changes = self._changes, []
            yield changes
            if dead_end is not None:
                self._backjump(dead_end)
            elif not self._guess():
                return

    def next_solution(self, deadline: Deadline) -> dict[Cell, bool] | None:
        """A solution that it has not given before, or None if there are no more."""
        for _ in self.steps():
            deadline.check()
        if self.is_exhausted:
            return None
        self._dead_end = [self._trail[place] for place in self._guesses]
        self.is_exhausted = not self._guesses
        return {self._cells[fact >> 1]: bool(fact & 1) for fact in self._trail}

    def _set(self, fact: _Fact, cause: int | list[_Fact] | None) -> None:
        cell = fact >> 1
        self._holds[fact], self._cause[cell] = True, cause
        self._depth[cell], self._place[cell] = len(self._guesses), len(self._trail)
        self._trail.append(fact)
        self._changes.append((self._cells[cell], bool(fact & 1)))
        for clue in self._clues_on[cell]:
            self._slack[clue][fact & 1] -= 1

    def _is_unknown(self, cell: int) -> bool:
        return not (self._holds[2 * cell] or self._holds[2 * cell + 1])

    def _guess(self) -> bool:
        """Guess the cell that was most active in recent dead ends, with the value it last had."""
        while self._queue:
            _, cell = heapq.heappop(self._queue)
            if self._is_unknown(cell):
                self._guesses.append(len(self._trail))
                self._set(2 * cell + self._last_value[cell], None)
                return True
        return False

    def _propagate(self) -> list[_Fact] | None:
        """Draw the consequences, or give some facts that can't all hold."""
        while self._checked < len(self._trail):
            fact = self._trail[self._checked]
            self._checked += 1
            for clue in self._clues_on[fact >> 1]:
                if self._slack[clue][fact & 1] <= 0 and (
                    dead_end := self._apply_clue(clue, fact & 1)
                ):
                    return dead_end
            if fact in self._watching and (dead_end := self._propagate_nogoods(fact)):
                return dead_end
        return None

    def _apply_clue(self, clue: int, value: int) -> list[_Fact] | None:
        if self._slack[clue][value] < 0:
            self.blamed = self._names[clue]
            return self._facts_in(clue, value)
        if self._slack[clue][value] == 0:
            for cell in self._members[clue]:
                if self._is_unknown(cell):
                    self._set(2 * cell + 1 - value, clue)
        return None

    def _facts_in(self, clue: int, value: int) -> list[_Fact]:
        return [2 * cell + value for cell in self._members[clue] if self._holds[2 * cell + value]]

    def _propagate_nogoods(self, fact: _Fact) -> list[_Fact] | None:
        """A nogood is facts that can't all hold. Only its first two facts are watched."""
        nogoods, holds = self._watching.pop(fact), self._holds
        for done, nogood in enumerate(nogoods):
            if nogood[0] == fact:
                nogood[0], nogood[1] = nogood[1], fact
            if not holds[nogood[0] ^ 1]:
                spare = next((i for i in range(2, len(nogood)) if not holds[nogood[i]]), None)
                if spare:
                    nogood[1], nogood[spare] = nogood[spare], fact
                elif holds[nogood[0]]:
                    self._watching[fact] += nogoods[done:]
                    return nogood
                else:
                    self._set(nogood[0] ^ 1, nogood)
            self._watching[nogood[1]].append(nogood)
        return None

    def _backjump(self, dead_end: list[_Fact]) -> None:
        depth = max((self._depth[fact >> 1] for fact in dead_end), default=0)
        if depth == 0:
            self.is_exhausted = True
            return
        nogood = self._learn_nogood(dead_end, depth)
        self._undo(self._depth[nogood[1] >> 1] if len(nogood) > 1 else 0)
        if len(nogood) > 1:
            self._watching[nogood[0]].append(nogood)
            self._watching[nogood[1]].append(nogood)
        self._set(nogood[0] ^ 1, nogood)

    def _learn_nogood(self, dead_end: list[_Fact], depth: int) -> list[_Fact]:
        """Replace facts by their causes until just one is from the last guess. It comes first."""
        seen, latest_first, causes = set[_Fact](), list[tuple[int, _Fact]](), dead_end
        while True:
            for fact in causes:
                if fact not in seen and self._depth[fact >> 1]:
                    seen.add(fact)
                    self._activity[fact >> 1] += self._bump
                    heapq.heappush(latest_first, (-self._place[fact >> 1], fact))
            _, fact = heapq.heappop(latest_first)
            if not latest_first or self._depth[latest_first[0][1] >> 1] < depth:
                break
            cause = self._cause[fact >> 1]
            if isinstance(cause, int):
                causes = self._facts_in(cause, 1 - (fact & 1))
                causes = [f for f in causes if self._place[f >> 1] < self._place[fact >> 1]]
            else:
                causes = [f for f in cause or () if f != fact ^ 1]
        self._bump *= _ACTIVITY_GROWTH
        if self._bump > 1e200:
            self._activity, self._bump = [score / self._bump for score in self._activity], 1.0
            self._queue = sorted((-score, cell) for cell, score in enumerate(self._activity))
        return [fact, *(earlier for _, earlier in sorted(latest_first))]

    def _undo(self, depth: int) -> None:
        self._checked = self._guesses[depth]
        del self._guesses[depth:]
        while len(self._trail) > self._checked:
            fact = self._trail.pop()
            cell = fact >> 1
            self._holds[fact], self._last_value[cell] = False, fact & 1
            self._changes.append((self._cells[cell], None))
            heapq.heappush(self._queue, (-self._activity[cell], cell))
            for clue in self._clues_on[cell]:
                self._slack[clue][fact & 1] += 1

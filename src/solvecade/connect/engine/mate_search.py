"""Yes-or-no questions about how a game can end, which are far cheaper than finding its score."""

from collections.abc import Callable

from solvecade.connect.engine.engine import Engine
from solvecade.connect.position import Position, win_score
from solvecade.core.limit import Deadline, OutOfTimeError

_MOST_MOVES_IN_PYTHON = 2
"""A win within this many moves is searched for in Python, which never waits for the compiler."""


class MateSearch:
    """Finds forced wins. Past the deadline, it raises `OutOfTimeError`.

    A count of moves includes only the winner's. If a question needs the kernel before the engine
    has loaded it, `wait_for_compiler` is called first, and returns a new deadline.
    """

    def __init__(
        self,
        engine: Engine,
        deadline: Deadline,
        wait_for_compiler: Callable[[], Deadline] | None = None,
    ) -> None:
        self._engine, self._deadline, self._wait_for_compiler = engine, deadline, wait_for_compiler

    def reaches(self, position: Position, score: int) -> bool:
        """Whether the mover can get at least this score."""
        bounds = self._engine.at_a_glance(position)
        if bounds.low < score <= bounds.high:
            if self._wait_for_compiler and not self._engine.is_ready:
                self._deadline = self._wait_for_compiler()
            searcher = self._engine.searcher(self._deadline.share(0.5))
            if searcher is None or not bounds.probe(searcher, score, self._deadline):
                raise OutOfTimeError
        return bounds.low >= score

    def wins_within(self, position: Position, moves: int) -> bool:
        """Whether the mover can force a win in at most this many moves."""
        if position.winning_cells():
            return True
        if moves > _MOST_MOVES_IN_PYTHON:
            return self.reaches(position, max(1, win_score(position.empty) - moves + 1))
        return moves > 1 and any(
            self.loses_within(position.play(column), moves - 1) for column in position.columns
        )

    def loses_within(self, position: Position, moves: int) -> bool:
        """Whether the other side wins in at most this many moves, whatever the mover plays."""
        self._deadline.check()
        if position.winning_cells() or not position.playable:
            return False
        return all(self.wins_within(position.play(column), moves) for column in position.columns)


class CachedMateSearch(MateSearch):
    """It remembers its answers, for work in which the levels ask the same questions many times."""

    def __init__(self, engine: Engine, deadline: Deadline) -> None:
        super().__init__(engine, deadline)
        self._known: dict[tuple[int, int, int], bool] = {}

    def wins_within(self, position: Position, moves: int) -> bool:
        if (key := (position.mine, position.theirs, moves)) not in self._known:
            self._known[key] = super().wins_within(position, moves)
        return self._known[key]

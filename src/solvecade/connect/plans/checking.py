"""Checking a plan against every defence, in the kernel."""

import ctypes

from solvecade.connect.engine.layout import PLAN_FAILS, SEEN_BITS, PlanCheck
from solvecade.connect.engine.searcher import Searcher
from solvecade.connect.plans.plan import Plan
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline, OutOfTimeError
from solvecade.core.native.block import Block


class Checker:
    """Past the deadline, it raises `OutOfTimeError`."""

    def __init__(self, searcher: Searcher, shape: Shape, deadline: Deadline) -> None:
        self._searcher, self.deadline = searcher, deadline
        self._seen = Block(8 * (shape.words + 1) << SEEN_BITS)
        self._check = PlanCheck(seen=self._seen.address)

    def longest_game(self, plan: Plan, position: Position) -> int | None:
        """The most discs still to be played if the mover follows the plan. None if it fails."""
        check, size = self._check, 8 * position.shape.words
        ranks = ctypes.create_string_buffer(
            b"".join(r.to_bytes(size, "little") for r in plan.ranks)
        )
        check.ranks, check.rank_count = ctypes.addressof(ranks), len(plan.ranks)
        check.must_win, check.stamp, check.tied_ranks = plan.must_win, check.stamp + 1, 0
        length = self._searcher.follow_plan(check, position, self.deadline)
        if length is None:
            raise OutOfTimeError
        return None if length == PLAN_FAILS else length

    def refutation(self, plan: Plan, position: Position) -> list[int] | None:
        """The columns of a defence that beats the plan, or None if the plan is sound."""
        if self.longest_game(plan, position) is not None:
            return None
        turns = range(position.empty - 1, self._check.failed_at, -2)
        return [self._check.defences[empty] for empty in turns]

    def tied_ranks(self, plan: Plan, position: Position) -> set[int]:
        """The ranks, from 1, that a sound plan must at times pass over, as two cells have them."""
        self.longest_game(plan, position)
        return {rank + 1 for rank in range(len(plan.ranks)) if self._check.tied_ranks >> rank & 1}

    def right_columns(self, position: Position, must_win: bool) -> list[int]:
        """The columns that keep the goal within reach. The mover must have no win at once."""
        columns = self._searcher.right_columns(position, int(must_win), self.deadline)
        if columns is None:
            raise OutOfTimeError
        return columns

    def hardest_defence(self, plan: Plan, position: Position) -> int:
        """The column that holds out the longest against a sound plan. The defender is to move."""
        return max(position.columns, key=lambda c: self.longest_game(plan, position.play(c)) or 0)

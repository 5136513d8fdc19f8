"""Narrowing a position's score, one probe at a time. The order of the probes matters a lot."""

import math
from dataclasses import dataclass

from solvecade.connect.engine.searcher import UNLIMITED, Searcher
from solvecade.connect.plain import score_range
from solvecade.connect.position import Position
from solvecade.core.limit import Deadline

_FIRST_BUDGET = 500
_NODES_A_PROBE = 80
"""Going into the kernel and back takes as long as this many nodes."""

_HEAD_START = 1 / 20
"""The part of a long game's likely cost that may go on looking for a quick end."""

_INWARD_EARLY, _INWARD_LATE = 8, 1 / 128
"""The inward probes' budget over the outward ones', during the head start and after it."""

_OUT_OF_REACH = 1e7
"""Past this likely cost, a long game may never be solved, so inward keeps an equal share."""


@dataclass
class Bounds:
    """What is proved so far of a position's score."""

    position: Position
    low: int
    high: int

    @classmethod
    def by_the_rules(cls, position: Position) -> "Bounds":
        """What the rules alone say. The game must not be won already."""
        shape = position.shape
        if shape.connect > max(shape.width, shape.height):
            return cls(position, 0, 0)
        return cls(position, *score_range(position))

    def is_settled(self, weak: bool = False) -> bool:
        return self.low == self.high or (weak and (self.low > 0 or self.high < 0))

    def probe(
        self, searcher: Searcher, target: int, deadline: Deadline, budget: int = UNLIMITED
    ) -> bool:
        """Find out whether the score meets the target, and say whether that was done."""
        if not self.low < target <= self.high:
            return True
        score = searcher.probe(self.position, target, deadline, budget)
        if score is None:
            return False
        if score >= target:
            self.low = score
        else:
            self.high = score
        return True


def narrow(searcher: Searcher, bounds: Bounds, deadline: Deadline, weak: bool = False) -> None:
    """Search until the score, or with `weak` its sign, is settled, or the deadline passes.

    Probing outward from a draw is the cheapest way through a long game, but on a big board it gets
    lost where a quick win is plain to see. Probing inward from the extremes finds that at once,
    but is wasted on a long game. So the two take turns, with growing budgets. Inward gets the most
    at first, until it has used a small part of what a long game would be likely to cost.
    """
    outward, inward_so_far = _FIRST_BUDGET, 0
    likely = likely_nodes(bounds.position)
    head_start, late = likely * _HEAD_START, _INWARD_LATE if likely < _OUT_OF_REACH else 1
    while not bounds.is_settled(weak) and not deadline.passed:
        inward = int(min(_INWARD_EARLY * outward, head_start) + late * outward)
        for choose, budget in ((_inward, inward - inward_so_far), (_outward, outward)):
            end = searcher.nodes + budget
            while not bounds.is_settled(weak):
                if not bounds.probe(searcher, choose(bounds), deadline, end - searcher.nodes):
                    break
                end -= _NODES_A_PROBE
        outward, inward_so_far = 4 * outward, inward


def likely_nodes(position: Position) -> float:
    """Very roughly, what a position with no quick win takes to solve. It is fitted to 7x6."""
    return 10 ** min(18, position.empty * math.log(position.shape.width, 7) / 6.2)


def narrow_all(searcher: Searcher, pending: list[Bounds], deadline: Deadline, weak: bool) -> None:
    """Give each an equal share of the time left, so that a hard one can't starve the rest."""
    while pending and not deadline.passed:
        for done, bounds in enumerate(pending):
            narrow(searcher, bounds, deadline.share(1 / (len(pending) - done)), weak)
        pending = [bounds for bounds in pending if not bounds.is_settled(weak)]


def _inward(bounds: Bounds) -> int:
    """The target that asks about the soonest ending that is still possible."""
    return bounds.high if bounds.high >= -bounds.low else bounds.low + 1


def _outward(bounds: Bounds) -> int:
    """The open target that is nearest to asking for a bare win."""
    return min(max(1, bounds.low + 1), bounds.high)

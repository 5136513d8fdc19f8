"""The root of the search, which narrows the bounds on a position's score until they meet.

A *probe* is one search that asks whether the score is at least some target. The order in which the
targets are tried makes a great difference to the time.
"""

import math
from dataclasses import dataclass

from solvecade.connect.engine.layout import is_big_or_low
from solvecade.connect.engine.searcher import UNLIMITED, Searcher
from solvecade.connect.plain import score_range
from solvecade.connect.position import Position
from solvecade.core.limit import Deadline

_FIRST_BUDGET = 500
"""The nodes that the outward probes get in their first turn."""

_PROBE_OVERHEAD_NODES = 80
"""Calling the kernel from Python takes as long as searching this many nodes."""

_HEAD_START = 1 / 20
"""The share of `likely_nodes` that may be spent early on, in looking for a quick end."""

_INWARD_EARLY, _INWARD_LATE = 8, 1 / 128
"""The inward probes' budget as a multiple of the outward ones', in the head start and after it."""

_OUT_OF_REACH = 1e10
"""With this many likely nodes, the outward probes may never finish. So as a position's likely nodes
near this, the inward probes' late share grows, until it is an equal one."""


@dataclass
class Bounds:
    """What is proved so far of a position's score."""

    position: Position
    low: int
    high: int

    @classmethod
    def by_the_rules(cls, position: Position) -> "Bounds":
        """The bounds that follow from the rules alone. The game must not be won already."""
        shape = position.shape
        if shape.connect > max(shape.width, shape.height):
            return cls(position, 0, 0)
        return cls(position, *score_range(position))

    def is_settled(self, weak: bool = False) -> bool:
        """Whether the score is known, or with `weak`, whether its sign is."""
        return self.low == self.high or (weak and (self.low > 0 or self.high < 0))

    def probe(
        self, searcher: Searcher, target: int, deadline: Deadline, budget: int = UNLIMITED
    ) -> bool:
        """Tighten the bounds by finding out whether the score is at least the target.

        It returns False if the deadline or the budget of nodes ran out first.
        """
        if not self.low < target <= self.high:
            return True
        score = searcher.probe(self.position, target, deadline, budget)
        if score is not None:
            self.tighten(target, score)
        return score is not None

    def tighten(self, target: int, score: int) -> None:
        """Take in a probe's result: a lower bound that meets the target, or else an upper one."""
        if score >= target:
            self.low = score
        else:
            self.high = score


def narrow(searcher: Searcher, bounds: Bounds, deadline: Deadline, weak: bool = False) -> None:
    """Search until the score, or with `weak` its sign, is settled, or the deadline passes.

    Probing outward from a draw is the cheapest way to solve a long game, but on a big board it may
    never finish, even where there is a quick win. Probing inward from the extreme scores finds such
    a win at once, but is wasted on a long game. So the two take turns, with growing budgets of
    nodes. The inward probes get a head start: they have the larger budget until they have used a
    small share of what a long game is likely to cost.
    """
    likely = likely_nodes(bounds.position)
    head_start = likely * _HEAD_START
    late_share = min(1, max(_INWARD_LATE, likely / _OUT_OF_REACH))
    outward_budget, inward_so_far = _FIRST_BUDGET, 0
    while not bounds.is_settled(weak) and not deadline.passed:
        early_nodes = min(_INWARD_EARLY * outward_budget, head_start)
        inward_total = int(early_nodes + late_share * outward_budget)
        turns = (inward_target, inward_total - inward_so_far), (outward_target, outward_budget)
        for next_target, budget in turns:
            end = searcher.nodes + budget
            while not bounds.is_settled(weak):
                if not bounds.probe(searcher, next_target(bounds), deadline, end - searcher.nodes):
                    break
                end -= _PROBE_OVERHEAD_NODES
        outward_budget, inward_so_far = 4 * outward_budget, inward_total


def likely_nodes(position: Position) -> float:
    """A very rough estimate, fitted to 7x6, of the nodes to solve a position with no quick win."""
    return 10 ** min(18, position.empty * math.log(position.shape.width, 7) / 6.2)


def narrow_all(searcher: Searcher, pending: list[Bounds], deadline: Deadline, weak: bool) -> None:
    """Narrow several scores. Each gets an equal share of the time, so a hard one can't take all."""
    while pending and not deadline.passed:
        for done, bounds in enumerate(pending):
            narrow(searcher, bounds, deadline.share(1 / (len(pending) - done)), weak)
        pending = [bounds for bounds in pending if not bounds.is_settled(weak)]


def inward_target(bounds: Bounds) -> int:
    """The target that asks about the soonest ending that is still possible."""
    return bounds.high if bounds.high >= -bounds.low else bounds.low + 1


def outward_target(bounds: Bounds) -> int:
    """The undecided target that is nearest to 1, which asks whether the mover can win at all.

    In a long game on a big or a low board, a mover without the last disc is likelier to lose than
    to win. So there the first target is 0, as missing that settles the sign in one probe.
    """
    position = bounds.position
    first = position.empty % 2 if is_big_or_low(position.shape) else 1
    return min(max(first, bounds.low + 1), bounds.high)

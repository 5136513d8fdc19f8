"""Making a sound plan easier to follow: fewer ranks first, and then fewer cells."""

from collections.abc import Iterator

from solvecade.connect.plans.checking import Checker
from solvecade.connect.plans.finding import PlanFinder
from solvecade.connect.plans.plan import Plan
from solvecade.connect.position import Position
from solvecade.connect.shape import each_bit

_TRIES_WITH_FEWER_RANKS = 15


def simpler_plans(
    plan: Plan, position: Position, finder: PlanFinder, checker: Checker
) -> Iterator[Plan]:
    """Each is sound, and simpler than the one before, so the caller may stop at any time."""
    for plan in _pruned(plan, position, checker):  # noqa: B020
        yield plan
    for ranks in range(1, len(plan.ranks)):
        if found := finder.find(ranks, _TRIES_WITH_FEWER_RANKS):
            yield from _pruned(found, position, checker)
            return


def _pruned(plan: Plan, position: Position, checker: Checker) -> Iterator[Plan]:
    """The plan, and then each small change that leaves it sound, until there are none."""
    yield plan
    tried: set[Plan] = set()
    while change := next((c for c in _changes(plan, position) if c not in tried), None):
        tried.add(change)
        if checker.longest_game(change, position) is not None:
            yield (plan := change)


def _changes(plan: Plan, position: Position) -> Iterator[Plan]:
    """It drops a column or a cell, joins two ranks, or moves a cell to a lower rank."""
    ranks, shape = plan.ranks, position.shape
    cells = [cell for rank in reversed(ranks) for cell in each_bit(rank)]

    def with_ranks(*changed: int) -> Plan:
        return plan._replace(ranks=tuple(filter(None, changed)))

    for dropped in (*reversed(ranks), *map(shape.column, range(shape.width)), *cells):
        if dropped & plan.cells:
            yield with_ranks(*(rank & ~dropped for rank in ranks))
    for n in range(1, len(ranks)):
        yield with_ranks(*ranks[: n - 1], ranks[n - 1] | ranks[n], *ranks[n + 1 :])
    for cell in cells:
        for n in range(next(n for n, rank in enumerate(ranks) if rank & cell)):
            yield with_ranks(*(r | cell if m == n else r & ~cell for m, r in enumerate(ranks)))

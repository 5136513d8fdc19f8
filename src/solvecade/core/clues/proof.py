"""Finding a few clues that prove a cell, where one or two don't, or a few that clash."""

import contextlib
from collections.abc import Iterable, Mapping

from solvecade.core.clues.deduction import Clue, Deduction, Reasoner
from solvecade.core.clues.search import Search
from solvecade.core.grids import Cell, distance
from solvecade.core.limit import Deadline, OutOfTimeError

_SUPPOSITION = (-1, -1)
"""The name of an extra clue, which supposes the opposite of what is to be proved."""


def shortest_proof(
    reasoner: Reasoner, facts: Mapping[Cell, bool], deadline: Deadline
) -> Deduction | None:
    """Prove one of these facts from the clues nearest to it. None means that the clues don't.

    The set of clues around each cell is widened until it proves the cell, and then those that
    aren't needed are dropped. It raises `OutOfTimeError` if it can't tell in time.
    """
    clues = reasoner.what_is_left()
    nearby = {cell: list(reasoner.clues_on[cell]) for cell in facts if reasoner.clues_on[cell]}
    while nearby:
        for cell, near in list(nearby.items()):
            cells = (other for clue in near for other in reasoner.free[clue])
            wider = list(dict.fromkeys([*near, *(c for o in cells for c in reasoner.clues_on[o])]))
            opposite = Clue(int(not facts[cell]), [cell])
            if _rules_out(clues, wider, opposite, deadline):
                with contextlib.suppress(OutOfTimeError):
                    for spare in wider[::-1]:
                        rest = [clue for clue in wider if clue != spare]
                        wider = rest if _rules_out(clues, rest, opposite, deadline) else wider
                safe, mines = ((), (cell,)) if facts[cell] else ((cell,), ())
                return Deduction(frozenset(safe), frozenset(mines), tuple(wider))
            nearby[cell] = wider
            if len(wider) == len(near):
                del nearby[cell]
    return None


def _rules_out(
    clues: Mapping[Cell, Clue], chosen: Iterable[Cell], supposition: Clue, deadline: Deadline
) -> bool:
    search = Search({name: clues[name] for name in chosen} | {_SUPPOSITION: supposition})
    return search.next_solution(deadline) is None


def follows_from(
    clues: Mapping[Cell, Clue], facts: Mapping[Cell, bool], deadline: Deadline
) -> bool:
    """Whether the clues prove every one of these facts."""
    opposites = (Clue(int(not is_mine), [cell]) for cell, is_mine in facts.items())
    return all(_rules_out(clues, clues, opposite, deadline) for opposite in opposites)


def clashing_clues(clues: Mapping[Cell, Clue], deadline: Deadline) -> list[Cell]:
    """Some clues that can't all be met, none of which is spare. It is empty if all can be met."""

    def clash(names: Iterable[Cell]) -> bool:
        return Search({name: clues[name] for name in names}).next_solution(deadline) is None

    if (search := Search(clues)).next_solution(deadline) is not None:
        return []
    nearest, count = sorted(clues, key=lambda name: distance(name, search.blamed)), 1
    while not clash(found := nearest[:count]):
        count *= 2
    for spare in found[::-1]:
        rest = [name for name in found if name != spare]
        found = rest if clash(rest) else found
    return found

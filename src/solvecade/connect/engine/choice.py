"""Choosing a move in the time allowed: proved best if possible, else the best guess."""

from dataclasses import dataclass

from solvecade.connect.engine.engine import Engine
from solvecade.connect.engine.estimate_layout import WON
from solvecade.connect.engine.root import Bounds, likely_nodes, narrow
from solvecade.connect.engine.searcher import UNLIMITED, Searcher
from solvecade.connect.position import Position, sign, win_score
from solvecade.core.limit import Deadline

_NODES_PER_SECOND = 5e6
_OPTIMISM = 10
"""The exact search gets most of the time unless it is likely to need over this many times the nodes
that there is time for. The factor is large because `likely_nodes` is so rough."""

_Replies = dict[int, Bounds]
"""The bounds on the other side's score after each column. Ties go to the earliest column here."""


@dataclass(frozen=True)
class Choice:
    """A column to play. `proved` means that none is better. `score` is the mover's, if known."""

    column: int
    proved: bool = False
    score: int | None = None


def choose_at_a_glance(engine: Engine, position: Position) -> Choice | None:
    """The best column, if the rules and the book show it with no search."""
    if wins := position.winning_cells():
        return Choice(position.shape.cell(wins & -wins)[0], True, win_score(position.empty))
    return _proved_best(_replies_at_a_glance(engine, position))


def choose(engine: Engine, position: Position, deadline: Deadline) -> Choice | None:
    """The best column that can be found by the deadline.

    It returns None if a search is needed, and the kernel is not compiled within half of the time.
    """
    if choice := choose_at_a_glance(engine, position):
        return choice
    replies = _replies_at_a_glance(engine, position)
    searcher = engine.searcher(deadline.share(0.5))
    if searcher is None:
        return None
    bounds = engine.at_a_glance(position)
    in_reach = likely_nodes(position) < _NODES_PER_SECOND * deadline.remaining * _OPTIMISM
    narrow(searcher, bounds, deadline.share(0.9 if in_reach else 0.25))
    if bounds.is_settled() or bounds.low >= 0:
        column = _column_that_scores(searcher, replies, bounds.low, deadline.share(0.7))
        if column is not None:
            return Choice(column, True, bounds.low) if bounds.is_settled() else Choice(column)
    return _iterative_deepening(searcher, replies, deadline)


def _replies_at_a_glance(engine: Engine, position: Position) -> _Replies:
    # Even in a lost game, blocking a win is the move that people expect.
    blocks, shape = position.lose_turn().winning_cells(), position.shape
    columns = sorted(position.columns, key=lambda column: not blocks & shape.column(column))
    return {column: engine.at_a_glance(position.play(column)) for column in columns}


def _proved_best(replies: _Replies) -> Choice | None:
    """The first of the best columns, if the bounds so far show it."""
    column = min(replies, key=lambda column: replies[column].low)
    best = replies[column]
    if any(reply.low < best.high for other, reply in replies.items() if other != column):
        return None
    return Choice(column, True, -best.low if best.is_settled() else None)


def _column_that_scores(
    searcher: Searcher, replies: _Replies, score: int, deadline: Deadline
) -> int | None:
    """A column that gets at least this score, or None if none is found in time.

    Given enough time, it is always the first such column, so that games can be repeated.
    """
    # Small budgets go first, so that a column is in hand if a hard one uses up the time.
    for budget in (1_000, 30_000, UNLIMITED):
        for reply in replies.values():
            reply.probe(searcher, 1 - score, deadline, budget)
            if -reply.high >= score:
                break
    return next((column for column, reply in replies.items() if -reply.high >= score), None)


def _iterative_deepening(searcher: Searcher, replies: _Replies, deadline: Deadline) -> Choice:
    """The best column that is not ruled out, by the deepest search that there is time for."""
    # Keep the columns that are proved to hold the other side to `assured`, or that may do better.
    assured = min(reply.high for reply in replies.values())
    columns = [c for c, reply in replies.items() if reply.low < assured or reply.high == assured]
    for depth in range(replies[columns[0]].position.empty + 1):
        best = -2 * WON
        for column in columns.copy():
            reply = replies[column]
            if reply.is_settled():
                value: int | None = reply.low + WON * sign(reply.low)
            else:
                value = searcher.estimate(reply.position, depth, (-2 * WON, -best), deadline)
            if value is None:
                return Choice(columns[0])
            if -value > best:
                # The best column so far is searched first at the next depth. So if time runs out
                # there, the column in front is still the best one known.
                best = -value
                columns.insert(0, columns.pop(columns.index(column)))
        if abs(best) > WON:
            break
    return Choice(columns[0])

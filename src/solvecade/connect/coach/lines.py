"""Best play by both sides, to the end. Among equally good moves it takes those easiest to follow.

The line depends on the position and its last move alone, and not on what a table remembers.
"""

from solvecade.connect.coach.threats import (
    follow_up,
    is_trapped,
    own_threats,
    safe_columns,
    their_threats,
    to_block,
    useless_threats,
)
from solvecade.connect.engine.mate_search import MateSearch
from solvecade.connect.position import Position, moves_to_win

_MOST_RUNS_TRIED = 300


def best_line(
    position: Position, score: int, last: int | None, mate_search: MateSearch
) -> list[int]:
    """`score` is the position's. It raises `OutOfTimeError` past the mate_search's deadline."""
    line: list[int] = []
    while position.playable:
        moves = moves_to_win(score, position.empty)
        if score > 0 and (run := forcing_run(position, moves, set())):
            return line + run
        last = best_move(position, score, last, mate_search)
        line.append(last)
        position, score = position.play(last), -score
    return line


def best_move(position: Position, score: int, last: int | None, mate_search: MateSearch) -> int:
    """The plainest move that keeps this score. The mover must not have a win at once."""
    *others, final = _plainest_first(position, last, score) or [_block_or_any_column(position)]
    for column in others:
        reply = position.play(column)
        if score < 0:
            if not mate_search.wins_within(reply, moves_to_win(score, position.empty) - 1):
                return column
        elif not mate_search.reaches(reply, 1 - score):
            return column
    return final


def forcing_run(position: Position, moves: int, tried: set[Position]) -> list[int] | None:
    """A win within `moves` moves in which every reply is a forced block, if one is found."""
    if position.winning_cells():
        return [next(filter(position.wins, position.columns))]
    if moves < 2 or position in tried or len(tried) > _MOST_RUNS_TRIED:
        return None
    tried.add(position)
    for column in safe_columns(position):
        reply = position.play(column)
        if to_block(reply) or is_trapped(reply):
            block = _block_or_any_column(reply)
            if rest := forcing_run(reply.play(block), moves - 1, tried):
                return [column, block, *rest]
    return None


def _plainest_first(position: Position, last: int | None, score: int) -> list[int]:
    """The safe columns, with those that are easiest to explain first.

    A winner sets up the plan of answering in the same column, or makes its threats early.
    Otherwise both sides fill one column at a time.
    """

    def plainness(column: int) -> tuple[bool, bool, bool]:
        if score < 0:
            return False, False, column == last
        reply = position.play(column)
        made = their_threats(reply) & ~own_threats(position) & ~reply.playable
        lasting = made & ~useless_threats(reply.lose_turn())
        has_a_plan = follow_up(reply) == int(score > 0)
        return has_a_plan, score > 0 and bool(lasting) and not has_a_plan, column == last

    return sorted(safe_columns(position), key=plainness, reverse=True)


def _block_or_any_column(position: Position) -> int:
    """For a side with no safe move: a block if there is anything to block, or else any column."""
    return next(filter(position.lose_turn().wins, position.columns), position.columns[0])

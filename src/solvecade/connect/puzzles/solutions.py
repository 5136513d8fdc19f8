"""Whether a position makes a puzzle: its only right moves, and what they teach."""

from solvecade.connect.board import Board, position_of
from solvecade.connect.coach.explanations import Explanation, explain
from solvecade.connect.coach.ideas import Ending
from solvecade.connect.coach.threats import (
    own_threats,
    safe_columns,
    their_threats,
    to_block,
    useless_threats,
)
from solvecade.connect.engine.engine import Engine
from solvecade.connect.engine.mate_search import MateSearch
from solvecade.connect.position import Position, sign
from solvecade.connect.puzzles.puzzle import Theme
from solvecade.core.limit import Deadline

_MOST_MOVES = 6
"""The most moves that the player makes in a solution that goes all the way to the win."""
_MOST_QUIET_MOVES = 3
"""The most in a solution that stops before the win."""
_MOST_COUNTABLE_CELLS = 24
"""With more empty cells than this, nobody can count out who runs out of moves."""
_TRAP_MOVES = 3
"""A move is a defence if every other move loses within this many."""

Solved = tuple[tuple[int, ...], tuple[Theme, ...]]


def solve_as_a_puzzle(engine: Engine, board: Board, deadline: Deadline) -> Solved | None:
    """A position's solution and themes, if it has one right move that a person could find."""
    position, mate_search = position_of(board), MateSearch(engine, deadline)
    if len(position.columns) < 2 or not mate_search.reaches(position, 0):
        return None
    if position.winning_cells():
        return (next(filter(position.wins, position.columns)),), (Theme.WIN_NOW,)
    outcome = int(mate_search.reaches(position, 1))
    if (column := _only_move(position, outcome, mate_search)) is None:
        return None
    if to_block(position):
        return (column,), (Theme.BLOCK,)
    found = explain(engine, board, deadline)
    deadline.check()
    solution = _while_there_is_one_move(found, mate_search)
    if themes := _themes_of(found, solution):
        is_whole = solution == found.line and outcome and len(solution) < 2 * _MOST_MOVES
        return solution if is_whole else _cut_short(position, solution), themes
    others = [position.play(other) for other in position.columns if other != column]
    is_a_trap = all(mate_search.wins_within(other, _TRAP_MOVES) for other in others)
    return ((column,), (Theme.DEFENCE,)) if is_a_trap else None


def _only_move(position: Position, outcome: int, mate_search: MateSearch) -> int | None:
    """The move that keeps the mover's outcome, if only one does. There must be no win at once."""
    safe = safe_columns(position)
    keepers = (c for c in safe if not mate_search.reaches(position.play(c), 1 - outcome))
    first = next(keepers)
    return first if next(keepers, None) is None else None


def _while_there_is_one_move(found: Explanation, mate_search: MateSearch) -> tuple[int, ...]:
    """The best line, up to the last of the player's moves that has no equal."""
    position, line = found.position, found.line
    for ply in range(2, len(line), 2):
        position = position.play(line[ply - 2]).play(line[ply - 1])
        if (
            not position.winning_cells()
            and _only_move(position, sign(found.low), mate_search) is None
        ):
            return line[: ply - 1]
    return line[: len(line) - 1 + len(line) % 2]


def _cut_short(position: Position, solution: tuple[int, ...]) -> tuple[int, ...]:
    """The start of a solution. It ends on a real choice, not on a block or the last column."""
    end = 1
    for ply, column in enumerate(solution[: 2 * _MOST_QUIET_MOVES - 1]):
        if ply % 2 == 0 and len(safe_columns(position)) > 1:
            end = ply + 1
        position = position.play(column)
    return solution[:end]


def _themes_of(found: Explanation, solution: tuple[int, ...]) -> tuple[Theme, ...]:
    idea, position = found.idea, found.position
    if idea is None:
        return ()
    if idea.ending in (Ending.TWO_THREATS, Ending.STACKED):
        if solution != found.line or len(solution) >= 2 * _MOST_MOVES:
            return ()
        ending = Theme(idea.ending)
        return (Theme.FORCING_RUN, ending) if idea.is_forcing else (ending,)
    if position.empty > _MOST_COUNTABLE_CELLS or len(safe_columns(position)) < 2:
        return ()
    if idea.ending is Ending.DRAW:
        return (Theme.HOLD_THE_DRAW,)
    threats, standing = idea.sketch.threats, their_threats(position.play(solution[0]))
    if threats & ~standing and not idea.follows_up:
        return ()  # It is decided by a threat that is yet to come.
    themes = [Theme.FOLLOW_UP] if idea.follows_up else []
    if threats.bit_count() == 1 and threats & standing & ~own_threats(position):
        themes.append(
            Theme.EVEN_THREAT if position.shape.cell(threats)[1] % 2 else Theme.ODD_THREAT
        )
    after = position.play(solution[0])
    is_contested = own_threats(after) & ~useless_threats(after) and threats & standing
    return *themes, Theme.ZUGZWANG, *([Theme.BOTH_SIDES] if is_contested else [])

"""Connect-N's board, and what its coach sees there, as pictures and marks."""

from collections.abc import Mapping
from typing import Any

from solvecade.connect import Board, Side
from solvecade.connect.board import grid_of, last_disc
from solvecade.connect.coach.ideas import Sketch
from solvecade.connect.coach.threats import threats_on
from solvecade.connect.coach.values import Value, unbeaten
from solvecade.connect.shape import Cell, Shape, each_bit
from solvecade.play.pictures import Discs
from solvecade.play.view import Mark, Overlay, Place, Role


def picture_of(board: Board, red: str = "X") -> Discs:
    rows = tuple("".join([".XO"[disc] for disc in row]) for row in grid_of(board))
    return Discs(rows, red, board.turn.symbol)


def marks_on(board: Board) -> tuple[Mark, ...]:
    outcome, last = board.outcome(), last_disc(board)
    cells = [(Role.LINE, cell) for cell in sorted(outcome.line if outcome else ())]
    cells += [(Role.LAST, last)] if last else []
    return tuple(Mark(role, _place(board.height, cell)) for role, cell in cells)


def threat_marks(board: Board) -> tuple[Mark, ...]:
    marks = []
    for threat in [] if board.outcome() else threats_on(board):
        label = "useless" if threat.is_useless else "odd" if threat.is_odd else "even"
        at = _place(board.height, threat.cell)
        marks.append(Mark(Role.THREAT, at, label, side=threat.side.symbol))
    return tuple(marks)


def sketch_marks(sketch: Sketch, shape: Shape, turn: Side) -> tuple[Mark, ...]:
    def at(bit: int) -> Place:
        return _place(shape.height, shape.cell(bit))

    side, sides = sketch.side.symbol, (turn.symbol, turn.other.symbol)
    return (
        *(Mark(Role.STROKE, at(line & -line), side=side, to=at(line)) for line in sketch.lines),
        *(Mark(Role.CLAIM, at(cell), side=side) for cell in each_bit(sketch.claimed)),
        *(
            Mark(Role.PLAN, at(c), str(n + 1), side=sides[n % 2])
            for n, c in enumerate(sketch.moves)
        ),
        *(Mark(Role.THREAT, at(cell), side=side) for cell in each_bit(sketch.threats)),
    )


def overlay_of(values: Mapping[Any, Value]) -> Overlay:
    """The columns that are proved best are marked, unless that is all of them."""
    marks = [
        Mark(Role.VALUE, (column,), str(v), v.leaning, v.outcome is not None, v.in_a_sentence())
        for column, v in sorted(values.items())
    ]
    if len(best := unbeaten(values)) < len(values):
        marks += [Mark(Role.BEST, (column,)) for column in best]
    return Overlay(tuple(marks))


def _place(height: int, cell: Cell) -> Place:
    return cell[0], height - 1 - cell[1]

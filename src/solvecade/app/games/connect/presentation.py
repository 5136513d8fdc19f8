"""How a Connect-N board looks, and what its coach sees there, as marks."""

from collections.abc import Mapping
from typing import Any

from solvecade.app.boards import Discs, Mark, Overlay, Place, Role
from solvecade.app.controls import Remark
from solvecade.app.games.game import Presentation
from solvecade.app.games.rules import LOST_TURN, Hint
from solvecade.app.view import Ending
from solvecade.connect import Board, Side
from solvecade.connect.board import grid_of, last_disc, text_of
from solvecade.connect.coach.explanations import Explanation
from solvecade.connect.coach.ideas import Sketch
from solvecade.connect.coach.threats import threats_on
from solvecade.connect.coach.values import Value, unbeaten
from solvecade.connect.shape import Cell, Shape, each_bit

SWAP = "swap"
"""The pie rule's move, as it is saved."""


class ConnectPresentation(Presentation[Board]):
    def __init__(self, shape: Shape, is_x_red: bool) -> None:
        self._is_x_red, self.prompt = is_x_red, f"column {columns_in_words(shape.width)}"
        if shape.connect != Shape().connect:
            self.unusual_rules = f"It takes {shape.connect} in a row to win."
        if shape.connect > max(shape.width, shape.height):
            self.advice = Remark("A sure draw", f"{shape_in_words(shape)}.")

    def contents(self, state: Board) -> Discs:
        return discs_of(state, self._is_x_red)

    def marks(self, state: Board, move: str | None) -> tuple[Mark, ...]:
        return marks_on(state)

    def describe_move(self, move: str) -> str:
        return {LOST_TURN: "Losing the turn", SWAP: "The swap"}.get(move, f"Column {move}")

    def ending(
        self, state: Board, is_won: bool, ply: int, seconds: float, wasted: int | None
    ) -> Ending:
        return Ending("", figures=(f"Moves: {text_of(state)}",))


def columns_in_words(width: int) -> str:
    return f"1-{width}" if width > 1 else "1"


def shape_in_words(shape: Shape) -> str:
    if shape.connect > max(shape.width, shape.height):
        return f"No line of {shape.connect} fits on this board, so it will be a draw"
    return f"{shape.connect} in a row on {shape.width} columns and {shape.height} rows"


def discs_of(board: Board, is_x_red: bool = True) -> Discs:
    rows = tuple("".join([".XO"[disc] for disc in row]) for row in grid_of(board))
    return Discs(rows, "X" if is_x_red else "O", board.turn.symbol)


def hint_from(found: Explanation, words: str) -> Hint:
    plan, marks = found.plan, sketch_marks(found.sketch, found.position.shape, found.turn)
    line = tuple(str(column + 1) for column in (plan or found).line)
    return Hint(words, marks, line[:1], line, plan and plan.plan)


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
        marks.append(
            Mark(Role.THREAT, at, label, side=threat.side.symbol, is_useless=threat.is_useless)
        )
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
        *(
            Mark(Role.RANK, at(cell), str(rank))
            for rank, cells in enumerate(sketch.ranks, 1)
            for cell in each_bit(cells)
        ),
        *(Mark(Role.THREAT, at(cell), side=side) for cell in each_bit(sketch.threats)),
    )


def overlay_of(values: Mapping[Any, Value]) -> Overlay:
    """The columns that are proved best are marked, unless that is all of them."""
    marks = [
        Mark(
            Role.VALUE,
            (column,),
            str(value),
            value.leaning,
            is_proved=value.outcome is not None,
            words=value.in_a_sentence(),
            outcome=str(value).split()[0],
            moves=value.moves,
            heading=f"Column {column + 1}",
        )
        for column, value in sorted(values.items())
    ]
    if len(best := unbeaten(values)) < len(values):
        marks += [Mark(Role.BEST, (column,)) for column in best]
    return Overlay(tuple(marks))


def _place(height: int, cell: Cell) -> Place:
    return cell[0], height - 1 - cell[1]

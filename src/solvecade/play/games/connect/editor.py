"""Setting up a position disc by disc, as from a real board."""

import dataclasses
import functools
from collections.abc import Callable, Iterator

from solvecade.connect import Board
from solvecade.core.errors import InputError, quote
from solvecade.play.activity import Activity, Offer
from solvecade.play.pictures import Discs
from solvecade.play.room import Room
from solvecade.play.view import Action, Group, Player, Remark, View

_RED, _YELLOW, _REMOVE = "X", "O", "."
_TOOLS = {
    _RED: Action("red", "Red", "r", about="drop red discs"),
    _YELLOW: Action("yellow", "Yellow", "y", about="drop yellow discs"),
    _REMOVE: Action("remove", "Take off", "t", about="take the top disc off a column"),
}
_CLEAR = Action("clear", "Clear", "c", about="empty the board")
_SEATS = Player("Red", True, _RED, "red"), Player("Yellow", True, _YELLOW, "yellow")
_HOW = Remark(
    "Disc by disc", "Choose a colour, and fill each column from the bottom, in any order."
)


class Editor(Activity):
    """Here X is always red. `then` takes the board, and whether its X is."""

    SCREEN = "exercise"

    def __init__(
        self, room: Room, picture: Discs, connect: int, then: Callable[[Board, bool], Activity]
    ) -> None:
        super().__init__(room)
        self._height, self._connect, self._then = len(picture.rows), connect, then
        self._columns = [
            [_RED if disc == picture.red else _YELLOW for disc in reversed(column) if disc != "."]
            for column in zip(*picture.rows, strict=True)
        ]
        self._tool = _RED if picture.turn == picture.red else _YELLOW

    def view(self, seat: int | None) -> View:
        actions = self._actions(seat)
        refusals = [action.refusal for action in actions if action.group is Group.NEXT]
        fault = [Remark("Not a position yet", f"{refusals[0].capitalize()}.")] * all(refusals)
        return View(
            game="connect",
            title="Set up",
            variant=f"Connect {self._connect} on {len(self._columns)}x{self._height}",
            picture=Discs(self._rows, _RED, self._tool),
            position=self.position,
            seats=_SEATS,
            mover=int(self._tool == _YELLOW),
            may_move=seat is not None,
            prompt=f"column 1-{len(self._columns)}",
            actions=actions,
            remarks=(_HOW, *fault),
        )

    @property
    def _rows(self) -> tuple[str, ...]:
        columns = ("".join(column).ljust(self._height, ".") for column in self._columns)
        return tuple(map("".join, zip(*columns, strict=True)))[::-1]

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        for tool, action in _TOOLS.items():
            choose = functools.partial(setattr, self, "_tool", tool)
            yield dataclasses.replace(action, is_on=tool == self._tool), choose
        yield _CLEAR, self._clear
        for player in _SEATS:
            try:
                analyse, no = functools.partial(self._then, *self._board(player.symbol)), ""
            except InputError as error:
                analyse, no = functools.partial(self._then, Board(), True), str(error)
            label, about = f"{player.name} to move", f"analyse it with {player.colour} to move"
            yield Action(f"{player.colour} moves", label, "", Group.NEXT, about, no), analyse

    def _board(self, mover: str) -> tuple[Board, bool]:
        """The side with more discs started, and with as many, the one to move."""
        red, yellow = (sum(row.count(side) for row in self._rows) for side in (_RED, _YELLOW))
        if (yellow - red if mover == _RED else red - yellow) not in (0, 1):
            raise InputError(f"red has {red} and yellow has {yellow}, but they take turns")
        is_x_red = red > yellow or (red == yellow and mover == _RED)
        grid = [[(".XO" if is_x_red else ".OX").index(disc) for disc in row] for row in self._rows]
        return Board.from_grid(grid, self._connect), is_x_red

    def _take(self, seat: int | None, action: str) -> None:
        number, columns = action.removeprefix("type "), dict(enumerate(self._columns, 1))
        if (column := next((c for n, c in columns.items() if str(n) == number), None)) is None:
            raise InputError(f"{quote(number)} is not a column")
        if len(column) == (0 if self._tool == _REMOVE else self._height):
            raise InputError(f"column {number} is {'full' if column else 'empty'}")
        column[:] = column[:-1] if self._tool == _REMOVE else [*column, self._tool]
        self._note_a_new_position()

    def _clear(self) -> None:
        self._columns = [[] for _ in self._columns]
        self._tool = _RED
        self._note_a_new_position()

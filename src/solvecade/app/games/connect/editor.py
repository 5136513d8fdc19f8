"""Setting up a position disc by disc, as from a real board."""

import functools
from collections.abc import Iterator

from msgspec.structs import replace

from solvecade.app.activities.activity import Activity, Offer, offer_only
from solvecade.app.boards import Discs
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Effect, Group, Remark
from solvecade.app.games.connect.presentation import columns_in_words, discs_of
from solvecade.app.registry import Visitor
from solvecade.app.view import BoardView, Layout, Player, View
from solvecade.connect import Board
from solvecade.connect.reading import pasting
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, quote

_RED, _YELLOW, _REMOVE = "X", "O", "."
_TOOLS = {
    _RED: Command("red", "Red", "r", about="drop red discs"),
    _YELLOW: Command("yellow", "Yellow", "y", about="drop yellow discs"),
    _REMOVE: Command("remove", "Take off", "t", about="take the top disc off a column"),
}
_CLEAR = Command("clear", "Clear", "c", about="empty the board", icon="delete")
_SEATS = Player("Red", True, _RED, "red"), Player("Yellow", True, _YELLOW, "yellow")
_INSTRUCTIONS = Remark(
    "Disc by disc", "Choose a colour, and fill each column from the bottom, in any order."
)


def open_editor(visitor: Visitor, address: str) -> "Editor":
    entry = pasting.read_pasted(f"?{address.partition('?')[2] or 'pos='}", Shape())
    discs = discs_of(entry.board, entry.first_colour != "yellow")
    return Editor(visitor.registry.context, discs, entry.board.connect)


class Editor(Activity):
    """Here X is always red, as who moved first is known only once the position is complete."""

    def __init__(self, context: AppContext, discs: Discs, connect: int) -> None:
        super().__init__(context)
        self._height, self._connect = len(discs.rows), connect
        self._columns = [
            [_RED if disc == discs.red else _YELLOW for disc in reversed(column) if disc != "."]
            for column in zip(*discs.rows, strict=True)
        ]
        self._tool = _RED if discs.turn == discs.red else _YELLOW

    def view(self, seat: int | None) -> View:
        commands, remarks = self._commands(seat), [_INSTRUCTIONS]
        refusals = [command.refusal for command in commands if command.group is Group.NEXT]
        if all(refusals):
            remarks.append(Remark("Not a position yet", f"{refusals[0].capitalize()}."))
        board = BoardView(
            game="connect",
            contents=Discs(self._rows, _RED, self._tool),
            position=self.position,
            mover=int(self._tool == _YELLOW),
            is_playable=True,
            may_move=seat is not None,
            prompt=f"column {columns_in_words(len(self._columns))}",
        )
        return View(
            layout=Layout.EXERCISE,
            title="Set up",
            variant=f"Connect {self._connect} on {len(self._columns)}x{self._height}",
            board=board,
            seats=_SEATS,
            commands=commands,
            remarks=tuple(remarks),
        )

    @property
    def _rows(self) -> tuple[str, ...]:
        columns = ("".join(column).ljust(self._height, ".") for column in self._columns)
        return tuple(map("".join, zip(*columns, strict=True)))[::-1]

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        for tool, command in _TOOLS.items():
            choose = functools.partial(setattr, self, "_tool", tool)
            yield replace(command, is_on=tool == self._tool), choose
        yield _CLEAR, self._clear
        for player in _SEATS:
            label, about = f"{player.name} to move", f"analyse it with {player.colour} to move"
            done = Command(
                f"{player.colour} moves", label, "", Group.NEXT, about, effect=Effect.LINK
            )
            try:
                done = replace(
                    done, text=f"explore?{pasting.to_query(*self._board(player.symbol))}"
                )
            except InputError as error:
                done = replace(done, refusal=str(error))
            yield offer_only(done)

    def _board(self, mover: str) -> tuple[Board, bool]:
        """The board, and whether red began. With equal counts, the side to move began."""
        red, yellow = (sum(row.count(side) for row in self._rows) for side in (_RED, _YELLOW))
        if (yellow - red if mover == _RED else red - yellow) not in (0, 1):
            raise InputError(f"red has {red} and yellow has {yellow}, but they take turns")
        is_x_red = red > yellow or (red == yellow and mover == _RED)
        grid = [[(".XO" if is_x_red else ".OX").index(disc) for disc in row] for row in self._rows]
        return Board.from_grid(grid, self._connect), is_x_red

    def _take_input(self, seat: int | None, text: str) -> None:
        number, columns = text.removeprefix("type "), dict(enumerate(self._columns, 1))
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

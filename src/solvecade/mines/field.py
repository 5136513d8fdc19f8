"""The rules of play: revealing, flagging and chording."""

import copy

from solvecade.core.display import count_of
from solvecade.core.errors import NoEffectError
from solvecade.core.grids import Cell, block, check_cell, place, put
from solvecade.mines.board import Board
from solvecade.mines.position import Position


class Field:
    """A game in progress. `rows` are what the player sees, and `exploded` the mines that were hit.

    The `board` may be set as late as the first reveal.
    """

    def __init__(self, width: int, height: int, mine_count: int) -> None:
        self.width, self.height, self.mine_count = width, height, mine_count
        self.board: Board | None = None
        self.exploded: frozenset[Cell] = frozenset()
        self.open_count = self.flag_count = 0
        self.rows = ["H" * width] * height

    def copy(self) -> "Field":
        """A copy is cheap, as it shares each row until one of the two changes it."""
        twin = copy.copy(self)
        twin.rows = self.rows.copy()
        return twin

    @classmethod
    def on(cls, board: Board) -> "Field":
        field = cls(board.width, board.height, len(board.mines))
        field.board = board
        for cell in board.flagged:
            field.toggle_flag(cell)
        field.open_count = board.uncover(field.rows, board.opened)
        return field

    @property
    def is_won(self) -> bool:
        safe_cells = self.width * self.height - self.mine_count
        return self.open_count == safe_cells and not self.exploded

    @property
    def is_over(self) -> bool:
        return self.is_won or bool(self.exploded)

    @property
    def mines_left(self) -> int:
        return 0 if self.is_won else self.mine_count - self.flag_count

    @property
    def position(self) -> Position:
        """What the player can see. In a lost game, that is from before the mine was hit."""
        return Position(self.mine_count, tuple(self.rows))

    def shown(self, cell: Cell) -> str:
        """A digit, `H` or `F`."""
        return self.rows[cell[1]][cell[0]]

    @property
    def faces(self) -> tuple[str, ...]:
        """The rows to draw. A win flags every mine. A loss shows each mine as `*`, those that were
        hit as `@`, and each wrong flag as `X`."""
        if not (self.board and self.is_over):
            return tuple(self.rows)
        rows = [list(row.replace("F", "X")) for row in self.rows]
        for x, y in self.board.mines:
            is_flagged = self.is_won or rows[y][x] == "X"
            rows[y][x] = "@" if (x, y) in self.exploded else "F" if is_flagged else "*"
        return tuple(map("".join, rows))

    def targets(self, cell: Cell) -> list[Cell]:
        """What a click here would open. It raises an error with the reason if that is nothing."""
        check_cell(cell, self.width, self.height)
        shown = self.shown(cell)
        if shown == "H":
            return [cell]
        if shown == "F":
            raise NoEffectError(f"{place(cell)} is flagged, so it can't be opened")
        around = block(cell, self.width, self.height)
        hidden = [other for other in around if self.shown(other) == "H"]
        flags = sum(self.shown(other) == "F" for other in around)
        if not hidden:
            raise NoEffectError(f"{place(cell)} is open, and has no neighbour left to open")
        if flags != int(shown):
            raise NoEffectError(
                f"the {shown} at {place(cell)} has {count_of(flags, 'flag')} around it, and a "
                f"chord needs {shown}"
            )
        return hidden

    def reveal(self, cell: Cell) -> None:
        """Open a hidden cell, or chord a number that has as many flags around it."""
        assert self.board
        targets = self.targets(cell)
        self.exploded = self.board.mines.intersection(targets)
        if not self.exploded:
            self.open_count += self.board.uncover(self.rows, targets)

    def toggle_flag(self, cell: Cell) -> None:
        check_cell(cell, self.width, self.height)
        if (shown := self.shown(cell)).isdigit():
            raise NoEffectError(f"{place(cell)} is open, so it can't be flagged")
        put(self.rows, cell, "H" if shown == "F" else "F")
        self.flag_count += -1 if shown == "F" else 1

"""The rules of play: revealing, flagging and chording."""

from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.grids import Cell, block, check_cell, place
from solvecade.mines.board import Board
from solvecade.mines.position import FLAG, HIDDEN, Position

_WALL, _ZERO = ord("\n"), ord("0")


class Field:
    """Its `board` may be set as late as the first reveal. `exploded` are the mines it hit."""

    def __init__(self, width: int, height: int, mine_count: int) -> None:
        self.width, self.height, self.mine_count = width, height, mine_count
        self.board: Board | None = None
        self.exploded: frozenset[Cell] = frozenset()
        self.open_count = self.flag_count = 0
        # The rows as text, with a wall all round, so that a flood needs no test for the edge.
        stride = self._stride = width + 1
        wall, row = bytes([_WALL]), bytes([HIDDEN]) * width
        self._shown = bytearray(wall * (stride + 1) + (row + wall) * height + wall * (stride + 1))
        self._around = [dy * stride + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]

    @classmethod
    def on(cls, board: Board) -> "Field":
        field = cls(board.width, board.height, len(board.mines))
        field.board = board
        for cell in board.flagged:
            field.toggle_flag(cell)
        field._open(list(board.opened))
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
        return Position(self.mine_count, tuple(self._shown.decode().split()))

    def shown(self, cell: Cell) -> str:
        """A digit, `H` or `F`."""
        return chr(self._shown[self._index(cell)])

    def face(self, cell: Cell) -> str:
        """As `shown`, but a loss also shows each `mine`, the one `hit`, and each `wrong` flag."""
        shown = self.shown(cell)
        if shown.isdigit() or not (self.board and self.is_over):
            return shown
        if cell not in self.board.mines:
            return "wrong" if shown == "F" else shown
        return "hit" if cell in self.exploded else "F" if shown == "F" or self.is_won else "mine"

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
            self._open(targets)

    def toggle_flag(self, cell: Cell) -> None:
        check_cell(cell, self.width, self.height)
        index = self._index(cell)
        if self._shown[index] not in (HIDDEN, FLAG):
            raise NoEffectError(f"{place(cell)} is open, so it can't be flagged")
        was_flagged = self._shown[index] == FLAG
        self._shown[index] = HIDDEN if was_flagged else FLAG
        self.flag_count += -1 if was_flagged else 1

    def _index(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._stride + cell[0] + 1

    def _open(self, cells: list[Cell]) -> None:
        assert self.board
        shown, numbers, waiting = self._shown, self.board.numbers, [*map(self._index, cells)]
        while waiting:
            index = waiting.pop()
            if shown[index] == HIDDEN:
                row, x = divmod(index - 1, self._stride)
                shown[index] = _ZERO + numbers[row - 1][x]
                self.open_count += 1
                if shown[index] == _ZERO:
                    waiting += [index + by for by in self._around if shown[index + by] == HIDDEN]


class NoEffectError(InputError):
    """A click that does nothing. A window lets it pass, and a terminal says why."""

"""ZiNi: an estimate of the fewest clicks that clear a board, with flags and chords.

The greedy form keeps chording the number that saves the most clicks. Where none breaks even, it
makes one of the clicks that 3BV counts. No step costs more clicks than the 3BV that it clears.
"""

import heapq

from solvecade.core.grids import Cell, block, cells_of
from solvecade.mines.board import Board


def zini_clicks(board: Board) -> list[Cell]:
    """The cells to click, in order. A click flags a mine, and chords an open number."""
    return _GreedySolver(board).clicks


class _GreedySolver:
    def __init__(self, board: Board) -> None:
        self._board, size = board, (board.width, board.height)
        self._near = {cell: block(cell, *size) for cell in cells_of(*size)}
        self._hidden, self._unflagged = self._near.keys() - board.mines, {*board.mines}
        self._numbers = {(x, y) for x, y in self._hidden if board.numbers[y][x]}
        self._click_for = {
            cell: click
            for click, opened in board.fewest_clicks.items()
            for cell in opened
            if cell == click or cell not in self._numbers
        }
        """For each hidden cell whose opening would save a click that 3BV counts, that click."""
        self._chords: list[tuple[int, Cell]] = []
        """A heap of chords, by the clicks they cost less those they save. Some are out of date."""
        self._changed = {*self._numbers}
        self.clicks: list[Cell] = []
        for click in board.fewest_clicks:
            while chord := self._best_chord():
                self._chord(chord)
            if click in self._hidden:
                self.clicks.append(click)
                self._open(click)

    def _net_cost(self, cell: Cell) -> int:
        near, click_for = self._near[cell], self._click_for
        cost = (cell in self._hidden) + len(self._unflagged.intersection(near)) + 1
        return cost - len({click_for[other] for other in near if other in click_for})

    def _best_chord(self) -> Cell | None:
        for cell in self._changed & self._numbers:
            if (cost := self._net_cost(cell)) <= 0:
                heapq.heappush(self._chords, (cost, cell))
        self._changed.clear()
        while self._chords:
            cost, cell = heapq.heappop(self._chords)
            if cost == self._net_cost(cell):
                return cell
        return None

    def _chord(self, cell: Cell) -> None:
        flags = [other for other in self._near[cell] if other in self._unflagged]
        self.clicks += [cell, *flags, cell] if cell in self._hidden else [*flags, cell]
        self._unflagged.difference_update(flags)
        self._changed.update(*(self._near[flag] for flag in flags))
        for other in self._near[cell]:
            if other in self._hidden:
                self._open(other)

    def _open(self, cell: Cell) -> None:
        click = self._click_for.get(cell)
        for opened in self._board.fewest_clicks[click] if click else [cell]:
            self._hidden.discard(opened)
            self._click_for.pop(opened, None)
            self._changed.update(self._near[opened])

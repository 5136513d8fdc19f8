"""Many positions as one array of grids, top row first: 0 empty, 1 X, 2 O."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvecade.connect import Board, InvalidPositionError, Side
from solvecade.connect.board import position_of, shape_in_use
from solvecade.connect.shape import Shape, shape_of
from solvecade.core.errors import InputError, wrong_type

BLOCK = 4096
"""This many grids are worked on at a time, so that the memory does not grow."""

_WANTED = "a list of Boards, or an array of grids"


class Grids(NamedTuple):
    """Unfinished positions of one shape. `turns` has each one's side to move, as 1 or 2."""

    shape: Shape
    cells: NDArray[np.int8]
    turns: NDArray[np.int8]

    def board(self, index: int) -> Board:
        return Board.from_grid(self.cells[index], self.shape.connect, turn=Side(self.turns[index]))

    def part(self, start: int, end: int) -> "Grids":
        return Grids(self.shape, self.cells[start:end], self.turns[start:end])

    @property
    def legal(self) -> NDArray[np.bool]:
        return np.equal(self.cells[:, 0], 0)

    def bitboards(self) -> NDArray[np.uint8]:
        """For each grid, the mover's discs and then the other side's, as the kernel reads them."""
        shape, count = self.shape, len(self.cells)
        places = np.arange(shape.width) * shape.stride + np.arange(shape.height)[::-1, None]
        spread = np.zeros((count, 1, 64 * shape.words), np.int8)
        spread[:, 0, places.ravel()] = self.cells.reshape(count, shape.area)
        sides = np.stack([self.turns, 3 - self.turns], axis=1)[..., None]
        return np.packbits(spread == sides, bitorder="little").reshape(count, 16 * shape.words)


class Sizes(NamedTuple):
    """The sizes that a caller gave. A missing one comes from the boards, or is the default."""

    width: int | None
    height: int | None
    connect: int | None

    @property
    def shape(self) -> Shape:
        usual = (7, 6, 4)
        return shape_of(*(u if n is None else n for n, u in zip(self, usual, strict=True)))

    def check(self, shape: Shape) -> None:
        own = shape.width, shape.height, shape.connect
        if any(given not in (None, size) for given, size in zip(self, own, strict=True)):
            raise InputError(f"the boards are {shape.in_words}, and not the size given")


def grids_in(given: Any, sizes: Sizes) -> Grids:
    """Every position is checked here, so that no error comes after hours of work."""
    items = _items_in(given)
    if isinstance(items, np.ndarray):
        return _from_array(items, sizes)
    boards = boards_in(items, sizes)
    shape = shape_in_use(boards[0]) if boards else sizes.shape
    cells = np.empty((len(boards), shape.height, shape.width), np.int8)
    for index, board in enumerate(boards):
        cells[index] = board.to_numpy()
    return Grids(shape, cells, np.array([board.turn.value for board in boards], np.int8))


def boards_in(given: Any, sizes: Sizes) -> list[Board]:
    """The boards, which must be of one shape, and unfinished."""
    boards: list[Board] = []
    for index, item in enumerate(_items_in(given)):
        with _errors_naming(index):
            boards.append(board_from(item, sizes))
            shape_in_use(boards[0]).check_same(shape := position_of(boards[-1]).shape)
            sizes.check(shape)
    return boards


def board_from(item: Any, sizes: Sizes) -> Board:
    if isinstance(item, str):
        return Board.parse(item, *sizes)
    if isinstance(item, Board):
        return item
    return Board.from_grid(item, sizes.shape.connect, width=sizes.width, height=sizes.height)


def _items_in(given: Any) -> Iterable[Any]:
    if hasattr(given, "__array__"):
        array = np.asarray(given)
        return array if array.dtype.kind in "biuf" else list(array)
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        raise wrong_type("the boards", _WANTED, given)
    return given


@contextlib.contextmanager
def _errors_naming(index: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise type(error)(f"the board at index {index}: {error}") from None


def _from_array(array: NDArray[Any], sizes: Sizes) -> Grids:
    shape = sizes.shape
    if array.ndim == 2 and array.shape[1] == shape.area:
        array = array.reshape(-1, shape.height, shape.width)
    if array.ndim != 3 and array.shape[3:] != (2,):
        raise InvalidPositionError(
            f"an array of grids has the shape (n, height, width), (n, height, width, 2) or "
            f"(n, {shape.area}), not {array.shape}; for one grid, give [grid]"
        )
    count, height, width = array.shape[:3]
    sizes.check(shape := shape_of(width, height, shape.connect))
    grids = Grids(shape, np.empty((count, height, width), np.int8), np.empty(count, np.int8))
    for start in range(0, count, BLOCK):
        part = grids.part(start, start + BLOCK)
        is_read = _read(array[start : start + BLOCK], part)
        for index in (start + np.flatnonzero(~is_read)).tolist():
            with _errors_naming(index):
                position_of(board := Board.from_grid(array[index], shape.connect))
            grids.cells[index], grids.turns[index] = board.to_numpy(), board.turn.value
    return grids


def _read(block: NDArray[Any], into: Grids) -> NDArray[np.bool]:
    """Read many grids at once, and say which were read. `Board.from_grid` handles the rest."""
    cells = np.ascontiguousarray(np.moveaxis(block, 0, -1))  # NumPy is quick along the last axis.
    if cells.ndim == 4:
        own, other = cells[:, :, 0], cells[:, :, 1]
        is_plain = ((own == 0) & ((other == 0) | (other == 1))) | ((own == 1) & (other == 0))
        cells = np.where(is_plain, (own == 1).view(np.int8) - (other == 1), 3)
    ones, twos, minus, empty = cells == 1, cells == 2, cells == -1, cells == 0
    axes, others = (0, 1), twos | minus
    lead = ones.sum(axes, np.int16) - others.sum(axes, np.int16)
    is_signed = minus.any(axes)
    is_swapped = is_signed & (lead < 0)
    is_right = (ones | empty | np.where(is_signed, minus, twos)).all(axes)
    is_right &= (lead == 0) | (lead == np.where(is_swapped, -1, 1))
    is_right &= empty.any(axes) & ~(empty[1:] & ~empty[:-1]).any(axes)
    is_right &= ~(_has_line(ones, into.shape.connect) | _has_line(others, into.shape.connect))
    noughts = ~empty & (others ^ is_swapped)
    into.cells[:] = np.moveaxis((~empty).view(np.int8) + noughts, -1, 0)
    into.turns[:] = 1 + (lead != 0)
    return np.asarray(is_right)


def _has_line(discs: NDArray[np.bool], connect: int) -> NDArray[np.bool]:
    found = np.zeros(discs.shape[-1], bool)
    across = upward = rising = falling = discs
    for _ in range(connect - 1):
        across, upward = across[:, 1:] & across[:, :-1], upward[1:] & upward[:-1]
        rising, falling = rising[1:, :-1] & rising[:-1, 1:], falling[1:, 1:] & falling[:-1, :-1]
    for runs in (across, upward, rising, falling):
        found |= runs.any((0, 1))
    return found

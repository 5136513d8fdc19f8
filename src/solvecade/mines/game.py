"""A game for programs to play, and the boards to play it on."""

import copy
import dataclasses
import numbers
import operator
import random
from collections.abc import Iterator
from typing import Self

from solvecade.core.clues.logic import Logic
from solvecade.core.errors import InputError, SolvecadeError, named, wrong_type
from solvecade.core.grids import Cell
from solvecade.core.limit import Deadline, Limit
from solvecade.mines.analysis import analyze, counted
from solvecade.mines.board import Board
from solvecade.mines.fair import board_after_a_guess
from solvecade.mines.field import Field
from solvecade.mines.formats import board_in
from solvecade.mines.generation import boards_for, lay_mines
from solvecade.mines.position import Position, cells_showing
from solvecade.mines.rules import SIZES, FirstClick, Level, Rules, usual_mines

_SECONDS_TO_COUNT = 10


class Game:
    """A game of Minesweeper. A cell is `(x, y)`, from 0 at the top left.

    Give a `level`, or a `width` and `height`. The mines are laid at the first click.
    """

    def __init__(
        self,
        level: str | None = None,
        *,
        width: int | None = None,
        height: int | None = None,
        mine_count: int | None = None,
        first_click: str = "safe",
        no_guess: bool = False,
        logic: str | None = None,
        fair: bool = False,
        seed: int | None = None,
    ) -> None:
        rules = rules_from(level, width, height, mine_count, first_click, no_guess, logic)
        self._rules = dataclasses.replace(rules, fair=bool(fair))
        self._field = Field(rules.width, rules.height, rules.mines)
        self._seed = _rng(seed).getrandbits(64)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The game on a board with known mines, in any form that docs/formats.md lists."""
        return cls._on(board_in(text))

    @classmethod
    def _on(cls, board: Board) -> Self:
        game = cls()
        game._field = Field.on(board)
        return game

    @property
    def position(self) -> Position:
        """What a player can see. In a lost game, that is from before the mine was hit."""
        return self._field.position

    @property
    def mines(self) -> frozenset[Cell] | None:
        """The cells that have mines, or None before the first click."""
        return self._field.board.mines if self._field.board else None

    @property
    def is_over(self) -> bool:
        return self._field.is_over

    @property
    def is_won(self) -> bool:
        return self._field.is_won

    def open(self, cell: Cell) -> None:
        """Open a hidden cell, or chord a number that has as many flags around it."""
        field, cell = self._field, self._checked(cell)
        if field.board is None and field.targets(cell):
            laid = lay_mines(self._rules, cell, random.Random(self._seed))
            field.board = Board(field.width, field.height, laid)
        if self._rules.fair:
            field.board = board_after_a_guess(field, cell) or field.board
        field.reveal(cell)

    def flag(self, cell: Cell) -> None:
        """Put a flag on a hidden cell, or take it off."""
        self._field.toggle_flag(self._checked(cell))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._field = self._field.copy()
        return twin

    def __str__(self) -> str:
        return "\n".join(self._field.faces)

    def __repr__(self) -> str:
        field = self._field
        state = "won" if self.is_won else "lost" if self.is_over else f"{field.open_count} open"
        return f"<Game: {field.width}x{field.height}x{field.mine_count}, {state}>"

    def _checked(self, cell: Cell) -> Cell:
        if self.is_over:
            raise InputError("the game is over")
        try:
            x, y = map(operator.index, cell)
        except (TypeError, ValueError):
            raise wrong_type("a cell", "two whole numbers, as (x, y)", cell) from None
        return x, y


def generate(
    level: str | None = None,
    *,
    width: int | None = None,
    height: int | None = None,
    mine_count: int | None = None,
    first_click: str = "safe",
    no_guess: bool = False,
    logic: str | None = None,
    seed: int | None = None,
) -> Iterator[Game]:
    """An endless series of games with the first click made, on `mines generate`'s boards."""
    rules = rules_from(level, width, height, mine_count, first_click, no_guess, logic)
    return map(Game._on, boards_for(rules, _rng(seed)))


def rules_from(
    level: str | None,
    width: int | None,
    height: int | None,
    mine_count: int | None,
    first_click: str,
    no_guess: bool,
    logic: str | None,
) -> Rules:
    sizes = {"width": width, "height": height, "mine_count": mine_count}
    for name, size in sizes.items():
        if not isinstance(size, numbers.Integral | None):
            raise wrong_type(name, "a whole number", size)
    if level is not None and any(size is not None for size in sizes.values()):
        raise InputError("give either a level, or width, height and mine_count")
    across, down, _ = SIZES[named(Level, level, "level") or Level.BEGINNER]
    across, down = int(across if width is None else width), int(down if height is None else height)
    mines = usual_mines(across, down) if mine_count is None else int(mine_count)
    start = named(FirstClick, first_click, "first click") or FirstClick.SAFE
    return Rules(across, down, mines, start, bool(no_guess), named(Logic, logic, "logic"))


def game_under(position: Position, rng: random.Random) -> Game:
    """A game that shows this position, with its mines drawn evenly from the layouts that fit."""
    analyze(position, limit := Limit(time=_SECONDS_TO_COUNT))  # It raises if no layout fits.
    with counted(position, Deadline.start(limit)) as engine:
        if engine is None:
            raise SolvecadeError("the position is too hard to count, so its mines can't be laid")
        engine.lay_mines_to_fit(rng.getrandbits(62))
        game = Game._on(Board(position.width, position.height, engine.mines))
    field = game._field
    field.rows = list(position.rows)
    field.flag_count = len(cells_showing(position.rows, "F"))
    field.open_count = len(cells_showing(position.rows, "0-8"))
    return game


def _rng(seed: int | None) -> random.Random:
    if not isinstance(seed, numbers.Integral | None):
        raise wrong_type("seed", "a whole number", seed)
    return random.Random(None if seed is None else int(seed))

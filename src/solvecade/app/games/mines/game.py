"""A game of Minesweeper. Its mines are laid at the first click, unless it was given a board."""

import dataclasses
import functools
import itertools
import random
from collections.abc import Iterable
from typing import Any, Self

from msgspec import structs

from solvecade.app.controls import Command, Effect, Group, Remark
from solvecade.app.games.cells import identity_of, read_cell_move
from solvecade.app.games.game import DAILY, Computer, Deal, Game
from solvecade.app.games.mines.coach import MinesCoach
from solvecade.app.games.mines.rules import MinesPresentation, MinesRules
from solvecade.app.games.mines.solver import MinesSolver
from solvecade.core.limit import Deadline, Limit
from solvecade.mines.board import Board
from solvecade.mines.engine.engine import mines_kernel
from solvecade.mines.field import Field
from solvecade.mines.generation import NO_GUESS_SECONDS, lay_mines
from solvecade.mines.rules import Rules as BoardRules
from solvecade.mines.tatham import write_id

_WATCH_MOSAIC = Command(
    "mosaic",
    "Mosaic",
    "a",
    Group.ASIDE,
    icon="grid",
    effect=Effect.LINK,
    key_question=Remark("Watch a Mosaic being solved?", "Your game waits, with its clock stopped."),
    confirm_label="Watch",
)
_IF_SET = "logic", "fair", "daily"
"""These settings are saved only if they are in force."""


class MinesGame(Game[Field]):
    KIND, MAY_RESTART = "mines", False

    def __init__(
        self,
        size: BoardRules,
        free_flags: bool = False,
        rng: random.Random | None = None,
        board: Board | None = None,
        is_known: bool = False,
        daily: str = "",
    ) -> None:
        """`daily` is the date of a daily board."""
        self._daily = daily
        self.size, self.free_flags, self._rng = size, free_flags, rng or random.Random()
        self.board, self.is_known = board, is_known
        self._starts_safely = not (is_known and board and not board.opened)
        """A board from elsewhere makes no promise about the first click."""
        self.rules, self.presentation = (
            MinesRules(size, board, free_flags),
            MinesPresentation(size, self.variant),
        )
        self.solver = MinesSolver(size.best_start, size.fair)
        self.coach = MinesCoach(self.rules, self._starts_safely, size.fair)

    @classmethod
    def on(cls, board: Board, free_flags: bool, rng: random.Random) -> Self:
        size = BoardRules(board.width, board.height, len(board.mines))
        return cls(size, free_flags, rng, board, is_known=True)

    @functools.cached_property
    def settings(self) -> dict[str, Any]:
        board = self.board
        opened, flagged = (board.opened, board.flagged) if board else ((), ())
        laid = {"board": board and write_id(board), "opened": opened, "flagged": flagged}
        given = {} if self._starts_safely else {"given": True}
        size, free_flags = vars(self.size) | {"daily": self._daily}, self.free_flags
        size = {name: value for name, value in size.items() if value or name not in _IF_SET}
        return {**size, "free_flags": free_flags, **laid, **given}

    @property
    def variant(self) -> str:
        return f"Daily, {self._daily}" if self._daily else str(self.size)

    @property
    def score_variant(self) -> str:
        return DAILY if self._daily else self.variant

    @functools.cached_property
    def puzzle_identity(self) -> tuple[str, str] | None:
        return identity_of(self.settings["board"]) if self.board else None

    def to_text(self, moves: Iterable[str]) -> str:
        return write_id(self._with_the_first_click(moves)) if self.board else self.variant

    def computers(self, may_run_code: bool) -> dict[int, Computer[Field]]:
        mines_kernel()  # The solver compiles while the player thinks.
        return {}

    def deal(self, move: str) -> Deal | None:
        if self.board or move.startswith("f"):
            return None
        size, (_, first) = self.size, read_cell_move(move, "r")

        def lay(limit: Limit) -> MinesGame:
            board = Board(size.width, size.height, lay_mines(size, first, self._rng, limit))
            if size.fair:  # Each later click needs the solver at once.
                mines_kernel().wait(Deadline(stop=limit.stop))
            return MinesGame(size, self.free_flags, self._rng, board)

        why = f"Laying the mines. {MinesSolver.WHY_SLOW}" if size.no_guess or size.fair else ""
        return Deal(lay, why, NO_GUESS_SECONDS)

    def with_a_start(self, limit: Limit, daily: str = "") -> Self:
        """The game on a new board whose first click is made, so that it is the same for anyone."""
        first, size = (self.size.width // 2, self.size.height // 2), self.size
        board = Board(size.width, size.height, lay_mines(size, first, self._rng, limit), (first,))
        return type(self)(size, self.free_flags, random.Random(), board, daily=daily)

    def links(self) -> Iterable[Command]:
        address = f"backtracking/{self.size.width}x{self.size.height}"
        return [structs.replace(_WATCH_MOSAIC, text=address)]

    def another(self, limit: Limit) -> Self:
        return type(self)(self.size, self.free_flags, self._rng)

    def same_again(self, moves: Iterable[str]) -> Self:
        """It starts with the same first click made, unless that click would end it."""
        board = self._with_the_first_click(moves)
        board = self.board or board if Field.on(board).is_over else board
        return type(self)(self.size, self.free_flags, self._rng, board, is_known=True)

    def _with_the_first_click(self, moves: Iterable[str]) -> Board:
        board = self.board
        assert board
        clicks = (read_cell_move(move, "r")[1] for move in moves if move.startswith("r"))
        first = tuple(cell for cell in itertools.islice(clicks, 1) if cell not in board.mines)
        return dataclasses.replace(board, opened=board.opened or first)

"""A game of Minesweeper. Its mines are laid at the first click, unless it was given a board."""

import dataclasses
import functools
import random
from collections.abc import Callable
from typing import Any, Self, TypeVar

from solvecade.core.clues.hints import Hint
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.grids import Cell, check_cell, place
from solvecade.core.limit import Limit
from solvecade.mines.analysis import Analysis, analyze
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.formats import cell_from_json
from solvecade.mines.generation import NO_GUESS_SECONDS, lay_mines
from solvecade.mines.hints import find_hint, judge_loss
from solvecade.mines.position import Position
from solvecade.mines.rules import FirstClick, Rules
from solvecade.mines.tatham import read_id, write_id
from solvecade.play.games.cells import cell_move, cell_of, read_cell_move
from solvecade.play.solo import SoloGame
from solvecade.play.thought import Thought

A = TypeVar("A")

REVEAL, FLAG = "r", "f"

_SECONDS_TO_THINK = 2.0


class MinesGame(SoloGame[Field]):
    """With `free_flags`, there may be more flags than mines."""

    KIND, TITLE, TIME_DIGITS = "mines", "Minesweeper", 3

    def __init__(
        self,
        rules: Rules,
        free_flags: bool = False,
        rng: random.Random | None = None,
        board: Board | None = None,
    ) -> None:
        self.rules, self.free_flags, self._rng = rules, free_flags, rng or random.Random()
        self.board, self._id = board, board and write_id(board)
        super().__init__()
        self.log.helped = board is not None  # Its mines could have been looked at.

    @classmethod
    def on(cls, board: Board, free_flags: bool, rng: random.Random) -> Self:
        return cls(Rules(board.width, board.height, len(board.mines)), free_flags, rng, board)

    def another(self) -> "MinesGame":
        return MinesGame(self.rules, self.free_flags, self._rng)

    def same_again(self) -> "MinesGame":
        """It starts with the same first click made, unless that would end it."""
        assert self.board
        board = dataclasses.replace(self.board, opened=self._first_clicks)
        board = self.board if Field.on(board).is_over else board
        return MinesGame(self.rules, self.free_flags, self._rng, board)

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        width, height, mines = (int(settings[key]) for key in ("width", "height", "mines"))
        first_click = FirstClick(settings["first_click"])
        rules = Rules(width, height, mines, first_click, bool(settings["no_guess"]))
        board = None
        if settings["board"] is not None:
            opened, flagged = (
                tuple(map(cell_from_json, settings[k])) for k in ("opened", "flagged")
            )
            board = Board(
                rules.width, rules.height, read_id(settings["board"]).mines, opened, flagged
            )
            if len(board.mines) != rules.mines:
                raise InputError("its board has another number of mines")
        return cls(rules, bool(settings["free_flags"]), board=board)

    @property
    def settings(self) -> dict[str, Any]:
        opened, flagged = (self.board.opened, self.board.flagged) if self.board else ((), ())
        board = {"board": self._id, "opened": opened, "flagged": flagged}
        return {**vars(self.rules), "free_flags": self.free_flags, **board}

    def opening(self) -> Field:
        if self.board:
            return Field.on(self.board)
        return Field(self.rules.width, self.rules.height, self.rules.mines)

    def after(self, state: Field, move: str) -> Field:
        letter, cell = read_cell_move(move, REVEAL + FLAG)
        if letter == FLAG:
            state.toggle_flag(cell)
        elif state.board is None:
            raise InputError("a cell was opened before the mines were laid")
        else:
            state.reveal(cell)
        return state

    @property
    def outcome(self) -> int | None:
        return 1 if self.state.is_won else -1 if self.state.exploded else None

    @property
    def is_timed(self) -> bool:
        return self.state.open_count > 0

    @property
    def variant(self) -> str:
        return str(self.rules)

    @property
    def clipboard(self) -> str:
        if self.board is None:
            return self.variant
        return write_id(dataclasses.replace(self.board, opened=self._first_clicks))

    def in_words(self, move: str) -> str:
        letter, cell = read_cell_move(move, REVEAL + FLAG)
        return f"{'Flag' if letter == FLAG else 'Click'} at {place(cell)}"

    @property
    def figures(self) -> tuple[str, ...]:
        """For a game that is over. After a loss, 3BV/s counts the part that was cleared."""
        assert self.board
        needed, clicks = self.board.fewest_clicks, len(self.log.steps)
        cleared = sum(self.state.shown(cell).isdigit() for cell in needed)
        pace = f"{cleared / self.seconds:.2f}" if self.seconds else "-"
        return (
            f"Time {self.seconds:.3f} s",
            f"3BV {cleared:,}" + ("" if self.state.is_won else f" of {len(needed):,}"),
            f"3BV/s {pace}",
            f"Clicks {clicks:,}",
        )

    def start_laying(self, first: Cell) -> Thought[frozenset[Cell]]:
        """A no-guess board takes a while. To not wait in `reveal`, `lay` this result first."""
        self.state.targets(first)
        return Thought(
            functools.partial(lay_mines, self.rules, first, self._rng), NO_GUESS_SECONDS, first
        )

    def lay(self, mines: frozenset[Cell]) -> None:
        self.board = self.state.board = Board(self.rules.width, self.rules.height, mines)
        self._id = write_id(self.board)
        self.mark_if_seen("board")

    def reveal(self, cell: Cell) -> None:
        self.state.targets(cell)
        if self.board is None:
            self.lay(lay_mines(self.rules, cell, self._rng))
        self.play(cell_move(REVEAL, cell))

    def flag(self, cell: Cell) -> None:
        check_cell(cell, self.rules.width, self.rules.height)
        if self._is_out_of_flags and self.state.shown(cell) == "H":
            mines = count_of(self.rules.mines, "mine")
            raise InputError(f"there are no flags left, as the board has only {mines}")
        self.play(cell_move(FLAG, cell))

    def hint(self) -> Thought[Hint]:
        self.mark_helped()
        if self.board is None:
            start = self.rules.best_start
            words = f"The first click is always safe. A good place for it is {place(start)}."
            return self._think(lambda *_: Hint(words, frozenset([start])))
        steps = self.log.steps
        near = cell_of(steps[-1].move) if steps else (0, 0)
        return self._think(lambda position, limit: find_hint(position, limit, near))

    def analysis(self) -> Thought[Analysis]:
        self.mark_helped()
        return self._think(analyze)

    def plan(self) -> Thought[Hint]:
        """All the cells that are sure, or else a guess, for the solver to `follow`."""
        if self.board is None:
            return self.hint()
        self.mark_helped()
        return self._think(_plan)

    def follow(self, hint: Hint, most: int | None = None) -> bool:
        """Make up to so many of the moves that a hint calls for, and say whether there were any."""
        field, made = self.state, 0
        wanted = [(FLAG, cell) for cell in sorted(hint.mines)]
        wanted += [(REVEAL, cell) for cell in ([hint.guess] if hint.guess else sorted(hint.safe))]
        with self.saving_once():
            for letter, cell in wanted:
                if made == most or self.outcome is not None:
                    break
                shown = field.shown(cell)
                if letter == REVEAL and shown in "HF":
                    if shown == "F":
                        self.flag(cell)
                    self.reveal(cell)
                    made += 1
                elif shown == "H" and not self._is_out_of_flags:
                    self.flag(cell)
                    made += 1
        return made > 0

    def verdict(self) -> Thought[Hint]:
        """On the click that lost."""
        hit = min(self.state.exploded)
        return self._think(lambda position, limit: judge_loss(position, hit, limit))

    @property
    def _is_out_of_flags(self) -> bool:
        return not self.free_flags and self.state.mines_left <= 0

    @property
    def _first_clicks(self) -> tuple[Cell, ...]:
        assert self.board
        moves = (read_cell_move(step.move, REVEAL + FLAG) for step in self.log.steps)
        first = next((cell for letter, cell in moves if letter == REVEAL), None)
        return self.board.opened or ((first,) if first and first not in self.board.mines else ())

    def _think(self, think: Callable[[Position, Limit], A]) -> Thought[A]:
        position = self.state.position
        return Thought(functools.partial(think, position), _SECONDS_TO_THINK, self.version)


def _plan(position: Position, limit: Limit) -> Hint:
    analysis = analyze(position, limit)
    guess = None if analysis.safe else analysis.best
    unflagged = frozenset((x, y) for x, y in analysis.mines if position.rows[y][x] == "H")
    return Hint("", frozenset(analysis.safe), unflagged, guess=guess)

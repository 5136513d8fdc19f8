"""Minesweeper's rules, and how its board looks.

A move is saved as a letter and a cell. `r` reveals or chords, and `f` flags or unflags. `w`, `c`
and `x` are a reveal, a chord and a flag that did nothing. The solver also asks for `s` and `m`,
which stand for whichever moves leave a cell open or flagged.

In a fair game, a click for which the mines were laid again ends with their new places, as an id has
them. So a saved game can be replayed with no solver.
"""

import contextlib
import dataclasses
from collections.abc import Sequence
from typing import ClassVar

from solvecade.app.boards import Mark, Minefield
from solvecade.app.controls import Remark
from solvecade.app.games.cells import (
    CellPresentation,
    cell_move,
    cell_of,
    read_cell_move,
    typed_cell,
)
from solvecade.app.games.rules import Outcome, Rules
from solvecade.app.view import Counter, Ending
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, NoEffectError
from solvecade.core.grids import check_cell, place
from solvecade.mines.board import Board
from solvecade.mines.fair import board_after_a_guess
from solvecade.mines.field import Field
from solvecade.mines.figures import Figures
from solvecade.mines.position import cells_showing
from solvecade.mines.review import Kind
from solvecade.mines.rules import Rules as BoardRules
from solvecade.mines.tatham import read_id, write_id

WASTED = {"w": Kind.REVEAL, "c": Kind.CHORD, "x": Kind.FLAG}
"""The letters of the clicks that did nothing."""

ADVICE = (
    "Click to open a cell, and right-click to flag it. Click a number that has all its flags to "
    "open the rest around it. Arrows, Space and F do the same."
)
_FAIR_ADVICE = (
    "A guess is safe when no cell can be proved safe, and loses when one can. Click to open a "
    "cell, and right-click to flag it."
)


class MinesRules(Rules[Field]):
    def __init__(self, size: BoardRules, board: Board | None, free_flags: bool) -> None:
        """`board` is None until the mines are laid. With `free_flags`, there may be more flags than
        mines."""
        self._size, self._board, self._free_flags = size, board, free_flags

    def opening(self) -> Field:
        if self._board:
            return Field.on(self._board)
        return Field(self._size.width, self._size.height, self._size.mines)

    def after(self, state: Field, move: str) -> Field:
        (letter, cell), field = read_cell_move(move, "rfwcx"), state.copy()
        field.board = field.board or self._board
        if relaid := move.split()[3:]:
            field.board = _board_in(relaid[0], field)
        if letter in WASTED:
            return field
        if letter == "f":
            field.toggle_flag(cell)
        elif self._board is None:
            raise InputError("a cell was opened before the mines were laid")
        else:
            field.reveal(cell)
        return field

    def outcome(self, state: Field) -> Outcome | None:
        return Outcome(0) if state.is_won else Outcome(None) if state.exploded else None

    def moves_for(self, state: Field, text: str) -> Sequence[str]:
        letter, cell = read_cell_move(text, "rfsmc")
        check_cell(cell, state.width, state.height)
        shown, has_no_flag = state.shown(cell), not self._free_flags and state.mines_left <= 0
        letters = letter
        if letter == "s":
            letters = {"H": "r", "F": "fr"}.get(shown, "")
        elif letter == "m":
            letters = "f" if shown == "H" and not has_no_flag else ""
        elif letter == "c":
            raise NoEffectError(f"{place(cell)} is not a number, so it has no chord")
        elif letter == "r":
            state.targets(cell)  # This raises an error if the click would open nothing.
        elif shown.isdigit():
            state.copy().toggle_flag(cell)  # This raises the error that an open cell takes no flag.
        elif shown == "H" and has_no_flag:
            mines = count_of(self._size.mines, "mine")
            raise InputError(f"there are no flags left, as the board has only {mines}")
        moves = [cell_move(letter, cell) for letter in letters]
        if self._size.fair and letters.endswith("r"):
            before = self.after(state, moves[0]) if letters == "fr" else state
            if board := board_after_a_guess(before, cell):
                moves[-1] += f" {write_id(board).rpartition(',')[2].rpartition(':')[2]}"
        return moves

    def wasted_click(self, state: Field, text: str) -> str | None:
        with contextlib.suppress(InputError):
            letter, cell = read_cell_move(text, "rfc")
            check_cell(cell, state.width, state.height)
            is_a_chord = letter == "c" or state.shown(cell).isdigit()
            return cell_move("x" if letter == "f" else "c" if is_a_chord else "w", cell)
        return None

    def parse_typed(self, state: Field, entry: str) -> str:
        example = "a column and a row, as in 3 7 or f 3 7"
        letter, cell = typed_cell(entry, "fr", example, (state.width, state.height))
        return cell_move(letter or "r", cell)

    def has_begun(self, state: Field) -> bool:
        return state.open_count > 0


def _board_in(mines: str, field: Field) -> Board:
    board = read_id(f"{field.width}x{field.height}:{mines}")
    shown = cells_showing(field.rows, "0-8")
    fits = all(board.numbers[y][x] == int(field.rows[y][x]) for x, y in shown)
    fits &= len(board.mines) == field.mine_count and board.mines.isdisjoint(shown)
    if not (field.board and fits):
        raise InputError("mines were moved to where they don't fit the numbers")
    return dataclasses.replace(field.board, mines=board.mines)


class MinesPresentation(CellPresentation[Field]):
    TIME_DIGITS = 3
    MOVE_WORDS: ClassVar = {
        "r": "Click",
        "f": "Flag",
        "w": "Click",
        "c": "Chord",
        "x": "Right click",
    }
    prompt = "Column and row, or f and those to flag"

    def __init__(self, size: BoardRules, variant: str) -> None:
        self._width, self.advice = (
            size.width,
            Remark(variant, _FAIR_ADVICE if size.fair else ADVICE),
        )

    def contents(self, state: Field) -> Minefield:
        return Minefield(state.faces)

    def marks(self, state: Field, move: str | None) -> tuple[Mark, ...]:
        return super().marks(state, None if self._is_off_the_board(move) else move)

    def describe_move(self, move: str) -> str:
        if self._is_off_the_board(move):
            return "A click off the board"
        return super().describe_move(move)

    def counters(self, state: Field) -> tuple[Counter, ...]:
        return (Counter("Mines left", f"{state.mines_left:,}"),)

    def ending(
        self, state: Field, is_won: bool, ply: int, seconds: float, wasted: int | None
    ) -> Ending:
        figures = Figures.of(state, ply + (wasted or 0), wasted is not None, seconds).in_words()
        if is_won:
            return Ending("You win!", figures=figures, words="Every safe cell is open.")
        return Ending("A mine!", figures=figures, words="Was there a safe cell to find? Thinking…")

    def _is_off_the_board(self, move: str | None) -> bool:
        """Another program's replay may have such a click."""
        return cell_of(move)[0] >= self._width

"""Minesweeper. Its mines are laid at the first click, unless it was given a board."""

import contextlib
import dataclasses
import functools
import itertools
import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Self

from solvecade.core.display import count_of
from solvecade.core.errors import InputError, NoEffectError
from solvecade.core.grids import check_cell, place
from solvecade.core.limit import Limit
from solvecade.mines.board import Board
from solvecade.mines.engine.engine import mines_kernel
from solvecade.mines.field import Field
from solvecade.mines.figures import Figures
from solvecade.mines.formats import board_in, cell_from_json, is_minesweeper
from solvecade.mines.generation import NO_GUESS_SECONDS, lay_mines
from solvecade.mines.replays import reading as replays
from solvecade.mines.rules import FirstClick, Rules
from solvecade.mines.tatham import read_id, write_id
from solvecade.play.activity import Activity
from solvecade.play.game import Deal, Finding, Outcome, Plan, Proposal
from solvecade.play.games.cells import CellGame, cell_move, cell_of, read_cell_move, typed_cell
from solvecade.play.games.mines import coaching, guide
from solvecade.play.games.mines.reviewing import WASTED, MinesCoach
from solvecade.play.games.mosaic.demonstration import Demonstration
from solvecade.play.options import Chosen
from solvecade.play.pictures import Minefield
from solvecade.play.room import Room
from solvecade.play.saving.records import Step
from solvecade.play.thinking import Job
from solvecade.play.view import Action, Counter, Ending, Group, Mark, Overlay, Remark

_LETTERS = {"left": "wr", "double": "cr", "right": "xf"}
"""For each button in a replay, with no effect and with one."""


class MinesGame(CellGame[Field]):
    """`r` reveals or chords, and `f` flags or unflags. `s` and `m` ask for whichever of those make
    a cell open or flagged. With `free_flags`, there may be more flags than mines.

    `w`, `c` and `x` are a reveal, a chord and a flag that did nothing.
    """

    KIND, MANUAL, OPTIONS = "mines", guide.MANUAL, guide.OPTIONS
    RATES: ClassVar = {"Slow": 1.5, "Normal": 7, "Fast": 40, "Fastest": 1000}
    WORDS: ClassVar = {"r": "Click", "f": "Flag", "w": "Click", "c": "Chord", "x": "Right click"}
    OVERLAY, SECRET, TIME_DIGITS, MAY_RESTART = "Chances", "board", 3, False
    SLOW = "The first time, the solver takes some seconds to compile."
    prompt = "Column and row, or f and those to flag"

    def __init__(
        self,
        rules: Rules,
        free_flags: bool = False,
        rng: random.Random | None = None,
        board: Board | None = None,
        is_known: bool = False,
    ) -> None:
        self.rules, self.free_flags, self._rng = rules, free_flags, rng or random.Random()
        self.board, self.is_known, self.advice = board, is_known, Remark(str(rules), guide.ADVICE)
        self.starts_safely = not (is_known and board and not board.opened)
        """A board from elsewhere makes no promise about the first click."""
        self.coach = MinesCoach(self)

    @classmethod
    def on(cls, board: Board, free_flags: bool, rng: random.Random) -> Self:
        return cls(Rules(board.width, board.height, len(board.mines)), free_flags, rng, board, True)

    @classmethod
    def propose(cls, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        mines_kernel()  # It compiles while the player chooses.
        rules, free_flags = guide.rules_from(chosen), chosen["free_flags"]
        words = f"{rules.width} columns, {rules.height} rows and {count_of(rules.mines, 'mine')}"
        return Proposal(str(rules), words, lambda _: cls(rules, free_flags, random.Random(seed)))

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
            board = Board(width, height, read_id(settings["board"]).mines, opened, flagged)
            if len(board.mines) != rules.mines:
                raise InputError("its board has another number of mines")
        return cls(rules, bool(settings["free_flags"]), None, board, bool(settings.get("given")))

    @classmethod
    def claims(cls, text: str) -> bool:
        return bool(is_minesweeper(text))

    @classmethod
    def from_text(cls, text: str, chosen: Chosen, seed: int | None, is_set_up: bool) -> Self:
        return cls.on(board_in(text), chosen["free_flags"], random.Random(seed))

    @classmethod
    def check_file(cls, name: str, size: int) -> None:
        replays.format_of(name, size)

    @classmethod
    def from_file(cls, name: str, content: bytes) -> tuple[Self, list[Step], float]:
        """Its clicks must have the effects under our rules that they had under its program's."""
        board, clicks, seconds = replays.read_replay(name, content)
        game = cls(Rules(board.width, board.height, len(board.mines)), True, board=board)
        field, steps, clock = game.opening(), [], 0.0
        for button, cell, time, has_effect in clicks:
            move = cell_move(_LETTERS[button][has_effect], cell)
            try:
                field = game.after(field, move)
            except InputError as error:
                raise replays.damaged(name) from error
            steps.append(Step(move, max(0.0, round(time - clock, 3))))
            clock = max(clock, time)
            if field.is_over:
                break
        if not (field.open_count or field.exploded):
            raise replays.damaged(name)
        return game, steps, seconds

    def another(self, limit: Limit) -> Self:
        return type(self)(self.rules, self.free_flags, self._rng)

    def same_again(self, moves: Iterable[str]) -> Self:
        """It starts with the same first click made, unless that would end it."""
        board = self._with_the_first_click(moves)
        board = self.board or board if Field.on(board).is_over else board
        return type(self)(self.rules, self.free_flags, self._rng, board, True)

    def diversion(self) -> tuple[Action, Callable[[Room], Activity]]:
        size = self.rules.width, self.rules.height
        return Action("mosaic", "Mosaic", "a", Group.ASIDE), functools.partial(Demonstration, size)

    def prepare(self) -> dict[int, Any]:
        mines_kernel()  # It compiles while the player thinks.
        return {}

    def deal(self, move: str) -> Deal | None:
        if self.board or move.startswith("f"):
            return None
        rules, (_, first) = self.rules, read_cell_move(move, "r")

        def lay(limit: Limit) -> MinesGame:
            board = Board(rules.width, rules.height, lay_mines(rules, first, self._rng, limit))
            return MinesGame(rules, self.free_flags, self._rng, board)

        return Deal(lay, f"Laying the mines. {self.SLOW}" * rules.no_guess, NO_GUESS_SECONDS)

    def opening(self) -> Field:
        if self.board:
            return Field.on(self.board)
        return Field(self.rules.width, self.rules.height, self.rules.mines)

    def after(self, state: Field, move: str) -> Field:
        (letter, cell), field = read_cell_move(move, "rfwcx"), state.copy()
        field.board = self.board
        if letter in WASTED:
            return field
        if letter == "f":
            field.toggle_flag(cell)
        elif self.board is None:
            raise InputError("a cell was opened before the mines were laid")
        else:
            field.reveal(cell)
        return field

    def outcome(self, state: Field) -> Outcome | None:
        return Outcome(0) if state.is_won else Outcome(None) if state.exploded else None

    def moves_for(self, state: Field, text: str) -> Sequence[str]:
        letter, cell = read_cell_move(text, "rfsmc")
        check_cell(cell, state.width, state.height)
        shown, has_no_flag = state.shown(cell), not self.free_flags and state.mines_left <= 0
        letters = letter
        if letter == "s":
            letters = {"H": "r", "F": "fr"}.get(shown, "")
        elif letter == "m":
            letters = "f" if shown == "H" and not has_no_flag else ""
        elif letter == "c":
            raise NoEffectError(f"{place(cell)} is not a number, so it has no chord")
        elif letter == "r":
            state.targets(cell)
        elif shown.isdigit():
            state.copy().toggle_flag(cell)  # It raises the error.
        elif shown == "H" and has_no_flag:
            mines = count_of(self.rules.mines, "mine")
            raise InputError(f"there are no flags left, as the board has only {mines}")
        return [cell_move(letter, cell) for letter in letters]

    def wasted(self, state: Field, text: str) -> str | None:
        with contextlib.suppress(InputError):
            letter, cell = read_cell_move(text, "rfc")
            check_cell(cell, state.width, state.height)
            is_a_chord = letter == "c" or state.shown(cell).isdigit()
            return cell_move("x" if letter == "f" else "c" if is_a_chord else "w", cell)
        return None

    def marks(self, state: Field, move: str | None) -> tuple[Mark, ...]:
        return super().marks(state, None if self._is_outside(move) else move)

    def in_words(self, move: str) -> str:
        return "A click off the board" if self._is_outside(move) else super().in_words(move)

    def typed(self, state: Field, entry: str) -> str:
        example = "a column and a row, as in 3 7 or f 3 7"
        letter, cell = typed_cell(entry, "fr", example, (state.width, state.height))
        return cell_move(letter or "r", cell)

    def has_begun(self, state: Field) -> bool:
        return state.open_count > 0

    @functools.cached_property
    def settings(self) -> dict[str, Any]:
        board = self.board
        opened, flagged = (board.opened, board.flagged) if board else ((), ())
        laid: dict[str, Any] = {
            "board": board and write_id(board),
            "opened": opened,
            "flagged": flagged,
        }
        laid |= {} if self.starts_safely else {"given": True}
        return {**vars(self.rules), "free_flags": self.free_flags, **laid}

    @property
    def variant(self) -> str:
        return str(self.rules)

    def picture(self, state: Field) -> Minefield:
        return Minefield(state.faces)

    def counters(self, state: Field) -> tuple[Counter, ...]:
        return (Counter("Mines left", f"{state.mines_left:,}"),)

    def ending(self, state: Field, ply: int, seconds: float, wasted: int | None) -> Ending:
        figures = Figures.of(state, ply + (wasted or 0), wasted is not None, seconds).in_words()
        if state.is_won:
            return Ending("You win!", figures=figures, words="Every safe cell is open.")
        return Ending("A mine!", figures=figures, words="Was there a safe cell to find? Thinking…")

    def to_text(self, state: Field, moves: Iterable[str]) -> str:
        return write_id(self._with_the_first_click(moves)) if self.board else self.variant

    def hint(self, state: Field, last: str | None, limit: Limit) -> Finding:
        return coaching.hint(state, self.rules.best_start, last, limit)

    def plan(self, state: Field, limit: Limit) -> Plan:
        return coaching.plan(state.position, limit) if self.board else super().plan(state, limit)

    def overlay(self, state: Field) -> Job[Iterable[Overlay]] | None:
        """After a loss, the position is the one before the fatal click."""
        is_of_use = state.open_count and not state.is_won
        return functools.partial(coaching.chances, state) if is_of_use else None

    def survey(self, state: Field) -> Job[Finding] | None:
        return functools.partial(coaching.verdict, state) if state.is_over else None

    def _is_outside(self, move: str | None) -> bool:
        """Another program's replay may have such a click."""
        return cell_of(move)[0] >= self.rules.width

    def _with_the_first_click(self, moves: Iterable[str]) -> Board:
        board = self.board
        assert board
        clicks = (read_cell_move(move, "r")[1] for move in moves if move.startswith("r"))
        first = tuple(cell for cell in itertools.islice(clicks, 1) if cell not in board.mines)
        return dataclasses.replace(board, opened=board.opened or first)

"""A Mosaic puzzle."""

import functools
import itertools
import random
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self

from solvecade.core.display import clock_time
from solvecade.core.errors import InputError, NoEffectError
from solvecade.core.grids import check_cell, place
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.mosaic.formats import is_mosaic, puzzle_in, write_id
from solvecade.mosaic.generation import Clues, generate
from solvecade.mosaic.hints import find_hint
from solvecade.mosaic.linear import Rows
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.sheet import LETTERS, Sheet
from solvecade.mosaic.solver import solve, steps
from solvecade.play.game import Finding, Outcome, Plan, Proposal
from solvecade.play.games import cells
from solvecade.play.games.cells import cell_move, read_cell_move
from solvecade.play.games.mosaic import guide
from solvecade.play.games.mosaic.reviewing import MosaicCoach
from solvecade.play.options import Chosen
from solvecade.play.pictures import Tiles
from solvecade.play.view import Counter, Ending, Remark

_MARKS = {letter: mark for mark, letter in LETTERS.items()}
_SECONDS_TO_CHECK = 10
_SHOWINGS = 40


class MosaicGame(cells.CellGame[Sheet]):
    """`m`, `s` and `c` mark a cell or clear it. `a` asks for all the marks that a clue settles."""

    KIND, MANUAL, OPTIONS = "mosaic", guide.MANUAL, guide.OPTIONS
    RATES: ClassVar = {"Slow": 3, "Normal": 15, "Fast": 90, "Fastest": 3000}
    WORDS: ClassVar = {"m": "Mine", "s": "Safe", "c": "Cleared"}
    SECRET, SLOW, SLOW_TO_MAKE = "puzzle", "Looking for the simplest reason.", True
    prompt = "m for a mine or s for safe, then column and row"

    def __init__(
        self, puzzle: Puzzle, rng: random.Random | None = None, is_known: bool = False
    ) -> None:
        self.puzzle, self._rng, self.is_known = puzzle, rng or random.Random(), is_known
        self._size = puzzle.width, puzzle.height
        self._clues = Clues.ALL if puzzle.has_every_clue else Clues.FEWEST
        self.advice = Remark(self.variant, guide.ADVICE)
        self.coach = MosaicCoach(self)

    @classmethod
    def new(cls, width: int, height: int, clues: Clues, rng: random.Random, limit: Limit) -> Self:
        return cls(generate(width, height, clues, rng, Deadline.start(limit)), rng)

    @classmethod
    def on(cls, puzzle: Puzzle, rng: random.Random) -> Self:
        """For a puzzle from elsewhere."""
        try:
            unique = solve(puzzle, Deadline().within(_SECONDS_TO_CHECK)).unique
        except OutOfTimeError:
            unique = None
        if not unique:
            fault = "is too hard to check" if unique is None else "has more than one solution"
            raise InputError(f"that puzzle {fault}, so it can't be solved by hand")
        return cls(puzzle, rng, True)

    @classmethod
    def propose(cls, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        (width, height), clues = guide.size_from(chosen), chosen["clues"]
        make = functools.partial(cls.new, width, height, clues, random.Random(seed))
        words = "It has one solution, and needs no guess."
        return Proposal(f"{width}x{height}, {clues} clues", words, make)

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        return cls(puzzle_in(settings["puzzle"]))

    @classmethod
    def claims(cls, text: str) -> bool:
        return bool(is_mosaic(text))

    @classmethod
    def from_text(cls, text: str, chosen: Chosen, seed: int | None, is_set_up: bool) -> Self:
        return cls.on(puzzle_in(text), random.Random(seed))

    def another(self, limit: Limit) -> Self:
        return self.new(*self._size, self._clues, self._rng, limit)

    def same_again(self, moves: Iterable[str]) -> Self:
        return type(self)(self.puzzle, self._rng, True)

    def opening(self) -> Sheet:
        return Sheet(self.puzzle)

    def after(self, state: Sheet, move: str) -> Sheet:
        (letter, cell), sheet = read_cell_move(move, "msc"), state.copy()
        sheet.mark(cell, _MARKS[letter])
        return sheet

    def outcome(self, state: Sheet) -> Outcome | None:
        return Outcome(0) if state.is_solved else None

    def moves_for(self, state: Sheet, text: str) -> Sequence[str]:
        letter, (x, y) = read_cell_move(text, "msca")
        check_cell((x, y), *self._size)
        if letter != "a":
            return [] if state.rows[y][x] == letter else [cell_move(letter, (x, y))]
        if (clue := self.puzzle.rows[y][x]) == ".":
            raise NoEffectError(f"there is no number at {place((x, y))}")
        if not (forced := state.forced_around((x, y))):
            has_room = state.need_and_room((x, y))[1]
            why = "doesn't settle its block by itself" if has_room else "has no cell left to mark"
            raise NoEffectError(f"the {clue} at {place((x, y))} {why}")
        return [cell_move(LETTERS[is_mine], cell) for cell, is_mine in forced.items()]

    def typed(self, state: Sheet, entry: str) -> str:
        example = "m 3 7 for a mine or s 3 7 for a safe cell"
        letter, (x, y) = cells.typed_cell(entry, "mfsca", example, self._size)
        letter = "m" if letter in ("", "f") else letter
        return cell_move("c" if state.rows[y][x] == letter else letter, (x, y))

    @functools.cached_property
    def settings(self) -> dict[str, Any]:
        size = {"width": self.puzzle.width, "height": self.puzzle.height}
        return {**size, "clues": self._clues, "puzzle": write_id(self.puzzle)}

    @property
    def variant(self) -> str:
        return f"{self.puzzle.width}x{self.puzzle.height}, {self._clues} clues"

    def picture(self, state: Sheet) -> Tiles:
        rows = (row.replace("c", "s") for row in state.rows) if state.is_solved else state.rows
        return Tiles(self.puzzle.rows, tuple(rows), tuple(state.standing))

    def counters(self, state: Sheet) -> tuple[Counter, ...]:
        return (Counter("Cells left", f"{0 if state.is_solved else state.blank_count:,}"),)

    def ending(self, state: Sheet, ply: int, seconds: float, wasted: int | None) -> Ending:
        figures = f"Time {clock_time(seconds)}", f"Marks {ply:,}"
        return Ending("Solved!", figures=figures, words="Every number is met.")

    def to_text(self, state: Sheet, moves: Iterable[str]) -> str:
        return str(self.settings["puzzle"])

    def hint(self, state: Sheet, last: str | None, limit: Limit) -> Finding:
        near, deadline = cells.cell_of(last), Deadline.start(limit)
        hint = find_hint(self.puzzle, self.solution, state.marks, deadline, near)
        settled = sorted(hint.mines | hint.safe)
        return cells.finding(hint, (cell_move(LETTERS[at in hint.mines], at) for at in settled))

    def plan(self, state: Sheet, limit: Limit) -> Plan:
        """It goes through its own steps from the start, and passes over marks that are there."""

        def moves(marks: dict[tuple[int, int], bool | None]) -> Iterable[str]:
            for cell, is_mine in itertools.chain.from_iterable(steps(self.puzzle)):
                if marks.get(cell) is not is_mine:
                    marks[cell] = is_mine
                    yield cell_move(LETTERS[is_mine], cell)

        rest = iter(moves({**state.marks}))
        first = next(rest)  # Setting out takes the longest, so it is done in the background.
        stride = max(4, self.puzzle.width * self.puzzle.height // _SHOWINGS)
        return Plan(itertools.chain([first], rest), stride)

    @functools.cached_property
    def solution(self) -> Rows:
        return solve(self.puzzle, Deadline()).solution

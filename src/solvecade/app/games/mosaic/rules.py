"""Mosaic's rules and solver, and how its board looks.

A move is saved as a letter and a cell: `m` for a mine, `s` for safe and `c` for clear. A player may
also ask for `a`, which stands for all the marks that the clue there settles.
"""

import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from solvecade.app.boards import Tiles
from solvecade.app.controls import Remark
from solvecade.app.games import cells
from solvecade.app.games.cells import cell_move, read_cell_move
from solvecade.app.games.rules import Hint, Outcome, Rules, Solver, SolverMoves
from solvecade.app.view import Counter, Ending
from solvecade.core.clues.logic import Logic
from solvecade.core.display import clock_time, count_of
from solvecade.core.errors import NoEffectError
from solvecade.core.grids import Cell, check_cell, place
from solvecade.core.limit import Deadline, Limit
from solvecade.mosaic.hints import find_hint
from solvecade.mosaic.linear import Rows
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.sheet import LETTERS, Sheet
from solvecade.mosaic.solver import solve, steps

ADVICE = (
    "A number counts the mines in its 3x3 block, itself included. Click or drag for mines (white), "
    "and right-click for safe cells (cyan). A middle click, or A, marks what a number settles."
)

_MARKS = {letter: mark for mark, letter in LETTERS.items()}
_BOARDS_PRINTED = 40
"""About how many times the terminal prints the board while the solver plays."""


class Origin(NamedTuple):
    """How a puzzle was made. Its fields are saved in the game's settings, if they are set."""

    logic: Logic | None = None
    daily: str = ""
    picture: str = ""
    colours: str = ""
    """Six hex digits for each cell, in reading order."""
    changed: int = 0
    """How many of the picture's cells had to be changed."""


class MosaicRules(Rules[Sheet]):
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle

    def opening(self) -> Sheet:
        return Sheet(self._puzzle)

    def after(self, state: Sheet, move: str) -> Sheet:
        (letter, cell), sheet = read_cell_move(move, "msc"), state.copy()
        sheet.mark(cell, _MARKS[letter])
        return sheet

    def outcome(self, state: Sheet) -> Outcome | None:
        return Outcome(0) if state.is_solved else None

    def moves_for(self, state: Sheet, text: str) -> Sequence[str]:
        letter, (x, y) = read_cell_move(text, "msca")
        check_cell((x, y), self._puzzle.width, self._puzzle.height)
        if letter != "a":
            return [] if state.rows[y][x] == letter else [cell_move(letter, (x, y))]
        if (clue := self._puzzle.rows[y][x]) == ".":
            raise NoEffectError(f"there is no number at {place((x, y))}")
        if not (forced := state.forced_around((x, y))):
            has_room = state.need_and_room((x, y))[1]
            why = "doesn't settle its block by itself" if has_room else "has no cell left to mark"
            raise NoEffectError(f"the {clue} at {place((x, y))} {why}")
        return [cell_move(LETTERS[is_mine], cell) for cell, is_mine in forced.items()]

    def parse_typed(self, state: Sheet, entry: str) -> str:
        example = "m 3 7 for a mine or s 3 7 for a safe cell"
        size = self._puzzle.width, self._puzzle.height
        letter, (x, y) = cells.typed_cell(entry, "mfsca", example, size)
        letter = "m" if letter in ("", "f") else letter
        return cell_move("c" if state.rows[y][x] == letter else letter, (x, y))


class MosaicPresentation(cells.CellPresentation[Sheet]):
    MOVE_WORDS: ClassVar = {"m": "Mine", "s": "Safe", "c": "Cleared"}
    prompt = "m for a mine or s for safe, then column and row"

    def __init__(self, variant: str, origin: Origin) -> None:
        changed = f"{count_of(origin.changed, 'cell')} changed, to make it solvable"
        self.advice = Remark(f"{variant}: {changed}" if origin.changed else variant, ADVICE)
        self._origin = origin

    def contents(self, state: Sheet) -> Tiles:
        rows = (row.replace("c", "s") for row in state.rows) if state.is_solved else state.rows
        colours, step = self._origin.colours if state.is_solved else "", 6 * state.puzzle.width
        picture = tuple(colours[start : start + step] for start in range(0, len(colours), step))
        return Tiles(state.puzzle.rows, tuple(rows), tuple(state.standing), picture)

    def counters(self, state: Sheet) -> tuple[Counter, ...]:
        return (Counter("Cells left", f"{0 if state.is_solved else state.blank_count:,}"),)

    def ending(
        self, state: Sheet, is_won: bool, ply: int, seconds: float, wasted: int | None
    ) -> Ending:
        figures = f"Time {clock_time(seconds)}", f"Marks {ply:,}"
        name = self._origin.picture
        words = f"The picture is “{name}”." if name else "Every number is met."
        return Ending("Solved!", figures=figures, words=words)


class MosaicSolver(Solver[Sheet]):
    SPEEDS: ClassVar = {"Slow": 3, "Normal": 15, "Fast": 90, "Fastest": 3000}
    WHY_SLOW = "Looking for the simplest reason."

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    @functools.cached_property
    def solution(self) -> Rows:
        return solve(self.puzzle, Deadline()).solution

    def hint(self, state: Sheet, last: str | None, limit: Limit) -> Hint:
        near, deadline = cells.cell_of(last), Deadline.start(limit)
        found = find_hint(self.puzzle, self.solution, state.marks, deadline, near)
        settled = sorted(found.mines | found.safe)
        return cells.hint_from(found, (cell_move(LETTERS[at in found.mines], at) for at in settled))

    def play_on(self, state: Sheet, limit: Limit) -> SolverMoves:
        """It goes through its own steps from the start, and skips the marks that are there."""

        def moves(marks: dict[Cell, bool | None]) -> Iterator[str]:
            for cell, is_mine in itertools.chain.from_iterable(steps(self.puzzle)):
                if marks.get(cell) is not is_mine:
                    marks[cell] = is_mine
                    yield cell_move(LETTERS[is_mine], cell)

        rest = moves({**state.marks})
        first = next(rest)  # The first takes the longest, so it is found in the background.
        stride = max(4, self.puzzle.width * self.puzzle.height // _BOARDS_PRINTED)
        return SolverMoves(itertools.chain([first], rest), stride)

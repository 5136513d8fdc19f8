"""Mosaic at a prompt."""

import functools
import itertools
import random
from collections.abc import Iterator

from rich.text import Text

from solvecade.core.clues.hints import Hint
from solvecade.core.display import clock_time, count_of
from solvecade.core.grids import LARGEST_SIDE, Cell, check_cell
from solvecade.core.limit import Limit
from solvecade.mosaic.generation import Clues
from solvecade.mosaic.sheet import Sheet
from solvecade.mosaic.solver import steps
from solvecade.play.mosaic import MosaicGame
from solvecade.play.saving.store import Store
from solvecade.terminal.answers import one_of, whole_number
from solvecade.terminal.console import Console
from solvecade.terminal.grid import Look, draw_grid, lit, read_cell
from solvecade.terminal.solo import SoloPrompt

_MARKS: dict[bool | None, Look] = {
    True: ("*", "black on white"),
    False: ("-", "black on cyan"),
    None: (" ", ""),
}
_SHOWINGS = 40
"""About how many times the board is shown while the solver plays."""


class MosaicPrompt(SoloPrompt[MosaicGame]):
    GAME = MosaicGame
    RULES = """\
Mark every mine. A number counts the mines in its 3x3 block, its own cell included.
* after a cell is a mine, - is safe, and ! before it is a number that can't be met."""
    MOVES = """\
  m 3 7     mark a mine at column 3 of row 7; 3 7 and f 3 7 do the same
  s 3 7     mark it safe; either, given again, clears the mark
  a 3 7     mark all that the number there settles"""
    PROMPT = "m for a mine or s for safe, then column and row:"

    def __init__(
        self, console: Console, store: Store, game: MosaicGame, rng: random.Random | None = None
    ) -> None:
        super().__init__(console, store, game)
        self._rng = rng or random.Random()

    @classmethod
    def from_menu(cls, console: Console, store: Store, rng: random.Random) -> None:
        console.say(("Mosaic", "bold"), "\n\n", cls.RULES, "\n")
        ask = functools.partial(console.ask_for, about=cls.RULES)
        width, height = (ask(s, 10, whole_number(1, LARGEST_SIDE)) for s in ("Columns", "Rows"))
        clues = ask("Clues: all, or fewest", Clues.ALL, one_of(*Clues))
        cls(console, store, MosaicGame.new(width, height, clues, rng, Limit()), rng).run()

    def draw(self, state: Sheet, hint: Hint | None = None) -> Text:
        puzzle = state.puzzle

        def look(cell: Cell) -> Look:
            shown = puzzle.rows[cell[1]][cell[0]]
            mark, style = _MARKS[state.marks.get(cell, False if state.is_solved else None)]
            if hint and (cell in hint.safe or cell in hint.mines):
                mark, style = "s" if cell in hint.safe else "m", "bold green"
            if shown != "." and state.is_broken(cell):
                return f"!{shown}{mark}", f"{style} bold red"
            return lit((f" {shown}{mark}", style), cell, hint)

        return draw_grid(puzzle.width, puzzle.height, look, 3)

    def status(self) -> str:
        puzzle, marked = self.game.puzzle, len(self.game.state.marks)
        left = puzzle.width * puzzle.height - marked
        return f"Cells left: {left:,}   Time: {clock_time(self.game.seconds)}"

    def move(self, entry: str) -> None:
        letter, cell = read_cell(entry, "mfsca", "m 3 7 for a mine or s 3 7 for a safe cell")
        check_cell(cell, self.game.puzzle.width, self.game.puzzle.height)
        if letter == "a":
            return self.game.fill_around(cell)
        mark = None if letter == "c" else letter != "s"
        return self.game.mark([(cell, None if self.game.state.marks.get(cell) is mark else mark)])

    def hint(self, follow: bool) -> None:
        hint = self.wait_for(self.game.hint())
        if follow:
            self.game.follow(hint)
        else:
            self.console.say("\n", self.draw(self.game.state, hint), "\n")
            self.console.say(("> marks a lit number, s a safe cell and m a mine.", "dim"))
        self.console.say(f"Hint: {hint.words}")

    def solver_steps(self) -> Iterator[object]:
        puzzle = self.game.puzzle
        changes = itertools.chain.from_iterable(steps(puzzle))
        at_a_time = max(4, puzzle.width * puzzle.height // _SHOWINGS)
        while self.game.outcome is None and (some := list(itertools.islice(changes, at_a_time))):
            self.game.mark(some)
            yield None

    def next_game(self, same: bool) -> MosaicGame:
        game, puzzle = self.game, self.game.puzzle
        if same:
            return game.same_again()
        return MosaicGame.new(puzzle.width, puzzle.height, game.clues, self._rng, Limit())

    def announce(self) -> None:
        moves = count_of(len(self.game.log.steps), "move")
        self.console.say(
            ("Solved!", "bold"), f" It took {clock_time(self.game.seconds)} and {moves}."
        )

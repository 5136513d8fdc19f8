"""Minesweeper at a prompt."""

import functools
import random
from collections.abc import Iterator

from rich.text import Text

from solvecade.core.clues.hints import Hint
from solvecade.core.display import clock_time
from solvecade.core.grids import LARGEST_SIDE, Cell
from solvecade.mines.analysis import Analysis
from solvecade.mines.engine.engine import mines_kernel
from solvecade.mines.field import Field
from solvecade.mines.position import Position
from solvecade.mines.rules import SIZES, FirstClick, Level, Rules, most_mines
from solvecade.play.mines import MinesGame
from solvecade.play.saving.store import Store
from solvecade.terminal.answers import one_of, whole_number
from solvecade.terminal.console import Console
from solvecade.terminal.grid import Look, draw_grid, lit, read_cell
from solvecade.terminal.solo import SoloPrompt

_COLOURS = (
    "dim",
    "bright_blue",
    "green",
    "bright_red",
    "magenta",
    "yellow",
    "cyan",
    "bold",
    "bold",
)
_LOOKS: dict[str, Look] = {
    str(n): (f" {n or '.'}", colour) for n, colour in enumerate(_COLOURS)
} | {
    "H": (" #", ""),
    "F": (" F", "bold yellow"),
    "mine": (" *", "bold red"),
    "hit": (" @", "bold reverse red"),
    "wrong": (" X", "bold reverse yellow"),
}


def draw_chances(position: Position, analysis: Analysis) -> Text:
    """Each hidden cell's chance of a mine, in percent."""

    def look(cell: Cell) -> Look:
        chance = analysis.probabilities[cell[1]][cell[0]]
        if chance is None:
            text, style = _LOOKS[position.rows[cell[1]][cell[0]]]
            return f"{text}  ", style
        if chance in (0, 1):
            return (" *  ", "bold red") if chance else (" ok ", "bold green")
        style = "bold reverse" if cell == analysis.best else "dim"
        return f"{min(99, max(1, round(100 * chance))):>2}% ", style

    return draw_grid(position.width, position.height, look, 4)


class MinesPrompt(SoloPrompt[MinesGame]):
    GAME = MinesGame
    RULES = """\
Open every cell that has no mine. A number counts the mines around it.
# is hidden, F flagged and . a zero."""
    MOVES = """\
  3 7       open column 3 of row 7; on a number with all its flags, open the rest
  f 3 7     flag it, or take the flag away
  chances   show each hidden cell's chance of a mine"""
    PROMPT = "Column and row, or f and those to flag:"

    @classmethod
    def from_menu(cls, console: Console, store: Store, rng: random.Random) -> None:
        console.say(("Minesweeper", "bold"), "\n\n", cls.RULES, "\n")
        ask = functools.partial(console.ask_for, about=cls.RULES)
        question = "Level: beginner, intermediate, expert or custom"
        level = ask(question, "beginner", one_of(*map(str, Level), "custom"))
        first = ask("First click: safe, or zero", FirstClick.SAFE, one_of(*FirstClick))
        if level == "custom":
            width, height = (ask(s, 16, whole_number(1, LARGEST_SIDE)) for s in ("Columns", "Rows"))
            most = most_mines(width, height, first)
            size = width, height, ask("Mines", most // 6, whole_number(0, most))
        else:
            size = SIZES[Level(level)]
        no_guess = ask("Only boards that need no guess", "no", one_of("yes", "no")) == "yes"
        cls(console, store, MinesGame(Rules(*size, first, no_guess), rng=rng)).run()

    def run(self) -> None:
        mines_kernel()  # It compiles while the player thinks.
        super().run()

    def draw(self, state: Field, hint: Hint | None = None) -> Text:
        def look(cell: Cell) -> Look:
            if hint and (cell in hint.safe or cell == hint.guess):
                return " o" if cell in hint.safe else " ?", "bold reverse green"
            if hint and cell in hint.mines:
                return _LOOKS["mine"]
            return lit(_LOOKS[state.face(cell)], cell, hint)

        return draw_grid(state.width, state.height, look)

    def status(self) -> str:
        return (
            f"Mines left: {self.game.state.mines_left}   Time: {clock_time(self.game.seconds, 3)}"
        )

    def move(self, entry: str) -> None:
        game = self.game
        if entry.lower() in ("chances", "values"):
            analysis = self.wait_for(game.analysis())
            self.console.say("\n", draw_chances(game.state.position, analysis), "\n")
            if not analysis.exact:
                self.console.say("These are estimates: the position is too hard to count.")
            return
        letter, cell = read_cell(entry, "fr", "a column and a row, as in 3 7 or f 3 7")
        if letter == "f":
            game.flag(cell)
            return
        if game.board is None:
            game.lay(self.wait_for(game.start_laying(cell)))
        game.reveal(cell)

    def hint(self, follow: bool) -> None:
        hint = self.wait_for(self.game.hint())
        if follow:
            self.game.follow(hint)
        else:
            self.console.say("\n", self.draw(self.game.state, hint), "\n")
            self.console.say(
                ("> marks a lit number, o a safe cell, * a mine and ? a guess.", "dim")
            )
        self.console.say(f"Hint: {hint.words}")

    def solver_steps(self) -> Iterator[object]:
        while self.game.outcome is None:
            yield self.game.follow(self.wait_for(self.game.plan()))

    def next_game(self, same: bool) -> MinesGame:
        return self.game.same_again() if same else self.game.another()

    def announce(self) -> None:
        if self.game.state.is_won:
            self.console.say(("You win: every safe cell is open!", "bold"))
        else:
            self.console.say(("You lose: that was a mine.", "bold"))
            self.console.say(("@ is the mine that was hit, * another, and X a wrong flag.", "dim"))
            self.console.say(self.wait_for(self.game.verdict()).words)
        self.console.say("   ".join(self.game.figures))

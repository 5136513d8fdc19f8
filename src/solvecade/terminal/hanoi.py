"""The Tower of Hanoi at a prompt."""

import functools
import itertools
import random
from collections.abc import Iterator

from rich.text import Text

from solvecade.core.display import clock_time, count_of
from solvecade.core.errors import InputError, sentence
from solvecade.hanoi.rules import MOST_DISKS, NAMES, PEGS, Puzzle, State, format_state
from solvecade.play.hanoi import HanoiGame, advice, fewest
from solvecade.play.saving.store import Store
from solvecade.terminal.answers import whole_number
from solvecade.terminal.console import Console
from solvecade.terminal.solo import SoloPrompt

_COLOURS = ("red", "yellow", "green", "cyan", "blue", "magenta")
_SCREEN = 80
_SHOWINGS = 200
"""The most times that the pegs are shown while the solver plays."""


class HanoiPrompt(SoloPrompt[HanoiGame]):
    GAME = HanoiGame
    RULES = """\
Move one top disk at a time, never on to a smaller one, until all are at the goal.
A state names each disk's peg, smallest disk first."""
    MOVES = "  A C       move the top disk of peg A to peg C; ac and 1 3 do the same"
    PROMPT = "From and to, as in A C:"

    @classmethod
    def from_menu(cls, console: Console, store: Store, rng: random.Random) -> None:
        console.say(("Tower of Hanoi", "bold"), "\n\n", cls.RULES, "\n")
        ask = functools.partial(console.ask_for, about=cls.RULES)
        disks = ask("Disks", 3, whole_number(1, MOST_DISKS))
        pegs = ask("Pegs", 3, whole_number(PEGS[0], PEGS[-1]))
        usual = Puzzle.read(disks, pegs)

        def state(text: str) -> str:
            Puzzle.read(disks, pegs, text)
            return text

        start = ask("Start: a state, or random", format_state(usual.start), state)
        while True:
            goal = ask("Goal: a state, or random", format_state(usual.goal), state)
            try:
                game = HanoiGame.new(disks, pegs, start, goal, rng)
            except InputError as error:
                console.say(sentence(error))
            else:
                return cls(console, store, game).run()

    def draw(self, state: State) -> Text:
        """Where the towers would be too wide for a screen, each peg is a line instead."""
        pegs = range(self.game.puzzle.pegs)
        stacks = [[disk for disk in reversed(range(len(state))) if state[disk] == p] for p in pegs]
        width = 2 * len(state) + 3
        if width * len(stacks) > _SCREEN:
            lines = (" ".join([f"{NAMES[p]} |", *(str(d + 1) for d in stacks[p])]) for p in pegs)
            return Text("\n".join(lines))
        text = Text()
        for level in reversed(range(len(state) + 1)):
            for stack in stacks:
                if level < len(stack):
                    disk = stack[level]
                    bar = str(disk + 1).center(2 * disk + 3, "=")
                    text.append(bar.center(width), _COLOURS[disk % len(_COLOURS)])
                else:
                    text.append("|".center(width), "dim")
            text.rstrip()
            text.append("\n")
        return text.append("".join(f" {NAMES[p]} ".center(width, "-") for p in pegs))

    def status(self) -> str:
        whole, rest = self.wait_for(self.game.way())
        return (
            f"Goal: {self.game.goal_in_words}\nMoves: {len(self.game.log.steps):,}   "
            f"Fewest possible: {fewest(whole)}   Still needed: {fewest(rest)}"
        )

    def move(self, entry: str) -> None:
        self.game.move([self.game.read_move(entry)])

    def hint(self, follow: bool) -> None:
        self.game.mark_helped()
        _, rest = self.wait_for(self.game.way())
        self.console.say(f"Hint: {advice(rest)}")
        if follow:
            self.game.move([next(rest.moves())])

    def solver_steps(self) -> Iterator[object]:
        _, rest = self.wait_for(self.game.way())
        self.game.check_room_for(rest)
        moves = rest.moves()
        while self.game.outcome is None:
            self.game.move(itertools.islice(moves, 1 + rest.count // _SHOWINGS))
            yield None

    def next_game(self, same: bool) -> HanoiGame:
        return self.game.same_again() if same else self.game.another()

    def announce(self) -> None:
        whole, _ = self.wait_for(self.game.way())
        moves, time = count_of(len(self.game.log.steps), "move"), clock_time(self.game.seconds)
        words = f" It took {time} and {moves}. The fewest possible: {fewest(whole)}."
        self.console.say(("Solved!", "bold"), words)

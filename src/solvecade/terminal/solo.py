"""The prompt of a game for one player: what all of them do alike."""

import abc
import itertools
import random
import time
from collections.abc import Iterator
from typing import Any, ClassVar, Generic, TypeVar

from rich.text import Text

from solvecade.core.display import clock_time, count_of
from solvecade.core.errors import InputError, SolvecadeError, quote, sentence
from solvecade.core.limit import Deadline
from solvecade.play.saving.records import SavedGame
from solvecade.play.saving.store import Store
from solvecade.play.solo import SoloGame
from solvecade.play.thought import Thought
from solvecade.terminal.console import Console, QuitError

A = TypeVar("A")
G = TypeVar("G", bound=SoloGame[Any])

_COMMON_HELP = """\
  hint      ask the solver what to do, and why
  step      have the solver do it
  solve     have the solver play on; Ctrl-C takes over again
  undo      take the last move back; redo plays it again
  new       start another game; this one stays in the history
  quit      leave"""

_SECONDS_A_STEP = 0.3


class SoloPrompt(abc.ABC, Generic[G]):
    GAME: ClassVar[type[SoloGame[Any]]]
    RULES: ClassVar[str]
    MOVES: ClassVar[str]
    """Lines of help on what can be typed to make a move."""
    PROMPT: ClassVar[str]

    def __init__(self, console: Console, store: Store, game: G) -> None:
        self.console, self.store, self.game = console, store, game

    @classmethod
    @abc.abstractmethod
    def from_menu(cls, console: Console, store: Store, rng: random.Random) -> None:
        """Ask for the settings, and play."""

    @abc.abstractmethod
    def draw(self, state: Any) -> Text: ...

    @abc.abstractmethod
    def status(self) -> str:
        """A line to go under the board."""

    @abc.abstractmethod
    def move(self, entry: str) -> None: ...

    @abc.abstractmethod
    def hint(self, follow: bool) -> None: ...

    @abc.abstractmethod
    def solver_steps(self) -> Iterator[object]:
        """Play on, and yield wherever the board is worth a look."""

    @abc.abstractmethod
    def next_game(self, same: bool) -> G: ...

    @abc.abstractmethod
    def announce(self) -> None: ...

    @classmethod
    def resume(cls, console: Console, store: Store, saved: SavedGame) -> None:
        game: Any = cls.GAME.resume(saved)
        cls(console, store, game).run()

    @classmethod
    def replay(cls, console: Console, store: Store, saved: SavedGame) -> None:
        game: Any = cls.GAME.read(saved.transcript)
        prompt, state, steps = cls(console, store, game), game.opening(), game.log.steps
        clock = itertools.accumulate(step.seconds for step in steps)
        for number, (step, seconds) in enumerate(zip(steps, clock, strict=True), 1):
            state = game.after(state, step.move)
            when = clock_time(seconds, game.TIME_DIGITS)
            console.say(f"\nMove {number}, at {when}: {game.in_words(step.move)}.\n")
            console.say(prompt.draw(state), "\n")
            if console.interactive and number < len(steps):
                console.ask("Press Enter for the next move, or type quit:")
        console.say(f"{game.summary.status}.")

    def run(self) -> None:
        """Play until the player has had enough. `QuitError` may end it sooner."""
        self._begin(self.game)
        try:
            while self.game.outcome is None or self._plays_on():
                if self.game.outcome is None:  # A board may come with every safe cell open.
                    self._take_turn()
        except QuitError:
            if (saved := self.game.saved) and self.game.outcome is None:
                self.console.say(f"To go on later: solvecade history --resume {saved.id}")
            raise

    def wait_for(self, thought: Thought[A]) -> A:
        try:
            if not thought.wait(Deadline().within(2.5)):
                self.console.say(("Thinking. The solver is slow only the first time.", "dim"))
            return thought.result()
        finally:
            thought.cancel()

    def _begin(self, game: G) -> None:
        self.game = game.kept_in(self.store)
        self.console.say("\n", (game.TITLE, "bold"), f": {game.variant}. Type help for the moves.")
        self._show()

    def _show(self) -> None:
        self.console.say("\n", self.draw(self.game.state), "\n")
        if self.game.outcome is None:
            self.console.say(self.status())

    def _take_turn(self) -> None:
        entry, before = self.console.ask(self.PROMPT) or "", self.game.version
        try:
            match entry.lower():
                case "help" | "?" | "":
                    self.console.say(f"{self.RULES}\n{self.MOVES}\n{_COMMON_HELP}")
                case "new" | "restart":
                    return self._begin(self.next_game(same=False))
                case "undo":
                    self.game.undo()
                case "redo":
                    self.game.redo()
                case "hint" | "step":
                    self.hint(follow=entry.lower() == "step")
                case "solve":
                    self._watch_the_solver()
                case _:
                    self.move(entry)
        except SolvecadeError as error:
            self.console.say(sentence(error))
        if self.game.version != before:
            self._show()
        return None

    def _watch_the_solver(self) -> None:
        self.game.mark_helped()
        try:
            for _ in self.solver_steps():
                if self.console.interactive and self.game.outcome is None:
                    self._show()
                    time.sleep(_SECONDS_A_STEP)
        except KeyboardInterrupt:
            if not self.console.interactive:
                raise
            self.console.say(f"\nStopped after {count_of(len(self.game.log.steps), 'move')}.")

    def _plays_on(self) -> bool:
        self.announce()
        if self.game.log.helped:
            self.console.say(("With help, or on a board seen before, it sets no best time.", "dim"))
        while True:
            answer = (self.console.ask("Play again? [Y/n/same/undo]") or "yes").lower()
            if answer in ("n", "no", "q"):
                return False
            try:
                if answer == "undo":
                    self.game.undo()
                    self._show()
                elif answer in ("y", "yes", "new", "same"):
                    self._begin(self.next_game(same=answer == "same"))
                else:
                    raise InputError(f"{quote(answer)} is not an answer: type y, n, same or undo")
                return True
            except InputError as error:
                self.console.say(sentence(error))

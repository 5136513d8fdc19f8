"""The two parts that every game needs before it can be played: its rules, and its solver."""

import abc
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from solvecade.app.boards import Mark, Overlay
from solvecade.app.controls import Command
from solvecade.app.tasks import Job
from solvecade.app.view import Counter
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit

S = TypeVar("S")

LOST_TURN = "_"


class LostTurnError(InputError):
    """A move that costs the turn, where the rules say so. Its message gives the cause."""


class Outcome(NamedTuple):
    """With no `winner`, a duel is drawn, and a game for one is lost."""

    winner: int | None


class Rules(abc.ABC, Generic[S]):
    @abc.abstractmethod
    def opening(self) -> S: ...

    @abc.abstractmethod
    def after(self, state: S, move: str) -> S:
        """It raises `InputError` for a move that the rules don't allow."""

    @abc.abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    def mover(self, state: S) -> int:
        return 0

    def moves_for(self, state: S, text: str) -> Sequence[str]:
        """The moves to save for what a player asked for. There may be several, or none."""
        return [text]

    def special_moves(self, state: S) -> Iterable[Command]:
        """The moves that can be made now, but not on the board. Each command's name is its move."""
        return ()

    def wasted_click(self, state: S, text: str) -> str | None:
        """If a click that `moves_for` refused still counts, a move that `after` will ignore."""
        return None

    def parse_typed(self, state: S, entry: str) -> str:
        """Turn what a person typed into what `moves_for` takes."""
        return entry

    def has_begun(self, state: S) -> bool:
        """Whether the clock should have started."""
        return True

    def position_key(self, state: S) -> str:
        """Text that is the same wherever this position arises, or empty if it needs none."""
        return ""


class Hint(NamedTuple):
    """What the solver or the coach says about a position."""

    words: str = ""
    marks: tuple[Mark, ...] = ()
    moves: tuple[str, ...] = ()
    """The moves that it calls for, as `Rules.moves_for` takes them."""
    line: tuple[str, ...] = ()
    """Best play from here to the end."""
    plan: object = None
    """If it rests on a plan, that plan as the game's `DuelCoach` takes it."""


class Assessment(NamedTuple):
    """Facts about a game that don't help to play it, such as why it was lost."""

    words: str = ""
    marks: tuple[Mark, ...] = ()
    counters: tuple[Counter, ...] = ()
    figures: tuple[str, ...] = ()


class SolverMoves(NamedTuple):
    """The moves that the solver plays. The terminal prints the board after every `stride`."""

    moves: Iterator[str]
    stride: int
    guess: str = ""
    """If they end in a guess, the reason for it."""


class Solver(abc.ABC, Generic[S]):
    SPEEDS: ClassVar[Mapping[str, float]] = {"Slow": 1, "Normal": 3, "Fast": 20, "Fastest": 1000}
    """Moves a second at each speed, while the solver or two computers play."""
    OVERLAY_LABEL: ClassVar[str] = ""
    """Empty if the game has no `overlay`."""
    REMEMBERS_THE_OVERLAY: ClassVar[bool] = False
    """Whether the overlay stays on until it is turned off, even in the next run."""
    WHY_SLOW: ClassVar[str] = "Looking for a move."

    seconds_to_think: float | None = 2.0

    @abc.abstractmethod
    def hint(self, state: S, last: str | None, limit: Limit) -> Hint: ...

    def play_on(self, state: S, limit: Limit) -> SolverMoves:
        """It is asked again if the game outlasts these moves."""
        return SolverMoves(iter(self.hint(state, None, limit).moves), 1)

    def overlay(self, state: S) -> Job[Iterable[Overlay]] | None:
        """The job's overlays each improve on the one before."""
        return None

    def assess(self, state: S) -> Job[Assessment] | None:
        return None

    def release(self) -> None:
        """Free the memory of its searches. It must still work afterwards."""

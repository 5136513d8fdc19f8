"""What a game must give to be played. A game for one player is a game with one seat."""

import abc
import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.play.activity import Activity
from solvecade.play.options import Chosen, Option
from solvecade.play.room import Room
from solvecade.play.saving.records import YOU, Step
from solvecade.play.thinking import Job
from solvecade.play.view import Action, Counter, Ending, Mark, Overlay, Player, Remark

if TYPE_CHECKING:
    from solvecade.play.coach import Coach

S = TypeVar("S")

LOST_TURN = "_"
KEYS = {"H": "Hint", "U, Y": "Undo, redo"}
SOLO_KEYS = KEYS | {"S, P": "Step, solve or pause"}


class LostTurnError(InputError):
    """A move that costs the turn, where the rules say so. Its message gives the cause."""


class Manual(NamedTuple):
    """`rules` are headings with their paragraphs, of which the first is the game itself."""

    rules: Mapping[str, str]
    keys: Mapping[str, str] = KEYS
    typing: Mapping[str, str] = {}
    """What can be typed to make a move."""
    paste: str = ""
    """The label for pasting, if the game reads any text."""
    files: str = ""
    """The endings of the replays that it reads, as in `.avf,.rmv`."""

    @property
    def in_short(self) -> str:
        return next(iter(self.rules.values()))


class Proposal(NamedTuple):
    """What a set-up would start. `make` may take a while."""

    heading: str
    words: str
    make: Job["Game[Any]"]
    picture: object = None


class Deal(NamedTuple):
    """The job that lays out more of the board. A slow one says `why` there is a wait."""

    job: Job["Game[Any]"]
    why: str = ""
    seconds: float | None = None


class Outcome(NamedTuple):
    """With no `winner`, it is a draw, or with one seat a loss."""

    winner: int | None


class Finding(NamedTuple):
    """What some thinking found. `moves` are those that it calls for, as `moves_for` takes them."""

    words: str = ""
    marks: tuple[Mark, ...] = ()
    moves: tuple[str, ...] = ()
    counters: tuple[Counter, ...] = ()
    line: tuple[str, ...] = ()
    """Best play from here to the end."""
    figures: tuple[str, ...] = ()


class Plan(NamedTuple):
    """The solver's moves, as `moves_for` takes them. Every `stride` of them is worth a look."""

    moves: Iterator[str]
    stride: int
    guess: str = ""
    """If they end in one, why it is taken."""


class Reply(NamedTuple):
    """A computer's move, with any claim to be right, or the reason that it forfeits the game."""

    move: str = ""
    claim: str = ""
    forfeit: str | None = None


class Game(abc.ABC, Generic[S]):
    """One game's rules and settings. A state is never changed, and a move is its saved text.

    What takes a `Limit` runs in the background. Nothing here knows of turns, help or saving.
    """

    KIND: ClassVar[str]
    MANUAL: ClassVar[Manual]
    OPTIONS: ClassVar[tuple[Option, ...]] = ()
    RATES: ClassVar[Mapping[str, float]] = {"Slow": 1, "Normal": 3, "Fast": 20, "Fastest": 1000}
    """Moves a second at each speed, while the solver or two computers play."""
    OVERLAY: ClassVar[str] = ""
    """The label for `overlay`, if the game has one."""
    KEEPS_THE_OVERLAY_ON: ClassVar[bool] = False
    MAY_RESTART: ClassVar[bool] = True
    """Whether the same board may be started again before it is over."""
    SAME: ClassVar[str] = "Same board"
    TIME_DIGITS: ClassVar[int] = 1
    SLOW: ClassVar[str] = "Looking for a move."
    """Why thinking may take a while."""
    SLOW_TO_MAKE: ClassVar[bool] = False

    players: tuple[Player, ...] = (Player(YOU),)
    first_moves: tuple[str, ...] = ()
    """They are made before anyone plays."""
    is_practice = False
    """Whether it starts part of the way through."""
    is_known = False
    """Whether its answer could have been looked at."""
    runs_code = False
    """Whether a player is a user's own file or class."""
    sets_a_best_time = True
    turn_limit: float | None = None
    seconds_to_think: float | None = 2.0
    hint_key = "h"
    prompt = "Your move"
    advice: Remark | None = None
    coach: "Coach[S] | None" = None

    # Starting one.

    @classmethod
    @abc.abstractmethod
    def propose(cls, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        """It is quick, and raises an error for choices that can't be played.

        With no `seed`, what it shows of a random game comes from `draw`, so that it stays put.
        """

    @classmethod
    @abc.abstractmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        """It never loads a player's code."""

    @classmethod
    def claims(cls, text: str) -> bool:
        """Whether pasted text is meant for this game, even if it can't be read."""
        return False

    @classmethod
    def from_text(cls, text: str, chosen: Chosen, seed: int | None, is_set_up: bool) -> Self:
        """`is_set_up` says that the player has the `chosen` options in view."""
        raise NotImplementedError

    @classmethod
    def check_file(cls, name: str, size: int) -> None:
        raise NotImplementedError

    @classmethod
    def from_file(cls, name: str, content: bytes) -> tuple[Self, list[Step], float]:
        """With the moves that were made in it, and its clock."""
        raise NotImplementedError

    def another(self, limit: Limit) -> Self:
        """The next of a series."""
        return self

    def same_again(self, moves: Iterable[str]) -> Self:
        return self

    def joined_by(self, name: str) -> Self:
        """The same game, with this human in its second seat."""
        raise NotImplementedError

    def others(self) -> Iterable[tuple[Action, Job[Self]]]:
        """Games that could come next in place of this one."""
        return ()

    def diversion(self) -> tuple[Action, Callable[[Room], Activity]] | None:
        """Something else to look at, while this game waits."""
        return None

    def prepare(self) -> Mapping[int, Callable[[S, Limit], Reply]]:
        """Get ready for a series, and give each seat's computer, which keeps its own time."""
        return {}

    def deal(self, move: str) -> Deal | None:
        """For a move that can't be made until more of the board is laid out."""
        return None

    # The rules.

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
        """The moves to save for one that a player asks for. There may be several, or none."""
        return [text]

    def wasted(self, state: S, text: str) -> str | None:
        """For a click that `moves_for` refused, if it counts: a move that `after` passes over."""
        return None

    def typed(self, state: S, entry: str) -> str:
        """What a person typed, as `moves_for` takes it."""
        return entry

    def has_begun(self, state: S) -> bool:
        """Whether the clock should have started."""
        return True

    # Showing and saving it.

    @property
    @abc.abstractmethod
    def settings(self) -> dict[str, Any]:
        """As JSON. With the moves, they are all that is saved. The same dict is not saved again."""

    @property
    @abc.abstractmethod
    def variant(self) -> str:
        """With one seat, scores are kept apart by this, so it must never change."""

    @abc.abstractmethod
    def picture(self, state: S) -> object:
        """A frozen dataclass, with nothing in it that the players can't see."""

    @property
    def secret(self) -> tuple[str, str] | None:
        """Two texts in its settings. If another game's have both, its answer has been seen."""
        return None

    def marks(self, state: S, move: str | None) -> tuple[Mark, ...]:
        """Those that the board always has. `move` is given if it is to be pointed out."""
        return ()

    def in_words(self, move: str) -> str:
        return move

    @classmethod
    def name_in_words(cls, name: str) -> str:
        return name

    @functools.cached_property
    def shown_players(self) -> tuple[Player, ...]:
        name, looks = self.name_in_words, (("X", "red"), ("O", "yellow"))
        return tuple(
            Player(name(own.name), own.is_human, own.symbol or symbol, own.colour or colour)
            for own, (symbol, colour) in zip(self.players, looks, strict=False)
        )

    def counters(self, state: S) -> tuple[Counter, ...]:
        return ()

    def ending(self, state: S, ply: int, seconds: float, wasted: int | None) -> Ending:
        """With two seats, only its figures are used. `wasted` counts those clicks, if known."""
        won = self.outcome(state) == Outcome(0)
        return Ending("Solved!" if won else "You lose", figures=(count_of(ply, "move"),))

    def to_text(self, state: S, moves: Iterable[str]) -> str:
        """Text that `from_text` starts again."""
        return self.variant

    def export(self, state: S, moves: list[str], outcome: Outcome | None) -> dict[str, Any]:
        """What `history --json` adds for this kind."""
        won = None if outcome is None else outcome.winner == 0
        return {"players": [player.name for player in self.players], "moves": moves, "won": won}

    # Thinking about it.

    @abc.abstractmethod
    def hint(self, state: S, last: str | None, limit: Limit) -> Finding: ...

    def plan(self, state: S, limit: Limit) -> Plan:
        """It is asked again if the game outlasts these moves."""
        return Plan(iter(self.hint(state, None, limit).moves), 1)

    def overlay(self, state: S) -> Job[Iterable[Overlay]] | None:
        """Each is better than the one before."""
        return None

    def survey(self, state: S) -> Job[Finding] | None:
        """What anyone may know of a position, which is no help: counters, or why it was lost."""
        return None

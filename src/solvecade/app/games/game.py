"""The parts that make up a game. None of them knows about turns, help, saving or screens.

A game for one player is a game with one seat. A state is never changed, and a move is the text
that is saved for it. Every method that takes a `Limit` is run in the background.
"""

import abc
import datetime
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from solvecade.app.boards import Mark
from solvecade.app.controls import Command, Remark, link
from solvecade.app.games.coach import Coach
from solvecade.app.games.rules import Outcome, Rules, Solver
from solvecade.app.options import Chosen, Option
from solvecade.app.storage.types import YOU
from solvecade.app.tasks import Job
from solvecade.app.view import BoardView, Counter, Ending, Player
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)

DAILY = "Daily"
"""The variant under which the daily boards are scored."""

KEYS = {"H": "Hint", "U, Y": "Undo, redo"}
SOLO_KEYS = KEYS | {"S, P": "Step, solve or pause"}


class Presentation(abc.ABC, Generic[S]):
    """How a game looks, and the words that go with it."""

    TIME_DIGITS: ClassVar[int] = 1
    prompt = "Your move"
    advice: Remark | None = None
    hint_key = "h"
    unusual_rules = ""
    """A sentence for an exercise, if its board doesn't show which rules apply."""

    @abc.abstractmethod
    def contents(self, state: S) -> object:
        """What is on the board, as a frozen `Struct` with nothing that the players can't see."""

    def marks(self, state: S, move: str | None) -> tuple[Mark, ...]:
        """The marks that the board always has. `move` is given if it should be pointed out."""
        return ()

    def describe_move(self, move: str) -> str:
        return move

    def counters(self, state: S) -> tuple[Counter, ...]:
        return ()

    def ending(
        self, state: S, is_won: bool, ply: int, seconds: float, wasted: int | None
    ) -> Ending:
        """A duel uses only its figures. `wasted` counts the clicks that did nothing, if known."""
        return Ending("Solved!" if is_won else "You lose", figures=(count_of(ply, "move"),))


class Reply(NamedTuple):
    """A computer's move with any claim about it, or else the reason that it forfeits the game."""

    move: str = ""
    claim: str = ""
    forfeit: str | None = None


class Computer(abc.ABC, Generic[S]):
    """The player in a seat that isn't a human's. It keeps its own time."""

    @abc.abstractmethod
    def reply(self, state: S, limit: Limit) -> Reply: ...

    @property
    def why_waiting(self) -> Remark | None:
        """The reason, while `reply` is held up by something other than thinking."""
        return None

    def release(self) -> None:
        """Free the memory of its searches."""


class AnalysisTools(Protocol[S_contra]):
    """The ways out of a duel's review or analysis board."""

    def address(self, state: S_contra) -> str:
        """The address of the analysis board at this position."""

    def commands(self, shown: S_contra, last: S_contra) -> Iterable[Command]:
        """Those that copy the position, or lead to another address. `last` ends the shown line."""

    def levels(self, state: S_contra) -> Mapping[int, Callable[[], "Game[Any]"]]:
        """For each level, what makes a game against it from here, with a human to move."""


class Deal(NamedTuple):
    """The job that lays out more of the board. A slow one says `why` there is a wait."""

    job: Job["Game[Any]"]
    why: str = ""
    seconds: float | None = None


class Game(abc.ABC, Generic[S]):
    """One game with its settings: its parts, how it is saved, and which games may follow it."""

    KIND: ClassVar[str]
    MAY_RESTART: ClassVar[bool] = True
    """Whether the same board may be started again before it is over."""
    SAME_AGAIN_LABEL: ClassVar[str] = "Same board"

    rules: Rules[S]
    presentation: Presentation[S]
    solver: Solver[S]
    coach: Coach[S] | None = None

    players: tuple[Player, ...] = (Player(YOU),)
    first_moves: tuple[str, ...] = ()
    """The moves that are made before anyone plays."""
    unjudged_moves = 0
    """How many moves at the start a review leaves out, as the players didn't choose them."""
    is_practice = False
    """Whether it starts part of the way through."""
    is_known = False
    """Whether the player could have looked at its answer."""
    sets_a_best_time = True
    turn_limit: float | None = None

    # Its saved form.

    @property
    @abc.abstractmethod
    def settings(self) -> dict[str, Any]:
        """The JSON from which its `GameType` makes it again."""

    @property
    @abc.abstractmethod
    def variant(self) -> str:
        """Its board and rules in words."""

    @property
    def score_variant(self) -> str:
        """Scores are kept apart by this text, so its wording must never change."""
        return self.variant if len(self.players) == 1 else ""

    @property
    def puzzle_identity(self) -> tuple[str, str] | None:
        """Two texts in the settings that identify this puzzle. A puzzle that was played before is
        not scored again."""
        return None

    def to_text(self, moves: Iterable[str]) -> str:
        """Text that starts the game again when it is pasted. Read only the moves that it needs."""
        return self.variant

    def link_parameters(self, moves: Iterable[str]) -> dict[str, str]:
        """What a link needs in order to hold the game."""
        return {"game": self.to_text(moves)}

    def export(self, state: S, moves: list[str], outcome: Outcome | None) -> dict[str, Any]:
        """What `history --json` adds for this kind of game."""
        won = None if outcome is None else outcome.winner == 0
        return {"players": [player.name for player in self.players], "moves": moves, "won": won}

    # What it needs during play.

    def computers(self, may_run_code: bool) -> Mapping[int, Computer[S]]:
        """The computer for each seat that has one. They play the whole series."""
        return {}

    def deal(self, move: str) -> Deal | None:
        """For a move that can't be made until more of the board is laid out."""
        return None

    def links(self) -> Iterable[Command]:
        """Other screens to look at while this game waits."""
        return ()

    @property
    def analysis(self) -> AnalysisTools[S] | None:
        return None

    # The games that may follow it.

    def another(self, limit: Limit) -> Self:
        """The next game of a series."""
        return self

    def same_again(self, moves: Iterable[str]) -> Self:
        return self

    def alternatives(self) -> Iterable[tuple[Command, Job[Self]]]:
        """Games with other settings that could come next."""
        return ()

    def with_guest(self, name: str) -> Self:
        """The same game, with this human in its second seat."""
        raise NotImplementedError


def print_link(kind: str) -> Command:
    return link(f"print/{kind}", "Print", "print", about="make a sheet of puzzles to print")


class Manual(NamedTuple):
    """How to play. `rules` are headings with their paragraphs. The first is the game itself."""

    rules: Mapping[str, str]
    keys: Mapping[str, str] = KEYS
    typing: Mapping[str, str] = {}
    """What can be typed to make a move."""
    touch: str = ""

    @property
    def in_short(self) -> str:
        return next(iter(self.rules.values()))


class Proposal(NamedTuple):
    """The game that a set-up would start. `make` may take a while."""

    heading: str
    words: str
    make: Job[Game[Any]]
    preview: BoardView | None = None


class Pasted(NamedTuple):
    """Pasted text. `is_in_set_up` says that the `chosen` options are on the player's screen, and
    `answer` is the player's reply to a `QuestionError`."""

    text: str
    chosen: Chosen
    seed: int | None
    is_in_set_up: bool = False
    answer: str | None = None


class QuestionError(InputError):
    """Pasted text can be read in several ways. `answers` has a label for each of them."""

    def __init__(self, question: Remark, answers: Mapping[str, str]) -> None:
        super().__init__(question.words)
        self.question, self.answers = question, answers


class OnlyForStudyError(InputError):
    """Pasted text is a position that can't be played. The class, as `module:Class`, can show it."""

    def __init__(self, activity_class: str, position: object) -> None:
        super().__init__("that is a position without its mines, so it can't be played")
        self.activity_class, self.position = activity_class, position


class GameType(abc.ABC):
    """How the games of one kind are set up, pasted and restored."""

    MANUAL: ClassVar[Manual]
    OPTIONS: ClassVar[tuple[Option, ...]] = ()
    PASTE_LABEL: ClassVar[str] = ""
    """Empty if its set-up takes no pasted text."""
    TIME_DIGITS: ClassVar[int] = 1
    IS_SLOW_TO_MAKE: ClassVar[bool] = False
    HAS_PREVIEW: ClassVar[bool] = False
    OPENS_REPLAYS: ClassVar[bool] = False
    OTHER_USES: ClassVar[tuple[Command, ...]] = ()
    """Links that go beside Play, to other things that can be done with a board."""
    NOT_ON_THE_SITE: ClassVar[str] = ""
    """A sentence about what needs the installed program."""

    @abc.abstractmethod
    def propose(self, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        """It must be quick. It raises `InputError` for choices that can't be played.

        With no `seed`, a random preview is seeded by `draw`, so that it doesn't keep changing.
        """

    @abc.abstractmethod
    def from_settings(self, settings: dict[str, Any]) -> Game[Any]:
        """It never loads a player's code."""

    def recognises(self, text: str) -> bool:
        """Whether pasted text is meant for this game, even if it has a fault."""
        return False

    def from_text(self, pasted: Pasted) -> Game[Any]:
        raise NotImplementedError

    def daily(self, day: datetime.date, limit: Limit) -> Game[Any]:
        """That day's game, if the catalog says that there is one."""
        raise NotImplementedError

    def tools(self) -> Iterable[Command]:
        """Links to other set-ups."""
        return ()

    def warm_up(self, chosen: Chosen) -> None:  # noqa: B027
        """Start compiling the solver that these choices will need."""

    def is_anonymous(self, name: str) -> bool:
        """Whether this is a name that the program gives to a human who has given none."""
        return name == YOU

    def is_a_computers_name(self, name: str) -> bool:
        return False

    def display_name(self, name: str) -> str:
        return name

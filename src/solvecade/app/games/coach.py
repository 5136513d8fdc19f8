"""The part that a game needs in order to be reviewed and analysed."""

import abc
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from solvecade.app.boards import Mark, Overlay
from solvecade.app.games.rules import Assessment, Hint
from solvecade.app.view import Moment, Player, Verdict
from solvecade.core.limit import Limit

S = TypeVar("S")


class Task(NamedTuple):
    """What an exercise asks for. It is saved as JSON, so its fields keep their names."""

    words: str
    solution: Sequence[str]
    """The player's moves and the replies, in turn."""
    others: Sequence[str] = ()
    """Other first moves that are right."""
    unproved: Sequence[str] = ()
    """First moves that may be right."""
    aids: Sequence[str] = ()
    """Moves that are allowed on the way, such as flags, but are not the answer."""
    reasons: Sequence[str] = ()
    """If they are known already, the reason for each of the player's moves."""
    ranks: Sequence[Sequence[int]] = ()
    """The cells of a plan to follow, each as its x, its y and its rank."""


class Judgement(NamedTuple):
    """The verdict on the move after `ply` others."""

    ply: int
    verdict: Verdict
    options: Overlay | None = None
    """What each move was worth."""
    task: Task | None = None
    """To find a right move there, if one is known."""
    refutation: Hint | None = None
    """Only a mistake has one."""
    is_a_slip: bool = False
    """Whether it loses so soon that the player could have seen it."""
    cost: int = 0
    """How much worse than the best move it is, where both have the same outcome."""


class Coach(abc.ABC, Generic[S]):
    """Every method that takes a `Limit` is run in the background. Its words call the sides of a
    duel X and O."""

    @abc.abstractmethod
    def explain(self, state: S, limit: Limit) -> Hint:
        """For a duel that is over, it must quickly say what decided it."""

    def accepts(self, state: S, move: str, task: Task) -> bool:
        """Whether a move other than the solution's is right too. It must be quick."""
        return move in task.others

    @abc.abstractmethod
    def answer(self, state: S, move: str, is_right: bool, limit: Limit) -> Hint:
        """Why an attempt at a task is right or wrong. In a duel, a wrong one gets a reply."""


class SoloCoach(Coach[S]):
    MOVE_WORD: ClassVar[str] = "move"

    @abc.abstractmethod
    def judge(self, moves: Sequence[str], limit: Limit) -> Iterator[Judgement]:
        """Judge a game's moves, from its first."""

    @abc.abstractmethod
    def reason(self, state: S, move: str, limit: Limit) -> Hint:
        """What follows the verdict on a move that is about to be made."""

    @abc.abstractmethod
    def sum_up(
        self, state: S, verdicts: Sequence[Verdict], seconds: float, has_all_clicks: bool
    ) -> Assessment:
        """Words and figures for the game that led to this state."""


class DuelCoach(Coach[S]):
    HOW_TO_FOLLOW_A_PLAN: ClassVar[str] = ""

    @abc.abstractmethod
    def judge(self, state: S, limit: Limit) -> Iterable[Judgement]:
        """Judge the moves that led to this state, from the last."""

    @abc.abstractmethod
    def threats(self, state: S) -> tuple[Mark, ...]: ...

    @abc.abstractmethod
    def warning(self, state: S, move: str) -> Hint | None:
        """For a move that loses at once, where another would not."""

    def follow_plan(self, state: S, plan: object) -> Hint:
        """A hint's plan as marks, with the move that it gives and why. It must be quick."""
        raise NotImplementedError

    def resist_plan(self, state: S, plan: object, limit: Limit) -> str:
        """The move that holds out the longest against it."""
        raise NotImplementedError

    def where_the_course_ends(self, state: S, seat: int) -> Moment | None:
        """The move with which this game left that seat's opening course."""
        return None


def in_colours(words: str, players: Sequence[Player]) -> str:
    """The coach's words, with X and O replaced by the colours of their discs."""
    colours = {player.symbol: player.colour.capitalize() for player in players}
    return re.sub(r"\b[XO]\b", lambda side: colours[side[0]], words) if len(players) > 1 else words

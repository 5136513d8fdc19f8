"""What a game must give to be reviewed and analysed."""

import abc
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from solvecade.core.limit import Limit
from solvecade.play.activity import Activity
from solvecade.play.game import Finding, Game
from solvecade.play.room import Room
from solvecade.play.view import Mark, Overlay, Player, Verdict

S = TypeVar("S")


class Task(NamedTuple):
    """`solution` has the player's moves and the replies in turn. The `others` are first moves that
    are right too, and the `unproved` ones may be. A move that wins the game is always right."""

    words: str
    solution: Sequence[str]
    others: Sequence[str] = ()
    unproved: Sequence[str] = ()


class Judgement(NamedTuple):
    """Of the move after `ply` others. `options` are what the mover had, and there is a `task` if a
    right move is known. A mistake has its `refutation`."""

    ply: int
    verdict: Verdict
    options: Overlay
    task: Task | None
    refutation: Finding | None


class Coach(abc.ABC, Generic[S]):
    """What takes a `Limit` runs in the background. Its words call the sides by their symbols."""

    @abc.abstractmethod
    def judge(self, state: S, limit: Limit) -> Iterable[Judgement]:
        """The moves that led to this state, the last one first."""

    @abc.abstractmethod
    def explain(self, state: S, limit: Limit) -> Finding:
        """For a game that is over it says what decided it, and is quick."""

    @abc.abstractmethod
    def answer(self, state: S, move: str, is_right: bool, limit: Limit) -> Finding:
        """Why an attempt at a task is right, or wrong. A wrong one calls for a reply."""

    @abc.abstractmethod
    def threats(self, state: S) -> tuple[Mark, ...]: ...

    @abc.abstractmethod
    def warning(self, state: S, move: str) -> Finding | None:
        """For a move that loses at once, where another would not."""

    @abc.abstractmethod
    def copies(self, state: S) -> Mapping[str, str]:
        """The position in each form that it can be copied in."""

    @abc.abstractmethod
    def levels(self, state: S) -> Mapping[int, Callable[[], Game[S]]]:
        """What makes a game from here against each, with a human to move."""

    @abc.abstractmethod
    def editor(self, room: Room, state: S, then: Callable[[Room, Game[S]], Activity]) -> Activity:
        """For setting up a position, which goes to `then`."""


def as_shown(words: str, room: Room, players: Sequence[Player]) -> str:
    """A front end that is watched draws the sides in colours, and not as X and O."""
    colours = {player.symbol: player.colour.capitalize() for player in players}
    is_in_colour = room.is_live and len(players) > 1
    return re.sub(r"\b[XO]\b", lambda side: colours[side[0]], words) if is_in_colour else words

"""What a game must give to be reviewed and analysed."""

import abc
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from solvecade.core.limit import Limit
from solvecade.play.activity import Activity
from solvecade.play.game import Finding, Game, Outcome
from solvecade.play.room import Room
from solvecade.play.view import Mark, Overlay, Player, Verdict

S = TypeVar("S")


class Task(NamedTuple):
    """`solution` has the player's moves and the replies in turn. The `others` are first moves that
    are right too, and the `unproved` ones may be. `aids` are sound, but are not what is asked."""

    words: str
    solution: Sequence[str]
    others: Sequence[str] = ()
    unproved: Sequence[str] = ()
    aids: Sequence[str] = ()


class Judgement(NamedTuple):
    """Of the move after `ply` others. `options` are what the mover had, and there is a `task` if a
    right move is known. A mistake has its `refutation`."""

    ply: int
    verdict: Verdict
    options: Overlay | None = None
    task: Task | None = None
    refutation: Finding | None = None


class Coach(abc.ABC, Generic[S]):
    """What takes a `Limit` runs in the background. Its words call the sides by their symbols."""

    def __init__(self, game: Game[S]) -> None:
        self.game = game

    def explain(self, state: S, limit: Limit) -> Finding:
        """For a duel that is over it says what decided it, and is quick."""
        return self.game.hint(state, None, limit)

    def accepts(self, state: S, move: str, task: Task) -> bool:
        """For a move that is not the solution's. It is quick."""
        return move in task.others

    @abc.abstractmethod
    def answer(self, state: S, move: str, is_right: bool, limit: Limit) -> Finding:
        """Why an attempt at a task is right, or wrong. In a duel, a wrong one calls for a reply."""

    def puzzle(self, state: S, move: str, task: Task) -> tuple[str, Task]:
        """To bring a mistake back: a start for the game's trainer, and the task there."""
        return self.game.to_text(state, ()), task


class SoloCoach(Coach[S]):
    """For a game with one seat."""

    MOVE: ClassVar[str] = "move"

    @abc.abstractmethod
    def judge(self, moves: Sequence[str], limit: Limit) -> Iterator[Judgement]:
        """A game's moves, from its first."""

    def reason(self, state: S, move: str, limit: Limit) -> Finding:
        """What follows the verdict on a move that is about to be made."""
        return self.explain(state, limit)

    @abc.abstractmethod
    def sum_up(
        self, state: S, verdicts: Sequence[Verdict], seconds: float, has_all_clicks: bool
    ) -> Finding:
        """Words and figures, for the game that led to this state."""


class DuelCoach(Coach[S]):
    """For a game with two seats."""

    @abc.abstractmethod
    def judge(self, state: S, limit: Limit) -> Iterable[Judgement]:
        """The moves that led to this state, the last one first."""

    def accepts(self, state: S, move: str, task: Task) -> bool:
        """A move that wins the game is always right."""
        game = self.game
        return move in task.others or game.outcome(game.after(state, move)) == Outcome(
            game.mover(state)
        )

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

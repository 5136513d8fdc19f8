"""What is saved, in terms that fit any game."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

YOU = "You"
"""The name of a human who has given none."""

FEW_MOVES = 3
"""A game that was left after at most this many moves is a false start, which lists may hide."""


class Step(NamedTuple):
    """A move. It is `joined` if the same action made the move before, so both undo together."""

    move: str
    seconds: float
    joined: bool = False


class WastedClick(NamedTuple):
    """A click that did nothing, made after `ply` moves when the clock showed `time`."""

    ply: int
    move: str
    time: float


class Status(enum.StrEnum):
    """How a game stands for the owner. Only a computer, a mine or an invited friend beats them."""

    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    UNFINISHED = "unfinished"


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    """All that is saved of a game but its moves, which a list of games has no need to read."""

    kind: str
    settings: dict[str, Any]
    length: int
    """The number of moves."""
    finished: bool
    status: Status | None
    """None in some games from older files, until `history` has worked it out."""
    winner: int | None
    helped: bool
    practice: bool
    """Whether it is kept out of the scores for a reason that its settings and help don't show."""
    seconds: float
    turn_began: float | None
    """What the clock showed when the present turn began. Older files don't have it."""
    paused: bool
    wasted: Sequence[WastedClick] | None
    """None for a game from before wasted clicks were kept."""
    series: str
    """The code of the invitation, for a game with a friend."""
    position: str
    """The present position of a duel, by which a copy of the game is recognised."""
    imported: bool = False
    """Whether it came from another file. It may then name code that the owner has never run."""
    id: int = 0
    """0 until it has been saved."""
    started: float = 0.0
    updated: float = 0.0
    stamp: str = ""
    """New at each save, so it shows whether another copy of the program has played on."""

    @property
    def is_a_study(self) -> bool:
        return self.kind == "connect" and self.settings.get("study") is True


class Role(enum.StrEnum):
    """What kind of player a name in the scores belongs to."""

    HUMAN = "human"
    FRIEND = "friend"
    COMPUTER = "computer"


@dataclass(frozen=True)
class Result:
    """A scored game. Results with the same `players`, `roles` and `variant` make one score.

    `outcome` is 1, 0 or -1 for the first of the players. `seconds` is given if a win could set a
    best time.
    """

    players: tuple[str, ...]
    roles: tuple[str, ...]
    variant: str
    outcome: int
    seconds: float | None


@dataclass(frozen=True)
class Score:
    """Wins and losses are those of the first of the players."""

    kind: str
    players: tuple[str, ...]
    roles: tuple[str, ...]
    variant: str
    wins: int
    losses: int
    draws: int
    best_seconds: float | None


class Invitation(NamedTuple):
    """A series with a friend.

    `kind` and `settings` are those of its latest game, whose id is `game` once it is saved. `wins`,
    `losses` and `draws` are the host's, before that game. `guest` is a digest of the key that holds
    the friend's seat. It is empty until somebody joins, and `FREED_SEAT` if the host has freed it.
    """

    code: str
    kind: str
    settings: dict[str, Any]
    game: int | None = None
    guest: str = ""
    wins: int = 0
    losses: int = 0
    draws: int = 0


FREED_SEAT = "freed"


class GameFilter(NamedTuple):
    """Which games to list. None means any."""

    kind: str | None = None
    status: Status | None = None
    false_starts: bool = True

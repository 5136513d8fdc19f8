"""What is saved, in terms that fit any game."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

YOU = "You"
"""A human who has given no name."""

FEW_MOVES = 3
"""A game that was left with no more than these is a false start, which lists may hide."""


class Step(NamedTuple):
    """One that is `joined` was made by the same action as the move before it."""

    move: str
    seconds: float
    joined: bool = False


class Wasted(NamedTuple):
    """A click that did nothing, made after `ply` moves when the clock showed `time`."""

    ply: int
    move: str
    time: float


@dataclass(frozen=True)
class Result:
    """Results with the same `players` and `variant` add up to one score.

    `outcome` is 1, 0 or -1 for the first of the players. `seconds` is given where a win could set
    a best time.
    """

    players: tuple[str, ...]
    outcome: int
    variant: str = ""
    seconds: float | None = None


@dataclass(frozen=True)
class Transcript:
    """All that it takes to play a game again. `settings` is JSON, and `seconds` is its clock.

    `wasted` is None for a game from before those were kept.
    """

    kind: str
    settings: dict[str, Any]
    steps: Sequence[Step]
    helped: bool
    seconds: float = 0.0
    wasted: Sequence[Wasted] | None = None


@dataclass(frozen=True)
class SavedGame:
    """`stamp` is new at each save, which shows if another copy of the program has been playing."""

    id: int
    transcript: Transcript
    finished: bool
    started: float
    updated: float
    stamp: str


class Invitation(NamedTuple):
    """A series with a friend. `kind` and `settings` are of its latest `game`, which has a number
    once it is saved, and the host's tally is of those before. `guest` is known by a digest of their
    key, or is empty while the seat is free."""

    code: str
    kind: str
    settings: dict[str, Any]
    game: int | None = None
    guest: str = ""
    wins: int = 0
    losses: int = 0
    draws: int = 0


class Status(enum.StrEnum):
    """How a game stands for the people in it. Only a computer, or a mine, makes it lost."""

    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    UNFINISHED = "unfinished"


class Wanted(NamedTuple):
    """Which games to list. None is any."""

    kind: str | None = None
    status: Status | None = None
    false_starts: bool = True


@dataclass(frozen=True)
class Score:
    """It is seen from the side of the first of the players."""

    kind: str
    players: tuple[str, ...]
    variant: str
    wins: int
    losses: int
    draws: int
    best_seconds: float | None


@dataclass(frozen=True)
class Summary:
    """How a game shows in a list. `export` is what `history --json` adds for its kind."""

    title: str
    board: str
    status: str
    clipboard: str
    export: dict[str, Any]
    result: Status | None = None

"""What is saved, in terms that fit any game."""

from dataclasses import dataclass
from typing import Any

from solvecade.play.log import Step

YOU = "You"
"""A human who has given no name."""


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
    """All that it takes to play a game again. `settings` is JSON, and each move is text."""

    kind: str
    settings: dict[str, Any]
    steps: tuple[Step[str], ...]
    helped: bool


@dataclass(frozen=True)
class SavedGame:
    """`stamp` is new at each save, which shows if another copy of the program has been playing."""

    id: int
    transcript: Transcript
    finished: bool
    started: float
    updated: float
    stamp: str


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

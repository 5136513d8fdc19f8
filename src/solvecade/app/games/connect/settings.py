"""What is decided before a game of Connect-N starts, and who is playing."""

import dataclasses
import enum
import math
import re
from dataclasses import dataclass, field
from typing import Any

from solvecade.app.names import trimmed_name
from solvecade.app.storage.types import YOU
from solvecade.connect import Board
from solvecade.connect.board import shape_in_use
from solvecade.connect.notation import NO_MOVES, split_moves
from solvecade.connect.players.kaggle.process import find_python
from solvecade.connect.players.names import located, usual_name
from solvecade.connect.reading.entries import Entry, read_opening
from solvecade.connect.shape import Shape

HUMAN = "human"


class Start(enum.StrEnum):
    """Which seat plays X, and so moves first. They alternate from the first seat."""

    FIRST = "first"
    SECOND = "second"
    RANDOM = "random"
    ALTERNATE = "alternate"


class Colour(enum.StrEnum):
    """The first seat's discs, for a whole series."""

    RANDOM = "random"
    RED = "red"
    YELLOW = "yellow"


class FullColumn(enum.StrEnum):
    """What happens to a human who picks a full column."""

    RETRY = "retry"
    FORFEIT = "forfeit"


class Preset(enum.StrEnum):
    FIVE_IN_A_ROW = "five-in-a-row"


FIVE_IN_A_ROW = Shape(9, 6, 5)
_FULL_OUTER_COLUMNS = "/".join(["O.......X", "X.......O"] * 3)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A bot file has Kaggle's clock in place of `move_time`, unless `flat_clock` is set."""

    shape: Shape = field(default_factory=Shape)
    players: tuple[str, str] = (HUMAN, "medium")
    start: Start = Start.RANDOM
    colour: Colour = Colour.RED
    opening: str = ""
    move_time: float = 1.0
    turn_limit: float | None = None
    full_column: FullColumn = FullColumn.RETRY
    seed: int | None = None
    flat_clock: bool = False
    python: str | None = None
    swap: bool = False
    """Whether the pie rule is in force."""

    def opening_board(self) -> Board:
        """The opening is moves, or a grid with any moves after it."""
        return read_opening(self.opening, self.shape)

    def starting_at(self, entry: Entry) -> "Settings":
        return dataclasses.replace(self, shape=shape_in_use(entry.board), opening=entry.text)

    def with_preset(self, preset: Preset | None) -> "Settings":
        if preset is None:
            return self
        return dataclasses.replace(self, shape=FIVE_IN_A_ROW, opening=_FULL_OUTER_COLUMNS)

    @property
    def is_five_in_a_row(self) -> bool:
        return (self.shape, self.opening) == (FIVE_IN_A_ROW, _FULL_OUTER_COLUMNS)

    @property
    def has_pie_rule(self) -> bool:
        """It doesn't apply to a game that starts part of the way through."""
        return self.swap and (self.is_five_in_a_row or self.opening in ("", NO_MOVES))

    @property
    def names(self) -> tuple[str, str]:
        """The players' names. If they are the same, each gets its seat's number."""
        first, second = (
            usual_name(kind) if human_name(kind) is None else human_name(kind) or YOU
            for kind in self.players
        )
        twin = "Player" if first == YOU else first
        return (first, second) if first != second else (f"{twin} 1", f"{twin} 2")

    def with_trimmed_names(self) -> "Settings":
        """So that a stray space doesn't make a new player."""
        first, second = (
            f"{HUMAN}:{trimmed_name(name)}".removesuffix(":")
            if (name := human_name(kind))
            else kind
            for kind in self.players
        )
        return dataclasses.replace(self, players=(first, second))

    def with_whole_paths(self) -> "Settings":
        """So that a game against a bot file can be resumed from any folder."""
        first, second = (located(k) if human_name(k) is None else k for k in self.players)
        python = None if self.python is None else find_python(self.python)
        return dataclasses.replace(self, players=(first, second), python=python)

    def to_json(self) -> dict[str, Any]:
        shape = self.shape
        fields = {name: value for name, value in vars(self).items() if name != "shape"}
        if not self.swap:
            del fields["swap"]
        return {"width": shape.width, "height": shape.height, "connect": shape.connect, **fields}

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Settings":
        first, second = map(str, saved["players"])
        return cls(
            shape=Shape(saved["width"], saved["height"], saved["connect"]),
            players=(first, second),
            start=Start(saved["start"]),
            colour=Colour(saved["colour"]),
            opening=_opening(str(saved["opening"]), saved["width"]),
            move_time=_seconds(saved["move_time"]),
            turn_limit=None if saved["turn_limit"] is None else _seconds(saved["turn_limit"]),
            full_column=FullColumn(saved["full_column"]),
            seed=None if saved["seed"] is None else int(saved["seed"]),
            flat_clock=bool(saved.get("flat_clock")),
            python=str(saved["python"]) if saved.get("python") else None,
            swap=bool(saved.get("swap")),
        )


def human_name(kind: str) -> str | None:
    """The name in `human:NAME`, exactly as given. It is empty for `human`, None for a computer."""
    head, _, name = kind.partition(":")
    if head.strip().lower() != HUMAN:
        return None
    return name if name.strip() else ""


def _opening(saved: str, width: int) -> str:
    """An opening is never saved as cells. In a version 1 file, `d1` was played as two columns."""
    is_mixed = re.search("[0-9]", saved) and re.search("[a-zA-Z]", saved)
    return " ".join(split_moves(saved, width)) if is_mixed and "+" not in saved else saved


def _seconds(saved: float) -> float:
    if not 0 < saved < math.inf:
        raise ValueError(f"{saved} is not a time")
    return saved

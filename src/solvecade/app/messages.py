"""Everything that a front end can tell a session."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Go:
    """Go to an address. If `key` names a game or a review that is still open, go back to that."""

    address: str
    key: str = ""


@dataclass(frozen=True)
class Back:
    """Go back to the screen before this one."""


@dataclass(frozen=True)
class Press:
    """Use a command by its name, or make a move on the board.

    With the `stamp` of the screen that the player saw, it is refused if the game has moved on.
    """

    name: str
    stamp: str | None = None


@dataclass(frozen=True)
class SetField:
    """`value` is the number of a choice, or text. Text may also name a choice."""

    name: str
    value: int | str


@dataclass(frozen=True)
class Paste:
    text: str


@dataclass(frozen=True)
class OpenFile:
    """Another program's replay. `name` is only a name, and is never used as a path."""

    name: str
    content: bytes


@dataclass(frozen=True)
class Visible:
    """Says whether the screen is in view. A page repeats it, to show that it is still there."""

    is_visible: bool


@dataclass(frozen=True)
class Animating:
    """The last move takes this long to show, so the next turn must not begin before then."""

    seconds: float


@dataclass(frozen=True)
class Resize:
    """Says how many rows of a list fit on the screen."""

    rows: int


@dataclass(frozen=True)
class Tick:
    """Collect the results of finished jobs, and do whatever the clock says is due."""


Message = Go | Back | Press | SetField | Paste | OpenFile | Visible | Animating | Resize | Tick

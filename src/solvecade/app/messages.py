"""Everything that a front end can tell a session."""

from msgspec import Struct


class Go(Struct, frozen=True):
    """Go to an address. If `key` names a game or a review that is still open, go back to that."""

    address: str
    key: str = ""


class Back(Struct, frozen=True):
    """Go back to the screen before this one."""


class Press(Struct, frozen=True):
    """Use a command by its name, or make a move on the board.

    With the `stamp` of the screen that the player saw, it is refused if the game has moved on.
    """

    name: str
    stamp: str | None = None


class SetField(Struct, frozen=True):
    """`value` is the number of a choice, or text. Text may also name a choice."""

    name: str
    value: int | str


class Paste(Struct, frozen=True):
    text: str


class OpenFile(Struct, frozen=True):
    """An export, or another program's replay. `name` is never used as a path."""

    name: str
    content: bytes


class Visible(Struct, frozen=True):
    """Says whether the screen is in view. A page repeats it, to show that it is still there."""

    is_visible: bool


class Animating(Struct, frozen=True):
    """The last move takes this long to show, so the next turn must not begin before then."""

    seconds: float


class Resize(Struct, frozen=True):
    """Says how many rows of a list fit on the screen."""

    rows: int


class Tick(Struct, frozen=True):
    """Collect the results of finished jobs, and do whatever the clock says is due."""


Message = Go | Back | Press | SetField | Paste | OpenFile | Visible | Animating | Resize | Tick

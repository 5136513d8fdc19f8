"""The description of a whole screen, which a session gives and a front end draws.

A screen has either a `view` with a board, or a list of `blocks`, from top to bottom. Everything in
it is frozen. Each front end has one function for each type of block, so a new screen that is made
of these blocks needs no change to any of them.
"""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from solvecade.app.controls import Command, Field, Remark
from solvecade.app.view import BoardView, View

T = TypeVar("T")


class Block(Struct, frozen=True, tag=True):
    """In JSON, a block has its class's name as its `type`."""


class Banner(Block, frozen=True):
    """The logo and the program's name. It takes the place of the bar at the top."""

    tagline: str


class GameCards(Block, frozen=True):
    """A card for each game, keyed by its kind. The command's `about` describes the game."""

    cards: tuple[tuple[str, Command], ...]


class LinkCard(Block, frozen=True):
    """A whole card that is one command, with its `about` under its label."""

    command: Command


class Buttons(Block, frozen=True):
    """A row of buttons, which share its width."""

    commands: tuple[Command, ...]


class Checklist(Block, frozen=True):
    """Buttons one under another, each with its `about` at the right, and a tick if it `is_on`."""

    commands: tuple[Command, ...]


class Text(Block, frozen=True):
    """Paragraphs, each under its heading. Either part may be empty."""

    paragraphs: tuple[Remark, ...]


class Placeholder(Block, frozen=True):
    """An icon and a remark in the middle of a screen that has nothing else to show."""

    icon: str
    remark: Remark


class Fields(Block, frozen=True):
    """Fields side by side with no labels in sight, such as filters or tabs."""

    fields: tuple[Field, ...]
    are_filters: bool = False
    """A filter shows one choice at a time, as its choices may be many or long."""


class LabelledFields(Block, frozen=True):
    """Groups of fields side by side. The first field of each group gives its label."""

    groups: tuple[tuple[Field, ...], ...]


class Setting(Block, frozen=True):
    """A card with a name and an explanation, and its fields beside them."""

    name: str
    about: str
    fields: tuple[Field, ...]


class FullScreenSetting(Block, frozen=True):
    """The front end's own switch for filling the screen, if it has one."""


class Submit(Block, frozen=True):
    """The foot of a form: what the command will do, or if it is refused, why."""

    remark: Remark
    command: Command
    others: tuple[Command, ...] = ()
    """What else can be done with the same choices."""


class Preview(Block, frozen=True):
    """A board that takes no input. It is None while the form's choices make none."""

    board: BoardView | None


class Row(Struct, frozen=True):
    title: str
    beside: str = ""
    below: str = ""
    commands: tuple[Command, ...] = ()


class Rows(Block, frozen=True):
    """A list, with a card for each row. `label` names it for a screen reader."""

    label: str
    rows: tuple[Row, ...]


class Spotlight(Block, frozen=True):
    """One row that stands out. A row with no title is a quiet line of text."""

    row: Row


class Table(Block, frozen=True):
    """The first head is for the rows' remarks, and the others for their figures."""

    heads: tuple[str, ...]
    rows: tuple[tuple[Remark, tuple[str, ...]], ...]


class Pager(Block, frozen=True):
    """The way to the other pages of a long list."""

    label: str
    previous: Command
    next: Command


class Keys(Block, frozen=True):
    """Keys, each with what it does. The front end adds its own to the list that `is_general`."""

    heading: str
    keys: tuple[tuple[str, str], ...]
    is_general: bool = False


class Chart(Struct, frozen=True):
    """A line through `points`, oldest first, on a scale from `low` to `high`."""

    heading: str
    figure: str
    words: str
    points: tuple[float, ...]
    low: float
    high: float


class Charts(Block, frozen=True):
    charts: tuple[Chart, ...]


class Facts(Block, frozen=True):
    """Small cards side by side."""

    facts: tuple[Remark, ...]


class Card(Block, frozen=True):
    """Blocks on one card, under a heading if it has one."""

    heading: str
    blocks: tuple[Block, ...]


class SideBySide(Block, frozen=True):
    """Two blocks of the same width, unless the second `is_sidebar`. A phone stacks them."""

    left: Block
    right: Block
    is_sidebar: bool = False


class ShareLink(Block, frozen=True, kw_only=True):
    """The link that invites a friend. Only a page shows it."""

    terms: str
    links: tuple[tuple[str, tuple[str, ...]], ...]
    """For other devices: each link with the rows of its QR code, where 1 is a dark square."""
    local_link: str
    """For another browser on this machine."""
    unreachable: Remark
    """Says why there are no `links`, if there are none."""
    open_up: Command
    """Makes the server listen on the local network, so that there are some."""
    free_seat: Command | None
    """It is there once the friend's seat is taken."""


class Invited(Block, frozen=True, kw_only=True):
    """What a friend sees on opening the link. Only a page shows it."""

    host: str
    words: str
    """What follows the host's name in the heading."""
    terms: str
    colours: tuple[str, ...]
    name: Field | None
    """None if the seat has its name already."""
    join: Command


class SeriesView(Struct, frozen=True, kw_only=True):
    """What a board has besides, while its player is in a series with a friend."""

    seat: int | None
    """None for someone who only watches."""
    request: Remark | None
    """What one player has asked of the other."""
    is_reviewing: bool = False
    """Whether the board is the player's own review, and not the series' game."""
    share: ShareLink | None = None
    """For the owner."""
    is_guest_awaited: bool = False


class Download(Struct, frozen=True):
    name: str
    content: bytes


class Preferences(Struct, frozen=True):
    theme: str
    animation: bool
    sound: bool


class Location(Struct, frozen=True, kw_only=True):
    """Where a session is, and how it got there."""

    address: str = ""
    """What follows the # in the page's address bar."""
    key: str = ""
    """Names an open game or review, which `Go` can come back to just as it was left."""
    visit: int = 0
    """A number that changes at each arrival on a screen."""
    adds_to_history: bool = False
    """Whether a browser should keep the screen before this one, to go back to."""
    back_label: str = ""
    """The label of the way back. It is empty where there is none."""


class Screen(Struct, frozen=True, kw_only=True):
    title: str = ""
    tools: tuple[Command, ...] = ()
    """The commands in the bar at the top. A view has more of its own."""
    blocks: tuple[Block, ...] = ()
    view: View | None = None
    series: SeriesView | None = None
    download: Download | None = None
    """The file that a command with `Effect.SAVE_FILE` has just made."""
    takes_paste: bool = False
    """Whether Ctrl+V should paste a game here."""
    stamp: str = ""
    """A `Press` that brings this back is refused if it comes twice, or too late."""
    version: int = 0
    """A number that changes whenever anything but a running clock does."""
    location: Location = Location()
    preferences: Preferences = Preferences("dark", True, True)
    is_owner: bool = True
    is_loading: bool = False
    """Whether a job is running that will lead to another screen."""


def parts_of(whole: object, kind: type[T]) -> Iterator[T]:
    """Everything of that type in a screen or a block, however deep, from top to bottom."""
    if isinstance(whole, kind):
        yield whole
    elif isinstance(whole, Struct):
        yield from parts_of(astuple(whole), kind)
    elif isinstance(whole, tuple):
        for part in whole:
            yield from parts_of(part, kind)

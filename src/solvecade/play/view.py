"""What a front end draws. A view is frozen, and `dataclasses.asdict` makes it ready for JSON."""

import enum
from dataclasses import dataclass

Place = tuple[int, ...]
"""A cell as (x, y) from the top left, or a column or a peg as (x,). All count from 0."""


class Role(enum.StrEnum):
    LAST = "last"
    LINE = "line"
    """A disc of the winning line."""
    HINT = "hint"
    """Where to play. It is not proved, unless the hint says so."""
    SAFE = "safe"
    MINE = "mine"
    REASON = "reason"
    """A number that a hint rests on."""
    CHANCE = "chance"
    VALUE = "value"
    BEST = "best"
    THREAT = "threat"
    PLAN = "plan"
    """A move to come, with its number."""
    CLAIM = "claim"
    """A cell that a side will get."""
    STROKE = "stroke"
    """A line that a threat would complete, or an arrow from one peg to another."""


@dataclass(frozen=True, slots=True)
class Mark:
    """`value` is a chance from 0 to 1, or 1, 0 or -1 for a move that wins, draws or loses."""

    role: Role
    at: Place
    label: str = ""
    value: float | None = None
    is_proved: bool = True
    words: str = ""
    side: str = ""
    """The symbol of the one that it belongs to."""
    to: Place = ()
    """Where a stroke ends."""


@dataclass(frozen=True)
class Overlay:
    """What each move is worth. `words` are for while the player points at none of the marks."""

    marks: tuple[Mark, ...] = ()
    words: str = ""


@dataclass(frozen=True)
class Remark:
    heading: str
    words: str


class Group(enum.StrEnum):
    """Actions of one group belong together on a screen."""

    MAIN = "main"
    PACE = "pace"
    """Those that set the moves going, or stop them."""
    NEXT = "next"
    """What to do after this."""
    ASIDE = "aside"
    ANSWER = "answer"
    """The replies to what the other seat has asked."""
    STEPS = "steps"
    """Those that go along a line of moves or of sizes."""
    MORE = "more"
    """Those that are out of sight until they are asked for."""
    LEVELS = "levels"
    """The opponents to play on against. They go with the last group."""


@dataclass(frozen=True)
class Action:
    """`name` is what `act` takes. With a `refusal`, it can't be used now, for that reason."""

    name: str
    label: str
    key: str = ""
    group: Group = Group.MAIN
    about: str = ""
    refusal: str = ""
    is_on: bool | None = None
    """None unless it is a switch."""
    question: Remark | None = None
    """To be asked first, as it can't be undone."""
    thinks: bool = False
    """It sets a solver to work."""
    copies: str = ""
    """Text for the clipboard. One that starts with # is a place in the page, to make a link of."""


@dataclass(frozen=True)
class Player:
    """`symbol` and `colour` are those of its pieces in this game."""

    name: str
    is_human: bool = True
    symbol: str = ""
    colour: str = ""
    note: str = ""
    wins: int = 0
    is_away: bool = False


@dataclass(frozen=True)
class Counter:
    label: str
    value: str


@dataclass(frozen=True)
class Clock:
    """`limit` is the seconds that this turn has in all, and `left` what remains of them."""

    seconds: float
    digits: int
    is_running: bool = False
    limit: float | None = None
    left: float | None = None


@dataclass(frozen=True)
class Ending:
    """`result` is 1, 0 or -1, as a win, a draw or a loss for the people who are playing."""

    headline: str
    result: int = 1
    winner: int | None = None
    detail: str = ""
    figures: tuple[str, ...] = ()
    words: str = ""
    note: str = ""
    """That it was practice, or set a best time."""


@dataclass(frozen=True)
class Verdict:
    """Where some move would change the outcome, `tone` is -1 if this one did, and 1 if not. With
    one seat, -1 is a slip.

    `standing` is how the side that starts stands after it, from -1 to 1.
    """

    name: str | None
    tone: int
    words: str
    label: str = ""
    """For a list of moves."""
    sign: str = ""
    value: str = ""
    best: str = ""
    standing: float | None = None
    is_proved: bool = True
    is_exact: bool = True
    reason: str = ""
    """For a mistake: what it allows, and what was better."""
    risk: float | None = None
    """For a move that luck has a say in, its chance of losing at once."""


@dataclass(frozen=True)
class Moment:
    """A bar of a timeline, for the move after `ply` others. Its `height`, up to 1, is the time that
    this took. Its `kind` is slip, guess, wasted or plain, and the slowest have a `label`."""

    ply: int
    height: float
    kind: str
    label: str = ""


@dataclass(frozen=True, slots=True)
class Move:
    """`text` is as it is saved, and so are the `others` that were tried in its place."""

    seat: int
    text: str
    words: str
    claim: str = ""
    verdict: Verdict | None = None
    is_aside: bool = False
    """Whether it is in a variation."""
    others: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class View:
    game: str
    """Its kind in the catalog, which says what `picture` is."""
    title: str
    variant: str = ""
    picture: object
    position: int
    """It changes whenever the board does."""
    marks: tuple[Mark, ...] = ()
    overlay: Overlay | None = None
    made: Move | None = None
    """The move that has just led here, unless that was an undo or a jump."""
    seats: tuple[Player, ...] = ()
    mover: int | None = None
    may_move: bool = False
    prompt: str = ""
    actions: tuple[Action, ...] = ()
    speed: str = ""
    speeds: tuple[str, ...] = ()
    remarks: tuple[Remark, ...] = ()
    request: Remark | None = None
    """What one seat has asked of the other."""
    advice: Remark | None = None
    """For while there is no remark."""
    counters: tuple[Counter, ...] = ()
    clock: Clock | None = None
    ending: Ending | None = None
    is_thinking: bool = False
    """There will soon be more to show of this position."""
    is_playing_itself: bool = False
    """Moves will come with nothing asked of anyone."""
    saved_as: int | None = None
    number: int = 1
    """Of the game in its series, of which `draws` were drawn."""
    draws: int = 0
    moves: tuple[Move, ...] = ()
    """A review's line, of which `ply` moves are on the board."""
    ply: int = 0
    turning_point: int | None = None
    timeline: tuple[Moment, ...] = ()
    figures: tuple[str, ...] = ()
    summary: str = ""
    """A line on how the review or the series stands."""
    progress: str = ""
    """Which of a review's moves is shown."""
    is_a_detour: bool = False
    """Whether leaving the game leads back to where it was begun, and not to the menu."""

    def action(self, name: str) -> Action | None:
        return next((action for action in self.actions if action.name == name), None)

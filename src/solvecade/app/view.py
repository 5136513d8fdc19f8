"""The description of a screen that has a board: a game, a review or an exercise."""

import enum

from msgspec import Struct

from solvecade.app.boards import Mark, Overlay
from solvecade.app.controls import Command, Remark


class Layout(enum.StrEnum):
    SOLO = "solo"
    """A game for one seat, or a solver to watch."""
    DUEL = "duel"
    """A game for two seats."""
    SOLO_REVIEW = "solo-review"
    DUEL_REVIEW = "duel-review"
    EXERCISE = "exercise"
    """A puzzle, a lesson, or a position being set up."""


class Player(Struct, frozen=True):
    """`symbol` and `colour` are those of its pieces in this game."""

    name: str
    is_human: bool = True
    symbol: str = ""
    colour: str = ""
    note: str = ""
    """What it is doing, such as "Thinking…"."""
    wins: int = 0
    is_away: bool = False


class Counter(Struct, frozen=True):
    label: str
    value: str


class Clock(Struct, frozen=True):
    """In a timed game, `limit` is the seconds that a turn has, and `left` what remains of them."""

    seconds: float
    digits: int
    is_running: bool = False
    limit: float | None = None
    left: float | None = None


class Ending(Struct, frozen=True):
    headline: str
    result: int = 1
    """1, 0 or -1, for a win, a draw or a loss by the people who are looking."""
    winner: int | None = None
    detail: str = ""
    figures: tuple[str, ...] = ()
    words: str = ""
    note: str = ""
    """Says that the game was practice, or that it set a best time."""


class Verdict(Struct, frozen=True):
    """The coach's judgement of a move."""

    name: str | None
    tone: int
    """-1 for a mistake, 1 for a decision that was got right, and 0 where nothing was at stake."""
    words: str
    label: str = ""
    """A short form, for a list of moves."""
    sign: str = ""
    value: str = ""
    best: str = ""
    standing: float | None = None
    """How the side that moved first stands after the move, from -1 to 1."""
    is_proved: bool = True
    is_exact: bool = True
    reason: str = ""
    """For a mistake: what it allows, and what was better."""
    is_a_decision: bool = True
    """False for a mistake that changed nothing, as the game was lost already."""
    risk: float | None = None
    """For a move that depends on luck, its chance of losing at once."""


class Move(Struct, frozen=True):
    seat: int
    text: str
    """The move as it is saved."""
    words: str
    claim: str = ""
    """What a computer says of it, such as "proved best"."""
    verdict: Verdict | None = None
    is_aside: bool = False
    """Whether it is in a variation."""
    others: tuple[str, ...] = ()
    """The moves that were tried in its place."""
    is_lost_turn: bool = False
    note: str = ""
    """What the player has written about it."""


class Moment(Struct, frozen=True):
    """A move that a review points out. `ply` counts the moves up to and including it."""

    ply: int
    heading: str
    words: str
    is_of_the_opening: bool = False
    """Whether it is about the opening course, and is not a verdict on the move."""


class TimelineBar(Struct, frozen=True):
    """The move after `ply` others. Its `height`, up to 1, shows how long the move took.

    Its `kind` is slip, guess, wasted or plain. The slowest moves have a `label`.
    """

    ply: int
    height: float
    kind: str
    label: str = ""


class BoardView(Struct, frozen=True, kw_only=True):
    game: str
    """Its kind in the catalog, which says what type `contents` has."""
    contents: object
    """One of the classes in `boards.py`. It holds nothing that the players can't see."""
    position: int = 0
    """A number that changes whenever the position does."""
    marks: tuple[Mark, ...] = ()
    overlay: Overlay | None = None
    last_move: Move | None = None
    """The move that has just been made. It is None after an undo or a jump."""
    mover: int | None = None
    """The seat whose turn it is."""
    is_playable: bool = False
    """Whether moves are made on this board at all, or it is only looked at."""
    may_move: bool = False
    """Whether this player may move now."""
    takes_digits: bool = False
    """Whether a digit's key is a move at the cursor, with that digit as its letter."""
    prompt: str = ""
    """How the terminal asks for a move."""


class Speed(Struct, frozen=True, kw_only=True):
    """How fast the solver or two computers play. `Press("speed NAME")` changes it."""

    chosen: str
    choices: tuple[str, ...]


class PlayView(Struct, frozen=True, kw_only=True):
    """What only a game that is being played has."""

    saved_as: int | None
    is_practice: bool
    """Whether it won't count in the scores. A front end must always show this."""
    serial: int
    """A number that changes whenever another game begins."""
    draws: int
    summary: str
    """How the series stands."""


class ReviewView(Struct, frozen=True, kw_only=True):
    """What only a replay, a review or the analysis board has."""

    moves: tuple[Move, ...]
    ply: int
    """How many of the moves are on the board."""
    progress: str
    """Which move is shown, in words."""
    summary: str
    is_coached: bool = False
    is_analysis: bool = False
    turning_point: int | None = None
    moments: tuple[Moment, ...] = ()
    """For a duel, in the order that they should be looked at."""
    accuracies: tuple[Counter, ...] = ()
    """One for each seat of a duel."""
    timeline: tuple[TimelineBar, ...] = ()
    figures: tuple[str, ...] = ()


class View(Struct, frozen=True, kw_only=True):
    layout: Layout
    title: str
    variant: str = ""
    board: BoardView
    seats: tuple[Player, ...] = ()
    commands: tuple[Command, ...] = ()
    remarks: tuple[Remark, ...] = ()
    advice: Remark | None = None
    """To be shown while there is no remark."""
    counters: tuple[Counter, ...] = ()
    clock: Clock | None = None
    speed: Speed | None = None
    ending: Ending | None = None
    is_thinking: bool = False
    """Whether there will soon be more to show about this position."""
    is_playing_itself: bool = False
    """Whether moves will come without anyone being asked."""
    play: PlayView | None = None
    review: ReviewView | None = None

    def command(self, name: str) -> Command | None:
        return next((command for command in self.commands if command.name == name), None)

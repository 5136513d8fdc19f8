"""What a front end needs to draw a board: its contents, and the marks on it.

Rows are text, with one character for each cell, and the top row comes first.
"""

import enum

from msgspec import Struct

Rows = tuple[str, ...]

Place = tuple[int, ...]
"""A cell as (x, y) from the top left, or a column or a peg as (x,). All count from 0."""


class Discs(Struct, frozen=True):
    """Cells are `X`, `O` or `.`. `red` is the side whose discs are red, and `turn` is to move."""

    rows: Rows
    red: str = "X"
    turn: str = "X"


class Minefield(Struct, frozen=True):
    """Cells are `0` to `8`, `H` for hidden or `F` for flagged.

    A lost game also shows each mine as `*`, the one that was hit as `@`, and a wrong flag as `X`.
    """

    rows: Rows


class Tiles(Struct, frozen=True):
    """A Mosaic. `clues` are digits or `.`, and `marks` are `m` for mine, `s` for safe or `c` for
    clear. A clue's `standing` is `!` if it can't be met, and `d` once its block is done.

    If it has `colours`, with six hex digits for each cell, they are shown instead of all the rest.
    """

    clues: Rows
    marks: Rows
    standing: Rows
    colours: Rows = ()


class Towers(Struct, frozen=True):
    """`pegs` has a letter for each peg. `disks` and `goal` give each disk's peg, smallest first."""

    pegs: str
    disks: tuple[int, ...]
    goal: tuple[int, ...]


class Role(enum.StrEnum):
    """What a mark on the board means."""

    LAST = "last"
    LINE = "line"
    """A disc of the winning line."""
    HINT = "hint"
    """Where to play. It is proved best only if the hint says so."""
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
    RANK = "rank"
    """A cell of a plan, with its rank."""
    CLAIM = "claim"
    """A cell that a side will get."""
    STROKE = "stroke"
    """A line that a threat would complete, or an arrow from one peg to another."""


class Mark(Struct, frozen=True):
    role: Role
    at: Place
    label: str = ""
    value: float | None = None
    """A chance from 0 to 1, or else 1, 0 or -1 for a move that wins, draws or loses."""
    is_proved: bool = True
    words: str = ""
    """What to say while the player points at it."""
    side: str = ""
    """The symbol of the side that it belongs to."""
    to: Place = ()
    """Where a stroke ends."""
    is_useless: bool = False
    """For a threat, whether it can never be played."""
    outcome: str = ""
    moves: int | None = None
    """For a value, the two halves of its label: a word such as "wins", and in how many moves."""
    heading: str = ""
    """What goes above its words, where there is room."""


class Overlay(Struct, frozen=True):
    """What each move is worth. `words` are shown while the player points at none of the marks."""

    marks: tuple[Mark, ...] = ()
    words: str = ""

"""Each game's board as a seat sees it. Rows are text, with a character a cell and the top first."""

from dataclasses import dataclass

Rows = tuple[str, ...]


@dataclass(frozen=True)
class Discs:
    """Cells are `X`, `O` or `.`. `red` is the side whose discs are red, and `turn` is to move."""

    rows: Rows
    red: str = "X"
    turn: str = "X"


@dataclass(frozen=True)
class Minefield:
    """Cells are `0` to `8`, `H` for hidden or `F` for flagged.

    A loss also shows each mine as `*`, the one hit as `@`, and each wrong flag as `X`.
    """

    rows: Rows


@dataclass(frozen=True)
class Tiles:
    """`clues` are digits or `.`, and `marks` are `m` for a mine, `s` for safe or `c` for clear.

    A clue's `standing` is `!` if it can't be met, and `d` once its block is done.
    """

    clues: Rows
    marks: Rows
    standing: Rows


@dataclass(frozen=True)
class Towers:
    """`pegs` has a letter for each. `disks` and `goal` have each disk's peg, smallest first."""

    pegs: str
    disks: tuple[int, ...]
    goal: tuple[int, ...]

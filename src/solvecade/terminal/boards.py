"""Each game's board as text. Characters carry every mark, so it reads as well without colour."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.text import Text

from solvecade.app.boards import Discs, Mark, Minefield, Place, Role, Tiles, Towers

_StyledCell = tuple[str, str]
"""A cell's text and its style."""

_SCREEN_WIDTH = 80
_NUMBER_STYLES = (
    "dim",
    "bright_blue",
    "green",
    "bright_red",
    "magenta",
    "yellow",
    "cyan",
    "bold",
    "bold",
)
_FACES: dict[str, _StyledCell] = {
    str(n): (f" {n or '.'}", ink) for n, ink in enumerate(_NUMBER_STYLES)
} | {
    "H": (" #", ""),
    "F": (" F", "bold yellow"),
    "*": (" *", "bold red"),
    "@": (" @", "bold reverse red"),
    "X": (" X", "bold reverse yellow"),
}
_HINTED = {
    Role.SAFE: (" o", "bold reverse green"),
    Role.HINT: (" ?", "bold reverse green"),
    Role.MINE: _FACES["*"],
}
_TILES = {"m": ("*", "black on white"), "s": ("-", "black on cyan"), "c": (" ", "")}
_DISK_COLOURS = ("red", "yellow", "green", "cyan", "blue", "magenta")


def draw_discs(contents: Discs, marks: Sequence[Mark]) -> Text:
    """`(X)` is the last disc played, and `[X]` a disc of the winning line.

    In an empty cell, `x` or `o` is a threat, and a number is a move to come or a plan's rank.
    """
    notes = {mark.at: mark.label for mark in marks if mark.role in (Role.PLAN, Role.RANK)}
    for mark in marks:
        if mark.role is Role.THREAT:
            notes[mark.at] = notes.get(mark.at, "") + mark.side.lower()
    text, width = Text(), len(contents.rows[0])
    line, last = _places(marks, Role.LINE), _places(marks, Role.LAST)
    for y, row in enumerate(contents.rows):
        text.append("|", "blue")
        for x, disc in enumerate(row):
            ink = "dim" if disc == "." else "bold red" if disc == contents.red else "bold yellow"
            if (x, y) in line:
                text.append(f"[{disc}]", f"{ink} reverse")
            elif disc == "." and (x, y) in notes:
                text.append(f"{notes[x, y]:^3}", "bold cyan")
            else:
                text.append(f"({disc})" if (x, y) in last else f" {disc} ", ink)
        text.append("|\n", "blue")
    text.append(f"+{'-' * 3 * width}+\n", "blue")
    text.append(" " + " ".join(f"{column + 1:>2}" for column in range(width)))
    values = (f"\nColumn {m.at[0] + 1}: {m.words}" for m in marks if m.value is not None)
    return text.append("".join(values))


def draw_minefield(contents: Minefield, marks: Sequence[Mark]) -> Text:
    rows, best = contents.rows, _places(marks, Role.BEST)
    chances = {mark.at: mark for mark in marks if mark.role is Role.CHANCE}
    hinted = {mark.at: _HINTED[mark.role] for mark in marks if mark.role in _HINTED}
    reasons = _places(marks, Role.REASON)

    def draw_cell(x: int, y: int) -> _StyledCell:
        text, style = _FACES[rows[y][x]]
        if not chances:
            return hinted.get((x, y)) or _lit((text, style), (x, y) in reasons)
        if (mark := chances.get((x, y))) is None:
            return f"{text}  ", style
        if mark.value in (0, 1):
            return (" *  ", "bold red") if mark.value else (" ok ", "bold green")
        return f"{mark.label:>2}% ", "bold reverse" if (x, y) in best else "dim"

    text = _grid(rows, draw_cell, 4 if chances else 2)
    if hinted and not chances:
        text.append("\n\n> marks a lit number, o a safe cell, * a mine and ? a guess.", "dim")
    if any("@" in row for row in rows) and not chances:
        text.append("\n\n@ is the mine that was hit, * another, and X a wrong flag.", "dim")
    return text


def draw_tiles(contents: Tiles, marks: Sequence[Mark]) -> Text:
    hinted = {mark.at: mark.role[0] for mark in marks if mark.role in (Role.SAFE, Role.MINE)}
    reasons = _places(marks, Role.REASON)

    def draw_cell(x: int, y: int) -> _StyledCell:
        if contents.colours:  # A dark cell is solid, so that the picture shows without colour too.
            red, green, blue = bytes.fromhex(colour := contents.colours[y][6 * x : 6 * x + 6])
            return "###" if red + 2 * green + blue < 512 else "   ", f"#{colour} on #{colour}"
        clue, (mark, style) = contents.clues[y][x], _TILES[contents.marks[y][x]]
        if (x, y) in hinted:
            mark, style = hinted[x, y], "bold green"
        if contents.standing[y][x] == "!":
            return f"!{clue}{mark}", f"{style} bold red"
        return _lit((f" {clue}{mark}", style), (x, y) in reasons)

    key = "\n\n> marks a lit number, s a safe cell and m a mine." if hinted else ""
    return _grid(contents.clues, draw_cell, 3).append(key, "dim")


def draw_towers(contents: Towers, marks: Sequence[Mark]) -> Text:
    """Where the towers would be too wide for a screen, each peg is a line instead."""
    count, pegs = len(contents.disks), range(len(contents.pegs))
    stacks = [[d for d in reversed(range(count)) if contents.disks[d] == peg] for peg in pegs]
    width = 2 * count + 3
    if width * len(stacks) > _SCREEN_WIDTH:
        lines = (" ".join([contents.pegs[p], "|", *(str(d + 1) for d in stacks[p])]) for p in pegs)
        return Text("\n".join(lines))
    text = Text()
    for level in reversed(range(count + 1)):
        for stack in stacks:
            if level < len(stack):
                disk = stack[level]
                bar = str(disk + 1).center(2 * disk + 3, "=")
                text.append(bar.center(width), _DISK_COLOURS[disk % len(_DISK_COLOURS)])
            else:
                text.append("|".center(width), "dim")
        text.rstrip()
        text.append("\n")
    return text.append("".join(f" {name} ".center(width, "-") for name in contents.pegs))


DRAWINGS: dict[str, tuple[Callable[[Any, Sequence[Mark]], Text], str]] = {
    "connect": (
        draw_discs,
        "(X) is the last disc, [X] the winning line, x a threat, 1 a move or a rank.",
    ),
    "mines": (draw_minefield, "# is hidden, F flagged and . a zero."),
    "mosaic": (
        draw_tiles,
        "* after a cell is a mine, - is safe, and ! is a number that can't be met.",
    ),
    "hanoi": (draw_towers, "Disk 1 is the smallest."),
}
"""For each game in the catalog, the function that draws its board, and a key to its symbols."""


def _places(marks: Sequence[Mark], role: Role) -> set[Place]:
    return {mark.at for mark in marks if mark.role is role}


def _lit(cell: _StyledCell, is_lit: bool) -> _StyledCell:
    text, style = cell
    return (f">{text[1:]}", f"{style} reverse") if is_lit else cell


def _grid(
    rows: Sequence[str], draw_cell: Callable[[int, int], _StyledCell], cell_width: int
) -> Text:
    """Column numbers of several digits are written downwards, so that 30 columns fit a screen."""
    width, height = len(rows[0]), len(rows)
    margin, digits = len(str(height)), len(str(width))
    numbers = [str(column).rjust(digits) for column in range(1, width + 1)]
    text = Text()
    for digit in range(digits):
        heads = "".join(number[digit].rjust(2).ljust(cell_width) for number in numbers)
        text.append(f"{' ' * (margin + 2)}{heads.rstrip()}\n", "dim")
    text.append(f"{' ' * margin} +{'-' * (cell_width * width + 1)}", "dim")
    for y in range(height):
        text.append(f"\n{y + 1:>{margin}} |", "dim")
        text.append_tokens(draw_cell(x, y) for x in range(width))
    return text

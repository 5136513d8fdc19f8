"""The format `moves`: a position a line."""

import re
from collections.abc import Iterator

from solvecade.connect.notation import are_cells
from solvecade.connect.reading import grids
from solvecade.connect.reading.entries import Entry, Fault, Flags, attempt
from solvecade.connect.reading.one_line import read_line
from solvecade.core.errors import InputError
from solvecade.core.text import Line, Lines

_MAY_BE_DRAWN = re.compile(r"[^3-9{]*$|\W*(1\W*2\W*3|0\W*1\W*2)|[0-9]+\W+[.XO_]", re.IGNORECASE)


def read(lines: Lines, flags: Flags) -> Iterator[Entry | Fault]:
    """If a grid comes after all, the rest is left to `grids`, which never takes a row for moves."""
    for line in lines:
        if line.fault:
            yield Fault(line.number, InputError(line.fault))
        elif line.is_blank:
            continue
        elif (
            not flags.format and _MAY_BE_DRAWN.match(line.text) and grids.begins(line, lines, flags)
        ):
            yield from grids.read(lines, flags, is_first=False)
        else:
            yield attempt(line.number, read_line, _whole_game(line, lines), flags)


def _whole_game(line: Line, lines: Lines) -> str:
    """A book numbers the moves, and may give each pair a line."""
    text = line.text
    if text.startswith("1.") and are_cells(text):
        while (ahead := lines.ahead()) and re.match(r"(?!1\.)[0-9]+\.", ahead[0].text):
            text += f" {lines.take().text}"
            if len(text) > 10_000:  # No game is this long.
                break
    return text

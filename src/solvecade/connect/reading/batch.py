"""Deciding a text's format from its first lines, and handing it to that format's reader."""

import contextlib
import dataclasses
import functools
import itertools
from collections.abc import Iterator

from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.reading import by_column, documents, grids, listed, sheets
from solvecade.connect.reading.drawn import Part, is_like_a_part, is_mostly_cells, part_of
from solvecade.connect.reading.entries import Entry, Fault, Flags, Format
from solvecade.connect.reading.one_line import is_words, read_line
from solvecade.core.errors import InputError, quote
from solvecade.core.text import Line, Lines

_CLAIMS = {
    Format.JSON: documents.claims,
    Format.CSV: sheets.claims,
    Format.UCI: by_column.claims,
    Format.GRID: grids.claims,
}
"""In the order that they are asked. What none of them claims is moves."""

_READERS = {
    Format.JSON: documents.read,
    Format.CSV: sheets.read,
    Format.UCI: by_column.read,
    Format.GRID: grids.read,
    Format.MOVES: listed.read,
}


def read_batch(lines: Lines, flags: Flags) -> Iterator[Entry | Fault]:
    """Each position in turn, or what is wrong with it. The same note is not given twice."""
    flags = dataclasses.replace(flags, note=functools.cache(flags.note))
    title = lines.skip_title(functools.partial(_is_title, flags))
    for line in title:
        flags.note(f"line {line.number}: skipped the title {quote(line.text)}")
    if not lines.ahead():
        return
    claimed = (name for name, claims in _CLAIMS.items() if claims(lines, flags))
    found = flags.format or next(claimed, Format.MOVES)
    if found is Format.GRID and title and is_like_a_part(title[-1].text, flags.shape.width):
        yield from grids.read(lines, flags, is_first=False)
    else:
        yield from _READERS[found](lines, flags)


def read_one(text: str, flags: Flags) -> Entry:
    """The one position in an argument, on the clipboard or in a file."""
    lines = Lines.of(text)
    ahead = lines.ahead(2)
    if not text.strip():
        return read_line(1, text, flags, scored=False)
    if len(ahead) == 1 and not ahead[0].fault and flags.format in (None, Format.MOVES):
        try:  # With no other line to go by, `4 5` is two moves.
            return read_line(1, ahead[0].text.strip(), flags, scored=False)
        except InputError:
            with contextlib.suppress(InputError):
                return read_line(1, ahead[0].text, flags)
            if not any(claims(lines, flags) for claims in _CLAIMS.values()):
                raise
    found = [*itertools.islice(read_batch(lines, dataclasses.replace(flags, is_one=True)), 2)]
    for fault in found:
        if isinstance(fault, Fault):
            raise type(fault.error)(str(fault))
    if len(found) != 1 or isinstance(found[0], Fault):
        raise InvalidPositionError(
            f"there {'are several positions' if found else 'is no position'}"
        )
    return found[0]


def _is_title(flags: Flags, line: Line) -> bool:
    text = line.text
    if not is_words(text, flags.shape.width) or ("0" in text and is_mostly_cells(text)):
        return False
    is_row = part_of(line, flags)[0] is not Part.NONE and not text.istitle()
    return not (
        is_row
        or sheets.is_header(text)
        or by_column.names_cells(text)
        or by_column.is_row(text, flags.shape)
    )

"""Rows of text in columns. A line is never wrapped or cut, so that it reads the same piped."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from solvecade.terminal.console import Console, Piece

_ROWS_AT_A_TIME = 200


def print_table(console: Console, heads: Sequence[str], rows: Iterable[Sequence[Piece]]) -> None:
    for part in table_parts(heads, rows):
        console.say(part)


def table_parts(heads: Sequence[str], rows: Iterable[Sequence[Piece]]) -> Iterator[Text]:
    """A long table comes in parts, so that printing needn't wait for its last row.

    A column widens if a later part needs that. One whose head starts with `>` is aligned right.
    """
    remaining, widths = iter(rows), [0] * len(heads)
    head_rows: list[Sequence[Piece]] = [[(head.removeprefix(">"), "bold") for head in heads]]
    while batch := list(itertools.islice(remaining, _ROWS_AT_A_TIME)):
        batch, head_rows = head_rows + batch, []
        for column, cells in enumerate(zip(*batch, strict=True)):
            widths[column] = max(widths[column], *map(_width_of, cells))
        yield Text("\n").join(_line_of(row, heads, widths) for row in batch)


def _line_of(row: Sequence[Piece], heads: Sequence[str], widths: Sequence[int]) -> Text:
    pieces: list[Piece] = []
    for cell, head, width in zip(row, heads, widths, strict=True):
        padding = " " * (width - _width_of(cell))
        pieces += (padding, cell, "  ") if head.startswith(">") else (cell, f"{padding}  ")
    line = Text.assemble(*pieces)
    line.rstrip()
    return line


def _width_of(cell: Piece) -> int:
    return cell_len(cell[0] if isinstance(cell, tuple) else str(cell))

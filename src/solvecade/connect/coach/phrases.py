"""Columns, cells and threats in words. People count from 1, and rows from the bottom."""

from collections.abc import Iterable

from solvecade.connect.shape import Shape, each_bit

MOST_NAMED = 3
"""More threats than this are too many to follow in a sentence."""

_COUNTS = {1: "a threat", 2: "two threats", 3: "three threats"}


def listed(things: Iterable[object], word: str = "and") -> str:
    *most, last = map(str, things)
    return f"{', '.join(most)} {word} {last}" if most else last


def columns_of(shape: Shape, cells: int) -> str:
    columns = [shape.cell(cell)[0] + 1 for cell in each_bit(cells)]
    return f"{'columns' if len(columns) > 1 else 'column'} {listed(columns)}"


def where(shape: Shape, cells: int) -> str:
    places = [(column + 1, row + 1) for column, row in map(shape.cell, each_bit(cells))]
    columns, rows = zip(*places, strict=True)
    if len(places) > 1 and len(set(rows)) == 1:
        return f"on row {rows[0]}, in columns {listed(columns)}"
    if len(places) > 1 and len(set(columns)) == 1:
        return f"in column {columns[0]}, on rows {listed(rows)}"
    return "in " + listed(f"column {column} (row {row})" for column, row in places)


def so_many_threats(cells: int) -> str:
    return _COUNTS.get(cells.bit_count(), f"{cells.bit_count()} threats")


def threats_at(shape: Shape, cells: int) -> str:
    place = where(shape, cells)
    comma = "," if place.count("(") > 1 else ""
    return f"{so_many_threats(cells)}{comma} {place}"


def direction_of(shape: Shape, line: int) -> str:
    (left, bottom), (right, top) = shape.cell(line & -line), shape.cell(line)
    if left == right:
        return f"up column {left + 1}"
    return f"along row {top + 1}" if top == bottom else "on a diagonal"

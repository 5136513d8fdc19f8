"""Positions to practise on: a game stopped where it needs a pattern, or one cut from a mistake."""

import random
from collections.abc import Iterator, Mapping

from solvecade.core.clues.deduction import Reasoner
from solvecade.core.grids import Cell, cells_of
from solvecade.core.limit import Deadline, Limit
from solvecade.mines.analysis import Analysis, analyze
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.generation import lay_mines
from solvecade.mines.hints import find_hint, prove
from solvecade.mines.patterns import MINE_COUNT, patterns_in
from solvecade.mines.position import cells_showing, clues_of
from solvecade.mines.rules import FirstClick, Rules

_SIDE = 9
_RULES = Rules(_SIDE, _SIDE, 16, FirstClick.ZERO)
"""This board is as dense as Expert, and fits a phone."""


def make_drill(name: str, rng: random.Random, limit: Limit) -> tuple[Field, Cell]:
    """A position in which no single number settles anything, and a cell whose simplest reason is
    the pattern of that name."""
    deadline = Deadline.start(limit)
    while True:
        deadline.check()
        for field in _hard_positions(rng):
            for cell, is_mine in sorted(_settled_by(name, field, limit).items()):
                if prove(field.position, cell, is_mine, limit).pattern == name:
                    return field, cell


def cut_out(field: Field, found: Analysis, safe: Cell, limit: Limit) -> Field:
    """The part around a safe cell, as a board of its own, if that is enough to prove the cell.

    Only the flags that are proved are kept.
    """
    assert field.board
    opened, flags = cells_showing(field.rows, "0-8"), {*cells_showing(field.rows, "F")}
    parts = field.board.mines, opened, flags.intersection(found.mines)
    width, height = min(_SIDE, field.width), min(_SIDE, field.height)
    left = min(max(0, safe[0] - width // 2), field.width - width)
    top = min(max(0, safe[1] - height // 2), field.height - height)
    inside = {(x + left, y + top): (x, y) for x, y in cells_of(width, height)}
    mines, *seen = (tuple(inside[cell] for cell in part if cell in inside) for part in parts)
    part = Field.on(Board(width, height, frozenset(mines), *seen))
    if inside[safe] in analyze(part.position, limit).safe:
        return part
    return Field.on(Board(field.width, field.height, parts[0], tuple(opened), (*sorted(parts[2]),)))


def _settled_by(name: str, field: Field, limit: Limit) -> Mapping[Cell, bool]:
    """The cells that the named pattern settles, if it is the longest pattern in the position.

    The mine count qualifies only where nothing else settles a cell.
    """
    reasoner = _reasoner_for(field)
    for pattern in patterns_in(reasoner, clues_of(field.position)):
        return pattern.deduction.facts if pattern.name == name else {}
    if name != MINE_COUNT or reasoner.simplest() or not analyze(field.position, limit).safe:
        return {}
    hint = find_hint(field.position, limit)
    return dict.fromkeys(hint.safe, False) if hint.pattern == name else {}


def _hard_positions(rng: random.Random) -> Iterator[Field]:
    """Play a game by logic alone, and yield each position that no single number settles."""
    first = rng.randrange(_SIDE), rng.randrange(_SIDE)
    field = Field.on(Board(_SIDE, _SIDE, lay_mines(_RULES, first, rng), (first,)))
    while not field.is_over:
        reasoner = _reasoner_for(field)
        steps = [*filter(None, map(reasoner.by_one, reasoner.free))]
        safe, mines = [c for s in steps for c in s.safe], [c for s in steps for c in s.mines]
        if not steps:
            yield field.copy()
            if not (safe := analyze(field.position).safe[:1]):
                return
        for cells, click in (mines, field.toggle_flag), (safe, field.reveal):
            for cell in cells:
                if field.shown(cell) == "H":
                    click(cell)


def _reasoner_for(field: Field) -> Reasoner:
    return Reasoner(clues_of(field.position), dict.fromkeys(cells_showing(field.rows, "F"), True))

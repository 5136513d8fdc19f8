"""Laying the mines, once the first click is known."""

import random
from collections.abc import Iterator

from solvecade.core.clues.logic import Logic
from solvecade.core.display import count_of
from solvecade.core.errors import InputError, SolvecadeError
from solvecade.core.grids import Cell, block, cells_of
from solvecade.core.limit import Deadline, Limit
from solvecade.mines.board import Board
from solvecade.mines.engine.engine import borrowed_engine
from solvecade.mines.engine.layout import WON, Grade
from solvecade.mines.rules import FirstClick, Rules

NO_GUESS_SECONDS = 5.0

_FRESH_CELLS = 100_000
"""New random boards are tried until they add up to this many cells. Then one is repaired."""
_REPAIRS_PER_BOARD = 400
_STEPS = {
    Logic.EASY: (False, 0, 0),
    Logic.MEDIUM: (True, 0, 1),
    Logic.HARD: (True, 2, 1),
    Logic.EVIL: (True, 1 << 30, 3),
}
"""Each grade's `may_pair`, `most_hard_steps` and `least_steps`."""
_MOST_GRADED_BOARDS, _PLAYS_PER_BOARD = 400, 400
_QUICK_CELLS = 2500
"""A board of up to this size is played through too quickly to need a thread and a clock."""


def lay_mines(
    rules: Rules, first: Cell, rng: random.Random, limit: Limit | None = None
) -> frozenset[Cell]:
    """A no-guess board that can't be found within the limit is an error, never an ordinary one."""
    around = block(first, rules.width, rules.height)
    if rules.no_guess:
        has_room = rules.mines <= rules.width * rules.height - len(around)
        lay = _of_a_grade if rules.logic else _without_guesses
        return lay(rules, first, has_room, rng, limit or Limit(time=NO_GUESS_SECONDS))
    clear = around if rules.first_click is FirstClick.ZERO else [first]
    free = [cell for cell in cells_of(rules.width, rules.height) if cell not in clear]
    return frozenset(rng.sample(free, rules.mines))


def boards_for(rules: Rules, rng: random.Random, limit: Limit | None = None) -> Iterator[Board]:
    """An endless series of boards, each with a random first click."""
    while True:
        first = rng.randrange(rules.width), rng.randrange(rules.height)
        yield Board(rules.width, rules.height, lay_mines(rules, first, rng, limit), (first,))


def _without_guesses(
    rules: Rules, first: Cell, opens_zero: bool, rng: random.Random, limit: Limit
) -> frozenset[Cell]:
    """Trying fresh boards makes each one that needs no guess as likely as another.

    On a big or crowded board that would take too long. There, mines are moved out of the places
    where the solver gets stuck, and it starts again, until it gets through.
    """
    area = rules.width * rules.height
    with borrowed_engine() as engine:
        # The count is below zero while new boards are being tried.
        deadline, repairs = Deadline.start(limit), -(_FRESH_CELLS // area)
        while not deadline.passed:
            engine.start(rules.width, rules.height, rules.mines)
            if repairs <= 0 or repairs % _REPAIRS_PER_BOARD == 0:
                engine.lay_mines(rng.getrandbits(62), first, opens_zero)
            if engine.open_from(first, deadline if area > _QUICK_CELLS else None) == WON:
                return engine.mines
            if repairs >= 0:
                engine.loosen()
            repairs += 1
    raise SolvecadeError(
        f"no board without guesses was found for {rules.width}x{rules.height} with "
        f"{count_of(rules.mines, 'mine')} in {limit.time:g} s: try fewer mines"
    )


def _of_a_grade(
    rules: Rules, first: Cell, opens_zero: bool, rng: random.Random, limit: Limit
) -> frozenset[Cell]:
    assert rules.logic
    area, deadline = rules.width * rules.height, Deadline.start(limit)
    room = area - (len(block(first, rules.width, rules.height)) if opens_zero else 1)
    with borrowed_engine() as engine:
        engine.start(rules.width, rules.height, rules.mines)
        grade = Grade(
            rules.mines,
            engine.index_of(first),
            opens_zero,
            0 < rules.mines < room,
            *_STEPS[rules.logic],
        )
        for _ in range(_MOST_GRADED_BOARDS):
            clock = deadline if area > _QUICK_CELLS else None
            if engine.lay_graded(rng.getrandbits(62), grade, _PLAYS_PER_BOARD, clock):
                return engine.mines
            if deadline.passed:
                break
    raise InputError(
        f"no board that needs {rules.logic} logic was found for {rules.width}x{rules.height} with "
        f"{count_of(rules.mines, 'mine')}: try another grade, size or number of mines"
    )

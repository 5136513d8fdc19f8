"""Positions that come from playing at random."""

import contextlib
import itertools
import random
import sqlite3
from collections.abc import Generator, Iterator

from solvecade.connect.position import Position
from solvecade.connect.shape import Shape, each_bit
from solvecade.core.output import WriteError

Playout = tuple[tuple[int, ...], Position]
"""The columns of an unfinished game, and the position that they lead to."""

_MOST_FAILURES = 200
"""After this many random games in a row give no new position, the rest are listed in order."""
_MOST_TO_VISIT = 400_000


def play_at_random(shape: Shape, discs: int, rng: random.Random, care: float) -> Playout | None:
    """Play so many random moves, none of which wins. Return None if only winning moves are left.

    `care` is the chance that a move also avoids leaving the other side a win.
    """
    position, moves = Position(shape), []
    own_threats = other_threats = shape.threats(0)
    for _ in range(discs):
        playable = position.playable
        cells = playable & ~own_threats
        if not cells:
            return None
        if rng.random() < care:
            cells &= (playable & other_threats or playable) & ~(other_threats >> 1)
        cell = rng.choice([*each_bit(cells or playable & ~own_threats)])
        moves.append(shape.cell(cell)[0])
        position = Position(shape, position.theirs, position.mine | cell)
        own_threats, other_threats = other_threats, shape.threats(position.theirs)
    return tuple(moves), position


def distinct_positions(
    shape: Shape, discs: range, rng: random.Random
) -> Generator[Playout, None, None]:
    """Random positions that never repeat. Transpositions and mirror images count as repeats.

    Each disc count is equally likely until its positions run out. The keys that were seen are
    kept in a temporary file, so that the memory doesn't grow.
    """
    with contextlib.closing(sqlite3.connect("", check_same_thread=False)) as seen:
        seen.execute("PRAGMA cache_size = -256")
        seen.execute("CREATE TABLE seen (key TEXT PRIMARY KEY) WITHOUT ROWID")

        def is_new(played: Playout | None) -> bool:
            if played is None:
                return False
            try:
                key = f"{played[1].key:x}"
                return seen.execute("INSERT OR IGNORE INTO seen VALUES (?)", [key]).rowcount > 0
            except sqlite3.OperationalError as error:
                raise WriteError(f"can't write SQLite's temporary file: {error}") from error

        def new_positions(count: int) -> Iterator[Playout]:
            tries = (play_at_random(shape, count, rng, care=0.9) for _ in itertools.count())
            while found := next(filter(is_new, itertools.islice(tries, _MOST_FAILURES)), None):
                yield found
            yield from filter(is_new, _all_positions(shape, count))

        sources = [new_positions(count) for count in discs]
        while sources:
            source = rng.choice(sources)
            if played := next(source, None):
                yield played
            else:
                sources.remove(source)


def _all_positions(shape: Shape, discs: int) -> Iterator[Playout]:
    """Every position with this many discs, unless there are too many on the way to them."""
    waiting: list[Playout] = [((), Position(shape))]
    visited: set[int] = set()
    while waiting and len(visited) < _MOST_TO_VISIT // shape.words:
        moves, position = played = waiting.pop()
        if (key := position.key) in visited:
            continue
        visited.add(key)
        if len(moves) == discs:
            yield played
            continue
        for cell in each_bit(position.playable & ~position.winning_cells()):
            later = Position(shape, position.theirs, position.mine | cell)
            waiting.append(((*moves, shape.cell(cell)[0]), later))

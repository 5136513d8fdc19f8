"""Positions that come from playing at random."""

import contextlib
import itertools
import random
import sqlite3
from collections.abc import Generator, Iterator

from solvecade.connect.position import Position
from solvecade.connect.shape import Shape, each_bit

Played = tuple[tuple[int, ...], Position]
"""Columns, and the position that they lead to. Its game is not over."""

_PATIENCE = 200
"""After so many failures running to find a new position, the rest are looked for one by one."""
_MOST_TO_VISIT = 400_000


def play_at_random(shape: Shape, discs: int, rng: random.Random, care: float) -> Played | None:
    """No move wins. `care` is the chance that one is chosen so as to leave no win either.

    None means that the game could not be kept going.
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
) -> Generator[Played, None, None]:
    """Each disc count is as likely, until it has no more. Transpositions and mirrors count once.

    The keys that were seen are kept in a temporary file, so the memory stays flat.
    """
    with contextlib.closing(sqlite3.connect("")) as seen:
        seen.execute("PRAGMA cache_size = -256")
        seen.execute("CREATE TABLE seen (key TEXT PRIMARY KEY) WITHOUT ROWID")

        def is_new(played: Played | None) -> bool:
            key = (f"{played[1].key:x}",) if played else None
            return bool(key and seen.execute("INSERT OR IGNORE INTO seen VALUES (?)", key).rowcount)

        def new_ones(count: int) -> Iterator[Played]:
            tries = (play_at_random(shape, count, rng, care=0.9) for _ in itertools.count())
            while found := next(filter(is_new, itertools.islice(tries, _PATIENCE)), None):
                yield found
            yield from filter(is_new, _one_by_one(shape, count))

        sources = [new_ones(count) for count in discs]
        while sources:
            source = rng.choice(sources)
            if played := next(source, None):
                yield played
            else:
                sources.remove(source)


def _one_by_one(shape: Shape, discs: int) -> Iterator[Played]:
    """Every position with this many discs, unless there are too many on the way to them."""
    waiting: list[Played] = [((), Position(shape))]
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

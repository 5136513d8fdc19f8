"""Varied, balanced openings, so that two predictable players don't repeat one game."""

import random
from collections.abc import Iterator

from solvecade.connect.engine.book import find_book
from solvecade.connect.engine.root import Bounds
from solvecade.connect.players.minimax import open_lines
from solvecade.connect.random_play import Played, play_at_random
from solvecade.connect.shape import Shape

_FEWEST_DISCS, _MOST_DISCS = 2, 6
_CANDIDATES = 24


def balanced_openings(shape: Shape, rng: random.Random) -> Iterator[tuple[int, ...]]:
    """Each is the most even of some new ones: by the book's score, and then by open lines.

    They get longer when the short ones run out. They repeat only on a board that has no more.
    """
    book, seen = find_book(shape), set[int]()
    shortest, longest = min(_FEWEST_DISCS, shape.area // 4), shape.area // 3
    lengths = range(shortest, min(_MOST_DISCS, longest) + 1)

    def lean(played: Played) -> tuple[int, int]:
        _, mine, theirs = position = played[1]
        score, bounds = book.score(position) if book else None, Bounds.by_the_rules(position)
        if score is None:
            score = bounds.low if bounds.is_settled() else 1
        return abs(score), abs(open_lines(shape, mine, theirs) - open_lines(shape, theirs, mine))

    while True:
        tries = [play_at_random(shape, rng.choice(lengths), rng, 1) for _ in range(_CANDIDATES)]
        new = [played for played in tries if played and played[1].key not in seen]
        if len(new) < _CANDIDATES // 2 and lengths[-1] < longest:
            lengths = range(shortest, lengths.stop + 1)
        if new:
            moves, position = min(new, key=lean)
            seen.add(position.key)
            yield moves
        elif seen:
            seen.clear()
        else:
            yield ()

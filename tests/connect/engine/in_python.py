"""The kernel's functions, run as plain Python so that many shapes cost no compiling."""

import functools
import importlib
import itertools
import random
import sys
import types

from solvecade.connect.board import position_of
from solvecade.core.native import jit
from tests.connect import reference
from tests.connect.positions import board_from

SHAPES = [
    (4, 4, 1),
    (7, 1, 2),
    (1, 8, 2),
    (4, 4, 3),
    (5, 3, 3),
    (3, 7, 3),
    (7, 6, 4),
    (7, 4, 4),
    (8, 2, 4),
    (6, 5, 4),
    (7, 6, 5),
    (8, 5, 5),
    (8, 8, 6),
    (9, 3, 6),
    (9, 7, 7),
    (10, 4, 7),
]

_PACKAGE = "solvecade.connect.engine.kernel."


@functools.cache
def kernel(shape):
    for name in [name for name in sys.modules if name.startswith(_PACKAGE)]:
        del sys.modules[name]
    jit.settings.update(zip(("width", "height", "connect"), shape, strict=True))
    names = ("evaluation", "follow_up", "keys", "node", "pairing", "quick_wins")
    return types.SimpleNamespace(**{n: importlib.import_module(_PACKAGE + n) for n in names})


def node_of(game):
    _, mine, theirs = position_of(board_from(game))
    return kernel((len(game.columns), game.height, game.connect)).node.node_of(mine, theirs, 0)


@functools.cache
def solved_nodes(shape, endings):
    """Positions that the search could meet, from either side's turn, with their true scores."""
    rng, nodes = random.Random(6), []
    area = shape[0] * shape[1]
    for number in range(endings):
        empty, known = rng.randint(6, min(12, area)), {}
        # Real play makes the richest threats, but on most boards it can't get this far.
        game = reference.quiet_game(rng, shape, area - empty)
        if game.empty > empty or number % 3 == 0:
            game = reference.random_ending(rng, shape, empty)
        reference.score(game, known)
        reference.score(game.lose_turn(), known)
        in_play = (g for g in rng.sample([*known], len(known)) if g.open and not g.can_win)
        nodes += [(node_of(g), known[g]) for g in itertools.islice(in_play, 60)]
    return nodes

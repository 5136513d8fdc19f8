"""The static bounds, run as plain Python so that many shapes cost no compiling."""

import functools
import importlib
import random
import sys

import pytest

from solvecade.connect.board import board_of, position_of
from solvecade.connect.position import random_position
from solvecade.connect.shape import Shape
from solvecade.core.native import jit
from tests.connect import reference
from tests.connect.positions import board_from, plain_from, shape_name

SHAPES = [
    (4, 4, 1),
    (7, 1, 2),
    (1, 8, 2),
    (4, 4, 3),
    (5, 3, 3),
    (3, 7, 3),
    (7, 6, 4),
    (8, 2, 4),
    (6, 5, 4),
    (7, 6, 5),
    (8, 5, 5),
    (8, 8, 6),
    (9, 3, 6),
    (9, 7, 7),
    (10, 4, 7),
]

# Each rule, and a stand-in that claims nothing for it.
RULES = {
    "odd_threats": lambda node: 0,
    "aftereven": lambda node, plan, needed: False,
    "baseinverse": lambda bases, pair, paired: 0,
    "moves_needed": lambda plan, line, needed: 1,
    "without_a_win": lambda node, plan: 0,
}


@functools.cache
def kernel(shape):
    for name in [
        name for name in sys.modules if name.startswith("solvecade.connect.engine.kernel.")
    ]:
        del sys.modules[name]
    jit.settings.update(zip(("width", "height", "connect"), shape, strict=True))
    return [
        importlib.import_module(f"solvecade.connect.engine.kernel.{name}")
        for name in ("follow_up", "node")
    ]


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
        in_play = [game for game in known if game.open and not game.can_win]
        for game in rng.sample(in_play, min(60, len(in_play))):
            _, mine, theirs = position_of(board_from(game))
            nodes.append((kernel(shape)[1].node_of(mine, theirs, 0), known[game]))
    return nodes


def bounds(shape, endings, monkeypatch, without=()):
    """For each position and a few targets: its true score, and the bound."""
    follow_up, nodes = kernel(shape)[0], solved_nodes(shape, endings)
    with monkeypatch.context() as patch:
        for rule in without:
            patch.setattr(follow_up, rule, RULES[rule])
        return [
            (score, follow_up.follow_up_bound(node, target))
            for node, score in nodes
            for target in (score, score + 1, node.empty // 2)
        ]


@pytest.mark.parametrize(
    ("shape", "endings"),
    [(shape, 6) for shape in SHAPES if shape[0] < 8]
    + [pytest.param(shape, 60, marks=pytest.mark.slow) for shape in SHAPES],
    ids=str,
)
def test_no_rule_ever_gives_less_than_the_true_score(shape, endings, monkeypatch):
    alone = [RULES.keys() - {rule} for rule in RULES]
    for without in [(), RULES.keys(), *alone]:
        found = bounds(shape, endings, monkeypatch, without)
        assert [(score, bound) for score, bound in found if bound < score] == []
    # With a line of one, the mover can always win at once, and no bound is ever asked for.
    assert found or shape[2] == 1


@pytest.mark.parametrize("wanted", [1, pytest.param(12, marks=pytest.mark.slow)])
@pytest.mark.parametrize("shape", [(7, 6, 4), (6, 5, 4), (6, 7, 5)], ids=shape_name)
@pytest.mark.parametrize("rule", RULES)
def test_a_rule_is_right_where_it_alone_tightens_the_bound(rule, shape, wanted, monkeypatch):
    rng, (follow_up, nodes), found = random.Random(7), kernel(shape), 0
    for _ in range(120_000):
        board = board_of(
            random_position(Shape(*shape), shape[0] * shape[1] - rng.randint(9, 15), rng)
        )
        if rng.random() < 0.3:
            board.push(None)
        position = position_of(board)
        if position.empty > 15 or position.winning_cells():
            continue
        node = nodes.node_of(position.mine, position.theirs, 0)
        bound = follow_up.follow_up_bound(node, node.empty // 2)
        with monkeypatch.context() as patch:
            patch.setattr(follow_up, rule, RULES[rule])
            tightened = bound < follow_up.follow_up_bound(node, node.empty // 2)
        if tightened:
            assert reference.score(plain_from(board), {}) <= bound
            found += 1
            if found == wanted:
                break
    assert found == wanted

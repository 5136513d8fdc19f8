"""The bounds that come from following up, against exhaustive search."""

import random

import pytest

from solvecade.connect.board import board_of
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from tests.connect import reference
from tests.connect.engine.in_python import SHAPES, kernel, solved_nodes
from tests.connect.positions import plain_from, shape_name

# Each rule, and a stand-in that claims nothing for it.
RULES = {
    "odd_threats": lambda node: 0,
    "aftereven": lambda node, plan, needed: False,
    "baseinverse": lambda bases, pair, paired: 0,
    "moves_needed": lambda plan, line, needed: 1,
    "without_a_win": lambda node, plan: 0,
}


def bounds(shape, endings, monkeypatch, without=()):
    """For each position and a few targets: its true score, and the bound."""
    follow_up, nodes = kernel(shape).follow_up, solved_nodes(shape, endings)
    with monkeypatch.context() as patch:
        for rule in without:
            patch.setattr(follow_up, rule, RULES[rule])
        return [
            (score, follow_up.follow_up_bound(node, target).bound)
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


def quiet_ending(shape, empty, rng):
    """Random moves that allow no win at once. It stops early if there is none."""
    position = Position(shape)
    for _ in range(shape.area - empty):
        shuffled = rng.sample(columns := position.columns, len(columns))
        quiet = (after for after in map(position.play, shuffled) if not after.winning_cells())
        if (after := next(quiet, None)) is None:
            break
        position = after
    return position


@pytest.mark.parametrize("wanted", [1, pytest.param(12, marks=pytest.mark.slow)])
@pytest.mark.parametrize("shape", [(7, 6, 4), (6, 5, 4), (6, 7, 5)], ids=shape_name)
@pytest.mark.parametrize("rule", RULES)
def test_a_rule_is_right_where_it_alone_tightens_the_bound(rule, shape, wanted, monkeypatch):
    rng, follow_up, nodes, found = random.Random(7), kernel(shape).follow_up, kernel(shape).node, 0
    for _ in range(120_000):
        position = quiet_ending(Shape(*shape), rng.randint(9, 15), rng)
        if rng.random() < 0.3:
            position = position.lose_turn()
        if position.empty > 15 or position.winning_cells():
            continue
        node = nodes.node_of(position.mine, position.theirs, 0)
        bound = follow_up.follow_up_bound(node, node.empty // 2).bound
        with monkeypatch.context() as patch:
            patch.setattr(follow_up, rule, RULES[rule])
            tightened = bound < follow_up.follow_up_bound(node, node.empty // 2).bound
        if tightened:
            assert reference.score(plain_from(board_of(position)), {}) <= bound
            found += 1
            if found == wanted:
                break
    assert found == wanted

"""The bound for when the defender can't follow up, against exhaustive search."""

import functools
import random

import pytest

from tests.connect import reference
from tests.connect.engine.in_python import SHAPES, kernel, node_of, solved_nodes
from tests.connect.positions import shape_name

# Each rule, and a stand-in that claims nothing for it.
RULES = {
    "claimodd": lambda node: 0,
    "vertical": lambda line, under: False,
    "before": lambda node, gained: False,
    "too_slow": lambda node, needed, target: False,
    "baseinverse": lambda bases, pair, paired: 0,
}


@functools.cache
def whole_board(shape):
    """Every position of a small board, from either side's start, with its true score."""
    known = {}
    reference.score(reference.Plain.new(*shape), known)
    return [(node_of(g), score) for g, score in known.items() if g.open and not g.can_win]


def false_bounds(shape, nodes):
    """A bound claims that the score is below the target, so the score itself is the one to ask."""
    pairing = kernel(shape).pairing
    odd = [(node, score) for node, score in nodes if node.empty % 2]
    return [node for node, score in odd if pairing.pairing_bound(node, score) < score]


@pytest.mark.parametrize(
    ("shape", "endings"),
    [(shape, 6) for shape in SHAPES if shape[0] < 8 and shape[2] > 1]
    + [pytest.param(shape, 6, marks=pytest.mark.slow) for shape in SHAPES if shape[0] >= 8],
    ids=str,
)
def test_it_never_rules_out_the_true_score(shape, endings):
    nodes = solved_nodes(shape, endings)
    assert nodes
    assert false_bounds(shape, nodes) == []


@pytest.mark.parametrize(
    "shape",
    [
        (4, 3, 3),
        *(pytest.param(s, marks=pytest.mark.slow) for s in [(3, 5, 3), (4, 4, 3), (4, 4, 4)]),
    ],
    ids=shape_name,
)
def test_it_is_right_in_every_position_of_a_small_board(shape):
    nodes = whole_board(shape)
    assert any(node.empty % 2 and score > 0 for node, score in nodes)
    assert false_bounds(shape, nodes) == []


@pytest.mark.parametrize("wanted", [1, pytest.param(8, marks=pytest.mark.slow)])
@pytest.mark.parametrize("shape", [(7, 6, 5), (6, 7, 5), (7, 4, 4)], ids=shape_name)
@pytest.mark.parametrize("rule", RULES)
def test_a_rule_is_right_where_the_bound_depends_on_it(rule, shape, wanted, monkeypatch):
    rng, pairing, found = random.Random(7), kernel(shape).pairing, 0
    for _ in range(20_000):
        game = reference.quiet_game(rng, shape, shape[0] * shape[1] - rng.choice((7, 9, 11)))
        if game.empty > 11 or game.empty % 2 == 0 or game.can_win:
            continue
        node, target = node_of(game), rng.choice((1, 1, 3))
        with monkeypatch.context() as patch:
            patch.setattr(pairing, rule, RULES[rule])
            without = pairing.pairing_bound(node, target)
        if (bound := pairing.pairing_bound(node, target)) < without:
            assert reference.score(game, {}) <= bound
            found += 1
            if found == wanted:
                break
    assert found == wanted

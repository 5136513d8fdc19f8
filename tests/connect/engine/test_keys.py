"""Keys that leave out dead discs, against exhaustive search."""

import random

import pytest

from solvecade.connect.shape import Shape
from tests.connect import reference
from tests.connect.engine.in_python import SHAPES, kernel, node_of
from tests.connect.positions import shape_name

LONG = [shape for shape in SHAPES if shape[2] > 4]


def key_of(game):
    node = node_of(game)
    return kernel((len(game.columns), game.height, game.connect)).keys.key_without_dead(*node[:2])


@pytest.mark.parametrize("shape", LONG, ids=shape_name)
def test_a_disc_is_dead_if_every_line_through_it_has_both_colours(shape):
    rng, lines = random.Random(1), list(reference.lines_of(*shape))
    for _ in range(20):
        game = reference.random_game(rng, shape, rng.randrange(shape[0] * shape[1]))
        still_open = [line for line in lines if not {1, 2} <= {game.at(*cell) for cell in line}]
        discs = {(x, y) for x, column in enumerate(game.columns) for y in range(len(column))}
        dead = sum(Shape(*shape).bit(*cell) for cell in discs.difference(*still_open))
        assert kernel(shape).keys.dead_discs(*node_of(game)[:2]) == dead


@pytest.mark.parametrize(
    ("shape", "endings"),
    [((7, 6, 5), 3)] + [pytest.param(shape, 5, marks=pytest.mark.slow) for shape in LONG],
    ids=str,
)
def test_positions_with_one_key_have_one_score(shape, endings):
    rng, known = random.Random(2), {}
    for _ in range(endings):
        game = reference.random_ending(rng, shape, 9)
        mirrored = game._replace(columns=game.columns[::-1])
        for start in (game, game.lose_turn(), mirrored):
            reference.score(start, known)
    by_key = {}
    for game, score in known.items():
        assert not game.open or by_key.setdefault(key_of(game), score) == score
    assert len(by_key) < len(known) / 3


@pytest.mark.parametrize("shape", [(4, 3, 3), (3, 4, 4), (7, 1, 2)], ids=shape_name)
def test_an_early_position_shares_its_key_with_its_mirror_image_alone(shape):
    known, by_key = {}, {}
    reference.score(reference.Plain.new(*shape), known)
    for game in (game for game in known if game.open):
        node = node_of(game)
        by_key.setdefault(kernel(shape).keys.key_of(node), set()).add(node[:2])
    mirror = Shape(*shape).mirror
    assert all({tuple(map(mirror, min(same))), min(same)} >= same for same in by_key.values())
    assert len(by_key) < 0.6 * sum(map(len, by_key.values()))

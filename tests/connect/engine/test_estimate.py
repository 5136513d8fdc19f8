"""The time-limited search and its evaluation."""

import random
import types

import pytest

from solvecade.connect import Board
from solvecade.connect.board import position_of
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.estimate_layout import FEATURES, WON
from solvecade.connect.engine.worth import worth_for
from solvecade.connect.plain import PlainSolver
from solvecade.connect.position import random_position, sign
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline
from tests.connect.engine.in_python import kernel
from tests.connect.positions import shape_name

WIDE = (-2 * WON, 2 * WON)


def searcher_for(shape):
    return Engine(Shape(*shape), Options(threads=1, book=False)).searcher(Deadline())


def evaluation(position):
    """The mover's lead, and the follower's and the leader's counts."""
    shape = position.shape
    code = kernel((shape.width, shape.height, shape.connect))
    worker = types.SimpleNamespace(worth=worth_for(shape.connect), counts=[0] * 2 * len(FEATURES))
    lead = code.evaluation.evaluate(worker, code.node.node_of(position.mine, position.theirs, 0))
    halves = worker.counts[: len(FEATURES)], worker.counts[len(FEATURES) :]
    return lead, *(dict(zip(FEATURES, half, strict=True)) for half in halves)


def test_a_deep_search_finds_the_true_score_whatever_shallower_ones_left_behind():
    rng, searcher, scores = random.Random(1), searcher_for((7, 6, 4)), set()
    while len(scores) < 8:
        position = random_position(Shape(), 28, rng)
        if position.empty == 14 and not position.winning_cells():
            score = PlainSolver().score(position)
            for depth in (1, 2, 4, 6):
                value = searcher.estimate(position, depth, WIDE, Deadline())
                assert abs(value) < WON or sign(value) == sign(score)
            assert searcher.estimate(position, 42, WIDE, Deadline()) == score + WON * sign(score)
            scores.add(score)


def test_a_shallow_search_usually_tells_who_wins_a_long_game():
    rng, searcher, right, tried = random.Random(2), searcher_for((7, 6, 4)), 0, 0
    while tried < 100:
        position = random_position(Shape(), rng.randint(14, 19), rng)
        if abs(value := searcher.estimate(position, 4, WIDE, Deadline())) < WON:
            wins, holds = (searcher.probe(position, t, Deadline()) >= t for t in (1, 0))
            tried += wins == holds
            right += wins == holds == (value > 0)
    assert right >= 85


@pytest.mark.parametrize("shape", [(9, 7, 4), (11, 9, 5), (5, 4, 3), (9, 8, 7)], ids=shape_name)
def test_a_mirror_image_is_worth_the_same(shape):
    rng, shape, leads = random.Random(3), Shape(*shape), set()
    for discs in range(2, shape.area // 2):
        position = random_position(shape, discs, rng)
        image = position._replace(
            mine=shape.mirror(position.mine), theirs=shape.mirror(position.theirs)
        )
        assert evaluation(image) == evaluation(position)
        leads.add(evaluation(position)[0])
    assert len(leads) > 5


def test_it_sees_the_zugzwang_that_two_threats_on_row_two_make():
    board = Board.from_moves("4444434337333755577555")
    _, follower, leader = evaluation(position_of(board))
    assert (follower["due threats"], follower["zugzwang"], leader["zugzwang"]) == (2, 1, 0)

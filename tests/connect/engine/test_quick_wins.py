"""The search of the last moves before the horizon, against exhaustive search."""

import collections
import types

import pytest

from tests.connect.engine.in_python import SHAPES, kernel, solved_nodes


@pytest.mark.parametrize(
    ("shape", "endings"),
    [(shape, 6) for shape in SHAPES if shape[0] < 8 and shape[2] > 1]
    + [
        pytest.param(shape, 60 if shape[0] < 8 else 6, marks=pytest.mark.slow)
        for shape in SHAPES
        if shape[2] > 1
    ],
    ids=str,
)
def test_it_answers_as_the_true_score_does(shape, endings, monkeypatch):
    quick_wins, nodes, met = kernel(shape).quick_wins, kernel(shape).node, collections.Counter()
    monkeypatch.setattr(quick_wins, "new_column_threats", dict)
    worker = types.SimpleNamespace(nodes=0)
    for node, score in solved_nodes(shape, endings):
        for moves in (2, 3):
            if target := nodes.win_on(moves, node):
                bound = quick_wins.quick_win_bound(worker, node, nodes.safe_moves(node), target)
                assert target <= bound <= score or score <= bound < target
                met[moves, score == target] += 1
    assert met[2, False]
    if shape in ((4, 4, 3), (7, 6, 4)) and endings > 6:
        assert len(met) == 4

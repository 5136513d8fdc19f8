"""`label` from Python."""

import random

import numpy as np
import pytest

from solvecade.connect import Board, GameOverError, InvalidPositionError, Side, Solver
from solvecade.connect.board import board_of
from solvecade.connect.position import random_position
from solvecade.connect.shape import Shape
from solvecade.lab import label
from solvecade.lab.connect.grids import Sizes, grids_in
from tests.connect import reference
from tests.connect.positions import board_from, shape_name

ARRAYS = ("grids", "turns", "scores", "legal", "best", "exact")
WIDER = [(7, 6, 5), (5, 1, 2), (13, 11, 5), (7, 3, 6), (26, 26, 4)]


def boards_of(count, discs):
    rng = random.Random(1)
    return [board_of(random_position(Shape(), rng.choice(discs), rng)) for _ in range(count)]


def are_equal(one, other):
    return all(np.array_equal(getattr(one, name), getattr(other, name)) for name in ARRAYS)


@pytest.mark.parametrize(
    "shape",
    [(4, 3, 3), (7, 6, 4), (10, 6, 4), *(pytest.param(s, marks=pytest.mark.slow) for s in WIDER)],
    ids=shape_name,
)
def test_the_labels_of_endings_agree_with_an_exhaustive_search(shape):
    rng = random.Random(5)
    games = [reference.random_ending(rng, shape, rng.randint(1, 10)) for _ in range(40)]
    boards = [*map(board_from, games)]
    data, weak = label(boards), label(boards, weak=True)
    assert data.grids.tolist() == [[*map(list, game.rows)] for game in games]
    assert data.turns.tolist() == [game.turn for game in games]
    for index, game in enumerate(games):
        scores = reference.column_scores(game, {})
        assert data.scores[index].tolist() == [-1000 if s is None else s for s in scores]
        assert data.legal[index].tolist() == [s is not None for s in scores]
        assert data.best[index].tolist() == [s == reference.score(game, {}) for s in scores]
    assert np.array_equal(weak.scores[weak.legal], np.sign(data.scores[data.legal]))
    assert data.exact.all()


def test_early_and_late_positions_keep_their_order_on_any_workers():
    boards, solver = boards_of(150, [2, *range(13, 30)]), Solver()
    data = label(boards)
    scores = [[-1000 if s is None else s for s in solver.analyze(b).scores] for b in boards]
    assert data.scores.tolist() == scores
    assert are_equal(label(data.grids, jobs=2), data)


def test_every_form_of_array_gives_the_same_labels():
    boards = boards_of(30, range(24, 34))
    data = label(boards)
    own = data.grids == data.turns[:, None, None]
    other = (data.grids != 0) & ~own
    forms = {
        "floats": data.grids.astype(float),
        "flat": data.grids.reshape(-1, 42),
        "signed": np.array([0, 1, -1])[data.grids],
        "signed for the mover": own.astype(int) - other,
        "planes": np.stack([own, other], axis=-1),
        "lists": data.grids.tolist(),
        "diagrams": np.array([*map(str, boards)]),
        "a generator": iter(boards),
    }
    assert [name for name, form in forms.items() if not are_equal(label(form), data)] == []


def test_an_array_is_read_or_refused_just_as_each_of_its_grids_is():
    rng, outcomes = random.Random(1), set()
    for _ in range(1500):
        grid = np.array(reference.random_game(rng, (4, 3, 3), rng.randrange(12)).rows, float)
        grid = rng.choice(
            (grid, grid, np.array([0, 1, -1])[grid.astype(int)] * rng.choice((1, -1)))
        )
        for _ in range(rng.randrange(3)):
            grid[rng.randrange(3), rng.randrange(4)] = rng.choice((0, 1, 1, 2, 2, -1, 3))
        try:
            board = Board.from_grid(grid, 3)
            wanted = GameOverError if board.outcome() else (board.to_numpy().tolist(), board.turn)
        except InvalidPositionError:
            wanted = InvalidPositionError
        try:
            _, [cells], [turn] = grids_in(grid[None], Sizes(None, None, 3))
            found = cells.tolist(), Side(turn)
        except ValueError as error:
            found = type(error)
        assert found == wanted
        outcomes.add(wanted if isinstance(wanted, type) else wanted[1])
    assert len(outcomes) == 4


def test_a_bad_grid_is_named_before_any_search():
    grids = np.zeros((5000, 6, 7))
    grids[4999, 2, 3] = np.nan
    with pytest.raises(InvalidPositionError, match="index 4999: row 3, column 4: nan"):
        label(grids)


def test_what_runs_out_of_time_has_no_score():
    data = label([Board(10, 6)], time=0.01)
    assert (data.exact.tolist(), data.legal.all(), data.scores.min()) == ([False], True, -1000)
    assert ">?<" in data._repr_html_()


def test_no_boards_give_empty_arrays():
    assert label([]).scores.shape == label(np.zeros((0, 6, 7))).legal.shape == (0, 7)


@pytest.mark.parametrize(
    ("boards", "settings", "error", "cause"),
    [
        (Board(), {}, TypeError, "a list of Boards"),
        ("4453", {}, TypeError, "a list of Boards"),
        (np.zeros((6, 7)), {}, ValueError, r"for one grid, give \[grid\]"),
        (np.zeros((1, 6, 7)), {"width": 8}, ValueError, "not the size given"),
        ([Board(), Board.from_moves("1212121")], {}, GameOverError, "index 1: the game is over"),
        ([Board(), Board(7, 6, 5)], {}, ValueError, "index 1: it is 7x6, with 5 in a line"),
    ],
)
def test_bad_boards_get_their_cause(boards, settings, error, cause):
    with pytest.raises(error, match=cause):
        label(boards, **settings)

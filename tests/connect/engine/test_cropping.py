"""One network's weights, shared out among smaller boards."""

import random

import pytest

from solvecade.connect import Solver
from solvecade.connect.board import board_of
from solvecade.connect.engine.assets import own_path
from solvecade.connect.engine.cropping import Crop
from solvecade.connect.engine.network_layout import SHARED_SHAPE, NetworkLayout
from solvecade.connect.engine.weights import find_weights, write_weights
from solvecade.connect.position import random_position
from solvecade.connect.shape import Shape

BIG = NetworkLayout(SHARED_SHAPE)


def test_a_network_cropped_to_its_own_board_is_unchanged():
    content = random.Random(1).randbytes(BIG.offsets["end"])
    assert Crop(BIG, BIG).weights(content) == content


@pytest.mark.parametrize("size", [(6, 6), (9, 4), (7, 7), (10, 6)], ids=str)
def test_each_input_gets_a_row_of_its_own_kind_that_no_other_has(size):
    small = NetworkLayout(Shape(*size, 4))
    crop = Crop(BIG, small)

    def kind(inputs, row):
        return next(name for name, start in reversed(inputs.items()) if start <= row)

    for rows, ours, theirs in (
        (crop.position_rows, small.position_inputs, BIG.position_inputs),
        (crop.move_rows, small.move_inputs, BIG.move_inputs),
    ):
        assert len(set(rows)) == ours["end"]
        assert [kind(theirs, row) for row in rows] == [kind(ours, n) for n in range(ours["end"])]
    assert len(crop.weights(bytes(BIG.offsets["end"]))) == small.offsets["end"]


def test_a_board_is_set_at_the_top_in_the_middle():
    cells = Crop(BIG, NetworkLayout(Shape(8, 5, 4))).cells
    assert SHARED_SHAPE.cell(1 << cells[0]) == (1, 2)
    assert SHARED_SHAPE.cell(1 << cells[-2]) == (8, 6)


@pytest.mark.parametrize("size", [(11, 4), (13, 4), (11, 6), (14, 5), (17, 4)], ids=str)
def test_a_wider_board_keeps_both_sides_and_repeats_the_middle(size):
    small = NetworkLayout(shape := Shape(*size, 4))
    crop = Crop(BIG, small)
    columns = [cell // SHARED_SHAPE.stride for cell in crop.cells[:: shape.stride]]
    assert columns == [0, 1, 2, 3, 4, *[5] * (shape.width - 9), 6, 7, 8, 9]
    assert len(crop.weights(bytes(BIG.offsets["end"]))) == small.offsets["end"]
    # A general kernel has room for the shared network's rows, and no more.
    assert small.most_position_rows <= BIG.most_position_rows
    assert small.move_rows <= BIG.move_rows


def test_only_boards_that_fit_and_are_hard_enough_get_the_shared_network():
    assert all(
        find_weights(Shape(*shape)) for shape in ((7, 7, 4), (9, 4, 4), (10, 7, 4), (13, 4, 4))
    )
    others = (6, 6, 4), (7, 5, 4), (11, 7, 4), (18, 4, 4), (13, 3, 4), (6, 8, 4), (8, 6, 5)
    assert not any(find_weights(Shape(*shape)) for shape in others)


def test_the_shared_network_saves_nodes_and_a_users_own_takes_its_place():
    shape, rng = Shape(10, 6, 4), random.Random(3)
    boards = [board_of(random_position(shape, 30, rng)) for _ in range(20)]
    shared = [*map(Solver(threads=1).solve, boards)]
    write_weights(own_path("network", shape), shape, bytes(NetworkLayout(shape).offsets["end"]))
    blank = [*map(Solver(threads=1).solve, boards)]
    assert [found.score for found in shared] == [found.score for found in blank]
    assert 2 * sum(found.nodes for found in shared) < sum(found.nodes for found in blank)

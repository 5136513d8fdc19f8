import random

import ms_toollib
import pytest

from solvecade.core.grids import cells_of
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.zini import zini_clicks
from tests.mines.reference import as_the_library_has_it


def boards(count, width, height, mines):
    rng, cells = random.Random(count), [*cells_of(width, height)]
    return [Board(width, height, frozenset(rng.sample(cells, mines))) for _ in range(count)]


@pytest.mark.parametrize(
    "shape", [(1, 1, 0), (9, 1, 3), (4, 4, 15), (9, 9, 10), (9, 9, 35), (30, 16, 99)]
)
def test_its_clicks_clear_the_board_and_are_never_more_than_the_3bv(shape):
    for board in boards(20, *shape):
        field, clicks = Field.on(board), zini_clicks(board)
        for cell in clicks:
            (field.toggle_flag if cell in board.mines else field.reveal)(cell)
        assert field.is_won
        three_bv = ms_toollib.cal_bbbv(as_the_library_has_it(board))
        assert len(clicks) <= three_bv == len(board.fewest_clicks)


@pytest.mark.parametrize("count", [30, pytest.param(1000, marks=pytest.mark.slow)])
def test_on_expert_it_is_within_two_percent_of_the_librarys(count):
    expert = boards(count, 30, 16, 99)
    theirs = sum(ms_toollib.cal_zini(as_the_library_has_it(board)) for board in expert)
    assert sum(len(zini_clicks(board)) for board in expert) <= 1.02 * theirs

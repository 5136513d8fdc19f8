import pytest

from solvecade.core.errors import InputError
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.rules import FirstClick, Rules


def field_of(*rows):
    mines = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "*"}
    return Field.on(Board(len(rows[0]), len(rows), frozenset(mines)))


def test_flags_do_not_win_and_open_cells_do():
    field = field_of(".*.")
    field.toggle_flag((1, 0))
    field.reveal((0, 0))
    assert not field.is_over
    field.reveal((2, 0))
    assert field.is_won


def test_a_chord_with_a_wrong_flag_loses_and_shows_it():
    field = field_of("*..", "...", "..*")
    field.reveal((1, 0))
    field.toggle_flag((2, 0))
    field.reveal((1, 0))
    assert field.is_over
    assert field.faces == ("@1X", "HHH", "HH*")


def test_a_chord_needs_as_many_flags_as_its_number():
    field = field_of("*..", "...", "..*")
    field.reveal((1, 0))
    with pytest.raises(InputError, match="has 0 flags around it"):
        field.reveal((1, 0))
    field.toggle_flag((0, 0))
    field.reveal((1, 0))
    assert field.position.rows == ("F10", "121", "HHH")


def test_a_flagged_cell_cannot_be_opened():
    field = field_of("*.")
    field.toggle_flag((0, 0))
    with pytest.raises(InputError, match="is flagged"):
        field.reveal((0, 0))
    assert (field.position.rows, field.is_over) == (("FH",), False)


def test_the_largest_board_opens_at_a_click():
    field = Field.on(Board(255, 255, frozenset([(254, 254)])))
    field.reveal((0, 0))
    assert field.is_won


@pytest.mark.parametrize(
    ("rows", "three_bv"),
    [(["..."], 1), ([".*."], 2), (["..*.."], 2), (["*.*..."], 2), (["...", ".*.", "..."], 8)],
)
def test_3bv_counts_openings_and_lone_numbers(rows, three_bv):
    assert len(field_of(*rows).board.fewest_clicks) == three_bv


@pytest.mark.parametrize(
    ("mines", "first_click", "limit"), [(81, FirstClick.SAFE, 80), (80, FirstClick.ZERO, 72)]
)
def test_too_many_mines_get_the_limit(mines, first_click, limit):
    with pytest.raises(InputError, match=f"the limit is 0 to {limit}"):
        Rules(9, 9, mines, first_click)

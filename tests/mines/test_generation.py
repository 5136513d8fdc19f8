import random

import ms_toollib
import pytest

from solvecade.core.errors import SolvecadeError
from solvecade.mines import Limit, analyze, plain
from solvecade.mines.bench import count_wins
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.generation import lay_mines
from solvecade.mines.rules import Rules
from tests.mines import reference


def sure_by_listing(position):
    return [cell for cell, chance in plain.chances(position).items() if chance == 0]


def sure_by_a_second_solver(position):
    rows = [[int(shown) if shown.isdigit() else 10 for shown in row] for row in position.rows]
    chances, _ = ms_toollib.cal_probability_onboard(rows, position.mine_count)
    return [(x, y) for x, y in reference.hidden_cells(position) if chances[y][x] < 1e-12]


def needs_no_guess(rules, first, mines, sure):
    field = Field.on(Board(rules.width, rules.height, mines, (first,)))
    while not field.is_over and (cells := sure(field.position)):
        for cell in cells:
            if field.shown(cell) == "H":
                field.reveal(cell)
    return field.is_won


@pytest.mark.parametrize(
    ("size", "sure", "boards"),
    [
        ((5, 4, 4), sure_by_listing, 30),
        ((30, 16, 99), sure_by_a_second_solver, 8),
        ((30, 16, 150), lambda position: analyze(position).safe, 2),
    ],
)
def test_a_no_guess_board_needs_none_from_any_first_click(size, sure, boards):
    rules, rng = Rules(*size, no_guess=True), random.Random(1)
    for _ in range(boards):
        first = rng.randrange(rules.width), rng.randrange(rules.height)
        mines = lay_mines(rules, first, rng, Limit(time=100))
        assert len(mines) == rules.mines
        assert needs_no_guess(rules, first, mines, sure)


def test_that_check_fails_on_ordinary_boards():
    rules, rng = Rules(5, 4, 4), random.Random(1)
    boards = (lay_mines(rules, (0, 0), rng) for _ in range(10))
    assert not all(needs_no_guess(rules, (0, 0), mines, sure_by_listing) for mines in boards)


def test_a_crowded_no_guess_board_is_sound_or_refused():
    rules = Rules(9, 9, 70, no_guess=True)
    try:
        mines = lay_mines(rules, (4, 4), random.Random(1), Limit(time=2))
    except SolvecadeError as error:
        mines, message = None, str(error)
    if mines:
        assert needs_no_guess(rules, (4, 4), mines, lambda position: analyze(position).safe)
    else:
        assert "try fewer mines" in message


def test_where_every_board_needs_a_guess_there_is_a_message():
    with pytest.raises(SolvecadeError, match="no board without guesses"):
        lay_mines(Rules(2, 2, 1, no_guess=True), (0, 0), random.Random(1), Limit(time=0.1))


def test_the_bench_cannot_see_the_mines():
    """On 2x2 with one mine, no click tells anything, so a third of the games are won."""
    assert count_wins(Rules(2, 2, 1), 1, range(6000)) == pytest.approx(2000, abs=120)


def test_the_bench_wins_about_as_often_as_published_solvers():
    assert count_wins(Rules(9, 9, 10), 1, range(3000)) / 3000 == pytest.approx(0.917, abs=0.015)

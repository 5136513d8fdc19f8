"""The kernel's endgame against the plain solver, and that against a search with no pruning."""

import random
import re
from collections import Counter

import pytest
from hypothesis import given

from solvecade.core.limit import Deadline
from solvecade.mines import Limit, Position, analyze, plain
from solvecade.mines.analysis import counted
from solvecade.mines.guesses import best_guess
from tests.mines import reference

# The best play's wins, from Code Golf question 34276.
NOTHING_OPEN = Position(4, ("HHHH",) * 4)
TWO_OPEN = Position(5, ("HHHHH", "H1HHH", "H3HHH", "HHHHH"))


@given(reference.positions(most_hidden=7))
def test_the_plain_solver_agrees_with_trying_everything(position):
    assert sorted(map(sorted, plain.layouts(position))) == sorted(
        map(sorted, reference.layouts(position))
    )
    assert plain.wins(position) == reference.wins_by_first_click(position)


def test_near_the_end_the_guess_wins_as_often_as_any_play_can():
    rng, guesses, risky = random.Random(1), 0, 0
    while guesses < 150:
        size = rng.randint(3, 5), rng.randint(3, 4)
        position = reference.drawn(rng, *size, rng.randint(2, 4), rng.randint(6, 9))
        if not (found := analyze(position)).safe:
            wins, chances = plain.wins(position), plain.chances(position)
            assert wins[found.best] == max(wins.values()), position
            guesses += 1
            risky += len({wins[c] for c in wins if chances[c] == min(chances.values())}) > 1
    assert risky, "no position showed that the safest cell may not be the best"


@pytest.mark.parametrize(
    ("position", "words"),
    [(NOTHING_OPEN, "961 of the 1,820 layouts"), (TWO_OPEN, "285 of the 360 layouts")],
)
def test_the_endgame_search_reaches_the_published_values(position, words):
    assert words in best_guess(position, analyze(position), Limit()).why


def test_with_too_many_layouts_to_solve_it_claims_no_more_than_the_best_play_wins():
    """TWO_OPEN, with three 50/50s behind a wall of mines, has more layouts but no more wins."""
    mines = {(5, y) for y in range(4)} | {(x, 2) for x in range(7, 16)} | {(8, 0), (11, 0), (14, 0)}
    opened = {(x, y) for x in range(6, 16) for y in range(4)} - mines - {(8, 1), (11, 1), (14, 1)}
    beside = [row[5:] for row in reference.seen(16, 4, mines, opened).rows]
    position = Position(5 + len(mines), tuple(map(str.__add__, TWO_OPEN.rows, beside)))
    why = best_guess(position, analyze(position), Limit()).why
    assert 280 <= int(re.match(r"Good play .* in (\d+) of the 2,880 layouts", why)[1]) <= 285


def test_mines_that_are_laid_to_fit_make_each_layout_as_often():
    position, found = Position(3, ("1HHH", "HH2H")), Counter()
    with counted(position, Deadline()) as engine:
        engine.lay_mines(0, (0, 0), False)
        for seed in range(3000):
            engine.lay_mines_to_fit(seed)
            found[engine.mines] += 1
    layouts = plain.layouts(position)
    assert found == pytest.approx(dict.fromkeys(layouts, 3000 / len(layouts)), rel=0.2)


@pytest.mark.slow
def test_the_plain_solver_reaches_a_published_value():
    assert max(plain.wins(TWO_OPEN).values()) == 285

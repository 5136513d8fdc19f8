import json
import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvecade.mines import InvalidPositionError, Limit, Position, analyze, plain
from tests.command import ROOT
from tests.mines import reference

PUBLISHED = ROOT.parent / "shared" / "data" / "mines" / "probabilities.jsonl"


def analysed(*lines):
    return analyze(Position.parse("\n".join(lines)))


def flat(rows):
    return [chance for row in rows for chance in row]


@pytest.mark.skipif(not PUBLISHED.exists(), reason="the published positions are not here")
def test_every_published_probability():
    cases = [json.loads(line) for line in PUBLISHED.read_text().splitlines()]
    assert len(cases) == 60
    for case in cases:
        found = analysed(case["position"])
        assert found.exact
        assert flat(found.probabilities) == pytest.approx(flat(case["probabilities"]), abs=1e-6)


@settings(max_examples=300)
@given(reference.positions())
def test_the_chances_are_those_of_a_list_of_every_layout(position):
    found, wanted = analyze(position), plain.chances(position)
    assert {(x, y): found.probabilities[y][x] for x, y in wanted} == pytest.approx(wanted)
    assert found.safe == [cell for cell, chance in wanted.items() if chance == 0]
    assert found.mines == [cell for cell, chance in wanted.items() if chance == 1]


@settings(max_examples=300)
@given(st.lists(st.text("0123HHHHHHHF", min_size=4, max_size=4), min_size=1, max_size=3), st.data())
def test_a_position_is_refused_just_when_no_layout_fits(rows, data):
    position = Position(data.draw(st.integers(0, 4)), tuple(rows))
    if plain.layouts(position):
        assert analyze(position).exact
    else:
        with pytest.raises(InvalidPositionError, match=r"can't be met|don't fit"):
            analyze(position)


def test_a_wrong_flag_is_not_trusted():
    found = analysed("5x1x1", "1HFHH")
    assert (found.mines, found.wrong_flags) == ([(1, 0)], [(2, 0)])


def test_the_mine_count_is_part_of_the_reasoning():
    assert analysed("5x1x1", "1HHHH").safe == [(2, 0), (3, 0), (4, 0)]


def test_a_fifty_fifty_is_half_each():
    found = analysed("4x2x1", "001H", "001H")
    assert (found.probabilities, found.safe) == ([[None, None, None, 0.5]] * 2, [])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (("3x1x1", "2HH"), "the 2 at column 1, row 1 can't be met: it touches only 1 hidden cell"),
        (("3x1x1", "H2H"), "the board has only 1 mine"),
        (("3x1x1", "0H1"), "it contradicts the numbers near it"),
        (("5x1x1", "1HHH1"), "don't fit a count of 1 mine"),
    ],
)
def test_an_impossible_position_names_the_clue(lines, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        analysed(*lines)


def test_marks_that_give_a_mine_away_are_not_used():
    assert Position.parse("4x2x1\n001?\n001H") == Position.parse("4x2x1\n001H\n001H")
    assert Position.parse("3x1x2\nmMH").rows == ("HFH",)


def test_counts_too_big_for_a_float_still_give_exact_chances():
    """The 1 has three cells, and the rest of the mines are anywhere else."""
    found = analysed("255x255x13000", "1" + "H" * 254, *["H" * 255] * 254)
    assert found.exact
    assert found.probabilities[0][1] == pytest.approx(1 / 3)
    assert found.probabilities[9][9] == pytest.approx(12999 / (255 * 255 - 4))


def test_a_long_frontier_is_counted_without_listing_it():
    rng, width = random.Random(2), 250
    mines = [(x, y) for x in range(width) for y in (0, 2) if rng.random() < 0.4]
    found = analyze(reference.seen(width, 3, mines, {(x, 1) for x in range(width)}))
    assert found.exact
    assert found.probabilities[0] == pytest.approx(found.probabilities[2])
    assert math.fsum(found.probabilities[0]) == pytest.approx(len(mines) / 2)


def test_a_position_too_hard_to_count_gets_estimates_that_say_so():
    rng, side = random.Random(3), 60
    opened = {(x, y) for x in range(0, side, 2) for y in range(0, side, 2)}
    hidden = [(x, y) for x in range(side) for y in range(side) if (x, y) not in opened]
    mines = rng.sample(hidden, 1000)
    found = analyze(reference.seen(side, side, mines, opened), Limit(time=0.2))
    assert not found.exact
    assert set(found.mines) <= set(mines)
    assert not set(found.safe) & set(mines)
    assert sum(found.probabilities[y][x] for x, y in hidden) == pytest.approx(1000, rel=0.02)


def test_a_won_position_has_no_best_cell():
    assert analysed("2x1x1", "1H").best is None

"""Is one player better than another?"""

import json
import random

import pytest

from benchmarks.sequential import fixed_pairs, simulate
from solvecade import lab
from solvecade.lab.statistics import ratings_of
from tests.command import records, run_here


def test_a_match_stops_once_it_is_sure_and_resumes_to_the_same_end(tmp_path):
    command, file = "connect match random easy --until-sure --jobs 1 --json", tmp_path / "games"
    [short] = records(run_here(f"{command} --seed 1 --games 10 --output", file))
    assert (short["games"], short["better"], short["settled"]) == (10, None, False)
    [whole], [again] = (records(run_here(f"{command} --output", file)) for _ in range(2))
    assert (whole["better"], whole["games"] < 200, again) == ("easy", True, whole)
    assert lab.match("random", "easy", until_sure=True, seed=1).wins == whole["wins"]


def test_equal_players_are_settled_with_neither_better():
    found = lab.match("random", "random", until_sure=True, margin=100, seed=1)
    assert (found.better, found.settled) == (None, True)


@pytest.mark.parametrize(
    "flags", ["easy --until-sure", "--until-sure --openings none", "--margin 9"]
)
def test_a_test_that_could_mislead_is_refused(flags):
    assert run_here(f"connect match random greedy {flags}").returncode == 2


@pytest.mark.slow
def test_the_sequential_test_keeps_its_error_rates_in_fewer_games():
    equal, ahead = (simulate(elo, 0.1, 400) for elo in (0, 50))
    assert max(1 - equal.neither, 1 - ahead.first) < 0.075
    assert max(equal.pairs, ahead.pairs) < fixed_pairs(0.1)


def test_the_intervals_of_ratings_hold_the_true_ones():
    rng, true, held = random.Random(1), (-150, 0, 30, 120), 0
    chances = {
        (a, b): 1 / (1 + 10 ** ((true[b] - true[a]) / 400)) for b in range(4) for a in range(b)
    }
    for _ in range(50):
        results = {
            pair: (sum(rng.random() < chance for _ in range(60)) / 60, 60)
            for pair, chance in chances.items()
        }
        ratings = zip(ratings_of(results, 4), true, strict=True)
        held += sum(abs(elo - own) < margin for (elo, margin), own in ratings)
    assert 180 <= held < 200


def test_two_players_are_graded_on_the_same_positions(tmp_path):
    command, file = "connect grade random level:4 --positions 30 --jobs 1 --json", tmp_path / "rows"
    first, second = records(run_here(f"{command} --output", file))
    assert first["source"] == lab.grade("random", 1).source == "play"
    lead = second["lead_over_first"]
    assert lead["difference"] == (second["kept_outcome"] - first["kept_outcome"]) / 30
    rows = [*map(json.loads, file.read_text().splitlines())]
    assert [row["moves"] for row in rows[:30]] == [row["moves"] for row in rows[30:]]
    assert sum(row["kept_outcome"] for row in rows[30:]) == second["kept_outcome"]
    assert "is there already" in run_here(f"{command} --output", file).stderr

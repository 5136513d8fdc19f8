import json
import random
import re
from pathlib import Path

import pytest

from solvecade import lab
from solvecade.lab.statistics import Lead
from tests.command import records, run, run_here

BOTS = """
import os, random, time
from solvecade.mines import Position, analyze

def hidden(position):
    rows = position.rows
    return [(x, y) for y, row in enumerate(rows) for x, shown in enumerate(row) if shown == "H"]

def best(position):
    assert type(position) is Position and sorted(vars(position)) == ["mine_count", "rows"]
    return analyze(position).best

def careless(position):
    found, cell = analyze(position), random.choice(hidden(position))
    kind = "m" if cell in found.mines else "n" if found.safe and cell not in found.safe else "."
    with open(__file__ + ".log", "a") as log:
        log.write(kind)
    print("noise")
    return cell

def corner(position): return 0, 0
def nothing(position): return None
def outside(position): return -1, 0
def crash(position): os._exit(5)
def hang(position): time.sleep(999)
"""


@pytest.fixture
def bench(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return lambda flags: run(f"mines bench --level beginner --seed 1 {flags}", cwd=tmp_path)


def test_a_bot_that_asks_the_solver_plays_the_solvers_boards_as_well_as_it(bench):
    [alone] = records(bench("--games 40 --jobs 1 --json"))
    [found] = records(bench("--games 40 --jobs 1 --json --player bots:best"))
    assert found["wins"] == found["solver_wins"] == alone["wins"] < 40
    assert (found["difference"], found["needless_guesses"], found["forfeits"]) == (0, 0, 0)
    assert found["difference_interval"][0] < 0 < found["difference_interval"][1]


@pytest.mark.slow
def test_needless_guesses_are_counted_alike_by_any_workers(bench, tmp_path):
    [one] = records(bench("--games 60 --jobs 1 --json --player bots:careless"))
    log = (tmp_path / "bots.py.log").read_text()
    keys = ("clicks", "needless_guesses", "provable_mines")
    assert [one[key] for key in keys] == [len(log), log.count("n"), log.count("m")]
    assert min(map(log.count, ".nm")) > 0
    assert one["difference_interval"][1] < -0.5
    words = bench("--games 60 --jobs 2 --player bots:careless").stdout
    assert f"Needless guesses: {one['needless_guesses']}, in {one['clicks']} clicks" in words


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("corner", "chose (0, 0), which is open"),
        pytest.param("nothing", "returned None, which is not a cell", marks=pytest.mark.slow),
        pytest.param("outside", "chose (-1, 0), which is off the 9x9", marks=pytest.mark.slow),
        pytest.param("crash", "exited with status 5", marks=pytest.mark.slow),
        pytest.param("hang", "gave no answer in 5.1 s", marks=pytest.mark.slow),
    ],
)
def test_a_bot_that_fails_loses_that_game(bench, bot, reason):
    done = bench(f"--games 2 --jobs 1 --move-time 0.01 --json --player bots:{bot}")
    assert (records(done)[0]["forfeits"], f"forfeits game 2: it {reason}" in done.stderr) == (
        2,
        True,
    )


@pytest.mark.parametrize(
    ("name", "cause"), [("nobody", "there is no player"), ("bots:gone", "can't load bots:gone")]
)
def test_a_bad_name_gets_its_cause(bench, name, cause):
    done = bench(f"--player {name}")
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_the_interval_holds_the_true_difference_95_times_in_100():
    rng, held = random.Random(1), 0
    for _ in range(1000):
        kinds = rng.choices("ab=", (0.04, 0.1, 0.86), k=100)
        low, high = Lead.of([k == "a" for k in kinds], [k == "b" for k in kinds]).interval
        held += low < -0.06 < high
    assert 935 <= held <= 975


def test_two_players_are_compared_and_their_file_resumes_and_opens_in_the_review(tmp_path):
    flags = "mines bench --level beginner --player random --player greedy --jobs 1 --json"
    whole = records(run_here(f"{flags} --seed 1 --games 12"))
    run_here(f"{flags} --seed 1 --games 5 --output", file := tmp_path / "games.jsonl")
    resumed = records(run_here(f"{flags} --games 12 --output", file))
    assert [own["wins"] for own in resumed] == [own["wins"] for own in whole]
    assert resumed[1]["lead_over_first"]["interval"][0] > 0
    rows = [*map(json.loads, file.read_text().splitlines())]
    assert [row["board"] for row in rows[::2]] == [row["board"] for row in rows[1::2]]
    worst = resumed[0]["blunders"][0]
    assert worst["needless_risk"] == max(
        click.get("needless_risk", 0) for row in rows[::2] for click in row["clicks"]
    )
    [review] = records(run_here(f"mines review --json --game {worst['number']}", file))
    clicks = rows[worst["number"] - 1]["clicks"]
    assert [move["verdict"] for move in review["moves"]] == [click["verdict"] for click in clicks]
    assert "differs from this job's in seed" in run_here(f"{flags} --seed 2 --output", file).stderr


def test_from_python_an_error_has_its_traceback_and_a_name_stays_text():
    def broken(position):
        return position.no_such_thing

    broken.__name__ = "<script>"
    with pytest.warns(UserWarning, match="AttributeError") as caught:
        own, solver = lab.bench(broken, "solver", level="beginner", games=3, seed=1)
    [log] = re.findall(r"see (.*)\)", str(caught[0].message))
    assert "return position.no_such_thing" in Path(log).read_text()
    assert (own.forfeits, solver.wins, len(solver.rows)) == (3, solver.solver_wins, 3)
    assert "<script>" not in own._repr_html_()

import random

import pytest

from tests.command import on_a_terminal, records, run_here
from tests.mines.recordings import recorded, saved

WALL = "5x3x3\n01mHH\n02HHm\n01mHH\n"


def test_a_replay_is_reviewed_as_json_and_in_words(tmp_path):
    recording = recorded(random.Random(2), 9, 9, 10, slips=0.3)
    [found] = records(run_here("mines review --json", path := saved(tmp_path, recording, "rmv")))
    assert (found["width"], found["height"], found["mine_count"], found["won"]) == (9, 9, 10, True)
    assert found["efficiency"] == 100 * found["three_bv"] / len(recording.clicks)
    assert found["zini"] <= found["three_bv"]
    assert [move["cell"] for move in found["moves"]] == [[*c] for _, c, _ in recording.clicks]
    for move in found["moves"]:
        assert ("chance" in move) == (move["kind"] != "flag" and move["verdict"] != "wasted")
    words = run_here("mines review", path).stdout
    needless = [move["verdict"] for move in found["moves"]].count("needless-guess")
    assert words.count(": needless guess.") == needless > 0
    assert f"Clicks {len(recording.clicks)}" in words


def test_a_game_in_the_terminal_is_reviewed_there_and_later(tmp_path):
    (tmp_path / "wall.mine").write_text(WALL)
    with on_a_terminal(f"mines play --board {tmp_path / 'wall.mine'}") as screen:
        for entry, answer in {
            "2 2": "a chord needs 2",
            "5 2": "Play again?",
            "review": "Try move 2 again?",
            "y": "A safe cell was there",
            "3 2": "1-2-1 pattern",
        }.items():
            screen.type(f"{entry}\n")
            screen.expect(answer)
    [found] = records(run_here("mines review --saved 1 --json"))
    assert [move["verdict"] for move in found["moves"]] == ["wasted", "needless-guess"]
    assert (found["won"], found["moves"][1]["chance"]) == (False, pytest.approx(1 / 6))


def test_a_drill_in_the_terminal_counts_in_the_progress():
    assert (
        "Look for 1-2." in run_here("practice mines --theme 1-2 --seed 1", stdin="answer\n").stdout
    )
    _, found = records(run_here("progress --json"))
    assert (found["game"], found["attempts"], found["levels"]) == ("mines", 1, [])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("mines review", "either a replay's file, or --saved ID"),
        ("mines review missing.avf", "can't read missing.avf"),
        ("mines review --saved 7", "no saved game 7"),
        ("practice mines --theme 3-3", "is not a theme"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    done = run_here(arguments)
    assert (done.returncode, cause in done.stderr) == (2, True)

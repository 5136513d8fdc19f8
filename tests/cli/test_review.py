import json
import re

import pytest

from solvecade.lab.connect.match_file import game_lines, read_game
from tests.command import records, run, run_here


def test_json_has_an_object_a_move():
    done = run_here("connect review 1212123 --json")
    moves = records(done)
    assert done.returncode == 0
    assert [(move["ply"], move["column"]) for move in moves] == list(enumerate([0, 1] * 3 + [2]))
    first, last = moves[0], moves[-1]
    assert (first["score"], first["best"], first["best_score"]) == (-2, [3], 1)
    assert (last["score"], last["best"], last["best_score"]) == (-18, [0], 18)
    assert first["verdict"] == last["verdict"] == "blunder"
    assert [move["decisive"] for move in moves] == [False] * 6 + [True]
    assert (last["refutation"], "Instead, column 1 wins at once" in last["text"]) == ([1], True)
    assert all(("text" in move) == (move["verdict"] in ("mistake", "blunder")) for move in moves)


def table_in(lines):
    return [line for line in lines if re.match(r" +\d+  ", line)]


def test_a_zugzwang_names_its_threats_and_praises_no_move_of_the_lost_side():
    game = "44444343373337555775551117111722"
    [decisive] = (
        move for move in records(run_here("connect review --json", game)) if move["decisive"]
    )
    assert "O had two threats on row 2, in columns 2 and 6" in decisive["text"]
    lines = run_here("connect review", game).stdout.splitlines()
    assert all("already lost" in line for line in table_in(lines)[8::2])
    assert "Accuracy of X: 75%, with 3 of 4 decisions right." in lines


def test_the_table_charts_the_game_and_names_the_move_that_threw_it():
    lines = run_here("connect review 12121232").stdout.splitlines()
    assert lines[-1] == "X threw the game at move 7: column 3 turned a win into a loss."
    assert table_in(lines)[6].split() == [
        "7",
        "X",
        "3",
        "blunder",
        "loses",
        "in",
        "1",
        "########|",
        "1",
    ]
    assert "Move 7: Column 3 doesn't block column 2, so O wins there at once." in " ".join(lines)


def test_a_batch_takes_finished_games_and_passes_over_bad_ones():
    done = run("connect review --input - --json --size 4x3 --connect 3", stdin="12121\n15\n2_3\n")
    assert done.returncode == 1
    assert "line 2, move 2: there is no column 5" in done.stderr
    assert [record["line"] for record in records(done)] == [1] * 5 + [2] + [3] * 3
    assert records(done)[-2]["column"] is None


def test_what_there_was_no_time_to_prove_gets_no_verdict():
    done = run_here("connect review 5,6 --size 10x6 --time 0.05 --json")
    assert done.returncode == 1
    assert {(r["verdict"], r["score"], r["exact"]) for r in records(done)} == {(None, None, False)}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "give the moves"),
        ("12121212", "the game ended at move 7"),
        ("..../.X.. --size 4x2", "order of its moves"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    done = run_here(f"connect review {arguments}")
    assert done.returncode == 2
    assert cause in done.stderr


MATCH_GAME = {"players": ["bot.py", "perfect"], "opening": "121", "moves": "12121232"}
"""Its first move, which was drawn at random, is a blunder."""


@pytest.fixture
def match(tmp_path):
    (tmp_path / "match.jsonl").write_text(json.dumps(MATCH_GAME))
    return tmp_path / "match.jsonl"


@pytest.mark.parametrize("indent", [None, 2])
def test_only_a_bots_own_moves_are_judged_and_each_has_its_name(indent):
    done = run("connect review --json --input -", stdin=json.dumps(MATCH_GAME, indent=indent))
    moves = [(move["ply"], move["player"]) for move in records(done)]
    assert moves == [(3, "perfect"), (4, "bot.py"), (5, "perfect"), (6, "bot.py"), (7, "perfect")]


def test_the_table_and_the_accuracy_leave_out_a_matchs_opening(match):
    lines = run_here("connect review --input", match).stdout.splitlines()
    assert lines[1] == "The match's random opening, 3 moves, is left out."
    assert table_in(lines)[0].split()[:4] == ["4", "perfect", "(O)", "2"]
    assert not any(line.startswith(("Move 1:", "A ? or ~")) for line in lines)
    own = records(run_here("connect review --json", MATCH_GAME["moves"]))[4::2]
    wrong = sum(move["verdict"] in ("mistake", "blunder") for move in own)
    [accuracy] = (line for line in lines if line.startswith("Accuracy of bot.py (X)"))
    right, decisions = map(int, re.findall(r"(\d+) of (\d+)", accuracy)[0])
    assert decisions - right == wrong > 0


def test_a_replayed_match_leaves_out_its_opening_too(match):
    assert read_game(game_lines(str(match))[0]).game.unjudged_moves == 3
    assert (
        "Move 8: perfect (O) plays column 2." in run_here("connect replay --game 1", match).stdout
    )


def test_a_game_that_does_not_start_with_its_opening_spoils_no_other(match):
    match.write_text(f"{json.dumps(MATCH_GAME | {'opening': '7'})}\n{json.dumps(MATCH_GAME)}")
    done = run_here("connect review --json --input", match)
    assert (done.returncode, [move["line"] for move in records(done)]) == (1, [1] + [2] * 5)
    assert "line 1: its moves don't start with its opening" in done.stderr

import pytest

from tests.command import records, run


def test_json_has_an_object_a_move():
    done = run("connect review 1212123 --json")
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


def test_a_zugzwang_names_its_threats_and_praises_no_move_of_the_lost_side():
    game = "44444343373337555775551117111722"
    [decisive] = (move for move in records(run("connect review --json", game)) if move["decisive"])
    assert "O had two threats on row 2, in columns 2 and 6" in decisive["text"]
    lines = run("connect review", game).stdout.splitlines()
    assert all("already lost" in line for line in lines[3:35][8::2])
    assert "Accuracy of X: 75%, with 3 of 4 decisions right." in lines


def test_the_table_charts_the_game_and_names_the_move_that_threw_it():
    lines = run("connect review 12121232").stdout.splitlines()
    assert lines[-1] == "X threw the game at move 7: column 3 turned a win into a loss."
    assert lines[9].split() == ["7", "X", "3", "blunder", "loses", "in", "1", "########|", "1"]
    assert "Move 7: Column 3 doesn't block column 2, so O wins there at once." in " ".join(lines)


def test_a_batch_takes_finished_games_and_passes_over_bad_ones():
    done = run("connect review --input - --json --size 4x3 --connect 3", stdin="12121\n15\n2_3\n")
    assert done.returncode == 1
    assert "line 2, move 2: there is no column 5" in done.stderr
    assert [record["line"] for record in records(done)] == [1] * 5 + [2] + [3] * 3
    assert records(done)[-2]["column"] is None


def test_what_there_was_no_time_to_prove_gets_no_verdict():
    done = run("connect review 5,6 --size 10x6 --time 0.05 --json")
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
    done = run(f"connect review {arguments}")
    assert done.returncode == 2
    assert cause in done.stderr

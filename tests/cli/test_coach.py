"""`connect explain`, `connect explore`, `practice` and `progress`."""

import signal

import pytest

from tests.command import on_a_terminal, records, run, run_here

BEFORE_THE_END = "444443433733375557755511171117"


def test_explain_gives_the_line_the_ending_the_threats_and_the_words():
    [found] = records(run_here("connect explain --json", BEFORE_THE_END))
    assert (found["moves"], found["score"], found["exact"]) == (BEFORE_THE_END, -6, True)
    assert (found["line"] in ([1, 1], [5, 5]), found["ending"]) == (True, "zugzwang")
    assert [threat["cell"] for threat in found["threats"] if threat["side"] == 1] == [
        [1, 1],
        [5, 1],
    ]
    assert "O has two threats on row 2, in columns 2 and 6." in found["text"]


def test_explain_takes_a_batch_and_says_what_it_could_not_prove():
    done = run(
        "connect explain --input - --json --size 10x6 --time 0.05", stdin="5\n1,1,1,1,1,1,1\n"
    )
    unproved, bad = records(done)
    assert [unproved[key] for key in ("score", "exact", "line", "ending")] == [
        None,
        False,
        [],
        None,
    ]
    assert (done.returncode, bad["line"], unproved["text"][:7]) == (1, 2, "Nothing")


def test_the_analysis_board_plays_either_side_and_comes_back():
    typed = "level 1\n1\nleave\nback\nthreats\n3\nmain\ncopy link\nlast\nshow\nquit\n"
    output = run_here("connect explore 12131", stdin=typed).stdout
    assert "Analysis: Connect 4 on 7x6" in output
    assert "| x  ." in output
    assert "#explore?pos=1213\n" in output
    assert "The board filled up" in output.partition("pos=")[2]


def test_an_attempt_is_saved_before_it_is_answered_and_survives_a_kill():
    with on_a_terminal("practice --theme block --player Zoë --seed 1") as screen:
        screen.expect("column 1-7")
        screen.type("answer\n")
        screen.expect("It comes back in 10 minutes")
        screen.process.send_signal(signal.SIGKILL)
        screen.process.wait()
    you, zoe, _ = records(run_here("progress --json"))
    assert (you["game"], you["attempts"], you["rating"]) == ("connect", 0, 1000)
    assert (zoe["player"], zoe["attempts"], zoe["rating"] < 1000) == ("Zoë", 1, True)
    assert f"Puzzle rating: {zoe['rating']}?" in run_here("progress --player Zoë").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("connect explain 1212121", "the game is over"),
        ("connect explore 18", "there is no column 8"),
        ("practice --theme fork", "there is no theme 'fork'"),
        ("practice hanoi", "has no puzzles"),
        ("practice --lesson 12", "there are 11"),
        ("practice --size 30x2", "26"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    done = run_here(arguments)
    assert (done.returncode, cause in done.stderr) == (2, True)

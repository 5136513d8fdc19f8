import pytest

from solvecade.connect import Board
from tests.command import records, run
from tests.connect import reference
from tests.connect.positions import plain_from

SMALL = "--size 4x3 --connect 3"


def test_perfect_gets_full_marks_at_every_stage():
    [grade] = records(
        run("connect grade --source random perfect --positions 13 --move-time 100 --json")
    )
    assert [grade[key] for key in ("positions", "kept_outcome", "best", "blunders")] == [13] * 3 + [
        []
    ]
    assert {stage: counts["best"] for stage, counts in grade["by_stage"].items()} == {
        "opening": 5,
        "middle": 4,
        "end": 4,
    }


def test_the_blunders_are_real_and_the_worst_come_first():
    [grade] = records(
        run(f"connect grade --source random leftmost {SMALL} --positions 30 --blunders 99 --json")
    )
    assert 0 < len(grade["blunders"]) == 30 - grade["kept_outcome"] <= 30 - grade["best"]
    drops = []
    for blunder in grade["blunders"]:
        board = Board.from_moves(blunder["moves"], 4, 3, 3)
        assert blunder["column"] == board.legal_moves[0]
        best = reference.score(plain_from(board), {})
        board.push(blunder["column"])
        played = 0 if board.outcome() else -reference.score(plain_from(board), {})
        drops.append((best > 0) - (best < 0) - (played > 0) + (played < 0))
    assert drops == sorted(drops, reverse=True)
    assert drops[-1] > 0


@pytest.mark.slow
def test_a_seed_sets_the_batch_whatever_the_workers():
    def graded(flags):
        [grade] = records(
            run(f"connect grade --source random random {SMALL} --positions 40 --json {flags}")
        )
        return grade["by_stage"], grade["blunders"]

    assert graded("--jobs 1") == graded("--jobs 3 --seed 1") != graded("--seed 2")


def test_a_bot_that_fails_is_marked_wrong_and_told(tmp_path):
    (tmp_path / "bot.py").write_text("def agent(o, c): return 99")
    done = run(f"connect grade --source random {SMALL} --positions 3 --json", tmp_path / "bot.py")
    [grade] = records(done)
    assert (grade["forfeits"], grade["kept_outcome"], grade["best"]) == (3, 0, 0)
    assert "forfeits position 3: it returned 99" in done.stderr


def test_own_positions_are_graded_and_bad_lines_are_named():
    done = run("connect grade leftmost --jobs 1 --json --input -", stdin="121212\n9\n717171\n")
    [grade] = records(done)
    assert (done.returncode, "line 2, move 1" in done.stderr) == (1, True)
    assert (grade["source"], grade["positions"], grade["best"]) == ("input", 2, 1)


@pytest.mark.slow
def test_real_play_is_made_for_a_board_with_no_puzzles():
    [grade] = records(run(f"connect grade perfect {SMALL} --source play --positions 9 --json"))
    assert grade["kept_outcome"] == sum(n["positions"] for n in grade["by_theme"].values()) == 9


@pytest.mark.slow
def test_a_board_with_too_few_positions_says_so():
    done = run(f"connect grade --source random greedy {SMALL} --positions 9999")
    assert "positions could be set on this board" in done.stderr
    assert "Blunder 1" in done.stdout

"""Minesweeper, Mosaic and the Tower of Hanoi at the prompt."""

import signal

import pytest

from tests.command import on_a_terminal, records, run_here, typed


@pytest.fixture
def corners(tmp_path):
    """3x3, with mines at the top left and the bottom right."""
    (tmp_path / "board.mbf").write_bytes(bytes([3, 3, 0, 2, 0, 0, 2, 2]))
    return f"mines play --board {tmp_path / 'board.mbf'}"


def test_minesweeper_is_won_by_opening_and_not_by_flags(corners):
    before, after = typed(corners, "f 1 1", "f 3 3", "1 1", "2 2", "2 2").split("You win")
    assert "Column 1, row 1 is flagged" in before
    assert before.count("Mines left: 0") == 2
    assert "3BV 2 " in after
    assert "Clicks 5   Efficiency 40%" in after


def test_a_chord_on_a_wrong_flag_loses_and_is_judged(corners):
    output = typed(corners, "2 1", "f 3 1", "2 1")
    assert "1 | @ 1 X" in output
    assert "It was a forced guess" in output
    assert "3BV 0 of 2" in output


def test_each_bad_minesweeper_entry_gets_its_reason(corners):
    output = typed(corners, "4 1", "0 1", "[bold]x", "redo", "2 1", "f 2 1", "2 1")
    for reason in (
        "Column 4, row 1 is off the board",
        "Column 0, row 1 is off the board",
        "'[bold]x' is not a move",
        "nothing to redo",
        "is open, so it can't be flagged",
        "a chord needs 1",
    ):
        assert reason in output


def test_chances_and_a_hint(corners):
    output = typed(corners, "3 1", "chances", "hint")
    assert " ok " in output
    assert "Hint: If column 1, row 3 were a mine, the 3 lit numbers could not all be met" in output


def test_mosaic_is_solved_by_hand_after_a_slip():
    output = typed("mosaic play --board 3x1:1a2", "m 1 1", "hint", "m 1 1", "m 2 1", "m 3 1")
    assert "The mark at column 1, row 1 is wrong" in output
    assert "Solved!" in output


def test_a_hanoi_hint_starts_from_where_the_disks_are():
    output = typed("hanoi play", "A B", "A B", "hint", "step", "solve")
    assert "Moves: 1   Fewest possible: 7   Still needed: 7" in output
    assert "Disk 2 can't go on the smaller disk 1, on peg B." in output
    assert "Move disk 1 from B to C. Disk 3 must go to C" in output
    assert "That starts a shortest way of 7 moves." in " ".join(output.split())
    assert "It can be done in 1 move fewer.\nMoves 8 " in output


@pytest.mark.slow
def test_beyond_the_search_a_count_is_proved_only_on_a_shortest_way():
    output = typed("hanoi play --disks 16 --pegs 4", "step", "undo", "A B", "B A", "A B")
    assert "Moves: 1   Fewest possible: 161   Still needed: 160   " in output
    assert "Moves: 3   Fewest possible: 161   Still needed: 160 or fewer   " in output


def test_ctrl_c_takes_over_from_the_solver():
    with on_a_terminal("hanoi play --disks 12") as screen:
        screen.type("solve\n")
        screen.expect("Moves: 21")
        screen.process.send_signal(signal.SIGINT)
        screen.expect("Stopped")
        screen.expect("From and to")


@pytest.mark.parametrize(
    ("command", "move"),
    [
        ("mines play --no-guess --seed 1", "5 5"),
        ("mosaic play --size 4x4 --seed 1", "s 1 1"),
        ("hanoi play --pegs 4 --from random --disks 5 --seed 1", "step"),
    ],
)
def test_each_game_is_saved_resumed_and_replayed(command, move):
    assert "solvecade history --resume 1" in typed(command, move)
    [before] = records(run_here("history --json"))
    typed("history --resume 1", "solve")
    [saved] = records(run_here("history --json"))
    assert (saved["won"], saved["helped"], saved["moves"][:1]) == (True, True, before["moves"])
    assert typed("history --replay 1").count("\nMove ") == len(saved["moves"])
    assert (saved["practice"], run_here("scores --json").stdout) == (True, "")


def test_best_times_are_kept_apart_by_size_first_click_and_no_guess():
    for flags in (
        "--size 3x1",
        "--size 4x1",
        "--size 3x1 --first-click zero",
        "--size 2x1 --first-click zero",
        "--size 5x1 --no-guess",
    ):
        typed(f"mines play --mines 0 {flags}", "1 1")
    scores = records(run_here("scores --json"))
    assert {score["variant"] for score in scores} == {
        "3x1, 0 mines, safe start",
        "4x1, 0 mines, safe start",
        "2x1, 0 mines, zero start",
        "5x1, 0 mines, safe start, no-guess",
    }
    # The third board is the first one again, and so it is practice.
    assert all(score["best_seconds"] is not None for score in scores)

import signal
import threading

import pytest

from solvecade.app.controls import Remark
from solvecade.app.games.connect.game import _ConnectComputer
from solvecade.app.games.connect.presentation import discs_of, marks_on
from solvecade.app.games.game import Reply
from solvecade.app.storage.store import Store
from solvecade.connect import Board
from solvecade.terminal.boards import draw_discs
from solvecade.terminal.console import Console
from tests.command import on_a_terminal, run, run_here, typed

HUMANS = "connect play --first human --second human --start first"


def draw_board(board):
    return draw_discs(discs_of(board), marks_on(board))


def test_the_board_marks_the_last_disc_and_numbers_its_columns():
    assert draw_board(Board.from_moves("221", 3, 2)).plain.splitlines() == [
        "| .  O  . |",
        "|(X) X  . |",
        "+---------+",
        "  1  2  3",
    ]


def test_the_widest_board_fits_eighty_columns():
    assert max(map(len, draw_board(Board(26, 2)).plain.splitlines())) == 80


def test_a_long_line_lights_up_whole_and_the_winner_is_announced():
    output = typed(HUMANS, *"112244553", "n")
    assert "|[X][X][X][X][X] .  . |" in output
    assert "Player 1 (X) wins!" in output


def test_a_win_with_the_last_disc_and_a_draw_go_to_the_tally():
    won, drawn = (
        "427241711564225677424113246731553733636655",
        "352753663177162461612224344455451613325777",
    )
    output = typed(HUMANS, *won, "maybe", "y", *drawn, "n")
    assert "Player 2 (O) wins!" in output
    assert "'maybe' is not an answer" in output
    assert "it's a draw" in output
    assert "Player 1: 0 wins, Player 2: 1 win, 1 draw" in output


def test_a_hint_is_printed_each_time_that_it_is_asked_for():
    output = typed(HUMANS, *"112233", "hint", "hint")
    assert output.count("Hint: Column 4 wins at once (proved best)") == 2


def test_a_full_column_asks_the_same_player_again():
    after = typed(HUMANS, *"1111111", 2).split("Column 1 is full.\n")[1]
    assert after.startswith("Player 1 (X), column 1-7: 2")
    assert "| X (X) ." in after


def test_a_full_column_can_cost_the_turn():
    after = typed(f"{HUMANS} --full-column forfeit", *"1111111", 2).split("Player 1 lost the turn")[
        1
    ]
    assert "| X (O) ." in after


def test_each_bad_entry_gets_its_reason():
    output = typed(
        HUMANS, 0, 8, "", "[bold]x[/]", "\x1b[31m", "_", "4.5", "redo", "help", "QUIT", 1
    )
    for reason in (
        "columns count from 1",
        "no column 8",
        "'[bold]x[/]' is not a column",
        "'4.5' is not",
        "nothing to redo",
    ):
        assert reason in output
    assert "take your last move back" in output
    assert "Player 2 (O), column" not in output


def test_undo_after_the_computers_opening_and_after_the_end():
    output = typed(
        "connect play --second leftmost --start second", "undo", "undo", 7, 7, 7, "undo", 1, "quit"
    )
    assert output.count("There is nothing to undo.") == 2
    assert "leftmost (X) wins!" in output
    assert "leftmost (X) plays column 1" in output.split("wins!")[1]


def test_a_finished_game_can_be_reviewed_and_an_unfinished_one_says_how_to_go_on():
    output = typed(HUMANS, *"12121232", "review", "y", 4, "quit")
    assert "X threw the game at move 7" in output
    assert "solvecade history --resume 2" in output


def test_the_computer_says_when_its_move_is_proved():
    output = typed("connect play --second perfect --start second --moves 121212")
    assert "perfect (X) plays column 1 (proved best)." in output


def test_two_computers_never_pause_without_a_terminal_and_repeat_under_a_seed():
    games = [
        typed(f"connect play --first random --second random --seed {seed}") for seed in (1, 1, 2)
    ]
    assert games[0] == games[1] != games[2]
    assert "Tally" in games[0]
    assert "Press Enter" not in games[0]


def test_two_computers_pause_on_a_terminal():
    with on_a_terminal("connect play --first leftmost --second leftmost") as screen:
        for _ in range(2):
            assert screen.expect("Press Enter").count("plays column") == 5
            screen.type("\n")


def test_a_slow_human_loses_the_turn_and_what_was_half_typed():
    with on_a_terminal(f"{HUMANS} --turn-limit 2") as screen:
        screen.expect("Player 1 (X), column 1-7")
        screen.type("7")
        screen.expect("Time is up")
        screen.expect("Player 2 (O), column 1-7")
        screen.type("2\n")
        screen.expect("| . (O) .  .  .  .  . |")


@pytest.mark.parametrize("colour", [True, False])
def test_x_is_red_and_o_yellow_unless_colour_is_off(colour, monkeypatch):
    if not colour:
        monkeypatch.setenv("NO_COLOR", "1")
    with on_a_terminal(f"{HUMANS} --moves 44") as screen:
        screen.expect("column 1-7:")
        assert ("31m X " in screen.raw, "33m(O)" in screen.raw) == (colour, colour)


@pytest.mark.parametrize(
    ("arguments", "moment"),
    [
        (HUMANS, "column 1-7:"),
        ("connect play --second minimax:50 --start second --move-time 900", "6  7"),
    ],
)
def test_ctrl_c_leaves_cleanly(arguments, moment):
    with on_a_terminal(arguments) as screen:
        screen.expect(moment)
        screen.process.send_signal(signal.SIGINT)
        assert screen.process.wait(60) == 130


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 9", "chose 9"),
        ("return 1.0", "chose 1.0"),
        ("raise KeyError('oops')", "KeyError: 'oops'"),
    ],
)
def test_a_users_player_that_goes_wrong_is_named(body, message, tmp_path, monkeypatch):
    source = "from solvecade.connect import Player\n"
    source += f"class Bot(Player):\n def choose(self, board, limit): {body}"
    (tmp_path / "mine.py").write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = run("connect play --first mine:Bot --start first")
    assert done.returncode == 2
    assert "mine:Bot" in done.stderr
    assert message in done.stderr


def test_the_values_show_once_and_a_pause_waits_for_enter():
    output = typed(f"{HUMANS} --moves 121212 --turn-limit 900", "values", "pause", "", 3)
    assert output.count("Column 1: Wins in 1 move.") == output.count("Press Enter to go on") == 1


def test_the_move_that_threw_a_game_can_be_tried_again():
    with on_a_terminal(f"{HUMANS} --moves 1212123") as screen:
        for entry, reply in (
            ("2", "Play again?"),
            ("review", "Try move 7 again?"),
            ("y", "keeps the win"),
            ("7", "Column 7 doesn't block column 2"),
            ("", "column 1-7"),
            ("1", "Play again?"),
        ):
            screen.type(f"{entry}\n")
            screen.expect(reply)


def test_the_values_take_only_part_of_a_timed_turn():
    output = typed(f"{HUMANS} --size 9x7 --turn-limit 4", "values", 5)
    assert ("Player 2 (O), column" in output, "lost the turn" in output) == (True, False)


def test_it_says_once_that_a_game_has_become_practice_and_the_next_is_not():
    before, after = typed(HUMANS, 4, "undo", 4, 5, "new", 1).split("This game is now practice")
    assert before.endswith("  1  2  3  4  5  6  7\n\n")
    assert "practice" not in before + after


def test_it_says_at_the_start_of_each_game_that_it_is_practice():
    assert typed(f"{HUMANS} --moves 44", 1, "new").count("This game is practice") == 2


def test_it_says_why_a_computer_is_waiting_while_it_waits(monkeypatch):
    was_said, say = threading.Event(), Console.say

    def say_and_tell(console, *pieces, **options):
        say(console, *pieces, **options)
        if pieces == ("Compiling: Wait.",):
            was_said.set()

    monkeypatch.setattr(Console, "say", say_and_tell)
    monkeypatch.setattr(_ConnectComputer, "why_waiting", Remark("Compiling", "Wait."))
    monkeypatch.setattr(
        _ConnectComputer, "reply", lambda *_: Reply("4" if was_said.wait(20) else "1")
    )
    output = typed("connect play --second leftmost --start second")
    assert output.count("Compiling: Wait.\nleftmost (X) plays column 4") == 1


@pytest.mark.parametrize("second", ["human", "leftmost"])
def test_a_thread_that_cannot_start_is_a_message(second, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    done = run_here(f"connect play --second {second} --start second")
    assert (done.returncode, "refused to start a thread" in done.stderr) == (2, True)


def test_a_game_that_is_deleted_meanwhile_says_so(monkeypatch):
    typed(HUMANS, *"4453")
    ask = Console.ask

    def delete_and_ask(*arguments, **options):
        (store := Store()).delete(1)
        store.close()
        return ask(*arguments, **options)

    monkeypatch.setattr(Console, "ask", delete_and_ask)
    assert "the history has no game 1" in typed("history --resume 1", 1)


@pytest.mark.parametrize(("turn", "ink"), [("red", "31"), ("yellow", "33")])
@pytest.mark.parametrize("command", [f"{HUMANS} --moves", "connect explore"])
def test_a_grid_keeps_its_colours(command, turn, ink, monkeypatch):
    """With equal counts, the side to move began, and so it is X."""
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    grid = "\n".join(["......."] * 5 + ["R.....Y"])
    *_, bottom = (
        row for row in run_here(command, grid, "--turn", turn).stdout.splitlines() if "|" in row
    )
    assert f"{ink}m X " in bottom
    assert bottom.index("31m") < bottom.index("33m")

import signal

import pytest

from solvecade.connect import Board
from solvecade.app.games.connect.presentation import marks_on, discs_of
from solvecade.terminal.boards import draw_discs
from tests.command import on_a_terminal, run

HUMANS = "connect play --first human --second human --start first"


def draw_board(board):
    return draw_discs(discs_of(board), marks_on(board))


def typed(arguments, *entries):
    done = run(arguments, stdin="".join(f"{entry}\n" for entry in entries))
    assert (done.returncode, done.stderr) == (0, "")
    assert "\x1b" not in done.stdout
    return done.stdout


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


@pytest.mark.parametrize(("connect", "moves"), [(3, "1122"), (5, "11223344")])
def test_the_rules_and_the_hint_follow_the_line_length(connect, moves):
    output = typed(f"{HUMANS} --connect {connect}", *moves, "hint", connect, "n")
    assert f"Hint: Column {connect} wins at once (proved best)" in output
    assert output.count("[X]") == connect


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


def test_the_menu_explains_and_takes_its_defaults():
    output = typed("--terminal", *[""] * 10)
    assert "The first to make a line" in output
    assert "Connect 4 on 7x6: You (X) against medium (O)." in output


def test_the_menu_asks_again_after_a_bad_answer():
    output = typed(
        "--terminal",
        1,
        27,
        5,
        "six",
        4,
        3,
        "nobody",
        "greedy",
        "human",
        "later",
        "second",
        "",
        "",
        "",
    )
    for reason in (
        "'27' is not a whole number from 1 to 26",
        "'six' is not",
        "no computer player 'nobody'",
        "'later' is not",
    ):
        assert reason in output
    assert "Connect 3 on 5x4: You (X) against greedy (O)." in output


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


@pytest.mark.parametrize(
    ("entry", "name"), [(1, "Level 1"), (8, "hard"), ("Level 3", "Level 3"), ("GREEDY", "greedy")]
)
def test_the_menu_takes_an_opponent_by_number_or_name(entry, name):
    assert f"You (X) against {name} (O)" in typed("--terminal", *[""] * 5, entry, *[""] * 4)


def test_the_menu_offers_the_full_column_rule_and_its_starters_alternate():
    output = typed("--terminal", *[""] * 5, "human", "", "", "", "lose", *"1111111", "new")
    assert "Picking a full column: ask again or lose the turn" in output
    assert "Player 2 (X) against Player 1 (O)" in output.split("Player 1 lost the turn")[1]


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

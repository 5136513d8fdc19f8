"""The menu, its forms, and the other screens that have no board."""

import pytest
from rich.text import Text

from solvecade.app import screen
from solvecade.terminal import blocks
from solvecade.terminal.boards import DRAWINGS
from tests.command import records, run_here, typed

HUMANS = "connect play --second human --start first"


def menu(*entries):
    return typed("--terminal", *entries)


def test_the_menu_explains_and_takes_its_defaults():
    output = menu(*[""] * 10)
    assert output.startswith("Solvecade\n\n  1  Connect-N       Four in a row")
    assert "Game [connect]: \n\nConnect-N\n\nTake turns to drop a disc" in output
    assert output.count("  8  Hard      Sees nine moves ahead.") == 1
    assert "Connect 4 on 7x6: You (X) against medium (O)." in output


@pytest.mark.parametrize(
    ("game", "questions", "heading"),
    [
        ("minesweeper", 4, "Minesweeper: Beginner, safe start."),
        ("3", 2, "Mosaic: 10x10, all clues."),
        ("h", 4, "Tower of Hanoi: 3 disks, 3 pegs."),
        ("Tower of Hanoi", 4, "Tower of Hanoi: 3 disks, 3 pegs."),
    ],
)
def test_the_menu_leads_to_each_game(game, questions, heading):
    assert heading in menu(game, *[""] * questions)


def test_a_form_asks_again_after_a_bad_answer():
    output = menu(
        "chess", 1, 27, 5, "six", 4, 3, "nobody", "greedy", "human", "later", 2, "", "", ""
    )
    for reason in (
        "'chess' is not connect-n, minesweeper",
        "'27' is not a whole number from 1 to 26",
        "'six' is not",
        "no computer player 'nobody'",
        "'later' is not",
    ):
        assert reason in output
    assert "Connect 3 on 5x4: You (X) against greedy (O)." in output


@pytest.mark.parametrize(
    ("entry", "name"), [(1, "Level 1"), (8, "hard"), ("Level 3", "Level 3"), ("GREEDY", "greedy")]
)
def test_an_opponent_is_chosen_by_number_or_name(entry, name):
    assert f"You (X) against {name} (O)" in menu(*[""] * 5, entry, *[""] * 4)


def test_a_few_choices_are_in_the_question():
    output = menu(*[""] * 5, "human", "", "", "", "lose", *"1111111", "new")
    assert "Picking a full column: ask again or lose the turn [ask again]:" in output
    assert "Player 2 (X) against Player 1 (O)" in output.split("Player 1 lost the turn")[1]


def test_an_answer_is_checked_against_those_before_it():
    output = menu("hanoi", 5, "", "CCA", "Tower", "")
    assert "disagree" in output
    assert "Tower of Hanoi: 5 disks" in output


def test_a_form_that_is_refused_is_asked_again_with_its_answers():
    output = menu("hanoi", 2, "", "CC", "", "", "", "AB", "")
    assert "the start is the goal already" in output.lower()
    assert "a state [CC]: AB" in output
    assert "Tower of Hanoi: 2 disks" in output


def test_an_answer_can_add_questions():
    assert "Minesweeper: 6x5, 3 mines" in menu("mines", "custom", 6, 5, 3, "", "", "")


def test_the_solver_is_warmed_up_once_and_only_by_the_menu(warm_up):
    typed("hanoi play")
    assert warm_up.call_count == 0
    menu("scores", "back")
    assert warm_up.call_count == 1


@pytest.mark.parametrize(
    ("way", "words"),
    [
        (["history"], "No games to show"),
        (["Scores"], "No scores yet"),
        (["learn"], "lesson 2   2. Block a threat"),
        (["learn", "progress"], "  Puzzle rating: 1000?  No puzzle tried yet."),
        (["how to play"], "4      drop a disc in column 4"),
        (["hanoi"], "Disks [3]:"),
    ],
)
def test_each_screen_is_reached_by_name_and_back_returns(way, words):
    output = menu(*way, *["back"] * len(way))
    assert "Game [connect]:" in output.split(words)[1]


def test_a_field_is_named_with_its_value_or_asks_for_it():
    output = menu("how to play", "game mosaic", "game", "chess", "4", "colour")
    assert output.index("How to play Mosaic") < output.index("How to play Tower of Hanoi")
    assert "'chess' is not" in output
    assert "'colour' is not on this screen" in output


def test_a_rows_commands_copy_replay_and_delete_and_a_question_defaults_to_no():
    typed(HUMANS, *"1212121")
    output = menu("history", "copy 1", "replay 1", "delete 1", "")
    assert "Player 1 won after 7 moves  (replay 1, copy 1, delete 1)" in output
    assert "copy 1\n1212121\n" in output
    assert "History" in output.split("Move 7: Player 1 (X) plays column 1.")[1]
    assert len(records(run_here("history --json"))) == 1
    assert "No games to show" in menu("history", "delete 1", "y")


def test_a_long_list_has_pages():
    typed("hanoi play --disks 1", *["a c", "y"] * 21)
    first, second = menu("history", "next page").split("Page 1 of 2. You can type: next page.")
    assert (first.count("(replay"), second.count("(replay 1,")) == (20, 1)


def test_a_game_is_continued_from_the_menu_and_leaving_it_ends_the_program():
    typed(HUMANS, *"121212")
    output = menu("continue", 1, "n", "history")
    assert output.endswith("Play again? [Y/n/review/share/undo] n\nThanks for playing.\n")


def test_a_puzzle_leads_back_to_learn():
    assert "Learn Connect-N" in menu("learn", "solve puzzles", "leave").split("to move")[1]


def test_a_game_is_pasted_and_a_missing_file_is_named():
    output = menu("history", "open", "missing.avf", "paste", "hanoi play --disks 2")
    assert "read missing.avf" in output
    assert "Tower of Hanoi: 2 disks" in output


def test_a_screen_that_is_added_to_the_app_needs_nothing_here(extras):
    output = menu("wishes", "", "", "tea", "later", "grant tea")
    refused, added, granted = output.split("\nWishes\n")[1:]
    assert "Make a wish first." in refused
    assert "tea\n  Wanted later  (grant tea)" in added
    assert "Wanted" not in granted


def test_a_game_that_is_added_to_the_app_needs_only_a_board(extras, monkeypatch):
    board = lambda pile, marks: Text("o" * pile.stones), "o is a stone."
    monkeypatch.setitem(DRAWINGS, "stones", board)
    output = menu("stones", 7, "yes", "help", 3, 3, "n")
    assert "\nooooooo\n" in output
    assert "o is a stone." in output
    assert "Rival (O) plays 1." in output
    assert "You (X) win!" in output
    assert "You vs Rival" in run_here("scores").stdout


def test_only_the_blocks_that_need_graphics_or_a_question_have_no_printer():
    left_out = set(screen.Block.__subclasses__()) - blocks.text_of.registry.keys()
    names = {block.__name__ for block in left_out}
    assert names == {"FullScreenSetting", "Invited", "Preview", "ShareLink"}

import pygame

from solvecade.connect import Board
from solvecade.app.view import Role
from solvecade.window.toolkit import clipboard

LOST_AT_MOVE_7, ZUGZWANG = "12121232", "44444343373337555775551117111722"


def reviewed(window, moves):
    clipboard.copy(moves)
    window.press("v", mod=pygame.KMOD_LCTRL)
    window.until(lambda: not window.view.is_thinking)
    return window.screen


def test_it_opens_at_the_move_that_threw_the_game_and_steps_from_there(window):
    review, seen = reviewed(window, LOST_AT_MOVE_7), []
    for step in (
        "",
        "Back",
        "First",
        "Next",
        "Move 4",
        "Last",
        "Turning point: move 7",
    ):
        if step:
            window.click(step)
        seen.append(review.view.ply)
    window.click("Chart", 0.3)
    window.press("right", "right", "left")
    assert [*seen, review.view.ply] == [7, 6, 0, 1, 4, 8, 7, 4]


def test_a_wrong_retry_is_answered_on_the_board_and_a_right_one_plays_on(window):
    review = reviewed(window, "4455637")
    window.click("Try again")
    window.drop("1")
    window.settle()
    assert (window.moves in ("44513", "44516"), window.view.may_move) == (True, False)
    assert "Not that one: Column 1 lets Red win in 2 moves" in window.remark
    assert len(window.marked(Role.THREAT)) == 2
    window.press("return")
    window.drop("6")
    window.settle()
    window.click("Play on from here")
    assert (window.moves, window.record.helped) == ("4456", True)
    window.press("escape")
    window.click("Back to the review")
    assert (window.screen, review.view.ply) == (review, 4)


def test_show_me_plays_out_the_refutation_and_the_game_is_still_there(window):
    reviewed(window, ZUGZWANG)
    assert [accuracy.value for accuracy in window.view.counters] == ["75%", "100%"]
    window.click("Show me")
    window.until(lambda: not window.view.is_playing_itself, tick=1)
    assert (window.moves[:7], window.state.outcome().winner.symbol) == (ZUGZWANG[:7], "O")
    assert window.moves != ZUGZWANG
    window.click("Back to the game")
    assert (window.view.ply, len(window.view.moves)) == (7, 32)
    window.press("end", "left", "left")
    window.settle()
    assert window.marked(Role.THREAT) == {(1, 4), (5, 4)}
    assert "Yellow has two threats on row 2" in window.remark


def test_a_variation_is_played_by_mouse_and_found_again_in_the_list(window):
    reviewed(window, LOST_AT_MOVE_7)
    window.click("Move 6")
    window.click_column(1)
    assert (window.moves, window.view.moves[6].is_aside) == ("1212121", True)
    window.click("Move 7: 3")
    assert window.moves == "1212123"
    window.click("Move 7: 1")
    assert window.moves == "1212121"


def test_a_position_is_set_up_copied_and_played_on_against_a_level(window, home):
    window.click("Learn")
    window.click("Analysis board")
    window.press("m")
    window.click("Set up a position")
    window.press("y", "4", "4", "4", "t", "4")
    assert "red has 0 and yellow has 2" in window.remark.lower()
    window.press("r", "1")
    window.click("Red to move")
    board, copied = window.screen, []
    for form in ("moves", "a link", "a picture"):
        window.click("More")
        window.click(f"Copy as {form}")
        copied.append(clipboard.paste())
    assert {Board.parse(text) == window.state for text in copied} == {True}
    assert copied[2].endswith("🔴⚪⚪🟡⚪⚪⚪")
    [image] = map(pygame.image.load, (home / "pictures").iterdir())
    red, _, blue, _ = image.get_at((image.width * 6 // 100, image.height * 88 // 100))
    assert red > 3 * blue
    window.click("More")
    window.click("3")
    assert window.view.picture == board.view.picture
    assert (window.view.seats[0].name, window.view.seats[0].colour) == ("You", "red")
    window.drop("4")
    window.until(lambda: len(window.moves) == 2)
    window.click("Back")
    assert (window.screen, window.moves) == (board, "")


def test_threats_a_warning_and_a_hint_that_shows_its_line(window):
    game = window.start()
    window.click("Warn")
    window.drop("12131")
    assert not game.helped
    window.drop("4")
    assert (window.moves, game.helped) == ("12131", True)
    assert "Careful: Column 4 doesn't block column 1" in window.remark
    window.drop("4")
    window.click("Threats")
    assert [(m.at, m.label) for m in window.view.marks if m.side] == [
        ((0, 2), "even"),
        ((4, 5), "odd"),
    ]
    window.press("h")
    window.settle()
    window.click("Show me")
    window.settle()
    assert (window.view.title, window.moves) == ("Analysis", "1213141")
    window.press("escape")
    assert (window.record, window.moves) == (game, "121314")


def test_a_replay_has_no_coach_until_it_is_asked_and_that_marks_an_unfinished_game(window):
    window.start()
    window.drop("4453")
    window.press("escape")
    window.click("History")
    window.click("Replay 1")
    window.press("right", "right")
    assert (window.moves, any(move.verdict for move in window.view.moves)) == ("44", False)
    assert not window.store.game(1).transcript.helped
    window.click("Review with the coach")
    window.until(lambda: all(move.verdict for move in window.view.moves))
    assert window.store.game(1).transcript.helped

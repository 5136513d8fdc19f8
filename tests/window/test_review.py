import pygame

from solvecade.window.toolkit import clipboard

LOST_AT_MOVE_7 = "12121232"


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


def test_try_again_refuses_a_losing_move_and_plays_on_from_a_good_one(window):
    reviewed(window, LOST_AT_MOVE_7)
    window.click("Try again from here")
    window.drop("7")
    assert not window.view.ending
    window.wait(2)
    assert "".join(window.view.picture.rows).count(".") == 42 - 6
    window.drop("1")
    window.click("Play on from here")
    assert (window.moves, window.record.helped) == ("1212121", True)


def test_try_again_accepts_a_slower_win_too(window):
    review = reviewed(window, "445561613")
    window.click("Move 7")  # Columns 3 and 7 win at once.
    window.press("v")
    [slower] = next(
        m.at for m in review.view.overlay.marks if m.value == 1 and m.label != "wins in 1"
    )
    window.press("a")
    window.drop(str(slower + 1))
    assert window.view.ending
    window.click("Back to the review")
    assert (window.screen, review.view.ply) == (review, 7)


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

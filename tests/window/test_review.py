import random
import tracemalloc

import pygame

from solvecade.connect import Board
from solvecade.window.toolkit import clipboard
from tests.mines.recordings import recorded, saved

LOST_AT_MOVE_7 = "12121232"


def reviewed(window, moves):
    window.paste(moves)
    window.until(lambda: not window.view.is_thinking)


def test_it_opens_at_the_move_that_threw_the_game_and_steps_from_there(window):
    reviewed(window, LOST_AT_MOVE_7)
    seen = []
    for step in (
        "",
        "back",
        "first",
        "next",
        "Move 4",
        "last",
        "Turning point: move 7",
    ):
        if step:
            window.click(step)
        seen.append(window.view.review.ply)
    window.click("Chart", 0.3)
    window.press("right", "right", "left")
    assert [*seen, window.view.review.ply] == [7, 6, 0, 1, 4, 8, 7, 4]


def test_a_variation_is_played_by_mouse_and_found_again_in_the_list(window):
    reviewed(window, LOST_AT_MOVE_7)
    window.click("Move 6")
    window.click_column(1)
    assert (window.moves, window.view.review.moves[6].is_aside) == ("1212121", True)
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
    contents, copied = window.view.board.contents, []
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
    assert window.view.board.contents == contents
    assert (window.view.seats[0].name, window.view.seats[0].colour) == ("You", "red")
    window.click("Back")
    assert (window.title, window.view.board.contents) == ("Analysis", contents)


def test_more_closes_with_esc_and_gives_the_focus_back(window):
    window.go("explore")
    window.press("tab", "tab")
    focus = window.focus
    window.press("m")
    assert "Board" not in window.controls.listed
    window.press("escape")
    assert (window.title, window.focus) == ("Analysis", focus)


def test_a_dropped_replay_opens_in_review_and_its_track_is_dragged(window, tmp_path):
    recording = recorded(random.Random(1), 9, 9, 10)
    window.go("scores")
    window.post(pygame.DROPFILE, file=str(saved(tmp_path, recording)))
    window.settle()
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.point_in("Track", 0.001), button=1)
    assert window.view.review.ply == 0
    window.post(pygame.MOUSEMOTION, pos=(800, 0))
    assert window.view.review.ply == len(recording.clicks)


def test_a_dropped_file_past_the_limit_is_refused_without_being_read(window, tmp_path):
    with (tmp_path / "huge.rawvf").open("wb") as file:
        file.truncate(1 << 30)
    tracemalloc.start()
    window.post(pygame.DROPFILE, file=file.name)
    _, most_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "larger than the limit of 4 MiB" in window.notice
    assert most_bytes < 1 << 27

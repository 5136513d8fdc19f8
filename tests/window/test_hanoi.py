import pygame

from solvecade.app.boards import Role
from solvecade.hanoi.rules import format_state


def begin(window, *keys):
    window.click("Tower of Hanoi")
    window.press(*keys, "return")
    return window.record.game


def peg_point(window, peg):
    return window.point_of(window.board.stand.column(peg))


def counters(window):
    window.until(lambda: "…" not in [counter.value for counter in window.view.counters])
    return [counter.value for counter in window.view.counters]


def test_the_arrows_set_the_disks_and_pegs_within_their_limits(window):
    puzzle = begin(window, "down", "up", "up", "right", "right", "left").puzzle
    assert (puzzle.disks, puzzle.pegs) == (4, 5)
    window.press("escape")
    assert window.title == ""


def test_a_disk_moves_by_dragging_by_two_clicks_and_by_keys(window):
    begin(window)
    window.post(pygame.MOUSEBUTTONDOWN, pos=peg_point(window, 0), button=1)
    window.post(pygame.MOUSEMOTION, pos=peg_point(window, 2))
    window.post(pygame.MOUSEBUTTONUP, pos=peg_point(window, 2), button=1)
    for peg in (0, 1):
        window.wait()
        window.click_at(peg_point(window, peg))
    window.press("c", "b", "1", "3")
    assert (format_state(window.state.disks), counters(window)) == ("BBC", ["4", "7", "3"])
    window.click("Undo")
    window.press("u", "y")
    assert format_state(window.state.disks) == "BBA"


def test_an_illegal_move_is_refused_with_its_reason(window):
    begin(window)
    window.press(*"abab")
    assert format_state(window.state.disks) == "BAA"
    assert window.remark == "That can't be done: Disk 2 can't go on the smaller disk 1, on peg B."


def test_a_hint_starts_from_where_the_disks_are(window):
    begin(window)
    window.press("a", "b")
    window.click("Hint")
    window.until(lambda: window.view.board.marks)
    assert (window.marked(Role.HINT), counters(window)) == ({(1,), (2,)}, ["1", "7", "7"])
    assert [(mark.at, mark.to) for mark in window.view.board.marks if mark.to] == [((1,), (2,))]
    assert "Disk 3 must go to C, so disks 1 and 2 go to B first" in window.remark


def test_a_typed_start_and_goal(window):
    window.click("Tower of Hanoi")
    window.wait()
    for title, state in (("Start", "CCA"), ("Goal", "AAC")):
        window.click(f"{title}: Typed")
        window.click(f"{title} state")
        window.type(state)
    window.click_each("Play")
    assert counters(window) == ["0", "5", "5"]


def test_left_and_right_after_a_game_change_the_disks_for_the_next(window):
    begin(window, "left", "left")
    window.press(*"ac", "left", "right")
    assert format_state(window.state.disks) == "AA"
    window.press(*"abacbc", "left")
    assert format_state(window.state.disks) == "A"
    window.press(*"ac", "return")
    assert (format_state(window.state.disks), window.view.ending) == ("A", None)

"""A mouse that slips, clicks quickly, or leaves the board."""

import pygame
import pytest

from tests.window.test_minesweeper import on
from tests.window.test_mosaic import begin


def drag(window, *way):
    window.wait()
    window.post(pygame.MOUSEBUTTONDOWN, pos=way[0], button=1)
    for point in way[1:]:
        window.post(pygame.MOUSEMOTION, pos=point)
    window.post(pygame.MOUSEBUTTONUP, pos=way[-1], button=1)


def shifted(point, across, down=0):
    return point[0] + across, point[1] + down


def right_edge(window, cell):
    return window.point_of(window.board.area_of(cell), 0.95)


@pytest.fixture
def with_ctrl(window):
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    yield
    pygame.key.set_mods(pygame.KMOD_NONE)


def test_ctrl_and_a_click_flags_a_mine(window, with_ctrl):
    on(window, "*..", "...", "..*")
    window.click_cell((0, 0))
    assert (window.state.shown((0, 0)), window.record.outcome) == ("F", None)


def test_minesweeper_opens_the_cell_under_the_release_and_none_off_the_board(window):
    on(window, "*..", "...", "..*")
    mine, edge = window.cell_point((2, 2)), right_edge(window, (0, 0))
    drag(window, mine, shifted(mine, 100))
    drag(window, edge, shifted(edge, 5))
    assert window.state.position.rows == ("H1H", "HHH", "HHH")


def test_a_click_that_slips_over_an_edge_marks_one_tile(window):
    begin(window)
    drag(window, edge := right_edge(window, (0, 0)), shifted(edge, 4))
    assert window.state.marks == {(0, 0): True}


@pytest.mark.parametrize(("beyond", "marked"), [(40, {(3, 0), (4, 0)}), (150, set())])
def test_a_stroke_marks_nothing_while_off_the_board_or_if_it_ends_far_off(window, beyond, marked):
    begin(window)
    outside = shifted(window.cell_point((4, 0)), beyond)
    drag(window, window.cell_point((3, 0)), outside, shifted(outside, 0, 120))
    assert set(window.state.marks) == marked


def test_a_disc_drops_under_the_release_and_none_off_the_board(window):
    window.start()
    first, second = (window.point_in("Board", across / 7) for across in (0.5, 1.5))
    drag(window, first, (first[0], 2))
    drag(window, first, second)
    assert window.moves == "2"


def test_three_quick_clicks_set_up_three_discs(window):
    window.go("edit")
    for _ in range(3):
        window.click("Board")
        window.wait(0.25)
    assert [row[3] for row in window.view.board.contents.rows] == [*"...XXX"]


def test_a_disk_stays_lifted_after_a_slip_and_goes_back_if_dragged_off_the_board(window):
    window.click("Tower of Hanoi")
    window.wait()
    window.click_each("Play")
    board = window.board
    first, last = (window.point_of(board.stand.column(peg)) for peg in (0, 2))
    drag(window, first, (last[0], 2))
    assert (board.holding, window.record.ply) == (None, 0)
    drag(window, first, shifted(first, 7))
    assert board.holding == 0
    drag(window, last)
    assert window.view.board.contents.disks == (2, 0, 0)


def test_a_name_with_a_stack_of_accents_stays_in_its_card(window):
    pictures = []
    for name in ("Z", "Z" + "\u0301" * 29):
        window.start(f"human:{name}")
        tops = [control.area.bottom for control in window.controls.listed.values()]
        pictures.append(
            pygame.image.tobytes(window.surface.subsurface(0, 0, 800, min(tops)), "RGB")
        )
    assert pictures[0] == pictures[1]


def test_a_double_click_on_play_again_does_not_press_what_takes_its_place(window):
    on(window, "*..", "...", "..*")
    step = window.control("Step").area
    window.click_cell((0, 0))
    overlap = step.clip(window.control("Play again").area)
    assert overlap
    for _ in range(2):
        window.click_at(window.point_of(overlap))
        window.wait(0.15)
    window.settle()
    assert (window.view.ending, window.record.ply, window.record.helped) == (None, 0, False)


def test_the_help_in_flag_mode_says_that_a_click_flags(window):
    on(window, "*..", "...", "..*")
    window.press("m")
    assert "click to flag a cell" in " ".join(window.words)

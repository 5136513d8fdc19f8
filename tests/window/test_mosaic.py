import pygame
import pytest

from solvecade.app.games.mosaic.game import MosaicGame
from solvecade.mosaic.puzzle import Puzzle
from tests.contrast import contrast


def begin(window, size="5x5"):
    window.click("Mosaic")
    window.wait()
    for button in (f"Size: {size}", "Clues: Fewest"):
        window.click(button)
    window.click_each("Play")
    return window.record.game


def test_a_drag_marks_several_and_a_second_click_clears(window):
    begin(window)
    window.wait()
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.cell_point((0, 0)), button=3)
    for x in (1, 2):
        window.post(pygame.MOUSEMOTION, pos=window.cell_point((x, 0)))
    window.post(pygame.MOUSEBUTTONUP, pos=window.cell_point((2, 0)), button=3)
    window.click_cell((1, 0), 3)
    assert window.state.marks == {(0, 0): False, (2, 0): False}


@pytest.mark.parametrize("beyond", [0, 60])
def test_a_sweep_in_two_events_marks_every_cell_and_undoes_as_one(window, beyond):
    begin(window, "10x10")
    window.click_cell((0, 9))
    x, y = window.cell_point((9, 2))
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.cell_point((0, 2)), button=3)
    window.post(pygame.MOUSEMOTION, pos=(x + beyond, y))
    window.post(pygame.MOUSEBUTTONUP, pos=(x + beyond, y), button=3)
    assert window.view.board.contents.marks[1:4] == ("c" * 10, "s" * 10, "c" * 10)
    window.click("Undo")
    assert window.state.marks == {(0, 9): True}


def test_a_middle_click_on_a_finished_zero_does_nothing(window):
    window.play(MosaicGame(Puzzle.of([[0, 0, 0, 1], [0, 0, 0, 1]])))
    for _ in range(2):
        window.click_cell((0, 0), 2)
    assert (window.record.ply, window.remark, window.notice) == (4, "", None)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_cursor_stands_out_from_every_tile(window, theme):
    window.prefer("theme", theme)
    window.play(MosaicGame(Puzzle.of([[1, 0, 1], [0, 1, 0], [1, 0, 1]])))
    area = window.board.area_of((1, 1))
    edge = [window.point_of(area, share / 100) for share in range(6, 25)]
    for _ in ("mine", "safe", "blank"):
        window.press("space")
        with_the_cursor = [window.surface.get_at(point) for point in edge]
        window.press("left")
        without = [window.surface.get_at(point) for point in edge]
        window.press("right")
        assert max(map(contrast, with_the_cursor, without)) >= 3

import pygame
import pytest

from solvecade.core.limit import Deadline
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.solver import solve
from solvecade.app.games.mosaic.game import MosaicGame
from tests.contrast import contrast


def begin(window, size="5x5"):
    window.click("Mosaic")
    window.wait()
    for button in (f"Size: {size}", "Clues: Fewest"):
        window.click(button)
    window.begin()
    return window.record.game


def test_marking_the_mines_wins_and_sets_a_best_time(window):
    game = begin(window)
    for y, row in enumerate(solve(game.puzzle, Deadline()).solution):
        for x in filter(row.__getitem__, range(5)):
            assert window.record.outcome is None
            window.click_cell((x, y))
    [score] = window.store.scores()
    assert (score.variant, score.wins, score.best_seconds > 0) == ("5x5, fewest clues", 1, True)
    assert window.view.ending.note.startswith("A new best time")


def test_a_drag_marks_several_and_a_second_click_clears(window):
    begin(window)
    window.wait()
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.cell_point((0, 0)), button=3)
    for x in (1, 2):
        window.post(pygame.MOUSEMOTION, pos=window.cell_point((x, 0)))
    window.post(pygame.MOUSEBUTTONUP, pos=window.cell_point((2, 0)), button=3)
    window.click_cell((1, 0), 3)
    assert window.state.marks == {(0, 0): False, (2, 0): False}


def test_a_hint_a_restart_and_the_solver(window):
    puzzle = begin(window).puzzle
    window.press("space", "h")
    window.until(lambda: window.view.marks)
    window.click("Restart")
    assert (window.state.puzzle, window.state.marks, window.view.marks) == (puzzle, {}, ())
    window.press("p")
    window.until(lambda: window.record.outcome)
    assert window.store.scores() == []


@pytest.mark.parametrize("beyond", [0, 60])
def test_a_sweep_in_two_events_marks_every_cell_and_undoes_as_one(window, beyond):
    begin(window, "10x10")
    window.click_cell((0, 9))
    x, y = window.cell_point((9, 2))
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.cell_point((0, 2)), button=3)
    window.post(pygame.MOUSEMOTION, pos=(x + beyond, y))
    window.post(pygame.MOUSEBUTTONUP, pos=(x + beyond, y), button=3)
    assert window.view.picture.marks[1:4] == ("c" * 10, "s" * 10, "c" * 10)
    window.press("u")
    assert window.state.marks == {(0, 9): True}


def test_a_middle_click_on_a_finished_zero_does_nothing(window):
    window.play(MosaicGame(Puzzle.of([[0, 0, 0, 1], [0, 0, 0, 1]])))
    for _ in range(2):
        window.click_cell((0, 0), 2)
    assert (window.record.ply, window.remark, window.app.notices.showing) == (4, "", None)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_cursor_stands_out_from_every_tile(window, theme):
    window.app.theme.set(theme)
    window.play(MosaicGame(Puzzle.of([[1, 0, 1], [0, 1, 0], [1, 0, 1]])))
    area = window.screen.board.area_of((1, 1))
    edge = [window.point_of(area, share / 100) for share in range(6, 25)]
    for _ in ("mine", "safe", "blank"):
        window.press("space")
        with_the_cursor = [window.surface.get_at(point) for point in edge]
        window.press("left")
        without = [window.surface.get_at(point) for point in edge]
        window.press("right")
        assert max(map(contrast, with_the_cursor, without)) >= 3

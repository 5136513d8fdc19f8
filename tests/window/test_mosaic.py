import pygame

from solvecade.core.limit import Deadline
from solvecade.mosaic.solver import solve


def begin(window):
    window.click("Mosaic")
    window.wait()
    for button in ("Size: 5x5", "Clues: Fewest", "Play"):
        window.click(button)
    window.until(lambda: window.where == "MosaicScreen")
    return window.screen.game


def test_marking_the_mines_wins_and_sets_a_best_time(window):
    game = begin(window)
    for y, row in enumerate(solve(game.puzzle, Deadline()).rows):
        for x in filter(row.__getitem__, range(5)):
            assert game.outcome is None
            window.click_cell((x, y))
    [score] = window.app.store.scores()
    assert (score.variant, score.wins, score.best_seconds > 0) == ("5x5, fewest clues", 1, True)


def test_a_drag_marks_several_and_a_second_click_clears(window):
    game = begin(window)
    window.wait()
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.cell_point((0, 0)), button=3)
    for x in (1, 2):
        window.post(pygame.MOUSEMOTION, pos=window.cell_point((x, 0)))
    window.post(pygame.MOUSEBUTTONUP, pos=window.cell_point((2, 0)), button=3)
    window.click_cell((1, 0), 3)
    assert game.state.marks == {(0, 0): False, (2, 0): False}


def test_a_hint_a_restart_and_the_solver(window):
    puzzle = begin(window).puzzle
    window.press("space", "h")
    window.until(lambda: window.screen.hint)
    window.click("Restart")
    game = window.screen.game
    assert (game.puzzle, game.state.marks, window.screen.hint) == (puzzle, {}, None)
    window.press("p")
    window.until(lambda: game.outcome)
    assert window.app.store.scores()[0].best_seconds is None

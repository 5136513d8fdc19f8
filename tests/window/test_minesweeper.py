import random

import pygame
import pytest

from solvecade.mines.board import Board
from solvecade.mines.rules import Rules
from solvecade.play.mines import MinesGame
from solvecade.play.saving.records import Status, Wanted
from solvecade.window.mines.game import MinesScreen
from solvecade.window.toolkit import clipboard

LEFT, MIDDLE, RIGHT = 1, 2, 3


def begin(window, game):
    window.app.start(MinesScreen(window.app, game))
    window.wait()
    return game


def on(window, *rows):
    mines = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "*"}
    board = Board(len(rows[0]), len(rows), frozenset(mines))
    return begin(window, MinesGame.on(board, False, random.Random(1)))


def colour_of(window, cell):
    area = window.screen.view.area_of(cell)
    return window.surface.get_at(window.point_of(area, 0.15))[:3]


def test_a_cell_looks_pressed_and_opens_on_release_where_the_pointer_is(window):
    game = on(window, "*..", "...", "..*")
    covered = colour_of(window, (1, 0))
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.cell_point((1, 0)), button=LEFT)
    pressed = colour_of(window, (1, 0))
    assert (pressed != covered, game.state.open_count) == (True, 0)
    window.post(pygame.MOUSEMOTION, pos=window.cell_point((1, 1)))
    window.post(pygame.MOUSEBUTTONUP, pos=window.cell_point((1, 1)), button=LEFT)
    assert game.state.position.rows == ("HHH", "H2H", "HHH")
    assert (colour_of(window, (1, 0)), colour_of(window, (1, 1))) == (covered, pressed)


def test_flags_neither_win_nor_open(window):
    game = on(window, "*..", "...", "..*")
    window.click_cell((0, 0), RIGHT)
    window.click("Flag mode")
    window.click_cell((2, 2))
    window.click("Flag mode")
    window.click_cell((0, 0))
    window.click_cell((1, 1), RIGHT)
    assert (game.state.position.rows, game.outcome) == (("FHH", "HHH", "HHF"), None)
    assert "no flags left" in window.app.notices.showing


@pytest.mark.parametrize("buttons", [[LEFT], [MIDDLE], [LEFT, RIGHT], [RIGHT, LEFT]])
def test_a_number_chords_once_by_any_button(window, buttons):
    game = on(window, "*..", "...", "..*")
    window.click_cell((1, 0))
    window.click_cell((0, 0), RIGHT)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        for button in buttons:
            window.post(kind, pos=window.cell_point((1, 0)), button=button)
    assert (game.state.position.rows, len(game.log.steps)) == (("F10", "121", "HHH"), 3)


def test_a_loss_is_judged_and_the_same_board_is_offered(window):
    game = on(window, ".*...")
    window.click_cell((0, 0))
    window.click_cell((1, 0))
    window.until(lambda: window.screen.hint)
    _, figures, words = window.screen.ending()
    assert "a safe cell was there to find" in words
    assert figures == ("Time 0.500 s", "3BV 1 of 2", "3BV/s 2.00", "Clicks 2")
    window.click("Same board")
    again = window.screen.game
    assert (again.board.mines, again.outcome, again.log.helped) == (game.board.mines, None, True)


def test_the_keyboard_plays_and_a_restart_leaves_the_game_in_the_history(window):
    game = on(window, "*..", "...", "..*")
    window.press("space", "left", "up", "f")
    assert game.state.position.rows == ("FHH", "H2H", "HHH")
    for key in ("return", "f2"):
        window.press(key, "f")
    assert window.app.store.numbers(Wanted(status=Status.UNFINISHED)) == [3, 2, 1]


def test_the_timer_starts_at_the_first_click_and_gives_the_best_time(window):
    game = begin(window, MinesGame(Rules(5, 1, 2), rng=random.Random(3)))
    window.wait(9)
    window.click_cell((0, 0))
    window.wait(1.234)
    assert game.seconds == pytest.approx(1.234)
    for x in range(5):
        if (x, 0) not in game.board.mines and game.state.shown((x, 0)) == "H":
            window.click_cell((x, 0))
    [score] = window.app.store.scores()
    assert score.best_seconds == pytest.approx(1.234 + 0.5 * (len(game.log.steps) - 1))


def test_hint_chances_step_and_solve_clear_a_no_guess_board(window):
    window.click("Minesweeper")
    window.wait()
    window.click("No guessing: On")
    window.click("Play")
    game = window.screen.game
    window.click_cell((0, 8))
    window.until(lambda: game.is_timed)
    window.press("h", "v")
    window.until(lambda: window.screen.hint and window.screen.chances)
    hint = window.screen.hint
    assert hint.safe <= set(window.screen.chances.safe)
    window.press("s")
    window.until(lambda: game.state.shown(hint.cell).isdigit())
    window.press("p")
    window.until(lambda: game.outcome)
    assert (game.outcome, window.app.store.scores()[0].best_seconds) == (1, None)


def test_the_largest_board_scrolls_to_its_far_corner(window):
    game = begin(window, MinesGame(Rules(255, 255, 9000)))
    window.press("end", *["page down"] * 13)
    window.click_cell((254, 254), RIGHT)
    assert game.state.shown((254, 254)) == "F"


def test_a_b_and_c_show_backtracking_and_come_back(window):
    game = begin(window, MinesGame(Rules(), rng=random.Random(1)))
    window.press("space")
    before = game.state.position, game.seconds
    window.press("a")
    assert (window.where, window.screen.sheet.marks) == ("Demonstration", {})
    window.press("b")
    window.until(lambda: window.screen.is_done, tick=0.25)
    sheet = window.screen.sheet
    colours = {
        mark: window.surface.get_at(window.point_of(window.screen.view.area_of(cell), 0.15))[:3]
        for cell, mark in sheet.marks.items()
    }
    assert (sheet.is_solved, colours[True]) == (True, (255, 255, 255))
    assert colours[False][0] < 64 < 190 < min(colours[False][1:])
    window.press("c")
    assert (window.screen.game, game.state.position, game.seconds) == (game, *before)


def test_a_game_is_pasted_resumed_and_replayed(window):
    clipboard.copy("9x9:4,4,mb071b49fbd1cb6a0d5868")
    window.press("v", mod=pygame.KMOD_LCTRL)
    window.click_cell((0, 1), RIGHT)
    position = window.screen.game.state.position
    for route in (["Continue"], ["History", "Replay 1"]):
        window.app.home()
        for button in route:
            window.wait()
            window.click(button)
        window.press("end")
        field = window.screen.state if len(route) > 1 else window.screen.game.state
        assert field.position == position

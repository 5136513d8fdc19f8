import random

import pygame
import pytest

from solvecade.app.games.mines.game import MinesGame
from solvecade.looks.colours import THEMES
from solvecade.mines.board import Board
from solvecade.mines.rules import Rules

LEFT, MIDDLE, RIGHT = 1, 2, 3


def on(window, *rows):
    mines = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "*"}
    board = Board(len(rows[0]), len(rows), frozenset(mines))
    return window.play(MinesGame.on(board, False, random.Random(1)))


def colour_of(window, cell):
    area = window.board.area_of(cell)
    return window.surface.get_at(window.point_of(area, 0.15))[:3]


def test_a_cell_looks_pressed_and_opens_on_release_where_the_pointer_is(window):
    on(window, "*..", "...", "..*")
    covered = colour_of(window, (1, 0))
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.cell_point((1, 0)), button=LEFT)
    pressed = colour_of(window, (1, 0))
    assert (pressed != covered, window.state.open_count) == (True, 0)
    window.post(pygame.MOUSEMOTION, pos=window.cell_point((1, 1)))
    window.post(pygame.MOUSEBUTTONUP, pos=window.cell_point((1, 1)), button=LEFT)
    assert window.state.position.rows == ("HHH", "H2H", "HHH")
    assert (colour_of(window, (1, 0)), colour_of(window, (1, 1))) == (covered, pressed)


def test_flags_neither_win_nor_open(window):
    on(window, "*..", "...", "..*")
    window.click_cell((0, 0), RIGHT)
    window.click("Flag mode")
    window.click_cell((2, 2))
    window.click("Flag mode")
    window.click_cell((0, 0))
    window.click_cell((1, 1), RIGHT)
    assert (window.state.position.rows, window.record.outcome) == (("FHH", "HHH", "HHF"), None)
    assert "no flags left" in window.remark


@pytest.mark.parametrize("buttons", [[LEFT], [MIDDLE], [LEFT, RIGHT], [RIGHT, LEFT]])
def test_a_number_chords_once_by_any_button(window, buttons):
    on(window, "*..", "...", "..*")
    window.click_cell((1, 0))
    window.click_cell((0, 0), RIGHT)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        for button in buttons:
            window.post(kind, pos=window.cell_point((1, 0)), button=button)
    assert (window.state.position.rows, window.record.ply) == (("F10", "121", "HHH"), 3)


def test_the_largest_board_scrolls_to_its_far_corner(window):
    window.play(MinesGame(Rules(255, 255, 9000)))
    window.press("end", *["page down"] * 13)
    window.click_cell((254, 254), RIGHT)
    assert window.state.shown((254, 254)) == "F"


def test_a_b_and_c_show_backtracking_and_come_back(window):
    window.play(MinesGame(Rules(), rng=random.Random(1)))
    window.press("space")
    before = window.state.position, window.view.clock.seconds
    window.press("m", "a")
    window.click("Confirm")
    assert (window.view.title, set("".join(window.view.board.contents.marks))) == ("Mosaic", {"c"})
    window.press("b")
    window.until(lambda: window.view.command("solve").refusal, tick=0.25)
    tiles = window.view.board.contents
    colours = {
        mark: colour_of(window, (x, y))
        for y, row in enumerate(tiles.marks)
        for x, mark in enumerate(row)
    }
    assert (set("".join(tiles.standing)), colours["m"]) == ({"."}, (255, 255, 255))
    assert colours["s"][0] < 64 < 190 < min(colours["s"][1:])
    window.press("c")
    assert (window.state.position, window.view.clock.seconds) == before
    assert window.board.help().startswith("Flag mode")


@pytest.mark.parametrize(
    ("away", "back"),
    [(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED), (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN)],
)
def test_the_clock_stops_while_the_window_is_hidden(window, away, back):
    on(window, "*..", "...", "..*")
    window.press("space")
    for event in (None, away, away, back, back):
        window.post(event or pygame.USEREVENT)
        window.wait(1)
    assert window.view.clock.seconds == 3


def test_chances_after_a_loss_show_on_the_board(window):
    on(window, "*..", "...", "..*")
    for cell in ((1, 1), (0, 0)):
        window.click_cell(cell)
    covered = colour_of(window, (1, 0))
    window.press("v")
    window.until(lambda: window.view.board.overlay.marks)
    assert colour_of(window, (1, 0)) == colour_of(window, (2, 2)) != covered


def test_columns_and_rows_are_numbered_and_a_hints_are_lit(window):
    window.play(MinesGame(Rules(30, 16, 99, no_guess=True)))
    window.press("h")
    window.until(lambda: window.view.board.marks)
    assert "column 4, row 4" in window.remark
    cell = window.board.area_of((3, 3))
    drawn = window.drawn()
    lit = {(a[0], a[1].centerx, a[1].centery) for a in drawn if THEMES["dark"].lit in a}
    assert any(t == "4" and x == pytest.approx(cell.centerx) for t, x, _ in lit)
    assert any(t == "4" and y == pytest.approx(cell.centery) for t, _, y in lit)
    assert {str(n) for n in range(1, 31)} <= {a[0] for a in drawn}


def test_after_a_loss_the_rulers_light_only_the_cell_whose_chance_is_told(window):
    on(window, "*...", "....", "...*", "*...")
    for cell in ((1, 0), (0, 1), (1, 1), (0, 0)):
        window.click_cell(cell)
    window.press("v")
    window.until(lambda: window.view.board.overlay.marks and window.view.board.marks)
    window.click_cell((3, 3))
    assert window.board.pointed_mark().at == (3, 3)
    assert {a[0] for a in window.drawn() if THEMES["dark"].lit in a} == {"4"}


def test_the_keyboard_opens_and_flags(window):
    on(window, "*..", "...", "..*")
    window.press("space", "left", "up", "f")
    assert window.state.position.rows == ("FHH", "H2H", "HHH")


@pytest.mark.parametrize("key", ["s", "a", "return", "h", "p", "v", "u", "f2"])
def test_a_stray_key_in_a_scored_game_asks_first(window, key):
    game = window.play(MinesGame(Rules(), rng=random.Random(1)))
    window.press("space")
    for answer in ("return", "escape"):
        window.press(key)
        assert (list(window.controls.listed), window.focus) == (["Cancel", "Confirm"], "Cancel")
        window.press(answer)
        assert (window.record, game.ply, game.is_practice, window.focus) == (
            game,
            1,
            False,
            "Board",
        )
    window.press(key, "right", "return")
    assert game.is_practice or window.title == "Mosaic" or window.record is not game


def test_a_click_on_a_button_is_not_asked_about(window):
    game = window.play(MinesGame(Rules(), rng=random.Random(1)))
    window.press("space")
    assert not game.is_practice
    window.click("Hint")
    assert game.is_practice


def test_on_expert_the_board_has_two_thirds_of_the_height(window):
    window.resize((1200, 600))
    window.play(MinesGame(Rules(30, 16, 99)))
    top, bottom = (window.board.area_of((0, y)) for y in (0, 15))
    assert bottom.bottom - top.top > 2 / 3 * 600


def test_after_a_needless_guess_the_rulers_light_the_safe_cell_that_the_text_names(window):
    on(window, ".*...")
    for cell in ((0, 0), (1, 0)):
        window.click_cell(cell)
    window.settle()
    window.post(pygame.WINDOWLEAVE)
    assert "at column 3, row 1" in window.view.ending.words
    assert {line[0] for line in window.drawn() if THEMES["dark"].lit in line} == {"3", "1"}

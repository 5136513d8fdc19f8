import random

import pygame
import pytest

from solvecade.looks.colours import THEMES
from solvecade.mines.board import Board
from solvecade.mines.rules import Rules
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.storage.types import Status, Wanted
from solvecade.window.toolkit import clipboard
from solvecade.window.toolkit.canvas import Canvas

LEFT, MIDDLE, RIGHT = 1, 2, 3


def on(window, *rows):
    mines = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "*"}
    board = Board(len(rows[0]), len(rows), frozenset(mines))
    return window.play(MinesGame.on(board, False, random.Random(1)))


def colour_of(window, cell):
    area = window.screen.board.area_of(cell)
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


def test_a_loss_is_judged_and_the_same_board_is_offered(window):
    on(window, ".*...")
    window.click_cell((0, 0))
    window.click_cell((1, 0))
    window.until(lambda: window.view.marks)
    figures, words, mines = (
        window.view.ending.figures,
        window.view.ending.words,
        window.state.board.mines,
    )
    assert "a safe cell was there to find" in words
    assert figures[:3] == ("Time 0.500 s", "3BV 1 of 2", "3BV/s 2.00")
    assert figures[3:] == ("Clicks 2", "Efficiency 50%", "ZiNi 2")
    window.click("Same board")
    assert (window.state.board.mines, window.view.ending, window.record.helped) == (
        mines,
        None,
        True,
    )


def test_the_keyboard_plays_and_a_restart_leaves_the_game_in_the_history(window):
    on(window, "*..", "...", "..*")
    window.press("space", "left", "up", "f")
    assert window.state.position.rows == ("FHH", "H2H", "HHH")
    for key in ("return", "f2"):
        window.press(key, "f")
    assert window.store.numbers(Wanted(status=Status.UNFINISHED)) == [3, 2, 1]


def test_the_timer_starts_at_the_first_click_and_gives_the_best_time(window):
    window.play(MinesGame(Rules(5, 1, 2), rng=random.Random(3)))
    window.wait(9)
    window.click_cell((0, 0))
    window.wait(1.234)
    assert window.view.clock.seconds == pytest.approx(1.234)
    for x in range(5):
        if (x, 0) not in window.state.board.mines and window.state.shown((x, 0)) == "H":
            window.click_cell((x, 0))
    [score] = window.store.scores()
    assert score.best_seconds == pytest.approx(1.234 + 0.5 * (window.record.ply - 1))


def test_hint_chances_step_and_solve_clear_a_no_guess_board(window):
    window.click("Minesweeper")
    window.wait()
    window.click("No guessing: On")
    window.begin()
    window.click_cell((0, 8))
    window.until(lambda: window.state.open_count)
    window.press("h", "v")
    window.until(lambda: not window.view.is_thinking)
    safe = [mark.at for mark in window.view.marks if mark.role == "safe"]
    assert set(safe) <= {mark.at for mark in window.view.overlay.marks if mark.value == 0}
    window.press("s")
    window.until(lambda: window.state.shown(safe[0]).isdigit())
    window.press("p")
    window.until(lambda: window.record.outcome)
    assert (window.view.ending.result, window.store.scores()) == (1, [])


def test_the_largest_board_scrolls_to_its_far_corner(window):
    window.play(MinesGame(Rules(255, 255, 9000)))
    window.press("end", *["page down"] * 13)
    window.click_cell((254, 254), RIGHT)
    assert window.state.shown((254, 254)) == "F"


def test_a_b_and_c_show_backtracking_and_come_back(window):
    window.play(MinesGame(Rules(), rng=random.Random(1)))
    window.press("space")
    before = window.state.position, window.view.clock.seconds
    window.press("a")
    assert (window.view.title, set("".join(window.view.picture.marks))) == ("Mosaic", {"c"})
    window.press("b")
    window.until(lambda: window.view.action("solve").refusal, tick=0.25)
    tiles = window.view.picture
    colours = {
        mark: colour_of(window, (x, y))
        for y, row in enumerate(tiles.marks)
        for x, mark in enumerate(row)
    }
    assert (set("".join(tiles.standing)), colours["m"]) == ({"."}, (255, 255, 255))
    assert colours["s"][0] < 64 < 190 < min(colours["s"][1:])
    window.press("c")
    assert (window.state.position, window.view.clock.seconds) == before


def test_a_game_is_pasted_resumed_and_replayed(window):
    clipboard.copy("9x9:4,4,mb071b49fbd1cb6a0d5868")
    window.press("v", mod=pygame.KMOD_LCTRL)
    window.click_cell((0, 1), RIGHT)
    position = window.state.position
    for route in (["Continue"], ["History", "Show", "Replay 1"]):
        window.app.home()
        for button in route:
            window.wait()
            window.click(button)
        window.press("end")
        assert window.state.position == position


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
    window.until(lambda: window.view.overlay.marks)
    assert colour_of(window, (1, 0)) == colour_of(window, (2, 2)) != covered


def test_columns_and_rows_are_numbered_and_a_hints_are_lit(window, monkeypatch):
    drawn, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda ui, *a, **k: drawn.append(a) or text(ui, *a, **k))
    window.play(MinesGame(Rules(30, 16, 99, no_guess=True)))
    window.press("h")
    window.until(lambda: window.view.marks)
    assert "column 4, row 4" in window.remark
    cell = window.screen.board.area_of((3, 3))
    lit = {(a[0], a[1].centerx, a[1].centery) for a in drawn if THEMES["dark"].lit in a}
    assert any(t == "4" and x == pytest.approx(cell.centerx) for t, x, _ in lit)
    assert any(t == "4" and y == pytest.approx(cell.centery) for t, _, y in lit)
    assert {str(n) for n in range(1, 31)} <= {a[0] for a in drawn}


def test_after_a_loss_the_rulers_light_only_the_cell_whose_chance_is_told(window, monkeypatch):
    on(window, "*...", "....", "...*", "*...")
    for cell in ((1, 0), (0, 1), (1, 1), (0, 0)):
        window.click_cell(cell)
    window.press("v")
    window.until(lambda: window.view.overlay.marks and window.view.marks)
    drawn, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda ui, *a, **k: drawn.append(a) or text(ui, *a, **k))
    window.click_cell((3, 3))
    assert window.screen.board.pointed_mark().at == (3, 3)
    assert {a[0] for a in drawn if THEMES["dark"].lit in a} == {"4"}

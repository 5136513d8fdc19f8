import pygame
import pytest

from solvecade.app.games.connect.settings import FullColumn
from solvecade.connect import Board
from solvecade.looks.colours import THEMES
from solvecade.window.boards.disc_drawing import Grid
from solvecade.window.toolkit.canvas import Canvas
from tests.app.driver import Person
from tests.app.test_connect import Held


def cell_picture(window, column, row):
    board, canvas = window.view.board.contents, Canvas(window.surface, THEMES["dark"])
    reach = window.control("Board").area
    grid = Grid.fit(canvas, reach.inflate(0.5, 0), board, above=1, below=30)
    box = pygame.FRect(0, 0, grid.cell, grid.cell).move_to(center=grid.centre(column, row))
    return window.surface.subsurface(canvas.pixel_box(box)).copy()


def is_lit(window, column, row):
    cell = cell_picture(window, column, row)
    return min(cell.get_at((cell.width // 2, cell.height * 7 // 100))[:3]) > 240


def test_the_disc_follows_the_mouse_and_arrows_digits_and_enter_drop(window):
    window.start()
    window.hover("Board", 0.8)
    assert window.board.aim == 5
    for keys in (["return"], ["left", "left", "space"], ["1"], ["left", "return"], ["[7]"], ["8"]):
        window.press(*keys)
        window.wait()
    assert window.moves == "64117"


def test_past_nine_columns_digits_aim_and_enter_drops(window):
    window.start(shape=(12, 4, 4))
    for keys in (["1", "2"], ["1"], ["1", "0"], ["1", "3"]):
        window.press(*keys, "return")
        window.wait(2)
    assert window.state.moves == (11, 0, 9, 2)


@pytest.mark.parametrize("animation", [True, False])
def test_a_held_key_or_a_double_click_drops_one_disc(window, animation):
    window.prefer("animation", animation)
    window.start()
    for _ in range(5):
        window.key_down("return")
        window.wait()
    for _ in range(2):
        window.click_column(1)
        window.wait(0.12)
    assert window.moves == "41"


def test_nothing_drops_during_a_fall_or_on_the_computers_turn(window):
    Held.go.clear()
    window.start(second=f"{Held.__module__}:Held")
    for pause in (0.1, 5, 5):
        window.press("4")
        window.click_column(4)
        window.wait(pause)
    Held.go.set()
    window.until(lambda: len(window.moves) > 1)
    window.press("1")
    assert window.moves == "47"


def test_the_disc_falls_unless_animation_is_off(window):
    window.start()
    empty = pygame.transform.average_color(cell_picture(window, 0, 0))
    window.press("1")
    window.wait(0.05)
    assert pygame.transform.average_color(cell_picture(window, 0, 0)) == empty
    window.wait()
    window.prefer("animation", False)
    window.press("2")
    assert [is_lit(window, column, 0) for column in range(3)] == [False, True, False]


@pytest.mark.parametrize(
    ("shape", "moves", "lit"),
    [((7, 6, 4), "112244553", 5), ((7, 6, 3), "11223", 3), ((7, 6, 5), "112233445", 5)],
)
def test_the_whole_line_lights_up_whatever_its_length(window, shape, moves, lit):
    window.start(shape=shape)
    window.drop(moves)
    assert [is_lit(window, column, 0) for column in range(7)] == [c < lit for c in range(7)]
    assert not is_lit(window, 0, 1)


@pytest.mark.parametrize(
    ("rule", "moves"), [(FullColumn.RETRY, "1111112"), (FullColumn.FORFEIT, "111111_2")]
)
def test_a_full_column_gets_a_message_and_blocks_nothing(window, rule, moves):
    window.start(full_column=rule)
    window.drop("1111111")
    assert "Column 1 is full" in window.remark
    window.drop("2")
    assert window.moves == moves


@pytest.mark.parametrize("by_key", [True, False])
def test_each_button_and_its_key(window, by_key):
    def use(label, key):
        window.press(key) if by_key else window.click(label)
        window.wait()

    window.start(second="leftmost")
    for _ in range(3):
        window.drop("7")
        window.until(lambda: not window.view.is_playing_itself)
        window.wait()
    use("Undo", "u")
    if by_key:
        window.click("Confirm")
    assert window.moves == "7171"
    use("Redo", "y")
    assert window.moves == "717171"
    use("Hint", "h")
    window.until(lambda: not window.view.is_thinking)
    assert window.remark.startswith("Hint: Column 7 wins at once (proved best).")
    use("Values", "v")
    window.until(lambda: window.view.board.overlay.marks)
    assert window.view.board.overlay.marks[6].label == "wins in 1"
    use("Restart", "r")
    assert window.moves == ""
    use("Menu", "escape")
    assert window.title == ""


@pytest.mark.parametrize(("button", "title"), [("Review", "Review"), ("End: Menu", "")])
def test_the_end_panels_buttons(window, button, title):
    window.start(opening="121212")
    window.drop("1")
    assert window.focus == "again"
    window.click(button)
    assert window.title == title
    window.start(opening="121212")
    window.drop("1")
    window.click("Quit")
    assert not window.host.is_running


def test_timed_mode_counts_down_and_skips_a_late_turn(window):
    window.start(turn_limit=5)
    window.drop("4")
    assert window.view.clock.left == 5  # The fall of the disc before is not charged to it.
    before = pygame.image.tobytes(window.surface, "RGB")
    window.wait(4)
    assert (window.moves, pygame.image.tobytes(window.surface, "RGB") != before) == ("4", True)
    window.wait(1)
    assert (window.moves, window.remark) == ("4_", "Time is up: Player 2 lost the turn.")


def test_a_timed_game_is_paused_by_its_key(window):
    window.start(turn_limit=5)
    window.press("p")
    window.wait(60)
    window.drop("4")
    window.click("Go on")
    window.drop("5")
    assert window.moves == "5"


def test_two_computers_can_be_paused_and_sped_up(window):
    def moves_in(seconds):
        before = len(window.moves)
        for _ in range(seconds * 10):
            window.wait(0.1)
            window.host.session.wait(1)
        return len(window.moves) - before

    window.start("leftmost", "leftmost", shape=(9, 9, 20))
    normal = moves_in(6)
    window.click("Pause")
    assert moves_in(3) == 0
    window.press("p")
    window.click("Speed: Fast")
    fast = moves_in(6)
    window.click("Speed: Slow")
    assert 0 < moves_in(6) < normal < fast


@pytest.mark.parametrize("theme", THEMES)
def test_the_sides_differ_in_grey_by_both_shade_and_mark(window, theme):
    window.prefer("theme", theme)
    window.start(opening="123")
    red, yellow = (pygame.transform.grayscale(cell_picture(window, x, 0)) for x in (0, 1))
    middle, plain = (red.width // 2, red.height // 2), (red.width // 2, red.height * 3 // 4)
    assert yellow.get_at(plain).r - red.get_at(plain).r > 60
    assert red.get_at(plain).r - red.get_at(middle).r > 30
    assert yellow.get_at(plain) == yellow.get_at(middle)


@pytest.mark.parametrize("size", [(400, 300), (800, 600), (1920, 1080), (600, 1000)])
@pytest.mark.parametrize("shape", [(1, 1), (26, 1), (1, 26), (26, 26)])
def test_any_board_fits_any_window_and_a_click_finds_its_column(window, shape, size):
    window.resize(size)
    window.start(shape=(*shape, 4))
    page = Canvas(window.surface, THEMES["dark"]).area
    areas = [control.area for control in window.controls.listed.values()]
    assert all(page.contains(area) and len(area.collidelistall(areas)) == 1 for area in areas)
    window.click_column(shape[0])
    assert window.state == Board.from_moves(str(shape[0]), *shape)


def test_ctrl_z_undoes_at_once(window):
    window.start()
    window.drop("44")
    window.press("z", mod=pygame.KMOD_LCTRL)
    assert window.moves == "4"


def test_the_clock_runs_on_behind_a_question(window):
    window.start(turn_limit=5)
    window.drop("4")
    window.press("h", "4")
    window.wait(5)
    assert (window.moves, window.focus) == ("4_", "Cancel")


def test_the_reason_for_a_bots_forfeit_is_shown(window, tmp_path):
    (tmp_path / "bot.py").write_text("def agent(observation, configuration): return 9")
    window.start(str(tmp_path / "bot.py"))
    window.until(lambda: window.view.ending)
    assert window.notice.startswith("bot.py forfeits: it returned 9")


def test_on_gaining_the_focus_it_shows_moves_that_were_made_elsewhere(window):
    window.start()
    window.drop("4")
    Person("window").go("game/1").press("5")
    window.post(pygame.WINDOWFOCUSGAINED)
    assert window.board.contents.rows[-1] == "...XO.."

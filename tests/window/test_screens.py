import random
import signal
import time
from types import SimpleNamespace

import pygame
import pytest

from solvecade.app.controls import Field
from solvecade.app.messages import SetField
from solvecade.app.screen import parts_of
from solvecade.app.view import Layout
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline
from solvecade.core.native import kernels
from solvecade.mines.engine.engine import mines_kernel
from solvecade.window.toolkit import clipboard
from tests.app.driver import Person
from tests.app.test_friends import Friends
from tests.command import started, wait_until
from tests.window.driver import opened

CTRL = pygame.KMOD_LCTRL
PLACES = {"new/connect": "New game of Connect-N", "scores": "Scores", "history": "History"}
PLACES |= {"settings": "Settings", "help": "How to play Connect-N", "learn": "Learn Connect-N"}


def tab_to(window, name):
    for _ in range(40):
        if window.focus == name:
            return
        window.press("tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_each_screen_opens_by_keyboard_and_esc_goes_back_and_then_quits(window):
    for button, title in PLACES.items():
        tab_to(window, button)
        window.press("return")
        assert window.title == title
        for _ in range(3):
            window.key_down("escape")
        window.post(pygame.KEYUP, key=pygame.K_ESCAPE)
        assert (window.title, window.focus, window.host.is_running) == ("", button, True)
    window.press("escape")
    assert not window.host.is_running


def test_arrows_move_a_focus_that_can_be_seen(window):
    before = pygame.image.tobytes(window.surface, "RGB")
    window.press("down", "right")
    assert window.focus == "learn"
    assert pygame.image.tobytes(window.surface, "RGB") != before


def test_the_set_up_works_by_keyboard_and_is_remembered():
    with opened() as window:
        window.press("return")
        tab_to(window, "First name")
        window.type("Zoë 李!")
        window.press("backspace")
        for name, keys in {
            "Second seat": ["right"],
            "Second depth": ["left"],
            "Columns": ["right", "right"],
            "Rows": ["left"],
            "Line length": ["right"],
            "Turn limit": ["right"] * 4,
            "First seat's colour": ["right"],
            "Seat that starts": ["left"] * 3,
            "Picking a full column": ["space"],
        }.items():
            tab_to(window, name)
            window.press(*keys)
    with opened() as window:
        window.click("Connect-N")
        window.click_each("Play")
        game, board = window.record.game, window.state
    assert (Shape(board.width, board.height, board.connect), game.turn_limit) == (
        Shape(9, 5, 5),
        10,
    )
    assert [seat.name for seat in game.players] == ["Zoë 李", "minimax:3"]
    assert (game.players[0].colour, game.settings["full_column"]) == ("yellow", "forfeit")


def test_the_second_half_of_a_double_click_does_nothing_on_the_next_screen(window):
    window.click("Connect-N")
    point, before = window.point_in("Columns: next"), window.host.screen.blocks
    window.press("escape")
    for _ in range(2):
        window.click_at(point)
    assert window.host.screen.blocks == before
    window.click_at(point)
    assert "4 in a row on 8 columns and 6 rows" in window.words


def test_it_plays_with_no_audio_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    with opened() as window:
        window.start()
        window.drop("1212121")
        assert (window.moves, pygame.mixer.get_init()) == ("1212121", None)


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
@pytest.mark.parametrize("place", ["help", "new/connect", "new/mines", "new/hanoi", "learn", ""])
def test_a_notice_hides_nothing(window, place, size):
    window.resize(size)
    window.go(place)
    window.host.notices.add("Something went wrong. " * 12)
    window.wait(0.1)
    window.host.notices.draw = lambda ui: None
    x, y = window.point_of(window.control("Notice").area.move_to(h=0))
    window.post(pygame.WINDOWEXPOSED)
    strip = window.surface.subsurface(0, y, size[0], size[1] - y)
    assert (x, len(set(map(tuple, pygame.surfarray.array3d(strip).reshape(-1, 3))))) == (
        size[0] / 2,
        1,
    )


@pytest.mark.parametrize(
    "name",
    [
        "\0",
        "\u200b",
        "\udcff",
        "\u202eabc",
        "a\nb",
        "\u0301",
        "李小龍 نور अनु 😀",
        "\U0010ffff",
        "W" * 5000,
    ],
    ids=ascii,
)
def test_no_name_breaks_the_drawing(window, name):
    window.prefer("connect.first.name", name)
    window.click("Connect-N")
    window.click("First name")
    window.start(f"human:A{name}")
    window.drop("1212121")
    window.click("Review")
    window.go()
    for screens in (["History"], ["Scores"], ["Learn", "Progress"]):
        for screen in screens:
            window.wait()
            window.click(screen)
        window.go()
    assert len(window.store.scores()) == 1


@pytest.mark.filterwarnings("always")
def test_a_disk_that_cannot_be_written_gives_one_warning_in_the_window(home, monkeypatch):
    monkeypatch.setattr("warnings.showwarning", lambda *_: None)
    (home / "file").touch()
    monkeypatch.setenv("SOLVECADE_HOME", str(home / "file"))
    with opened() as window:
        window.start()
        window.drop("1")
        assert "can't be saved" in window.notice
        window.wait(60)
        window.drop("212121")
        assert (window.moves, window.notice) == ("1212121", None)


def test_on_a_dense_display_it_draws_in_pixels_and_points_in_points(window):
    pixels = pygame.Surface((1600, 1200))
    window.host.window = SimpleNamespace(size=(800, 600), get_surface=lambda: pixels, flip=list)
    window.post(pygame.WINDOWSIZECHANGED)
    x, y = window.point_in("How to play")
    assert x > 800
    window.click_at((x // 2, y // 2))
    assert window.title == "How to play Connect-N"


def test_an_idle_window_draws_nothing(window):
    window.start()
    window.drop("4")
    window.wait()
    assert [window.app.step() for _ in range(3)] == [False] * 3


def test_the_command_opens_the_window_and_ctrl_c_ends_it(home):
    with started("connect play --window --first leftmost --second leftmost") as process:
        wait_until((home / "solvecade.db").exists)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stdout.read(), process.stderr.read()) == (130, b"", b"")


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*taken for a title")
def test_ten_thousand_random_clicks_keys_and_resizes_raise_nothing(window, monkeypatch):
    # Each new board size would start a compiler. Without one, the stand-ins play.
    mines_kernel().wait(Deadline())
    compiled = {recipe: k for recipe, k in kernels._kernels.items() if recipe.name == "mines"}
    monkeypatch.setattr("solvecade.core.native.kernels._kernels", compiled)
    monkeypatch.setattr("solvecade.core.native.kernels._compile", lambda _: time.sleep(1e6))
    rng, seen = random.Random(1), set()
    keys = [
        *"1234567890uyhvptacbfsmxdwnl+-",
        *["return", "left", "right", "tab", "down"] * 4,
        "up",
        "space",
    ]
    keys += ["r", "escape", "backspace", "home", "end", "page down", "f11", "delete", "f2"]
    pasted = ["12121232", "4453", "1,2,1,2,1 --size 10x6", "?", "--from CCA --to AAC", "3x1:1a2"]
    pasted += ["9x9:4,4,004000007c00010022080"]
    for count in range(10_000):
        size, roll = window.surface.size, rng.random()
        if count % 250 == 0:
            window.go()
            window.paste(pasted[count // 250 % len(pasted)])
        elif roll < 0.3:
            window.click(rng.choice(list(window.controls.listed)), rng.uniform(0.05, 0.95))
        elif roll < 0.45:
            window.click_at(
                [rng.randrange(-9, side + 9) for side in size], rng.choice((1, 1, 2, 3))
            )
        elif roll < 0.92:
            window.press(rng.choice(keys), mod=rng.choice((0,) * 9 + (CTRL, pygame.KMOD_LSHIFT)))
        elif roll < 0.95:
            window.type(chr(rng.randrange(0x3000)))
        elif roll < 0.98:
            window.post(pygame.MOUSEWHEEL, x=0, y=rng.choice((-1, 1)))
        else:
            window.resize((rng.randint(1, 1100), rng.randint(1, 800)))
        window.wait(rng.choice((0.01, 0.2, 1)))
        seen |= {window.title, window.view and window.view.layout}
    assert seen >= {*PLACES.values(), *Layout, "Minesweeper", "Mosaic", "Tower of Hanoi"}


def test_settings_take_effect(window):
    window.click_each("Settings", "Theme: Light", "Sound: Off", "Full screen: On")
    assert (window.surface.get_at((0, 0)).r > 200, window.host.is_full_screen) == (True, True)
    window.start()
    window.drop("4")
    assert not pygame.mixer.get_init()
    window.prefer("sound", True)
    window.drop("4")
    assert pygame.mixer.get_init()
    window.press("f11")
    assert not window.host.is_full_screen


def play_eleven_games(window):
    person = Person("window", store=window.store)
    for number in range(11):
        person.connect(f"human:Player {number}").press(*"1212121")


def listed_games(window):
    return [int(name[5:]) for name in window.controls.listed if name.startswith("copy ")]


def test_a_list_has_the_rows_that_fit_and_its_pages_turn_by_click_key_and_wheel(window):
    play_eleven_games(window)
    window.click("History")
    first = listed_games(window)
    assert first == [11, 10, 9, 8, 7, 6, 5, 4]
    window.click("Next page")
    assert listed_games(window) == [3, 2, 1]
    window.press("page up")
    assert listed_games(window) == first
    for _ in range(2):
        window.post(pygame.MOUSEWHEEL, x=0, y=-1)
    assert (listed_games(window), window.notice) == ([3, 2, 1], None)
    window.resize((800, 900))
    assert (len(listed_games(window)), "next page" in window.controls.listed) == (11, False)


@pytest.mark.parametrize("place", ["history", "scores"])
def test_a_full_list_fits_with_a_notice_showing(window, place):
    play_eleven_games(window)
    window.host.notices.add("Something went wrong. " * 12)
    window.go(place)
    top_of_the_pager = window.control("Next page").area.top
    rows = [area for words, area, *_ in window.drawn() if " vs " in words]
    assert 0 < max(row.bottom for row in rows) < top_of_the_pager - 20
    assert window.control("Next page").area.bottom < window.control("Notice").area.top


def test_a_row_is_copied_and_deleted_and_going_back_to_it_restores_the_focus(window):
    play_eleven_games(window)
    window.click_each("History", "Next page", "Copy game 2")
    assert (clipboard.paste(), window.words.count("Copied")) == ("1212121", 1)
    tab_to(window, "replay 1")
    window.press("return", "escape")
    assert window.focus == "replay 1"
    window.click_each("Delete game 2", "Cancel")
    assert listed_games(window) == [3, 2, 1]
    window.click_each("Delete game 2", "Confirm")
    assert listed_games(window) == [3, 1]


@pytest.mark.parametrize("place", ["", "history", "new/mines"])
def test_ctrl_v_pastes_and_a_refusal_is_a_notice(window, place):
    window.go(place)
    window.paste("--disks abc")
    assert "abc" in window.notice
    window.paste("--from CCA --to AAC")
    assert window.title == "Tower of Hanoi"


@pytest.mark.parametrize(("button", "is_reds_turn"), [(0, True), (1, False)])
def test_a_pasted_grid_with_equal_counts_asks_with_two_buttons(window, button, is_reds_turn):
    window.paste(".......\n" * 3 + "R.....Y\n" * 3)
    answers = [name for name in window.controls.listed if name != "Menu"]
    assert answers == ["red", "yellow"]
    window.click(answers[button])
    assert (window.board.contents.turn == window.board.contents.red) == is_reds_turn


@pytest.mark.parametrize("size", [(400, 300), (800, 600), (1920, 1080)])
@pytest.mark.parametrize("kind", ["connect", "mines", "mosaic", "hanoi"])
def test_a_practice_game_is_always_marked(window, kind, size):
    window.resize(size)
    window.prefer("connect.second", "human")
    window.prefer("connect.start", "first")
    window.go(f"new/{kind}")
    window.click("Play")
    assert "Practice" not in window.words
    window.click_each("Hint")
    [tag] = (area for words, area, *_ in window.drawn() if words == "Practice")
    buttons = [control.area for control in window.controls.listed.values() if control.activate]
    assert not tag.collidelistall(buttons)


@pytest.mark.filterwarnings("always")
def test_the_notice_about_a_damaged_file_is_shown_and_can_be_read(home, monkeypatch):
    monkeypatch.setattr("warnings.showwarning", lambda *_: None)
    (home / "solvecade.db").write_bytes(b"not a database" * 999)
    with opened() as window:
        [old_file] = home.glob("*.damaged-*")
        window.paste("")  # A lesser notice must wait its turn.
        window.wait(8)
        strip = window.control("Notice").area
        lines = [words for words, area, *_ in window.drawn() if strip.contains(area)]
        assert "was damaged" in lines[0]
        assert "".join(lines).endswith(str(old_file))
        assert window.point_of(strip.move_to(y=strip.bottom, h=0))[1] <= 600


def test_a_friend_is_played_in_the_browser_from_the_menu_and_from_the_history(window):
    owner, _ = Friends("4")
    window.press("f")
    window.click_each("History", "Show: False starts too", "Resume game 1")
    assert (window.browsed, window.title) == (["new/friend", owner.address], "History")
    assert "opens in your browser" in window.notice


@pytest.mark.parametrize(
    "place", ["new/connect", "new/mines", "new/mosaic", "new/hanoi", "learn", "help"]
)
def test_a_screen_fits_the_smallest_window_whatever_is_chosen(window, place):
    page, tried = pygame.FRect(0, 0, 800, 590), set()
    window.go(place)
    # A field that has just appeared comes first, while the choice that brought it still holds.
    while untried := [
        (field.name, number)
        for field in parts_of(window.host.screen, Field)
        for number in range(len(field.choices) if field.notes else min(4, len(field.choices)))
        if (field.name, number) not in tried
    ]:
        tried.add(untried[-1])
        window.host.send(SetField(*untried[-1]))
        assert [words for words, area, *_ in window.drawn() if not page.contains(area)] == []
    assert tried

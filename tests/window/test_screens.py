import random
import shutil
import signal
import time
from types import SimpleNamespace

import pygame
import pytest

from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline
from solvecade.core.native import kernels
from solvecade.mines.engine.engine import mines_kernel
from solvecade.mines.rules import Rules
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.storage.types import Wanted
from solvecade.window.toolkit import clipboard
from tests.command import ROOT, records, run, started, wait_until
from tests.window.driver import opened

CTRL = pygame.KMOD_LCTRL
PLACES = {"Connect-N": "SetUp", "Scores": "Scores", "History": "History"}
PLACES |= {"Settings": "SettingsScreen", "How to play": "Help", "Learn": "Learn"}


def tab_to(window, name):
    for _ in range(40):
        if window.focus == name:
            return
        window.press("tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_each_screen_opens_by_keyboard_and_esc_goes_back_and_then_quits(window):
    for button, screen in PLACES.items():
        tab_to(window, button)
        window.press("return")
        assert window.where == screen
        for _ in range(3):
            window.key_down("escape")
        window.post(pygame.KEYUP, key=pygame.K_ESCAPE)
        assert (window.where, window.focus, window.app.running) == ("Menu", button, True)
    window.press("escape")
    assert not window.app.running


def test_arrows_move_a_focus_that_can_be_seen(window):
    before = pygame.image.tobytes(window.surface, "RGB")
    window.press("down", "right")
    assert window.focus == "Scores"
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
        window.begin()
        game = window.record.game
    assert (game.rules.shape, game.rules.turn_limit) == (Shape(9, 5, 5), 10)
    assert [seat.name for seat in game.players] == ["Zoë 李", "minimax:3"]
    assert (game.players[0].colour, game.rules.full_column) == ("yellow", "forfeit")


def test_the_second_half_of_a_double_click_does_nothing_on_the_next_screen(window):
    window.click("Connect-N")
    point, before = window.point_in("Columns: next"), window.screen.form.chosen
    window.press("escape")
    for _ in range(2):
        window.click_at(point)
    assert (window.where, window.screen.form.chosen) == ("SetUp", before)
    window.click_at(point)
    assert window.screen.form.chosen["width"] == 8


def test_a_preference_that_makes_no_sense_gives_way_to_the_default():
    with opened() as window:
        for name, value in {"theme": "pink", "connect.width": 99, "connect.first.name": 7}.items():
            window.store.prefer(name, value)
    with opened() as window:
        window.click("Connect-N")
        assert (window.app.theme.value, window.screen.form.chosen["width"]) == ("dark", 7)


def test_settings_take_effect_and_are_remembered():
    with opened() as window:
        window.click("Settings")
        for choice in ("Theme: Light", "Animation: Off", "Sound: Off"):
            window.click(choice)
    with opened() as window:
        assert (window.surface.get_at((0, 0)).r > 200, window.app.animation.value) == (True, False)
        window.start()
        window.drop("4")
        assert not pygame.mixer.get_init()
        window.app.sound.set(True)
        window.drop("4")
        assert pygame.mixer.get_init()
        window.press("f11")
        assert window.app.full_screen.value


def test_it_plays_with_no_audio_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    with opened() as window:
        window.start()
        window.drop("1212121")
        assert (window.moves, pygame.mixer.get_init()) == ("1212121", None)


@pytest.mark.parametrize("route", [["Continue"], ["History", "Show", "Resume 1"]])
def test_a_game_from_the_terminal_is_resumed_in_the_window(route):
    run("connect play --second human:Ann --start second", stdin="4\n4\n5\n")
    with opened() as window:
        for button in route:
            window.click(button)
        assert (window.moves, window.view.mover) == ("445", 0)
        window.drop("1")
    assert [game["moves"] for game in records(run("history --json"))] == ["4451"]


def test_the_history_pages_copies_pastes_and_deletes(window):
    for width in [*range(2, 10), 7, 7, 7]:
        window.start(shape=(width, 5, 3))
        window.drop("2")
    window.press("escape")
    window.click("History")
    window.click("Show")
    assert sum(name.startswith("Copy") for name in window.app.controls.listed) == 8
    window.click("Page: next")
    for answer, left in (("Cancel", 11), ("Delete", 10)):
        window.click("Delete 1")
        window.click(answer)
        assert len(window.store.numbers(Wanted())) == left
    window.click("Copy 2")
    assert clipboard.paste() == "2 --size 3x5 --connect 3"
    window.click("Paste moves")
    shape = window.record.game.rules.shape
    assert (window.moves, shape, window.view.may_move) == ("2", Shape(3, 5, 3), True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the clipboard is empty"),
        ("4408", "move 3: there is no column 0"),
        ("1111111", "column 1 is full"),
        ("12121212", "the game ended at move 7"),
        ("4 --size 99x9", "the width must be from 1 to 26"),
        ("4" * 70_000, "64 kib"),
    ],
    ids=lambda text: text[:12],
)
def test_pasting_what_is_not_a_game_says_why(window, text, cause):
    clipboard.copy(text)
    window.press("v", mod=CTRL)
    assert (window.where, cause in window.app.notices.showing.lower()) == ("Menu", True)


def test_the_history_filters_by_game_and_result_and_hides_false_starts(window):
    def listed():
        return [name[-1] for name in window.app.controls.listed if name.startswith("Replay")]

    for moves in ("1212121", "4453", "4"):
        window.start()
        window.drop(moves)
    window.play(MinesGame(Rules(3, 1, 0)))
    window.press("space", "escape")
    window.click("History")
    seen = [listed()]
    for button in ("Show", "Game: next", "Result: next", "Game: next", "Result: next"):
        window.click(button)
        seen.append(listed())
    assert [*map("".join, seen)] == ["421", "4321", "321", "1", "4", ""]


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
@pytest.mark.parametrize("place", ["How to play", "Connect-N", "Tower of Hanoi", None])
def test_a_notice_hides_nothing(window, place, size):
    window.resize(size)
    if place:
        window.click(place)
    window.app.notices.add("Something went wrong. " * 12)
    window.wait(0.1)
    window.app.notices.draw = lambda ui: None
    x, y = window.point_of(window.app.controls.listed["Notice"].area.move_to(h=0))
    window.post(pygame.WINDOWEXPOSED)
    strip = window.surface.subsurface(0, y, size[0], size[1] - y)
    assert (x, len(set(map(tuple, pygame.surfarray.array3d(strip).reshape(-1, 3))))) == (
        size[0] / 2,
        1,
    )


def test_scores_can_be_reset(window):
    window.start()
    window.drop("1212121")
    window.press("escape")
    window.click("Scores")
    window.click("Reset")
    assert len(window.store.scores()) == 1
    window.click("Reset")
    assert (window.store.scores(), len(window.store.numbers(Wanted()))) == ([], 1)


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
    window.app.room.prefer("connect.first.name", name)
    window.click("Connect-N")
    window.click("First name")
    window.start(f"human:{name}")
    window.drop("1212121")
    window.click("Review")
    window.app.home()
    for screens in (["History"], ["Scores"], ["Learn", "Progress"]):
        for screen in screens:
            window.wait()
            window.click(screen)
        window.app.home()
    assert name in window.store.scores()[0].players


@pytest.mark.filterwarnings("always")
def test_a_disk_that_cannot_be_written_gives_one_warning_in_the_window(home, monkeypatch):
    monkeypatch.setattr("warnings.showwarning", lambda *_: None)
    (home / "file").touch()
    monkeypatch.setenv("SOLVECADE_HOME", str(home / "file"))
    with opened() as window:
        window.start()
        window.drop("1")
        assert "can't be saved" in window.app.notices.showing
        window.wait(60)
        window.drop("212121")
        assert (window.moves, window.app.notices.showing) == ("1212121", None)


def test_on_a_dense_display_it_draws_in_pixels_and_points_in_points(window):
    pixels = pygame.Surface((1600, 1200))
    window.app.window = SimpleNamespace(size=(800, 600), get_surface=lambda: pixels, flip=list)
    window.post(pygame.WINDOWSIZECHANGED)
    x, y = window.point_in("How to play")
    assert x > 800
    window.click_at((x // 2, y // 2))
    assert window.where == "Help"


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
            clipboard.copy(pasted[count // 250 % len(pasted)])
            window.app.home()
            window.press("v", mod=CTRL)
        elif roll < 0.3:
            window.click(rng.choice(list(window.app.controls.listed)), rng.uniform(0.05, 0.95))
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
        seen |= {window.where, hasattr(window.screen, "view") and window.view.title}
    assert seen >= {*PLACES.values(), "DuelScreen", "ReviewScreen", "ExerciseScreen", "Confirm"}
    assert seen >= {"SoloScreen", "ReplayScreen", "Minesweeper", "Mosaic", "Tower of Hanoi"}


def test_the_preferences_in_a_version_1_file_are_taken_up(home):
    shutil.copy(ROOT / "tests" / "play" / "fixtures" / "version-1.db", home / "solvecade.db")
    with opened() as window:
        window.click("Connect-N")
        assert (window.app.theme.value, window.screen.form.chosen["first"]) == (
            "light",
            "human:Zoë",
        )

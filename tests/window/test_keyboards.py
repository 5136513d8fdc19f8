"""Other layouts, input methods and scaled displays."""

import os
import string

import pygame
import pytest

from solvecade.window.toolkit import clipboard
from tests.window.driver import opened

CTRL = pygame.KMOD_LCTRL

US = "qwertyuiop asdfghjkl zxcvbnm 1234567890"
RUSSIAN = "йцукенгшщз фывапролд ячсмить 1234567890"
GREEK = ";ςερτυθιοπ ασδφγηξκλ ζχψωβνμ 1234567890"
AZERTY = "azertyuiop qsdfghjkl wxcvbn, 1234567890"
DVORAK = "',.pyfgcrl aoeuidhtn ;qjkxbm 1234567890"
TURKISH_F = "fgğıodrnhp uieaütkml jövcçzs 1234567890"  # noqa: RUF001
LITHUANIAN = "qwertyuiop asdfghjkl zxcvbnm ąčęėįšųū90"


@pytest.fixture
def press(window, monkeypatch):
    """Press the key at a US key's place. The dummy display has no layouts, hence the stand-in."""

    def press(layout, place, mod=0):
        is_latin = layout not in (RUSSIAN, GREEK)
        keys = {ord(key) for key in layout + string.ascii_lowercase * is_latin}
        places = {key: 1 if key in keys else 0 for key in range(128)}
        monkeypatch.setattr(
            pygame.key, "ScancodeWrapper", lambda items: {k: items[n] for k, n in places.items()}
        )
        scancode = getattr(pygame, f"KSCAN_{place.upper()}")
        window.press(layout[US.index(place)], mod=mod, scancode=scancode)

    return press


@pytest.mark.parametrize("layout", [RUSSIAN, GREEK], ids=["Russian", "Greek"])
def test_with_no_latin_letters_a_shortcut_is_where_a_us_keyboard_has_it(
    layout, window, press, monkeypatch
):
    monkeypatch.setattr(clipboard, "paste", lambda: "4453")
    window.start()
    window.drop("123")
    press(layout, "u")
    window.click("Confirm")
    press(layout, "z", CTRL)
    assert window.moves == "1"
    window.go()
    press(layout, "v", CTRL)
    assert window.moves == "4453"
    press(layout, "q", CTRL)
    assert not window.host.is_running


@pytest.mark.parametrize(
    ("layout", "undo", "idle"),
    [(AZERTY, "u", "qz"), (DVORAK, "f", "qzu"), (TURKISH_F, "a", "qzr")],
    ids=["AZERTY", "Dvorak", "Turkish F"],
)
def test_with_latin_letters_a_shortcut_is_where_its_letter_is(layout, undo, idle, window, press):
    window.start()
    window.drop("123")
    for place in idle:
        press(layout, place)
        press(layout, place, CTRL)
    assert (window.title, window.moves, window.host.is_running) == ("Connect-N", "123", True)
    press(layout, undo)
    window.click("Confirm")
    assert window.moves == "12"


def test_a_number_row_that_has_letters_still_drops_discs(window, press):
    window.start()
    press(LITHUANIAN, "4")
    assert window.moves == "4"


def test_sdl_itself_says_which_letters_the_layout_has(window):
    window.start()
    window.drop("1")
    window.press(";", mod=CTRL, scancode=pygame.KSCAN_Z)
    assert window.moves == "1"


def test_an_input_method_is_on_only_in_a_text_field(monkeypatch):
    told = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: told.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: told.append("off"))
    with opened() as window:
        window.press("return")
        assert set(told) == {"off"}
        told.clear()
        window.click("First name")
        assert told == ["on"]
        window.press("return")
        assert told == ["on", "off"]
        window.post(pygame.WINDOWFOCUSGAINED)
        assert told == ["on", "off", "off"]


def test_windows_is_told_not_to_stretch_the_window_before_sdl_starts(monkeypatch):
    name, start, seen = "SDL_WINDOWS_DPI_AWARENESS", pygame.display.init, []
    monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pygame.display, "init", lambda: (seen.append(os.getenv(name)), start()))
    with opened():
        assert seen[0] == "permonitorv2"

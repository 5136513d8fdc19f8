"""Each game to its end, by mouse, keyboard and touch, going only by what the page says."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, PHONE, SMALL_PHONE, middle_of
from tests.browser.tour import HUMANS
from tests.command import records, run

MINES = {(0, 0), (3, 0), (2, 2)}
FIELD = "5x4x3\n?HH?H\nHHHHH\nHH?HH\nHHHHH"
MOSAIC = "3x3:342453221"
ITS_MINES = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 2)]

by_each_hand = pytest.mark.parametrize("hand", ["mouse", "keyboard", "touch"])


def opened_for(visit, hand):
    return visit(device=PHONE if hand == "touch" else DESKTOP)


def walk_to(tab, x, y):
    tab.press("Home", "PageUp", *["ArrowRight"] * x, *["ArrowDown"] * y)
    expect(tab.cell(x, y)).to_be_focused()


def says(control, words):
    expect(control).to_have_accessible_name(re.compile(f"{words}$"))


@by_each_hand
def test_connect_against_a_computer(visit, hand):
    tab = opened_for(visit, hand)
    tab.start("connect", {"Second seat": "Strategy", "Second strategy": "Leftmost"})
    turns = [(7, "7"), (7, "Enter"), (7, "Space"), (1, "1"), (7, "End ArrowLeft ArrowRight Enter")]
    for column, keys in turns:
        expect(tab.column(column)).to_be_enabled()
        with tab.moving():
            tab.press(*keys.split()) if hand == "keyboard" else tab.use(tab.column(column))
    tab.sees("You win!")
    tab.hears("leftmost: Column 1. Row 3. You: Your turn.")
    tab.hears("You win!")
    says(tab.column(1), "yellow, yellow, yellow, red, yellow")
    expect(tab.page.get_by_role("cell", name="red, in the winning line")).to_have_count(4)
    assert records(run("history --json"))[0]["moves"] == "717171117"


@by_each_hand
def test_minesweeper(visit, hand):
    tab = opened_for(visit, hand)
    tab.paste(FIELD)

    def reveal(x, y):
        with tab.moving():
            if hand == "keyboard":
                walk_to(tab, x, y)
                tab.press("Space")
            else:
                tab.use(tab.cell(x, y))

    reveal(1, 0)
    says(tab.cell(1, 0), ": 1")
    if hand == "keyboard":
        walk_to(tab, 0, 0)
        tab.press("f")
    elif hand == "touch":
        tab.press_long(tab.cell(0, 0))
    else:
        tab.cell(0, 0).click(button="right")
    says(tab.cell(0, 0), "flagged")
    reveal(1, 0)
    tab.hears("Click at column 2, row 1. 1. 4 cells opened.")
    for x, y in ((x, y) for x in range(5) for y in range(4) if (x, y) not in MINES):
        if tab.cell(x, y).get_attribute("aria-label").endswith("hidden"):
            reveal(x, y)
    tab.hears("You win!")


@by_each_hand
def test_mosaic(visit, hand):
    tab = opened_for(visit, hand)
    tab.paste(MOSAIC)
    if hand == "keyboard":
        tab.is_on("solo")
        walk_to(tab, 2, 2)
        tab.press("x")
        for cell, key in zip(ITS_MINES, ["f", "Space", "Enter", "f", "f"], strict=True):
            walk_to(tab, *cell)
            tab.press(key)
    else:
        tab.press_long(tab.cell(2, 2)) if hand == "touch" else tab.cell(2, 2).click(button="right")
        says(tab.cell(2, 2), "safe")
        tab.drag(tab.cell(0, 0), tab.cell(2, 0))
        says(tab.cell(2, 0), "mine")
        tab.use("Undo")
        says(tab.cell(0, 0), "blank")
        tab.use("Redo")
        says(tab.cell(2, 0), "mine")
        tab.use(*(tab.cell(*cell) for cell in ITS_MINES[3:]))
    tab.hears("Solved!")
    assert records(run("history --json"))[0]["moves"][0] == "s 2 2"


@by_each_hand
def test_hanoi(visit, hand):
    tab = opened_for(visit, hand)
    tab.start("hanoi")
    for number, (source, target) in enumerate(["AC", "AB", "CB", "AC", "BA", "BC", "AC"]):
        with tab.moving():
            if hand == "keyboard":
                tab.press(source.lower(), str("ABC".index(target) + 1))
            elif number % 2:
                tab.use(tab.peg(source), tab.peg(target))
            else:
                tab.drag(tab.peg(source), tab.peg(target))
        if number == 0:
            tab.use(tab.peg("A"), tab.peg("C"))
            tab.sees("That can't be done")
    tab.hears("No way is shorter")
    says(tab.peg("C"), "From the bottom: 3, 2, 1. Goal: 3, 2, 1")


def test_from_the_menu_to_the_end_by_tab_arrows_and_enter_alone(visit):
    tab = visit()
    tab.is_on("menu")
    tab.press(*["Tab"] * 4)
    expect(tab.page.locator(":focus-visible")).to_contain_text("Tower of Hanoi")
    assert tab.page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    tab.press("Enter")
    tab.sees("3 disks")
    tab.press("ArrowLeft", "ArrowLeft", "Enter")
    expect(tab.peg("A")).to_be_focused()
    tab.press("Enter", "ArrowRight", "ArrowRight", "Enter")
    tab.hears("Solved!")
    with tab.moving():
        tab.press("Enter")
    tab.press("Escape")
    tab.is_on("menu")


def test_quick_keys_lose_no_move_and_a_double_click_drops_one_disc(visit):
    tab = visit()
    tab.start("hanoi")
    tab.page.keyboard.type("acabcbacbabcac")
    tab.hears("No way is shorter")
    tab.start("connect", HUMANS)
    for count in (1, 2):
        tab.click_at(middle_of(tab.column(4)), count=count, after=100)
        says(tab.column(4), "red")
    tab.drop("5")
    assert records(run("history --json"))[0]["moves"] == "45"


def test_on_narrow_columns_the_first_tap_only_aims(visit):
    tab = visit(device=PHONE)
    tab.start("connect", HUMANS | {"Columns": "26"})
    tab.use(tab.column(20), tab.column(21))
    tab.drop([21])
    says(tab.column(20), "empty")
    says(tab.column(21), "red")


def test_the_mouse_chords_with_its_middle_button_and_with_both(visit):
    tab = visit()
    tab.paste(FIELD)
    tab.use(tab.cell(1, 0))
    tab.cell(0, 0).click(button="right")
    tab.cell(1, 0).click(button="middle")
    says(tab.cell(2, 0), ": 1")
    tab.cell(3, 0).click(button="right")
    tab.cell(2, 0).hover()
    mouse = tab.page.mouse
    for deed in (mouse.down, mouse.up):
        deed(button="left")
        deed(button="right")
    says(tab.cell(3, 1), ": 2")


def test_fingers_pan_and_zoom_the_biggest_field_and_open_nothing(visit):
    tab = visit(device=PHONE)
    tab.start("mines", {"Level": "Custom", "Columns": "255", "Rows": "255"})
    cell = tab.cell(127, 127)
    expect(cell).to_be_in_viewport()
    assert tab.page.locator("button.cell").count() < 1000
    (x, y), width = middle_of(cell), cell.bounding_box()["width"]
    tab.touch(*([(300 - 20 * n, 400 - 20 * n)] for n in range(6)), hold=200)
    assert max(a - b for a, b in zip(middle_of(cell), (x, y), strict=True)) < -60
    tab.touch(*([(160 - 8 * n, 300), (200 + 8 * n, 300)] for n in range(4)))
    assert tab.page.locator(".cell").first.bounding_box()["width"] > 1.8 * width
    assert tab.page.evaluate("visualViewport.scale") == 1
    assert records(run("history --json")) == []
    tab.page.locator(".cell[tabindex='0']").focus()
    tab.page.locator(".scroller").evaluate("scroller => scroller.scrollTo(0, 0)")
    expect(tab.cell(0, 0)).to_be_visible()
    expect(tab.page.locator(".cell:focus")).to_have_count(1)
    tab.press("End", *["PageDown"] * 26, "f")
    says(tab.cell(254, 254), "flagged")
    expect(tab.cell(254, 254)).to_be_in_viewport()


def test_the_solver_plays_until_it_is_paused(visit):
    tab = visit()
    tab.start("hanoi", {"Disks": "10"})
    tab.fill_in({"Speed": "Speed: fast"})
    with tab.moving():
        tab.use("Solve")
    tab.control("Pause").click(delay=200)
    tab.fill_in({"Speed": "Speed: fastest"})
    tab.use("Solve")
    tab.sees("Moves 1,023")


@pytest.mark.parametrize("motion", ["no-preference", "reduce", "setting"])
def test_discs_fall_and_disks_fly_unless_motion_is_turned_down(visit, motion):
    tab = visit(reduced_motion="reduce" if motion == "reduce" else "no-preference")
    if motion == "setting":
        tab.use("Settings")
        tab.fill_in({"Animation": "Off"})
        expect(tab.page.locator("html")).to_have_class("still")
    tab.page.evaluate("""() => {
        window.moved = new Set();
        const look = () => {
            for (const one of document.getAnimations()) moved.add(one.effect.target.classList[0]);
            requestAnimationFrame(look);
        };
        look();
    }""")
    tab.start("connect", HUMANS)
    tab.drop("44")
    tab.start("hanoi")
    tab.use("Step")
    tab.sees("The solver's step")
    tab.page.wait_for_timeout(300)
    seen = set(tab.page.evaluate("[...moved]"))
    assert seen >= {"falling", "disk"} if motion == "no-preference" else not seen


@pytest.mark.parametrize("device", [DESKTOP, SMALL_PHONE], ids=["desktop", "phone"])
def test_a_stray_key_asks_first_and_a_practice_game_is_marked(visit, device):
    tab = visit(device=device)
    dialog, mark = tab.page.locator("dialog"), tab.page.get_by_text("Practice", exact=True)
    tab.start("mines", {"Level": "Intermediate"})
    with tab.moving():
        tab.use(tab.cell(8, 8))
    position = tab.page.locator("main").get_attribute("data-position")
    for key in ("s", "a", "Enter"):
        tab.press(key)
        expect(dialog).to_be_visible()
        tab.press("Enter")
        expect(dialog).to_be_hidden()
    expect(tab.page.locator("main")).to_have_attribute("data-position", position)
    expect(mark).to_have_count(0)
    with tab.moving():
        tab.press("s")
        tab.use(dialog.get_by_role("button", name="Step"))
    expect(mark).to_be_in_viewport(ratio=1)

    tab.start("connect", HUMANS)
    tab.drop("44")
    with tab.moving():
        tab.press("Control+z")
    expect(mark).to_be_in_viewport(ratio=1)

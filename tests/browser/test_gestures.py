"""Fingers that drift, hesitate and come late, and a mouse that slips.

Every event carries its own timestamp, so no result depends on how busy the machine is.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, PHONE, between, middle_of, saved_moves
from tests.browser.tour import HUMANS
from tests.command import ROOT
from tests.contrast import contrast

DRIFTS = (4, 7, 11, 14)
HESITATION = 450
MOSAIC = "5x5:" + "4666469996699966999646664"


def stripes(width, height):
    """A field whose even rows are all mines, so that a click opens only one cell."""
    rows = [("H" if y % 2 else "?") * width for y in range(height)]
    return "\n".join([f"{width}x{height}x{''.join(rows).count('?')}", *rows])


def shifted(point, across, down=0):
    return point[0] + across, point[1] + down


def near_the_right_edge(control):
    return shifted(middle_of(control), control.bounding_box()["width"] / 2 - 2)


def finger(start, end):
    return [[point] for point in between(start, end)]


def rolling(point, pixels):
    return finger(point, shifted(point, pixels))


def pinch(point, head_start):
    """The first finger rests, and moves `head_start` pixels, before the second comes down."""
    first, second = shifted(point, -head_start), shifted(point, 50, 10)
    spread = [[shifted(first, -n), shifted(second, n)] for n in (0, 2, 4)]
    return [point], HESITATION, *finger(point, first), *spread


def shows(tab, marked):
    """The cells in the page that are not hidden or blank come to be exactly these."""
    cells = tab.page.locator(".cell:not([aria-label$=hidden], [aria-label$=blank])")
    for (x, y), words in marked.items():
        expect(tab.cell(x, y)).to_have_accessible_name(re.compile(f"{words}$"))
    expect(cells).to_have_count(len(marked))


@pytest.mark.parametrize("flag_mode", [False, True], ids=["usual", "flag-mode"])
def test_fingers_at_minesweeper(visit, flag_mode):
    tab = visit(device=PHONE)
    tab.paste(stripes(30, 15))
    if flag_mode:
        tab.use("Flag mode")
    tapped, held = (": 6", "flagged")[:: -1 if flag_mode else 1]
    start = middle_of(tab.cell(15, 6))
    tab.touch([start], HESITATION, *finger(start, shifted(start, -40)), hold=150)
    panned = start[0] - middle_of(tab.cell(15, 6))[0]
    for head_start in (0, 9):
        tab.touch(*pinch(middle_of(tab.cell(15, 6)), head_start))
    marked = {}
    for x, drift in enumerate(DRIFTS, 12):
        tab.touch(*rolling(near_the_right_edge(tab.cell(x, 5)), drift))
        tab.touch(*rolling(near_the_right_edge(tab.cell(x, 7)), drift), hold=HESITATION)
        marked |= {(x, 5): tapped, (x, 7): held}
        shows(tab, marked)
    assert panned == pytest.approx(40, abs=2)


def test_a_flick_glides_on(visit):
    tab = visit(device=PHONE)
    tab.paste(stripes(30, 15))
    start = middle_of(tab.cell(15, 6))
    # The glide starts at 3 pixels a millisecond, which is far more than reaches the edge.
    tab.touch([start], [shifted(start, -50)], [shifted(start, -150)], [shifted(start, -200)])
    expect(tab.cell(29, 6)).to_be_in_viewport()


def test_fingers_at_mosaic(visit):
    tab = visit(device=PHONE)
    tab.paste(MOSAIC)
    middle, marked = middle_of(tab.cell(2, 4)), {}
    below = shifted(middle, 0, 70)
    tab.touch(*finger(middle, below), *finger(below, shifted(below, -100)))
    tab.touch(*finger(middle_of(tab.cell(4, 2)), below))
    for y, drift in enumerate(DRIFTS):
        tab.touch(*rolling(near_the_right_edge(tab.cell(0, y)), drift))
        tab.touch(*rolling(near_the_right_edge(tab.cell(2, y)), drift), hold=HESITATION)
        marked |= {(0, y): "mine", (2, y): "safe"}
        shows(tab, marked)
    for head_start in (6, 40):
        tab.touch(*pinch(middle_of(tab.cell(2, 4)), head_start))
    tab.touch([middle_of(tab.cell(1, 1))])
    shows(tab, marked | {(1, 1): "mine"})


def test_fingers_at_hanoi(visit):
    tab = visit(device=PHONE)
    tab.start("hanoi")
    pegs = {name: middle_of(tab.peg(name)) for name in "ABC"}
    tab.touch(*finger(pegs["A"], (pegs["B"][0], 5)))
    tab.touch(*pinch(pegs["A"], 25))
    for drift, (source, target) in zip((*DRIFTS, 25), ["AC", "AB", "CB", "AC", "BA"], strict=True):
        tab.touch(*rolling(pegs[source], drift), hold=HESITATION if drift == 11 else 0)
        expect(tab.peg(source)).to_have_attribute("aria-pressed", "true")
        with tab.moving():
            tab.touch(*rolling(pegs[target], drift))
    tab.sees("Moves 5")
    expect(tab.peg("C")).to_have_accessible_name(re.compile("From the bottom: 3\\."))


def test_fingers_at_connect(visit):
    tab = visit(device=PHONE)
    tab.start("connect", HUMANS)
    last = middle_of(tab.column(7))
    tab.touch([last], hold=HESITATION)
    tab.touch(*finger(last, middle_of(tab.column(6))))
    for column, drift in enumerate(DRIFTS, 1):
        with tab.moving():
            tab.touch(*rolling(near_the_right_edge(tab.column(column)), drift))
    assert saved_moves()[0] == "1234"


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["finger", "mouse"])
def test_three_quick_taps_set_up_three_discs(visit, device):
    tab = visit(device=device)
    tab.go("explore")
    tab.use("More", "Set up a position")
    tab.is_on("exercise")
    point = middle_of(tab.column(4))
    for count, after in enumerate((1000, 250, 250), 1):
        if tab.is_touched:
            tab.touch([point], after=after)
        else:
            tab.click_at(point, count=count, after=after)
    expect(tab.column(4)).to_have_accessible_name("Column 4. red, red, red")


def test_the_mouse_at_minesweeper(visit):
    tab = visit()
    tab.paste(stripes(6, 5))
    # As in Safari before 18.2, which has no such event.
    tab.page.evaluate("addEventListener('auxclick', (event) => event.stopPropagation(), true)")
    mine = middle_of(tab.cell(5, 4))
    tab.click_at(mine, shifted(mine, 120))
    edge = near_the_right_edge(tab.cell(2, 3))
    tab.click_at(edge, shifted(edge, 5))
    marked = {(3, 3): ": 6"}
    shows(tab, marked)
    tab.use(tab.cell(0, 1))
    for mine in (0, 0), (1, 0), (0, 2), (1, 2):
        tab.cell(*mine).click(modifiers=["Control"])
        marked[mine] = "flagged"
    tab.cell(0, 1).click(button="middle")
    shows(tab, marked | {(0, 1): ": 4", (1, 1): ": 6"})


def test_the_mouse_at_mosaic(visit):
    tab = visit()
    tab.paste(MOSAIC)
    start = middle_of(tab.cell(4, 0))
    tab.click_at(start, shifted(start, 150), shifted(start, 150, 150))
    edge = near_the_right_edge(tab.cell(0, 0))
    tab.click_at(edge, shifted(edge, 4))
    beyond = shifted(middle_of(tab.cell(4, 2)), 50)
    tab.click_at(middle_of(tab.cell(3, 2)), beyond, shifted(beyond, 0, 100))
    shows(tab, {(0, 0): "mine", (3, 2): "mine", (4, 2): "mine"})


def test_a_click_with_no_press_plays_as_a_screen_readers_does(visit):
    tab = visit()
    tab.paste(stripes(6, 5))
    tab.cell(1, 1).dispatch_event("click", {"detail": 1})
    shows(tab, {(1, 1): ": 6"})


@pytest.mark.parametrize(("device", "successor"), [(PHONE, "Solve"), (DESKTOP, "Step")])
def test_a_double_click_on_play_again_does_not_press_what_takes_its_place(visit, device, successor):
    tab = visit(device=device)
    tab.start("hanoi", {"Disks": "1"})
    tab.press("a", "c")
    again = tab.control("Play again")
    again.wait_for()
    again_box = again.bounding_box()
    with tab.moving():
        tab.press("Enter")
    next_box = tab.control(successor).bounding_box()
    tab.press("a", "c")
    again.wait_for()
    left = max(again_box["x"], next_box["x"])
    right = min(box["x"] + box["width"] for box in (again_box, next_box))
    assert left < right, "the two buttons must overlap"
    point = (left + right) / 2, middle_of(again)[1]
    for count in (1, 2):
        if tab.is_touched:
            tab.touch([point], after=150)
        else:
            tab.click_at(point, count=count, after=150)
        tab.control("Step").wait_for()
    tab.press("a", "b")
    expect(tab.peg("B")).to_have_accessible_name(re.compile("From the bottom: 1"))
    tab.sees("Moves 1")


@pytest.mark.parametrize(("device", "verb"), [(PHONE, "tap"), (DESKTOP, "click")])
def test_flag_mode_has_its_own_help_and_a_reload_keeps_it_and_the_zoom(visit, device, verb):
    tab = visit(device=device)
    tab.paste(stripes(8, 7))
    with tab.moving():
        tab.use(tab.cell(3, 3))
    usual = tab.cell(3, 3).bounding_box()["width"]
    tab.use("Flag mode")
    tab.sees(f"{verb} to flag a cell")
    tab.press("+")
    zoomed = tab.cell(3, 3).bounding_box()["width"]
    tab.page.reload()
    expect(tab.control("Flag mode")).to_have_attribute("aria-pressed", "true")
    assert usual < zoomed == tab.cell(3, 3).bounding_box()["width"]
    tab.start("mines")
    expect(tab.control("Flag mode")).to_have_attribute("aria-pressed", "false")


def test_after_a_loss_the_chance_that_is_told_is_of_the_cell_that_is_lit_and_in_view(visit):
    tab = visit(device=PHONE)
    tab.paste("\n".join(["30x3x4", "H" * 27 + "?H?", "?" + "H" * 29, "?" + "H" * 29]))
    for cell in (15, 1), (29, 0):
        with tab.moving():
            tab.press(
                "Home", "PageUp", *["ArrowRight"] * cell[0], *["ArrowDown"] * cell[1], "Space"
            )
    tab.sees("A mine!")
    tab.think()
    tab.page.locator(".scroller").evaluate("scroller => scroller.scrollTo(400, 0)")
    tab.use("Chances")
    tab.sees("chance of a mine")
    tab.think()
    lit = tab.page.locator(".ruler .lit")
    expect(tab.cell(*(int(number) - 1 for number in lit.all_inner_texts()))).to_be_in_viewport()
    tab.page.locator(".scroller").evaluate("scroller => scroller.scrollTo(0, 0)")
    tab.use(tab.cell(0, 2))
    tab.sees("is 100%")
    expect(lit).to_have_text(["1", "3"])


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_mosaics_cursor_stands_out_from_every_tile(visit, theme):
    tab = visit(color_scheme=theme)
    tab.paste(MOSAIC)
    tab.is_on("solo")
    tab.press("ArrowLeft")
    for mark in ("mine", "safe", "blank"):
        tab.press("Space")
        cursor = tab.page.locator(f".cell:focus-visible[aria-label$={mark}]")
        colours = cursor.evaluate("""(cell) => ["outlineColor", "backgroundColor"]
            .map((name) => getComputedStyle(cell)[name].match(/\\d+/g).map(Number))""")
        assert contrast(*colours) >= 3, mark


def test_a_touch_screen_is_offered_every_file_as_ios_greys_out_endings_that_it_lacks(visit):
    for device, is_filtered in (PHONE, False), (DESKTOP, True):
        tab = visit(device=device)
        tab.go("history")
        with tab.page.expect_file_chooser() as chooser:
            tab.use("Open a replay")
        assert bool(chooser.value.element.get_attribute("accept")) == is_filtered


def test_no_style_needs_the_has_selector_which_firefox_115_lacks():
    sheets = list((ROOT / "src" / "solvecade").rglob("*.css"))
    assert sheets
    assert [sheet.name for sheet in sheets if ":has(" in sheet.read_text("utf-8")] == []

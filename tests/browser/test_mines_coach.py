"""The coach of the games for one seat: reviews, replays, drills and progress."""

import random
import re

from playwright.sync_api import expect

from solvecade.mines import Position, analyze
from tests.browser.driver import PHONE
from tests.mines.recordings import WRITERS, recorded

WALL = "5x3x3\n01mHH\n02HHm\n01mHH"


def open_a_safe_cell(tab):
    """It knows the drill by what its cells say."""
    tab.sees("Mines left")
    said = tab.page.locator("[data-at]").evaluate_all("all => all.map((c) => c.ariaLabel)")
    faces = "".join(words.partition(": ")[2][0].upper() for words in said)
    left = int(re.search(r"Mines left: (\d+)", tab.page.locator("main").inner_text())[1])
    rows = tuple(faces[start : start + 9] for start in range(0, 81, 9))
    tab.use(tab.cell(*analyze(Position(left + faces.count("F"), rows)).safe[0]))


def test_a_loss_is_reviewed_on_a_timeline_and_tried_again(visit):
    tab = visit()
    tab.paste(WALL)
    tab.cell(1, 1).click()
    tab.cell(1, 1).click(button="right")
    tab.cell(4, 0).click(button="middle")
    tab.cell(4, 1).click()
    tab.sees("Clicks 4")
    tab.use("Review")
    tab.sees("3 of the clicks were wasted")
    expect(tab.page.locator(".move-bars .wasted")).to_have_count(3)
    tab.page.get_by_role("slider").press("Home")
    tab.sees("Click 1 of 4")
    tab.use("Next slip", "Chances")
    tab.hears("Needless guess")
    tab.hears("1-2-1 pattern")
    expect(tab.cell(3, 0)).to_have_accessible_name(re.compile("16.7%|17%"))
    tab.use("Try again", tab.cell(3, 0))
    tab.hears("Nothing proves that cell")
    tab.use("Try again", tab.cell(2, 1), "Back to the review")
    tab.sees("Click 4 of 4")


def test_a_lesson_is_drilled_by_touch_and_shows_in_the_progress(visit):
    tab = visit(device=PHONE)
    tab.go("learn")
    tab.fill_in({"Game": "Minesweeper"})
    tab.use(re.compile("The 1-2-1 pattern"))
    expect(tab.cell(2, 4)).to_have_accessible_name(re.compile("proved safe"))
    tab.use("Try it")
    open_a_safe_cell(tab)
    tab.sees("1 of 3 solved")
    tab.start("mines", {"Level": "Custom", "Columns": "3", "Rows": "3", "Mines": "8"})
    tab.use(tab.cell(1, 1))
    tab.sees("Efficiency 100%")
    tab.go("progress")
    tab.sees("100%: 1 of 1")
    tab.fill_in({"Level": "Puzzles"})
    tab.sees("1 of 1 solved")


def test_a_chosen_replay_opens_in_review_and_a_bad_one_says_why(visit):
    tab, recording = visit(), recorded(random.Random(1))
    content = WRITERS["mvf"](recording)
    tab.go("new/mines")
    tab.choose_file("Open a replay", "<b>cut<b>.mvf", content[:300])
    tab.sees("<b>cut<b>.mvf' can't be read as a replay from Minesweeper Clone")
    tab.choose_file("Open a replay", "big.mvf", bytes(5 << 20))
    tab.sees("larger than the limit")
    tab.choose_file("Open a replay", "in parts.mvf", content + bytes(600_000))
    tab.sees(f"Clicks {len(recording.clicks)}")
    expect(tab.page.locator(".move-bars b")).to_have_count(3)


def test_backtracking_rings_the_two_clues_that_made_it_undo(visit):
    tab = visit()
    tab.go("backtracking/6x5")
    ringed = tab.page.locator(".cell.ringed.reason")
    for _ in range(60):
        with tab.moving():
            tab.press("s")
        if ringed.count():
            break
    places = [
        re.match(r"Column .*, row \d+", cell.get_attribute("aria-label"))[0]
        for cell in ringed.all()
    ]
    assert len(places) == 2
    for place in places:
        tab.sees(re.compile(place, re.IGNORECASE))


def test_a_guess_and_a_hanoi_hint_say_why_and_the_other_games_are_reviewed(visit):
    tab = visit()
    tab.paste("4x2x1\n001m\n001H")
    tab.use("Hint")
    tab.hears("wins in 1 of the 2 layouts")
    tab.start("hanoi")
    tab.use(tab.peg("A"), tab.peg("B"))
    tab.hears("A to B")
    tab.use("Hint")
    tab.hears("Disk 3 must go to C, so disks 1 and 2 go to B first")
    expect(tab.page.locator(".arrow")).to_be_visible()
    tab.use("Solve", "Review", "Next slip")
    tab.hears("It makes the way 1 move longer")
    tab.paste("3x3:342453221")
    tab.use(tab.cell(2, 2))
    tab.use("Solve", "Review")
    tab.sees("The first was mark 1")

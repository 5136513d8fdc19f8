"""The address bar, the browser's history, dialogs and notices."""

import contextlib
import json
import re

from playwright.sync_api import expect

from solvecade.app import links
from solvecade.mosaic import pictures
from solvecade.server import limits
from tests.app.driver import Person
from tests.browser.driver import Tab, saved_moves
from tests.browser.relay import Relay
from tests.browser.tour import HUMANS
from tests.server.serving import Served, command_after


def test_back_forward_reload_and_bookmarks(visit, served):
    tab = visit()
    tab.start("connect", HUMANS)
    tab.page.reload()
    tab.drop("121212")
    expect(tab.page).to_have_url(f"{served.url}#game/1")
    tab.page.go_back()
    tab.sees("New game of Connect-N")
    tab.page.go_back()
    tab.is_on("menu")
    tab.page.go_forward()
    tab.page.go_forward()
    tab.drop("1")
    tab.use("Review")
    expect(tab.page).to_have_url(f"{served.url}#review/1")
    tab.sees("This threw the game")
    tab.use("first move")
    tab.sees("The start")
    tab.page.reload()
    tab.sees("The start")
    tab.press("Escape")
    tab.use("Play again")
    tab.sees("Game 2")
    tab.drop("4")

    served.restart()
    expect(tab.page.locator("#connection")).to_be_empty()
    for place, words in {
        "game/2": "Column 4",
        "review/1": "This threw the game",
        "game/1": "The start",
    }.items():
        other = tab.page.context.new_page()
        other.goto(f"{served.url}#{place}")
        expect(other.locator("main")).to_contain_text(words)


def test_the_history_is_filtered_paged_copied_resumed_and_deleted(visit):
    person = Person()
    for number in range(25):
        person.connect(f"human:P{number}").press(*("1212121" if number else "1234"))
    tab = visit(permissions=["clipboard-read", "clipboard-write"])
    tab.use("History")
    expect(tab.page.get_by_role("listitem")).to_have_count(20)
    tab.press("PageDown")
    tab.sees("Page 2 of 2")
    tab.use("Delete game 2", "Delete")
    expect(tab.page.get_by_role("listitem")).to_have_count(4)
    tab.fill_in({"Result": "Unfinished"})
    expect(tab.page).to_have_url(re.compile("#history\\?result=unfinished$"))
    tab.page.reload()
    expect(tab.page.get_by_role("listitem")).to_have_count(1)
    tab.use("Copy game 1")
    tab.sees("Copied")
    tab.press("Control+v")
    expect(tab.column(4)).to_have_accessible_name("Column 4. yellow")
    tab.page.go_back()
    tab.use("Resume game 1")
    tab.drop("5")
    assert saved_moves()[0] == "12345"
    tab.go("scores")
    tab.use("Reset", tab.page.locator("dialog").get_by_role("button", name="Reset"))
    tab.sees("No scores yet")


def test_the_theme_follows_the_device_until_one_is_chosen(visit):
    tab = visit(color_scheme="light")
    root = tab.page.locator("html")
    expect(root).to_have_css("color-scheme", "light")
    tab.use("Settings")
    tab.fill_in({"Theme": "Dark"})
    expect(root).to_have_css("color-scheme", "dark")
    assert Person().store.preferences()["theme"] == "dark"


def test_text_that_is_no_game_gets_its_reason(visit):
    tab = visit()
    tab.paste("4444444")
    tab.sees("column 4 is full")
    text, dialog = tab.page.locator("textarea"), tab.page.locator("dialog")
    expect(text).to_have_value("4444444")
    text.fill("4453")
    tab.use(dialog.get_by_role("button", name="Open"))
    tab.is_on("duel")


def test_text_that_is_too_long_is_refused_without_being_sent(visit):
    tab, sent = visit(), []
    tab.is_on("menu")
    tab.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    tab.page.reload()
    tab.is_on("menu")
    # The server would close the socket at this many bytes, though it is half as many letters.
    tab.paste(too_long := "é" * (limits.MESSAGE_BYTES // 2))
    tab.sees("past the limit")
    assert tab.page.locator("textarea").input_value() == too_long
    tab.page.locator("textarea").fill("4453")
    tab.use(tab.page.locator("dialog").get_by_role("button", name="Open"))
    tab.is_on("duel")
    assert [json.loads(text)["text"] for text in sent if "Paste" in text] == ["4453"]


def test_the_page_has_the_limits_that_python_has(visit):
    assert visit().page.evaluate("import('./page/limits.js').then((all) => ({ ...all }))") == {
        "MESSAGE_BYTES": limits.MESSAGE_BYTES,
        "LONGEST_ADDRESS": links.LONGEST_ADDRESS,
        "LARGEST_FILE": pictures.LARGEST_FILE,
        "MOST_PIXELS": pictures.MOST_PIXELS,
    }


def test_text_is_kept_if_the_connection_is_lost_while_it_is_sent(visit, served):
    with contextlib.closing(Relay(served.port)) as relay:
        tab = visit(served.link.replace(f":{served.port}", f":{relay.port}"))
        tab.is_on("menu")
        relay.lost = {"up"}
        tab.paste("4453")
        relay.cut()
        tab.sees("connection to the server")
        expect(tab.page.locator("textarea")).to_have_value("4453")


def test_a_question_goes_when_its_screen_does(visit):
    tab = visit()
    tab.invite()
    tab.use("End series")
    expect(tab.page.locator("dialog")).to_be_visible()
    tab.page.go_back()
    expect(tab.page.locator("dialog")).to_be_hidden()
    tab.sees("Nobody has joined yet")


def test_after_a_restart_two_pages_share_their_game_and_its_clock_waits(visit, served):
    tab = visit()
    tab.start("connect", HUMANS | {"Turn limit": "120 s"})
    tab.drop("44")
    other = visit(f"{served.link}#game/1")
    other.is_on("duel")
    served.restart()
    other.sees("Go on")
    tab.use("Go on")
    tab.drop("1")
    other.hears("Column 1")
    other.drop("7")
    assert saved_moves() == ["4417"]


def test_back_to_a_deleted_game_says_that_it_is_gone(visit):
    tab = visit()
    tab.start("connect", HUMANS)
    tab.drop("4455")
    tab.go("history")
    tab.use("Delete game 1", "Delete")
    tab.sees("No games to show")
    tab.page.go_back()
    tab.sees("There is no such game")


def test_a_reload_shows_the_moves_that_were_made_elsewhere(visit):
    tab = visit()
    tab.start("connect", HUMANS)
    tab.drop("4455")
    Person("terminal").go("game/1").press("7")
    tab.page.reload()
    expect(tab.column(7)).to_have_accessible_name("Column 7. red")


def test_a_restart_keeps_the_analysis_board_a_lesson_and_a_puzzle(visit, served):
    def cells(tab):
        return tab.page.get_by_role("table", name="Cells").text_content()

    analysis, lesson, puzzle = tabs = [visit(f"{served.link}#learn") for _ in range(3)]
    analysis.use("Analysis board")
    analysis.drop("445")
    lesson.use(re.compile("Stacked threats"), "Try it")
    lesson.sees("0 of 3")
    puzzle.use("Solve puzzles")
    puzzle.sees("Find the best move")
    before = [cells(tab) for tab in tabs]
    served.restart()
    for tab in tabs:
        tab.page.reload()
    assert [cells(tab) for tab in tabs] == before


def test_a_grid_with_equal_counts_asks_who_is_to_move(visit):
    tab = visit()
    tab.paste("\n".join(["......."] * 3 + ["R.....Y"] * 3))
    expect(tab.control(re.compile("^Red"))).to_be_visible()
    tab.use(re.compile("^Yellow"))
    tab.drop("7")
    expect(tab.column(7)).to_have_accessible_name("Column 7. yellow, yellow, yellow, yellow")


def test_all_the_warnings_are_shown_at_once(browser, home):
    (home / "solvecade.db").write_bytes(b"This is no database." * 500)
    (home / "token").mkdir()
    with Served() as served:
        tab = Tab(browser, served.link)
        tab.go("history")
        tab.sees("No games to show")
        notices = tab.page.locator(".notices p:not(:empty)")
        expect(notices).to_contain_text(["damaged", "only for this run"])
        [kept] = (path for path in home.iterdir() if "damaged" in path.name)
        expect(notices.first).to_contain_text(str(kept))


_A_BOARD_FOR_STONES = """async () => {
    const modules = ["boards/board", "boards/kinds", "dom"].map((n) => import(`./page/${n}.js`));
    const [{ Board }, { BOARDS }, { h }] = await Promise.all(modules);
    BOARDS.stones = class extends Board {
        draw() {
            return ["1", "2", "3"].map((n) => h("button", { value: n }, `Take ${n}`));
        }
        onActivate(control) {
            this.act(control.value);
        }
    };
}"""


def test_a_new_screen_and_a_new_game_need_no_change_to_the_page(browser):
    with Served(command=command_after("import tests.app.extras as e; e.install()")) as served:
        tab = Tab(browser, served.link)
        tab.use("Wishes")
        expect(tab.control("Add")).to_be_disabled()
        tab.fill_in({"Wish": "A pony", "Urgency": "Later"})
        tab.use("Add")
        tab.sees("Wanted later")
        tab.use("Grant A pony")
        expect(tab.page.get_by_role("listitem")).to_have_count(0)

        tab.page.evaluate(_A_BOARD_FOR_STONES)
        tab.start("stones", {"Stones": "5"})
        for name in ("Take 3", "Take 2"):
            with tab.moving():
                tab.control(name).press("Enter")
        tab.control("Play again").wait_for()
        assert tab.faults == []

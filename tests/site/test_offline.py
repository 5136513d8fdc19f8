"""Loading the site, keeping it, and updating it."""

import json
import re
import shutil
import threading
import urllib.parse
import urllib.request

from playwright.sync_api import expect

from scripts.site_shell import write_shell
from solvecade.mines import Position, analyze
from tests.browser.driver import SMALL_PHONE, Tab
from tests.browser.tour import HUMANS
from tests.command import wait_until
from tests.site.hosting import SITE, open_browser

_CELLS = (
    "() => [...document.querySelectorAll('[data-at]')].map((c) => c.getAttribute('aria-label'))"
)
_UNTIL_AN_UPDATE_WAITS = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    while (registration.installing) await new Promise((done) => setTimeout(done, 50));
    return !!registration.waiting;
}"""


def win_beginner(tab):
    """By logic alone, from the numbers that the page shows."""
    tab.start("mines", {"Level": "Beginner", "No guessing": "On"})
    safe = [(4, 4)]
    while safe:
        with tab.moving():
            tab.use(tab.cell(*safe[0]))
        words = [label.partition(": ")[2] for label in tab.page.evaluate(_CELLS)]
        cells = "".join(word[0] if word[0].isdigit() else "H" for word in words)
        rows = "\n".join(cells[start : start + 9] for start in range(0, 81, 9))
        safe = analyze(Position.parse(f"9x9x10\n{rows}")).safe if cells.count("H") > 10 else []
    tab.hears("You win!")


def lose_to_hard(tab):
    tab.start("connect", {"Second level": "Level 8 · hard"})
    has_room = re.compile(r"^Column \d(?!(.*,){5})")
    column = tab.page.get_by_role("button", name=has_room, disabled=False).first
    result = tab.page.locator("main").get_by_text("hard wins").first
    while True:
        expect(column.or_(result).first).to_be_visible()
        if result.count():
            return
        with tab.moving():
            column.press("Enter")


def test_after_one_visit_it_plays_with_no_network_and_keeps_the_games(playwright, host, tmp_path):
    with open_browser(playwright, tmp_path / "profile") as browser:
        Tab(browser, host.url).sees("now works offline")
    host.stop()

    with open_browser(playwright, tmp_path / "profile") as browser:
        browser.set_offline(True)
        tab = Tab(browser, host.url)
        win_beginner(tab)
        lose_to_hard(tab)
        tab.use("Review")
        tab.think()
        tab.sees(re.compile(r"\d%accuracy"))
        tab.sees(re.compile("Turning point|Mistake|Blunder"))
        assert tab.faults == []

    with open_browser(playwright, tmp_path / "profile") as browser:
        browser.set_offline(True)
        tab = Tab(browser, f"{host.url}#history")
        games = tab.page.locator("main .rows > li")
        expect(games).to_have_text(
            [re.compile("hard.*(Lost|hard won)"), re.compile("Beginner.*Won")]
        )
        # These need parts of the site that no game before them has loaded.
        tab.start("hanoi", {"Disks": "5", "Pegs": "4"})
        tab.use("Hint")
        tab.sees("13 moves")
        tab.go("explore?width=5&height=4&pos=33")
        tab.sees("Draw.")
        assert tab.faults == []


def test_the_menu_and_a_progress_bar_show_before_python_has_come(playwright, host, tmp_path):
    may_go_on = threading.Event()
    host.may_send = lambda name: not name.endswith(".wasm") or may_go_on.wait()
    with open_browser(playwright, tmp_path / "profile", SMALL_PHONE) as phone:
        tab = Tab(phone, host.url, SMALL_PHONE)
        bar = tab.page.get_by_role("progressbar", name="Loading")
        expect(bar).to_have_attribute("value", re.compile(r"^0\.\d+"))
        tab.use(re.compile("^Tower of Hanoi"))
        tab.sees("That will open in a moment")
        may_go_on.set()
        tab.use("Play")
        expect(bar).to_be_hidden()
        with tab.moving():
            tab.use(tab.peg("A"), tab.peg("C"))
        assert tab.faults == []


def test_the_first_game_takes_under_8_mb_and_nothing_comes_from_elsewhere(context, host, visit):
    # All else that the service worker fetches is for later, and is refused.
    host.may_send = lambda name: "/later/" not in name
    urls = []
    context.on("request", lambda request: urls.append(request.url))
    tab = visit()
    tab.start("connect", HUMANS)
    tab.drop("4")
    assert 4e6 < host.compressed_bytes() < 8e6
    assert [url for url in urls if not url.startswith(host.url)] == []
    assert any(url.endswith("pyodide.asm.wasm") for url in urls)


def test_a_file_that_is_missing_is_named_and_can_be_tried_again(context, host):
    host.may_send = lambda name: not name.endswith("arcade.pack")
    tab = Tab(context, host.url)
    tab.sees("arcade.pack")
    host.may_send = lambda name: True
    tab.use("Try again")
    tab.start("hanoi")


def test_the_manifest_has_what_a_browser_needs_to_install_it(host, visit):
    tab = visit()
    tab.is_on("menu")
    found = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert urllib.parse.urljoin(found["url"], manifest["start_url"]) == host.url
    assert (manifest["name"], manifest["display"]) == ("Solvecade", "standalone")
    size_of = """async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
    }"""
    sizes = {icon["sizes"]: tab.page.evaluate(size_of, icon["src"]) for icon in manifest["icons"]}
    assert sizes == {"192x192": "192x192", "512x512": "512x512"}


def version_of(site):
    [folder] = (path.name for path in site.iterdir() if path.is_dir())
    return folder


def versions_in(tab):
    """Of every file that the page has loaded."""
    urls = tab.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return set(re.findall(r"/([0-9a-f]{12})/", " ".join(urls)))


def test_an_update_waits_until_it_is_whole_and_the_page_is_opened_again(context, host, tmp_path):
    newer = tmp_path / "newer"
    shutil.copytree(SITE / version_of(SITE) / "python", newer / "python")
    (newer / "python" / "new.txt").write_text("Only the update has this file.")
    write_shell(newer)
    tab = Tab(context, host.url)
    tab.sees("now works offline")
    tab.start("connect", HUMANS)
    tab.drop("3")

    host.folder, host.may_send = newer, lambda name: not name.endswith("new.txt")
    assert not tab.page.evaluate(_UNTIL_AN_UPDATE_WAITS)
    tab.page.reload()
    tab.drop("4")
    assert versions_in(tab) == {version_of(SITE)}

    host.may_send = lambda name: True
    tab.page.evaluate("window.isTheSamePage = true")
    wait_until(lambda: tab.page.evaluate(_UNTIL_AN_UPDATE_WAITS))
    tab.drop("5")
    tab.use("Hint")  # Its kernel is in the old version's folder, which the host no longer has.
    tab.sees("proved")
    assert tab.page.evaluate("window.isTheSamePage")
    assert versions_in(tab) == {version_of(SITE)}

    host.stop()
    tab.page.reload()
    expect(tab.column(5)).to_have_accessible_name("Column 5. red")
    assert versions_in(tab) == {version_of(newer)}
    wait_until(lambda: len(tab.page.evaluate("caches.keys()")) == 1)
    assert tab.faults == []

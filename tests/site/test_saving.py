"""The saved games, in the browser's storage."""

import re

from playwright.sync_api import expect

from tests.browser.tour import HUMANS

_REFUSE_ALL_STORAGE = """
const refuse = () => { throw new DOMException("Access is denied.", "SecurityError"); };
for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get: refuse });
}
ServiceWorkerContainer.prototype.register = LockManager.prototype.request = async () => refuse();
"""
_COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


def has_discs(tab, column, *colours):
    expect(tab.column(column)).to_have_accessible_name(f"Column {column}. {', '.join(colours)}")


def test_a_second_tab_takes_over_and_the_first_takes_over_again_with_every_move(visit):
    first = visit()
    first.start("connect", HUMANS)
    first.drop("44")
    second = visit()
    first.sees("open in another tab")
    second.use("Continue")
    second.drop("4")
    first.page.evaluate(_COME_BACK)  # Without a window, every tab is always visible.
    second.sees("open in another tab")
    has_discs(first, 4, "red", "yellow", "red")
    first.drop("4")
    first.page.close()
    second.use("Play here")
    has_discs(second, 4, "red", "yellow", "red", "yellow")


def test_a_tab_that_has_not_heard_of_another_cannot_write_over_its_moves(context, visit):
    context.add_init_script("delete Navigator.prototype.locks")  # As on plain HTTP.
    first = visit()
    first.start("connect", HUMANS)
    first.drop("4")
    second = visit("game/1")
    second.drop("5")
    first.press("1")
    first.use("Play here")
    has_discs(first, 5, "yellow")
    expect(first.column(1)).not_to_have_accessible_name(re.compile("red|yellow"))


def test_full_storage_is_reported_and_the_moves_are_saved_once_there_is_room(context, host, visit):
    tab = visit()
    devtools, origin = context.new_cdp_session(tab.page), re.match("http://[^/]+", host.url)[0]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.start("connect", HUMANS)
    tab.drop("44")
    tab.sees("storage is full")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tab.drop("4")
    expect(tab.page.locator("#warning")).to_be_empty()
    tab.page.reload()
    has_discs(tab, 4, "red", "yellow", "red")


def test_with_no_storage_or_service_worker_it_says_so_and_plays_on(context, visit):
    context.add_init_script(_REFUSE_ALL_STORAGE)
    tab = visit()
    tab.sees("won't let Solvecade save")
    tab.start("connect", {"Second level": "Level 8 · hard"})
    tab.drop("444")
    tab.use("Hint")
    tab.sees("proved")

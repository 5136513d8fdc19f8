"""Two browsers and a watcher, on a network that fails."""

import contextlib
import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.browser.relay import Relay
from tests.command import records, run, wait_until

TIMED = {"Turn limit": "5 s"}
_SET_VISIBILITY = """(isHidden) => {
    const state = isHidden ? "hidden" : "visible";
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def take_turns(first, second, moves):
    for tab, move in zip(itertools.cycle([first, second]), moves):
        tab.drop(move)


def shows(tab, column, discs):
    expect(tab.column(column)).to_have_accessible_name(f"Column {column}{discs}")


def saved_moves():
    return [game["moves"] for game in records(run("history --json"))]


@pytest.fixture
def relayed(visit, served, request):
    """The host, and a guest whose connection goes through the relay."""
    with contextlib.closing(Relay(served.port)) as relay:
        host = visit()
        link = host.invite(getattr(request, "param", {}))
        guest = visit(link.replace(f":{served.port}", f":{relay.port}"), PHONE)
        guest.join("Bob")
        yield host, guest, relay


def test_a_series_with_a_watcher(visit):
    host = visit()
    link = host.invite({"Columns": "8", "Turn limit": "120 s"})
    guest, watcher = visit(link, PHONE), visit(link)
    watcher.sees("Connect 4 on 8x6, with 120 seconds a turn")
    guest.join("Bob")
    watcher.sees("You are watching")
    guest.hears("Ann, red, against Bob, yellow. Game 1 · 0 drawn. Ann: To move.")
    take_turns(host, guest, "18")
    watcher.hears("Bob: Column 8")
    for tab in (guest, watcher):
        expect(tab.column(1)).to_be_disabled()
    for tab in (host, guest, watcher):
        for name in ("Hint", "Values", "Undo", "Review"):
            expect(tab.control(name)).to_have_count(0)

    guest.use("Take back")
    host.hears("Bob asks to take a move back")
    host.use("Agree")
    watcher.hears("Column 8, row 1 is empty again")
    take_turns(guest, host, "212121")
    host.sees("You win!")
    guest.sees("Ann wins!")
    for tab in (host, guest):
        tab.use("Review")
        tab.is_on("review")
    guest.use("More")
    expect(guest.control("Copy as moves")).to_be_visible()
    expect(guest.control("Copy as a link")).to_have_count(0)
    guest.use("Close", "Back", "Rematch")
    host.sees("Bob asks for a rematch")
    host.use("To the game", "Agree")

    take_turns(guest, host, "45")
    shows(watcher, 4, ". yellow")
    host.use("Resign", host.page.locator("dialog").get_by_role("button", name="Resign"))
    watcher.sees("Ann resigned")
    expect(watcher.page.locator(".wins")).to_have_text(["1 won", "1 won"])
    assert saved_moves() == ["45", "1212121"]

    host.use("End series", "End it")
    guest.sees("invitation is closed")
    assert guest.page.reload().status == 404


def test_a_reload_and_a_restart_lose_neither_the_game_nor_the_seat(visit, served):
    host = visit()
    guest = visit(host.invite(), PHONE)
    served.restart()
    guest.page.reload()
    guest.join("Bob")
    take_turns(host, guest, "44")
    served.stop()
    for tab in (host, guest):
        tab.sees("Reconnecting")
    host.use(host.column(1))
    host.sees("no connection")
    served.start()
    for tab in (host, guest):
        expect(tab.page.locator("#connection")).to_be_empty()
    take_turns(host, guest, "55")
    link = guest.page.url
    guest.page.goto("about:blank")
    host.hears("Bob is away")
    host.drop("6")
    host.page.reload()
    host.sees("Bob is away")
    guest.page.goto(link)
    guest.drop("6")
    host.hears("Bob is back")
    assert saved_moves() == ["445566"]


@pytest.mark.parametrize("way", ["up", "down"])
def test_a_move_or_its_answer_is_lost_and_it_is_made_just_once(relayed, way):
    host, guest, relay = relayed
    host.drop("4")
    expect(guest.column(5)).to_be_enabled()
    relay.doomed = way
    guest.use(guest.column(5))
    wait_until(lambda: relay.lost)
    if way == "down":
        host.drop("3")
    shows(guest, 5, ", empty")
    relay.cut()
    relay.lost.clear()
    shows(guest, 5, ". yellow")
    if way == "up":
        host.drop("3")
    guest.drop("6")
    assert saved_moves() == ["4536"]
    expect(guest.page.locator("main")).not_to_contain_text("too late")


def test_a_phone_that_sleeps_is_seen_to_be_away_and_catches_up(relayed):
    host, guest, relay = relayed
    relay.lost |= {"up", "down"}
    host.drop("4")
    host.sees("Bob is away")
    guest.sees("Reconnecting")
    relay.lost.clear()
    shows(guest, 4, ". red")
    guest.drop("4")
    assert wait_until(saved_moves) == ["44"]


def test_the_owner_frees_the_seat_of_a_guest_who_has_lost_their_cookie(visit):
    host = visit()
    guest = visit(host.invite(), PHONE)
    guest.join("Bob")
    host.drop("4")
    guest.page.context.clear_cookies()
    guest.page.reload()
    guest.sees("You are watching")
    host.use("Link", "Free the seat")
    host.sees("Free your friend's seat?")
    expect(host.control("Cancel")).to_be_focused()
    host.use("Free the seat")
    guest.sees("Ann invites you to play on as Bob")
    guest.use("Take the seat")
    guest.drop("5")
    shows(host, 5, ". yellow")


@pytest.mark.parametrize("relayed", [TIMED], indirect=True)
@pytest.mark.parametrize("absence", ["hidden", "silent"])
def test_a_mover_who_is_away_loses_no_turn_but_one_who_dawdles_does(relayed, absence):
    host, guest, relay = relayed
    host.drop("4")
    shows(guest, 4, ". red")
    if absence == "hidden":
        guest.page.evaluate(_SET_VISIBILITY, True)
    else:
        guest.page.wait_for_timeout(2500)  # The time runs out before the silence is noticed.
        relay.lost |= {"up", "down"}
    host.sees("the clock has stopped")
    host.page.wait_for_timeout(6000)
    assert "Time is up" not in host.page.get_by_role("log").text_content()
    guest.page.evaluate(_SET_VISIBILITY, False)
    relay.cut()
    relay.lost.clear()
    host.hears("Bob is back")
    guest.drop("5")
    shows(host, 5, ". yellow")
    guest.hears("Ann lost the turn")

"""A way through every screen of the page."""

import random
import re

from playwright.sync_api import expect

from solvecade.app.links import address_of
from tests.browser.driver import Tab
from tests.mines.recordings import evf, recorded
from tests.mosaic.test_pictures import ELL, image_of, saved

LOST_GAME = "44443533212332214112354626555511"
PLANNED = "44433334672642132122626"
HUMANS = {"Second seat": "Human", "Seat that starts": "First"}


def tour(browser, served, device, **options):
    """It gives each screen's name as it shows, with its tab."""
    tab = Tab(browser, served.link, device, **options)
    for part in (unseeded_tour, _solo, _mines_coach, _lists):
        for name in part(tab):
            yield name, tab
    yield from _friends(tab, lambda link: Tab(browser, link, device, **options))
    yield from _race(tab, lambda link: Tab(browser, link, device, **options))
    stranger = Tab(browser, served.url, device, **options)
    stranger.sees("its owner's arcade")
    yield "refused", stranger
    assert tab.faults == []


def unseeded_tour(tab):
    """The screens that can be reached whatever the random numbers are, and with no server."""
    for part in (_empty, _connect, _coach, _studies, _links, _every_day):
        yield from part(tab)


def _empty(tab):
    tab.is_on("menu")
    yield "menu"
    for place, words in {
        "history": "No games to show",
        "scores": "No scores yet",
        "settings": "Theme",
        "help/mines": "By touch",
        "game/99": "no such game",
    }.items():
        tab.go(place)
        tab.sees(words)
        yield f"{place.partition('/')[0]}-empty"


def _connect(tab):
    tab.set_up("connect", {"Second level": "Level 8 · hard"})
    tab.sees("You vs hard")
    yield "set-up"
    tab.paste(LOST_GAME[:19])
    tab.use("Values", "Hint")
    tab.sees("holds out the longest")
    tab.think()
    yield "game"
    tab.use("Values")
    tab.start("connect", HUMANS | {"First name": "Zoë", "Second name": "李 with a very long name"})
    tab.drop("1212121")
    tab.sees("Zoë wins!")
    yield "end"
    tab.paste(f"{LOST_GAME}66")
    tab.sees("threw the game")
    tab.think()
    yield "review"
    tab.use("Values")
    yield "review-values"
    tab.use("Try again")
    tab.is_on("exercise")
    tab.drop("7")
    tab.sees("Column 7 lets")
    yield "try-again"
    big = {"Columns": "12", "Rows": "12", "Line length": "5", "Turn limit": "120 s"}
    tab.start("connect", big)
    for column in (6, 7, 12, 6, 5):
        expect(tab.column(column)).to_be_enabled()
        with tab.moving():
            tab.column(column).press("Enter")
    yield "big-timed"


def _coach(tab):
    tab.go(f"explore?pos={LOST_GAME[:24]}")
    tab.is_on("review")
    tab.use("previous move")
    tab.drop("7")
    tab.use("Threats")
    tab.think()
    yield "variation"
    tab.use("More")
    yield "more"
    tab.use("Set up a position")
    tab.is_on("exercise")
    yield "editor"
    tab.go("learn")
    tab.use(re.compile("A forcing run"))
    tab.sees("Follow the numbers")
    tab.think()
    yield "lesson"
    tab.use("Try it", "Show the move")
    tab.sees("It comes back")
    yield "puzzle"
    tab.go("learn")
    tab.sees("Solve puzzles")
    yield "learn"
    tab.use("Progress")
    tab.sees("0 of 1 solved")
    yield "progress"


def _studies(tab):
    tab.go(f"explore?pos={PLANNED}")
    tab.sees("wins by a plan")
    yield "plan"
    tab.use("Try plan")
    tab.drop("3")
    tab.sees("The plan's move")
    yield "plan-trial"
    tab.go("enter")
    tab.fill_in({"Who began": "Ann", "The other player": "Ben", "Moves": "4141424"})
    yield "enter"
    tab.use("Review")
    tab.sees("A slip")
    tab.use("More", "Write a note")
    tab.fill_in({"Note": "Look up before you drop."})
    yield "note"
    tab.use("Save")
    tab.sees("Your note")
    yield "slip"
    tab.go("openings/first")
    tab.drop("4")
    tab.sees("It comes back")
    yield "drill"
    tab.use("Explore")
    tab.sees("The course plays")
    tab.think()
    yield "explorer"
    club = {"Turn limit": "None", "Club rules": "Five-in-a-Row, pie rule"}
    tab.start("connect", HUMANS | club)
    tab.drop("5")
    tab.sees("Swap")
    yield "club"
    tab.set_up("connect", {"Club rules": "None"})


def _links(tab):
    tab.go("new/link")
    tab.fill_in({"Your name": "Ann"})
    yield "link-set-up"
    tab.use("Play")
    tab.drop("4")
    tab.sees("Send your move")
    yield "link-to-send"
    tab.go(address_of("turn", {"pos": "1212121", "id": "0123abcd", "from": "Bob"}))
    tab.sees("Bob wins!")
    yield "link-lost"
    tab.go(address_of("turn", {"pos": "121", "id": "0123abcd", "from": "Bob"}))
    tab.sees("Your game has moved on")
    yield "link-old"
    tab.go(address_of("shared/hanoi", {"game": "--disks 1", "time": "4321.000"}))
    tab.sees("To beat")
    yield "time-to-beat"
    tab.use(tab.peg("A"), tab.peg("C"))
    tab.sees("You beat the time")
    yield "time-beaten"


def _every_day(tab):
    tab.go("daily")
    tab.sees("Streak")
    yield "daily"
    tab.use("Play Minesweeper")
    tab.sees("Daily, 20")
    yield "daily-board"
    tab.go("minefield?pos=5x3x3/01HHH/02HFH/01HHH")
    tab.sees("1-2-1")
    yield "mines-analysis"
    tab.use(tab.cell(1, 1))
    tab.sees("This is impossible")
    yield "mines-clash"
    tab.go("pictures")
    tab.sees("Picture 1")
    yield "gallery"
    tab.choose_file("Open a picture", "ell.jpg", saved(image_of(ELL, 50), "JPEG"))
    expect(tab.page.locator(".preview rect").first).to_be_visible()
    yield "own-picture"
    tab.use("Play")
    tab.fill_in({"Speed": "Speed: fastest"})
    tab.use("Solve")
    tab.sees("Solved!")
    expect(tab.page.locator(".cells.fitted")).to_be_visible()
    yield "picture-solved"
    tab.go("print/mines")
    tab.use("Make the sheet")
    tab.sees("ready")
    yield "print"
    tab.go("times")
    tab.sees("Best times")
    yield "times"


def _solo(tab):
    tab.set_up("mines", {"Level": "Custom", "Columns": "999"})
    tab.sees("can't be played")
    yield "mines-set-up"
    for level in ("Beginner", "Expert"):
        tab.start("mines", {"Level": level, "First click": "Opens a zero"})
        for _ in range(3 if level == "Beginner" else 14):
            with tab.moving():
                tab.use("Step")
        tab.use("Chances", "Hint")
        tab.sees(re.compile("Hint(?!H).*(column|mine)"))
        tab.think()
        yield f"mines-{level.lower()}"
    tab.use("Mosaic")
    tab.sees("Tries")
    tab.use(*["Step"] * 5)
    yield "backtracking"
    tab.start("mines", {"Level": "Custom", "Columns": "9", "Rows": "9", "Mines": "60"})
    for x in range(9):
        if tab.control("Step").count():
            tab.use(tab.cell(x, 4))
    tab.sees("A mine!")
    tab.think()
    yield "mines-lost"
    tab.start("mosaic", {"Clues": "Fewest"})
    for _ in range(8):
        with tab.moving():
            tab.use("Step")
    tab.use("Hint")
    tab.think()
    yield "mosaic"
    tab.set_up("hanoi", {"Disks": "8", "Pegs": "4"})
    tab.sees("8 disks, 4 pegs")
    yield "hanoi-set-up"
    tab.use("Play")
    for _ in range(12):
        with tab.moving():
            tab.use("Step")
    tab.use("Hint")
    tab.think()
    yield "hanoi"
    tab.fill_in({"Speed": "Speed: fastest"})
    tab.use("Solve")
    tab.sees("Solved!")
    yield "hanoi-solved"


def _mines_coach(tab):
    tab.go("history")
    tab.choose_file("Open a replay", "game.evf", evf(recorded(random.Random(5))))
    tab.use("Next slip")
    tab.sees("The lit numbers")
    tab.use("Chances")
    tab.think()
    yield "mines-review"
    tab.use("Try again")
    tab.sees("A safe cell was there")
    yield "mines-try-again"
    tab.go("learn")
    tab.fill_in({"Game": "Minesweeper"})
    tab.use(re.compile("Reduced patterns"))
    tab.think()
    yield "mines-lesson"
    tab.use("Try it", "Show the move")
    tab.think()
    yield "mines-drill"
    tab.go("progress")
    tab.sees("Win rate")
    yield "mines-progress"


def _lists(tab):
    tab.go("scores")
    tab.sees("Zoë")
    yield "scores"
    tab.go("history")
    tab.sees("Zoë")
    yield "history"
    tab.use(re.compile("^Delete game"))
    yield "delete"
    tab.use("Cancel", re.compile("^Replay game"))
    tab.use(*["next move"] * 5)
    tab.sees("Move 5 of")
    yield "replay"
    tab.go("")
    tab.use("Paste moves")
    yield "paste"
    tab.use("Cancel")


def _friends(host, opened):
    host.set_up("friend")
    host.sees("Host vs a friend")
    yield "friend-set-up", host
    link = host.invite()
    yield "invite", host
    guest = opened(re.sub(r".*/join", host.page.url.partition("/#")[0] + "/join", link))
    guest.sees("invites you")
    yield "join", guest
    guest.join("Bob")
    for tab, move in zip([host, guest] * 3, "445533", strict=True):
        tab.drop(move)
    guest.use("Take back")
    host.sees("Bob asks")
    yield "asked", host
    host.use("Decline")
    guest.sees("said no")
    yield "friend", guest
    watcher = opened(guest.page.url)
    watcher.sees("You are watching")
    yield "watching", watcher
    host.drop("6")
    guest.use("Rematch")
    host.sees("for a rematch")
    yield "rematch", host
    guest.page.close()
    host.sees("Bob is away")
    host.use("Link")
    yield "link", host
    host.press("Escape")
    host.use("Menu")
    host.is_on("menu")
    yield "menu-full", host
    assert guest.faults == watcher.faults == []


def _race(host, opened):
    host.set_up("mines")
    host.use("Race")
    host.sees("vs a friend")
    yield "race-set-up", host
    host.use("Invite")
    host.sees("A Minesweeper race")
    link = host.page.locator("main #link").input_value()
    guest = opened(re.sub(r".*/join", host.page.url.partition("/#")[0] + "/join", link))
    guest.fill_in({"Your name": "Bob"})
    guest.use("Take the seat", "Ready")
    yield "race-ready", guest
    host.use("Ready")
    expect(guest.control("Give up")).to_be_visible()
    yield "race", guest
    assert guest.faults == []

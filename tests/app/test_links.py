"""Games that are carried by links."""

import os
import urllib.parse
from pathlib import Path

import pytest

from solvecade.app import links
from solvecade.app.context import AppContext
from solvecade.app.controls import Effect
from solvecade.app.registry import Registry
from solvecade.app.storage.store import Store
from solvecade.connect import Board
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.desktop import run_in_thread
from tests.app.driver import Clock, Person, score_rows, statuses
from tests.command import typed

SITE = "https://example.org/arcade/"


def on_the_site(device):
    store = Store(Path(os.environ["SOLVECADE_HOME"], f"{device}.db"), has_shared_memory=False)
    context = AppContext(store, run_in_thread, seed=1, site_url=SITE)
    context.clock = Clock()
    context.use_graphics()
    return Person(registry=Registry(context))


def address_from(person, command="link"):
    link = person.command(command).text
    assert link.startswith(f"{SITE}#")
    return link.partition("#")[2]


def take_turns(mover, other, moves):
    for move in moves:
        other.go(address_from(mover.press(move)))
        mover, other = other, mover


@pytest.fixture
def ann():
    return on_the_site("ann").start("link", {"Your name": "Ann & co", "Your colour": "Yellow"})


@pytest.fixture
def ben():
    return on_the_site("ben").go("new/link").fill_in({"Your name": "Ben"}).go("")


def test_two_people_play_a_game_by_sending_links_and_each_keeps_one_copy(ann, ben):
    take_turns(ann, ben, "1212121")
    assert [(s.name, s.colour) for s in ben.view.seats] == [("Ben", "red"), ("Ann & co", "yellow")]
    assert [(s.name, s.colour) for s in ann.view.seats] == [("Ann & co", "yellow"), ("Ben", "red")]
    assert (ann.wait(1).view.ending.result, ben.view.ending.result) == (1, -1)
    for person in (ann, ben):
        assert person.go("history").text.count("Ann & co won after 7 moves, practice") == 1
        assert person.store.scores() == []


def test_neither_can_move_for_the_other_or_ask_the_solver(ann, ben):
    ben.go(address_from(ann.press("4")))
    for person, name in ((ann, "4"), (ann, "hint"), (ben, "hint"), (ben, "undo")):
        with pytest.raises(InputError):
            person.press(name)
    assert ann.press("undo", "5").moves == ["5"]


def test_aids_that_were_left_on_in_other_games_stay_off(ann, ben):
    for aid in ("values", "threats"):
        ann.context.set_preference(f"connect.{aid}", True)
    take_turns(ann, ben, "121213")
    board = ann.view.board
    assert (board.overlay, {mark.role for mark in board.marks} - {"last"}) == (None, set())


def test_the_friend_may_start_and_a_rematch_is_another_game(ben):
    ann = on_the_site("ann").start("link", {"Who starts": "Your friend", "Columns": "4"})
    ben.go(address_from(ann))
    take_turns(ben, ann, "1212121")
    ben.go(address_from(ann.press("again", "3")))
    assert (ben.moves, ben.view.variant) == (["3"], "Connect 4 on 4x6")
    assert ben.view.board.may_move


def test_a_game_by_link_waits_in_the_history_and_takes_a_pasted_reply(ann, ben):
    reply = ben.go(address_from(ann.press("4"))).press("3").command("link").text
    ann = on_the_site("ann").go("history").press("resume 1")
    assert not ann.view.board.may_move
    assert ann.paste(f"Your go: {reply}.").moves == ["4", "3"]
    assert ann.view.board.may_move


def test_an_old_link_or_ones_own_changes_nothing_unless_asked(ann, ben):
    first = address_from(ann.press("4"))
    assert ben.go(first).go(first).address == "game/1"
    ann.go(address_from(ben.press("3"))).press("5")
    for link in (first, address_from(ann)):
        assert "Your game has moved on" in ann.go(link).text
        assert ann.press("mine").moves == ["4", "3", "5"]
    assert ann.go(first).press("link").view.board.may_move
    assert (ann.address, ann.moves) == ("game/2", ["4"])


def test_a_reply_to_a_move_that_was_taken_back_is_not_added(ann, ben):
    ben.go(address_from(ann.press("4"))).press("3")
    ann.press("undo", "5").go(address_from(ben))
    assert "doesn't follow from your game" in ann.text
    assert ann.press("mine").moves == ["5"]


def test_no_cut_or_changed_link_opens_as_another_game(ann, ben):
    take_turns(ann, ben, "44")
    whole = address_from(ann.press("5"))
    for link in (*(whole[:end] for end in range(4, len(whole))), whole.replace("445", "446")):
        assert "cut off or changed" in ben.go(link).text
    assert "past the limit of 5,000 characters" in ben.go(whole + "0" * 5000).text
    query = urllib.parse.quote(whole.partition("?")[2], safe="=&%+")
    assert ben.go(f"turn?{query}).").moves == ["4", "4", "5"]


@pytest.mark.parametrize(
    ("path", "parameters", "cause"),
    [
        ("turn", {"pos": "48", "id": "0123abcd"}, "no column 8"),
        ("turn", {"pos": "4_", "id": "0123abcd"}, "no game that is played by link"),
        ("turn", {"pos": "4", "id": '"%'}, "no game that is played by link"),
        ("turn", {"pos": "4", "id": "0123abcd", "from": "\x1b[2J"}, "control character"),
        ("shared/chess", {"game": "e4"}, "no game 'chess'"),
        ("shared/hanoi", {"game": "--disks 3", "time": "nan"}, "not a time to beat"),
        ("shared/mosaic", {"game": "2x1:1a"}, "more than one solution"),
    ],
)
def test_a_whole_link_with_no_game_in_it_names_the_cause(ben, path, parameters, cause):
    assert cause in ben.go(links.address_of(path, parameters)).text
    assert not ben.view


@pytest.mark.slow
def test_a_finished_game_is_shared_for_review_in_its_own_colours(ben):
    ann = on_the_site("ann").connect(colour="yellow").press(*"1212121")
    shared = address_from(ann, "share")
    assert address_from(ann.go("replay/1"), "share") == shared
    assert Board.parse(ann.command("share").text) == Board.from_moves("1212121")
    view = ben.go(shared).view
    assert (view.review.is_coached, view.review.turning_point) == (True, 6)
    assert view.board.contents.red == "O"


def solve_alone(person, seconds):
    """Make the solver's moves without asking it, and take so long once the clock has started."""
    while not (record := person.record).outcome:
        if person.view.clock.is_running:
            person.wait(seconds)
            seconds = 0
        person.press(";".join(record.game.solver.hint(record.state, None, Limit()).moves))
    return person


@pytest.mark.parametrize(
    ("kind", "choices"),
    [("mines", {"No guessing": "On"}), ("mosaic", {"Size": "5x5"}), ("hanoi", {"Pegs": "4"})],
)
def test_a_board_is_shared_with_a_time_to_beat(ben, kind, choices):
    ann = solve_alone(on_the_site("ann").start(kind, choices), 30)
    shared = address_from(ann, "share")
    assert "0:30.0" in ben.go(shared).text
    if kind != "hanoi":  # Its board is saved before any move, so it can be opened again.
        ben = on_the_site("ben").go(ben.go("").go("game/1").address)
    solve_alone(ben, 20)
    assert ben.command("share").text.split("&")[0] == f"{SITE}#{shared}".split("&")[0]
    assert ben.view.ending.note.startswith("You beat the time by 10.0")
    assert ben.store.scores() == []


def test_help_gives_no_time_to_beat_and_beats_none(ben):
    ann = solve_alone(on_the_site("ann").start("hanoi"), 30)
    solve_alone(ben.go(address_from(ann, "share")).press("hint"), 1)
    assert "the time doesn't count" in ben.view.ending.note
    assert "time=" not in address_from(ben, "share")


def test_a_board_that_is_too_big_for_a_link_says_so():
    choices = {"Level": "Custom", "Columns": "200", "Rows": "200", "Mines": "1"}
    ann = on_the_site("ann").start("mines", choices).press("r 0 0")
    assert "too big for a link" in ann.command("share").refusal


@pytest.mark.parametrize(
    ("typed_in", "start"),
    [
        (" example.org/arcade/#history ", "https://example.org/arcade/#"),
        ("http://localhost:8000", "http://localhost:8000/#"),
        ("javascript:alert(1)", None),
        ("my site", None),
    ],
)
def test_a_setting_makes_the_installed_programs_links_lead_to_a_site(typed_in, start):
    settings = Person("window").go("settings").fill_in({"Site": typed_in})
    assert ("not a web address" in settings.text) == (start is None)
    link = Person().go("explore?pos=4453").command("copy link")
    expected = (Effect.COPY, f"{start}explore?pos=4453") if start else None
    assert (link.effect, link.text) == (expected or (Effect.COPY_LINK, "explore?pos=4453"))


def test_the_terminal_plays_by_link_with_someone_on_the_site(ben):
    said = typed("--terminal", "settings", f"site {SITE}", "", "play by link", *[""] * 6, 4, "link")
    [link] = (word for word in said.split() if word.startswith(f"{SITE}#"))
    reply = ben.paste(link).press("3").command("link").text
    typed("history --resume 1", "paste", reply, 5)
    assert (statuses(), score_rows()) == (["Unfinished after 3 moves, practice"], {})


def test_the_site_says_what_needs_the_installed_program(ben):
    for address in ("new/friend", "new/link", "new/connect", "new/mines"):
        assert "the installed program" in ben.go(address).text

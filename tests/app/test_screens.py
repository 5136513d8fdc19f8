"""The screens around the games: the way between them, their forms and lists, and pasting."""

import random

import pytest

from solvecade.app import registry
from solvecade.app.controls import Command, Effect, Field
from solvecade.app.messages import OpenFile, Paste, Press, Resize, SetField, Tick
from solvecade.app.screen import Pager, Row, Submit
from solvecade.core.errors import InputError, SolvecadeError
from tests.app.driver import Person, connect, score_rows, statuses
from tests.command import ROOT

EVEN_GRID = ".......\n" * 3 + "R.....Y\n" * 3


def sample(name):
    return (ROOT / "tests" / "samples" / name).read_text("utf-8")


def test_back_retraces_the_way_but_a_game_leads_back_to_the_menu():
    person, way_back = Person("window").go(""), []
    connect().act(*"1212121")
    person.press("history", "replay 1", "coach", "go 6", "level 1")
    while person.screen.location.back_label:
        way_back.append((person.screen.title, person.screen.location.back_label))
        person.back()
    assert way_back == [("Connect-N", "Back"), ("Review", "Back"), ("History", "Menu")]
    assert person.press("new/hanoi", "play").back().address == ""


def test_back_returns_to_a_review_just_as_it_was_left():
    person = Person().paste("4455637").press("go 4", "1")
    assert person.view == Person.back(person.press("set-up")).view
    assert person.moves == [*"44551"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("nowhere", "There is no page 'nowhere'"),
        ("new/chess", "no game 'chess'"),
        ("game/7", "There is no such game"),
        ("game/x", "named by its number"),
        ("explore?pos=48", "column 8"),
        ("practice/hanoi", "has no puzzles"),
        ("practice/connect?lesson=99", "no lesson"),
        ("backtracking/0x0", "0"),
        ("friend/abc", "invitation is closed"),
    ],
)
def test_an_address_that_leads_nowhere_says_why(address, cause):
    person = Person("server").go(address)
    assert (cause in person.text, person.address, person.view) == (True, address, None)
    assert person.back().address == ""


def test_the_set_up_is_remembered_and_says_why_it_cannot_be_played():
    person = Person("window").go("new/mines").fill_in({"Level": "Custom", "Columns": "300"})
    [submit] = Person("window").go("new/mines").parts(Submit)
    assert (submit.remark.heading, "255" in submit.remark.words) == ("That can't be played", True)
    with pytest.raises(InputError, match="255"):
        person.press("play")


def test_a_preference_that_makes_no_sense_gives_way_to_the_default():
    for name in ("theme", "connect.width", "connect.first.name"):
        Person().store.set_preference(name, [99])
    person = Person("window").start("connect")
    assert (person.screen.preferences.theme, person.view.variant) == ("dark", "Connect 4 on 7x6")


def test_a_setting_takes_effect_and_is_remembered():
    assert not Person("window").go("settings").fill_in({"Sound": "Off"}).screen.preferences.sound
    assert not Person("server").go("").screen.preferences.sound


def test_a_page_cannot_name_a_file_or_a_class_to_run(tmp_path):
    (tmp_path / "bot.py").write_text("def agent(o, c): return 0")
    connect(second=str(tmp_path / "bot.py")).press("4").session.close()
    page = Person("server").go("new/connect")
    for name, value in (("second", "bot.py"), ("second.kind", "bot"), ("second.kind", 3)):
        with pytest.raises(InputError):
            page.send(SetField(name, value))
    assert "plays only in the installed program's window" in page.go("game/1").text


def test_leaving_the_set_up_stops_the_making_of_a_puzzle():
    person = Person("window").go("new/mosaic")
    person.fill_in({"Size": "Custom", "Columns": "120", "Rows": "120", "Clues": "Fewest"})
    assert person.session.handle(Press("play")).is_loading
    assert "Making it…" in person.text
    assert (person.back().address, person.screen.is_loading) == ("", False)


def test_the_history_is_filtered_and_paged_by_its_address():
    for moves in ("1212121", "1212", "12", "3434343"):
        connect().act(*moves)
    person = Person("window").send(Resize(2)).go("history")
    assert [row.commands[-1].name for row in person.parts(Row)] == ["delete 4", "delete 2"]
    assert person.press("next page").parts(Pager)[0].label == "Page 2 of 2"
    assert (person.address, person.command("copy 1").text) == ("history?page=2", "1212121")
    person.fill_in({"Result": "Unfinished", "Show": "False starts too"})
    assert (person.address, len(person.parts(Row))) == ("history?result=unfinished&show=true", 2)
    assert person.back().address == ""


def test_deleting_a_game_keeps_its_score_and_a_reset_keeps_the_history():
    for _ in range(2):
        connect().act(*"1212121")
    Person().go("history").press("delete 1")
    assert (len(statuses()), score_rows()["Player 1 vs Player 2"][0]) == (1, "2")
    Person().go("scores").press("reset")
    assert (len(statuses()), score_rows()) == (1, {})


@pytest.mark.parametrize("address", ["", "history", "new/connect", "new/mines", "new/mosaic"])
def test_whatever_is_pasted_anywhere_opens_in_its_own_game(address):
    texts = {
        "https://solver.example/?pos=4453": "connect",
        "Where did I go wrong in https://solver.example/?pos=4453 today?": "connect",
        "4x2:0,0,u10": "mines",
        sample("mines.sav"): "mines",
        sample("mosaic.sav"): "mosaic",
        "--pegs 4 --from AAB": "hanoi",
    }
    person = Person("window")
    assert {text: person.go(address).paste(text).view.board.game for text in texts} == texts


@pytest.mark.parametrize(
    ("text", "cause"),
    [("asdf qwer", "no position. Give moves"), ("--disks abc", "whole number"), ("", "empty")],
)
def test_pasting_what_is_no_game_says_why_and_stays(text, cause):
    person = Person("window").go("history")
    with pytest.raises(InputError, match=cause):
        person.paste(text)
    assert person.settle().screen.title == "History"


@pytest.mark.parametrize("colour", ["red", "yellow"])
def test_a_grid_that_does_not_say_who_is_to_move_asks_with_two_buttons(colour):
    person = Person("server").go("").paste(EVEN_GRID)
    assert [c.label for c in person.parts(Command)] == ["Red to move", "Yellow to move"]
    view = person.act(colour)
    discs = view.board.contents
    assert (view.seats[view.board.mover].colour, view.board.may_move) == (colour, True)
    assert discs.rows[-1][0] == discs.red


def test_another_programs_replay_opens_in_review_and_is_not_saved():
    person = (
        Person("server").go("history").send(OpenFile("game.rawvf", sample("game.rawvf").encode()))
    )
    assert (person.view.title, statuses()) == ("Review", [])
    assert "is not saved" in person.after_a_restart().text


def test_after_a_restart_a_timed_game_waits_paused():
    person = Person("server").connect(turn_limit=5).press("4")
    again = person.after_a_restart().wait(20)
    assert (again.moves, again.command("pause").is_on, again.address) == (["4"], True, "game/1")


def test_games_that_nobody_is_at_give_way_and_reopen_from_the_file(monkeypatch):
    monkeypatch.setattr(registry, "MOST_OPEN_FOR_THE_OWNER", 2)
    first = Person("server").start("hanoi").press("A B")
    location = first.screen.location
    first.another_page().start("hanoi")
    with pytest.raises(InputError, match="2 games and reviews are open"):
        first.another_page().start("hanoi")
    first.go("").another_page().start("hanoi").go("")
    assert first.go(location.address, location.key).moves == ["A B"]
    assert first.screen.location.key != location.key


def test_only_so_many_solvers_work_at_once(monkeypatch):
    monkeypatch.setattr(registry, "MOST_SOLVERS", 1)
    busy = Person("server").start("hanoi", {"Disks": "8"}).press("solve")
    other = busy.another_page().start("hanoi")
    with pytest.raises(InputError, match="solvers are at work"):
        other.press("hint")
    busy.go("")
    assert other.act("hint").remarks


def test_a_new_screen_needs_only_a_route(extras):
    person = Person("window").go("").press("wishes")
    person.fill_in({"Wish": "rain", "Urgency": "Later"}).press("add")
    assert [(row.title, row.below) for row in person.parts(Row)] == [("rain", "Wanted later")]
    assert person.press("grant rain").parts(Row) == []


@pytest.mark.parametrize("host", ["terminal", "window", "server"])
def test_no_message_on_any_screen_raises_anything_but_a_refusal(host):
    rng, person, titles = random.Random(1), Person(host).go(""), set()
    connect().act(*"1212121")
    junk = ["", "1", "-1", "9" * 30, "\ud800", "a\0", "speed x", "go 1", "type ?", "r 0 0"]
    costly = "play", "puzzles", "level", "overlay", "solve"
    for _ in range(400):
        commands = [c for c in person.parts(Command) if c.effect in (Effect.PRESS, Effect.LINK)]
        names = [c.name for c in commands if not c.name.startswith(costly)] or junk
        fields = [field.name for field in person.parts(Field)] or junk
        message = rng.choice(
            [
                *[Press(rng.choice(names))] * 4,
                Press(rng.choice(junk)),
                SetField(rng.choice(fields), rng.choice([*junk, -1, 0, 1, 99])),
                Paste(rng.choice(junk)),
                None,
            ]
        )
        try:
            person.send(message) if message else person.back()
        except SolvecadeError:
            person.session.handle(Tick())
        titles.add(person.screen.title)
    assert len(titles) > 8

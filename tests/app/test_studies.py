"""Variations, notes, games from a real board, and the exported review."""

import json
import re

import pytest

from solvecade.app.messages import OpenFile
from solvecade.app.storage import transfer
from solvecade.app.storage.store import Store
from solvecade.core.errors import InputError
from tests.app.driver import Person, connect, statuses
from tests.command import run_here as run

GAME, HOSTILE = "12121232", "</p><script>alert(1)</script> & 'so' on"


def write(person, note):
    return person.press("note").fill_in({"Note": note}).press("save")


def test_variations_and_notes_are_there_after_a_restart():
    review = write(Person("window").paste(GAME).press("go 4", "5", "6"), "Why not this?")
    assert (review.moves, review.view.remarks[1].words) == ([*"121256"], "Why not this?")
    write(review.press("main", "go 7"), "The blunder")
    again = Person("window").go("review/1")
    assert [move.text for move in again.view.review.moves] == [*GAME]
    assert again.view.review.moves[6].note == "The blunder"
    assert again.act("go 4 5", "last").remarks[1].words == "Why not this?"
    assert statuses() == ["Yellow won after 8 moves, practice"]


def test_a_line_that_the_coach_plays_out_is_not_saved_and_a_variation_can_be_deleted():
    review = Person().paste(GAME).press("go 6", "show", "main", "go 2", "7", "7", "6")
    review.press("back", "delete")
    again = Person().go("review/1")
    assert [move.others for move in again.view.review.moves if move.others] == [("7",)]
    assert len(again.act("go 2 7").review.moves) == 3
    assert again.press("main").command("delete") is None


def test_two_pages_keep_each_others_notes():
    first = Person("server").paste(GAME)
    second = first.another_page().go("review/1")
    write(first.press("go 1"), "One")
    write(second.press("go 2"), "Two")
    assert [move.note for move in Person().go("review/1").view.review.moves[:2]] == ["One", "Two"]


def test_an_analysis_becomes_a_study_that_opens_as_it_was_left():
    board = Person("window").go("explore").press("4", "4", "back", "3", "main", "last")
    assert statuses() == []
    write(board, "The main line").press("5")
    assert (board.address, statuses()) == ("review/1", ["A study, from 2 moves"])
    study = Person("window").go("history").press("open 1")
    assert (study.view.title, study.moves) == ("Analysis", [*"445"])
    assert (study.view.review.moves[1].others, study.view.review.moves[1].note) == (
        ("3",),
        "The main line",
    )
    assert Person().go("").command("continue").refusal


def test_a_study_that_has_grown_by_several_moves_opens_at_its_end():
    write(Person("window").go("explore").press("4"), "The centre").press("4", "5", "3")
    study = Person("window").go("history").press("open 1")
    assert study.moves == [*"4453"]
    assert study.press("2").moves == [*"44532"]


def test_notes_go_with_an_export_and_with_a_deleted_game(tmp_path):
    write(Person().paste(GAME).press("go 1"), "Here")
    other = Person(store=Store(tmp_path / "other.db"))
    for _ in range(2):
        other.send(OpenFile("export.db", transfer.export(Store())))
    assert other.go("review/1").view.review.moves[0].note == "Here"
    other.store.delete(1)
    assert other.store.rows("SELECT * FROM game_notes") == []


@pytest.mark.parametrize("text", [f"Ann vs Ben: {GAME}", f"Ann v. Ben\r\n{GAME}\r\n"])
def test_a_pasted_game_keeps_its_names(text):
    assert Person().paste(text).view.ending.headline == "Ben wins!"


def test_a_game_is_typed_in_one_go_and_an_unfinished_one_becomes_a_study():
    form = {"Who began": "Ann", "The other player": " Ben ", "The first disc": "Yellow"}
    review = Person("window").go("learn").press("enter").fill_in(form | {"Moves": "1 2 1 2 1 2 1"})
    assert [(seat.name, seat.colour) for seat in review.act("review").seats] == [
        ("Ann", "yellow"),
        ("Ben", "red"),
    ]
    typing = Person("window").go("enter").fill_in({"Moves": "448"})
    with pytest.raises(InputError, match="no column 8"):
        typing.press("review")
    typing.fill_in({"Moves": "445"}).press("review")
    assert statuses() == ["A study, from 3 moves", "Ann won after 7 moves, practice"]


def test_an_export_is_one_file_in_which_names_and_notes_stay_text():
    review = Person().go("enter").fill_in({"Who began": "<i>Ann", "Moves": GAME}).press("review")
    page = (
        write(review.press("go 2", "7"), HOSTILE).press("export").screen.download.content.decode()
    )
    assert (page.count("<script"), "<i>" in page, "http" in page) == (1, False, False)
    assert "&lt;/p&gt;&lt;script&gt;alert(1)" in page
    sections = set(re.findall(r'<section id="(\w+)"', page))
    assert len(sections) == 1 + len(GAME) + 1
    assert set(re.findall(r'href="#(\w+)"', page)) == sections
    assert review.press("first").screen.download is None


def test_the_command_reviews_a_saved_game_and_writes_over_no_other_file(tmp_path):
    connect("human:Ann", "human:Ben").press(*"4141424")
    write(Person().go("review/1").press("go 6"), "Look up")
    assert "Note on move 6: Look up" in run("connect review --saved 1").stdout
    rows = [*map(json.loads, run("connect review --saved 1 --json").stdout.splitlines())]
    assert [(row["ply"], row["player"]) for row in rows if row["slip"]] == [(5, "Ben")]
    page = tmp_path / "game.html"
    for _ in range(2):
        run(f"connect review --saved 1 --output {page}")
    assert "Look up" in page.read_text()
    page.write_text("Mine")
    assert "--force" in run(f"connect review --saved 1 --output {page}").stderr
    assert page.read_text() == "Mine"
    assert "no saved game 2" in run("connect review --saved 2").stderr

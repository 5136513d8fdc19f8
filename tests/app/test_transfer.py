"""Moving a history between devices."""

import contextlib
import random
import shutil
import sqlite3
from pathlib import Path

import pytest

from solvecade.app.messages import OpenFile
from solvecade.app.screen import Row, Table
from solvecade.app.storage import progress, transfer
from solvecade.app.storage.store import Store
from solvecade.core.errors import InputError
from tests.app.driver import Person
from tests.command import ROOT, records, run_here

FIXTURES = Path(__file__).parent / "fixtures"
YOU = progress.LearnerId("You", "connect")


@pytest.fixture
def phone(tmp_path):
    return Person("window", store=Store(tmp_path / "phone.db", has_shared_memory=False))


@pytest.fixture
def desktop():
    return Person("window")


def export_of(person):
    return person.go("history").press("export").screen.download


def carry(source, target):
    """It gives what the target is told."""
    download = export_of(source)
    [notice] = target.send(OpenFile(download.name, download.content)).session.take_notices()
    return notice


def history_of(person):
    return [
        (row.title, row.below.split("·  ")[-1]) for row in _on(person, "history?show=true", Row)
    ]


def scores_of(person):
    return sorted(str(row) for table in _on(person, "scores", Table) for row in table.rows)


def _on(person, address, kind):
    return person.go(address).parts(kind)


def win(person):
    return person.connect().press(*"1212121")


def test_both_devices_end_up_with_everything_once_in_the_order_that_it_was_played(phone, desktop):
    win(phone)
    desktop.start("hanoi", {"Disks": "1"}).press("A C")
    win(phone).press("review")
    desktop.connect().press("4")
    assert carry(phone, desktop) == "Added 2 games."
    assert carry(desktop, phone) == "Added 2 games, skipped 2 that you have already."
    assert carry(phone, desktop) == "Added 0 games, skipped 4 that you have already."
    for person in (phone, desktop):
        titles = [title[:5] for title, _ in history_of(person)]
        assert titles == ["Playe", "Playe", "Tower", "Playe"]
        assert sorted(score.wins for score in person.store.scores()) == [1, 2]
    assert history_of(phone) == history_of(desktop)
    for kept in (progress.reviews, progress.mistakes):
        assert kept(desktop.store, YOU) == kept(phone.store, YOU)


def test_a_game_that_was_played_on_elsewhere_is_brought_up_to_date(phone, desktop):
    desktop.connect().press(*"1212")
    carry(desktop, phone)
    phone.go("game/1").press(*"121")
    assert carry(desktop, phone).startswith("Added 0 games, skipped 1")
    assert carry(phone, desktop) == "Added 0 games, brought 1 up to date."
    assert history_of(desktop) == [("Player 1 vs Player 2", "Player 1 won after 7 moves")]
    assert scores_of(desktop) == scores_of(phone) != []
    assert desktop.go("game/1").view.ending


def test_a_game_that_went_two_ways_is_kept_twice_and_scored_once(phone, desktop):
    desktop.connect().press(*"1212")
    carry(desktop, phone)
    phone.go("game/1").press(*"3132313")
    desktop.go("game/1").press(*"121")
    for _ in range(2):
        carry(phone, desktop)
        assert [status.endswith("practice") for _, status in history_of(desktop)] == [False, True]
    assert [score.wins for score in desktop.store.scores()] == [1]


def test_the_result_of_a_deleted_game_comes_along_and_takes_no_other_games_id(phone, desktop):
    win(phone).go("history").press("delete 1")
    for _ in range(2):
        carry(phone, desktop)
    win(desktop)
    assert (len(history_of(desktop)), desktop.store.scores()[0].wins) == (1, 2)


def test_puzzles_and_unset_preferences_come_along(phone, desktop):
    phone.go("settings").fill_in({"Sound": "Off", "Theme": "Light"})
    desktop.go("settings").fill_in({"Theme": "Dark"})
    phone.go("practice").press("answer")
    for _ in range(2):
        carry(phone, desktop)
    assert progress.attempts(desktop.store, YOU) == progress.attempts(phone.store, YOU) != []
    assert (desktop.screen.preferences.sound, desktop.screen.preferences.theme) == (False, "dark")


def test_an_export_holds_no_invitation(phone):
    owner = Person("server").start("friend")
    code = owner.address.removeprefix("friend/")
    Person(registry=owner.registry, code=code, key="key").go("").fill_in(
        {"Your name": "Ben"}
    ).press("join")
    owner.press("4")
    assert code.encode() not in export_of(owner).content
    carry(owner, phone)
    assert history_of(phone) == [("Host vs Ben", "Unfinished after 1 move, practice")]


def test_an_imported_game_never_runs_the_code_that_it_names(phone, desktop):
    phone.go("new/connect").fill_in({"Second seat": "Bot"}).fill_in({"Second file": "evil.py"})
    phone.connect(second=str(ROOT / "examples" / "bot.py")).press("4")
    carry(phone, desktop)
    assert "never in a game that was imported" in desktop.go("game/1").text
    assert "evil.py" not in desktop.go("new/connect").text


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.stem)
def test_a_saved_file_of_any_version_is_imported_whole(fixture, home, tmp_path):
    def everything():
        games = [game | {"id": 0} for game in records(run_here("history --json"))]
        return games, sorted(map(str, records(run_here("scores --json"))))

    assert run_here("history --import", fixture).returncode == 0
    games, scores = everything()
    (home / "solvecade.db").unlink()
    shutil.copyfile(fixture, home / "solvecade.db")
    own_games, own_scores = everything()
    assert [game | {"practice": 0} for game in games] == [g | {"practice": 0} for g in own_games]
    assert scores == own_scores
    assert records(run_here("history --json --import", fixture))[0]["added"] == 0
    assert everything() == (own_games, own_scores)


def with_a_trigger(content):
    with contextlib.closing(sqlite3.connect(":memory:")) as tables:
        tables.deserialize(content)
        tables.execute("CREATE TRIGGER t AFTER UPDATE ON games BEGIN SELECT 1; END")
        return tables.serialize()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content[:5000], "cut off"),
        (lambda content: b"", "not an export"),
        (lambda content: content[:63] + b"\x63" + content[64:], "newer Solvecade"),
        (with_a_trigger, "not Solvecade's"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(phone, desktop, spoil, cause):
    before = history_of(win(desktop))
    with pytest.raises(InputError, match=cause):
        desktop.send(OpenFile("export.db", spoil(export_of(win(phone)).content)))
    assert history_of(desktop) == before


def test_no_flipped_byte_in_an_export_harms_the_games_that_are_here(phone, desktop):
    content, rng = export_of(win(phone)).content, random.Random(1)
    [own] = history_of(desktop.start("hanoi", {"Disks": "1"}).press("A C"))
    for place in rng.sample([place for place, byte in enumerate(content) if byte], 150):
        damaged = bytearray(content)
        damaged[place] ^= 1 << rng.randrange(8)
        with contextlib.suppress(InputError):
            transfer.add_from(desktop.store, bytes(damaged))
    assert not desktop.store.failed
    assert own in history_of(desktop)


def test_the_command_writes_over_an_export_and_over_nothing_else(desktop, home, tmp_path):
    win(desktop)
    export, notes = tmp_path / "export", tmp_path / "notes.txt"
    notes.write_text("Mine")
    statuses = [
        run_here("history --export", path).returncode
        for path in (export, export, notes, tmp_path, home / "solvecade.db")
    ]
    assert (statuses, notes.read_text()) == ([0, 0, 2, 2, 2], "Mine")
    assert "skipped 1" in run_here("history --import", export).stdout
    assert "use an export" in run_here("history --import", home / "solvecade.db").stderr
    assert "not an export" in run_here("history --import", notes).stderr

import contextlib
import json
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PureWindowsPath

import pytest

from solvecade.app import history
from solvecade.app.games.connect.settings import Settings
from solvecade.app.storage import database, schema
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import GameFilter, Status
from solvecade.core.errors import SolvecadeWarning
from tests.app.driver import Person, connect, score_rows, statuses
from tests.command import records, run

FIXTURES = Path(__file__).with_name("fixtures")
_READ_AND_CLOSE = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('SELECT * FROM games')"
_HOLD = """import sqlite3, sys, time
connection = sqlite3.connect(sys.argv[1])
connection.execute("BEGIN IMMEDIATE")
print(flush=True)
time.sleep(float(sys.argv[2]))
"""


@contextlib.contextmanager
def holding_the_write_lock(home, seconds):
    command = [sys.executable, "-c", _HOLD, home / "solvecade.db", str(seconds)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        yield


def new_game(moves=(), name="human"):
    return connect(name).press(*(str(column + 1) for column in moves))


def saved_moves():
    store = Store()
    games = map(store.game, store.numbers(GameFilter()))
    return sorted(history.export(store, saved)["moves"] for saved in games)


def tamper(home, statement):
    with contextlib.closing(sqlite3.connect(home / "solvecade.db")) as connection:
        connection.executescript(statement)


def test_the_saved_game_follows_undo_redo_and_a_different_move():
    game = new_game([0, 1, 0, 1, 0, 1])
    for change, moves in (("undo", "12121"), ("undo", "1212"), ("redo", "12121"), ("7", "121217")):
        game.act(change)
        assert saved_moves() == [moves]


def test_if_two_copies_move_at_the_same_instant_only_one_line_is_scored(monkeypatch):
    new_game([0, 1, 0, 1, 0, 1])
    copies = [Person().go("game/1") for _ in range(2)]
    monkeypatch.setattr(Store, "has_changed", lambda store, saved: False)
    copies[0].act("1")
    copies[1].act("3", "2")
    assert saved_moves() == ["1212121", "12121232"]
    assert [figures[:2] for figures in score_rows().values()] == [("1", "0")]


def test_a_move_waits_for_another_programs_write_lock_and_keeps_this_ones_locks(home):
    game = new_game([3])
    with holding_the_write_lock(home, seconds=3):
        game.act("5")
    # The last program to close the file takes its log away, unless it sees our lock.
    subprocess.run([sys.executable, "-c", _READ_AND_CLOSE, home / "solvecade.db"], check=True)
    assert (home / "solvecade.db-wal").exists()
    assert records(run("history --json"))[0]["moves"] == "45"


def test_a_result_that_could_not_be_saved_is_saved_on_leaving(home, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_SECONDS", 0.01)
    game = new_game([0, 1, 0, 1, 0, 1])
    with contextlib.closing(sqlite3.connect(home / "solvecade.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.warns(SolvecadeWarning, match="locked"):
            game.act("1")
    game.go("")
    assert (saved_moves(), len(score_rows())) == (["1212121"], 1)


def test_what_could_not_be_saved_is_saved_with_the_next_move(home, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_SECONDS", 0.01)
    game = new_game([3])
    with contextlib.closing(sqlite3.connect(home / "solvecade.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.warns(SolvecadeWarning, match="locked"):
            game.act("5")
    game.act("6")
    assert saved_moves() == ["456"]


def test_a_file_that_a_newer_release_upgrades_mid_game_is_written_no_more(home):
    game = new_game([3])
    tamper(home, f"PRAGMA user_version = {schema.VERSION + 1}")
    with pytest.warns(SolvecadeWarning, match="newer"):
        game.act("5")
    tamper(home, f"PRAGMA user_version = {schema.VERSION}")
    assert saved_moves() == ["4"]


def test_a_file_that_cannot_be_opened_for_writing_is_still_read(home):
    new_game([3]).store.close()
    (home / "solvecade.db-wal").mkdir()
    assert saved_moves() == ["4"]


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE games SET settings = '[' WHERE id = 1", "settings can't be read"),
        ("UPDATE games SET kind = 'chess' WHERE id = 1", "no game 'chess'"),
        ("UPDATE moves SET move = '9' WHERE game = 1", "moves break the rules"),
    ],
)
def test_one_spoilt_game_does_not_hide_the_others(statement, cause, home):
    for _ in range(2):
        new_game([3])
    tamper(home, statement)
    assert statuses()[0] == "Unfinished after 1 move"
    assert cause in Person().go("game/1").text


def test_a_name_with_a_nul_is_stored_exactly():
    new_game([3], "human:a\0b")
    assert "a\0b" in history.export(Store(), Store().game(1))["players"]


def spoil(home, sound, spoilt):
    """It gives the file's new content."""
    path = home / "solvecade.db"
    content = path.read_bytes()
    assert content.count(sound) == 1
    path.write_bytes(content := content.replace(sound, spoilt))
    return content


@pytest.fixture
def released(home):
    """A file from the first release, with two games."""
    shutil.copy(FIXTURES / "version-1.db", home / "solvecade.db")


@pytest.mark.usefixtures("released")
@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [
        (b"sqlite_autoindex", b"sqli\xf4e_autoindex"),
        (b"settings TEXT", b"septings TEXT"),
        (b"ply INTEGER", b"ply INTEGEP"),
        (b"game INTEGER PRIMARY KEY", b"game INTEGER PRIMARX KEZ"),
        (b"format 3\0\x10\0\2", b"format 3\0\x10\0\3"),
        (b"\0\0\0\4" + bytes(11) + b"\1", b"\0\0\0\5" + bytes(11) + b"\1"),
    ],
    ids=["text", "column", "type", "key", "write version", "schema format"],
)
def test_damage_that_sqlite_does_not_call_damage_costs_no_game(sound, spoilt, home):
    content = spoil(home, sound, spoilt)
    with pytest.warns(SolvecadeWarning, match="2 games kept, 0 lost"):
        new_game([3])
    [aside] = (file for file in home.glob("*.damaged-*") if file.name[-4:] not in ("-wal", "-shm"))
    assert (aside.read_bytes(), saved_moves()) == (content, ["10,_,10,1", "4", "7171717"])


@pytest.mark.usefixtures("released")
def test_a_file_that_its_owner_has_added_to_is_not_damaged(home):
    tamper(home, "CREATE TABLE notes (text); CREATE INDEX mine ON moves (move); ANALYZE; VACUUM")
    assert saved_moves() == ["10,_,10,1", "7171717"]


@pytest.mark.usefixtures("released")
@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games SET started = 1e300, updated = -1e300",
        "UPDATE games SET updated = 'noon', kind = CAST(kind AS BLOB)",
        "UPDATE moves SET move = CAST(move AS BLOB), seconds = x'00'",
        "UPDATE results SET kind = x'00', variant = x'00', seconds = 'long'",
    ],
)
def test_a_spoilt_value_stops_no_list(statement, home):
    tamper(home, statement)
    assert sorted(game["moves"] for game in records(run("history --json"))) == [
        "10,_,10,1",
        "7171717",
    ]
    assert (run("scores").returncode, len(records(run("scores --json")))) == (0, 1)


@pytest.mark.usefixtures("released")
def test_games_that_are_still_in_the_log_are_listed_from_a_read_only_folder(home, monkeypatch):
    playing = new_game([3, 4])
    backup = home / "backup"
    backup.mkdir()
    for name in ("solvecade.db", "solvecade.db-wal"):
        shutil.copy(home / name, backup)
    # Root may write in any folder, but SQLite follows no link to make this file.
    (backup / "solvecade.db-shm").symlink_to(backup / "nowhere" / "at all")
    before = {file: file.read_bytes() for file in backup.iterdir() if file.is_file()}
    monkeypatch.setenv("SOLVECADE_HOME", str(backup))
    assert (playing.moves, saved_moves()) == (["4", "5"], ["10,_,10,1", "45", "7171717"])
    assert {file: file.read_bytes() for file in backup.iterdir() if file.is_file()} == before


class Share(PureWindowsPath):
    """A stand-in for a path on a server. Here, it names a file in the current folder."""

    def absolute(self):
        return self


@pytest.mark.skipif(sys.platform == "win32", reason="there it would name a real server")
def test_sqlite_is_given_the_whole_of_a_unc_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Share(r"\\server\share\Zoë's 100% #1?\solvecade.db")
    database._connect(path, "mode=rwc").executescript("CREATE TABLE t (c)").connection.close()
    assert (tmp_path / str(path)).stat().st_size > 0


@pytest.mark.usefixtures("released")
@pytest.mark.parametrize(("drive", "has_a_log"), [("C:/", True), ("//server/share", False)])
def test_a_network_folder_gets_no_write_ahead_log(drive, has_a_log, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "resolve", lambda path: PureWindowsPath(drive, path.name))
        playing = new_game([3])
    assert (home / "solvecade.db-wal").exists() == has_a_log
    assert (playing.moves, saved_moves()) == (["4"], ["10,_,10,1", "4", "7171717"])


@pytest.mark.usefixtures("released")
@pytest.mark.parametrize("change", ["SELECT 1", "DELETE FROM results"])
def test_a_version_1_file_gains_each_games_clock_and_status(change, home):
    tamper(home, change)
    found = {status: history.find(Store(), GameFilter(status=status))[0] for status in Status}
    assert found == {"won": [1], "lost": [], "drawn": [], "unfinished": [2]}
    won = Store().game(1)
    assert won.seconds == sum(step.seconds for step in Store().steps(won)) > 0


@pytest.mark.usefixtures("released")
def test_a_version_1_file_that_cannot_be_written_is_read_and_left_as_it_is(home):
    (home / "solvecade.db-wal").mkdir()
    before = (home / "solvecade.db").read_bytes()
    assert saved_moves() == ["10,_,10,1", "7171717"]
    assert (home / "solvecade.db").read_bytes() == before


def test_one_store_serves_many_threads():
    store = Store()

    def play(column):
        for _ in range(10):
            Person(store=store).connect().act(*[str(column)] * 6)
            store.scores()

    with ThreadPoolExecutor(7) as pool:
        [*pool.map(play, range(1, 8))]
    assert saved_moves() == [column * 6 for column in "1234567" for _ in range(10)]


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.stem)
def test_a_file_that_was_restored_from_a_dump_opens(fixture, home, tmp_path):
    with contextlib.closing(sqlite3.connect(shutil.copy(fixture, tmp_path))) as whole:
        tamper(home, "\n".join(whole.iterdump()))
        [(count,)] = whole.execute("SELECT count(*) FROM games")
    assert len(statuses()) == count > 0
    assert not list(home.glob("*damaged*"))


def test_the_last_game_played_comes_first_when_the_clock_is_set_back(monkeypatch):
    new_game([0])
    a_year_ago = time.time() - 365 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: a_year_ago)
    new_game([1, 1])
    assert statuses() == ["Unfinished after 2 moves", "Unfinished after 1 move"]
    assert Person().go("").press("continue").moves == ["2", "2"]


def test_a_row_of_the_history_reads_none_of_a_long_games_moves(monkeypatch):
    Person().start("hanoi", {"Disks": "10"}).press("solve")
    monkeypatch.setattr(Store, "steps", lambda store, saved: map(pytest.fail, ["a move was read"]))
    assert statuses() == ["Won after 1,023 moves, practice with help"]


def test_a_version_5_file_parts_people_from_computers_and_takes_the_hosts_side(home):
    games = [
        (["human", "perfect"], "7171717", ["You", "perfect"]),
        (["human", "human:perfect"], "7171717", ["You", "perfect"]),
        (["human:Zed", "human:Bob"], "17171727", ["Bob", "Zed"]),
    ]
    add_result = "INSERT INTO results VALUES (?, 'connect', ?, '', ?, NULL)"
    with contextlib.closing(schema.empty_database(5)) as old:
        for number, (seats, moves, names) in enumerate(games, 1):
            settings = json.dumps(Settings(players=seats, start="alternate").to_json())
            old.execute(
                "INSERT INTO games VALUES (?, 'connect', ?, 0, 1, 0, 0, '', ?, 0, 'won', NULL)",
                (number, settings, len(moves)),
            )
            steps = [(number, ply, move) for ply, move in enumerate(moves)]
            old.executemany("INSERT INTO moves VALUES (?, ?, ?, 0, 0)", steps)
            old.execute(add_result, (number, json.dumps(names), 1))
        old.execute(add_result, (9, '["You", "perfect"]', -1))  # Its game was deleted.
        old.execute("INSERT INTO invitations VALUES ('c', '', ?, 3, 'k', 0, 0, 0, 0)", [settings])
        (home / "solvecade.db").write_bytes(old.serialize())
    assert {name: figures[:2] for name, figures in score_rows().items()} == {
        "You vs perfect": ("1", "1"),
        "You vs perfect (human)": ("1", "0"),
        "Zed vs Bob (by link)": ("0", "1"),
    }
    assert history.find(Store(), GameFilter(status=Status.LOST))[0] == [3]

import contextlib
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PureWindowsPath

import pytest

from solvecade.core.errors import SolvecadeWarning
from solvecade.app.history import find, resume, summary_of
from solvecade.app.storage import database, schema
from solvecade.app.storage.types import Status, Wanted
from solvecade.app.storage.store import Store
from tests.command import records, run
from tests.app.table import act, connect, moves_of, new_room, opened


def new_game(moves=(), name="human"):
    play = connect(name)
    act(play, *(str(column + 1) for column in moves))
    return play


def games():
    store = Store()
    return [*map(store.game, store.numbers(Wanted()))]


def saved_moves():
    return sorted(summary_of(saved).export["moves"] for saved in games())


def tamper(home, statement):
    with contextlib.closing(sqlite3.connect(home / "solvecade.db")) as connection:
        connection.executescript(statement)


def test_the_saved_game_follows_undo_redo_and_a_different_move():
    game = new_game([0, 1, 0, 1, 0, 1, 0])
    assert len(Store().scores()) == 1
    for change, moves in (("undo", "121212"), ("undo", "12121"), ("redo", "121212")):
        act(game, change)
        assert saved_moves() == [moves]
    act(game, "undo")
    act(game, "7")
    assert (saved_moves(), Store().scores()) == (["121217"], [])


def test_two_copies_that_resume_one_game_each_keep_their_own():
    new_game([3, 3])
    one, other = (opened(resume(new_room(), Store().last_unfinished())) for _ in range(2))
    for column in (0, 1):
        act(one, str(column + 1))
        act(other, str(column + 6))
    assert saved_moves() == ["4412", "4467"]


def test_a_game_that_another_copy_deletes_comes_back_at_its_next_move():
    game = new_game([3, 3])
    Store().delete(1)
    act(game, "1")
    assert saved_moves() == ["441"]


def test_what_could_not_be_saved_is_saved_with_the_next_move(home, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE", 0.01)
    game = new_game([3])
    with contextlib.closing(sqlite3.connect(home / "solvecade.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.warns(SolvecadeWarning, match="locked"):
            act(game, "5")
    act(game, "6")
    assert saved_moves() == ["456"]


def test_a_file_that_a_newer_release_upgrades_mid_game_is_written_no_more(home):
    game = new_game([3])
    tamper(home, f"PRAGMA user_version = {schema.VERSION + 1}")
    with pytest.warns(SolvecadeWarning, match="newer"):
        act(game, "5")
    tamper(home, f"PRAGMA user_version = {schema.VERSION}")
    assert saved_moves() == ["4"]


def test_a_file_that_cannot_be_opened_for_writing_is_still_read(home):
    new_game([3]).room.store.close()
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
    sound, spoilt = map(summary_of, games())
    assert sound.status == "Unfinished after 1 move"
    assert cause in spoilt.status


def test_a_name_with_a_nul_is_stored_exactly():
    new_game([3], "human: a\0b ")
    assert " a\0b " in summary_of(Store().game(1)).export["players"]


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
    shutil.copy(Path(__file__).with_name("fixtures") / "version-1.db", home / "solvecade.db")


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
def test_damage_that_sqlite_does_not_call_damage_is_set_aside(sound, spoilt, home):
    content = spoil(home, sound, spoilt)
    with pytest.warns(SolvecadeWarning, match="set aside"):
        new_game([3])
    [aside] = (file for file in home.glob("*.damaged-*") if file.name[-4:] not in ("-wal", "-shm"))
    assert (aside.read_bytes(), saved_moves()) == (content, ["4"])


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
    assert (moves_of(playing), saved_moves()) == (["4", "5"], ["10,_,10,1", "45", "7171717"])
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
    assert (moves_of(playing), saved_moves()) == (["4"], ["10,_,10,1", "4", "7171717"])


@pytest.mark.usefixtures("released")
@pytest.mark.parametrize("change", ["SELECT 1", "DELETE FROM results"])
def test_a_version_1_file_gains_each_games_clock_and_status(change, home):
    tamper(home, change)
    found = {status: find(Store(), Wanted(status=status))[0] for status in Status}
    assert found == {"won": [1], "lost": [], "drawn": [], "unfinished": [2]}
    won = Store().game(1).transcript
    assert won.seconds == sum(step.seconds for step in won.steps) > 0


@pytest.mark.usefixtures("released")
def test_a_version_1_file_that_cannot_be_written_is_read_and_left_as_it_is(home):
    (home / "solvecade.db-wal").mkdir()
    before = (home / "solvecade.db").read_bytes()
    assert saved_moves() == ["10,_,10,1", "7171717"]
    assert (home / "solvecade.db").read_bytes() == before


def test_one_store_serves_many_threads():
    store = Store()

    def play(column):
        room = new_room()
        room.store = store
        for _ in range(10):
            act(connect(room=room), *[str(column)] * 6)
            store.scores()

    with ThreadPoolExecutor(7) as pool:
        [*pool.map(play, range(1, 8))]
    assert saved_moves() == [column * 6 for column in "1234567" for _ in range(10)]

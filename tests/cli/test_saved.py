"""Saving, through the real commands."""

import json
import resource
import shutil
import sqlite3
import subprocess

import pytest

from solvecade.app.storage.store import Store
from solvecade.terminal.console import Console
from tests.command import COMMAND, ROOT, on_a_terminal, records, run, run_here, started

HUMANS = "connect play --second human --start first"
AGAINST_LEFTMOST = "connect play --second leftmost --start first"
FIXTURES = ROOT / "tests" / "app" / "fixtures"


def play(entries, *arguments, command=HUMANS):
    return run_here(command, *arguments, stdin="".join(f"{entry}\n" for entry in entries))


def history():
    return records(run_here("history --json"))


def test_with_nothing_saved_the_lists_are_empty_and_no_file_is_made(home):
    assert "No game has been saved" in run_here("history").stdout
    assert "No game has been finished" in run_here("scores").stdout
    assert history() == records(run_here("scores --json")) == []
    assert not list(home.glob("*.db*"))


def test_the_history_gives_each_games_settings_and_moves():
    play(
        ["10", "1", "1", "undo", "2"],
        *["--size", "10x1", "--connect", "3", "--full-column", "forfeit"],
    )
    play("1212121")
    won, unfinished = history()
    assert (won["moves"], won["winner"], won["finished"], won["helped"]) == (
        "1212121",
        0,
        True,
        False,
    )
    assert (unfinished["moves"], unfinished["finished"], unfinished["helped"]) == (
        "10,1,2",
        False,
        True,
    )
    assert unfinished["settings"].items() >= {"width": 10, "height": 1, "connect": 3}.items()
    assert "Player 1 won after 7 moves" in run_here("history").stdout


def test_scores_are_kept_for_each_pair_whoever_sits_where_and_however_it_is_spelt():
    against = "connect play --first {} --second {} --start first".format
    play("7777", command=against("human", "LEFTMOST"))
    play("777", command=against("leftmost", "human"))
    play("7777", command=against("human:Ann", "leftmost"))
    play("352753663177162461612224344455451613325777", command=against("human:Ann", "human"))
    found = {
        tuple(s["players"]): (s["wins"], s["losses"], s["draws"])
        for s in records(run_here("scores --json"))
    }
    assert found == {
        ("You", "leftmost"): (1, 1, 0),
        ("Ann", "leftmost"): (1, 0, 0),
        ("Ann", "You"): (0, 0, 1),
    }


@pytest.mark.parametrize(("entries", "is_timed"), [("7777", True), ([7, "undo", *"7777"], False)])
def test_only_a_game_with_no_help_is_scored(entries, is_timed):
    output = play(entries, command=AGAINST_LEFTMOST).stdout
    scores = [(s["wins"], s["best_seconds"] >= 0) for s in records(run_here("scores --json"))]
    assert (scores, "A new best time" in output) == ([(1, True)] * is_timed, is_timed)


def listed(flags):
    rows = (line.split()[0] for line in run_here(f"history {flags}").stdout.splitlines())
    return [int(word) for word in rows if word.isdigit()]


def test_the_history_has_a_limit_and_filters_and_hides_false_starts():
    play("1212121")
    play("777", command="connect play --second leftmost --start second")
    play(["f 1 1", "new"] * 10, command="mines play")
    play(["ac"], command="hanoi play --disks 1")
    assert (listed(""), listed("--all"), len(history())) == ([13, 2, 1], [*range(13, 0, -1)], 13)
    assert "Not shown: 10 games" in run_here("history").stdout
    assert (listed("--game connect"), listed("--result won --limit 1")) == ([2, 1], [13])
    assert [game["id"] for game in records(run_here("history --json --result lost"))] == [2]
    assert len(records(run_here("history --json --game Minesweeper --limit 4"))) == 4
    assert "no game 'chess'" in run_here("history --game chess").stderr


def test_a_game_is_resumed_replayed_and_deleted():
    play("121212")
    assert "Player 1 (X) wins!" in play("1", command="history --resume 1").stdout
    assert [game["moves"] for game in history()] == ["1212121"]
    assert run_here("history --replay 1").stdout.count("plays column") == 7
    assert "game 1 is over" in run_here("history --resume 1").stderr
    assert run_here("history --delete 1").returncode == 0
    assert (history(), len(records(run_here("scores --json")))) == ([], 1)
    assert "there is no saved game 1" in run_here("history --replay 1").stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "李小龍",
        "نور الهدى",
        "e\u0301\u200d😀",
        "x'); DROP TABLE games;--",
        "[red]\x1b[2J",
        "\udcff",
    ],
)
def test_a_name_is_stored_exactly_and_stays_text(name):
    output = run(HUMANS, "--first", f"human:{name}", stdin="\n".join("1212121")).stdout
    assert history()[0]["players"] == [name, "You"]
    assert name in records(run("scores --json"))[0]["players"]
    shown = name.replace("\x1b", "\\x1b").replace("\udcff", "\\udcff")
    screens = run("--terminal", stdin="history\nback\nscores\n").stdout.split("Counted for")
    for text in (output, run("history").stdout, run("scores").stdout, *screens):
        assert shown in text


def test_a_killed_process_loses_no_move():
    with on_a_terminal(HUMANS) as screen:
        for column in "445":
            screen.expect("column 1-7:")
            screen.type(f"{column}\n")
        screen.expect("column 1-7:")
        screen.process.kill()
    assert history()[0]["moves"] == "445"


@pytest.mark.slow
def test_copies_that_start_together_lose_nothing():
    command = "connect play --first random --second random --seed {}"
    with (
        started(command.format(1)) as a,
        started(command.format(2)) as b,
        started(command.format(3)) as c,
    ):
        for process in (a, b, c):
            process.stdin.write(b"y\n" * 7)
            process.stdin.flush()
        ends = [process.communicate() for process in (a, b, c)]
    played = [
        line.split()[1] for out, _ in ends for line in out.decode().splitlines() if "Moves:" in line
    ]
    assert [errors for _, errors in ends] == [b""] * 3
    assert len(played) == 24
    assert sorted(game["moves"] for game in history()) == sorted(played)


@pytest.mark.slow
@pytest.mark.parametrize("damage", ["junk", "cut short", "overwritten", "foreign"])
def test_a_damaged_file_is_set_aside_whole(damage, home):
    play("4453")
    path = home / "solvecade.db"
    content = path.read_bytes()
    if damage == "foreign":
        path.unlink()
        sqlite3.connect(path).executescript("CREATE TABLE recipes (name)").connection.close()
    else:
        spoilt = {"junk": b"junk" * 99, "cut short": content[:9000]}
        path.write_bytes(spoilt.get(damage, content[:4096] + b"\xff" * 8192 + content[12288:]))
    content = path.read_bytes()
    done = play("12")
    [aside] = home.glob("solvecade.db.damaged-*")
    assert (done.returncode, done.stderr.count("\n"), aside.read_bytes()) == (0, 1, content)
    assert aside.name in done.stderr
    assert history()[0]["moves"] == "12"


def test_a_file_from_a_newer_version_is_left_untouched(home):
    play("4453")
    path = home / "solvecade.db"
    sqlite3.connect(path).executescript("PRAGMA user_version = 99").connection.close()
    before = path.read_bytes(), path.stat().st_mtime_ns
    game, listing = play("1212121"), run_here("history")
    assert (game.returncode, game.stderr.count("newer Solvecade")) == (0, 1)
    assert (listing.returncode, listing.stdout, "newer" in listing.stderr) == (2, "", True)
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before
    assert list(home.glob("*.db*")) == [path]


def test_with_nowhere_to_write_there_is_one_warning_and_play_goes_on(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("SOLVECADE_HOME", str(home / "file" / "below"))
    done = play("1212121")
    assert (done.returncode, done.stderr.count("\n")) == (0, 1)
    assert "can't be saved" in done.stderr
    assert "wins!" in done.stdout


def test_a_disk_that_fills_gives_one_warning_and_spoils_nothing():
    play("4453")
    done = subprocess.run(
        [*COMMAND, *HUMANS.split()],
        input="\n".join("1212121"),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000)),
    )
    assert (done.returncode, done.stderr.count("\n")) == (0, 1)
    assert "wins!" in done.stdout
    cut_short, earlier = (game["moves"] for game in history())
    assert ("1212121".startswith(cut_short), earlier) == (True, "4453")


def test_a_version_1_file_opens_whole(home):
    shutil.copy(FIXTURES / "version-1.db", home / "solvecade.db")
    games = [(g["players"], g["moves"], g["finished"], g["helped"]) for g in history()]
    assert games == [
        (["李", "Zoë"], "10,_,10,1", False, True),
        (["You", "leftmost"], "7171717", True, False),
    ]
    [score] = records(run_here("scores --json"))
    assert (score["players"], score["wins"], score["best_seconds"]) == (["You", "leftmost"], 1, 6)
    assert "Connect 5 on 10x6" in play("5", command="history --resume 2").stdout
    assert history()[0]["moves"] == "10,_,10,1,5"


def test_a_version_1_file_of_games_for_one_player_opens_whole(home):
    shutil.copy(FIXTURES / "version-1-solo.db", home / "solvecade.db")
    assert [(game["game"], game["moves"], game["won"]) for game in history()] == [
        ("hanoi", ["A B", "A C", "B C"], True),
        ("mosaic", ["s 0 0", "m 1 0"], None),
        ("mines", ["r 4 4", "f 0 0"], None),
    ]
    [score] = records(run_here("scores --json"))
    assert (score["variant"], score["wins"]) == ("2 disks, 3 pegs", 1)
    assert "You win" in play(["solve"], command="history --resume 1").stdout
    assert "Solved!" in play(["m 3 1"], command="history --resume 2").stdout


def test_a_version_2_file_opens_whole(home):
    shutil.copy(FIXTURES / "version-2.db", home / "solvecade.db")
    assert [(g["moves"], g["time"], g["finished"], g["practice"]) for g in history()] == [
        (["m 3 0", "s 0 0", "s 1 0", "s 2 0"], 12, False, False),
        ("1212121", 2, True, True),
        ("7171717", 4, True, False),
    ]
    [score] = records(run_here("scores --json"))
    assert (score["players"], score["wins"], score["best_seconds"]) == (["Zoë", "leftmost"], 1, 4)
    assert listed("--result won") == [2, 1]
    play(["undo"], command="history --resume 3")
    assert history()[0]["moves"] == ["m 3 0"]


def test_with_no_display_it_says_so_and_opens_the_terminal_menu(monkeypatch):
    for display in ("", "/nowhere/display:0"):
        monkeypatch.setenv("DISPLAY", display)
        done = run("")
        assert done.stderr.splitlines()[-1].startswith("There is no display")
        assert done.stdout.endswith("Game [connect]: \nThanks for playing.\n")


@pytest.mark.slow
def test_a_game_that_starts_from_a_grid_is_saved_resumed_replayed_and_reviewed():
    grid = "......./......./......./......./..O..../..XX..."
    play("3", "--moves", grid.replace("/", "\n"))
    play("516", command="history --resume 1")
    [game] = history()
    assert (game["moves"], game["settings"]["opening"]) == (f"{grid}+3516", grid)
    assert (game["finished"], game["winner"]) == (True, 0)
    assert "(O) plays column 3" in run_here("history --replay 1").stdout
    review = records(
        run("connect review --json --input -", stdin=run_here("history --json").stdout)
    )
    assert [move["verdict"] == "blunder" for move in review] == [True, False, False, False]


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.stem)
def test_a_file_gives_the_json_that_it_always_gave(fixture, home):
    """Beside each file are the lines of `history --json` and `scores --json` that must last."""
    shutil.copy(fixture, home / "solvecade.db")
    scores = records(run_here("scores --json"))
    assert all(len(score["roles"]) == len(score["players"]) for score in scores)
    expected = map(json.loads, fixture.with_suffix(".jsonl").read_text().splitlines())
    for found, before in zip(history() + scores, expected, strict=True):
        assert {key: found[key] for key in before} == before


def test_a_loss_stands_after_an_undo():
    play([*"2357", "undo", "quit"], command=AGAINST_LEFTMOST)
    [score] = records(run_here("scores --json"))
    assert (score["roles"], score["wins"], score["losses"]) == (["human", "computer"], 0, 1)
    games = [(game["moves"], game["practice"]) for game in history()]
    assert games == [("213151", True), ("21315171", False)]


def test_a_game_that_is_given_whole_is_practice_and_its_mistakes_come_back():
    play(["review", "n"], "--moves", "4455637", "--first", "human:Ann")
    assert [(game["moves"], game["practice"]) for game in history()] == [("4455637", True)]
    due = {own["player"]: own["mistakes_due"] for own in records(run_here("progress --json"))[:2]}
    assert due == {"Ann": 1, "You": 1}


def test_a_name_is_trimmed_and_one_that_cannot_be_seen_is_refused():
    for name in ("human", "human:You "):
        play("7777", "--first", name, command=AGAINST_LEFTMOST)
    [score] = records(run_here("scores --json"))
    assert (score["players"], score["wins"]) == (["You", "leftmost"], 2)
    done = play("7", "--first", "human:\u200b")
    assert (done.returncode, "nothing in it that can be seen" in done.stderr) == (2, True)


@pytest.mark.parametrize("command", ["history", "scores"])
@pytest.mark.parametrize(
    ("sample", "loss"), [("damaged_column.db", "kept, 0 lost"), (None, "no game is readable")]
)
def test_a_damaged_file_says_what_was_lost_and_never_that_nothing_was_saved(
    command, sample, loss, home
):
    content = (ROOT / "tests" / "samples" / sample).read_bytes() if sample else b"junk" * 99
    (home / "solvecade.db").write_bytes(content)
    first, second = run_here(command), run_here(command)
    [old_file] = home.glob("solvecade.db.damaged-*")
    assert (loss in first.stderr, str(old_file) in first.stderr) == (True, True)
    assert "No game has been" not in first.stdout + second.stdout


def test_the_history_is_printed_as_it_is_read_and_no_row_reads_a_move(home, monkeypatch):
    play("1212121")
    tables = sqlite3.connect(home / "solvecade.db")
    names = ", ".join(
        row[1] for row in tables.execute("PRAGMA table_info(games)") if row[1] != "id"
    )
    tables.executescript(f"INSERT INTO games ({names}) SELECT {names} FROM games;" * 10)
    tables.close()
    events, read, say = [], Store.game, Console.say
    monkeypatch.setattr(Store, "game", lambda *given: events.append("read") or read(*given))
    monkeypatch.setattr(Console, "say", lambda *given: events.append("print") or say(*given))
    monkeypatch.delattr(Store, "steps")
    assert run_here("history --all").stdout.count("Player 1 won after 7 moves") == 1024
    assert events.index("print") <= 200

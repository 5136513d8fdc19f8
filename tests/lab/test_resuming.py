"""Resuming jobs from their files, including real ones that each release wrote, in `stored/`."""

import errno
import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from solvecade.app.history import describe_record
from solvecade.cli.main import main
from solvecade.connect import Board
from solvecade.lab.connect.label_file import open_labels
from solvecade.lab.connect.match_file import authors_of, game_lines, read_game
from solvecade.lab.executors import ThisThread
from tests.command import records, run, started, wait_until

STORED = Path(__file__).with_name("stored")
SMALL = "--size 4x3 --connect 3"
TIMES = ("seconds", "seconds_per_move", "slowest_move")

each_release = pytest.mark.parametrize("release", ["09dcd5a", "22994cf"])


@pytest.fixture
def connect(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, and gives its exit status, its JSON and its messages."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("warnings.showwarning", None)
    for command in ("match", "label", "book"):
        monkeypatch.setattr(
            f"solvecade.cli.connect.{command}.executor_for", lambda *_: ThisThread()
        )

    def call(words):
        monkeypatch.setattr(sys, "argv", ["solvecade", "connect", *words.split(), "--json"])
        with pytest.raises(SystemExit) as ended:
            main()
        printed, messages = capsys.readouterr()
        return ended.value.code or 0, untimed(printed), messages

    return call


def untimed(text):
    rows = map(json.loads, text.splitlines())
    return [{key: value for key, value in row.items() if key not in TIMES} for row in rows]


def table_in(name):
    if name.endswith(".npz"):
        return {key: array.tolist() for key, array in np.load(name).items()}
    return pd.read_parquet(name).to_json() if name.endswith(".parquet") else Path(name).read_text()


@pytest.mark.parametrize(
    ("stored", "rows"),
    [
        ("09dcd5a/labels.jsonl", 4),
        ("09dcd5a/labels.csv", 4),
        ("22994cf/labels.jsonl", 4),
        ("22994cf/labels.csv", 4),
        ("22994cf/labels.npz", 4),
        ("22994cf/labels.parquet", 4),
        ("22994cf/killed.npz.journal", 3),
    ],
)
def test_stored_labels_resume_as_if_this_release_had_begun_them(connect, stored, rows):
    name = Path(shutil.copy(STORED / stored, ".")).name.removesuffix(".journal")
    command = f"label {SMALL} --random 7 {'--discs 2-8' if 'killed' in name else ''} --output"
    assert connect(f"{command} {name}")[1][0]["resumed"] == rows
    connect(f"{command} fresh-{name} --seed 5")
    assert table_in(name) == table_in(f"fresh-{name}")


@each_release
@pytest.mark.parametrize("name", ["zero_based.jsonl", "zero_based.csv"])
def test_stored_labels_of_an_input_resume_when_it_has_grown(connect, release, name):
    before = Path(shutil.copy(STORED / release / name, ".")).read_text()
    Path("input").write_text("01\n9\n1,2\n3\n")
    _, [summary], _ = connect(f"label {SMALL} --zero-based --input input --output {name}")
    assert (summary["resumed"], summary["lines"], summary["flawed"]) == (3, 4, 1)
    assert Path(name).read_text().startswith(before)


@each_release
def test_a_stored_journal_builds_its_book_with_no_search(connect, release):
    before = Path(shutil.copy(STORED / release / "small.book.journal", ".")).read_text()
    build = f"book build {SMALL} --depth 2 --costly 999999 --output"
    assert [connect(f"{build} {name}")[0] for name in ("small.book", "fresh.book")] == [0, 0]
    assert Path("small.book.journal").read_text() == before
    assert Path("small.book").read_bytes() == Path("fresh.book").read_bytes()


@each_release
def test_a_stored_match_reads_and_resumes_with_its_seed(connect, release):
    before = Path(shutil.copy(STORED / release / "games.jsonl", ".")).read_text()
    titles = [describe_record(read_game(line)).title for line in game_lines("games.jsonl")]
    assert titles == ["random vs greedy", "greedy vs random", "random vs greedy"]
    _, [result], messages = connect(
        f"match random greedy {SMALL} --games 6 --seed 5 --output games.jsonl"
    )
    assert (result["games"], "has 3 games of this match" in messages) == (6, True)
    assert Path("games.jsonl").read_text().startswith(before)


def test_force_replaces_old_labels_even_with_none(connect):
    shutil.copy(STORED / "22994cf" / "labels.jsonl", ".")
    with open_labels("labels.jsonl", force=True, zero_based=False) as labels:
        assert list(labels.resume(iter([]))) == []
    assert Path("labels.jsonl").read_text() == ""


def test_a_match_resumes_wherever_its_file_was_cut(connect):
    command, path = "match random greedy random --games 3 --output games", Path("games")
    _, results, _ = connect(f"{command} --seed 7")
    whole = path.read_text()
    ends = [place + 1 for place, character in enumerate(whole) if character == "\n"]
    for length in [*ends, *(end - 1 for end in ends[1:]), *(end + 5 for end in ends[:-1])]:
        path.write_text(whole[:length])
        assert connect(command)[:2] == (0, results)
        assert untimed(path.read_text()) == untimed(whole)


def test_a_killed_match_ends_as_an_unbroken_one_does(connect, tmp_path):
    command, path = "match random greedy --output", tmp_path / "games"
    with started(f"connect {command} {path} --games 9999999 --jobs 1"):
        wait_until(lambda: path.exists() and path.read_text().count("\n") > 2)
    games = path.read_text().count("\n") + 5
    [result] = records(run(f"connect {command} {path} --games {games} --jobs 2 --json"))
    _, unbroken, _ = connect(f"{command} whole --games {games} --seed {result['seed']}")
    assert untimed(json.dumps(result)) == unbroken
    assert untimed(path.read_text()) == untimed(Path("whole").read_text())


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("greedy random --games 4", "in players"),
        ("random greedy --games 4 --seed 2", "seed"),
        ("random greedy --games 4 --move-time 3", "in move_time"),
        ("random greedy --games 4 --openings none", "in opening"),
        ("random greedy --games 4 --connect 5", "connect"),
        ("random greedy --games 1", "would end before it"),
    ],
)
def test_another_matchs_file_is_left_alone(connect, flags, cause):
    connect("match random greedy --games 2 --seed 1 --output games")
    before = Path("games").read_text()
    status, _, messages = connect(f"match {flags} --output games")
    assert (status, cause in messages, Path("games").read_text()) == (2, True, before)


def test_an_edited_bot_does_not_get_its_old_results(connect):
    statuses = []
    for column in (0, 0, 1):
        Path("bot.py").write_text(f"def agent(o, c): return {column}")
        status, _, messages = connect("match bot.py greedy --games 1 --output games")
        statuses.append(status)
    assert (statuses, "source_checksums" in messages) == ([0, 0, 2], True)


@pytest.mark.parametrize("size", ["7x6", "12x4"])
def test_a_games_line_says_who_played_and_how_long_the_opening_was(connect, size):
    connect(f"match leftmost greedy --games 6 --seed 1 --size {size} --output games")
    for number, row in enumerate(map(json.loads, Path("games").read_text().splitlines())):
        board, opening = (
            Board.from_moves(row[key], row["width"], row["height"]) for key in ("moves", "opening")
        )
        names = ["greedy", "leftmost"] if number % 2 else ["leftmost", "greedy"]
        assert authors_of(row, board) == (names, len(opening.moves))
    assert authors_of({"moves": "44"}, Board.from_moves("44")) == (["X", "O"], 0)


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("label --random 2", "out.npz"),
        ("label --random 2", "out.parquet"),
        ("book build --depth 1", "out.book"),
    ],
)
def test_a_full_disk_names_the_file_and_loses_no_work(connect, monkeypatch, command, name):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", fail)
        status, _, messages = connect(f"{command} {SMALL} --output {name}")
    assert (status, f"can't write {name}: No space left" in messages) == (2, True)
    assert Path(f"{name}.journal").stat().st_size > 0
    assert connect(f"{command} {SMALL} --output {name}")[0] == 0


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("match random greedy --output out", "out"),
        ("book build --depth 1 --output out", "out.journal"),
    ],
)
def test_a_full_disk_names_the_log(connect, command, name):
    Path(name).symlink_to("/dev/full")
    status, _, messages = connect(f"{command} {SMALL}")
    assert (status, f"can't write {name}: No space left" in messages) == (2, True)

import csv
import json
import random
import signal

import pytest

from solvecade.connect import Board
from solvecade.connect.random_play import distinct_positions
from solvecade.connect.shape import Shape
from tests.command import on_a_terminal, records, run, started, wait_until
from tests.connect import reference
from tests.connect.positions import plain_from

SMALL = "connect label --size 4x3 --connect 3"
LATE = "connect label --discs 22-34"


def rows_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_each_columns_score_is_that_of_an_exhaustive_search(tmp_path):
    assert run(f"{SMALL} --random 150 --discs 0-11 --output", tmp_path / "out").returncode == 0
    rows, known = rows_in(tmp_path / "out"), {}
    assert [row["line"] for row in rows] == list(range(1, 151))
    for row in rows:
        board = Board.from_moves(row["moves"], row["width"], row["height"], row["connect"])
        assert [score is not None for score in row["scores"]] == [
            c in board.legal_moves for c in range(4)
        ]
        best = reference.score(plain_from(board), known)
        assert row["best"] == [c for c, score in enumerate(row["scores"]) if score == best]
        for column in board.legal_moves:
            board.push(column)
            if not board.outcome():
                assert row["scores"][column] == -reference.score(plain_from(board), known)
            board.pop()


@pytest.mark.parametrize(("discs", "wanted"), [(0, 1), (1, 4), (2, 25), (3, 121), (4, 568)])
def test_transpositions_and_mirror_images_count_once(discs, wanted):
    """Of the 7x6 positions that OEIS A212693 counts, the symmetric ones are their own mirrors."""
    grids = set()
    for moves, _ in (
        found := [*distinct_positions(Shape(), range(discs, discs + 1), random.Random(1))]
    ):
        grid = Board.from_moves("".join(str(column + 1) for column in moves)).to_numpy()
        grids |= {grid.tobytes(), grid[:, ::-1].tobytes()}
    assert (len(found), len(grids)) == (wanted, (1, 7, 49, 238, 1120)[discs])


def test_asking_for_more_than_there_are_gets_a_message(tmp_path):
    done = run("connect label --random 26 --discs 2-2 --output", tmp_path / "out")
    assert (done.returncode, "only 25 distinct positions" in done.stderr) == (2, True)


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_a_file_keeps_its_order_and_its_bad_lines_and_reads_back(tmp_path, name):
    batch = "# a note\n4,4\n=cmd|'x'!A0\n\n.\n1212121\n4\n"
    for _ in range(2):
        done = run("connect label --input - --output", tmp_path / name, stdin=batch)
        assert done.returncode == 1
    text = (tmp_path / name).read_text().splitlines()
    rows = [*(csv.DictReader(text) if name.endswith("csv") else map(json.loads, text))]
    assert [(int(row["line"]), row.get("moves") or None) for row in rows] == [
        (2, "4,4"),
        (3, None),
        (5, "."),
        (6, None),
        (7, "4"),
    ]
    assert json.loads(str(rows[2]["scores"])) == [-2, -1, 0, 1, 0, -1, -2]
    assert rows[1]["error"].startswith("move 1: '='")
    assert run("connect solve --input", tmp_path / name).stdout == "44 1\n. 1\n4 -1\n"


@pytest.mark.parametrize(
    "ending", [signal.SIGKILL, pytest.param(signal.SIGINT, marks=pytest.mark.slow)]
)
def test_after_a_kill_it_resumes_with_no_line_lost_or_doubled(tmp_path, ending):
    path, whole = tmp_path / "out", tmp_path / "whole"
    with started(f"{LATE} --random 1000000 --output {path}") as process:
        wait_until(lambda: path.exists() and path.read_bytes().count(b"\n") > 100)
        rival = run(f"{LATE} --random 5 --force --output {path}")
        process.send_signal(ending)
        assert process.wait(60) == (130 if ending == signal.SIGINT else -9)
    assert "another job is writing" in rival.stderr
    lines = path.read_text().splitlines()
    count, seed = len(lines) + 200, json.loads(lines[0])["seed"]
    [summary] = records(run(f"{LATE} --random {count} --json --output {path}"))
    run(f"{LATE} --random {count} --seed {seed} --jobs 1 --output {whole}")
    assert path.read_bytes() == whole.read_bytes()
    assert summary["resumed"] >= len(lines) - 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_it_resumes_wherever_the_file_was_cut(tmp_path, name):
    path = tmp_path / name
    command = f"{SMALL} --random 9 --seed 1 --jobs 1 --output {path}"
    run(command)
    whole = path.read_bytes()
    second = whole.index(b"\n") + 1
    for cut in (
        whole[:4],
        whole[: second - 1],
        whole[: second + 20],
        whole[:-1],
        whole[:second] + bytes(9),
    ):
        path.write_bytes(cut)
        assert (run(command).returncode, path.read_bytes()) == (0, whole)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_another_jobs_output_is_left_alone_unless_forced(tmp_path, name):
    path = tmp_path / name
    command = f"{SMALL} --jobs 1 --output {path}"
    run(f"{command} --random 5 --seed 1")
    ours = path.read_bytes()
    for content, flags in (
        (ours, "--random 5 --seed 2"),
        (ours, "--random 5 --weak"),
        (ours, "--random 4"),
        (ours, "--input -"),
        (ours + b"a note", "--random 9"),
        (b"precious", "--random 5"),
    ):
        path.write_bytes(content)
        done = run(f"{command} {flags}", stdin="1\n")
        assert (done.returncode, "--force" in done.stderr, path.read_bytes()) == (2, True, content)
    run(f"{command} --random 5 --seed 1 --force")
    assert path.read_bytes() == ours


def test_the_input_is_never_the_output(tmp_path):
    (path := tmp_path / "both").write_text("44\n")
    done = run(f"connect label --force --input {path} --output {path}")
    assert (done.returncode, path.read_text()) == (2, "44\n")


def test_a_column_0_stops_it_after_the_lines_before():
    done = run("connect label --input - --output -", stdin="44\n40\n4\n")
    assert (done.returncode, len(records(done)), "--zero-based" in done.stderr) == (2, 1, True)


def test_a_position_that_runs_out_of_time_is_marked():
    done = run("connect label --input - --output - --no-book --time 0.001", stdin=".\n")
    assert (done.returncode, records(done)[0]["exact"]) == (1, False)


def test_a_full_disk_is_named():
    done = run(f"{SMALL} --random 5 --output /dev/full")
    assert (done.returncode, "No space left" in done.stderr) == (2, True)


def test_a_terminal_shows_the_progress(tmp_path):
    with on_a_terminal(f"{LATE} --random 1000000 --output {tmp_path / 'out'}") as screen:
        assert "Labelling" in screen.expect("/1,000,000")

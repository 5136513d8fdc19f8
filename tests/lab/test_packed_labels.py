"""`connect label`, to .npz and .parquet files."""

import json
import sys

import numpy as np
import pandas as pd
import pytest

from solvecade.connect import Board
from solvecade.core.errors import SolvecadeError
from solvecade.lab import label
from solvecade.lab.connect.label_file import open_labels
from tests.command import records, run, started, wait_until

LATE = "connect label --discs 26-30 --jobs 1"
FROM_THE_FIRST_RELEASE = (
    '{"line": 1, "moves": "25566745574776443331114715", "scores": [2, 0, 2, 3, 0, 0, 2], '
    '"best": [3], "exact": true, "weak": false, "width": 7, "height": 6, "connect": 4, "seed": 5}\n'
    '{"line": 2, "moves": "6424134254637211'
)

both = pytest.mark.parametrize("name", ["out.npz", "out.parquet"])


def moves_in(path):
    return (np.load(path) if path.suffix == ".npz" else pd.read_parquet(path))["moves"].tolist()


def test_each_format_has_the_same_labels_bad_lines_and_lost_turns(tmp_path):
    good = ["33333322244", "3_3333322244", "3333332224"]
    batch = "\n".join([good[0], "9", *good[1:]])
    for name in ("out.npz", "out.parquet") * 2:
        command = "connect label --zero-based --jobs 1 --json --input - --output"
        done = run(command, tmp_path / name, stdin=batch)
    assert (done.returncode, records(done)[0]["resumed"]) == (1, 4)
    wanted = label([Board.from_moves(moves, zero_based=True) for moves in good])
    arrays, table = np.load(tmp_path / "out.npz"), pd.read_parquet(tmp_path / "out.parquet")
    for key in ("grids", "turns", "scores", "legal", "best", "exact"):
        assert np.array_equal(arrays[key], getattr(wanted, key))
        assert arrays[key].dtype == getattr(wanted, key).dtype
    assert (arrays["line"].tolist(), arrays["bad_lines"].tolist()) == ([1, 3, 4], [2])
    assert table["error"].dropna().tolist() == arrays["errors"].tolist()
    table = table[table["error"].isna()]
    assert table["moves"].tolist() == arrays["moves"].tolist() == good
    assert np.array_equal(np.stack(table["grid"]).reshape(-1, 6, 7), wanted.grids)
    assert np.array_equal(np.nan_to_num(np.stack(table["scores"]), nan=-1000), wanted.scores)
    assert sorted(path.name for path in tmp_path.glob("*out*")) == ["out.npz", "out.parquet"]


@pytest.mark.slow
@both
def test_json_lines_that_the_first_release_wrote_under_that_name_resume_and_grow(name, tmp_path):
    (path := tmp_path / name).write_text(FROM_THE_FIRST_RELEASE)
    for count, resumed in ((2, 1), (3, 2)):
        [summary] = records(run(f"{LATE} --random {count} --json --output", path))
        assert (summary["lines"], summary["resumed"]) == (count, resumed)
    assert moves_in(path)[:2] == ["25566745574776443331114715", "642413425463721111516655566477"]
    before, done = path.read_bytes(), run(f"{LATE} --random 2 --output", path)
    assert (done.returncode, f"{path}, line 3" in done.stderr) == (2, True)
    assert (path.read_bytes(), [*tmp_path.glob("*.journal")]) == (before, [])


@pytest.mark.slow
@both
def test_another_file_is_left_alone_unless_forced(name, tmp_path):
    path = tmp_path / name
    np.savez(path, grids=[1]) if path.suffix == ".npz" else pd.DataFrame({"a": [1]}).to_parquet(
        path
    )
    before, done = path.read_bytes(), run(f"{LATE} --random 2 --output", path)
    assert (done.returncode, "--force" in done.stderr, path.read_bytes()) == (2, True, before)
    run(f"{LATE} --random 2 --force --output", path)
    assert len(moves_in(path)) == 2


@pytest.mark.slow
@both
def test_after_a_kill_it_resumes_with_nothing_lost_or_doubled(name, tmp_path):
    path, journal = tmp_path / name, tmp_path / f"{name}.journal"
    with started(f"{LATE} --random 5000 --seed 1 --output {path}"):
        wait_until(lambda: journal.exists() and journal.stat().st_size)
    assert not path.exists()
    [summary] = records(run(f"{LATE} --random 5000 --json --output", path))
    assert 0 < summary["resumed"] < 5000
    plain = records(run(f"{LATE} --random 5000 --seed 1 --output -"))
    assert moves_in(path) == [row["moves"] for row in plain]


@pytest.mark.slow
def test_arrays_keep_to_one_board_and_hold_all_that_a_small_one_has(tmp_path):
    batch = "\n".join(
        json.dumps({"moves": "1", "width": w, "height": 3, "connect": 3}) for w in (4, 5)
    )
    done = run("connect label --jobs 1 --input - --output", tmp_path / "a.npz", stdin=batch)
    assert "line 2: it is 5x3, with 3 in a line, but the first board is 4x3" in done.stderr
    assert np.load(tmp_path / "a.npz")["grids"].shape == (1, 3, 4)
    small = "connect label --jobs 1 --size 4x3 --connect 3 --random 9 --discs 1 --output"
    assert "only 2 distinct positions" in run(small, tmp_path / "b.npz").stderr
    assert len(moves_in(tmp_path / "b.npz")) == 2


@pytest.mark.slow
def test_an_array_that_the_user_added_is_not_lost(tmp_path):
    run(f"{LATE} --random 1 --output", path := tmp_path / "out.npz")
    np.savez(path, **dict(np.load(path)), split=[1])
    assert "it also holds split" in run(f"{LATE} --random 2 --output", path).stderr
    assert np.load(path)["split"] == [1]


def test_a_missing_extra_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    monkeypatch.delitem(sys.modules, "solvecade.lab.connect.label_parquet", raising=False)
    opening = open_labels(str(tmp_path / "out.parquet"), False, False)
    with pytest.raises(SolvecadeError, match=r"install .*pyarrow"), opening:
        pass

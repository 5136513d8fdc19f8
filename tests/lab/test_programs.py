"""Players that are programs, or functions in a module."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from solvecade import lab
from solvecade.connect import Board, ForfeitError, Limit, player
from tests.command import ROOT, records, run, run_here, started, wait_until


def shell(script):
    return f"run:sh -c {shlex.quote(script)}"


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_program_gets_the_position_and_plays_as_a_function_would(tmp_path):
    bot = player(shell(f"read line; echo $line > {tmp_path}/asked; echo 2"))
    assert bot.choose(Board.from_moves("12", 3, 2, 3), Limit(time=2)) == 2
    assert json.loads((tmp_path / "asked").read_text()) == {
        "game": "connect", "width": 3, "height": 2, "connect": 3,
        "grid": [[0, 0, 0], [1, 2, 0]], "turn": 1, "moves": [0, 1], "seconds": 2,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("read line; exit 3", "exited with status 3"),
        ("read line; kill -SEGV $$", "crashed (Segmentation fault)"),
        ("read line; echo thinking...; sleep 99", "'thinking...', which is not JSON"),
        ("read line; echo true; sleep 99", "answered 'true', but the legal moves"),
        ("read line; echo 7; sleep 99", "answered '7', but the legal moves"),
        ("yes 1", "when it was not asked"),
        ("cat /dev/zero", "which is not JSON|when it was not asked"),
        pytest.param("yes >&2", "gave no answer in 5.1 s", marks=pytest.mark.slow),
    ],
)
def test_a_bad_program_forfeits_with_a_log_and_leaves_no_process(script, reason, tmp_path):
    bot = player(shell(f"sleep 99 & echo $! > {tmp_path}/pid; echo hello >&2; {script}"))
    with pytest.raises(ForfeitError, match=reason.replace("(", ".").replace(")", ".")) as caught:
        wait_until(lambda: bot.choose(Board(), Limit(time=0.01)) < 0)
    log = Path(re.findall(r"\(see (.*)\)", str(caught.value))[0]).read_text()
    assert ("hello" in log, '"game": "connect"' in log, len(log) < 300_000) == (True, True, True)
    assert wait_until(lambda: is_gone(int((tmp_path / "pid").read_text())))


@pytest.mark.slow
def test_a_program_that_hangs_ends_when_the_match_is_killed(tmp_path):
    (tmp_path / "bot").write_text(f"echo $$ > {tmp_path}/pid; sleep 999")
    with started(f"connect match run:{tmp_path}/run random --jobs 1") as refused:
        assert b"there is no program" in refused.communicate()[1]
    (tmp_path / "run").write_text(f"#!/bin/sh\nexec sh {tmp_path}/bot")
    (tmp_path / "run").chmod(0o755)
    with started(f"connect match run:{tmp_path}/run random --jobs 1") as match:
        pid = wait_until(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text())
        match.kill()
    assert wait_until(lambda: is_gone(int(pid)))


@pytest.mark.slow
def test_the_c_bot_plays_a_round_robin_and_every_player_is_rated(tmp_path):
    subprocess.run(["cc", "-o", tmp_path / "centre", ROOT / "examples/centre.c"], check=True)
    command = "connect match run:./centre random medium --games 30 --seed 1 --json"
    pairs = records(run(f"{command} --output games.jsonl --report r.html", cwd=tmp_path))
    assert [pair["forfeits"] for pair in pairs] == [[0, 0]] * 3
    (centre, at_random), (_, medium) = pairs[0]["ratings"], pairs[1]["ratings"]
    assert at_random < centre < pairs[1]["rating_intervals"][1][0] < medium
    assert "Standings" in (tmp_path / "r.html").read_text()
    assert records(run(f"{command} --output games.jsonl", cwd=tmp_path)) == pairs


def test_the_javascript_bot_plays_minesweeper():
    name = f"run:node {ROOT / 'examples/sweeper.mjs'}"
    found = lab.bench(name, level="beginner", games=10, seed=1)
    assert (found.forfeits, found.provable_mines < 5, found.wins > 0) == (0, True, True)


@pytest.mark.slow
def test_a_function_is_named_by_its_module_and_a_minesweeper_bot_by_its_file(tmp_path):
    (tmp_path / "own.py").write_text(
        "def last(board): return board.legal_moves[-1]\n"
        "def broken(board): return 1 / 0\n"
        "def first(position): return divmod(''.join(position.rows).index('H'), 9)[::-1]\n"
    )
    done = run("connect grade own:last own:broken --positions 5 --json", cwd=tmp_path)
    assert [own["forfeits"] for own in records(done)] == [0, 5]
    assert "return 1 / 0" in Path(re.findall(r"\(see (.*)\)", done.stderr)[0]).read_text()
    done = run("mines bench --level beginner --games 3 --player own.py --json", cwd=tmp_path)
    assert (records(done)[0]["forfeits"], done.stderr) == (0, "")


def test_a_program_plays_in_the_terminal():
    name = f"run:{sys.executable} -u -c 'while input(): print(6)'"
    done = run_here("connect play --start first --second", name, stdin="1\n1\n1\n1\nn\n")
    assert "You: 1 win" in done.stdout

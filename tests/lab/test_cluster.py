"""A real Dask cluster, started as the manual says, on loopback."""

import contextlib
import json
import socket
import subprocess
import sys

import pytest

from solvecade.connect import Board, Solver
from tests.command import records, run, started, wait_until

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
LABEL = "connect label --discs 22-34 --seed 1"


class Cluster:
    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder
        file = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def add_worker(self, threads=1):
        return self._start("worker", self.address, "--nthreads", str(threads), "--no-nanny")

    def _start(self, *words):
        command = [sys.executable, "-m", "dask", *words, *LOOPBACK]
        process = subprocess.Popen(command, cwd=self._folder, stderr=subprocess.DEVNULL)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    monkeypatch.setenv("DASK_TEMPORARY_DIRECTORY", str(tmp_path))
    Solver(book=False).solve(Board.from_moves("44444433355"))  # It compiles once, not in each.
    with contextlib.ExitStack() as stack:
        yield Cluster(stack, tmp_path)


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


@pytest.mark.slow
def test_each_command_gives_on_a_cluster_what_it_gives_here(cluster, tmp_path):
    cluster.add_worker(threads=2)
    cluster.add_worker()

    def results(where, folder):
        folder.mkdir()
        run(f"{LABEL} --random 300 {where} --output", folder / "labels")
        run(
            f"connect book build --size 4x3 --connect 3 --depth 2 --costly 5 {where} --output",
            folder / "book",
        )
        [match] = records(
            run(f"connect match examples/bot.py easy --games 8 --seed 1 --json {where}")
        )
        [grade] = records(run(f"connect grade random --positions 4 --json {where}"))
        [bench] = records(run(f"mines bench --games 300 --seed 1 --json {where}"))
        files = [(folder / name).read_bytes() for name in ("labels", "book")]
        return match["wins"], match["forfeits"], grade["blunders"], bench["wins"], files

    here = results("--jobs 2", tmp_path / "here")
    assert results(f"--scheduler {cluster.address}", tmp_path / "there") == here


@pytest.mark.slow
def test_a_worker_killed_midway_loses_no_result(cluster, tmp_path):
    path, count, doomed = tmp_path / "there", 8000, cluster.add_worker()
    with started(f"{LABEL} --random {count} --scheduler {cluster.address} --output {path}") as job:
        wait_until(lambda: lines_in(path))
        doomed.kill()
        doomed.wait()
        assert lines_in(path) < count
        cluster.add_worker()
        assert job.wait(600) == 0
    run(f"{LABEL} --random {count} --output", tmp_path / "here")
    assert path.read_bytes() == (tmp_path / "here").read_bytes()


@pytest.mark.slow
def test_it_says_when_there_is_no_worker_and_when_the_scheduler_goes(cluster, tmp_path):
    with started(f"{LABEL} --random 9 --scheduler {cluster.address} --output {tmp_path}/x") as job:
        assert b"dask worker" in job.stderr.readline()
        assert job.stderr.readline().startswith(b"Labelling")
        cluster.scheduler.kill()
        assert job.wait(600) == 2
        errors = job.stderr.read().decode()
    assert "has gone: start it again" in errors
    assert "Traceback" not in errors


@pytest.mark.slow
def test_an_unreachable_scheduler_says_what_to_do_and_nothing_is_written(tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unheard.getsockname()[1]}"
        done = run(f"{LABEL} --random 9 --scheduler {address} --output", tmp_path / "out")
    assert (done.returncode, "start one with `dask scheduler`" in done.stderr) == (2, True)
    assert not (tmp_path / "out").exists()

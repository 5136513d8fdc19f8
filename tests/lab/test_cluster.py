"""A real Dask cluster, started as the manual says, on loopback."""

import contextlib
import json
import random
import re
import socket
import subprocess
import sys

import psutil
import pytest

from solvecade.connect import Board, Solver
from solvecade.lab import grade, label, match
from tests.command import ROOT, records, run, started, wait_until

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
        [pair] = records(
            run(f"connect match examples/bot.py easy --games 8 --seed 1 --json {where}")
        )
        [report] = records(run(f"connect grade random --positions 4 --json {where}"))
        [bench] = records(run(f"mines bench --games 300 --seed 1 --json {where}"))
        files = [(folder / name).read_bytes() for name in ("labels", "book")]
        return pair["wins"], pair["forfeits"], report["blunders"], bench["wins"], files

    here = results("--jobs 2", tmp_path / "here")
    assert results(f"--scheduler {cluster.address}", tmp_path / "there") == here


@pytest.mark.slow
def test_each_function_gives_on_a_cluster_what_it_gives_here(cluster, tmp_path):
    workers = cluster.add_worker(threads=2), cluster.add_worker()

    def policy(board):
        return random.choice(board.legal_moves)

    def results(**where):
        games = match(policy, "easy", games=20, seed=1, **where).boards
        report = grade(policy, 30, **where)
        data = label([Board.from_moves(game.moves[:-1]) for game in games], **where)
        return games, report.by_theme, report.blunders, report.level, data.scores.tolist()

    assert results(scheduler=cluster.address) == results(jobs=3) == results()
    assert [psutil.Process(worker.pid).children() for worker in workers] == [[], []]


@pytest.mark.slow
def test_a_minesweeper_bot_does_on_a_cluster_what_it_does_here(cluster, tmp_path):
    source = "def first(p): return divmod(''.join(p.rows).index('H'), p.width)[::-1]"
    (tmp_path / "sweeper.py").write_text(source)
    cluster.add_worker(threads=2)
    command = "mines bench --level beginner --games 100 --seed 1 --json --player sweeper:first"
    [here], [there] = (
        records(run(f"{command} {where}", cwd=tmp_path))
        for where in ("--jobs 2", f"--scheduler {cluster.address}")
    )
    counts = ("solver_wins", "clicks", "needless_guesses", "forfeits")
    assert [here[key] for key in counts] == [there[key] for key in counts]
    assert here["needless_guesses"] > 0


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
def test_a_proof_goes_on_when_a_worker_is_lost(cluster, tmp_path):
    path, doomed = tmp_path / "proof", cluster.add_worker(threads=2)
    command = f"connect prove --json --check 3 --memory 64 --scheduler {cluster.address}"
    with started(f"{command} --output {path}") as job:
        wait_until(lambda: lines_in(path) > 20)
        doomed.kill()
        doomed.wait()
        before = path.read_bytes()
        cluster.add_worker(threads=2)
        proof = json.loads(job.stdout.read())
    assert (proof["score"], proof["checked"], proof["wrong"]) == (1, 3, 0)
    assert path.read_bytes().startswith(before)
    assert before.count(b"\n") < lines_in(path) == proof["jobs"] + 1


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
    assert (done.returncode, "start one with `dask scheduler" in done.stderr) == (2, True)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_the_manuals_cluster_listens_only_on_loopback(tmp_path, monkeypatch):
    monkeypatch.setenv("DASK_TEMPORARY_DIRECTORY", str(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    manual = (ROOT / "docs" / "bulk.md").read_text().replace("8786", str(port))
    scheduler, worker = re.findall(r"^dask .*", manual, re.MULTILINE)
    family = []
    try:
        for command in (f"{scheduler} --port {port}", worker):
            family.append(psutil.Popen([sys.executable, "-m", *command.split()], cwd=tmp_path))
        address = f"tcp://127.0.0.1:{port}"
        wait_until(lambda: len(family[0].net_connections()) >= 2)
        assert match("random", "greedy", games=2, scheduler=address).games == 2
        sockets = [
            one for process in (*family, *family[1].children()) for one in process.net_connections()
        ]
    finally:
        for process in family:
            process.terminate()
        psutil.wait_procs(family, timeout=60)
    hosts = [one.laddr.ip for one in sockets if one.status == psutil.CONN_LISTEN]
    assert (len(hosts) >= 5, set(hosts)) == (True, {"127.0.0.1"})

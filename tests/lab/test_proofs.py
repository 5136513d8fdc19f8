"""`connect prove`: one position, as jobs."""

import json
import random
import signal

import pytest

from benchmarks.proofs import Recording, replayed_seconds
from solvecade.connect import Board
from solvecade.connect.board import board_of
from solvecade.connect.plain import PlainSolver
from solvecade.connect.position import Position, random_position, sign
from solvecade.connect.proof_tree import Outcome, ProofTree, jobs_for
from solvecade.connect.shape import Shape
from solvecade.core.errors import SolvecadeWarning
from solvecade.lab import prove
from solvecade.lab.connect.proof_file import ProofFile
from tests.command import records, run, run_here, started, wait_until

MOVES = "67411522717552"
BOARD = Board.from_moves(MOVES)


@pytest.fixture(autouse=True)
def small_jobs(monkeypatch):
    monkeypatch.setattr("solvecade.lab.connect.proving._FEWEST_NODES", 300)


def proved(board, path, **options):
    return prove(board, path, memory=4, **{"jobs": 1} | options)


def jobs_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()[1:]]


@pytest.mark.parametrize("workers", [1, 3])
def test_tiny_jobs_agree_with_the_plain_solver(workers, tmp_path, monkeypatch):
    monkeypatch.setattr("solvecade.lab.connect.proving._FEWEST_NODES", 3)
    monkeypatch.setattr("solvecade.lab.connect.proving._FEWEST_INWARD_NODES", 3)
    rng, signs, jobs = random.Random(1), set(), 0
    for number in range(60):
        position = random_position(Shape(), rng.randint(24, 30), rng)
        position = position.lose_turn() if number % 5 == 0 else position
        proof = proved(board_of(position), tmp_path / str(number), jobs=workers, check=3)
        assert (proof.score, proof.wrong) == (sign(PlainSolver().score(position)), 0)
        signs, jobs = signs | {proof.score}, jobs + proof.jobs
    assert (signs, jobs > 500) == ({-1, 0, 1}, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "score"), [((4, 4), 0), ((6, 4), -1), ((7, 4), 0), ((8, 4), -1), ((9, 4), -1)], ids=str
)
def test_empty_boards_have_their_published_results(size, score, tmp_path):
    proof = prove(Board(*size), tmp_path / "proof", jobs=2, memory=64, check=20, seed=1)
    assert (proof.score, proof.wrong) == (score, 0)


@pytest.mark.slow
def test_a_quick_win_on_a_big_board_is_found_before_the_long_search(tmp_path):
    assert proved(Board.from_moves("5,5,6,6", 11, 5), tmp_path / "proof").score == 1


def test_it_resumes_from_wherever_its_file_was_cut(tmp_path):
    whole, path = proved(BOARD, tmp_path / "whole"), tmp_path / "cut"
    content = (tmp_path / "whole").read_bytes()
    assert whole.jobs > 20
    for length in [0, 9, *random.Random(1).sample(range(len(content)), 6), len(content)]:
        path.write_bytes(content[:length] + b"\0" * (length % 2))  # A crash may add zeros.
        again, kept = proved(BOARD, path), max(0, content[:length].count(b"\n") - 1)
        assert (again.score, again.resumed) == (whole.score, kept)
        assert (len(jobs_in(path)), sum(job["nodes"] for job in jobs_in(path))) == (
            again.jobs,
            again.nodes,
        )
    assert again.jobs == again.resumed


def test_a_file_saved_with_other_line_ends_still_resumes(tmp_path):
    whole = proved(BOARD, path := tmp_path / "proof")
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert proved(BOARD, path).resumed == whole.jobs


def test_a_damaged_job_is_never_believed(tmp_path):
    whole, rng = proved(BOARD, path := tmp_path / "proof"), random.Random(2)
    heading, *lines = path.read_text().splitlines(keepends=True)
    for number in rng.sample(range(len(lines)), 10):
        job = json.loads(lines[number])
        lines[number] = json.dumps(job | {"score": rng.choice((-20, 20))}) + "\n"
    path.write_text("".join([heading, *lines, "\x00\xff{\n"]))
    with pytest.warns(SolvecadeWarning, match="11 damaged lines"):
        again = proved(BOARD, path)
    assert (again.score, again.resumed) == (whole.score, whole.jobs - 10)


@pytest.mark.parametrize("false_job", [{"score": -1}, {"score": None, "columns": ()}])
def test_the_check_finds_a_false_job(false_job, tmp_path):
    with ProofFile(str(path := tmp_path / "proof"), BOARD, restart=False) as file:
        file.finished_jobs()
        file.add(Outcome((), 1, 0, (), 1, 0.0)._replace(**false_job))
    done = run_here(f"connect prove {MOVES} --check 100000 --json --output", path)
    assert (done.returncode, records(done)[0]["wrong"]) == (1, 1)
    assert "can't be trusted" in done.stderr


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "differs from this job's in grid"),
        ("notes", "did not write it"),
        ("\n\nx", "did not"),
    ],
)
def test_another_file_is_left_alone(content, reason, tmp_path):
    proved(Board.from_moves(MOVES + "11"), path := tmp_path / "proof")
    path.write_text(content := content or path.read_text())
    done = run_here(f"connect prove {MOVES} --output", path)
    assert (done.returncode, reason in done.stderr, path.read_text()) == (2, True, content)
    assert run_here(f"connect prove {MOVES} --force --output", path).stdout == f"{MOVES} 1\n"


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("1212121", "the game is over"),
        ("--jobs 0", "outside the limit"),
        ("--jobs 2 --scheduler x", "not both"),
        ("--memory 0", "at least 1 MB"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(flags, reason, tmp_path):
    done = run_here(f"connect prove --output {tmp_path}/proof {flags}")
    assert (done.returncode, reason in done.stderr) == (2, True)
    assert not (tmp_path / "proof").exists()


def test_standard_output_is_no_place_for_a_proof():
    assert "must be a file" in run_here("connect prove --output -").stderr


def test_the_likeliest_jobs_to_be_needed_come_first():
    tree = ProofTree(Position(Shape()))
    tree.record(Outcome((), 1, None, (3, 2), 1, 0.0))
    tree.record(Outcome((3,), 0, None, (3, 2, 4, 1), 1, 0.0))
    root = tree.question((), 1)
    leaves = [leaf.moves for leaf, _ in jobs_for(root, hopeful=True)]
    assert leaves == [(3, 3), (3, 2), (3, 1), (2,)]  # Column 4 is the mirror image of column 2.
    for column in (1, 4, 3):
        assert root.score is None
        tree.record(Outcome((3, column), 1, 1, (), 1, 0.0))
    assert root.is_met


def test_a_replay_with_one_worker_takes_the_time_of_the_jobs_that_it_needs(tmp_path):
    proved(BOARD, path := tmp_path / "proof")
    recording = Recording.read(path)
    recording.jobs[:] = [job._replace(seconds=1.0) for job in recording.jobs]
    alone, together = (replayed_seconds(recording, workers) for workers in (1, 8))
    assert alone == len(recording.jobs) - 1  # The last look for a quick end was in vain.
    assert alone / 8 <= together < alone


@pytest.mark.slow
def test_twenty_kills_change_no_result_and_lose_only_the_jobs_in_hand(tmp_path):
    command, path = f"connect prove --json --jobs 2 --output {tmp_path}/proof", tmp_path / "proof"
    path.touch()
    for _ in range(20):
        before = path.read_bytes().rpartition(b"\n")[0]
        with started(command) as job:
            wait_until(lambda: path.read_bytes().count(b"\n") > before.count(b"\n") + 1)  # noqa: B023
            job.kill()
            assert job.wait() == -signal.SIGKILL
        assert path.read_bytes().startswith(before)
    kept = path.read_bytes().count(b"\n") - 1
    [proof] = records(run(command))
    assert (proof["score"], proof["resumed"]) == (1, kept)
    questions = [(str(job["moves"]), job["target"]) for job in jobs_in(path)]
    assert len(set(questions)) == len(questions) == proof["jobs"] > kept

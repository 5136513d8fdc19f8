import random
import zlib

import bitbully
import pytest

from solvecade.connect import Board, Solver
from solvecade.connect.board import board_of
from solvecade.connect.engine.assets import asset_paths, own_path
from solvecade.connect.engine.book import Book, find_book
from solvecade.connect.engine.weights import SHARED_PATH
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.sealed import write_sealed
from tests.command import records, run, started, wait_until
from tests.connect import reference
from tests.connect.positions import plain_from

SMALL = "--size 4x3 --connect 3"


def entries(book):
    return [book.entry(index) for index in range(len(book))]


def test_a_book_that_a_user_builds_is_right_and_is_then_used():
    assert records(run(f"connect solve {SMALL} --json"))[0]["nodes"] > 0
    built = run(f"connect book build {SMALL} --depth 3 --costly 5")
    assert "Solving positions of 4 discs" in built.stderr  # It went on past the depth.
    known = {}
    for position, score in entries(find_book(Shape(4, 3, 3))):
        assert score == reference.score(plain_from(board_of(position)), known)
    [record] = records(run(f"connect solve {SMALL} --json"))
    assert (record["score"], record["nodes"]) == (2, 0)
    assert records(run(f"connect solve {SMALL} --json --no-book"))[0]["nodes"] > 0
    assert run(f"connect book check {SMALL}").stdout.endswith(": 0 wrong\n")


@pytest.mark.slow
def test_a_killed_build_goes_on_from_where_it_was(tmp_path):
    build = f"connect book build --depth 2 --costly 999999999 --output {tmp_path / 'book'}"
    journal = tmp_path / "book.journal"
    with started(build) as process:
        wait_until(lambda: journal.exists() and len(journal.read_text().split("\n")) > 2)
        process.kill()
    before = journal.read_text()
    journal.write_text(f"{before}\n{before.split()[0]} 7 1")  # A line that was cut short.
    assert "Wrote 30 positions" in run(build).stdout
    assert journal.read_text().startswith(before)
    assert len(journal.read_text().strip().split("\n")) == 25 + 1
    assert Book.read(tmp_path / "book", Shape()).score(Position(Shape())) == 1


def test_a_small_book_that_hides_the_shipped_one_is_told_of():
    shape = Shape()
    own_path("book", shape).parent.mkdir()
    line = f"{Position(shape).key} 1 1"  # As a build before this one would have left it.
    journal = f"{line} {zlib.crc32(f'{shape} {line}'.encode())}"
    own_path("book", shape).with_suffix(".book.journal").write_text(journal)
    assert "takes the place of the shipped book" in run("connect book build --depth 0").stderr


def test_check_finds_a_wrong_entry():
    shape = Shape(4, 3, 3)
    Book.of(shape, {Position(shape).key: -1}).write(own_path("book", shape))
    done = run(f"connect book check {SMALL}")
    assert done.returncode == 1
    assert "the book says -1, but the search says 2" in done.stderr


@pytest.mark.parametrize("shape", [Shape(7, 6), Shape(10, 6)], ids=str)
def test_the_search_reads_the_book_below_the_root(shape):
    # Only a book could make every move lose here.
    root = Position(shape).play(0).play(1)
    Book.of(shape, {root.play(column).key: 9 for column in root.columns}).write(
        own_path("book", shape)
    )
    assert Solver().solve(board_of(root)).score == -9


def flip_a_bit(path, shape):
    Book.of(shape, {Position(shape).key: -1}).write(path)
    content = bytearray(path.read_bytes())
    content[-40] ^= 1
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("spoil", "warning"),
    [
        (flip_a_bit, "is damaged"),
        (lambda path, shape: Book.of(Shape(5, 3, 3), {}).write(path), "its shape is '5x3-3'"),
        (
            lambda path, shape: write_sealed(path, {"kind": "book", "version": 2}, b""),
            "its version is 2",
        ),
    ],
)
def test_a_bad_book_is_passed_over_with_a_warning(spoil, warning):
    shape = Shape(4, 3, 3)
    spoil(own_path("book", shape), shape)
    done = run(f"connect solve {SMALL}")
    assert (done.stdout, done.returncode) == (". 2\n", 0)
    assert done.stderr.count(warning) == 1


def test_a_damaged_own_book_gives_way_to_the_shipped_one():
    flip_a_bit(own_path("book", Shape()), Shape())
    with pytest.warns(UserWarning, match="damaged"):
        solution = Solver().solve(Board())
    assert (solution.score, solution.nodes) == (1, 0)


@pytest.mark.slow
def test_the_shipped_book_for_five_in_a_row_agrees_with_the_search():
    done = run("connect book check --connect 5 --sample 6 --seed 1 --json")
    assert records(done)[0].items() >= {"entries": 719, "checked": 6, "wrong": 0}.items()


def test_the_shipped_files_are_small():
    assert asset_paths("book", Shape())[0].stat().st_size < 2_000_000
    assert asset_paths("network", Shape())[0].stat().st_size < 1_000_000
    assert SHARED_PATH.stat().st_size < 1_000_000


@pytest.mark.parametrize("sample", [40, pytest.param(2000, marks=pytest.mark.slow)])
def test_the_shipped_book_agrees_with_bitbully(sample):
    book, peer = find_book(Shape()), bitbully.BitBully()
    for index in random.Random(1).sample(range(len(book)), sample):
        position, score = book.entry(index)
        assert peer.mtdf(bitbully.Board(board_of(position).to_numpy().tolist())) == score


def test_the_shipped_book_agrees_with_the_search():
    [record] = records(run("connect book check --sample 20 --seed 1 --json"))
    assert (record["checked"], record["wrong"]) == (20, 0)

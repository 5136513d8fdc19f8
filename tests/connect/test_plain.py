"""The plain solver: against exhaustive search, beside the kernel, and in its place."""

import random
import threading

import pytest

from solvecade.connect import Board, Limit, Solver, solver
from solvecade.connect.board import board_of, position_of
from solvecade.connect.plain import PlainSolver
from solvecade.connect.position import random_position
from solvecade.connect.shape import Shape
from solvecade.core.native import kernels
from tests.command import records, run
from tests.connect import reference
from tests.connect.engine.in_python import SHAPES
from tests.connect.positions import board_from, shape_name

EASY = "5554224333234511764415115"


@pytest.mark.parametrize("shape", SHAPES, ids=shape_name)
def test_it_agrees_with_exhaustive_search(shape):
    rng = random.Random(1)
    for _ in range(10):
        game = reference.random_ending(rng, shape, rng.randint(1, min(9, shape[0] * shape[1])))
        assert PlainSolver().score(position_of(board_from(game))) == reference.score(game, {})


@pytest.mark.parametrize(
    ("shape", "empty", "count"),
    [
        ((7, 6, 4), 16, 10),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [((7, 6, 5), 15, 20), ((8, 7, 7), 13, 10), ((9, 5, 4), 18, 20)]
        ),
    ],
    ids=str,
)
def test_the_kernel_agrees_with_it(shape, empty, count):
    rng, shape, kernel = random.Random(2), Shape(*shape), Solver(threads=1, book=False)
    for _ in range(count):
        position = random_position(shape, shape.area - empty, rng)
        if rng.random() < 0.3:
            position = position.lose_turn()
        if position.empty == empty:
            assert kernel.solve(board_of(position)).score == PlainSolver().score(position)


@pytest.fixture
def endless_compiler(monkeypatch, cold_home):
    finish = threading.Event()
    monkeypatch.setattr(solver, "_PLAIN_SECONDS", 60)
    monkeypatch.setattr(kernels, "_compile", lambda recipe: finish.wait() and 1 / 0)
    monkeypatch.setattr(kernels, "_kernels", {})
    yield
    finish.set()


def test_it_answers_while_the_compiler_is_at_work(endless_compiler):
    game = reference.quiet_game(random.Random(5), (7, 6, 4), 32)
    analysis = Solver().analyze(board_from(game))
    assert analysis.scores == reference.column_scores(game, {})
    assert analysis.nodes > 0


def test_it_can_be_stopped_and_then_claims_nothing(endless_compiler):
    stop = threading.Event()
    threading.Timer(0.3, stop.set).start()
    solution = Solver(book=False).solve(Board(), Limit(stop=stop))
    assert (solution.low, solution.high, solution.nodes) == (-21, 20, 0)


def test_the_command_needs_no_compiled_code_for_an_easy_position(cold_home):
    [record] = records(run(f"connect solve {EASY} --json"))
    assert (record["score"], list(cold_home.glob("cache/kernels/*"))) == (4, [])

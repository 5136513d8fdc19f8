import random
import threading
from types import SimpleNamespace

import pytest

from solvecade.connect import Board, GameOverError, Limit, Solver
from solvecade.connect.engine.engine import Options
from tests.connect import reference
from tests.connect.positions import board_from, published, shape_name

slow = pytest.mark.slow

# Each costs a compile. Between them: lines of 1 to 7, odd and even heights, and 1 to 11 words.
SHAPES = [
    (4, 3, 1),
    (4, 3, 3),
    (7, 6, 4),
    (10, 6, 4),
    pytest.param((7, 6, 5), marks=slow),
    pytest.param((5, 1, 2), marks=slow),
    pytest.param((9, 5, 4), marks=slow),
    pytest.param((13, 11, 5), marks=slow),
    pytest.param((7, 3, 6), marks=slow),
    pytest.param((8, 7, 7), marks=slow),
    pytest.param((2, 9, 3), marks=slow),
    pytest.param((26, 26, 4), marks=slow),
]


@pytest.mark.parametrize("shape", SHAPES, ids=shape_name)
def test_endings_agree_with_exhaustive_search(shape):
    rng, solver, searched = random.Random(3), Solver(memory=1, threads=1), 0
    for _ in range(60):
        game = reference.random_ending(rng, shape, rng.randint(1, min(13, shape[0] * shape[1])))
        scores = reference.column_scores(game, {})
        best, board = max(s for s in scores if s is not None), board_from(game)
        assert solver.solve(board, weak=True).score == (best > 0) - (best < 0)
        assert solver.solve(board).score == best
        analysis = solver.analyze(board)
        assert analysis.scores == scores
        assert analysis.best == [column for column, s in enumerate(scores) if s == best]
        searched += analysis.nodes > 0
    assert searched >= 10 or shape[2] == 1


@pytest.mark.parametrize(
    "shape", [(10, 6, 4), (13, 11, 5), pytest.param((26, 26, 4), marks=slow)], ids=shape_name
)
@pytest.mark.slow
def test_quick_wins_are_found_early_on_big_boards(shape):
    rng, solver, found = random.Random(4), Solver(threads=1), {2: 0, 3: 0}
    width, height, connect = shape
    while min(found.values()) < 2:
        # Discs that are close together often make a quick win. Look for one among them first.
        few = reference.random_game(rng, (connect + 2, height, connect), 4 * connect)
        if few.can_win or not reference.wins_within(few, 3):
            continue
        left = rng.randint(0, width - len(few.columns))
        game = few._replace(columns=(((),) * left + few.columns + ((),) * width)[:width])
        moves = next((n for n in (1, 2, 3) if reference.wins_within(game, n)), None)
        if moves in found:
            found[moves] += 1
            solution = solver.solve(board_from(game), Limit(time=60))
            assert solution.score == (game.empty + 1) // 2 - (moves - 1)
            assert solution.nodes < 100_000


def test_one_solver_keeps_two_shapes_apart():
    solver = Solver()
    for _ in range(2):
        assert solver.solve(Board(4, 3, 3)).score == 2
        assert solver.solve(Board.from_moves("2252576253462244111563365343671351441")).score == -1


def test_a_lost_turn_is_not_inferred_from_the_discs():
    assert Solver().solve(Board.from_moves("121212")).score == 18
    assert Solver().analyze(Board.from_moves("121212_")).best == [1]


@pytest.mark.parametrize(
    ("shape", "score"),
    [
        ((1, 1, 1), 1),
        ((3, 3, 4), 0),
        ((4, 3, 3), 2),
        *(
            pytest.param(*case, marks=slow)
            for case in [
                ((2, 2, 2), 1),
                ((3, 3, 3), 0),
                ((7, 1, 3), 0),
                ((4, 4, 3), 4),
                ((5, 4, 3), 6),
            ]
        ),
    ],
)
def test_small_empty_boards(shape, score):
    assert Solver().solve(Board(*shape)).score == score


# From John Tromp's and Christophe Steininger's tables: the disc that wins, minus for O's.
EMPTY_BOARDS = {
    4: {4: 0, 5: 0, 6: -24, 7: 0, 8: -32, 9: -36},
    5: {4: 0, 5: 0, 6: 0, 7: 0, 8: 39},
    6: {4: 0, 5: 0, 6: -36, 7: 41},
    7: {4: 0, 5: 0, 6: 41},
}


@slow
@pytest.mark.parametrize(
    ("width", "height"), [(w, h) for h, row in EMPTY_BOARDS.items() for w in row]
)
def test_published_empty_boards(width, height):
    disc = EMPTY_BOARDS[height][width]
    score = (width * height - abs(disc) + 2) // 2 * ((disc > 0) - (disc < 0))
    assert Solver(book=False).solve(Board(width, height)).score == score


@pytest.mark.parametrize(
    ("size", "name"),
    [
        *(
            pytest.param(size, name, marks=[slow] * (size == "9x5"))
            for size in ("7x6", "9x5", "10x6")
            for name in ("end-easy", "middle-easy", "begin-easy")
        ),
        ("7x6", "middle-medium"),
        pytest.param("7x6", "begin-medium", marks=slow),
        pytest.param("9x5", "middle-medium", marks=slow),
    ],
)
def test_published_positions(size, name):
    solver, (width, height) = Solver(book=False), map(int, size.split("x"))
    lines = [line.split() for line in published(size, name).read_text().splitlines()]
    found = [solver.solve(Board.from_moves(moves, width, height)).score for moves, _ in lines]
    assert found == [int(score) for _, score in lines]
    assert len(found) == 1000


@pytest.mark.parametrize(
    ("shape", "discs"), [((7, 6, 4), 11), ((10, 6, 4), 28), pytest.param((7, 6, 5), 10, marks=slow)]
)
def test_threads_and_a_tiny_table_change_no_score(shape, discs):
    rng, hard = random.Random(5), 0
    alone, together = Solver(threads=1, book=False), Solver(threads=4, memory=1, book=False)
    while hard < 4:
        board = board_from(reference.random_game(rng, shape, discs))
        solution = alone.solve(board, Limit(time=0.5))
        if solution.exact:
            assert together.solve(board).score == solution.score
            hard += solution.nodes > 50_000


def test_a_search_that_runs_out_of_time_gives_true_bounds_and_spoils_nothing():
    solver, board = Solver(book=False), Board.from_moves("4453")
    cut_short = [solver.solve(board, Limit(time=0.002)) for _ in range(5)]
    assert all(s.low <= -2 <= s.high and s.score is None and not s.exact for s in cut_short)
    assert solver.solve(board).score == -2


def test_analysis_finishes_the_easy_columns_beside_the_hard_ones():
    analysis = Solver().analyze(Board.from_moves("1,5,1,5,1", 10, 6), Limit(time=0.5))
    assert analysis.scores == [None] + [-27] * 9
    assert (analysis.exact, analysis.best) == (False, [0])


def test_another_thread_can_stop_a_search():
    solver, stop = Solver(), threading.Event()
    solver.solve(Board(10, 6), Limit(time=0))  # Wait for the compiler.
    threading.Timer(0.2, stop.set).start()
    solution = solver.solve(Board(10, 6), Limit(stop=stop))
    assert solution.nodes > 0
    assert solution.low <= 1 <= solution.high  # X wins with disc 59.
    assert not solution.exact


@pytest.mark.parametrize("ask", [Solver.solve, Solver.analyze])
def test_a_finished_game_has_no_score(ask):
    with pytest.raises(GameOverError, match="X has won"):
        ask(Solver(), Board.from_moves("1212121"))


@pytest.mark.parametrize("options", [{"memory": 0}, {"memory": float("nan")}, {"threads": 0}])
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Solver(**options)


@pytest.mark.parametrize(("gigabytes", "megabytes"), [(1, 128), (4, 512), (64, 1000)])
def test_the_default_table_suits_the_machine(gigabytes, megabytes, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=gigabytes << 30))
    assert Options.for_solving(None, None, True).megabytes == megabytes


@slow
def test_lines_of_five_leave_the_empty_board_a_draw_in_few_nodes():
    """A search that told dead discs apart found the same draw, in 664 million nodes."""
    solution = Solver(threads=1, book=False).solve(Board(7, 6, 5))
    assert solution.score == 0
    assert solution.nodes < 10_000_000

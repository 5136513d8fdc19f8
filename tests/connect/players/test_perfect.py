import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from benchmarks.perfect import OTHERS, wins_against, won_openings
from benchmarks.positions import compile_for
from solvecade.connect import Board, Limit, Side, Solver, player
from solvecade.connect.board import position_of
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.estimate_layout import WON
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline
from solvecade.core.native import kernels
from tests.command import wait_until
from tests.connect import reference
from tests.connect.positions import board_from, shape_name


def compiled_perfect(shape):
    compile_for(*shape)
    return player("perfect")


@pytest.mark.parametrize("shape", [(4, 3, 3), (7, 6, 4), (10, 6, 4)], ids=shape_name)
def test_it_takes_the_fastest_win_else_a_draw_else_the_slowest_loss(shape):
    rng, perfect = random.Random(1), player("perfect")
    for _ in range(60):
        game = reference.random_ending(rng, shape, 11)
        scores = reference.column_scores(game, {})
        choice = perfect.consider(board_from(game), Limit())
        assert choice.proved
        assert scores[choice.column] == max(s for s in scores if s is not None)
        assert choice.score in (None, scores[choice.column])


def test_ties_go_to_the_centre_whatever_it_has_seen_before():
    rng, perfect, solver = random.Random(2), player("perfect"), Solver()
    for _ in range(15):
        game = reference.random_game(rng, (7, 6, 4), 16)
        if not (game.can_win or game.lose_turn().can_win):
            board = board_from(game)
            assert perfect.choose(board, Limit()) == min(
                solver.analyze(board).best, key=lambda c: abs(c - 3)
            )


@pytest.mark.slow
def test_out_of_time_it_still_sees_a_trap_and_says_that_the_move_is_not_proved():
    board = Board.from_moves("3,10,4", 10, 6)
    choice = compiled_perfect((10, 6, 4)).consider(board, Limit(time=0.5))
    assert choice.column in (1, 4)  # Anywhere else but far-off cells, X makes an open three.
    assert not choice.proved


@pytest.mark.slow
def test_on_a_board_too_big_to_solve_its_estimates_win_most_games_from_the_worse_seat():
    """At a fixed depth, so that the machine's speed has no say."""
    searcher, winners = Engine(Shape(13, 11, 5), Options()).searcher(Deadline()), []

    def by_estimate(position):
        def for_them(column):
            reply = position.play(column)
            if reply.winning_cells() or not reply.playable:
                return 3 * WON * bool(reply.playable)
            return searcher.estimate(reply, 3, (-2 * WON, 2 * WON), Deadline())

        return min(position.columns, key=lambda c: (not position.wins(c), for_them(c)))

    for opening in ("7", "4", "9", "2", "6", "12"):
        board = Board.from_moves(opening, 13, 11, 5)
        while not board.outcome():
            ours = board.turn is Side.SECOND
            shallow = player("minimax:2").choose
            board.push(by_estimate(position_of(board)) if ours else shallow(board, Limit()))
        winners.append(board.outcome().winner)
    assert winners.count(Side.SECOND) > len(winners) / 2


@pytest.mark.parametrize("name", ["perfect", "hard", "medium"])
def test_a_level_waits_for_the_compiler_and_then_has_all_of_its_time(name, monkeypatch):
    compile_for(7, 6, 4)
    compiled, cached_code = threading.Event(), kernels.cached_code

    def slow_compiler(recipe, if_missing):
        if_missing()
        compiled.wait()
        return cached_code(recipe, if_missing)

    monkeypatch.setattr(kernels, "cached_code", slow_compiler)
    monkeypatch.setattr(kernels, "_kernels", {})
    board, computer = Board.from_moves("44444411117777"), player(name, seed=1)
    with ThreadPoolExecutor(1) as pool:
        move = pool.submit(computer.choose, board, Limit(time=100))
        wait_until(lambda: computer.is_waiting_to_compile or move.done())
        has_waited = not move.done()
        much_later = SimpleNamespace(monotonic=lambda: time.monotonic() + 1000)
        monkeypatch.setattr("solvecade.core.limit.time", much_later)
        compiled.set()
    assert has_waited
    assert move.result() == player(name, seed=1).choose(board, Limit())


def test_the_book_and_a_stop_both_spare_the_wait_for_the_compiler(monkeypatch, cold_home):
    finish = threading.Event()
    monkeypatch.setattr(kernels, "_compile", lambda recipe: finish.wait() and 1 / 0)
    monkeypatch.setattr(kernels, "_kernels", {})
    stopped = Limit(stop=threading.Event())
    stopped.stop.set()
    from_the_book = player("perfect").consider(Board(), Limit(time=1))
    cut_short = player("perfect").consider(Board.from_moves("4,11,5", 11, 7), stopped)
    finish.set()
    assert (from_the_book.column, from_the_book.proved, cut_short.proved) == (3, True, False)


@pytest.mark.parametrize("count", [1, pytest.param(50, marks=pytest.mark.slow)])
def test_it_wins_every_won_opening_against_each_other_built_in_player(count):
    openings = won_openings(count, random.Random(2))
    assert {name: wins_against(name, openings, 100) for name in OTHERS} == dict.fromkeys(
        OTHERS, count
    )

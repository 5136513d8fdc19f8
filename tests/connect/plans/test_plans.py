import itertools
import json
import random
import re

import pytest

from solvecade.connect import Board, GameOverError, Limit, find_plan
from solvecade.connect.board import position_of
from solvecade.connect.coach.coach import Coach
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.plans.plan import Plan
from solvecade.connect.plans.planner import checker_for
from solvecade.connect.shape import each_bit
from solvecade.core.limit import Deadline
from tests.command import run
from tests.connect import reference
from tests.connect.coach.oracles import level_games, oracle_for
from tests.connect.plans.checker import is_sound
from tests.connect.plans.sentences import KINDS, check_the_words
from tests.connect.positions import board_from, plain_from, shape_name

ZUGZWANG = "44433334672642132122626"


def check_plans(shape, count, most_empty):
    """It gives the goals and the kinds of sentence that came up."""
    score_of, rng, seen = oracle_for(shape), random.Random(1), set()
    for game in itertools.islice(level_games(shape, 4, lost_turns=0.03), count):
        boards = (Board.from_moves(game.moves[:n], *shape) for n in range(len(game.moves)))
        if boards := [board for board in boards if plain_from(board).empty <= most_empty]:
            plain, found = plain_from(board := rng.choice(boards)), find_plan(board)
            score = score_of(plain)
            assert found.goal == ("win" if score > 0 else "draw" if score == 0 else None)
            if found.ranks:
                assert is_sound(plain.rows, plain.turn, plain.connect, found.ranks, found.goal)
                seen |= {found.goal, *check_the_words(plain, found.ranks, found.text)}
    return seen


@pytest.mark.parametrize("shape", [(7, 6, 4), (4, 3, 3)], ids=shape_name)
def test_a_plain_checker_confirms_each_plan_and_its_words(shape):
    assert check_plans(shape, 25, 20) >= {"win", "starts"}


@pytest.mark.slow
def test_so_it_does_on_many_positions_in_which_every_kind_of_sentence_comes_up():
    trials = ((7, 6, 4), 500, 22), ((9, 5, 4), 100, 20), ((10, 8, 5), 30, 16)
    assert set().union(*itertools.starmap(check_plans, trials)) == {"win", "draw", *KINDS}


def test_the_kernel_and_the_plain_checker_agree_on_plans_made_at_random():
    rng, verdicts = random.Random(2), []
    checker = checker_for(Engine(position_of(Board()).shape, Options(threads=1)), Deadline())
    for _ in range(400):
        game = reference.random_ending(rng, (7, 6, 4), 7)
        position, ranks = position_of(board_from(game)), [0] * 6
        for cell in each_bit(position.shape.cells & ~(position.mine | position.theirs)):
            ranks[rng.randrange(len(ranks))] |= cell
        plan = Plan(tuple(ranks[:-1]), must_win=rng.random() < 0.5)
        goal = "win" if plan.must_win else "draw"
        verdicts.append(is_sound(game.rows, game.turn, 4, plan.as_rows(position), goal))
        assert (checker.longest_game(plan, position) is not None) == verdicts[-1]
    assert 40 < sum(verdicts) < 360


def test_the_checker_refuses_a_plan_that_names_no_move_or_only_draws():
    plain, found = plain_from(Board.from_moves(ZUGZWANG)), find_plan(Board.from_moves(ZUGZWANG))
    assert is_sound(plain.rows, 2, 4, found.ranks, "win")
    assert not is_sound(plain.rows, 2, 4, [[None] * 7] * 6, "win")
    assert is_sound([[0, 0]], 1, 2, [[1, 2]], "draw")
    assert not is_sound([[0, 0]], 1, 2, [[1, 2]], "win")
    assert not is_sound([[0, 0]], 1, 2, [[1, 1]], "draw")


@pytest.mark.parametrize(("true", "false"), [("even", "odd"), ("column 7", "column 1")])
def test_a_false_word_about_a_plan_is_caught(true, false):
    found = find_plan(board := Board.from_moves(ZUGZWANG))
    assert true in found.text
    with pytest.raises(AssertionError):
        check_the_words(plain_from(board), found.ranks, found.text.replace(true, false))


def test_a_side_keeps_its_plan_from_one_hint_to_the_next():
    coach, board = Coach(), Board.from_moves(ZUGZWANG)
    first = coach.hint(board, Limit()).explanation.plan
    for column in first.line[:2]:
        board.push(column)
    assert coach.hint(board, Limit()).explanation.plan.plan == first.plan


def test_a_finished_game_is_refused_and_an_open_one_runs_out_of_time():
    with pytest.raises(GameOverError):
        find_plan(Board.from_moves("1212121"))
    found = find_plan(Board(), Limit(time=0.2))
    assert (found.goal, found.ranks) == ("win", None)


def test_the_command_prints_the_ranks_and_fails_where_there_are_none():
    done = run("connect plan --input - --json", stdin=f"{ZUGZWANG}\n44556\n")
    won, lost = map(json.loads, done.stdout.splitlines())
    rows = plain_from(Board.from_moves(ZUGZWANG)).rows
    assert (done.returncode, won["moves"], won["goal"]) == (1, ZUGZWANG, "win")
    assert is_sound(rows, 2, 4, won["ranks"], "win")
    assert (lost["goal"], lost["ranks"]) == (None, None)
    assert re.search(r"\n[\d.] O [\d. ]+\n", run(f"connect plan {ZUGZWANG}").stdout)

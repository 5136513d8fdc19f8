import itertools
import math
import random
import threading

import pytest

from solvecade.connect import Board, Limit
from solvecade.connect.coach.coach import Coach
from solvecade.connect.coach.review import Judgement, turning_point
from solvecade.connect.coach.values import Value
from tests.connect import reference
from tests.connect.coach.oracles import level_games, oracle_for
from tests.connect.positions import board_from, plain_from, shape_name


def sign(score):
    return (score > 0) - (score < 0)


@pytest.mark.parametrize("shape", [(4, 3, 3), (7, 6, 4)], ids=shape_name)
def test_values_hold_the_truth_all_along_and_end_at_it(shape):
    rng, coach = random.Random(2), Coach()
    for _ in range(30):
        game = reference.random_ending(rng, shape, 10)
        scores = reference.column_scores(game, {})
        for values in coach.values(board_from(game), 600, Limit()):
            assert all(values[x].low <= scores[x] <= values[x].high for x in game.open)
        assert {x: value.score for x, value in values.items()} == {x: scores[x] for x in game.open}


def test_values_in_words_count_the_winners_moves():
    *_, values = Coach().values(Board.from_moves("121212"), 600, Limit())
    assert (str(values[0]), str(values[6])) == ("wins in 1", "loses in 1")
    *_, values = Coach().values(Board(), 600, Limit())
    assert [str(values[x]) for x in range(4)] == [
        "loses in 20",
        "loses in 21",
        "draw",
        "wins in 21",
    ]


@pytest.mark.slow
def test_on_a_big_board_what_is_not_proved_is_marked_as_an_estimate():
    stop = threading.Event()
    for values in Coach().values(Board.from_moves("3,10,4", 10, 6), 600, Limit(stop=stop)):
        if values[1].guess is not None and values[9].score:
            stop.set()
    assert str(values[9]) == "loses in 2"
    assert str(values[1]).endswith("?")
    assert "estimate" in values[1].in_a_sentence()


def test_verdicts_match_an_exhaustive_search():
    rng, coach, known, seen = random.Random(3), Coach(), {}, set()
    for _ in range(40):
        board, game, expected = Board(4, 3, 3), reference.Plain.new(4, 3, 3), []
        while not board.outcome():
            scores, move = reference.column_scores(game, known), rng.choice([*game.open * 3, None])
            best = max(scores[x] for x in game.open)
            after = game.lose_turn() if move is None else game.play(move)
            score = -reference.score(after, known) if move is None else scores[move]
            verdict = "best" if score >= best else "good" if sign(score) == sign(best) else None
            verdict = verdict or ("mistake" if score == 0 else "blunder")
            expected.append((score, best, [x for x in game.open if scores[x] == best], verdict))
            board.push(move)
            game = after
        found = sorted(coach.review(board, None, Limit()), key=lambda judgement: judgement.ply)
        assert [(j.played.score, j.best_value.score, j.best, j.verdict) for j in found] == expected
        errors = [ply for ply, row in enumerate(expected) if row[3] in ("mistake", "blunder")]
        assert turning_point(found) is (found[errors[-1]] if errors else None)
        seen |= {row[3] for row in expected}
    assert seen == {"best", "good", "mistake", "blunder"}


def test_a_slip_loses_within_two_moves_where_another_move_lasts_three_more():
    def moves_to_lose(score, game):
        return game.empty // 2 + score + 1 if score < 0 else math.inf

    coach, score_of, slips = Coach(), oracle_for((7, 6, 4)), []
    for board in itertools.islice(level_games((7, 6, 4), 5), 12):
        for found in itertools.takewhile(lambda j: j.ply >= 12, coach.review(board, None, Limit())):
            game = plain_from(Board.from_moves(board.moves[: found.ply]))
            played = 1 if game.wins(found.move) else -score_of(game.play(found.move))
            own, best = (moves_to_lose(score, game) for score in (played, score_of(game)))
            assert found.is_a_slip == (own <= 2 and best >= own + 3)
            slips += [found.changed_the_outcome] * found.is_a_slip
    assert set(slips) == {True, False}


@pytest.mark.parametrize(
    ("played", "other", "verdict", "keeps"),
    [
        ((-9, -2), (0, 9), "blunder", False),
        ((-9, -2), (-5, 9), None, False),
        ((0, 0), (1, 9), "mistake", False),
        ((-9, 0), (1, 9), None, False),
        ((1, 9), (1, 9), None, True),
        ((1, 3), (4, 9), "good", True),
        ((-2, 9), (-9, -2), "best", True),
    ],
)
def test_a_verdict_is_given_only_where_the_bounds_prove_it(played, other, verdict, keeps):
    options = {0: Value(*played, 30), 1: Value(*other, 30)}
    judgement = Judgement(0, 0, options[0], options)
    assert (judgement.verdict, judgement.keeps_the_outcome) == (verdict, keeps)

import random
import threading

import pytest

from solvecade.connect import Board, GameOverError, Limit, player
from solvecade.connect.players.level import SKILLS
from solvecade.connect.players.perfect import Perfect
from solvecade.core.native import kernels
from tests.connect import reference
from tests.connect.positions import board_from, shape_name


def choices(name, moves, count=300):
    chooser, board = player(name, seed=1), Board.from_moves(moves)
    return [chooser.choose(board, Limit()) for _ in range(count)]


def test_easy_medium_and_hard_are_levels_2_5_and_8_and_the_top_is_perfect():
    for name, level in {"easy": 2, "medium": 5, "HARD": 8}.items():
        same, below = (choices(f"level:{n}", "4444443", 60) for n in (level, level - 1))
        assert choices(name, "4444443", 60) == same != below
    assert type(player("level:10")) is Perfect


@pytest.mark.parametrize("name", ["level:0", "level:11", "level:", "level:two", "level"])
def test_a_level_that_does_not_exist_is_named(name):
    with pytest.raises(ValueError, match="from level:1 to level:10"):
        player(name)


def test_levels_1_and_2_often_miss_a_block_and_level_3_never_does():
    missed = [sum(c != 0 for c in choices(f"level:{n}", "12171")) / 300 for n in (1, 2, 3)]
    assert missed[0] > missed[1] > 0.25
    assert missed[2] == 0


def test_only_level_1_misses_its_own_win():
    assert set(choices("level:2", "121212")) == {0}
    assert 150 < choices("level:1", "121212").count(0) < 300


@pytest.mark.parametrize("level", range(3, 10))
def test_in_a_lost_game_it_still_blocks(level):
    assert set(choices(f"level:{level}", "22334", 20)) <= {0, 4}


@pytest.mark.parametrize("shape", [(4, 3, 3), (7, 6, 4)], ids=shape_name)
@pytest.mark.parametrize("level", range(3, 10))
def test_it_misses_nothing_within_its_sight(level, shape):
    rng, chooser, sight = random.Random(level), player(f"level:{level}", 1), SKILLS[level].sight
    mattered = 0
    for _ in range(60):
        game = reference.quiet_game(rng, shape, shape[0] * shape[1] - rng.randint(6, 9))
        if game.empty > 10:
            game = reference.random_ending(rng, shape, 9)
        scores = reference.column_scores(game, {})
        got, best = scores[chooser.choose(board_from(game), Limit())], max(filter(_is_open, scores))
        wins_from = max(1, (game.empty + 1) // 2 - sight + 1)
        loses_from = -max(1, game.empty // 2 - sight + 1)
        if best >= wins_from or best <= loses_from:
            assert got == best
        else:
            assert got > loses_from
        mattered += min(filter(_is_open, scores)) < min(best, loses_from + 1) or best >= wins_from
    assert mattered > 3


def _is_open(score):
    return score is not None


@pytest.mark.parametrize("shape", [(1, 1, 1), (3, 3, 9), (26, 26, 4)], ids=shape_name)
@pytest.mark.parametrize("level", [1, 4])
def test_a_low_level_plays_on_any_board_with_no_compiled_code(level, shape, monkeypatch, cold_home):
    finish = threading.Event()
    monkeypatch.setattr(kernels, "_compile", lambda recipe: finish.wait() and 1 / 0)
    monkeypatch.setattr(kernels, "_kernels", {})
    board, players = Board(*shape), [player(f"level:{level}", 1), player("random", 1)]
    while not board.outcome():
        board.push(players[len(board.moves) % 2].choose(board, Limit(time=0.02)))
    finish.set()
    with pytest.raises(GameOverError):
        players[0].choose(board, Limit())

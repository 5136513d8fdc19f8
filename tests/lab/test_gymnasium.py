import functools
import random
import warnings
from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from solvecade.connect import Board, Side
from solvecade.lab import gymnasium_env
from solvecade.mines import Game, Position
from tests.mines import reference

BEFORE_THE_LAST_TWO = "3527536631771624616122243444554516133257"

environments = pytest.mark.parametrize(
    "make",
    [
        functools.partial(gymnasium_env, "connect", opponent="medium"),
        functools.partial(gymnasium_env, "connect", opponent="random", start="random", width=5),
        functools.partial(
            gymnasium_env, "connect", opponent=lambda b: random.choice(b.legal_moves)
        ),
        functools.partial(gymnasium_env, "mines", level="intermediate"),
    ],
)


def leftmost(board):
    return board.legal_moves[0]


@environments
def test_it_passes_gymnasiums_check_with_no_warning(make):
    with warnings.catch_warnings(action="error"):
        check_env(make())


@environments
def test_both_vector_environments_play_the_same_seeded_games(make):
    def play(kind):
        vector, rng, rewards = kind([make] * 2), np.random.default_rng(1), []
        seen, info = vector.reset(seed=1)
        for _ in range(60):
            actions = (rng.random(info["action_mask"].shape) * info["action_mask"]).argmax(axis=1)
            seen, reward, _, _, info = vector.step(actions)
            assert "illegal" not in info
            rewards += reward.tolist()
        vector.close()
        return seen.tolist(), rewards

    seen, rewards = play(gymnasium.vector.SyncVectorEnv)
    assert rewards.count(-1) >= 2
    assert play(gymnasium.vector.AsyncVectorEnv) == (seen, rewards)


@pytest.mark.parametrize(
    ("position", "action", "reward"),
    [("121212", 0, 1), ("21212", 1, -1), ("121215", 5, 0), ("111111", 0, -1)],
    ids=["a win", "a win for the opponent is next", "no end", "a full column"],
)
def test_the_agent_takes_the_side_to_move_and_is_rewarded_at_the_end(position, action, reward):
    env = gymnasium_env("connect", opponent=lambda board: board.legal_moves[position == "21212"])
    seen, info = env.reset(options={"position": position})
    board = Board.from_moves(position)
    assert np.array_equal(seen[..., 0], board.to_numpy() == board.turn.value)
    assert np.array_equal(seen[..., 1], board.to_numpy() == board.turn.other.value)
    assert np.flatnonzero(info["action_mask"]).tolist() == board.legal_moves
    assert env.step(6 if position == "21212" else action)[1:4] == (reward, reward != 0, False)


def test_a_draw_is_worth_nothing_and_then_a_reset_is_needed():
    env, board = gymnasium_env("connect", opponent=leftmost), Board.from_moves(BEFORE_THE_LAST_TWO)
    env.reset(options={"position": board})
    assert env.step(6)[1:3] == (0, True)
    assert len(board.moves) == 40
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_the_opponent_may_start():
    env = gymnasium_env("connect", opponent=leftmost, start="opponent")
    seen, _ = env.reset()
    assert (seen[5, 0].tolist(), seen.sum(), env.board.turn) == ([0, 1], 1, Side.SECOND)


@pytest.mark.parametrize("start", ["agent", "opponent"])
def test_a_bot_file_that_fails_loses(tmp_path, start):
    (tmp_path / "bot.py").write_text("def agent(o, c): return 99")
    env = gymnasium_env("connect", opponent=str(tmp_path / "bot.py"), start=start)
    env.reset()
    _, reward, is_over, _, info = env.step(0)
    assert (reward, is_over, "returned 99" in info["forfeit"]) == (1, True, True)


def test_a_start_position_gets_each_layout_that_fits_as_often():
    position = Position.parse("4x3x3\n1HHH\nHH2H\nHFHH")
    env, counts = gymnasium_env("mines", width=4, height=3), Counter()
    layouts = reference.layouts(position)
    for seed in range(40 * len(layouts)):
        seen, info = env.reset(seed=seed, options={"position": position})
        counts[env.game.mines] += 1
    assert seen.tolist() == [[1, -1, -1, -1], [-1, -1, 2, -1], [-1] * 4]
    assert info["action_mask"].sum() == 10
    assert counts.keys() == set(layouts)
    assert sum((count - 40) ** 2 / 40 for count in counts.values()) < 2 * len(layouts)


@pytest.mark.parametrize("is_careful", [True, False])
def test_a_minefield_is_won_by_its_safe_cells_and_lost_by_a_mine(is_careful):
    env, game = gymnasium_env("mines"), Game(seed=1)
    game.open((4, 4))
    env.reset(options={"position": game})
    mines, rewards = [9 * y + x for x, y in game.mines], []
    while not env.game.is_over:
        safe = np.setdiff1d(np.flatnonzero(env.action_masks()), mines)
        rewards.append(env.step(safe[0] if is_careful else mines[0])[1])
    assert (rewards[-1], any(rewards[:-1]), game.is_over) == (1 if is_careful else -1, False, False)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("connect", {"board": "4"}, "the only option of reset is 'position'"),
        ("connect", {"position": Board(8, 6)}, "not the size given"),
        ("connect", {"position": "1212121"}, "the game is over"),
        ("mines", {"position": "2x1x1\nHH"}, "the position is 2x1"),
        ("mines", {"position": "2x1x1\n2H"}, "can't be met"),
        ("chess", {}, "connect or mines"),
    ],
)
def test_a_bad_start_gets_its_cause(game, options, cause):
    with pytest.raises(ValueError, match=cause):
        gymnasium_env(game).reset(options=options)

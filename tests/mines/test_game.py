"""The game that programs play."""

import itertools
import pickle

import pytest

from solvecade.mines import Game, analyze, generate
from tests.command import run
from tests.mines import reference


@pytest.mark.parametrize("seed", range(5))
def test_a_game_shows_what_the_rules_say_and_its_copies_go_their_own_way(seed):
    game = Game(width=8, height=5, mine_count=6, first_click="zero", seed=seed)
    assert game.mines is None
    twins = game.copy(), pickle.loads(pickle.dumps(game))
    game.open((2, 2))
    assert (len(game.mines), game.mines & reference.around((2, 2), 8, 5)) == (6, set())
    for twin in twins:
        twin.open((2, 2))
        twin.open(min(game.mines))
        assert (twin.mines, twin.is_over, twin.is_won) == (game.mines, True, False)
    for cell in itertools.product(range(8), range(5)):
        if cell not in game.mines and game.position.rows[cell[1]][cell[0]] == "H":
            game.open(cell)
    safe = set(itertools.product(range(8), range(5))) - game.mines
    assert (game.is_won, game.position) == (True, reference.seen(8, 5, game.mines, safe))
    with pytest.raises(ValueError, match="the game is over"):
        game.flag((0, 0))


def test_the_generator_lays_the_commands_boards_and_they_need_no_guess():
    printed = run("mines generate --no-guess --count 3 --seed 7 --json").stdout.splitlines()
    for line, game in zip(printed, generate(no_guess=True, seed=7), strict=False):
        assert (Game.parse(line).mines, Game.parse(line).position) == (game.mines, game.position)
        while not game.is_over:
            game.open(analyze(game.position).safe[0])
        assert game.is_won
    assert len(printed) == 3


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Game("hard"), ValueError, "one of beginner, intermediate, expert"),
        (lambda: Game("expert", width=3), ValueError, "either a level"),
        (lambda: Game(width=2.5), TypeError, "width must be a whole number"),
        (lambda: generate(mine_count=81), ValueError, "the limit is 0 to 80"),
        (lambda: Game().open((9, 0)), ValueError, "off the board"),
        (lambda: Game().open(3), TypeError, r"as \(x, y\)"),
    ],
)
def test_bad_arguments_get_their_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()

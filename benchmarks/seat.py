"""A player in a process of its own, on one thread. Each line lists a game's columns so far, and
is answered with the next. It uses whichever Solvecade is on its path.
"""

import sys
from collections.abc import Callable

from solvecade.connect import Board, Limit
from solvecade.connect.players.perfect import Perfect
from solvecade.connect.shape import Shape

Choose = Callable[[list[int]], int]


def perfect(shape: Shape, seconds: float) -> Choose:
    player = Perfect()
    player.prepare_for_a_match(shape)

    def choose(columns: list[int]) -> int:
        board = Board(shape.width, shape.height, shape.connect)
        for column in columns:
            board.push(column)
        return player.choose(board, Limit(time=seconds))

    return choose


def monte_carlo(shape: Shape, seconds: float) -> Choose:
    """OpenSpiel's tree search in C++, with one random game for each leaf and its solver on."""
    import pyspiel

    sizes = {"columns": shape.width, "rows": shape.height, "x_in_row": shape.connect}
    game, rollouts = pyspiel.load_game("connect_four", sizes), pyspiel.RandomRolloutEvaluator(1, 1)
    bot = pyspiel.MCTSBot(
        game, rollouts, 2, 10**9, 1000, True, 1, False, max_wall_clock_time=seconds
    )

    def choose(columns: list[int]) -> int:
        state = game.new_initial_state()
        for column in columns:
            state.apply_action(column)
        return int(bot.step(state))

    return choose


if __name__ == "__main__":
    name, seconds, *sizes = sys.argv[1:]
    choose = {"perfect": perfect, "mcts": monte_carlo}[name](
        Shape(*map(int, sizes)), float(seconds)
    )
    print("ready", flush=True)
    for line in sys.stdin:
        print(choose([*map(int, line.split())]), flush=True)

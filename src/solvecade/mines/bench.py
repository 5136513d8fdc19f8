"""The solver playing whole games, to measure how often it wins."""

import random

from solvecade.mines.engine.engine import borrowed_engine
from solvecade.mines.engine.layout import STUCK, WON
from solvecade.mines.rules import FirstClick, Rules


def count_wins(rules: Rules, seed: int, games: range) -> int:
    """Each game's board depends only on the seed and the game's number."""
    wins, first = 0, rules.best_start
    with borrowed_engine() as engine:
        for game in games:
            engine.start(rules.width, rules.height, rules.mines)
            board = random.Random(f"bench {seed} {game}").getrandbits(62)
            engine.lay_mines(board, first, rules.first_click is FirstClick.ZERO)
            status = engine.open_from(first)
            while status == STUCK:
                status = engine.open_from(engine.choose() or engine.first_unknown)
            wins += status == WON
    return wins

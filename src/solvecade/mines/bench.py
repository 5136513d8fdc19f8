"""The solver playing whole games, to measure how often it wins."""

import random
from collections.abc import Iterator

from solvecade.mines.board import Board
from solvecade.mines.engine.engine import Engine, borrowed_engine
from solvecade.mines.engine.layout import STUCK, WON
from solvecade.mines.rules import FirstClick, Rules


def count_wins(rules: Rules, seed: int, games: range) -> int:
    with borrowed_engine() as engine:
        return sum(_wins(engine, rules, seed, game) for game in games)


def boards_and_wins(rules: Rules, seed: int, games: range) -> Iterator[tuple[Board, bool]]:
    """The same games. Each board has the solver's first click made."""
    with borrowed_engine() as engine:
        for game in games:
            won = _wins(engine, rules, seed, game)
            yield Board(rules.width, rules.height, engine.mines, (rules.best_start,)), won


def _wins(engine: Engine, rules: Rules, seed: int, game: int) -> bool:
    """Each game's board depends only on the seed and the game's number."""
    engine.start(rules.width, rules.height, rules.mines)
    board = random.Random(f"bench {seed} {game}").getrandbits(62)
    engine.lay_mines(board, rules.best_start, rules.first_click is FirstClick.ZERO)
    status = engine.open_from(rules.best_start)
    while status == STUCK:
        status = engine.open_from(engine.choose() or engine.first_unknown)
    return status == WON

"""A user's Minesweeper bot and our solver, playing the same boards."""

import functools
import operator
import reprlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from solvecade.connect import ForfeitError
from solvecade.core.errors import InputError, describe, quote
from solvecade.core.grids import Cell
from solvecade.core.limit import Limit
from solvecade.core.users_code import find_code, names_code
from solvecade.lab.bots import RemoteBot, seed_global_random
from solvecade.lab.statistics import paired_interval
from solvecade.mines import Position
from solvecade.mines.bench import boards_and_wins
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.review import Judge, Verdict
from solvecade.mines.rules import Rules

_SECONDS_TO_JUDGE = 2


@dataclass
class Score:
    """`only_bot` and `only_solver` count the boards that one won and the other lost."""

    games: int = 0
    wins: int = 0
    only_bot: int = 0
    only_solver: int = 0
    clicks: int = 0
    needless_guesses: int = 0
    provable_mines: int = 0
    seconds_thinking: float = 0
    forfeits: int = 0
    reasons: list[tuple[int, str]] = field(default_factory=list)
    """Each forfeit's game, counted from 0, and its reason."""

    @property
    def solver_wins(self) -> int:
        return self.wins - self.only_bot + self.only_solver

    @property
    def difference(self) -> float:
        """The bot's share of wins, less the solver's."""
        return (self.only_bot - self.only_solver) / self.games

    @property
    def difference_interval(self) -> tuple[float, float]:
        return paired_interval(self.only_bot, self.only_solver, self.games)

    @property
    def seconds_per_click(self) -> float:
        return self.seconds_thinking / max(1, self.clicks)

    def to_json(self) -> dict[str, Any]:
        keys = ("solver_wins", "difference", "difference_interval", "clicks", "needless_guesses")
        counts = {key: getattr(self, key) for key in (*keys, "provable_mines", "forfeits")}
        return counts | {"seconds_per_move": round(self.seconds_per_click, 6)}

    def add(self, other: "Score") -> None:
        """The reasons are left out, so that the memory does not grow."""
        for name in vars(self).keys() - {"reasons"}:
            setattr(self, name, getattr(self, name) + getattr(other, name))


class _Bot:
    """A user's function or class, in the child process that runs it."""

    def __init__(self, name: str) -> None:
        found = find_code(name)
        self._choose: Callable[[Position], Cell] = found
        if isinstance(found, type):
            self._choose = found()

    def start(self, seed: int) -> None:
        seed_global_random(seed)

    def ask(self, position: Position) -> tuple[int, int, float]:
        """Its cell's x and y, and the seconds that it thought. It may raise `ForfeitError`."""
        started = time.perf_counter()
        try:
            chosen = self._choose(position)
        except (Exception, SystemExit) as error:
            raise ForfeitError(f"it raised {describe(error)}") from None
        seconds = time.perf_counter() - started
        try:
            x, y = map(operator.index, chosen)
        except (TypeError, ValueError):
            shown = reprlib.repr(chosen)
            raise ForfeitError(f"it returned {shown}, which is not a cell, as (x, y)") from None
        if not (0 <= x < position.width and 0 <= y < position.height):
            size = f"{position.width}x{position.height}"
            raise ForfeitError(f"it chose {(x, y)}, which is off the {size} board")
        if position.rows[y][x] != "H":
            raise ForfeitError(f"it chose {(x, y)}, which is open")
        return x, y, seconds


def bot_named(name: str) -> RemoteBot:
    if not names_code(name):
        raise InputError(f"a player is named as module:function, not {quote(name)}")
    if not callable(find_code(name)):
        raise InputError(f"{name} is not a function")
    return RemoteBot(name, functools.partial(_Bot, name))


def play_beside_the_solver(
    bot: RemoteBot, move_time: float, rules: Rules, seed: int, games: range
) -> Score:
    score = Score(games=len(games))
    for game, (board, solver_won) in zip(games, boards_and_wins(rules, seed, games), strict=True):
        bot.call("start", hash((seed, game)) % (1 << 32))
        try:
            won = _play(bot, move_time, board, score)
        except ForfeitError as error:
            won = False
            score.forfeits += 1
            score.reasons.append((game, str(error)))
        score.wins += won
        score.only_bot += won and not solver_won
        score.only_solver += solver_won and not won
    return score


def _play(bot: RemoteBot, move_time: float, board: Board, score: Score) -> bool:
    """Add the bot's clicks on this board to the score, and say whether it won."""
    minefield, judge = Field.on(board), Judge(Limit(time=_SECONDS_TO_JUDGE))
    while not minefield.is_over:
        position = minefield.position
        x, y, seconds = bot.call("ask", position, move_time=move_time)
        verdict = judge.click(position, (x, y)).verdict
        score.clicks += 1
        score.seconds_thinking += seconds
        score.needless_guesses += verdict is Verdict.NEEDLESS_GUESS
        score.provable_mines += verdict is Verdict.PROVABLE_MINE
        minefield.reveal((x, y))
    return minefield.is_won

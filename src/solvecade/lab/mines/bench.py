"""A user's bot and our solver, on the same boards."""

import functools
import operator
import reprlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from solvecade.core.errors import InputError, describe, quote
from solvecade.core.grids import Cell
from solvecade.core.limit import Limit
from solvecade.core.users_code import find_code, names_code
from solvecade.lab.child import ChildEndedError
from solvecade.lab.guests import Guest, patience_for, seed_global_chance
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
    """Each forfeit's, with its game's number from 0."""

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
    def seconds_a_click(self) -> float:
        return self.seconds_thinking / max(1, self.clicks)

    def to_json(self) -> dict[str, Any]:
        keys = ("solver_wins", "difference", "difference_interval", "clicks", "needless_guesses")
        counts = {key: getattr(self, key) for key in (*keys, "provable_mines", "forfeits")}
        return counts | {"seconds_per_move": round(self.seconds_a_click, 6)}

    def add(self, other: "Score") -> None:
        """The reasons are left out, to keep the memory flat."""
        for name in vars(self).keys() - {"reasons"}:
            setattr(self, name, getattr(self, name) + getattr(other, name))


class _Bot:
    """In its host's process."""

    def __init__(self, name: str) -> None:
        found = find_code(name)
        self._choose: Callable[[Position], Cell] = found
        if isinstance(found, type):
            self._choose = found()

    def start(self, seed: int) -> None:
        seed_global_chance(seed)

    def ask(self, position: Position) -> tuple[Cell, float] | str:
        """Its cell and its seconds, or else what it did wrong."""
        started = time.perf_counter()
        try:
            chosen = self._choose(position)
        except (Exception, SystemExit) as error:
            return f"raised {describe(error)}"
        seconds = time.perf_counter() - started
        try:
            x, y = map(operator.index, chosen)
        except (TypeError, ValueError):
            return f"returned {reprlib.repr(chosen)}, which is not a cell, as (x, y)"
        if not (0 <= x < position.width and 0 <= y < position.height):
            return f"chose {(x, y)}, which is off the {position.width}x{position.height} board"
        return ((x, y), seconds) if position.rows[y][x] == "H" else f"chose {(x, y)}, which is open"


def bot_named(name: str) -> Guest:
    if not names_code(name):
        raise InputError(f"a player is named as module:function, not {quote(name)}")
    if not callable(find_code(name)):
        raise InputError(f"{name} is not a function")
    return Guest.made_by(name, functools.partial(_Bot, name))


def play_beside_the_solver(
    bot: Guest, move_time: float, rules: Rules, seed: int, games: range
) -> Score:
    score = Score(games=len(games))
    for game, (board, solver_won) in zip(games, boards_and_wins(rules, seed, games), strict=True):
        bot.call("start", hash((seed, game)) % (1 << 32))
        won, forfeit = _play(bot, patience_for(move_time), board, score)
        score.wins += won
        score.only_bot += won > solver_won
        score.only_solver += solver_won > won
        if forfeit:
            score.forfeits += 1
            score.reasons.append((game, f"it {forfeit}"))
    return score


def _play(bot: Guest, patience: float, board: Board, score: Score) -> tuple[bool, str | None]:
    minefield, judge = Field.on(board), Judge(Limit(time=_SECONDS_TO_JUDGE))
    while not minefield.is_over:
        position = minefield.position
        try:
            answer = bot.call("ask", position, seconds=patience)
        except ChildEndedError as error:
            answer = str(error)
        if isinstance(answer, str):
            return False, answer
        cell, seconds = answer
        verdict = judge.click(position, cell).verdict
        score.clicks += 1
        score.seconds_thinking += seconds
        score.needless_guesses += verdict is Verdict.NEEDLESS_GUESS
        score.provable_mines += verdict is Verdict.PROVABLE_MINE
        minefield.reveal(cell)
    return minefield.is_won, None

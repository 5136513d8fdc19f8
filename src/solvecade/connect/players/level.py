"""The opponents below `perfect`. Like people, they play by feel, and check only so far ahead."""

import contextlib
import functools
import itertools
import random
from typing import NamedTuple

from solvecade.connect.board import Board, position_of
from solvecade.connect.engine.mate_search import MateSearch
from solvecade.connect.players.minimax import open_lines
from solvecade.connect.players.searching import Searching
from solvecade.connect.position import Position
from solvecade.core.limit import Deadline, Limit, OutOfTimeError


class Skill(NamedTuple):
    about: str
    sight: int
    """It sees any win, for either side, that takes at most this many of the winner's moves."""
    noise: float
    """The standard deviation of the random number that is added to each column's rank."""
    block_chance: float = 1
    """The chance that it considers the other side's threats, if it looks ahead."""
    search_chance: float = 1
    """The chance that it looks ahead at all, even for its own win."""


SKILLS = {
    1: Skill(
        "Often misses a block, and sometimes its own win.",
        1,
        5,
        block_chance=0.3,
        search_chance=0.7,
    ),
    2: Skill("Takes a win, but often misses a block.", 1, 3, block_chance=0.55),
    3: Skill("Always blocks, but walks into traps.", 1, 2.5),
    4: Skill("Sees a trap two moves ahead.", 2, 2),
    5: Skill("Sees three moves ahead.", 3, 1.4),
    6: Skill("Sees four moves ahead.", 4, 0.9),
    7: Skill("Sees six moves ahead.", 6, 0.7),
    8: Skill("Sees nine moves ahead.", 9, 0.6),
    9: Skill("Sees thirteen moves ahead.", 13, 0.5),
}

RATINGS = dict(enumerate((600, 760, 1050, 1200, 1320, 1410, 1490, 1590, 1790, 2090), 1))
"""Each level's Elo, from its score against the one below, with the first set at 600."""


class Level(Searching):
    def __init__(self, number: int) -> None:
        super().__init__()
        self._skill = SKILLS[number]

    def choose(self, board: Board, limit: Limit) -> int:
        deadline, position = Deadline.start(limit).with_margin(), position_of(board)
        with self._engines.using(position.shape) as engine:
            wait = functools.partial(self._deadline_once_compiled, engine, limit)
            return play_by_feel(position, self._skill, self.rng, MateSearch(engine, deadline, wait))


def play_by_feel(
    position: Position, skill: Skill, rng: random.Random, mate_search: MateSearch
) -> int:
    searches = rng.random() < skill.search_chance
    blocks = searches and rng.random() < skill.block_chance
    ranks = {
        c: rng.gauss(rank, skill.noise) for rank, c in enumerate(ranked_by_feel(position, blocks))
    }
    threats = position.lose_turn()
    columns = sorted(ranks, key=lambda c: (not (blocks and threats.wins(c)), ranks[c]))
    if searches and (wins := [column for column in columns if position.wins(column)]):
        return wins[0]
    return _checked(position, columns, skill.sight, mate_search) if blocks else columns[0]


@functools.lru_cache(maxsize=64)  # Rating a puzzle asks about one position many times.
def ranked_by_feel(position: Position, blocks: bool) -> tuple[int, ...]:
    def worth(column: int) -> int:
        shape, theirs, mine = position.play(column)
        their_lines = open_lines(shape, theirs, mine) if blocks else 0
        return open_lines(shape, mine, theirs) - their_lines

    return tuple(sorted(position.columns, key=worth, reverse=True))


def _checked(position: Position, columns: list[int], sight: int, mate_search: MateSearch) -> int:
    """The quickest win in sight, else the first column that holds out the longest."""

    def loses(column: int) -> bool:
        return mate_search.wins_within(position.play(column), moves)

    def wins(column: int) -> bool:
        return mate_search.loses_within(position.play(column), moves - 1)

    with contextlib.suppress(OutOfTimeError):
        for moves in range(1, sight + 1):
            if moves > 1 and mate_search.wins_within(position, moves):
                return next(filter(wins, columns))
            safe = list(itertools.dropwhile(loses, columns))
            if not safe:
                break
            columns = safe
    return columns[0]

"""The pie rule: the second player may take over the first disc, instead of replying to it.

So the first disc should be as fair as can be, and one that is better than fair should be taken.
"""

import random
from collections import deque
from collections.abc import Mapping

from solvecade.connect.board import Board, start_of
from solvecade.connect.coach.coach import Coach
from solvecade.connect.coach.values import Value
from solvecade.connect.notation import Move
from solvecade.core.limit import Limit


def first_disc_values(
    coach: Coach, board: Board, seconds: float, limit: Limit
) -> dict[Move, Value]:
    """What each first disc is worth to whoever ends up with it."""
    return deque(coach.values(start_of(board), seconds, limit), 1)[0]


def fairest_column(values: Mapping[Move, Value], noise: float, rng: random.Random) -> Move:
    """`noise` is the standard deviation of a player's error about each value."""
    columns = rng.sample([*values], len(values))
    return min(columns, key=lambda column: abs(rng.gauss(values[column].standing or 0, noise)))


def is_worth_taking(value: Value, noise: float, rng: random.Random) -> bool:
    return rng.gauss(value.standing or 0, noise) > 0

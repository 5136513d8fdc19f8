"""The bench, for Python."""

import random
from typing import Any

from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.core.text import warn
from solvecade.lab.executors import executor_for
from solvecade.lab.experiments import checked_count
from solvecade.lab.mines.bench import Conditions, Contest
from solvecade.lab.mines.players import AnyPlayer
from solvecade.mines.game import rules_from


def bench(
    *players: AnyPlayer,
    games: int = 1000,
    level: str | None = None,
    width: int | None = None,
    height: int | None = None,
    mine_count: int | None = None,
    first_click: str = "safe",
    seed: int | None = None,
    blunders: int = 3,
    move_time: float = 1.0,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Any:
    """Have Minesweeper players play the same boards. More than one player gets a list."""
    if not players:
        raise InputError("give a player, such as 'greedy' or a function from a Position to a cell")
    if (level, width, height, mine_count) == (None, None, None, None):
        level = "expert"
    rules = rules_from(level, width, height, mine_count, first_click, False, None)
    seed = random.getrandbits(32) if seed is None else seed
    contest = Contest(
        players,
        Conditions(rules, seed, Limit(time=move_time).time or 1.0),
        checked_count("games", games),
        checked_count("blunders", blunders, least=0),
        executor_for(jobs, scheduler, in_this_thread=True),
        warn,
    )
    for row in contest.play():
        contest.results[(row["number"] - 1) % len(players)].rows.append(row)
    for result in contest.results:
        vars(result).update(result.to_json())
    return contest.results if players[1:] else contest.results[0]

"""Making tasks and scoring answers. The commands and Inspect use these too."""

import itertools
import operator
import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from solvecade.core.errors import InputError, quote, wrong_type
from solvecade.lab.tasks.connect import ConnectTasks
from solvecade.lab.tasks.hanoi import HanoiTasks
from solvecade.lab.tasks.mines import MinesTasks
from solvecade.lab.tasks.mosaic import MosaicTasks
from solvecade.lab.tasks.task import TIERS, TaskKind, UnreadableError

Task = Mapping[str, Any]

KINDS: dict[str, TaskKind] = {
    "connect": ConnectTasks(),
    "mines": MinesTasks(),
    "mosaic": MosaicTasks(),
    "hanoi": HanoiTasks(),
}


@dataclass(frozen=True)
class Score:
    """A reply that is not `readable` is neither right nor wrong, so `correct` is then None."""

    id: str
    readable: bool
    correct: bool | None
    reward: float
    first_error: str | None


def make_tasks(
    game: str, count: int | None = None, *, tier: int | None = None, seed: int | None = None
) -> Iterator[dict[str, Any]]:
    """Tasks of one tier, or of each tier in turn. With no `count`, they never end."""
    kind_of(game)
    if tier not in (*TIERS, None):
        raise InputError(f"a tier is from {TIERS[0]} to {TIERS[-1]}, not {tier!r}")
    seed = random.getrandbits(32) if seed is None else operator.index(seed)
    streams = [_of_one_tier(game, own, seed) for own in ([tier] if tier else TIERS)]
    return itertools.islice(map(next, itertools.cycle(streams)), count)


def score(task: Task, text: str) -> Score:
    """Judge a reply in free text. Of the task, only its `game` and `position` are needed."""
    if not isinstance(text, str):
        raise wrong_type("the reply", "text", text)
    if not isinstance(task.get("position"), str):
        raise InputError("a task needs a position, as text")
    name = task.get("id", "")
    try:
        reward, error = kind_of(task.get("game")).judge(task["position"], text)
    except UnreadableError as fault:
        return Score(name, False, None, 0.0, str(fault))
    return Score(name, True, error is None, round(reward, 4), error)


def kind_of(game: object) -> TaskKind:
    if not (isinstance(game, str) and game in KINDS):
        raise InputError(f"a task's game is one of {', '.join(KINDS)}, not {quote(str(game))}")
    return KINDS[game]


def _of_one_tier(game: str, tier: int, seed: int) -> Iterator[dict[str, Any]]:
    kind, rng = KINDS[game], random.Random(f"{game} {tier} {seed}")
    for number, (position, answer) in enumerate(kind.positions(tier, rng), 1):
        yield {
            "id": f"{game}-{tier}-{seed}-{number}",
            "game": game,
            "tier": tier,
            "prompt": kind.prompt(position),
            "position": position,
            "answer": f"Final answer: {answer}".replace(" \n", "\n"),
        }

"""The games for other frameworks. None of those is imported until it is needed."""

import contextlib
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from solvecade.connect import Board, Limit, Side, player
from solvecade.core.errors import InputError
from solvecade.core.extras import install_command

_ENVIRONMENTS = {"connect": "solvecade.lab.gym:ConnectEnv", "mines": "solvecade.lab.gym:MinesEnv"}


def kaggle_agent(
    name: str, seed: int | None = None, move_time: float | None = None
) -> Callable[[Mapping[str, Any], Mapping[str, Any]], int]:
    """One of our players, as an agent for ConnectX in kaggle-environments.

    Unless `move_time` is given, it takes at most half of the game's `actTimeout`.
    """
    chooser, fixed = player(name, seed), None if move_time is None else Limit(time=move_time)

    def agent(observation: Mapping[str, Any], configuration: Mapping[str, Any]) -> int:
        cells, width = observation["board"], configuration["columns"]
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        board = Board.from_grid(rows, configuration["inarow"], turn=Side(observation["mark"]))
        limit = fixed or Limit(time=configuration.get("actTimeout", 2) / 2)
        return int(chooser.choose(board, limit))

    return agent


def pettingzoo_env(
    width: int = 7, height: int = 6, connect: int = 4, render_mode: str | None = None
) -> Any:
    """A PettingZoo AEC environment like its `connect_four_v3`, for any board."""
    with _needing("PettingZoo"):
        from solvecade.lab.zoo import wrapped_environment
    return wrapped_environment(Board(width, height, connect), render_mode)


def gymnasium_env(game: str, **settings: Any) -> Any:
    """A Gymnasium environment for "connect" or "mines". docs/frameworks.md has their settings."""
    if game not in _ENVIRONMENTS:
        raise InputError(f"the game must be {' or '.join(_ENVIRONMENTS)}, not {game!r}")
    with _needing("Gymnasium"):
        from gymnasium.envs.registration import EnvSpec
    place = _ENVIRONMENTS[game]
    environment = pkgutil.resolve_name(place)(**settings)
    environment.spec = EnvSpec(f"solvecade/{game}-v0", place, kwargs=settings)
    return environment


@contextlib.contextmanager
def _needing(library: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"this needs {library}: install it with `{install_command('rl')}`", name=error.name
        ) from error

"""Connect-N for other frameworks. Neither is imported until it is needed."""

from collections.abc import Callable, Mapping
from typing import Any

from solvecade.connect import Board, Limit, Side, player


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
    try:
        from solvecade.lab.zoo import wrapped_environment
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            "this needs PettingZoo: install it with `pip install 'solvecade[rl]'`", name=error.name
        ) from error
    return wrapped_environment(Board(width, height, connect), render_mode)

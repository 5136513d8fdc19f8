"""The PettingZoo environment."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from solvecade.connect import Board, Side
from solvecade.lab.gym import RENDER_MODES, checked_mode, planes_of, rendered

_SIDES = {"player_0": Side.FIRST, "player_1": Side.SECOND}
_AGENTS = {side: agent for agent, side in _SIDES.items()}


def wrapped_environment(empty: Board, render_mode: str | None) -> Any:
    """As in PettingZoo's own board games, an illegal move ends the game, and costs its player 1."""
    strict = wrappers.TerminateIllegalWrapper(ConnectEnv(empty, render_mode), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(strict))


class ConnectEnv(AECEnv):
    """An observation has a plane of the agent's own discs, then the other's, top row first."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "connect_n_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(self, empty: Board, render_mode: str | None) -> None:
        super().__init__()
        self._empty, self.board = empty, empty.copy()
        self.render_mode = checked_mode(render_mode, RENDER_MODES)
        self.possible_agents = list(_SIDES)
        shapes = {"observation": (empty.height, empty.width, 2), "action_mask": (empty.width,)}
        self.action_spaces = {agent: spaces.Discrete(empty.width) for agent in _SIDES}
        self.observation_spaces = {
            agent: spaces.Dict({k: spaces.Box(0, 1, shape, np.int8) for k, shape in shapes.items()})
            for agent in _SIDES
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.board, self.agents = self._empty.copy(), list(_SIDES)
        self.agent_selection = _AGENTS[self.board.turn]
        self.rewards, self._cumulative_rewards = dict.fromkeys(_SIDES, 0), dict.fromkeys(_SIDES, 0)
        self.terminations = dict.fromkeys(_SIDES, False)
        self.truncations = dict.fromkeys(_SIDES, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _SIDES}

    def observe(self, agent: str) -> dict[str, Any]:
        grid = self.board.to_numpy()
        mask = np.logical_not(grid[0]) if agent == self.agent_selection else np.zeros_like(grid[0])
        return {"observation": planes_of(grid, _SIDES[agent]), "action_mask": mask.view(np.int8)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        assert action is not None
        self.board.push(action)
        self.agent_selection = _AGENTS[self.board.turn]
        if outcome := self.board.outcome():
            self.terminations = dict.fromkeys(_SIDES, True)
            if outcome.winner:
                self.rewards = {_AGENTS[outcome.winner]: 1, _AGENTS[outcome.winner.other]: -1}
                self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        return rendered(self.board, self.render_mode)

    def close(self) -> None:
        """It holds nothing that needs closing."""

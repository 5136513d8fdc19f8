"""What the Gymnasium environments share: seeds, start positions, masks and illegal actions."""

import abc
import operator
import random
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from numpy.typing import NDArray

from solvecade.core.errors import InputError

_Seen = NDArray[np.int8]


class Step(NamedTuple):
    reward: int
    is_over: bool
    info: dict[str, Any]


class Episodes(gymnasium.Env[_Seen, Any], abc.ABC):
    """As in PettingZoo's board games, an action that the mask rules out ends the game, with -1."""

    _is_under_way = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Seen, dict[str, Any]]:
        super().reset(seed=seed)
        for unknown in (options or {}).keys() - {"position"}:
            raise InputError(f"the only option of reset is 'position', not {unknown!r}")
        rng = random.Random(int(self.np_random.integers(1 << 62)))
        self._begin((options or {}).get("position"), rng)
        self._is_under_way = True
        return self._shown({})

    def step(self, action: Any) -> tuple[_Seen, float, bool, bool, dict[str, Any]]:
        if not self._is_under_way:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset first")
        mask, number = self.action_masks(), operator.index(action)
        if not 0 <= number < len(mask):
            raise InputError(f"an action is from 0 to {len(mask) - 1}, not {number}")
        step = self._act(number) if mask[number] else Step(-1, True, {"illegal": True})
        self._is_under_way = not step.is_over
        seen, info = self._shown(step.info)
        return seen, float(step.reward), step.is_over, False, info

    @abc.abstractmethod
    def action_masks(self) -> NDArray[np.bool]:
        """Which actions are legal, under the name that Stable-Baselines3 looks for."""

    @abc.abstractmethod
    def _begin(self, position: Any, rng: random.Random) -> None: ...

    @abc.abstractmethod
    def _act(self, action: int) -> Step: ...

    @abc.abstractmethod
    def _observe(self) -> _Seen: ...

    def _shown(self, info: dict[str, Any]) -> tuple[_Seen, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return self._observe(), {"action_mask": self.action_masks().view(np.int8), **info}

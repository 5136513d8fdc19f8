"""The Gymnasium environment for Minesweeper."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from solvecade.core.errors import InputError, wrong_type
from solvecade.lab.episodes import Episodes, Step
from solvecade.lab.planes import checked_mode
from solvecade.mines import Game, Position
from solvecade.mines.game import game_under

_RENDER_MODES = ["ansi", "human"]
_HIDDEN = -1
_NUMBERS = bytes.maketrans(b"012345678HF", bytes([*range(9), _HIDDEN % 256, _HIDDEN % 256]))


class MinesEnv(Episodes):
    """An observation has each open cell's number, and -1 for a hidden one. An action opens a cell,
    counted in reading order."""

    metadata = {"render_modes": _RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        self.render_mode = checked_mode(render_mode, _RENDER_MODES)
        self._settings, self.game = settings, Game(**settings, seed=None)
        self._width, self._height = self.game.position.width, self.game.position.height
        self.action_space = spaces.Discrete(self._width * self._height)
        self.observation_space = spaces.Box(_HIDDEN, 8, (self._height, self._width), np.int8)

    def action_masks(self) -> NDArray[np.bool]:
        return np.equal(self._observe(), _HIDDEN).ravel()

    def render(self) -> Any:
        if self.render_mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if self.render_mode == "ansi" else None

    def _begin(self, position: Any, rng: random.Random) -> None:
        if position is None:
            self.game = Game(**self._settings, seed=rng.getrandbits(64))
            return
        seen = Position.parse(position) if isinstance(position, str) else position
        if not isinstance(seen, Position | Game):
            raise wrong_type("the position", "a Position, its text, or a Game", position)
        game = seen.copy() if isinstance(seen, Game) else game_under(seen, rng)
        size, own = f"{game.position.width}x{game.position.height}", f"{self._width}x{self._height}"
        if size != own:
            raise InputError(f"the position is {size}, but the environment is {own}")
        if game.is_over:
            raise InputError("that game is over")
        self.game = game
        for y, row in enumerate(game.position.rows):
            for x in (x for x, shown in enumerate(row) if shown == "F"):
                game.flag((x, y))

    def _act(self, action: int) -> Step:
        y, x = divmod(action, self._width)
        self.game.open((x, y))
        return Step(1 if self.game.is_won else -self.game.is_over, self.game.is_over, {})

    def _observe(self) -> NDArray[np.int8]:
        numbers = bytearray("".join(self.game.position.rows).encode().translate(_NUMBERS))
        return np.frombuffer(numbers, np.int8).reshape(self._height, self._width)

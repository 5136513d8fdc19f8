"""The Gymnasium environments. `zoo.py` shows its boards in the same way."""

import abc
import contextlib
import copy
import operator
import random
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from solvecade.connect import Board, ForfeitError, Limit, Side
from solvecade.connect.board import position_of, shape_in_use
from solvecade.connect.players.base import InAProcess
from solvecade.connect.players.searching import Searching
from solvecade.connect.players.seat import Seat, decide
from solvecade.core.errors import InputError, wrong_type
from solvecade.lab.bots import global_random_restored, seed_global_random
from solvecade.lab.connect.grids import Sizes, board_from
from solvecade.lab.connect.players import AnyPlayer, as_player, is_built_in
from solvecade.mines import Game, Position
from solvecade.mines.game import game_under

_Observation = NDArray[np.int8]

_STARTS = ("agent", "opponent", "random")
_HIDDEN = -1
_NUMBERS = bytes.maketrans(b"012345678HF", bytes([*range(9), _HIDDEN % 256, _HIDDEN % 256]))
RENDER_MODES = ["ansi", "human", "rgb_array"]

_CELL_PIXELS = 48
_FRAME, _DISCS = (36, 86, 179), ((244, 246, 251), (217, 58, 58), (245, 201, 49))
_PLANES = {
    Side.FIRST: np.array([[0, 0], [1, 0], [0, 1]], np.int8),
    Side.SECOND: np.array([[0, 0], [0, 1], [1, 0]], np.int8),
}


def planes_of(grid: NDArray[np.int8], side: Side) -> NDArray[np.int8]:
    """A plane of this side's own discs, then one of the other's."""
    return _PLANES[side].take(grid, axis=0)


def checked_mode(mode: str | None, modes: list[str]) -> str | None:
    if mode not in (None, *modes):
        raise ValueError(f"render_mode must be None or one of {modes}, not {mode!r}")
    return mode


def rendered(board: Board, mode: str | None) -> Any:
    if mode == "human":
        print(board, end="\n\n")
    if mode != "rgb_array":
        return str(board) if mode == "ansi" else None
    along = np.arange(_CELL_PIXELS) - (_CELL_PIXELS - 1) / 2
    is_disc = np.hypot(along, along[:, None])[..., None] < 0.4 * _CELL_PIXELS
    tiles = [np.where(is_disc, colour, _FRAME).astype(np.uint8) for colour in _DISCS]
    return np.vstack([np.hstack([tiles[cell] for cell in row]) for row in board.to_numpy()])


class Step(NamedTuple):
    reward: int
    is_over: bool
    info: dict[str, Any]


class _MaskedEnv(gymnasium.Env[_Observation, Any], abc.ABC):
    """As in PettingZoo's board games, an action that the mask rules out ends the game, with -1."""

    _is_under_way = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for unknown in (options or {}).keys() - {"position"}:
            raise InputError(f"the only option of reset is 'position', not {unknown!r}")
        rng = random.Random(int(self.np_random.integers(1 << 62)))
        self._begin((options or {}).get("position"), rng)
        self._is_under_way = True
        return self._observation_and_info({})

    def step(self, action: Any) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_under_way:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset first")
        mask, number = self.action_masks(), operator.index(action)
        if not 0 <= number < len(mask):
            raise InputError(f"an action is from 0 to {len(mask) - 1}, not {number}")
        step = self._act(number) if mask[number] else Step(-1, True, {"illegal": True})
        self._is_under_way = not step.is_over
        seen, info = self._observation_and_info(step.info)
        return seen, float(step.reward), step.is_over, False, info

    @abc.abstractmethod
    def action_masks(self) -> NDArray[np.bool]:
        """Which actions are legal, under the name that Stable-Baselines3 looks for."""

    @abc.abstractmethod
    def _begin(self, position: Any, rng: random.Random) -> None: ...

    @abc.abstractmethod
    def _act(self, action: int) -> Step: ...

    @abc.abstractmethod
    def _observe(self) -> _Observation: ...

    def _observation_and_info(self, info: dict[str, Any]) -> tuple[_Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return self._observe(), {"action_mask": self.action_masks().view(np.int8), **info}


class ConnectEnv(_MaskedEnv):
    """An observation has a plane of the agent's own discs, then the opponent's, top row first."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        opponent: AnyPlayer = "medium",
        start: str = "agent",
        move_time: float = 1.0,
        width: int = 7,
        height: int = 6,
        connect: int = 4,
        render_mode: str | None = None,
    ) -> None:
        if start not in _STARTS:
            raise InputError(f"start must be one of {', '.join(_STARTS)}, not {start!r}")
        self.render_mode = checked_mode(render_mode, RENDER_MODES)
        self._empty, self._start = Board(width, height, connect), start
        self.board, self._side = self._empty.copy(), Side.FIRST
        self.action_space = spaces.Discrete(width)
        self.observation_space = spaces.Box(0, 1, (height, width, 2), np.int8)
        self._sizes, self._limit = Sizes(width, height, connect), Limit(time=move_time)
        self._opponent, self._rng = as_player(opponent), random.Random()
        self._forfeit: str | None = None
        self._is_users = not is_built_in(self._opponent)
        if not self._is_users:
            self._opponent = copy.deepcopy(self._opponent)  # Other environments may have it too.
        if isinstance(self._opponent, Searching):
            self._opponent.prepare_for_a_match(shape_in_use(self.board))

    def action_masks(self) -> NDArray[np.bool]:
        return np.equal(self.board.to_numpy(), 0)[0, :]

    def render(self) -> Any:
        return rendered(self.board, self.render_mode)

    def close(self) -> None:
        if isinstance(self._opponent, InAProcess):
            self._opponent.close()

    def _begin(self, position: Any, rng: random.Random) -> None:
        self._rng, self._forfeit = rng, None
        if isinstance(self._opponent, InAProcess):
            self._opponent.end_game()
        if position is not None:
            board = board_from(position, self._sizes)
            self._sizes.check(position_of(board).shape)
            self.board, self._side = board.copy(), board.turn
            return
        self.board, self._side = self._empty.copy(), Side.FIRST
        if (rng.choice(_STARTS[:2]) if self._start == "random" else self._start) == "opponent":
            self._side = Side.SECOND
            self._reply()

    def _act(self, action: int) -> Step:
        # The opponent's first move may have ended the game, which `reset` has no way to report.
        if not (self._forfeit or self.board.outcome()):
            self.board.push(action)
            if not self.board.outcome():
                self._reply()
        if self._forfeit:
            return Step(1, True, {"forfeit": self._forfeit})
        if not (outcome := self.board.outcome()):
            return Step(0, False, {})
        return Step({self._side: 1, self._side.other: -1, None: 0}[outcome.winner], True, {})

    def _reply(self) -> None:
        self._opponent.rng = self._rng
        with global_random_restored() if self._is_users else contextlib.nullcontext():
            if self._is_users:
                seed_global_random(self._rng.getrandbits(32))
            try:
                column, _ = decide(Seat("the opponent", self._opponent), self.board, self._limit)
            except ForfeitError as error:
                self._forfeit = str(error)
            else:
                self.board.push(column)

    def _observe(self) -> NDArray[np.int8]:
        return planes_of(self.board.to_numpy(), self._side)


class MinesEnv(_MaskedEnv):
    """An observation has each open cell's number, and -1 for a hidden one. An action opens a cell,
    counted in reading order."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        self.render_mode = checked_mode(render_mode, ["ansi", "human"])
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
        return (
            Step(1 if self.game.is_won else -1, True, {})
            if self.game.is_over
            else Step(0, False, {})
        )

    def _observe(self) -> NDArray[np.int8]:
        numbers = bytearray("".join(self.game.position.rows).encode().translate(_NUMBERS))
        return np.frombuffer(numbers, np.int8).reshape(self._height, self._width)

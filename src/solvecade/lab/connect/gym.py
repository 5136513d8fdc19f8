"""The Gymnasium environment for Connect-N."""

import contextlib
import copy
import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from solvecade.connect import Board, ForfeitError, Limit, Side
from solvecade.connect.board import position_of, shape_in_use
from solvecade.connect.players.kaggle.bot import KaggleBot
from solvecade.connect.players.searching import Searching
from solvecade.connect.players.seat import Seat, decide
from solvecade.core.errors import InputError
from solvecade.lab.connect.entrants import AnyPlayer, as_player, is_built_in
from solvecade.lab.connect.grids import Sizes, board_from
from solvecade.lab.episodes import Episodes, Step
from solvecade.lab.guests import global_chance_kept, seed_global_chance
from solvecade.lab.planes import RENDER_MODES, checked_mode, planes_of, rendered

_STARTS = ("agent", "opponent", "random")


class ConnectEnv(Episodes):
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
        if isinstance(self._opponent, KaggleBot):
            self._opponent.close()

    def _begin(self, position: Any, rng: random.Random) -> None:
        self._rng = rng
        if isinstance(self._opponent, KaggleBot):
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
        if not self.board.outcome():
            self.board.push(action)
        if not self.board.outcome():
            try:
                self._reply()
            except ForfeitError as error:
                return Step(1, True, {"forfeit": str(error)})
        if not (outcome := self.board.outcome()):
            return Step(0, False, {})
        return Step({self._side: 1, self._side.other: -1, None: 0}[outcome.winner], True, {})

    def _reply(self) -> None:
        self._opponent.rng = self._rng
        with global_chance_kept() if self._is_users else contextlib.nullcontext():
            if self._is_users:
                seed_global_chance(self._rng.getrandbits(32))
            column, _ = decide(Seat("the opponent", self._opponent), self.board, self._limit)
        self.board.push(column)

    def _observe(self) -> NDArray[np.int8]:
        return planes_of(self.board.to_numpy(), self._side)

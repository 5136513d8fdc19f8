"""A board as the learning environments show it: planes of discs, and pictures."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvecade.connect import Board, Side

RENDER_MODES = ["ansi", "human", "rgb_array"]

_CELL = 48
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
    along = np.arange(_CELL) - (_CELL - 1) / 2
    is_disc = np.hypot(along, along[:, None])[..., None] < 0.4 * _CELL
    tiles = [np.where(is_disc, colour, _FRAME).astype(np.uint8) for colour in _DISCS]
    return np.vstack([np.hstack([tiles[cell] for cell in row]) for row in board.to_numpy()])

"""The board that draws each game in the catalog."""

from typing import Any

from solvecade.window.boards.board import Board
from solvecade.window.boards.discs import DiscBoard
from solvecade.window.boards.minefield import MinefieldBoard
from solvecade.window.boards.mosaic import MosaicBoard
from solvecade.window.boards.towers import TowerBoard

BOARDS: dict[str, type[Board[Any]]] = {
    "connect": DiscBoard,
    "mines": MinefieldBoard,
    "mosaic": MosaicBoard,
    "hanoi": TowerBoard,
}

"""Minesweeper: the game, and a solver that gives every cell's exact chance.

The names in `__all__` are public. The modules that they come from are private.
"""

from solvecade.core.limit import Limit
from solvecade.mines.analysis import Analysis, analyze
from solvecade.mines.game import Game, generate
from solvecade.mines.position import InvalidPositionError, Position

__all__ = ["Analysis", "Game", "InvalidPositionError", "Limit", "Position", "analyze", "generate"]

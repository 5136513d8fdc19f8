"""Minesweeper: the rules, and a solver that gives every cell's exact chance.

The names in `__all__` are public. The modules that they come from are private.
"""

from solvecade.core.limit import Limit
from solvecade.mines.analysis import Analysis, analyze
from solvecade.mines.position import InvalidPositionError, Position

__all__ = ["Analysis", "InvalidPositionError", "Limit", "Position", "analyze"]

"""Mosaic: puzzles, a solver and a generator.

The names in `__all__` are public. The modules that they come from are private.
"""

from solvecade.core.limit import Limit
from solvecade.mosaic.library import PicturePuzzle, from_picture, generate, solve
from solvecade.mosaic.puzzle import Puzzle

__all__ = ["Limit", "PicturePuzzle", "Puzzle", "from_picture", "generate", "solve"]

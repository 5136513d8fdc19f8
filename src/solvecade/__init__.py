"""An arcade that plays and solves its own games.

The public Python interface is what `solvecade.connect`, `solvecade.mines` and `solvecade.lab` list
in their `__all__`. Every other module is private, and may change in any release.
"""

__all__ = ["__version__"]

__version__ = "0.1.0"

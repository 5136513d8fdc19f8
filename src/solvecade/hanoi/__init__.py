"""The Tower of Hanoi: the shortest way between any states, and a judge of other ways.

The names in `__all__` are public. The modules that they come from are private.
"""

from solvecade.hanoi.library import check, solve

__all__ = ["check", "solve"]

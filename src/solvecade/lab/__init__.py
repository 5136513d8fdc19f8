"""Matches, bulk jobs and adapters for other frameworks.

The names in `__all__` are public. The modules that they come from are private.
"""

from solvecade.lab.frameworks import kaggle_agent, pettingzoo_env

__all__ = ["kaggle_agent", "pettingzoo_env"]

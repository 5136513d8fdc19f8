"""Matches, grades, labels, and adapters for other frameworks.

The names in `__all__` are public. The modules that they come from are private.
"""

from solvecade.lab.experiments import grade, label, match
from solvecade.lab.frameworks import gymnasium_env, kaggle_agent, pettingzoo_env

__all__ = ["grade", "gymnasium_env", "kaggle_agent", "label", "match", "pettingzoo_env"]

"""Matches, grades, labels, proofs, tasks for language models, and adapters for frameworks.

The names in `__all__` are public. The modules that they come from are private, and each is loaded
when it is first used, so that commands start quickly.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solvecade.lab.connect.proving import prove
    from solvecade.lab.experiments import grade, label, match
    from solvecade.lab.frameworks import gymnasium_env, kaggle_agent, pettingzoo_env
    from solvecade.lab.mines.library import bench
    from solvecade.lab.tasks.library import make_tasks, score
    from solvecade.lab.tasks.report import report

__all__ = [
    "bench",
    "grade",
    "gymnasium_env",
    "kaggle_agent",
    "label",
    "make_tasks",
    "match",
    "pettingzoo_env",
    "prove",
    "report",
    "score",
]

_MODULES = (
    "experiments",
    "frameworks",
    "connect.proving",
    "mines.library",
    "tasks.library",
    "tasks.report",
)


def __getattr__(name: str) -> Any:
    for module in _MODULES if name in __all__ else ():
        if found := vars(importlib.import_module(f"{__name__}.{module}")).get(name):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__

"""All that a board's kernel is compiled from: the modules that have entry points."""

from solvecade.connect.engine.kernel import estimate, late, plan, search

__all__ = ["estimate", "late", "plan", "search"]

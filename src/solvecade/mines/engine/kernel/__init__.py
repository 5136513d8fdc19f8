"""The solver's source, which only the compiler's process imports. Private.

docs/mines-engine.md is its guide, and explains its words. A cell is an index into a grid with a
wall all round it.
"""

__all__: list[str] = []

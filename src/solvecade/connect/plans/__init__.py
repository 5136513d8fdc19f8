"""Plans: ranks for the empty cells that reach a goal against every defence, with no search."""

__all__: list[str] = []

"""Puzzles, lessons, ratings and progress, for any game that has a trainer. Private."""

__all__: list[str] = []

"""Puzzles with one right move at each step, from the mistakes in games between levels. Private."""

__all__: list[str] = []

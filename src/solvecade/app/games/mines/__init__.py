"""Minesweeper. Private."""

__all__: list[str] = []

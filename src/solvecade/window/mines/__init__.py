"""Minesweeper in the window. Private."""

__all__: list[str] = []

"""Bots and their environment for Minesweeper. Private."""

__all__: list[str] = []

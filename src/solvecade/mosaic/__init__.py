"""Mosaic: Minesweeper with the numbers showing. Private."""

__all__: list[str] = []

"""Reasoning about numbers that count the mines in some cells, for any game. Private."""

__all__: list[str] = []

"""Saved games, scores and preferences, for every kind of game. Private."""

__all__: list[str] = []

"""The four boards: each draws a game's position, and turns input into moves. Private."""

__all__: list[str] = []

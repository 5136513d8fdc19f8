"""The four boards: each draws its pictures, and turns input into moves. Private."""

__all__: list[str] = []

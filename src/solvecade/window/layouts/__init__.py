"""The five layouts of a screen that has a board. Private."""

__all__: list[str] = []

"""The Tower of Hanoi in the window. Private."""

__all__: list[str] = []

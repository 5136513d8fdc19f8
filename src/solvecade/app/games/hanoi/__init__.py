"""The Tower of Hanoi. Private."""

__all__: list[str] = []

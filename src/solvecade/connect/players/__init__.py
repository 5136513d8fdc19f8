"""The computer players. Private."""

__all__: list[str] = []

"""The compiled solver. Private."""

__all__: list[str] = []

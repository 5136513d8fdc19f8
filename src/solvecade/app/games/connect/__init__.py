"""Connect-N. Private."""

__all__: list[str] = []

"""Playing, reviewing and practising. Private."""

__all__: list[str] = []

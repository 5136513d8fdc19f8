"""Each game, as the activities need it. Private."""

__all__: list[str] = []

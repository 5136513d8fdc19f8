"""Other programs' replays. Private."""

__all__: list[str] = []

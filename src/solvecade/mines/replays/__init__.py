"""Other programs' replays, read through ms-toollib. Private."""

__all__: list[str] = []

"""Everything that a person does with a game, with no screen. Private."""

__all__: list[str] = []

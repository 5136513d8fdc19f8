"""The Tower of Hanoi: the rules, and the shortest way from any state to any other. Private."""

__all__: list[str] = []

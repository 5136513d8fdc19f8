"""What the screens of the games for one player share. Private."""

__all__: list[str] = []

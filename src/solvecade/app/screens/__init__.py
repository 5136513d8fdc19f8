"""One route for each kind of screen. A route describes its screen, and takes its commands."""

__all__: list[str] = []

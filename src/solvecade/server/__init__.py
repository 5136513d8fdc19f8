"""The server, and the page that it serves. Private."""

__all__: list[str] = []

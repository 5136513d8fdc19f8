"""The server, which carries messages between pages and their sessions. Private."""

__all__: list[str] = []

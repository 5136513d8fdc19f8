"""The front end for a terminal: it prints a session's screens, and sends what is typed. Private."""

__all__: list[str] = []

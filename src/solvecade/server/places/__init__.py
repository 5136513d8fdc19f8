"""What is behind each screen of the page. Private."""

__all__: list[str] = []

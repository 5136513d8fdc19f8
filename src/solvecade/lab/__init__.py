"""Matches, bulk jobs and adapters for other frameworks. Private."""

__all__: list[str] = []

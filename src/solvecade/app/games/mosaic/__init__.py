"""Mosaic. Private."""

__all__: list[str] = []

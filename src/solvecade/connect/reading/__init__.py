"""Boards from what people bring. `formats` reads the text, and this package plays it. Private."""

__all__: list[str] = []

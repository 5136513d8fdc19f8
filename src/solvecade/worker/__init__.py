"""Hosts a session in a browser's worker, for the static site. page/site/python.js starts it."""

__all__: list[str] = []

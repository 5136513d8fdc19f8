"""Matches, grades and labels for Connect-N. Private."""

__all__: list[str] = []

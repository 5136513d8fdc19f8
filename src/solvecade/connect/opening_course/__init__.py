"""The opening course for the standard board. scripts/make_openings.py makes its data."""

__all__: list[str] = []

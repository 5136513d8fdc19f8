"""The whole arcade, with no drawing, socket or thread of its own. Start at `session.py`."""

__all__: list[str] = []

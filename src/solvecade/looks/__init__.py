"""The colours, shapes and sounds that the window and the page share. Private."""

__all__: list[str] = []

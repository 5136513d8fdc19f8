"""Reading positions in the forms that people bring, which docs/formats.md lists. Private.

`batch` decides a text's format, and each of the other modules reads one.
"""

__all__: list[str] = []

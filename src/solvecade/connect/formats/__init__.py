"""The forms in which people bring positions, which docs/formats.md lists. Private.

These modules turn text into a `Description` of a position, without playing any move:

- `choosing` decides the text's format, once, and `batch` runs the reader for that format.
- `drawn`, `listed`, `documents` and `tables` are the readers. `fields` reads what they share.
- `titles` finds what the words around a position say, and `turns` decides who moved first.
"""

__all__: list[str] = []

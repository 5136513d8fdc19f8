"""The forms in which people bring positions, which docs/formats.md lists. Private.

`batch` chooses a text's format, once, and runs its reader: `drawn`, `listed`, `documents` or
`tables`. Each gives a `Description` of a position, which `entries` plays on a board.
"""

__all__: list[str] = []

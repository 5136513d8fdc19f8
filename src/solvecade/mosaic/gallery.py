"""The pictures that come with the package.

In data/gallery.txt, each is a line with its name, and then a line of letters for each row.
"""

import functools
from pathlib import Path

from solvecade.mosaic.pictures import Picture

_MINES = {
    "K": "20242c", "R": "c8202c", "B": "1f4fb8", "G": "1c7a3a", "N": "74421c", "V": "6b2fa0",
    "O": "c4540c", "D": "565e6c", "T": "0c707c",
}  # fmt: skip
_SAFE = {
    ".": "ffffff", "s": "c4e4fa", "y": "ffdc48", "p": "ffc4cc", "g": "b4e49c", "c": "f6e4c0",
    "l": "d4d8e0",
}  # fmt: skip
THRESHOLD = 55
"""The colours with capital letters are darker than this, and the others are lighter."""


@functools.cache
def gallery() -> dict[str, Picture]:
    """By name, from the smallest."""
    colours, pictures = _MINES | _SAFE, {}
    text = (Path(__file__).parent / "data" / "gallery.txt").read_text(encoding="ascii")
    for name, *rows in map(str.splitlines, text.split("\n\n")):
        pixels = bytes.fromhex("".join(colours[letter] for row in rows for letter in row))
        pictures[name] = Picture(len(rows[0]), len(rows), pixels)
    return pictures

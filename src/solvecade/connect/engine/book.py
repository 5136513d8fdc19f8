"""The opening book: exact scores of the positions that would take the longest to search."""

import bisect
from collections.abc import Mapping
from pathlib import Path

from solvecade.connect.engine.assets import asset_label, find_asset
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.native.block import Block
from solvecade.core.sealed import read_sealed, write_sealed

_VERSION = 1


class Book:
    """A sorted table of positions and their scores, which both Python and the kernel can search.

    Its content is little-endian 64-bit words, in three parts: the fewest empty cells that any of
    its positions has; the positions' keys in rising order, of `Shape.words` words each; and their
    scores in the same order.
    """

    def __init__(self, shape: Shape, content: bytes) -> None:
        self.shape, self._content = shape, content
        self._key_bytes = 8 * shape.words
        self._size, left_over = divmod(len(content) - 8, self._key_bytes + 8)
        if left_over or self._size < 0:
            raise InputError("a book's content must be a whole number of entries")
        self.fewest_empty = self._read_int(0, 8)
        self._block = Block.holding(content)
        self.address = self._block.address + 8
        """Where the keys start in memory, for the kernel."""

    @classmethod
    def of(cls, shape: Shape, scores: Mapping[int, int]) -> "Book":
        """The book with these scores, by `Position.key`."""
        keys = sorted(scores)
        fewest_empty = min((Position.from_key(shape, key).empty for key in keys), default=0)
        parts = (
            fewest_empty.to_bytes(8, "little"),
            *(key.to_bytes(8 * shape.words, "little") for key in keys),
            *(scores[key].to_bytes(8, "little", signed=True) for key in keys),
        )
        return cls(shape, b"".join(parts))

    @classmethod
    def read(cls, path: Path, shape: Shape) -> "Book":
        return cls(shape, read_sealed(path, asset_label("book", _VERSION, shape)))

    def write(self, path: Path) -> None:
        write_sealed(path, asset_label("book", _VERSION, self.shape), self._content)

    def __len__(self) -> int:
        return self._size

    def entry(self, index: int) -> tuple[Position, int]:
        return Position.from_key(self.shape, self._key(index)), self._score(index)

    def score(self, position: Position) -> int | None:
        if position.empty < self.fewest_empty:
            return None
        key = position.key
        index = bisect.bisect_left(range(self._size), key, key=self._key)
        return self._score(index) if index < self._size and self._key(index) == key else None

    def _key(self, index: int) -> int:
        return self._read_int(8 + index * self._key_bytes, self._key_bytes)

    def _score(self, index: int) -> int:
        return self._read_int(8 + self._size * self._key_bytes + 8 * index, 8, signed=True)

    def _read_int(self, start: int, size: int, signed: bool = False) -> int:
        return int.from_bytes(self._content[start : start + size], "little", signed=signed)


def find_book(shape: Shape) -> Book | None:
    return find_asset("book", shape, Book.read)

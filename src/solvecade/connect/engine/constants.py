"""Everything that the kernel knows of a board's shape.

A tuned kernel is compiled with these values. A general one reads them from a record at run time.
"""

import itertools
import math
import struct

from solvecade.connect.engine.layout import TableLayout, has_long_lines, is_big_or_low
from solvecade.connect.engine.network_layout import SHARED_SHAPE, NetworkLayout
from solvecade.connect.shape import LARGEST, Shape

_MASK_BYTES = 8 * Shape(LARGEST, LARGEST).words
_LIST_LENGTH = 16 * SHARED_SHAPE.width * SHARED_SHAPE.stride  # At most 16 lines cross a cell.


class Mask(int):
    """A constant that is a bitboard."""


Constant = int | list[int]


def constants_of(shape: Shape, learned: bool) -> dict[str, Constant]:
    """`learned` says whether a network orders the moves."""
    table, bits = TableLayout.of(shape), shape.width * shape.stride
    # A kernel without a network never runs that code, and needn't list the lines of a huge board.
    network = NetworkLayout(shape if learned else Shape(1, 1, 1))
    return {
        "width": shape.width,
        "height": shape.height,
        "connect": shape.connect,
        "area": shape.area,
        "bits": bits,
        "words": shape.words,
        **dict(zip(("up", "across", "rising", "falling"), shape.steps, strict=True)),
        "per column": -(-(1 << 16) // shape.stride),
        "long lines": int(has_long_lines(shape)),
        "big or low": int(is_big_or_low(shape)),
        "learned": int(learned),
        "cells": Mask(shape.cells),
        "bottom": Mask(shape.bottom),
        "spare": Mask(shape.bottom << shape.height),
        "first column": Mask(shape.column(0)),
        "upper cells": Mask(sum(shape.bottom << row for row in range(shape.height - 1, -1, -2))),
        "score bits": table.score_bits,
        "score mask": (1 << table.score_bits) - 1,
        "work shift": 2 * table.score_bits,
        "tag shift": table.tag_shift,
        "data mask": (1 << table.tag_shift) - 1,
        "writing": 1 << table.tag_shift,
        "bucket bytes": table.bucket_bytes,
        "key words": table.key_words,
        "entry bytes": table.entry_bytes,
        "beyond": shape.area // 2 + 1,
        "spare bits": max(0, 64 - bits),
        # A wider board has more nodes within a horizon.
        "near horizon": round(16 / math.log(max(7, shape.width), 7)),
        "lines": len(network.line_cells),
        "patterns": network.patterns,
        "move rows": network.move_rows,
        **{f"position input {name}": row for name, row in network.position_inputs.items()},
        **{f"move input {name}": row for name, row in network.move_inputs.items()},
        **{f"{name} weights": offset for name, offset in network.offsets.items()},
        "line from": [*itertools.chain(*network.line_from)],
        "lines through": [*itertools.chain(*network.lines_through)],
    }


def as_bytes(value: Constant) -> bytes:
    """A constant's part of the record. It has the same length for every shape."""
    if isinstance(value, list):
        return struct.pack(f"<{_LIST_LENGTH}H", *value, *[0] * (_LIST_LENGTH - len(value)))
    return value.to_bytes(_MASK_BYTES if isinstance(value, Mask) else 8, "little")

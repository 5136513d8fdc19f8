"""The memory that Python and the kernel share. Both sides take its layout from here."""

import ctypes
from dataclasses import dataclass

from solvecade.connect.engine.estimate_layout import FEATURES
from solvecade.connect.shape import LARGEST, Shape

STOPPED = 1 << 40
"""What a search gives in place of a score when it was cut short."""

DONE = -1 << 62
"""The rank of a move that needs no more searching."""

BUSY_SLOTS = 1 << 12
"""The words in the list of positions that some thread is searching."""

SMALLEST_TABLE_BITS = 15
"""A table has at least 2 ** this many buckets."""

PLAN_FAILS = -1
SEEN_BITS = 16
"""The check of a plan remembers up to 2 ** this many positions."""

_Word = ctypes.c_int64
_PerFeature = _Word * (2 * len(FEATURES))  # The follower's, and then the leader's.
_STANDARD_AREA = Shape().area
_MOST_BITS = LARGEST * (LARGEST + 1)


def has_long_lines(shape: Shape) -> bool:
    """Whether the kernel has the short cuts for positions with few open lines."""
    return shape.connect > 4 and shape.words <= 2


def is_big_or_low(shape: Shape) -> bool:
    """Whether a game of four in a row on this board often comes down to the last discs."""
    return shape.connect == 4 and (shape.area > _STANDARD_AREA or shape.height <= 4)


class Buckets(ctypes.Structure):
    """Where a table is, and its size: 2 ** `bits` buckets."""

    _fields_ = (("address", _Word), ("bits", _Word))


class Worker(ctypes.Structure):
    """What one thread's search works with. Addresses are 0 for things that it goes without."""

    _fields_ = (
        ("nodes", _Word),
        ("node_limit", _Word),
        ("fewest_empty", _Word),  # In a browser, the search gives up at a node with fewer.
        ("stop", _Word),  # The address of the stop flag.
        ("main", Buckets),
        ("near", Buckets),  # This thread's own small table, for positions near the horizon.
        ("busy", _Word),
        ("network", _Word),
        ("book", _Word),  # The address of its sorted keys, which its scores follow.
        ("book_size", _Word),
        ("book_empty", _Word),  # No position in the book has fewer empty cells.
        ("observer", _Word),  # For training: a function to call at some nodes.
        ("unobserved", _Word),  # How many such nodes to let by first.
        ("older_main", Buckets),  # For training: tables to read, but not write.
        ("older_near", Buckets),
        ("memo", _Word),  # The address of the time-limited search's table.
        ("worth", _PerFeature),  # The evaluation's weights.
        ("counts", _PerFeature),  # The features of the last position evaluated.
        ("unfinished", _Word * LARGEST),  # After a stop: each column's rank at the root, or DONE.
        ("killers", _Word * (_MOST_BITS + 1)),  # By empty cells: the last move that cut off.
        ("counters", _Word * (_MOST_BITS + 1)),  # By move: the last reply that cut off.
    )


class PlanCheck(ctypes.Structure):
    """A plan to play against every defence, and if it fails, the defence that beat it."""

    _fields_ = (
        ("must_win", _Word),
        ("ranks", _Word),  # The address of a bitboard for each rank.
        ("rank_count", _Word),
        ("seen", _Word),  # The address of the positions that the plan has got through.
        ("stamp", _Word),  # New for each check, which makes those of earlier checks stale.
        ("tied_ranks", _Word),  # A bit for each rank that was passed over for having two cells.
        ("failed_at", _Word),  # The empty cells at the plan's last turn.
        ("defences", _Word * (_MOST_BITS + 1)),  # By empty cells: the defender's column.
    )


@dataclass(frozen=True)
class TableLayout:
    """An entry is one word: from the low end, a lower bound, an upper bound, the work, and a tag.

    Where the tag and the bucket's number can't hold a whole key, the key follows in further words.
    """

    score_bits: int
    tag_shift: int
    key_words: int

    WORK_BITS = 5

    @classmethod
    def of(cls, shape: Shape) -> "TableLayout":
        score_bits = (shape.area + 3).bit_length()
        tag_shift = 2 * score_bits + cls.WORK_BITS
        if has_long_lines(shape):  # The key has a second bitboard, of dead discs.
            return cls(score_bits, tag_shift, 2 * shape.words)
        fits = (
            shape.words == 1 and shape.width * shape.stride <= 64 - tag_shift + SMALLEST_TABLE_BITS
        )
        return cls(score_bits, tag_shift, 0 if fits else shape.words)

    @property
    def entry_bytes(self) -> int:
        return 8 * (1 + self.key_words)

    @property
    def bucket_bytes(self) -> int:
        return 2 * self.entry_bytes

"""A position's key: what the table and the book know it by.

An early position shares its key with its mirror image. With long lines, a position also shares it
with every other that differs only in *dead* discs: those that can never be part of a line.
"""

from typing import NamedTuple

from solvecade.connect.engine.kernel.bitboard import in_open_lines, mirror
from solvecade.connect.engine.kernel.geometry import AREA, BOTTOM, NONE, SAMPLING, Bits
from solvecade.connect.engine.kernel.node import Node
from solvecade.core.native.jit import inline

# Any later, a search seldom meets both a position and its mirror image. But a sample's mirror
# image must find the same entries as the sample does.
_MIRRORED_DISCS = AREA if SAMPLING else 14


class Key(NamedTuple):
    marking: Bits  # As `marked` gives it, with no dead disc counted as the mover's.
    dead: Bits


@inline
def marked(mine: Bits, theirs: Bits) -> Bits:
    """The mover's discs, with a marker above each column's top disc. No two positions share it."""
    return mine + (mine | theirs) + BOTTOM


@inline
def either_way(marking: Bits) -> Bits:
    """The one marking that stands for a position and its mirror image."""
    mirrored = mirror(marking)
    return marking if marking < mirrored else mirrored


@inline
def key_of(node: Node) -> Key:
    marking = marked(node.mine, node.theirs)
    return Key(either_way(marking) if AREA - node.empty <= _MIRRORED_DISCS else marking, NONE)


@inline
def dead_discs(mine: Bits, theirs: Bits) -> Bits:
    """Each line through such a disc has both colours in it, so its own colour no longer matters."""
    return (mine & ~in_open_lines(theirs)) | (theirs & ~in_open_lines(mine))


@inline
def key_without_dead(mine: Bits, theirs: Bits) -> Key:
    dead = dead_discs(mine, theirs)
    marking = marked(mine & ~dead, theirs | dead)
    mirrored, mirrored_dead = mirror(marking), mirror(dead)
    if marking < mirrored or (marking == mirrored and dead < mirrored_dead):
        return Key(marking, dead)
    return Key(mirrored, mirrored_dead)

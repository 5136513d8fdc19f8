"""A position's key: what the table and the book know it by.

A position shares its key with its mirror image. With long lines, it also shares it with every
position that differs only in *dead* discs: those that can never be part of a line.
"""

from typing import NamedTuple

from solvecade.connect.engine.kernel.bitboard import in_open_lines, mirror
from solvecade.connect.engine.kernel.geometry import BOTTOM, Bits
from solvecade.core.native.jit import inline


class Key(NamedTuple):
    marking: Bits  # As `marked` gives it, with no dead disc counted as the mover's.
    dead: Bits


@inline
def marked(mine: Bits, theirs: Bits) -> Bits:
    """The mover's discs, with a marker above each column's top disc. No two positions share it."""
    return mine + (mine | theirs) + BOTTOM


@inline
def smaller(left: Bits, right: Bits) -> Bits:
    return left if left < right else right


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

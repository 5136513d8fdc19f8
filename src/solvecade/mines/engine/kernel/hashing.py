"""Scrambling a word, for hash tables and random numbers."""

from solvecade.core.native.jit import inline

_ODD = 0x2545F4914F6CDD1D
_LOW_HALF = (1 << 32) - 1


@inline
def mix(word: int) -> int:
    """Each bit of the word changes about half of the result's."""
    for _ in range(3):
        word = (word ^ ((word >> 32) & _LOW_HALF)) * _ODD
    return word ^ ((word >> 32) & _LOW_HALF)


@inline
def quick_hash(word: int) -> int:
    """Thirty-two bits, which are good enough to pick a slot."""
    return (((word ^ (word >> 29)) * _ODD) >> 32) & _LOW_HALF

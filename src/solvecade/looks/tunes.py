"""The sounds."""

TUNES: dict[str, tuple[tuple[float, float], ...]] = {
    "tap": ((190, 0.07),),
    "refuse": ((150, 0.06), (125, 0.09)),
    "win": ((523, 0.09), (659, 0.09), (784, 0.09), (1047, 0.3)),
    "lose": ((392, 0.13), (330, 0.13), (262, 0.3)),
    "draw": ((440, 0.12), (440, 0.25)),
}
"""Each note's pitch in hertz, and its seconds."""

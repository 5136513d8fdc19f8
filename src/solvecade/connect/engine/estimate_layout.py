"""What the time-limited search counts and keeps, as the kernel and Python both see it."""

WON = 1 << 20
"""This is added to the score of a sure win, to set it above any estimate."""

CLEAR_LEAD = 1000
"""An estimate is the logarithm of the mover's odds of winning, times this."""

MEMO_BITS = 17
MEMO_ENTRY_BYTES = 32

LINE_FEATURES = tuple(
    f"{direction} lines, {cells}, {fullness}"
    for direction in ("level", "diagonal")
    for cells in ("anywhere", "on due cells", "on the rival's cells", "within reach")
    for fullness in ("lacking 2", "lacking 3", "begun")
)

FEATURES = (
    *LINE_FEATURES,
    "upright lines lacking 2",
    "upright lines lacking 3",
    "due threats",
    "other threats",
    "due threats that come first",
    "other threats that come first",
    "stacked threats",
    "threats just out of reach",
    "due openings",
    "other openings",
    "openings in two directions",
    "openings next to a threat",
    "stacked openings",
    "due openings under a rival's threat",
    "other openings under a rival's threat",
    "zugzwang",
    "zugzwang, late",
    "the move",
)
"""What is counted for each side. A cell is *due* to the side that gets it if the board is simply
filled up. An *opening* is an empty cell of a line that lacks two discs."""

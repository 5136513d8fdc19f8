"""The memory that Python and the kernel share. Both sides take its layout from here."""

import enum
from ctypes import Structure, c_double, c_int8, c_int16, c_int32, c_int64

from solvecade.core.grids import LARGEST_SIDE

MARGIN = 2
"""The wall's thickness. One wall serves as the right of a row and the left of the next."""

_STRIDE = LARGEST_SIDE + MARGIN
CELLS = _STRIDE * (LARGEST_SIDE + 2 * MARGIN + 1)

UNKNOWN, SAFE, MINE, WALL = range(4)
"""What is known of a cell. An open cell is safe, and has a number."""
NO_NUMBER = -1
SUPPOSED_SAFE = ord("S")
"""In `Work.text`, a cell that is taken to be safe, with its number unseen."""

COUNTED, IMPOSSIBLE, TOO_HARD = range(3)
LOST, WON, STUCK = range(3)

SLOTS = 21
"""How many numbers may be half counted at once. Each takes three bits of a word."""
NODES = 1 << 23
ENDGAME_CELLS = 62
ENDGAME_LAYOUTS = 1 << 20
MEMO = 1 << 17
CANDIDATES = 24


class Feature(enum.IntEnum):
    """What a guess is judged by. Those up to `UNSETTLED` are averaged over its possible numbers."""

    STUCK = 0  # No cell that can tell anything new is then safe.
    STUCK_RISK = 1  # Stuck, times the chance of a mine in the best next guess.
    STUCK_GAP = 2  # Stuck, times how much worse the second best is.
    ONE_SAFE = 3
    ONE_SAFE_RISK = 4
    TWO_SAFE = 5
    TWO_SAFE_RISK = 6
    MORE_SAFE_RISK = 7
    FEW_SAFE = 8  # Three or four.
    INROADS = 9  # Some safe cell borders the sea.
    NEW_MINES = 10
    ALL_CLEAR = 11  # Every unknown neighbour is safe.
    SURPRISE = 12  # The entropy of the number shown.
    UNSETTLED = 13  # How much the sum of chance * (1 - chance) over the frontier grows.
    LOG_SAFETY = 14
    LOG_RELIEF = 15  # See tosses.py.
    IN_THE_SEA = 16
    SEA_NEIGHBOURS = 17
    NEIGHBOURS = 18
    ON_THE_EDGE = 19
    IN_A_CORNER = 20


FEATURES = len(Feature)

STAGES = (0.0, 0.08, 0.75, 1.0)
"""The shares of the board that are settled, at which each feature has a weight of its own."""


class Board(Structure):
    """What the player knows. Settled cells go on a trail, so that a supposition can be undone."""

    _fields_ = (
        ("width", c_int64),
        ("height", c_int64),
        ("stride", c_int64),
        ("first", c_int64),
        ("end", c_int64),
        ("unknown", c_int64),
        ("mines_left", c_int64),
        ("settled", c_int64),  # The trail's length.
        ("clue_count", c_int64),
        ("conflict", c_int64),  # The number that can't be met, or 0 if it is the mine count.
        ("around", c_int64 * 8),
        ("neighbour_bit", c_int16 * (6 * _STRIDE + 7)),  # By offset, from three cells up and left.
        ("state", c_int8 * CELLS),
        ("number", c_int8 * CELLS),
        ("mines_near", c_int8 * CELLS),
        ("unknown_near", c_int8 * CELLS),
        ("trail", c_int32 * CELLS),
        ("clues", c_int32 * CELLS),
    )


class Node(Structure):
    """All the ways to fill a part's first few cells that leave the same to be done."""

    _fields_ = (
        ("needs", c_int64),  # The mines that each half-counted number still needs.
        ("mines", c_int32),
        ("if_safe", c_int32),  # The node that follows, or 0.
        ("if_mine", c_int32),
        ("ways", c_double),
        ("onward", c_double),  # The weight of all the ways to finish from here.
    )


class Layer(Structure):
    """The nodes at which one cell is decided."""

    _fields_ = (("cell", c_int32), ("start", c_int32), ("end", c_int32))


class Part(Structure):
    """Frontier cells that numbers tie together. Its last nodes differ only in their mines."""

    _fields_ = (
        ("first_layer", c_int64),
        ("end_layer", c_int64),
        ("start", c_int64),
        ("end", c_int64),
        ("fewest", c_int64),
        ("spread", c_int64),  # Its most mines, less its fewest.
        ("before", c_int64),  # Where `Tally.shares` has the distribution for the parts before it.
    )


class Tally(Structure):
    """The counting of layouts. The sea is the unknown cells that touch no number."""

    _fields_ = (
        ("stop", c_int64),  # The address of the stop flag.
        ("allowance", c_int64),  # The nodes that may still be made.
        ("stamp", c_int64),  # New for each count.
        ("layer_count", c_int64),
        ("node_count", c_int64),
        ("part_count", c_int64),
        ("earlier_nodes", c_int64),  # Of all counts before, which makes old `table` entries stale.
        ("used_slots", c_int64),
        ("factorials", c_int64),  # How much of `log_factorial` is filled in.
        ("sea", c_int64),
        ("sea_chance", c_double),
        ("log_layouts", c_double),
        ("slot_clue", c_int64 * SLOTS),
        ("touched", c_int64 * 8),
        ("visited", c_int64 * CELLS),  # The stamp, for this count's numbers and frontier cells.
        ("slot", c_int8 * CELLS),
        ("undecided", c_int8 * CELLS),
        ("chance", c_double * CELLS),
        ("log_factorial", c_double * CELLS),
        ("rest", c_double * CELLS),
        ("layers", Layer * CELLS),
        ("parts", Part * CELLS),
        ("nodes", Node * NODES),
        ("table", c_int64 * (2 * NODES)),
        ("shares", c_double * NODES),
    )


class Candidate(Structure):
    _fields_ = (
        ("cell", c_int64),
        ("safety", c_double),
        ("score", c_double),
        ("features", c_double * FEATURES),
    )


class Guess(Structure):
    """The choice of a guess."""

    _fields_ = (
        ("stage_weights", c_double * (FEATURES * len(STAGES))),
        ("weights", c_double * FEATURES),
        ("lateness", c_double),
        ("unsettled", c_double),
        ("option_count", c_int64),
        ("candidate_count", c_int64),
        ("candidates", Candidate * CANDIDATES),
        ("outcome_odds", c_double * 9),
        ("outcomes", Candidate * 9),
        ("options", c_int32 * CELLS),
        ("chance", c_double * CELLS),
        ("relief", c_double * CELLS),
        ("sea_near", c_int8 * CELLS),
        ("in_sea", c_int8 * CELLS),
        ("sure_toss", c_int8 * CELLS),
        ("swap", c_int8 * CELLS),
    )


class Rule(Structure):
    _fields_ = (("cells", c_int64), ("mines", c_int64))


class Spot(Structure):
    """A cell of the endgame, where a set of cells is a word with a bit for each."""

    _fields_ = (("cell", c_int64), ("near", c_int64), ("rule_count", c_int64), ("rules", Rule * 8))


class Memo(Structure):
    _fields_ = (("key", c_int64), ("wins", c_int32), ("exact", c_int32))


class Endgame(Structure):
    _fields_ = (
        ("most_layouts", c_int64),
        ("most_work", c_int64),
        ("allowance", c_int64),
        ("salt", c_int64),  # New for each search, which makes the memo's old entries stale.
        ("size", c_int64),
        ("count", c_int64),
        ("best", c_int64),
        ("wins", c_int64),  # In how many layouts the best play wins, or 0 if there was no search.
        ("spots", Spot * ENDGAME_CELLS),
        ("bit", c_int64 * CELLS),
        ("layouts", c_int64 * ENDGAME_LAYOUTS),
        ("memo", Memo * MEMO),
    )


class Deal(Structure):
    """Where the mines are. Only dealing.py sees this."""

    _fields_ = (
        ("seed", c_int64),
        ("draws", c_int64),
        ("opened", c_int64),  # How much of the board's trail has been opened.
        ("mined", c_int8 * CELLS),
        ("kept_clear", c_int8 * CELLS),
    )


class Work(Structure):
    """All that one thread needs. `text` and `chances` are in reading order, with no wall."""

    _fields_ = (
        ("board", Board),
        ("text", c_int8 * CELLS),
        ("chances", c_double * CELLS),
        ("deal", Deal),
        ("guess", Guess),
        ("endgame", Endgame),
        ("tally", Tally),
    )

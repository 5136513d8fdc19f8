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
"""How many clues may be active at once, in the counting. Each takes three bits of a word."""
NODES = 1 << 23
ENDGAME_CELLS = 62
ENDGAME_LAYOUTS = 1 << 20
MEMO = 1 << 17
CANDIDATES = 24


class Feature(enum.IntEnum):
    """What a guess is judged by. Those up to `VARIANCE` are averaged over its possible numbers.

    "Safe" counts the live cells that are then proved safe. "Risk" multiplies a feature by the
    chance of a mine in the safest live cell that is not.
    """

    STUCK = 0  # None is safe.
    STUCK_RISK = 1
    STUCK_GAP = 2  # Stuck, times how much riskier the second safest cell is.
    ONE_SAFE = 3
    ONE_SAFE_RISK = 4
    TWO_SAFE = 5
    TWO_SAFE_RISK = 6
    MORE_SAFE_RISK = 7
    FEW_SAFE = 8  # Three or four.
    REACHES_INTERIOR = 9  # Some safe cell touches the interior.
    NEW_MINES = 10  # How many are proved, up to four.
    ALL_CLEAR = 11  # Every unknown neighbour is safe.
    ENTROPY = 12  # Of the number shown.
    VARIANCE = 13  # How much the sum of chance * (1 - chance) over the frontier grows.
    LOG_SAFETY = 14
    LOG_RELIEF = 15  # See fifty_fifties.py.
    IN_THE_INTERIOR = 16
    INTERIOR_NEIGHBOURS = 17
    NEIGHBOURS = 18  # Unknown ones.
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
        ("stride", c_int64),  # From a cell to the one below it.
        ("first", c_int64),  # The top left cell.
        ("end", c_int64),  # Past the last row.
        ("unknown", c_int64),  # How many cells are.
        ("mines_left", c_int64),
        ("settled", c_int64),  # The trail's length.
        ("clue_count", c_int64),
        ("conflict", c_int64),  # The clue that can't be met, or 0 if it is the mine count.
        ("around", c_int64 * 8),  # The offsets of a cell's neighbours.
        ("neighbour_bit", c_int16 * (6 * _STRIDE + 7)),  # By offset, from three cells up and left.
        ("state", c_int8 * CELLS),
        ("number", c_int8 * CELLS),
        ("mines_near", c_int8 * CELLS),  # Settled ones.
        ("unknown_near", c_int8 * CELLS),
        ("trail", c_int32 * CELLS),
        ("clues", c_int32 * CELLS),
    )


class Node(Structure):
    """All the ways to fill a component's first few cells that leave the same to be done."""

    _fields_ = (
        ("needs", c_int64),  # The mines that each active clue still needs.
        ("mines", c_int32),
        ("if_safe", c_int32),  # The node that follows, or 0.
        ("if_mine", c_int32),
        ("ways", c_double),  # To get here.
        ("onward", c_double),  # The weight of all the ways to finish from here.
        ("log_weight", c_double),  # Of a last node: its ways, tilted.
        ("share", c_double),  # Of a last node: its weight, out of that of them all.
    )


class Layer(Structure):
    """The nodes at which one cell is decided."""

    _fields_ = (("cell", c_int32), ("start", c_int32), ("end", c_int32))


class Component(Structure):
    """Frontier cells that clues tie together. Its last nodes differ only in their mines."""

    _fields_ = (
        ("first_layer", c_int64),
        ("end_layer", c_int64),
        ("start", c_int64),  # Of its last nodes.
        ("end", c_int64),
        ("fewest", c_int64),  # Mines.
        ("spread", c_int64),  # Its most mines, less its fewest.
        ("before", c_int64),  # Where `Tally.shares` has the earlier components' distribution.
    )


class Tally(Structure):
    """The counting of layouts. The interior is the unknown cells that touch no clue."""

    _fields_ = (
        ("stop", c_int64),  # The address of the stop flag.
        ("budget", c_int64),  # The nodes that may still be made.
        ("stamp", c_int64),  # New for each count.
        ("layer_count", c_int64),
        ("node_count", c_int64),
        ("component_count", c_int64),
        ("earlier_nodes", c_int64),  # Of all counts before, which makes old `table` entries stale.
        ("used_slots", c_int64),  # A bit for each.
        ("factorials", c_int64),  # How much of `log_factorial` is filled in.
        ("interior", c_int64),  # How many cells it has.
        ("interior_chance", c_double),
        ("log_layouts", c_double),
        ("slot_clue", c_int64 * SLOTS),
        ("touched", c_int64 * 8),  # The clues of the cell that is being decided.
        ("visited", c_int64 * CELLS),  # The stamp, for this count's clues and frontier cells.
        ("slot", c_int8 * CELLS),  # Of an active clue.
        ("undecided", c_int8 * CELLS),  # How many of an active clue's cells are.
        ("chance", c_double * CELLS),  # Of a frontier cell.
        ("log_factorial", c_double * CELLS),
        ("log_interior", c_double * CELLS),  # Its tilted ways, by the frontier's extra mines.
        ("rest", c_double * CELLS),  # The weight of the later cells, by the earlier ones' extra.
        ("layers", Layer * CELLS),
        ("components", Component * CELLS),
        ("nodes", Node * NODES),
        ("table", c_int64 * (2 * NODES)),  # Finds a node by its needs and mines.
        ("shares", c_double * NODES),  # Distributions of extra mines, end to end.
    )


class Outcome(Structure):
    """The position after a guess has shown one of its numbers."""

    _fields_ = (("log_layouts", c_double), ("features", c_double * FEATURES))


class Candidate(Structure):
    """A guess that was looked into."""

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
        ("weights", c_double * FEATURES),  # For this position.
        ("progress", c_double),  # The share of the board that is settled.
        ("variance", c_double),  # Before the guess.
        ("option_count", c_int64),
        ("candidate_count", c_int64),
        ("candidates", Candidate * CANDIDATES),
        ("outcomes", Outcome * 9),
        ("options", c_int32 * CELLS),  # The cells that may yet become candidates.
        ("chance", c_double * CELLS),
        ("relief", c_double * CELLS),
        ("interior_near", c_int8 * CELLS),
        ("in_interior", c_int8 * CELLS),
        ("is_forced", c_int8 * CELLS),  # Whether a mine here is half of a forced 50/50.
        ("swap", c_int8 * CELLS),  # While twins are compared: 1 for a mine, -1 for a safe cell.
    )


class Constraint(Structure):
    """These cells hold so many mines."""

    _fields_ = (("cells", c_int64), ("mines", c_int64))


class EndgameCell(Structure):
    """A cell of the endgame, where a set of cells is a word with a bit for each."""

    _fields_ = (
        ("cell", c_int64),
        ("near", c_int64),
        ("constraint_count", c_int64),
        ("constraints", Constraint * 8),
    )


class Memo(Structure):
    """An entry of the transposition table. Unless it is `exact`, `wins` is an upper bound."""

    _fields_ = (("key", c_int64), ("wins", c_int32), ("exact", c_int32))


class Endgame(Structure):
    _fields_ = (
        ("most_layouts", c_int64),
        ("most_work", c_int64),
        ("budget", c_int64),
        ("salt", c_int64),  # New for each search, which makes the memo's old entries stale.
        ("size", c_int64),  # In cells.
        ("count", c_int64),  # Of layouts.
        ("best", c_int64),  # The cell to open.
        ("wins", c_int64),  # In how many layouts the best play wins, or 0 if there was no search.
        ("cells", EndgameCell * ENDGAME_CELLS),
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

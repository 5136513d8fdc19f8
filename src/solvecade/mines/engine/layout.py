"""The memory that Python and the kernel share. Both sides take its layout from here."""

import enum
from ctypes import Structure, c_double, c_int8, c_int16, c_int32, c_int64

from solvecade.core.grids import LARGEST_SIDE
from solvecade.core.native.target import is_for_a_browser

MARGIN = 2
"""The wall's thickness. One wall serves as the right of a row and the left of the next."""

_STRIDE = LARGEST_SIDE + MARGIN
CELLS = _STRIDE * (LARGEST_SIDE + 2 * MARGIN + 1)

UNKNOWN, SAFE, MINE, WALL = range(4)
"""What is known of a cell. An open cell is safe, and has a number."""
NO_NUMBER = -1
SUPPOSED_SAFE, SUPPOSED_MINE = b"SM"
"""In `Work.text`, a cell that is taken to be safe with its number unseen, or to be a mine."""

COUNTED, IMPOSSIBLE, TOO_HARD = range(3)
LOST, WON, STUCK = range(3)

SLOTS = 21
"""How many clues may be active at once, in the counting. Each takes three bits of a word."""
NODES = 1 << (20 if is_for_a_browser() else 23)
ENDGAME_CELLS = 62
ENDGAME_LAYOUTS = 1 << 20
MEMO = 1 << 17
CANDIDATES = 24
PLIES = 12

TIE = 1e-9
"""Scores and chances this close are equal, so that no choice rests on how a machine rounds."""


class Feature(enum.IntEnum):
    """What a line of play is judged by. A cell's variance is its chance times its safety."""

    # Of the position at the line's end.
    STUCK = 0  # No live cell is safe.
    STALL = 1  # Roughly, the chance to be stuck once the safe cells are opened.
    RISK = 2  # The chance of a mine in the safest live cell that is not sure.
    STALL_RISK = 3  # Those two multiplied.
    STALL_GAP = 4  # Stall, times how much riskier the second safest cell is.
    VARIANCE = 5  # Summed over the frontier.
    SQUARED_VARIANCE = 6
    VARIANCE_BY_SAFE_CELLS = 7  # Summed over their neighbours.
    COMPONENTS = 8
    SEALED_RISK = 9  # The least chance in each component that doesn't touch the interior, summed.
    FRONTIER = 10  # How many cells it has.
    INTERIOR = 11
    INTERIOR_MINES = 12
    # Summed over the line's guesses.
    GUESSES = 13
    LOG_SAFETY = 14
    LOG_RELIEF = 15  # Of the first guess only. See fifty_fifties.py.
    NEIGHBOURS = 16  # Unknown ones.
    INTERIOR_NEIGHBOURS = 17
    ON_THE_EDGE = 18
    IN_A_CORNER = 19


FEATURES = len(Feature)
POSITION_FEATURES = Feature.GUESSES.value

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
    """The position after a cell has shown one of its numbers."""

    _fields_ = (
        ("safe_count", c_int64),  # Of live cells that are safe and not yet open.
        ("safe_cell", c_int64),  # The one to open first.
        ("features", c_double * POSITION_FEATURES),
    )


class Candidate(Structure):
    """A cell to open. A score that was not found is minus infinity."""

    _fields_ = (
        ("cell", c_int64),
        ("is_forced", c_int64),  # Whether a mine here is half of a forced 50/50.
        ("safety", c_double),
        ("promise", c_double),
        ("first_score", c_double),  # From one move ahead.
        ("deep_score", c_double),
        ("stuck", c_double),  # The chance that no live cell is safe once this one is open.
        ("own_features", c_double * FEATURES),  # Of this move alone.
        ("features", c_double * FEATURES),  # Averaged over the lines of the latest look ahead.
    )


class Ply(Structure):
    """One position in the line that is being searched. The first is the real one."""

    _fields_ = (
        ("log_layouts", c_double),
        ("candidate_count", c_int64),
        ("candidates", Candidate * CANDIDATES),
        ("outcome", Outcome),  # Of the candidate that is being tried.
    )


class Guess(Structure):
    """The choice of a guess. The options are the cells that may become a ply's candidates."""

    _fields_ = (
        ("most_candidates", c_int64),
        ("most_finalists", c_int64),  # The candidates that get a second, harder look.
        ("most_missing", c_int64),  # The mines that a 50/50 may lack, and still be looked into.
        ("stage_weights", c_double * (FEATURES * len(STAGES))),
        ("weights", c_double * FEATURES),  # For this position.
        ("progress", c_double),  # The share of the board that is settled.
        ("settled", c_int64),  # The trail's length in the real position.
        ("plies", Ply * PLIES),
        ("option_count", c_int64),
        ("options", c_int32 * CELLS),
        ("chance", c_double * CELLS),
        ("relief", c_double * CELLS),
        ("interior_near", c_int8 * CELLS),
        ("is_forced", c_int8 * CELLS),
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
        ("most_listed", c_int64),  # Layouts.
        ("breadth", c_int64),  # How many cells the search tries in each position.
        ("budget", c_int64),
        ("salt", c_int64),  # New for each search, which makes the memo's old entries stale.
        ("size", c_int64),  # In cells.
        ("count", c_int64),  # Of layouts.
        ("best", c_int64),  # The cell to open.
        ("wins", c_int64),  # In how many layouts the best play wins, or 0 if that is unknown.
        ("played_wins", c_int64),  # The most that a narrow search won, or 0 if there was none.
        ("cells", EndgameCell * ENDGAME_CELLS),
        ("bit", c_int64 * CELLS),
        ("layouts", c_int64 * ENDGAME_LAYOUTS),
        ("memo", Memo * MEMO),
    )


class Deal(Structure):
    """Where the mines are. Only dealing.py and grading.py see this."""

    _fields_ = (
        ("seed", c_int64),
        ("draws", c_int64),
        ("opened", c_int64),  # How much of the board's trail has been opened.
        ("mined", c_int8 * CELLS),
        ("kept_clear", c_int8 * CELLS),
    )


class Grade(Structure):
    """The board that is wanted, and the steps that the last one took."""

    _fields_ = (
        ("mines", c_int64),
        ("first", c_int64),  # The cell that is clicked first.
        ("opens_zero", c_int64),
        ("can_move_a_mine", c_int64),  # Whether there is a mine, and an empty cell to move it to.
        ("may_pair", c_int64),
        ("most_hard_steps", c_int64),
        ("least_steps", c_int64),  # Of the hardest kind that is allowed.
        ("pair_steps", c_int64),
        ("hard_steps", c_int64),
    )


class Work(Structure):
    """All that one thread needs. `text` and `chances` are in reading order, with no wall."""

    _fields_ = (
        ("board", Board),
        ("text", c_int8 * CELLS),
        ("chances", c_double * CELLS),
        ("deal", Deal),
        ("grade", Grade),
        ("guess", Guess),
        ("endgame", Endgame),
        ("tally", Tally),
    )

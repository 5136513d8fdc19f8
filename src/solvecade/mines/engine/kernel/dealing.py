"""Laying mines, and playing on them. The solver learns of them only by opening cells."""

from solvecade.core.native.jit import inline, routine
from solvecade.mines.engine.kernel.board import (
    apply_clue,
    drop_finished_clues,
    propagate,
    settle,
    show,
    undo,
)
from solvecade.mines.engine.kernel.counting import count, on_frontier, settle_sure_cells
from solvecade.mines.engine.kernel.hashing import mix
from solvecade.mines.engine.layout import (
    COUNTED,
    LOST,
    MINE,
    SAFE,
    STUCK,
    UNKNOWN,
    WALL,
    WON,
    Board,
    Deal,
    Tally,
)

_TRIES = 200
_FRACTION_BITS = 44
_GRAIN = 1 << 18


@routine
def random_below(deal: Deal, limit: int) -> int:
    """A random number from 0 to `limit - 1`."""
    deal.draws += 1
    fraction = mix(deal.seed ^ mix(deal.draws)) & ((1 << _FRACTION_BITS) - 1)
    return (fraction * limit) >> _FRACTION_BITS


@routine
def lay_mines(board: Board, deal: Deal, first: int, opens_zero: int) -> None:
    """Every layout that keeps the first click, or its whole block, clear is as likely."""
    for cell in range(board.end + board.stride):
        deal.mined[cell], deal.kept_clear[cell] = False, board.state[cell] == WALL
    deal.kept_clear[first] = True
    for i in range(8 if opens_zero else 0):
        deal.kept_clear[first + board.around[i]] = True
    room, mines = board.unknown - 1 - opens_zero * board.unknown_near[first], board.mines_left
    for cell in range(board.first, board.end):
        if not deal.kept_clear[cell]:
            deal.mined[cell] = random_below(deal, room) < mines
            mines -= deal.mined[cell]
            room -= 1


@routine
def lay_mines_to_fit(board: Board, tally: Tally, deal: Deal) -> None:
    """Every layout that fits what is known is as likely."""
    start = board.settled
    while count(board, tally) == COUNTED and tally.layer_count:
        cell, before = tally.layers[0].cell, board.settled
        is_mine = random_below(deal, _GRAIN) < tally.chance[cell] * _GRAIN
        settle(board, cell, MINE if is_mine else SAFE)
        propagate(board, before)
    room, mines = board.unknown, board.mines_left
    for cell in range(board.end + board.stride):  # The wall may have an earlier board's mines.
        deal.mined[cell] = board.state[cell] == MINE
        if board.state[cell] == UNKNOWN:
            deal.mined[cell] = random_below(deal, room) < mines
            mines -= deal.mined[cell]
            room -= 1
    undo(board, start)


@inline
def open_safe_cells(board: Board, deal: Deal) -> None:
    while deal.opened < board.settled:
        start, end = deal.opened, board.settled
        for i in range(start, end):
            cell, number = board.trail[i], 0
            if board.state[cell] == SAFE:
                for j in range(8):
                    number += deal.mined[cell + board.around[j]]
                show(board, cell, number)
                apply_clue(board, cell)
        deal.opened = end
        propagate(board, start)


@routine
def open_from(board: Board, tally: Tally, deal: Deal, cell: int) -> int:
    """Open an unknown cell, and then every cell that can be proved safe."""
    if deal.mined[cell]:
        return LOST
    deal.opened = board.settled
    settle(board, cell, SAFE)
    while deal.opened < board.settled:
        open_safe_cells(board, deal)
        if board.unknown == board.mines_left:
            return WON
        drop_finished_clues(board)
        if count(board, tally) == COUNTED:
            settle_sure_cells(board, tally)
    return STUCK


@routine
def _move_mine(board: Board, tally: Tally, deal: Deal, mine: int) -> None:
    """Move it to the interior if there is room, where it changes no clue that was used."""
    for attempt in range(2 * _TRIES):
        cell = board.first + random_below(deal, board.end - board.first)
        in_interior = board.state[cell] == UNKNOWN and not on_frontier(tally, cell)
        if (in_interior or attempt >= _TRIES) and not (deal.mined[cell] or deal.kept_clear[cell]):
            deal.mined[mine], deal.mined[cell] = False, True
            return


@routine
def loosen(board: Board, tally: Tally, deal: Deal) -> None:
    """Move one random mine out of each component in which the solver is stuck."""
    mine, seen = 0, 0
    for place in range(tally.layer_count):
        layer = tally.layers[place]
        if deal.mined[layer.cell]:
            seen += 1
            mine = layer.cell if random_below(deal, seen) == 0 else mine
        ends_component = (
            place + 1 == tally.layer_count or tally.layers[place + 1].start != layer.end
        )
        if ends_component and mine:
            _move_mine(board, tally, deal, mine)
            mine, seen = 0, 0
    if tally.layer_count == 0:  # Mines have walled the unknown cells off.
        for cell in range(board.first, board.end):
            if board.state[cell] == MINE and board.unknown_near[cell]:
                seen += 1
                mine = cell if random_below(deal, seen) == 0 else mine
        if mine:
            _move_mine(board, tally, deal, mine)

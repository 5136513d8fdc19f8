"""Scores in words."""

from solvecade.connect.board import Board, position_of
from solvecade.connect.position import moves_to_win
from solvecade.core.display import count_of


def score_in_words(board: Board, low: int, high: int, weak: bool = False) -> str:
    """What these bounds on the mover's score mean. Moves are counted as the winner's own."""
    mover, other = board.turn.symbol, board.turn.other.symbol
    if low <= 0 <= high:
        if low == high:
            return "a draw"
        safe = mover if low == 0 else other if high == 0 else None
        return f"not finished; {safe} can hold a draw" if safe else "not finished"
    winner, slowest = (mover, low) if low > 0 else (other, high)
    if weak:
        return f"{winner} wins"
    moves = count_of(moves_to_win(slowest, position_of(board).empty), "move")
    return (
        f"{winner} wins in {moves}"
        if low == high
        else f"not finished; {winner} wins within {moves}"
    )

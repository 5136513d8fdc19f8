"""A plan's rule, checked against every defence. It uses no solver, and no other code of ours.

A board is a tuple of columns, each a tuple of its discs from the bottom up. A disc is 1 or 2.
"""

import functools


def is_sound(rows, turn, connect, ranks, goal):
    """`rows` and `ranks` come top row first, and `goal` is "win" or "draw" for the side `turn`."""
    height, width, other = len(rows), len(rows[0]), 3 - turn

    def open_columns(board):
        return [x for x in range(width) if len(board[x]) < height]

    def drop(board, x, disc):
        return (*board[:x], (*board[x], disc), *board[x + 1 :])

    def run(board, x, y, dx, dy, disc):
        x, y = x + dx, y + dy
        is_ours = 0 <= x < width and 0 <= y < len(board[x]) and board[x][y] == disc
        return 1 + run(board, x, y, dx, dy, disc) if is_ours else 0

    def winning_columns(board, disc):
        return [
            x
            for x in open_columns(board)
            for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
            if sum(run(board, x, len(board[x]), s * dx, s * dy, disc) for s in (1, -1))
            >= connect - 1
        ]

    def planned_column(board):
        if blocks := winning_columns(board, other):
            return blocks[0]
        playable = {x: ranks[height - 1 - len(board[x])][x] for x in open_columns(board)}
        found = [rank for rank in playable.values() if rank]
        alone = [x for x, rank in playable.items() if rank and found.count(rank) == 1]
        return min(alone, key=playable.get, default=None)

    @functools.cache
    def holds_on_our_turn(board):
        if not open_columns(board):
            return goal == "draw"
        if winning_columns(board, turn):
            return True
        x = planned_column(board)
        return x is not None and holds_on_their_turn(drop(board, x, turn))

    def holds_on_their_turn(board):
        if not open_columns(board):
            return goal == "draw"
        if winning_columns(board, other):
            return False
        return all(holds_on_our_turn(drop(board, x, other)) for x in open_columns(board))

    return holds_on_our_turn(
        tuple(tuple(filter(None, cells[::-1])) for cells in zip(*rows, strict=True))
    )

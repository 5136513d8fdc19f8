"""Games between levels, and exact scores from outside the coach."""

import functools
import random

import bitbully

from solvecade.connect import Board, Limit, Solver, player
from tests.connect import reference
from tests.connect.positions import board_from

_PLAIN_REACH = 12


def level_games(shape, seed, lost_turns=0.0):
    rng = random.Random(seed)
    levels = [player(f"level:{number}", rng.getrandbits(32)) for number in range(1, 8)]
    while True:
        board, pair = Board(*shape), rng.choices(levels, k=2)
        while not board.outcome():
            mover = pair[len(board.moves) % 2]
            board.push(None if rng.random() < lost_turns else mover.choose(board, Limit()))
        yield board


def oracle_for(shape):
    """Plain search near the end, BitBully on 7x6 where its rules allow, and else a new solver."""
    solver, peer, known = Solver(threads=1), bitbully.BitBully(), {}

    @functools.cache
    def score(game):
        if game.can_win or game.empty <= (_PLAIN_REACH if shape == (4, 3, 3) else 6):
            return reference.score(game, known)
        discs = [disc for column in game.columns for disc in column]
        lead = discs.count(3 - game.turn) - discs.count(game.turn)
        if shape != (7, 6, 4) or lead not in (0, 1):
            return solver.solve(board_from(game)).score
        as_played = {0: 0, game.turn: 1 + lead, 3 - game.turn: 2 - lead}
        return peer.mtdf(bitbully.Board([[as_played[disc] for disc in row] for row in game.rows]))

    return score

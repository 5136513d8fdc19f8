import json

import bitbully
import pytest

from solvecade.connect import Board, Side, openings
from solvecade.connect.board import position_of
from solvecade.connect.opening_course.course import columns_taught, departure_from
from tests.command import run_here as run
from tests.connect.coach import claims
from tests.connect.positions import plain_from


@pytest.mark.slow
@pytest.mark.parametrize("side", Side)
def test_by_another_solver_each_move_keeps_the_outcome_and_its_text_is_true(side):
    peer = bitbully.BitBully()

    def score_of(game):
        return 1 if game.can_win else peer.mtdf(bitbully.Board(game.rows))

    for opening in openings(side):
        game = plain_from(Board.from_moves(opening.moves))
        story = claims.Story(game, [opening.play], score_of(game), score_of)
        assert story.outcome_of(opening.play) == max(map(story.outcome_of, game.open))
        assert side is Side.SECOND or story.outcome_of(opening.play) == 1
        lead, _, known = opening.text.partition(". ")
        assert lead.startswith(f"Play column {opening.play + 1}")
        story.check(known)


@pytest.mark.parametrize("side", Side)
def test_each_position_is_new_and_follows_from_one_that_was_taught_before(side):
    seen, led_to = set(), {position_of(Board()).key}
    for opening in openings(side):
        position = position_of(board := Board.from_moves(opening.moves))
        assert (board.turn, position.key in seen) == (side, False)
        seen.add(position.key)
        if board.moves:
            board.pop()
        assert position_of(board).key in led_to
        led_to.add(position.play(opening.play).key)
    assert len(seen) >= 100


def test_a_mirrored_position_gets_the_mirrored_move():
    for opening in openings()[:20]:
        mirrored = [6 - move for move in Board.from_moves(opening.moves).moves]
        assert 6 - opening.play in columns_taught(Board.from_moves(mirrored))


def test_a_game_leaves_the_course_by_either_sides_move():
    assert departure_from(Board.from_moves("444"), Side.FIRST) is None
    assert departure_from(Board.from_moves("4451"), Side.FIRST) == (
        3,
        "X left the course at move 3, where it plays column 4.",
    )
    assert departure_from(Board.from_moves("4_4"), Side.FIRST).ply == 2
    assert departure_from(Board.from_moves("1", 8, 6), Side.FIRST) is None


def test_the_command_counts_columns_from_0_in_json():
    first, second = map(json.loads, run("connect openings --count 2 --json").stdout.splitlines())
    assert (first["moves"], first["play"], set(second)) == (".", 3, {"moves", "play", "text"})
    assert run("connect openings --side second --count 1").stdout.startswith("4 Play column")

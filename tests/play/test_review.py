"""Review and Try again, with no screen."""

import dataclasses
import json

import pytest

from solvecade.core.errors import InputError
from solvecade.play import history
from tests.play.table import act, connect, moves_of, new_room, opened

ZUGZWANG = "44444343373337555775551117111722"


def reviewed(moves):
    return opened(history.paste(new_room(), moves))


def attempt(review, ply, column):
    act(review, f"go {ply}")
    exercise = opened(review.act(0, "retry"))
    exercise.act(0, str(column))
    return exercise, exercise.view(0)


def test_in_a_lost_position_only_the_longest_defence_is_right():
    review = reviewed(ZUGZWANG)
    _, view = attempt(review, 23, 2)
    assert view.ending is None
    assert view.remarks[1].words.startswith("Column 2 loses at once, where the best loses in")
    # The loser has 10 moves left in the game as it was played, and so at least 5 of its own.
    overlay = act(review, "overlay").overlay
    lengths = {m.at[0] + 1: int(m.label.split()[-1]) for m in overlay.marks if m.label}
    assert max(lengths.values()) >= 5
    for column, length in lengths.items():
        assert bool(attempt(review, 23, column)[1].ending) == (length == max(lengths.values()))


def test_a_wrong_attempt_is_taken_back_and_a_right_one_plays_on_as_practice():
    exercise, wrong = attempt(reviewed("12121232"), 7, 7)
    with pytest.raises(InputError, match="not your turn"):
        exercise.act(0, "1")
    assert opened(exercise).view(0).picture != wrong.picture
    right = act(exercise, "1")
    assert json.loads(json.dumps(dataclasses.asdict(right)))["remarks"][1]["heading"][:3] == "Yes"
    play = exercise.act(0, "play")
    assert ("".join(moves_of(play)), play.record.is_practice) == ("1212121", True)


def test_a_move_that_the_game_did_not_have_starts_a_variation_which_is_judged():
    review = reviewed("12121232")
    game = review.view(0)
    assert (game.ply, game.summary[:26]) == (7, "X threw the game at move 7")
    line = act(review, "back", "1")
    assert [(move.text, move.verdict.name) for move in line.moves[6:]] == [("1", "best")]
    assert json.loads(json.dumps(dataclasses.asdict(line)))["ply"] == 7
    back = act(review, "main")
    assert (back.moves, back.ply, back.action("main")) == (game.moves, 6, None)
    assert act(review, "3").picture == game.picture


@pytest.mark.parametrize(("action", "is_help"), [("next", False), ("coach", True), ("1", True)])
def test_the_coach_or_a_variation_helps_a_game_that_is_unfinished(action, is_help):
    play = connect()
    act(play, *"445")
    act(opened(history.replay(play.room, play.room.store.game(1))), action)
    assert play.room.store.game(1).transcript.helped == is_help

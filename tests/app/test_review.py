"""Review and Try again, with no screen."""

import dataclasses
import json
import random

import pytest

from solvecade.core.errors import InputError
from solvecade.app import history
from solvecade.app.view import Role
from tests.connect import reference
from tests.app.table import act, connect, moves_of, new_room, opened
from tests.app.test_friends import seated

ZUGZWANG = "44444343373337555775551117111722"


def reviewed(moves):
    return opened(history.paste(new_room(), moves))


def attempt(review, ply, column):
    act(review, f"go {ply}")
    exercise = opened(review.act(0, "retry"))
    return exercise, act(exercise, str(column))


def test_in_a_lost_position_only_the_longest_defence_is_right():
    review = reviewed(ZUGZWANG)
    _, view = attempt(review, 23, 2)
    assert view.ending is None
    assert view.remarks[0].words.startswith("Column 2 plays under O's threat")
    # The loser has 10 moves left in the game as it was played, and so at least 5 of its own.
    overlay = act(review, "back", "overlay").overlay
    lengths = {m.at[0] + 1: int(m.label.split()[-1]) for m in overlay.marks if m.label}
    assert max(lengths.values()) >= 5
    for column, length in lengths.items():
        assert bool(attempt(review, 23, column)[1].ending) == (length == max(lengths.values()))


def test_a_wrong_attempt_is_refuted_on_the_board_and_a_slower_win_is_right():
    exercise, _ = attempt(review := reviewed("445561613"), 7, 6)
    assert (moves_of(exercise)[6:], exercise.view(0).remarks[0].heading) == (["6"], "Yes")
    assert exercise.view(0).remarks[0].words.startswith("Column 3 is quicker. X wins on the next")
    play = exercise.act(0, "play")
    assert ("".join(moves_of(play)), play.record.is_practice) == ("4455616", True)
    exercise, wrong = attempt(review, 4, 1)
    assert (len(moves_of(exercise)), wrong.remarks[0].heading) == (5, "Not that one")
    with pytest.raises(InputError, match="not your turn"):
        exercise.act(0, "3")
    assert act(exercise, "reset", "answer").ending


def test_a_move_that_the_game_did_not_have_starts_a_variation_which_is_judged():
    review = reviewed("12121232")
    game = review.view(0)
    assert (game.ply, game.summary[:26]) == (7, "X threw the game at move 7")
    line = act(review, "back", "1")
    assert [(m.text, m.verdict.name, m.others) for m in line.moves[6:]] == [
        ("1", "the win", ("3",))
    ]
    assert json.loads(json.dumps(dataclasses.asdict(line)))["ply"] == 7
    assert (line.counters, line.summary) == (game.counters, game.summary)
    back = act(review, "main")
    assert (back.ply, back.action("main"), len(back.moves)) == (6, None, 8)
    assert act(review, "3").picture == game.picture
    for refused in ("go 6 5", "go 9", "go x"):
        with pytest.raises(InputError):
            review.act(0, refused)


def test_a_lost_turn_that_threw_the_game_is_called_that():
    summary = reviewed("445_3_2").view(0).summary
    assert summary == "O threw the game at move 4: losing the turn turned a win into a loss."


def test_the_values_are_those_of_the_position_on_screen():
    review = reviewed("12121232")
    wins = {m.at for m in act(review, "overlay").overlay.marks if m.label == "wins in 1"}
    assert wins == {(1,)}
    assert {m.at for m in act(review, "back").overlay.marks if m.label == "wins in 1"} == {(0,)}
    assert {m.at for m in act(review, "7").overlay.marks if m.label == "wins in 1"} == {(1,)}
    assert act(review, "2").overlay.marks == ()


def test_accuracy_counts_only_real_decisions_and_only_those_are_praised():
    shape, rng, known = (4, 3, 3), random.Random(1), {}
    for _ in range(15):
        game, moves, tones, won = reference.Plain.new(*shape), "", [], False
        while game.open and not won:
            scores, x = reference.column_scores(game, known), rng.choice(game.open)
            signs = {c: (scores[c] > 0) - (scores[c] < 0) for c in game.open}
            tones.append(
                (len({*signs.values()}) > 1) * (1 if signs[x] == max(signs.values()) else -1)
            )
            won, game, moves = game.wins(x), game.play(x), f"{moves}{x + 1}"
        view = reviewed(f"{moves} --size 4x3 --connect 3").view(0)
        assert [move.verdict.tone for move in view.moves] == tones
        assert all(m.verdict.tone or m.verdict.name not in ("best", "good") for m in view.moves)
        for own, shown in zip((tones[::2], tones[1::2]), view.counters, strict=True):
            assert shown.label == f"{own.count(1)} of {sum(map(abs, own))}" * any(own)


def test_a_friend_gets_no_aids_even_if_the_host_has_them_on():
    friends = seated("1213")
    friends.room.prefer("connect.threats", True)
    friends.act(0, "1")
    assert ([m.side for m in friends.view(1).marks if m.side], friends.record.helped) == ([], False)
    assert Role.THREAT in {mark.role for mark in act(connect(room=friends.room), *"12131").marks}


@pytest.mark.parametrize(("action", "is_help"), [("next", False), ("coach", True), ("1", True)])
def test_the_coach_or_a_variation_helps_a_game_that_is_unfinished(action, is_help):
    play = connect()
    act(play, *"445")
    act(opened(history.replay(play.room, play.room.store.game(1))), action)
    assert play.room.store.game(1).transcript.helped == is_help

"""Review and Try again, with no screen."""

import json
import random

import msgspec
import pytest

from solvecade.app.controls import Effect
from solvecade.app.games.connect.settings import Start
from solvecade.core.errors import InputError
from tests.app.driver import Person, connect
from tests.connect import reference

ZUGZWANG = "44444343373337555775551117111722"


def reviewed(moves):
    return Person().paste(moves)


def attempt(review, ply, column):
    while not review.view.review:
        review.back()
    return review, review.act(f"go {ply}", "retry", str(column))


def test_in_a_lost_position_only_the_longest_defence_is_right():
    review = reviewed(ZUGZWANG)
    _, view = attempt(review, 23, 2)
    assert view.ending is None
    assert view.remarks[0].words.startswith("Column 2 plays under O's threat")
    # The loser has 10 moves left in the game as it was played, and so at least 5 of its own.
    overlay = review.back().act("back", "overlay").board.overlay
    lengths = {m.at[0] + 1: int(m.label.split()[-1]) for m in overlay.marks if m.label}
    assert max(lengths.values()) >= 5
    for column, length in lengths.items():
        assert bool(attempt(review, 23, column)[1].ending) == (length == max(lengths.values()))


def test_a_wrong_attempt_is_refuted_on_the_board_and_a_slower_win_is_right():
    exercise, _ = attempt(review := reviewed("445561613"), 7, 6)
    assert (exercise.moves[6:], exercise.view.remarks[0].heading) == (["6"], "Yes")
    assert exercise.view.remarks[0].words.startswith("Column 3 is quicker. X wins on the next")
    play = exercise.press("play")
    assert ("".join(play.moves), play.view.play.is_practice) == ("4455616", True)
    exercise, wrong = attempt(review, 4, 1)
    assert (len(exercise.moves), wrong.remarks[0].heading) == (5, "Not that one")
    with pytest.raises(InputError, match="not your turn"):
        exercise.act("3")
    assert exercise.act("reset", "answer").ending


def test_a_move_that_the_game_did_not_have_starts_a_variation_which_is_judged():
    review = reviewed("12121232")
    game = review.view
    assert (game.review.ply, game.review.summary[:26]) == (7, "X threw the game at move 7")
    line = review.act("back", "1")
    assert [(m.text, m.verdict.name, m.others) for m in line.review.moves[6:]] == [
        ("1", "the win", ("3",))
    ]
    assert json.loads(json.dumps(msgspec.to_builtins(line)))["review"]["ply"] == 7
    assert line.review.accuracies == game.review.accuracies
    assert line.review.summary == game.review.summary
    back = review.act("main")
    assert (back.review.ply, back.command("main"), len(back.review.moves)) == (6, None, 8)
    assert review.act("3").board.contents == game.board.contents
    for refused in ("go 6 5", "go 9", "go x"):
        with pytest.raises(InputError):
            review.act(refused)


def test_a_lost_turn_that_threw_the_game_is_called_that():
    summary = reviewed("445_3_2").view.review.summary
    assert summary == "O threw the game at move 4: losing the turn turned a win into a loss."


def test_the_values_are_those_of_the_position_on_screen():
    review = reviewed("12121232")
    wins = {m.at for m in review.act("overlay").board.overlay.marks if m.label == "wins in 1"}
    assert wins == {(1,)}
    assert {m.at for m in review.act("back").board.overlay.marks if m.label == "wins in 1"} == {
        (0,)
    }
    assert {m.at for m in review.act("7").board.overlay.marks if m.label == "wins in 1"} == {(1,)}
    assert review.act("2").board.overlay.marks == ()


@pytest.mark.slow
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
        view = reviewed(f"{moves} --size 4x3 --connect 3").view
        assert [move.verdict.tone for move in view.review.moves] == tones
        assert all(
            m.verdict.tone or m.verdict.name not in ("best", "good") for m in view.review.moves
        )
        for own, shown in zip((tones[::2], tones[1::2]), view.review.accuracies, strict=True):
            assert shown.label == f"{own.count(1)} of {sum(map(abs, own))}" * any(own)


@pytest.mark.parametrize(("action", "is_help"), [("next", False), ("coach", True), ("1", True)])
def test_the_coach_or_a_variation_helps_a_game_that_is_unfinished(action, is_help):
    play = connect()
    play.act(*"445")
    Person().go("replay/1").act(action)
    assert play.store.game(1).helped == is_help


def test_copy_as_moves_gives_the_whole_game_and_a_link_gives_the_position_on_screen():
    review = reviewed("4455637").press("go 2")
    assert review.command("copy moves").text == "4455637"
    link = review.command("copy link")
    assert (link.effect, link.text) == (Effect.COPY_LINK, "explore?pos=44")


def test_every_way_out_of_a_review_keeps_the_colours_and_the_rules():
    shown = connect(shape=(4, 3, 3), start=Start.SECOND).act("2", "2", "1").board.contents
    review = Person("server").go("review/1").press("go 3")
    linked = Person("server").go(review.command("copy link").text)
    assert shown.red == "O"
    assert (linked.view.board.contents, linked.view.variant) == (shown, "Connect 3 on 4x3")
    assert Person().paste(f"http://localhost:7640/#{linked.address}").view.board.contents == shown
    assert review.act("level 1").board.contents == shown
    assert linked.act("set-up", "red moves").board.contents == shown


def test_the_analysis_boards_address_follows_its_position():
    person = Person("server").go("learn").press("analysis", "4", "4", "5")
    again = person.after_a_restart()
    assert again.address == "explore?pos=445"
    assert again.view.board.contents == person.view.board.contents


def test_a_position_is_set_up_disc_by_disc():
    person = Person().go("explore").press("set-up", "yellow", "1", "1")
    assert person.view.remarks[1].heading == "Not a position yet"
    discs = person.act("remove", "1", "red", "7", "yellow moves").board.contents
    assert (person.view.title, discs.rows[-1], discs.red) == ("Analysis", "X.....O", "O")

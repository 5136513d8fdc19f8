"""A series between two people who are apart."""

import shutil
from pathlib import Path

import pytest

from solvecade.core.errors import InputError
from solvecade.app import history
from solvecade.app.activities.friends import GUEST, HOST, Friends
from solvecade.app.catalog import FRIEND
from solvecade.app.form import Form
from solvecade.app.storage.types import Wanted
from tests.app.table import moves_of, new_room, opened, wait

KEY = "the guest's"


def invited(**choices):
    form = Form(new_room(), FRIEND)
    for option in form.options:
        form.set(option, ({"name": "Ann"} | choices).get(option.name, option.default))
    return form.play()


def seated(moves="", **choices):
    friends = invited(**choices)
    friends.join(KEY, "Bob")
    friends.attend({HOST, GUEST})
    return played(friends, moves)


def played(friends, moves):
    for move in moves:
        friends.act(friends.record.mover, move)
    return friends


def restored(friends):
    room = new_room()
    return Friends(room, *room.store.invitations(friends.invitation.code))


def names_on_offer(friends, seat):
    return [action.name for action in friends.view(seat).actions if not action.refusal]


def test_the_first_to_give_a_name_has_the_seat():
    friends = invited()
    with pytest.raises(InputError, match="has not joined"):
        friends.act(HOST, "4")
    friends.join(KEY, "  Bob \n B ")
    friends.join(KEY, "A second message")
    with pytest.raises(InputError, match="taken the seat"):
        friends.join("another's", "Cy")
    assert [seat.name for seat in friends.view(None).seats] == ["Ann", "Bob B"]
    assert [restored(friends).seat_of(key) for key in (KEY, "another's", "")] == [GUEST, None, None]


@pytest.mark.parametrize("name", ["", " ", "x" * 31, "a\x1b[2J", "a\u202eb", "You"])
def test_a_name_that_would_mislead_leaves_the_seat_free(name):
    friends = invited()
    with pytest.raises(InputError):
        friends.join(KEY, name)
    assert friends.is_waiting


@pytest.mark.parametrize("seat", [HOST, GUEST, None])
def test_nobody_has_a_solver_or_an_undo_while_the_game_is_on(seat):
    friends = seated("44")
    friends.room.prefer("connect.values", True)
    for action in ("hint", "overlay", "undo", "redo", "new", "review", "pause", "speed Fast"):
        with pytest.raises(InputError):
            friends.act(seat, action)
    friends = restored(friends)
    friends.room.prefer("connect.values", True)
    friends.attend({HOST, GUEST})
    assert not friends.is_busy
    assert friends.view(seat).overlay is None
    for look in (history.resume, history.replay):
        with pytest.raises(InputError, match="with a friend"):
            look(friends.room, friends.record.saved)
    assert friends.room.store.last_unfinished() is None


@pytest.mark.parametrize(("seat", "left"), [(HOST, "12"), (GUEST, "1")])
def test_a_take_back_returns_to_the_askers_turn_once_the_other_agrees(seat, left):
    friends = seated("123")
    friends.act(seat, "take-back")
    for wrong in (seat, None):
        with pytest.raises(InputError):
            friends.act(wrong, "agree")
    assert "".join(moves_of(friends)) == "123"
    friends.act(1 - seat, "agree")
    assert "".join(moves_of(restored(friends))) == left
    assert friends.view(seat).may_move


def test_a_request_ends_when_it_is_declined_or_a_move_is_made():
    friends = seated("12")
    friends.act(GUEST, "take-back")
    friends.act(HOST, "decline")
    assert friends.view(GUEST).request.words == "You asked to take a move back. Ann said no."
    assert "agree" not in names_on_offer(friends, HOST)
    friends.act(GUEST, "take-back")
    friends.act(HOST, "3")
    assert "agree" not in names_on_offer(friends, HOST)


@pytest.mark.parametrize("moves", ["", "4", "44"])
@pytest.mark.parametrize("seat", [HOST, GUEST])
def test_whoever_resigns_loses_whoever_was_to_move(seat, moves):
    friends = seated(moves)
    friends.act(seat, "resign")
    friends = restored(friends)
    assert [friends.view(n).ending.result for n in (seat, 1 - seat)] == [-1, 1]
    assert friends.view(None).ending.words == f"{('Ann', 'Bob')[seat]} resigned."
    [score] = friends.room.store.scores()
    assert (score.players, score.wins, score.losses) == (("Ann", "Bob"), seat, 1 - seat)
    assert opened(friends.act(seat, "review")).view(0).ending.winner == 1 - seat


@pytest.mark.parametrize(("start", "first"), [("first", HOST), ("second", GUEST)])
def test_a_rematch_swaps_the_starter_and_keeps_the_tally_through_restarts(start, first):
    friends, starters = seated(start=start), []
    for _ in range(3):
        starters.append(friends.record.mover)
        friends = restored(played(friends, "1212121"))
        friends.act(GUEST, "again")
        assert friends.view(HOST).ending
        friends.act(HOST, "agree")
        friends = restored(friends)
    view = friends.view(None)
    assert starters == [first, 1 - first, first]
    assert (view.seats[first].wins, view.seats[1 - first].wins, view.number) == (2, 1, 4)
    assert [seat.colour for seat in view.seats] == ["red", "yellow"]
    assert len(friends.room.store.numbers(Wanted())) == 3


def test_two_who_ask_for_a_rematch_at_once_have_agreed():
    friends = seated("1212121")
    friends.act(HOST, "again")
    for seat in (HOST, None):
        with pytest.raises(InputError):
            friends.act(seat, "again")
    friends.act(GUEST, "again")
    assert (friends.number, friends.view(GUEST).may_move) == (2, True)


def test_the_clock_waits_for_whoever_is_away():
    friends = seated("4", turn_limit=10)
    wait(friends, 4)
    friends.attend({HOST, None})
    assert wait(friends, 60).clock.left == 6
    assert friends.view(HOST).seats[GUEST].note == "Away"
    friends.attend({HOST, GUEST})
    wait(friends, 6)
    assert moves_of(restored(friends)) == ["4", "_"]


def test_a_review_leads_to_no_other_game():
    friends = seated("44443533212332214112354626555511" + "66")
    exercise = opened(opened(friends.act(GUEST, "review")).act(0, "retry"))
    exercise.act(0, "6")
    assert names_on_offer(exercise, 0) == ["leave"]


def test_a_version_3_file_opens_whole(home):
    shutil.copy(Path(__file__).with_name("fixtures") / "version-3.db", home / "solvecade.db")
    room = new_room()
    friends = Friends(room, *room.store.invitations())
    view = friends.view(friends.seat_of(KEY))
    assert [(seat.name, seat.wins) for seat in view.seats] == [("Ann", 1), ("Bob", 1)]
    assert (moves_of(friends), view.may_move, view.clock.limit) == ([*"345"], True, 30)
    assert history.summary_of(room.store.game(2)).status == "Bob won by resignation after 2 moves"

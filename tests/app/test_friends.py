"""A series between two people who are apart, each with a session of their own on one server."""

import shutil
from pathlib import Path

import pytest

from solvecade.app.controls import Effect
from solvecade.app.messages import Press, Tick, Visible
from solvecade.app.screen import Invited, Row, ShareLink
from solvecade.core.errors import InputError
from tests.app.driver import Person, score_rows, statuses

KEY = "the guest's"
TIMED = {"Turn limit": "10 s"}


class Friends:
    """Zed is the owner, and has invited Bob."""

    def __init__(self, moves="", choices=(), joins=True):
        self.host = Person("server").start("friend", {"Your name": "Zed", **dict(choices)})
        self.code = self.host.address.removeprefix("friend/")
        self.guest = self.visitor(KEY)
        if joins:
            self.guest.fill_in({"Your name": "Bob"}).press("join")
            self.play(moves)

    def __iter__(self):
        return iter((self.host, self.guest))

    @property
    def moves(self):
        return "".join(self.host.moves)

    def visitor(self, key):
        return Person(registry=self.host.registry, code=self.code, key=key).go("")

    def play(self, moves):
        for move in moves:
            [*self][self.host.view.board.mover].press(move)
        return self

    def wait(self, seconds, heard=None):
        """Only the pages that are `heard` say each second that they are still there."""
        for _ in range(seconds):
            self.host.context.clock.now += 1
            for person in self if heard is None else heard:
                person.session.handle(Visible(person.session.visitor.is_visible))
            for person in self:
                person.session.handle(Tick())
        return self

    def restart(self):
        self.host = Person("server").go(f"friend/{self.code}")
        self.guest = self.visitor(KEY)
        return self


def on_offer(person):
    return [command.name for command in person.view.commands if not command.refusal]


def test_the_first_to_give_a_name_has_the_seat():
    friends = Friends(joins=False)
    late = friends.visitor("another's").fill_in({"Your name": "Cy"})
    assert friends.host.parts(ShareLink)[0].local_link.endswith(f"join?code={friends.code}")
    friends.guest.fill_in({"Your name": "  Bob \n B "}).press("join")
    with pytest.raises(InputError, match="only watching"):
        late.press("join")
    friends.restart()
    assert [seat.name for seat in friends.host.view.seats] == ["Zed", "Bob B"]
    assert [friends.visitor(key).screen.series.seat for key in (KEY, "other", "")] == [
        1,
        None,
        None,
    ]


@pytest.mark.parametrize(
    "name", ["", " ", "x" * 31, "a\x1b[2J", "a\u202eb", "You", "You ", "Y\u200bou", "\u200b"]
)
def test_a_name_that_would_mislead_leaves_the_seat_free(name):
    friends = Friends(joins=False)
    with pytest.raises(InputError):
        friends.guest.fill_in({"Your name": name}).press("join")
    assert friends.host.view is None


def test_nobody_has_a_solver_an_aid_or_an_undo_while_the_game_is_on():
    friends = Friends("1213")
    for aid in ("values", "threats"):
        friends.host.context.set_preference(f"connect.{aid}", True)
    friends.restart().play("1")
    for person in (*friends, friends.visitor("a watcher's")):
        for action in ("hint", "overlay", "undo", "redo", "new", "review", "pause", "speed Fast"):
            with pytest.raises(InputError):
                person.press(action)
        board = person.view.board
        assert (board.overlay, [mark.role for mark in board.marks]) == (None, ["last"])
    assert not friends.host.view.play.is_practice
    for address in ("game/1", "replay/1", "review/1"):
        assert friends.host.another_page().go(address).address == f"friend/{friends.code}"
    assert Person("server").go("").command("continue").refusal


def test_a_guest_can_reach_nothing_else():
    friends = Friends("4")
    own_game = friends.host.another_page().start("hanoi").screen.location
    for address in ("history", "game/1", "explore", "new/connect", own_game.address):
        assert (
            "an invitation is for one series"
            in friends.guest.go(address, own_game.key).text.lower()
        )


def test_a_guest_can_paste_nothing():
    with pytest.raises(InputError, match="for one series"):
        Friends("4").guest.paste("4")


def test_the_window_hands_a_friends_game_to_the_browser():
    friends, window, opened = Friends("4"), Person("window"), []
    window.context.open_in_browser = opened.append
    window.go("history?show=true").press("resume 1")
    assert (opened, window.screen.title) == ([f"friend/{friends.code}"], "History")


@pytest.mark.parametrize(("seat", "left"), [(0, "12"), (1, "1")])
def test_a_take_back_returns_to_the_askers_turn_once_the_other_agrees(seat, left):
    friends = Friends("123")
    asker, other = [*friends][seat], [*friends][1 - seat]
    asker.press("take-back")
    for wrong in (asker, friends.visitor("a watcher's")):
        with pytest.raises(InputError):
            wrong.press("agree")
    assert friends.moves == "123"
    other.press("agree")
    assert (asker.view.board.may_move, asker.view.play.is_practice) == (True, True)
    assert friends.restart().moves == left


def test_a_request_ends_when_it_is_declined_or_a_move_is_made():
    host, guest = Friends("12")
    guest.press("take-back")
    host.press("decline")
    assert guest.screen.series.request.words == "You asked to take a move back. Zed said no."
    assert "agree" not in on_offer(host)
    guest.press("take-back")
    assert "agree" not in on_offer(host.press("3"))


@pytest.mark.parametrize("moves", ["", "4"])
@pytest.mark.parametrize("seat", [0, 1])
def test_whoever_resigns_loses_and_the_lists_are_from_the_owners_side(seat, moves):
    friends = Friends(moves)
    [*friends][seat].press("resign")
    results = [person.view.ending.result for person in friends.restart()]
    assert results == ([-1, 1], [1, -1])[seat]
    assert friends.host.view.ending.words == f"{('Zed', 'Bob')[seat]} resigned."
    assert score_rows()["Zed vs Bob (by link)"][:2] == (str(seat), str(1 - seat))
    listed = [len(Person().go(f"history?result={r}").parts(Row)) for r in ("won", "lost")]
    assert listed == [seat, 1 - seat]


@pytest.mark.parametrize(("start", "first"), [("You", 0), ("Your friend", 1)])
def test_a_rematch_swaps_the_starter_and_keeps_the_tally_through_restarts(start, first):
    friends, starters = Friends(choices={"Who starts": start}), []
    for _ in range(3):
        starters.append(friends.host.view.board.mover)
        friends.play("1212121").restart().guest.press("again")
        assert friends.host.view.ending
        friends.host.press("agree")
    view = friends.restart().host.view
    assert starters == [first, 1 - first, first]
    assert (view.seats[first].wins, view.seats[1 - first].wins) == (2, 1)
    assert [seat.colour for seat in view.seats] == ["red", "yellow"]
    assert len(statuses()) == 3


def test_the_tally_holds_when_the_last_game_is_deleted():
    friends = Friends("1212121")
    friends.host.another_page().go("history").press("delete 1")
    for _ in range(2):
        assert [seat.wins for seat in friends.restart().host.view.seats] == [1, 0]
        assert (statuses(), len(friends.host.store.rows("SELECT * FROM moves"))) == (
            [],
            len(friends.moves),
        )
        if friends.host.view.ending:
            friends.host.press("again")
            friends.guest.press("agree")


def test_two_who_ask_for_a_rematch_at_once_have_agreed():
    host, guest = Friends("1212121")
    with pytest.raises(InputError, match="asked already"):
        host.press("again", "again")
    assert guest.act("again").board.may_move


def test_a_move_that_comes_twice_or_late_is_made_once():
    friends = Friends()
    stamp = friends.host.screen.stamp
    friends.host.send(Press("4", stamp))
    friends.play("5")
    with pytest.raises(InputError, match="too late"):
        friends.host.send(Press("4", stamp))
    assert friends.moves == "45"


def test_a_player_who_is_there_loses_a_turn_on_time():
    friends = Friends("4", TIMED).wait(9)
    assert friends.moves == "4"
    assert friends.wait(1).moves == "4_"


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("how", ["hidden", "left"])
def test_the_clock_stops_while_either_player_is_away(how, seat):
    friends = Friends("4", TIMED).wait(4)
    away, other = [*friends][seat], [*friends][1 - seat]
    away.send(Visible(False)) if how == "hidden" else away.go("help")
    friends.wait(60)
    assert (other.view.clock.left, other.view.seats[seat].note) == (6, "Away")
    away.send(Visible(True)) if how == "hidden" else away.go(f"friend/{friends.code}")
    assert friends.wait(5).moves == "4"
    assert friends.wait(1).moves == "4_"


@pytest.mark.parametrize("heard_for", [0, 4, 8, 9])
def test_a_silent_movers_clock_goes_back_to_when_they_were_last_heard_from(heard_for):
    friends = Friends("4", TIMED).wait(heard_for)
    friends.wait(60, heard=[friends.host])
    view = friends.host.view
    assert (friends.moves, view.clock.left, view.seats[1].note) == ("4", 10 - heard_for, "Away")
    assert friends.play("5").moves == "45"


def test_a_move_that_was_held_up_on_its_way_is_in_time():
    friends = Friends("4", TIMED).wait(8)
    friends.host.context.clock.now += 30
    assert friends.play("5").moves == "45"


def test_a_timed_game_against_the_computer_waits_for_a_silent_page_too():
    person = Person("server").connect(second="leftmost", turn_limit=10).wait(3)
    person.context.clock.now += 60
    assert (person.settle().view.clock.left, person.moves) == (7, [])


def test_the_clock_stops_while_a_take_back_is_asked_for():
    friends = Friends("4", TIMED).wait(2)
    friends.host.press("take-back")
    assert friends.wait(60).guest.view.clock.left == 8
    friends.guest.press("decline")
    assert friends.wait(3).guest.view.clock.left == 5


def test_a_restart_keeps_a_series_paused():
    friends = Friends("4", TIMED).wait(45).restart().wait(30)
    assert (friends.moves, friends.guest.command("pause").label) == ("4____", "Go on")


@pytest.mark.parametrize("moves", ["", "4", "take back"])
def test_a_restart_keeps_the_time_that_was_left(moves):
    friends = Friends("4" if moves else "", TIMED).wait(2 if moves == "take back" else 0)
    if moves == "take back":
        friends.host.press("take-back")
        friends.guest.press("agree")
    friends.wait(7).guest.send(Visible(False))
    assert friends.restart().host.view.clock.left == 3


def test_the_owner_can_free_a_seat_whose_cookie_was_lost():
    friends = Friends("445")
    new_browser = friends.visitor("a new key")
    with pytest.raises(InputError):
        new_browser.press("free")
    friends.host.press("free")
    [invited] = friends.restart().visitor("a new key").parts(Invited)
    assert (invited.name, invited.words) == (None, "invites you to play on as Bob")
    friends.visitor("a new key").press("join", "6")
    assert (friends.moves, friends.guest.screen.series.seat) == ("4456", None)
    assert not friends.host.view.play.is_practice


def test_a_game_that_outlives_its_series_is_practice():
    friends = Friends("121212")
    friends.host.press("close")
    assert "This invitation is closed" in friends.guest.settle().text
    assert friends.guest.screen.location.back_label == ""
    view = friends.host.press("continue", "1").wait(1).view
    assert (view.play.is_practice, view.ending.winner, score_rows()) == (True, 0, {})
    friends.host.press("again", *"1212121")
    assert not any("by link" in name for name in score_rows())


@pytest.mark.parametrize("way", ["hint", "a move and a hint", "analysis"])
def test_help_with_a_copy_of_the_live_game_makes_it_practice(way):
    friends = Friends("12")
    copy = friends.host.another_page()
    if way == "analysis":
        copy.go("explore?pos=12")
    else:
        copy.go("new/connect").fill_in({"Second seat": "Human"})
        copy.paste(copy.another_page().go("history?show=true").command("copy 1").text)
        assert not friends.wait(1).host.view.play.is_practice
        copy.press(*["4"] * (way != "hint"), "hint")
    assert friends.wait(1).guest.view.play.is_practice
    assert friends.play("12121").host.view.ending
    assert score_rows() == {}


def test_a_review_from_the_series_counts_leads_to_no_other_game_and_ends_at_the_rematch():
    friends = Friends("4455637")
    host, guest = (person.press("review") for person in friends)
    assert "0 of 1 decisions right" in Person().go("progress?player=Bob").text
    effects = [{command.effect for command in person.view.commands} for person in friends]
    assert effects[0] - effects[1] == {Effect.COPY_LINK}
    assert not any(name.startswith(("level", "set-up")) for name in on_offer(host))
    assert on_offer(guest.press("retry", "answer")) == ["leave"]
    host.back().press("again")
    assert guest.screen.series.request.words == "Zed asks for a rematch."
    guest.another_page().go("").press("agree")
    assert guest.settle().view.board.may_move


def test_a_version_3_file_opens_whole(home):
    shutil.copy(Path(__file__).with_name("fixtures") / "version-3.db", home / "solvecade.db")
    host = Person("server")
    [invitation] = host.store.invitations()
    guest = Person(registry=host.registry, code=invitation.code, key=KEY).go("")
    view = guest.view
    assert [(seat.name, seat.wins) for seat in view.seats] == [("Ann", 1), ("Bob", 1)]
    assert (guest.moves, view.board.may_move, view.clock.limit) == ([*"345"], True, 30)
    assert statuses()[1] == "Bob won by resignation after 2 moves"


def test_a_friend_may_swap_and_a_guests_review_shares_no_notes_with_the_host():
    host, guest = friends = Friends("4", {"Club rules": "Pie rule"})
    assert host.command("swap") is None
    guest.press("swap")
    assert friends.play("141414").guest.view.ending.headline == "You win!"
    assert guest.press("review", "go 3", "7").command("note") is None
    assert host.store.rows("SELECT * FROM game_notes") == []

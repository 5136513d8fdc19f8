"""Two seats: turns, clocks and a series."""

import threading

import pytest

from solvecade.connect import Player
from solvecade.core.errors import InputError, SolvecadeError
from solvecade.app import history
from solvecade.app.catalog import listing_of
from solvecade.app.form import Form
from solvecade.app.games.connect.settings import Colour, FullColumn, Start
from tests.app.table import act, connect, moves_of, new_room, opened, settled, wait


class Held(Player):
    """Plays column 7 once it is let go, however it is told to stop."""

    go, has_answered = threading.Event(), threading.Event()

    def choose(self, board, limit):
        self.go.wait()
        self.has_answered.set()
        return 6


class Broken(Player):
    def choose(self, board, limit):
        raise KeyError("oops")


@pytest.fixture
def held():
    Held.go.clear()
    Held.has_answered.clear()
    play = connect(second=f"{__name__}:Held")
    play.act(0, "4")
    yield play
    Held.go.set()


def test_undo_returns_to_the_humans_own_turn_and_redo_comes_back():
    play = connect("leftmost", "human")
    act(play, "4", "undo")
    assert (moves_of(play), play.record.helped) == (["1"], True)
    with pytest.raises(InputError, match="nothing to undo"):
        act(play, "undo")
    act(play, "redo")
    assert moves_of(play) == ["1", "4", "1"]


def test_two_humans_undo_one_move():
    play = connect(opening="445")
    act(play, "undo", "1")
    assert moves_of(play) == ["4", "4", "1"]


@pytest.mark.parametrize("seat", [0, 1])
def test_nobody_moves_for_the_computer(held, seat):
    with pytest.raises(InputError, match="not your turn"):
        held.act(seat, "1")


@pytest.mark.parametrize("action", ["4;5", "_", "+_", "type _"])
def test_nobody_moves_twice_or_passes(action):
    play = connect()
    with pytest.raises(InputError, match=r"only one move|not a column"):
        play.act(0, action)
    assert moves_of(play) == []


@pytest.mark.parametrize("action", ["undo", "new"])
def test_a_computers_late_move_is_dropped(held, action):
    held.act(0, action)
    Held.go.set()
    Held.has_answered.wait()
    held.wait(0.05)
    assert moves_of(settled(held)) == []


def test_a_full_column_keeps_the_turn_unless_it_forfeits():
    with pytest.raises(InputError, match="column 1 is full"):
        act(connect(opening="111111"), "1")
    view = act(connect(opening="111111", full_column=FullColumn.FORFEIT), "1")
    assert (view.mover, view.remarks[0].heading) == (1, "Column 1 is full")


def test_a_late_human_loses_the_turn_and_each_turn_has_its_own_clock():
    play = connect("human", "leftmost", turn_limit=5)
    assert wait(play, 4).clock.left == 1
    view = wait(play, 2)
    assert (moves_of(play), view.clock.left) == (["_", "1"], 5)
    assert (view.remarks[0].words, play.record.steps()[0].seconds) == ("You lost the turn.", 6)


def test_a_timed_game_can_be_paused():
    play = connect(turn_limit=5)
    wait(play, 2)
    act(play, "pause")
    with pytest.raises(InputError, match="paused"):
        act(play, "4")
    wait(play, 60)
    assert (act(play, "pause").clock.left, moves_of(play)) == (3, [])


def test_a_timed_game_stops_after_both_sides_lose_two_turns_running():
    play = connect(turn_limit=5)
    views = [wait(play, 5) for _ in range(9)]
    assert (moves_of(play), views[-1].action("pause").label) == (["_"] * 4, "Go on")
    act(play, "pause")
    wait(play, 5)
    assert act(play, "4").made.seat == 1


def test_the_tally_follows_the_seats_and_forgets_a_game_taken_back():
    play = connect(opening="121212", start=Start.SECOND)
    assert [seat.wins for seat in act(play, "1", "again", "1").seats] == [0, 2]
    assert [seat.wins for seat in act(play, "undo").seats] == [0, 1]


def test_a_random_starter_repeats_under_a_seed():
    def starters(seed):
        play = connect(seed=seed, start=Start.RANDOM)
        return [act(play, "new").mover for _ in range(20)]

    assert starters(1) == starters(1) != starters(2)
    assert set(starters(1)) == {0, 1}


@pytest.mark.parametrize("colour", Colour)
def test_by_default_a_menus_starters_alternate_and_each_keeps_a_colour(colour):
    form = Form(new_room(), listing_of("connect"))
    for name, value in (("second", "human"), ("colour", colour)):
        form.set(next(option for option in form.options if option.name == name), value)
    play = opened(form.play())
    views = [play.view(0)] + [act(play, *"1212121", "again") for _ in range(4)]
    assert [view.mover for view in views] == [0, 1, 0, 1, 0]
    assert len({view.seats[0].colour for view in views}) == 1
    assert [seat.wins for seat in views[-1].seats] == [2, 2]


def test_a_pasted_win_is_practice():
    room = new_room()
    view = act(opened(history.paste(room, "121212")), "1")
    assert (view.ending.headline, room.store.scores()) == ("You win!", [])
    assert history.summary_of(room.store.game(1)).status == "You won after 7 moves, practice"


def test_only_a_quicker_win_is_announced_as_a_best_time():
    play, notes = connect(second="leftmost"), []
    for seconds in (9, 12, 8):
        wait(play, seconds)
        notes.append(act(play, *"7777").ending.note)
        act(play, "again")
    assert notes == ["A new best time: 0:09.0!", "", "A new best time: 0:08.0!"]


@pytest.mark.parametrize(
    ("players", "shown", "stored"),
    [
        (("human", "level:1"), ["You", "Level 1"], ["You", "level:1"]),
        (("human", "minimax:3"), ["You", "minimax, depth 3"], ["You", "minimax:3"]),
        (("level:3", "level:3"), ["Level 3 (1)", "Level 3 (2)"], ["level:3 1", "level:3 2"]),
    ],
)
def test_players_are_shown_in_words_and_stored_as_ever(players, shown, stored):
    play = connect(*players, shape=(2, 1, 2))
    assert [seat.name for seat in play.view(0).seats] == shown
    assert play.record.summary.export["players"] == stored


def test_a_player_that_fails_stops_the_game_with_its_reason():
    play = connect(second=f"{__name__}:Broken")
    with pytest.raises(SolvecadeError, match="oops"):
        act(play, "4")
    assert "KeyError: 'oops'" in wait(play, 1).remarks[0].words
    assert act(play, "undo").may_move


def test_leaving_a_game_and_resuming_it_gives_no_time_back():
    play = connect(second="leftmost", turn_limit=90)
    act(play, *"777")
    wait(play, 60)
    play.close()
    again = opened(history.resume(play.room, play.room.store.game(1)))
    assert again.view(0).clock.left == 30
    assert act(again, "7").ending.note == "A new best time: 1:00.0!"


def test_a_review_in_another_copy_makes_a_game_practice():
    play = connect(second="leftmost")
    act(play, *"77")
    history.replay(other := new_room(), other.store.game(1)).act(0, "coach")
    assert (act(play, *"77").ending.note[:8], other.store.scores()) == ("Practice", [])


def test_undo_leaves_a_paused_game_paused():
    assert act(connect(turn_limit=5), "4", "pause", "undo").action("pause").is_on


def test_a_forfeit_of_the_first_move_is_saved_and_has_no_values(tmp_path):
    (tmp_path / "bot.py").write_text("def agent(o, c): return 99")
    play = connect(second=str(tmp_path / "bot.py"), start=Start.SECOND)
    assert [score.wins for score in play.room.store.scores()] == [1]
    assert play.view(0).action("overlay").refusal == "the game is over"

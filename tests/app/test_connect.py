"""Two seats: turns, clocks and a series."""

import gc
import threading

import pytest

from solvecade.app.games.connect.settings import Colour, FullColumn, Start
from solvecade.app.messages import Press, Tick
from solvecade.connect import Player
from solvecade.connect.engine.searcher import Searcher
from solvecade.core.errors import InputError, SolvecadeError
from solvecade.core.native import kernels
from tests.app.driver import Person, connect, score_rows, statuses
from tests.command import wait_until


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
    play.session.handle(Press("4"))
    yield play
    Held.go.set()


def test_undo_returns_to_the_humans_own_turn_and_redo_comes_back():
    play = connect("leftmost", "human")
    play.act("4", "undo")
    assert (play.moves, play.record.helped) == (["1"], True)
    with pytest.raises(InputError, match="nothing to undo"):
        play.act("undo")
    play.act("redo")
    assert play.moves == ["1", "4", "1"]


def test_two_humans_undo_one_move():
    play = connect(opening="445")
    play.act("undo", "1")
    assert play.moves == ["4", "4", "1"]


def test_nobody_moves_for_the_computer(held):
    with pytest.raises(InputError, match="not your turn"):
        held.act("1")


@pytest.mark.parametrize("action", ["4;5", "_", "+_", "type _"])
def test_nobody_moves_twice_or_passes(action):
    play = connect()
    with pytest.raises(InputError, match=r"only one move|not a column"):
        play.act(action)
    assert play.moves == []


@pytest.mark.parametrize("action", ["undo", "new"])
def test_a_computers_late_move_is_dropped(held, action):
    held.session.handle(Press(action))
    Held.go.set()
    Held.has_answered.wait()
    assert held.settle().moves == []


def test_a_full_column_keeps_the_turn_unless_it_forfeits():
    with pytest.raises(InputError, match="column 1 is full"):
        connect(opening="111111").act("1")
    view = connect(opening="111111", full_column=FullColumn.FORFEIT).act("1")
    assert (view.board.mover, view.remarks[0].heading) == (1, "Column 1 is full")


def test_a_late_human_loses_the_turn_and_each_turn_has_its_own_clock():
    play = connect("human", "leftmost", turn_limit=5)
    assert play.wait(4).view.clock.left == 1
    view = play.wait(1).view
    assert (play.moves, view.clock.left) == (["_", "1"], 5)
    assert (view.remarks[0].words, play.record.steps()[0].seconds) == ("You lost the turn.", 5)


def test_a_timed_game_can_be_paused():
    play = connect(turn_limit=5)
    play.wait(2)
    play.act("pause")
    with pytest.raises(InputError, match="paused"):
        play.act("4")
    play.wait(60)
    assert (play.act("pause").clock.left, play.moves) == (3, [])


def test_a_timed_game_stops_after_both_sides_lose_two_turns_running():
    play = connect(turn_limit=5)
    views = [play.wait(5).view for _ in range(9)]
    assert (play.moves, views[-1].command("pause").label) == (["_"] * 4, "Go on")
    play.act("pause")
    play.wait(5)
    assert play.act("4").board.last_move.seat == 1


def test_the_tally_follows_the_seats_and_counts_a_game_once_however_it_is_undone():
    play = connect(opening="121212", start=Start.SECOND)
    assert [seat.wins for seat in play.act("1", "again", "1").seats] == [0, 2]
    for action in ("undo", "redo", "undo", "3", "2", "again"):
        assert [seat.wins for seat in play.act(action).seats] == [0, 2]


def test_a_random_starter_repeats_under_a_seed():
    def starters(seed):
        play = connect(seed=seed, start=Start.RANDOM)
        return [play.act("new").board.mover for _ in range(20)]

    assert starters(1) == starters(1) != starters(2)
    assert set(starters(1)) == {0, 1}


@pytest.mark.parametrize("colour", Colour)
def test_by_default_a_menus_starters_alternate_and_each_keeps_a_colour(colour):
    choices = {"Second seat": "Human", "First seat's colour": colour.capitalize()}
    play = Person("window").start("connect", choices)
    views = [play.view] + [play.act(*"1212121", "again") for _ in range(4)]
    assert [view.board.mover for view in views] == [0, 1, 0, 1, 0]
    assert len({view.seats[0].colour for view in views}) == 1
    assert [seat.wins for seat in views[-1].seats] == [2, 2]


def test_a_pasted_win_is_practice():
    view = Person().paste("121212").act("1")
    assert (view.ending.headline, view.play.is_practice, score_rows()) == ("You win!", True, {})
    assert statuses() == ["You won after 7 moves, practice"]


def test_only_a_quicker_win_is_announced_as_a_best_time():
    play, notes = connect(second="leftmost"), []
    for seconds in (9, 12, 8):
        play.wait(seconds)
        notes.append(play.act(*"7777").ending.note)
        play.act("again")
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
    assert [seat.name for seat in play.view.seats] == shown
    assert [player.name for player in play.record.game.players] == stored


def test_a_player_that_fails_stops_the_game_with_its_reason():
    play = connect(second=f"{__name__}:Broken")
    with pytest.raises(SolvecadeError, match="oops"):
        play.act("4")
    assert "KeyError: 'oops'" in play.wait(1).view.remarks[0].words
    assert play.act("undo").board.may_move


def test_leaving_a_game_and_resuming_it_gives_no_time_back():
    play = connect(second="leftmost", turn_limit=90)
    play.act(*"777")
    play.wait(60)
    play.session.close()
    again = Person().go("game/1")
    assert again.view.clock.left == 30
    assert again.act("7").ending.note == "A new best time: 1:00.0!"


def test_a_review_in_another_copy_makes_a_game_practice():
    play = connect(second="leftmost")
    play.act(*"77")
    Person().go("replay/1").act("coach")
    assert play.act("7").play.is_practice
    assert (play.act("7").ending.note[:8], score_rows()) == ("Practice", {})


def test_undo_leaves_a_paused_game_paused():
    assert connect(turn_limit=5).act("4", "pause", "undo").command("pause").is_on


def test_a_forfeit_of_the_first_move_is_saved_and_has_no_values(tmp_path):
    (tmp_path / "bot.py").write_text("def agent(o, c): return 99")
    play = connect(second=str(tmp_path / "bot.py"), start=Start.SECOND)
    assert [score.wins for score in play.store.scores()] == [1]
    assert play.view.command("overlay").refusal == "the game is over"


def test_a_person_never_shares_a_score_with_the_computer_of_that_name():
    connect("human", "human:leftmost").act(*"7171717")
    connect("human", "leftmost").act(*"7777")
    assert {name: figures[0] for name, figures in score_rows().items()} == {
        "You vs leftmost": "1",
        "You vs leftmost (human)": "1",
    }


def test_beating_a_person_named_after_a_level_does_not_raise_the_level_to_try():
    connect("human", "human:perfect").act(*"7171717")
    assert "Level 3" in Person().go("progress").text


def test_a_level_that_is_hurried_has_a_score_of_its_own():
    for move_time in (1, 0.01):
        connect("human", "level:1", (2, 1, 2), move_time=move_time).act("1")
    assert [score.variant for score in Person().store.scores()] == ["0.01 s a move", ""]


@pytest.mark.parametrize("name", ["You ", " You", "You\u200b", "\u00a0You"])
def test_a_name_is_trimmed(name):
    connect(f"human:{name}", "leftmost").act(*"7777")
    connect("human", "leftmost").act(*"7777")
    assert score_rows()["You vs leftmost"][0] == "2"


@pytest.mark.parametrize("name", ["\u200b", "\u200d\u2060", "\u3164", "\u0301", " \ufeff "])
def test_a_name_that_cannot_be_seen_is_refused(name):
    person = Person("window").go("new/connect").fill_in({"First name": name})
    with pytest.raises(InputError, match="nothing in it that can be seen"):
        person.press("play")
    with pytest.raises(InputError, match="nothing in it that can be seen"):
        person.go("learn").press("puzzles")


def test_the_screen_says_why_a_level_waits_for_the_compiler(monkeypatch, cold_home):
    compiled = threading.Event()
    monkeypatch.setattr(kernels, "_compile", lambda recipe: compiled.wait() and 1 / 0)
    monkeypatch.setattr(kernels, "_kernels", {})
    play = connect("human", "perfect", (11, 7, 4))
    play.session.handle(Press("6"))
    view = wait_until(lambda: (view := play.session.handle(Tick()).view).remarks and view)
    assert (view.remarks[0].heading, view.seats[1].note) == (
        "Getting the solver ready",
        "Getting ready…",
    )
    assert play.moves == ["6"]
    play.session.close()
    compiled.set()


@pytest.mark.parametrize("action", ["4", "hint"])
def test_a_thread_that_cannot_start_is_a_message_and_play_goes_on(action, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    play = connect(second="leftmost")
    with monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "start", refuse)
        with pytest.raises(SolvecadeError, match="refused to start a thread"):
            play.act(action)
    play.act("pause" if action == "4" else "4")
    assert play.moves == ["4", "1"]


@pytest.mark.slow
def test_leaving_a_game_frees_its_solvers_without_the_cycle_collector():
    def searchers():
        return {id(found) for found in gc.get_objects() if type(found) is Searcher}

    gc.collect()
    before = searchers()
    gc.disable()
    try:
        person = connect(second="hard", opening="44444411117777").press("2", "hint")
        assert len(searchers() - before) == 2
        person.go("explore?pos=4444441111777722").press("overlay")
        assert searchers() - before
        person.go("")
        wait_until(lambda: not searchers() - before)
    finally:
        gc.enable()

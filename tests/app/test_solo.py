"""What is particular to each game for one seat."""

import random

import pytest

from solvecade.app.boards import Role
from solvecade.app.games.hanoi.game import HanoiGame
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.games.mosaic.game import MosaicGame
from solvecade.core.errors import InputError, NoEffectError
from solvecade.core.limit import Limit
from solvecade.mines.board import Board
from solvecade.mines.rules import FirstClick, Rules
from solvecade.mosaic.puzzle import Puzzle
from tests.app.driver import Person, playing
from tests.command import records, run


def mines_at(width, height, mines):
    return playing(MinesGame.on(Board(width, height, frozenset(mines)), False, random.Random(1)))


def test_two_minefields_that_look_the_same_give_the_same_view(tmp_path, monkeypatch):
    rng, compared = random.Random(1), 0
    for number in range(30):
        cells = [(x, y) for x in range(9) for y in range(6) if (x, y) > (1, 1)]
        mines = set(rng.sample(cells, 12))
        rows = mines_at(9, 6, mines).act("r 0 0").board.contents.rows
        seen = [(x, y) for y, row in enumerate(rows) for x, face in enumerate(row) if face != "H"]
        far = [(x, y) for x, y in cells if all(max(abs(x - i), abs(y - j)) > 1 for i, j in seen)]
        other = mines.difference(far).union(rng.sample(far, len(mines.intersection(far))))
        compared += other != mines
        views = []
        for layout in (mines, other):
            monkeypatch.setenv("SOLVECADE_HOME", str(tmp_path / f"{number} {len(views)}"))
            play = mines_at(9, 6, layout)
            views.append([play.act(step) for step in ("r 0 0", "m 8 5", "hint", "overlay")])
        assert views[0] == views[1]
    assert compared > 20


def test_after_a_loss_the_chances_are_those_before_the_fatal_click():
    play = playing(MinesGame(Rules(5, 1, 2), rng=random.Random(4)))
    play.act("r 0 0")
    [mine, _] = sorted(play.record.game.board.mines)
    before = play.record.game.solver.overlay(play.record.state)(Limit())
    view = play.act(f"r {mine[0]} 0", "overlay")
    assert view.board.overlay == [*before][-1]
    assert mine in [mark.at for mark in view.board.overlay.marks if mark.role is Role.CHANCE]
    assert [score.losses for score in play.store.scores()] == [1]
    assert play.act("again").board.overlay is None


def test_a_board_with_one_safe_cell_is_playable():
    assert playing(MinesGame(Rules(9, 9, 80))).act("r 4 7").ending.result == 1


@pytest.mark.parametrize(("first_click", "shown"), [("safe", "012345678"), ("zero", "0")])
def test_the_first_click_keeps_its_promise(first_click, shown):
    play = playing(MinesGame(Rules(5, 5, 16, FirstClick(first_click)), rng=random.Random(1)))
    for y in [*range(5)] * 20:
        assert play.act("new", f"r 2 {y}").board.contents.rows[y][2] in shown


def test_a_refused_action_lays_no_mines():
    play = playing(MinesGame(Rules()))
    with pytest.raises(InputError, match="off the board"):
        play.act("r 0 0;r 9 9")
    assert play.record.game.board is None


@pytest.mark.parametrize("free_flags", [False, True])
def test_there_are_as_many_flags_as_mines_unless_that_is_lifted(free_flags):
    play = playing(MinesGame(Rules(9, 9, 1), free_flags))
    play.act("f 0 0")
    if free_flags:
        assert play.act("f 1 0").counters[0].value == "-1"
    else:
        with pytest.raises(InputError, match="no flags left"):
            play.act("f 1 0")


@pytest.mark.parametrize(("size", "mines"), [("24x20", 75), ("30x16", 99), ("2x2", 0)])
def test_a_custom_board_has_one_default_for_its_mines(size, mines):
    columns, rows = size.split("x")
    person = Person("window").start("mines", {"Level": "Custom", "Columns": columns, "Rows": rows})
    [board] = records(run(f"mines generate --json --size {size}"))
    assert person.record.game.size.mines == len(board["mines"]) == mines


def mosaic():
    return playing(MosaicGame(Puzzle.of([[0, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 1]])))


@pytest.mark.parametrize("gesture", [["a 1 1"], ["s 0 0", "+s 1 0;s 2 0", "+s 2 1"]])
def test_a_gesture_undoes_as_one_even_when_it_has_been_saved(gesture):
    play = mosaic()
    before = play.act("m 3 0").board.contents
    after = play.act(*gesture).board.contents
    again = Person().go("game/1")
    assert len(again.moves) > 4
    assert (again.act("undo").board.contents, again.act("redo").board.contents) == (before, after)


def test_a_finished_zero_does_nothing_and_says_so_truly():
    play = mosaic()
    play.act("a 1 1")
    with pytest.raises(NoEffectError, match="the 0 at column 2, row 2 has no cell left"):
        play.act("a 1 1")


def test_the_time_before_leaving_a_game_counts_towards_its_best_time():
    play = mosaic()
    play.act("m 3 0")
    play.wait(50)
    play.session.close()
    again = Person().go("game/1")
    assert again.act("m 0 3", "m 3 3").ending.note == "A new best time: 0:50.0!"


@pytest.mark.parametrize(
    ("start", "goal", "bigger"),
    [(None, None, "AAA CCC"), ("BB", "AA", "BBB AAA"), ("AB", "CC", "AAA CCC")],
)
def test_after_a_game_of_hanoi_the_next_may_have_a_disk_more_or_less(start, goal, bigger):
    play = playing(HanoiGame((2, 3, start, goal)))
    assert play.view.command("more") is None
    play.act("solve", "more")
    assert "{from} {to}".format_map(play.record.game.settings) == bigger
    view = play.act("solve", "fewer", "solve", "fewer", "solve")
    assert (len(view.board.contents.disks), bool(view.command("fewer").refusal)) == (1, True)


def test_a_long_game_is_undone_and_replayed_past_the_states_that_are_kept():
    play = playing(HanoiGame((11, 3, None, None)))
    assert play.act("solve").counters[0].value == "2,047"
    assert play.act(*["undo"] * 3).counters[2].value == "3"
    replay = Person().go("replay/1")
    assert replay.act("go 1535").board.contents.disks == (0,) * 9 + (1, 2)


def test_a_board_whose_copy_is_solved_meanwhile_is_practice():
    play = playing(MinesGame(Rules(no_guess=True), rng=random.Random(1)))
    play.act("r 4 4")
    copy = Person().paste(Person().go("history?show=true").command("copy 1").text)
    copy.act("solve")
    clicks = (move.replace("r", "s") for move in copy.moves if move[0] == "r")
    assert (play.act(";".join(clicks)).ending.result, play.store.scores()) == (1, [])


def test_a_hint_before_the_first_move_is_remembered():
    mosaic().act("hint")
    assert mosaic().record.is_practice


def test_chances_say_nothing_before_the_first_click_or_after_a_win():
    play = playing(MinesGame(Rules(3, 1, 0)))
    assert [play.act(action).board.overlay.words for action in ("overlay", "r 0 0")] == ["", ""]

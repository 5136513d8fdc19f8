import pytest

from solvecade.connect import IllegalMoveError, Side
from solvecade.connect.coach.coach import Coach
from solvecade.play.connect.game import Game
from solvecade.play.connect.record import Record
from solvecade.play.connect.seats import make_seats
from solvecade.play.connect.series import Series
from solvecade.play.connect.settings import FullColumn, Settings, Start
from solvecade.play.saving.store import Store


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def new_game(first="human", second="human", clock=None, **settings):
    seats = make_seats(Settings(players=(first, second)), (1, 2))
    return Game(Record.opening(Settings(**settings)), seats, Coach(), [].append, clock or Clock())


def test_undo_returns_to_the_humans_own_turn_and_redo_comes_back():
    game = new_game("leftmost", "human")
    game.accept(game.think())
    game.drop(3)
    game.accept(game.think())
    game.undo()
    assert (game.board.moves, game.log.helped) == ((0,), True)
    with pytest.raises(ValueError, match="nothing to undo"):
        game.undo()
    game.redo()
    assert game.board.moves == (0, 3, 0)


def test_two_humans_undo_one_move_and_a_new_move_ends_redo():
    game = new_game(opening="445")
    game.undo()
    game.drop(0)
    assert game.board.moves == (3, 3, 0)
    with pytest.raises(ValueError, match="nothing to redo"):
        game.redo()


def test_an_answer_that_comes_after_an_undo_or_in_another_game_is_dropped():
    game, other = (new_game("human", "leftmost", opening="444") for _ in range(2))
    thought = game.think()
    assert other.accept(thought) is None
    game.undo()
    game.drop(5)
    assert game.accept(thought) is None
    assert (game.board.moves, other.board.moves) == ((3, 3, 5), (3, 3, 3))


def test_a_full_column_keeps_the_turn_unless_it_forfeits():
    game = new_game(opening="111111")
    with pytest.raises(IllegalMoveError, match="column 1 is full"):
        game.drop(0)
    assert game.board.turn is Side.FIRST
    strict = new_game(opening="111111", full_column=FullColumn.FORFEIT)
    assert not strict.drop(0)
    assert (strict.board.turn, strict.board.moves[-1]) == (Side.SECOND, None)


def test_a_late_human_loses_the_turn_and_each_turn_has_its_own_clock():
    clock = Clock()
    game = new_game("human", "leftmost", clock, turn_limit=5)
    clock.now = 4
    assert (game.skip_if_late(), game.time_left) == (False, 1)
    clock.now = 6
    assert game.skip_if_late()
    assert game.time_left is None  # The computer has --move-time instead.
    game.accept(game.think())
    assert (game.board.moves, game.time_left) == ((None, 0), 5)
    assert [step.seconds for step in game.log.steps] == [6, 0]


def test_a_hint_marks_the_game_as_helped():
    game = new_game(opening="121212")
    assert not game.log.helped
    assert game.answer(game.hint()).column == 0
    assert (game.log.helped, len(game.board.moves)) == (True, 6)


def test_the_tally_follows_the_seats_and_forgets_a_game_taken_back():
    series = Series(
        Settings(players=("human", "human"), opening="121212", start=Start.SECOND), Store()
    )
    for _ in range(2):
        game = series.new_game()
        game.drop(0)
    assert series.tally() == {series.seats[1]: 2}
    game.undo()
    assert series.tally() == {series.seats[1]: 1}


def test_the_starter_is_random_and_repeats_under_a_seed():
    def starters(seed):
        series = Series(Settings(players=("human", "greedy"), seed=seed), Store())
        return [series.new_game().mover.name for _ in range(20)]

    assert starters(1) == starters(1) != starters(2)
    assert set(starters(1)) == {"You", "greedy"}

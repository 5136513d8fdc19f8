import itertools
import random

import pytest

from solvecade.core.clues.logic import Logic
from solvecade.core.limit import Deadline
from solvecade.mines import Game, analyze, generate
from solvecade.mines.generation import boards_for
from solvecade.mines.on_paper import paper_puzzle
from solvecade.mines.position import cells_showing
from solvecade.mines.rules import SIZES, Level, Rules
from tests.command import records, run_here
from tests.mines.deducer import by_all, grade_of


def check_grades(level, logic, count):
    rules = Rules(*SIZES[level], logic=logic)
    for board in itertools.islice(boards_for(rules, random.Random(1)), count):
        assert len(board.mines) == rules.mines
        assert grade_of(board.width, board.height, board.mines, board.opened[0]) == logic


@pytest.mark.parametrize("logic", Logic)
@pytest.mark.parametrize("level", [Level.BEGINNER, Level.EVIL])
def test_a_plain_deducer_confirms_the_grade(level, logic):
    check_grades(level, logic, 3)


@pytest.mark.slow
@pytest.mark.parametrize("logic", Logic)
@pytest.mark.parametrize("level", Level)
def test_so_it_does_for_200_boards(level, logic):
    check_grades(level, logic, 200)


@pytest.mark.parametrize(
    ("size", "mines", "grade"),
    [((3, 1), {(2, 0)}, "easy"), ((4, 2), {(3, 0)}, None), ((4, 1), {(1, 0)}, "hard")],
)
def test_the_deducer_knows_a_guess_and_the_mine_count(size, mines, grade):
    assert grade_of(*size, mines, (0, 0)) == grade


@pytest.mark.parametrize("size", ["3x3 --mines 1", "5x5 --mines 0", "1x9 --mines 1"])
def test_a_grade_that_a_size_can_not_have_gets_a_message(size):
    done = run_here(f"mines generate --logic evil --size {size}")
    assert (done.returncode, "no board that needs evil logic" in done.stderr) == (2, True)


def test_the_command_and_python_make_the_same_graded_boards():
    [board] = records(run_here("mines generate --level evil --logic hard --seed 3 --json"))
    mines = {tuple(cell) for cell in board["mines"]}
    assert (board["width"], board["height"], len(mines)) == (30, 20, 130)
    assert next(generate("evil", logic="hard", seed=3)).mines == mines


def shown_in(game):
    rows = game.position.rows
    return {(x, y): rows[y][x] for x, y in cells_showing(rows, "0-8")}


def test_in_a_fair_game_a_forced_guess_is_safe_and_a_needless_one_loses():
    rng, forced, needless = random.Random(1), 0, 0
    for seed in range(150):
        game = Game(width=6, height=6, mine_count=8, fair=True, seed=seed)
        game.open((0, 0))
        while not game.is_over:
            found, before = analyze(game.position), shown_in(game)
            hidden = cells_showing(game.position.rows, "H")
            guesses = [cell for cell in hidden if cell not in (*found.safe, *found.mines)]
            if found.safe and guesses:
                (rash := game.copy()).open(rng.choice(guesses))
                assert (rash.is_over, rash.is_won, shown_in(rash)) == (True, False, before)
                needless += 1
            forced += not found.safe
            game.open(rng.choice(found.safe or guesses))
            assert before.items() <= shown_in(game).items()
        assert (game.is_won, len(game.mines)) == (True, 8)
        for (x, y), number in shown_in(game).items():
            assert int(number) == sum(abs(x - i) < 2 > abs(y - j) for i, j in game.mines)
    assert min(forced, needless) > 100


@pytest.mark.parametrize("logic", [None, Logic.EASY, Logic.MEDIUM])
@pytest.mark.parametrize("level", [Level.BEGINNER, Level.INTERMEDIATE])
def test_on_paper_the_numbers_give_every_mine(level, logic):
    board, shown = paper_puzzle(Rules(*SIZES[level], logic=logic), random.Random(2), Deadline())
    hidden = {*itertools.product(range(board.width), range(board.height))} - shown
    near = ({(i, j) for i, j in hidden if abs(x - i) < 2 > abs(y - j)} for x, y in shown)
    assert board.mines <= hidden
    assert by_all([(own, len(own & board.mines)) for own in near], board.mines) == hidden

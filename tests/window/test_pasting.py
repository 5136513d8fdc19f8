"""The clipboard reads whatever a file may hold, and the menu gives it to the right game."""

import random

import pygame
import pytest

from solvecade.connect import Board, Side
from solvecade.app.history import owner_of
from solvecade.window.toolkit import clipboard
from tests.command import ROOT, records, run
from tests.connect.reading.forms import DIAGRAMS, SIZED, random_board
from tests.mines.test_any_form import DRAWINGS, random_game
from tests.mosaic.test_reading import FORMS, random_puzzle

GRID = ".......\n.......\n.......\n.......\n..O....\n..XX...\n"


def sample(name):
    return (ROOT / "tests" / "samples" / name).read_text(encoding="utf-8")


def paste(window, text):
    clipboard.copy(text)
    window.press("v", mod=pygame.KMOD_LCTRL)
    window.wait()
    return window.state


@pytest.mark.parametrize(
    "name",
    [
        *("cells.txt", "lettered.txt", "underscores.txt", "boxed.txt", "numpy_floats.txt"),
        *("emoji.txt", "link.txt", "kaggle_board.jsonl"),
    ],
)
def test_each_form_of_connect_starts_a_game(window, name):
    assert paste(window, sample(name)) == Board.parse(sample(name)) != Board()


@pytest.mark.parametrize("marks", [".XO", "012"])
def test_a_pasted_grid_is_played_on_saved_and_copied(window, marks):
    paste(window, GRID.translate(str.maketrans(".XO", marks)))
    assert (window.state, window.view.may_move) == (Board.from_moves("334"), True)
    window.press("5")
    window.until(lambda: len(window.moves) == 2)
    assert (board := window.state).at(4, 0) is Side.SECOND
    window.press("escape")
    window.click("History")
    window.click("Show")
    window.click("Copy 1")
    [saved] = records(run("history --json"))
    assert Board.parse(clipboard.paste()) == Board.parse(saved["moves"]) == board
    window.app.home()
    window.wait()
    window.click("Continue")
    assert window.state == board
    window.press("u")
    assert window.state == Board.from_moves("334")


@pytest.mark.parametrize("text", [sample("episode.json"), str(Board.from_moves("4455667"))])
def test_a_finished_game_opens_in_review(window, text):
    paste(window, text)
    window.press("end")
    assert (window.where, window.state) == ("ReviewScreen", Board.from_moves("4455667"))


@pytest.mark.parametrize(
    "text",
    [
        sample("mines.sav"),
        "https://puzzles.example/mines.html#6x5:0,0,u10004020",
        "https://zini.example/?b=0605&m=200408",
    ],
)
def test_each_form_of_minesweeper(window, text):
    assert paste(window, text).board.mines == {(3, 0), (5, 2), (2, 4)}


@pytest.mark.parametrize("name", ["sheet.csv", "marks.txt", "minus_one.txt", "spaces.txt"])
def test_each_form_of_mosaic(window, name):
    rows = paste(window, sample(f"mosaic_{name}")).puzzle.rows
    assert rows == (".56.", ".7.6", "368.", "135.")


def test_hanoi_as_lists(window):
    paste(window, "--from '[[2], [1], [3], []]' --to C")
    puzzle = window.record.game.puzzle
    assert (puzzle.pegs, puzzle.start, puzzle.goal) == (4, (1, 0, 2), (2, 2, 2))


@pytest.mark.filterwarnings("ignore")
def test_every_form_of_every_game_goes_to_that_game():
    """But for a Mosaic in crosses, whose first row may be just like Minesweeper's `30x16x99`."""
    rng, puzzles = random.Random(1), {name: FORMS[name] for name in FORMS if name != "crosses"}
    for _ in range(10):
        board, puzzle, (*_, position) = random_board(rng), random_puzzle(rng), random_game(rng)
        for kind, forms, value in (
            ("connect", DIAGRAMS | SIZED, board),
            ("mines", DRAWINGS, position),
            ("mosaic", puzzles, puzzle),
        ):
            assert [name for name in forms if owner_of(forms[name](value)).kind != kind] == [], (
                value
            )

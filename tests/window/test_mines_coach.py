import random

import pygame
import pytest

from solvecade.mines.board import Board
from solvecade.mines.rules import Rules
from solvecade.app.games.cells import cell_of
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.view import Role
from tests.mines.recordings import recorded, saved

LEFT, MIDDLE, RIGHT = 1, 2, 3


def at_the_wall(window):
    """A 1-2-1 runs down column 2."""
    window.play(MinesGame(Rules(5, 3, 3), board=Board(5, 3, frozenset({(2, 0), (2, 2), (4, 1)}))))
    window.click_cell((0, 0))


def solve(window):
    window.settle()
    [move] = window.screen.activity.task.solution
    window.click_cell(cell_of(move), RIGHT if move[0] == "f" else LEFT)
    window.settle()


def test_a_loss_is_reviewed_tried_again_and_comes_back_as_a_drill(window):
    at_the_wall(window)
    for cell, button in ((1, 1), LEFT), ((1, 1), RIGHT), ((4, 0), MIDDLE), ((2, 0), LEFT):
        window.click_cell(cell, button)
    window.wait()
    window.click("Review")
    window.settle()
    assert [move.verdict.name for move in window.view.moves[1:]] == [
        *["wasted"] * 3,
        "provable mine",
    ]
    assert ("Clicks 5" in window.view.figures, "Luck had no part" in window.remark) == (True, True)
    window.click("Track", 0.01)
    assert window.view.ply == 0
    window.press("t", "v")
    window.settle()
    assert ("Provable mine" in window.remark, "1-2-1" in window.remark) == (True, True)
    chances = {m.at: m.value for m in window.view.overlay.marks if m.role is Role.CHANCE}
    assert (window.marked(Role.LAST), chances[2, 0], chances[2, 1]) == ({(2, 0)}, 1, 0)
    window.press("a")
    window.click_cell((2, 1))
    window.settle()
    window.click("Back to the review")
    assert (window.where, window.view.ply) == ("ReplayScreen", 4)
    window.app.home()
    window.wait()
    for name in ("Learn", "Game: Minesweeper", "Solve puzzles"):
        window.click(name)
    assert "One of your own mistakes" in window.remark
    solve(window)
    window.press("n")
    solve(window)
    assert (window.screen.board.size, bool(window.view.ending)) == ((9, 9), True)
    window.press("escape")
    window.click("Progress")
    [level] = window.screen.progress.levels
    assert (level.figures["games"], level.figures["wins"]) == (1, 0)


def test_a_hint_names_its_pattern_and_a_lesson_drills_it(window):
    at_the_wall(window)
    window.press("h")
    window.settle()
    assert ("1-2-1 pattern" in window.remark, window.marked(Role.SAFE)) == (True, {(2, 1)})
    window.press("escape")
    for name in ("Learn", "Game: Minesweeper", "1. The 1-1 pattern", "Try it"):
        window.click(name)
    solve(window)
    assert ("1-1 pattern" in window.remark, "1 of 3 solved" in window.remark) == (True, True)


def test_the_solvers_last_guess_stays_in_view_with_its_reason(window):
    window.play(MinesGame(Rules(30, 16, 99), rng=random.Random(1)))
    window.press("p")
    window.until(lambda: "The solver's last guess" in window.remark)
    assert (window.view.is_playing_itself, "chance of a mine" in window.remark) == (True, True)


def test_a_replay_that_is_dropped_opens_in_review_and_a_damaged_one_says_so(window, tmp_path):
    recording = recorded(random.Random(1), 9, 9, 10)
    window.post(pygame.DROPFILE, file=str(path := saved(tmp_path, recording, "avf")))
    window.settle()
    assert sum(bool(move.verdict) for move in window.view.moves) == len(recording.clicks)
    path.write_bytes(path.read_bytes()[:99])
    window.post(pygame.DROPFILE, file=str(path))
    assert window.where == "ReplayScreen"
    assert "can't be read as a replay from Arbiter" in window.app.notices.showing


def test_on_expert_the_board_has_two_thirds_of_the_height(window):
    window.resize((1200, 600))
    window.play(MinesGame(Rules(30, 16, 99)))
    top, bottom = (window.screen.board.area_of((0, y)) for y in (0, 15))
    assert bottom.bottom - top.top > 2 / 3 * 600


@pytest.mark.parametrize(
    ("game", "heading"), [("Tower of Hanoi", "Detour"), ("Mosaic", "Wrong mark")]
)
def test_the_other_games_are_reviewed_too(window, game, heading):
    window.click(game)
    window.begin()
    if game == "Mosaic":
        window.click_cell((0, 0), RIGHT if window.record.game.solution[0][0] else LEFT)
    else:
        window.press("a", "b")
    window.press("p")
    window.until(lambda: window.view.ending, tick=1)
    window.wait()
    window.click("Review")
    window.settle()
    window.press("t")
    assert (window.view.ply, window.remark.partition(":")[0]) == (0, heading)

"""Reviews of the games for one seat, their wasted clicks, and what is learnt from them."""

import random
import re
import shutil
from pathlib import Path

import pytest

from solvecade.app.boards import Role
from solvecade.app.catalog import entry_of
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.learning.course import Course
from solvecade.core.errors import NoEffectError
from solvecade.core.limit import Deadline
from solvecade.hanoi.coach import sub_goal
from solvecade.hanoi.rules import NAMES, Puzzle
from solvecade.hanoi.solver import solve
from solvecade.mines.board import Board
from solvecade.mines.rules import Rules
from tests.app.driver import Person, playing

FIXTURES = Path(__file__).with_name("fixtures")


def wall(third=(4, 1)):
    """A first click at the top left shows a 1-2-1 along column 2."""
    mines = frozenset({(2, 0), (2, 2), third})
    return playing(MinesGame(Rules(5, 3, 3), board=Board(5, 3, mines)))


def waste(play, *clicks):
    for click in clicks:
        with pytest.raises(NoEffectError):
            play.act(click)


def review_of(play):
    return play.press("review")


def figures():
    return Course(Person().context, entry_of("mines")).progress("You").figures


def win(play, wasted=0):
    play.act("r 0 0")
    play.wait(2)
    waste(play, *["r 0 0"] * wasted)
    return play.act(*(f"r {x} {y}" for x, y in [*play.record.game.board.fewest_clicks][1:]))


def test_seventy_clicks_are_seventy_after_a_reload_and_in_the_review():
    play = wall()
    play.act("r 0 0")
    waste(play, *["r 1 1", "f 0 0", "c 4 2"] * 21)
    play = Person().go("game/1")
    view = play.act("r 2 1", "r 3 0", "r 3 1", "r 3 2", "r 4 0", "r 4 2")
    assert view.ending.figures[3:] == ("Clicks 70", "Efficiency 10%", "ZiNi 6")
    ending, view = view.ending, review_of(play).view
    assert [move.verdict.name for move in view.review.moves[:65]] == [
        "sure",
        *["wasted"] * 63,
        "sure",
    ]
    assert view.review.figures == view.review.figures[:1] + ending.figures[1:]
    assert "63 of the clicks were wasted" in view.review.summary


def test_a_slip_has_its_reason_and_chances_and_is_tried_again():
    play = wall()
    play.act("r 0 0")
    play.wait(9)
    play.act("r 4 1")
    review = review_of(play)
    view = review.act("slip", "overlay")
    assert view.board.contents.rows == ("01HHH", "02HHH", "01HHH")
    [remark] = view.remarks
    assert (remark.heading, "1-2-1 pattern" in remark.words) == ("Needless guess", True)
    assert {mark.at for mark in view.board.marks if mark.role is Role.SAFE} == {(2, 1)}
    assert {mark.at: mark.value for mark in view.board.overlay.marks}[4, 1] == pytest.approx(1 / 6)
    assert [(bar.kind, bar.label) for bar in view.review.timeline] == [
        ("plain", ""),
        ("slip", "9.0 s"),
    ]

    retry = review.press("retry")
    view = retry.act("r 3 0")
    assert (view.board.contents.rows[0], view.remarks[0].heading) == ("01HHH", "Not that one")
    assert retry.act("reset", "f 2 0", "f 2 2").board.may_move
    assert retry.act("r 1 1").ending


def test_a_miss_comes_back_as_a_drill_in_which_any_proved_cell_is_right():
    play = wall()
    play.act("r 0 0", "r 2 0")
    review_of(play)
    drill = play.go("practice/mines")
    assert drill.view.board.contents.rows == ("01HHH", "02HHH", "01HHH")
    assert "One of your own mistakes" in drill.view.remarks[1].words
    assert "1-2-1 pattern" in drill.act("f 2 2").remarks[0].words
    assert figures()["mistakes_due"] == 0


def test_progress_has_each_levels_wins_streaks_and_figures():
    for wasted, third in ((0, (4, 1)), (7, (3, 1)), (None, (4, 0)), (0, (3, 0))):
        play = wall(third)
        play.act("r 0 0", "r 2 0") if wasted is None else win(play, wasted)
    [level] = figures()["levels"]
    assert (level["win_rate"], level["streak"], level["best_streak"]) == (0.75, 1, 2)
    assert (level["clicks"], level["efficiency"]) == ([7, 14, 4], [100, 50, 100])
    assert (level["three_bv_per_second"], level["zini"]) == ([3.5, 3.5, 2], [6, 5, 4])


UNDER_WAY = "r 0 0", "f 2 0", "f 2 2", "r 2 1"


@pytest.mark.parametrize(
    ("actions", "streak"),
    [
        (UNDER_WAY, 1),
        ((*UNDER_WAY, "new"), 1),
        ((*UNDER_WAY, "hint"), 1),
        ((*UNDER_WAY, "undo", "undo"), 1),
        (("r 0 0", "r 2 0", "undo", "solve"), 1),
        (("r 0 0", "new"), 2),
        (("r 0 0", "hint", *UNDER_WAY[1:]), 2),
    ],
)
def test_leaving_or_help_ends_a_streak_once_the_game_is_well_under_way(actions, streak):
    win(wall((4, 1)))
    wall((3, 1)).act(*actions)
    Person().go("history?show=true").press("delete 2")
    win(wall((4, 0)))
    [level] = figures()["levels"]
    assert (level["streak"], level["wins"]) == (streak, 2)


def test_a_game_that_is_resumed_and_won_alone_keeps_the_streak():
    win(wall((4, 1)))
    wall((3, 1)).act(*UNDER_WAY)
    assert figures()["levels"][0]["streak"] == 0
    Person().go("game/2").act("r 3 0", "r 3 2", "r 4 0", "r 4 1", "r 4 2")
    assert figures()["levels"][0]["streak"] == 2


@pytest.mark.parametrize(("name", "has_all"), [("version-1-solo", False), ("version-5", True)])
def test_only_a_game_whose_wasted_clicks_were_kept_has_an_efficiency(home, name, has_all):
    shutil.copy(FIXTURES / f"{name}.db", home / "solvecade.db")
    saved, view = Person().store.game(1), Person().go("review/1").view
    assert all(move.verdict for move in view.review.moves)
    assert f"Clicks {saved.length + 7 * has_all}" in view.review.figures
    assert any("Efficiency" in figure for figure in view.review.figures) == has_all


def test_a_solver_that_is_hit_says_why_it_guessed_there():
    play = playing(MinesGame(Rules(4, 2, 1), board=Board(4, 2, frozenset({(3, 0)}))))
    words = play.act("r 0 0", "solve").ending.words
    assert "It is the solver's choice. Best play from this one wins in 1 of the 2 layouts" in words


def test_a_hanoi_review_finds_the_moves_that_lengthened_the_way():
    play = Person().start("hanoi")
    play.act("A B", "B C", "C B", "B C", "A B", "C B", "A C", "B A", "B C", "A C")
    review = review_of(play)
    slips = {
        n: m.verdict.words for n, m in enumerate(review.view.review.moves) if m.verdict.tone < 0
    }
    assert slips == {0: "It makes the way 1 move longer.", 2: "It makes the way 2 moves longer."}
    view = review.act("slip")
    assert [(mark.at, mark.to) for mark in view.board.marks if mark.to] == [((0,), (2,))]
    retry = review.press("retry")
    assert not retry.act("A B").ending
    assert retry.act("reset", "A C").ending


@pytest.mark.parametrize("pegs", [3, 4])
def test_a_sub_goal_is_what_the_way_goes_on_to_do(pegs):
    rng = random.Random(pegs)
    for _ in range(60):
        start, goal = (tuple(rng.randrange(pegs) for _ in range(5)) for _ in range(2))
        if start == goal:
            continue
        way, state = solve(Puzzle(pegs, start, goal), Deadline()), [*start]
        words, disk = sub_goal(way, goal), max(n for n in range(5) if start[n] != goal[n])
        for made, (source, target) in enumerate(way.moves()):  # noqa: B007
            if (moved := state.index(source)) == disk:
                break
            state[moved] = target
        by = f" by way of {NAMES[target]}" * (target != goal[disk])
        assert words.startswith(f"Disk {disk + 1} must go to {NAMES[goal[disk]]}{by},")
        parked = {NAMES[peg] for peg in state[:disk]} if made else set()
        assert {*re.findall(r"\b[A-D]\b", words.partition(",")[2])} == parked


def test_a_mosaic_review_finds_the_first_wrong_mark():
    play = Person().start("mosaic")
    right = "sm"[play.record.game.solver.solution[0][0]]
    wrong = "ms"[play.record.game.solver.solution[4][4]]
    play.act(f"{right} 0 0", f"{wrong} 4 4", "c 4 4", "solve")
    review = review_of(play)
    assert review.view.review.summary == "It had 1 wrong mark. The first was mark 2."
    view = review.act("slip")
    assert (view.review.ply, view.remarks[0].heading) == (1, "Wrong mark")
    retry = review.press("retry")
    assert not retry.act(f"{wrong} 4 4").ending
    assert retry.act("reset", "answer").ending

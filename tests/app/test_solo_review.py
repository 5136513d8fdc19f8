"""Reviews of the games for one seat, their wasted clicks, and what is learnt from them."""

import random
import re
import shutil
from pathlib import Path

import pytest

from solvecade.core.errors import NoEffectError
from solvecade.core.limit import Deadline
from solvecade.hanoi.coach import sub_goal
from solvecade.hanoi.rules import NAMES, Puzzle
from solvecade.hanoi.solver import solve
from solvecade.mines.board import Board
from solvecade.mines.rules import Rules
from solvecade.app import history
from solvecade.app.catalog import listing_of
from solvecade.app.form import Form
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.learning.study import Study
from solvecade.app.view import Role
from tests.app.table import act, new_room, opened, playing, wait

FIXTURES = Path(__file__).with_name("fixtures")


def wall(room=None, third=(4, 1)):
    """A first click at the top left shows a 1-2-1 along column 2."""
    mines = frozenset({(2, 0), (2, 2), third})
    return playing(MinesGame(Rules(5, 3, 3), board=Board(5, 3, mines)), room)


def waste(play, *clicks):
    for click in clicks:
        with pytest.raises(NoEffectError):
            act(play, click)


def review_of(play):
    return opened(play.act(0, "review"))


def win(play, wasted=0):
    act(play, "r 0 0")
    wait(play, 2)
    waste(play, *["r 0 0"] * wasted)
    return act(play, *(f"r {x} {y}" for x, y in [*play.record.game.board.fewest_clicks][1:]))


def test_seventy_clicks_are_seventy_after_a_reload_and_in_the_review():
    play = wall()
    act(play, "r 0 0")
    waste(play, *["r 1 1", "f 0 0", "c 4 2"] * 21)
    play = opened(history.resume(new_room(), play.record.saved))
    view = act(play, "r 2 1", "r 3 0", "r 3 1", "r 3 2", "r 4 0", "r 4 2")
    assert view.ending.figures[3:] == ("Clicks 70", "Efficiency 10%", "ZiNi 6")
    view = review_of(play).view(0)
    assert [move.verdict.name for move in view.moves[:65]] == ["sure", *["wasted"] * 63, "sure"]
    assert view.figures == view.figures[:1] + play.view(0).ending.figures[1:]
    assert "63 of the clicks were wasted" in view.summary


def test_a_slip_has_its_reason_and_chances_and_is_tried_again():
    play = wall()
    act(play, "r 0 0")
    wait(play, 9)
    act(play, "r 4 1")
    review = review_of(play)
    view = act(review, "slip", "overlay")
    assert view.picture.rows == ("01HHH", "02HHH", "01HHH")
    [remark] = view.remarks
    assert (remark.heading, "1-2-1 pattern" in remark.words) == ("Needless guess", True)
    assert {mark.at for mark in view.marks if mark.role is Role.SAFE} == {(2, 1)}
    assert {mark.at: mark.value for mark in view.overlay.marks}[4, 1] == pytest.approx(1 / 6)
    assert [(bar.kind, bar.label) for bar in view.timeline] == [("plain", ""), ("slip", "9.0 s")]

    retry = opened(review.act(0, "retry"))
    view = act(retry, "r 3 0")
    assert (view.picture.rows[0], view.remarks[0].heading) == ("01HHH", "Not that one")
    assert act(retry, "reset", "f 2 0", "f 2 2").may_move
    assert act(retry, "r 1 1").ending


def test_a_miss_comes_back_as_a_drill_in_which_any_proved_cell_is_right():
    play = wall()
    act(play, "r 0 0", "r 2 0")
    review_of(play)
    study = Study(play.room, listing_of("mines"))
    drill = opened(study.puzzles())
    assert drill.view(0).picture.rows == ("01HHH", "02HHH", "01HHH")
    assert "One of your own mistakes" in drill.view(0).remarks[1].words
    assert "1-2-1 pattern" in act(drill, "f 2 2").remarks[0].words
    assert study.progress(study.player).figures["mistakes_due"] == 0


def test_progress_has_each_levels_wins_streaks_and_figures():
    room = new_room()
    for wasted, third in ((0, (4, 1)), (7, (3, 1)), (None, (4, 0)), (0, (3, 0))):
        play = wall(room, third)
        act(play, "r 0 0", "r 2 0") if wasted is None else win(play, wasted)
    study = Study(room, listing_of("mines"))
    [level] = study.progress(study.player).figures["levels"]
    assert (level["win_rate"], level["streak"], level["best_streak"]) == (0.75, 1, 2)
    assert (level["clicks"], level["efficiency"]) == ([7, 14, 4], [100, 50, 100])
    assert (level["three_bv_per_second"], level["zini"]) == ([3.5, 3.5, 2], [6, 5, 4])


@pytest.mark.parametrize(("name", "has_all"), [("version-1-solo", False), ("version-5", True)])
def test_only_a_game_whose_wasted_clicks_were_kept_has_an_efficiency(home, name, has_all):
    shutil.copy(FIXTURES / f"{name}.db", home / "solvecade.db")
    room = new_room()
    saved = room.store.game(1)
    view = opened(history.replay(room, saved, is_coached=True)).view(0)
    assert all(move.verdict for move in view.moves)
    assert f"Clicks {len(saved.transcript.steps) + 7 * has_all}" in view.figures
    assert any("Efficiency" in figure for figure in view.figures) == has_all


def test_a_solver_that_is_hit_says_why_it_guessed_there():
    play = playing(MinesGame(Rules(4, 2, 1), board=Board(4, 2, frozenset({(3, 0)}))))
    words = act(play, "r 0 0", "solve").ending.words
    assert "It is the solver's choice. Best play from this one wins in 1 of the 2 layouts" in words


def test_a_hanoi_review_finds_the_moves_that_lengthened_the_way():
    play = opened(Form(new_room(), listing_of("hanoi")).play())
    act(play, "A B", "B C", "C B", "B C", "A B", "C B", "A C", "B A", "B C", "A C")
    review = review_of(play)
    slips = {n: m.verdict.words for n, m in enumerate(review.view(0).moves) if m.verdict.tone < 0}
    assert slips == {0: "It makes the way 1 move longer.", 2: "It makes the way 2 moves longer."}
    view = act(review, "slip")
    assert [(mark.at, mark.to) for mark in view.marks if mark.to] == [((0,), (2,))]
    retry = opened(review.act(0, "retry"))
    assert not act(retry, "A B").ending
    assert act(retry, "reset", "A C").ending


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
    play = opened(Form(new_room(), listing_of("mosaic")).play())
    right = "sm"[play.record.game.solution[0][0]]
    wrong = "ms"[play.record.game.solution[4][4]]
    act(play, f"{right} 0 0", f"{wrong} 4 4", "c 4 4", "solve")
    review = review_of(play)
    assert review.view(0).summary == "It had 1 wrong mark. The first was mark 2."
    view = act(review, "slip")
    assert (view.ply, view.remarks[0].heading) == (1, "Wrong mark")
    retry = opened(review.act(0, "retry"))
    assert not act(retry, f"{wrong} 4 4").ending
    assert act(retry, "reset", "answer").ending

"""Puzzles, lessons, ratings and progress, with no screen."""

import shutil
import sqlite3
import time
from pathlib import Path

import pytest

from solvecade.connect import Board, Limit
from solvecade.connect.coach.coach import Coach
from solvecade.connect.puzzles.puzzle import shipped
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.app import history
from solvecade.app.catalog import GAMES
from solvecade.app.games.connect.course import LESSONS
from solvecade.app.learning.glicko import Rating
from solvecade.app.learning.study import Study
from solvecade.app.storage.types import Score
from tests.app.table import act, connect, moves_of, new_room, opened

FIXTURES = Path(__file__).with_name("fixtures")
MINUTE, DAY = 60, 24 * 60 * 60


def study(player=None):
    return Study(new_room(), GAMES[0], player)


def figures(player="You"):
    return study().progress(player).figures


def solve(practice):
    return act(practice, *practice.task.solution[::2])


def fail(practice):
    game, right = practice.record.state, (practice.task.solution[0], *practice.task.others)
    wrong = (move for move in map(str, range(1, 8)) if move not in right)
    for move in wrong:
        after = game.copy()
        if int(move) - 1 in game.legal_moves and not (after.push(int(move) - 1) or after.outcome()):
            return act(practice, move)
    return act(practice, "answer")


@pytest.fixture
def later(monkeypatch):
    def move_on(seconds):
        now = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: now)

    return move_on


def test_glicko_2_gives_the_figures_of_glickmans_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = Rating(1500, 200).after(games)
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.02)
    assert volatility == pytest.approx(0.05999, abs=1e-5)


def test_only_a_first_attempt_is_rated_and_each_player_has_their_own():
    practice = opened(study("Ann").puzzles("stacked"))
    assert fail(practice).remarks[0].heading == "Not that one"
    lost = figures("Ann")["rating"]
    act(practice, "reset")
    assert solve(practice).ending
    assert (figures("Ann")["ratings"], lost < 1000) == ([lost], True)
    act(practice, "next")
    solve(practice)
    found = figures("Ann")
    assert (found["attempts"], found["solved"], found["rating"] > lost) == (2, 1, True)
    assert (figures()["attempts"], study().players()) == (0, ["You", "Ann"])


def test_the_rating_picks_the_next_puzzle_and_none_comes_twice():
    rating_of, met = {puzzle.moves: puzzle.rating for puzzle in shipped(Shape())}, {}
    for player, answer in (("Strong", solve), ("Weak", fail)):
        practice, met[player] = opened(study(player).puzzles()), []
        for _ in range(8):
            met[player].append("".join(moves_of(practice)))
            answer(practice)
            act(practice, "next")
    assert len({*met["Strong"]}) == len({*met["Weak"]}) == 8
    assert rating_of[met["Strong"][-1]] > rating_of[met["Weak"][-1]] + 400


def test_a_mistake_in_a_reviewed_game_comes_back_at_growing_intervals(later):
    play = connect("human:Ann", "human:Bob")
    act(play, *"4455637")
    for _ in range(2):
        act(play, "review")
    assert (figures("Bob")["accuracies"], figures("Bob")["mistakes_due"]) == ([0], 1)
    assert figures("Ann")["mistakes_due"] == 1
    for answer, wait in (
        (solve, DAY),
        (fail, 10 * MINUTE),
        (solve, DAY),
        (solve, 3 * DAY),
        (solve, 7 * DAY),
    ):
        practice = opened(study("Bob").puzzles())
        assert moves_of(practice) == [*"445"]
        answer(practice)
        later(wait - MINUTE)
        assert figures("Bob")["mistakes_due"] == 0
        later(2 * MINUTE)
    assert "mastered" in solve(opened(study("Bob").puzzles())).remarks[1].words
    later(1000 * DAY)
    opened(history.replay(play.room, play.room.store.game(1), is_coached=True))
    assert (figures("Bob")["mistakes_due"], figures("Bob")["attempts"]) == (0, 0)


def test_a_helped_game_and_a_computer_have_no_accuracy():
    play = connect("human", "leftmost")
    act(play, "hint", *"7777", "review")
    assert (figures()["accuracy"], study().players()) == (None, ["You"])


def test_a_lesson_is_passed_with_three_puzzles_on_its_theme_and_leads_to_the_next():
    lesson = opened(study().lesson(3))
    assert [mark.side for mark in lesson.view(0).marks if mark.role == "threat"] == ["X", "X"]
    for _ in range(3):
        assert not lesson.view(0).action("lesson")
        act(lesson, "next")
        solve(lesson)
    assert act(lesson, "lesson").title == "Lesson 4: Stacked threats"
    assert figures()["themes"]["two-threats"] == {"solved": 3, "attempts": 3}
    assert [row.is_passed for row in study().overview()[1]][:4] == [False, False, True, False]


@pytest.mark.parametrize(
    ("lesson", "words"),
    [
        *zip(
            LESSONS,
            [
                "O wins at once, in column 3",
                "with column 3. That blocks",
                "column 2. That makes two threats at once, in columns 1 and 5",
                "column 1. That makes stacked threats in column 2, on rows 1 and 2",
                "Left alone, X would play column 4 and win with two threats",
                "O plays column 7, then 5, and X must keep blocking. That leaves two threats",
                "O has two threats on row 2",
                "column 5. From then on, O only has to answer in the same column",
                "column 5. That gives X a threat in column 6 (row 3)",
            ],
            strict=True,
        )
    ],
    ids=range(1, 10),
)
def test_each_lessons_example_shows_what_the_lesson_says(lesson, words):
    assert words in Coach().explain(Board.from_moves(lesson.example), Limit()).text


def test_the_weakest_theme_needs_three_attempts():
    blocks, stacks = opened(study().puzzles("block")), opened(study().puzzles("stacked"))
    for answers in ((fail, fail), (solve, fail), (solve, solve)):
        assert figures()["weakest_theme"] is None
        for practice, answer in zip((blocks, stacks), answers, strict=True):
            answer(practice)
            act(practice, "next")
    assert figures()["weakest_theme"] == "stacked"


@pytest.mark.parametrize(
    ("results", "rating", "level"),
    [
        ({}, 1000, 3),
        ({"minimax": (5, 0)}, 1500, 7),
        ({"medium": (0, 2), "hard": (0, 1)}, 1500, 4),
        ({"easy": (3, 0), "medium": (1, 1), "hard": (1, 4)}, 600, 6),
        ({"perfect": (1, 0)}, 600, 10),
    ],
)
def test_the_level_to_try_next(results, rating, level):
    scores = [Score("connect", ("You", name), "", *own, 0, None) for name, own in results.items()]
    assert GAMES[0].new_trainer().next_level(scores, rating) == level


def test_puzzles_are_made_for_a_board_that_has_none():
    practice = opened(study().puzzles("", {"width": 4, "height": 3, "connect": 3}))
    assert (len(solve(practice).picture.rows), figures()["solved"]) == (3, 1)
    with pytest.raises(InputError, match="up to 100 cells"):
        study().puzzles("", {"width": 20})


def test_a_released_file_takes_attempts_and_keeps_its_games(home):
    shutil.copy(FIXTURES / "version-1.db", home / "solvecade.db")
    solve(opened(study().puzzles()))
    assert (figures()["solved"], len(new_room().store.game(1).transcript.steps)) == (1, 7)


def test_a_version_4_file_opens_whole(home, later):
    shutil.copy(FIXTURES / "version-4.db", home / "solvecade.db")
    later(10_000 * DAY)
    found = figures("Zoë")
    assert [found[key] for key in ("attempts", "solved", "accuracies", "mistakes_due")] == [
        2,
        1,
        [0],
        2,
    ]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE attempts SET rating = 'high', themes = x'00', solved = 7",
        "UPDATE attempts SET rating = 1e300",
        "UPDATE mistakes SET task = '{\"words\": 1}', due = 'soon'",
        "UPDATE mistakes SET start = '1111111' || start, streak = -4",
        'UPDATE mistakes SET task = \'{"words": "", "solution": ["9"]}\'',
        "UPDATE reviews SET correct = 99, decisions = '2'",
    ],
)
def test_a_spoilt_value_stops_neither_the_puzzles_nor_the_progress(statement, home):
    shutil.copy(FIXTURES / "version-4.db", home / "solvecade.db")
    with sqlite3.connect(home / "solvecade.db") as tables:
        tables.execute(statement)
    tables.close()
    assert solve(opened(study("Zoë").puzzles())).ending
    assert 0 <= figures("Zoë")["accuracy"] <= 1

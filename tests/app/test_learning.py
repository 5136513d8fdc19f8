"""Puzzles, lessons, ratings and progress, with no screen."""

import shutil
import sqlite3
import time
from pathlib import Path

import pytest

from solvecade.app.catalog import GAMES
from solvecade.app.games.connect.lessons import LESSONS
from solvecade.app.games.connect.settings import Start
from solvecade.app.learning.course import Course
from solvecade.app.learning.glicko import Rating
from solvecade.app.screen import Checklist
from solvecade.app.storage.types import Score
from solvecade.connect import Board, Limit
from solvecade.connect.coach.coach import Coach
from solvecade.connect.puzzles.puzzle import shipped
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from tests.app.driver import Person, connect, statuses

FIXTURES = Path(__file__).with_name("fixtures")
MINUTE, DAY = 60, 24 * 60 * 60


def study(player=None):
    return Course(Person().context, GAMES[0], player)


def puzzles(player=None, *request):
    person = Person()
    return person.show(Course(person.context, GAMES[0], player).puzzles(*request))


def figures(player="You"):
    return study().progress(player).figures


def solve(practice):
    return practice.act(*practice.activity.task.solution[::2])


def fail(practice):
    game, right = (
        practice.record.state,
        (practice.activity.task.solution[0], *practice.activity.task.others),
    )
    wrong = (move for move in map(str, range(1, 8)) if move not in right)
    for move in wrong:
        after = game.copy()
        if int(move) - 1 in game.legal_moves and not (after.push(int(move) - 1) or after.outcome()):
            return practice.act(move)
    return practice.act("answer")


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
    practice = puzzles("Ann", "stacked")
    assert fail(practice).remarks[0].heading == "Not that one"
    lost = figures("Ann")["rating"]
    practice.act("reset")
    assert solve(practice).ending
    assert (figures("Ann")["ratings"], lost < 1000) == ([lost], True)
    practice.act("next")
    solve(practice)
    found = figures("Ann")
    assert (found["attempts"], found["solved"], found["rating"] > lost) == (2, 1, True)
    assert (figures()["attempts"], study().players()) == (0, ["You", "Ann"])


def test_a_puzzle_that_is_open_on_two_pages_is_rated_once():
    first = Person().go("practice")
    second = first.another_page().go(first.address)
    fail(first)
    solve(second)
    assert (figures()["attempts"], figures()["solved"]) == (1, 0)
    assert "(+" not in second.text


@pytest.mark.parametrize("number", ["0", "abc", "99"])
def test_a_lesson_that_does_not_exist_is_refused(number):
    assert "There is no lesson" in Person().go(f"practice?lesson={number}").text


def test_the_rating_picks_the_next_puzzle_and_none_comes_twice():
    rating_of, met = {puzzle.moves: puzzle.rating for puzzle in shipped(Shape())}, {}
    for player, answer in (("Strong", solve), ("Weak", fail)):
        practice, met[player] = puzzles(player), []
        for _ in range(8):
            met[player].append("".join(practice.moves))
            answer(practice)
            practice.act("next")
    assert len({*met["Strong"]}) == len({*met["Weak"]}) == 8
    assert rating_of[met["Strong"][-1]] > rating_of[met["Weak"][-1]] + 400


def test_a_mistake_in_a_reviewed_game_comes_back_at_growing_intervals(later):
    play = connect("human:Ann", "human:Bob")
    play.act(*"4455637")
    for _ in range(2):
        play.press("review").back()
    assert (figures("Bob")["accuracies"], figures("Bob")["mistakes_due"]) == ([0], 1)
    assert figures("Ann")["mistakes_due"] == 1
    for answer, wait in (
        (solve, DAY),
        (fail, 10 * MINUTE),
        (solve, DAY),
        (solve, 3 * DAY),
        (solve, 7 * DAY),
    ):
        practice = puzzles("Bob")
        assert practice.moves == [*"445"]
        answer(practice)
        later(wait - MINUTE)
        assert figures("Bob")["mistakes_due"] == 0
        later(2 * MINUTE)
    assert "mastered" in solve(puzzles("Bob")).remarks[1].words
    later(1000 * DAY)
    play.go("review/1")
    assert (figures("Bob")["mistakes_due"], figures("Bob")["attempts"]) == (0, 0)


def test_a_helped_game_and_a_computer_have_no_accuracy():
    play = connect("human", "leftmost")
    play.act("hint", *"7777", "review")
    assert (figures()["accuracy"], study().players()) == (None, ["You"])


def test_a_lesson_is_passed_with_three_puzzles_on_its_theme_and_leads_to_the_next():
    lesson = Person().go("learn").press("lesson 3")
    assert [mark.side for mark in lesson.view.board.marks if mark.role == "threat"] == ["X", "X"]
    for _ in range(3):
        assert not lesson.view.command("lesson")
        lesson.act("next")
        solve(lesson)
    assert lesson.act("lesson").title == "Lesson 4: Stacked threats"
    assert figures()["themes"]["two-threats"] == {"solved": 3, "attempts": 3}
    [lessons] = lesson.back().parts(Checklist)
    assert [row.is_on for row in lessons.commands][:4] == [False, False, True, False]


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
                "column 6. That gives X a threat in column 7 (row 5)",
                "O wins in",
            ],
            strict=True,
        )
    ],
    ids=range(1, 12),
)
def test_each_lessons_example_shows_what_the_lesson_says(lesson, words):
    assert words in Coach().explain(Board.from_moves(lesson.example), Limit()).text


def test_the_weakest_theme_needs_three_attempts():
    blocks, stacks = puzzles(None, "block"), puzzles(None, "stacked")
    for answers in ((fail, fail), (solve, fail), (solve, solve)):
        assert figures()["weakest_theme"] is None
        for practice, answer in zip((blocks, stacks), answers, strict=True):
            answer(practice)
            practice.act("next")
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
    scores = [
        Score("connect", ("You", name), ("human", "computer"), "", *own, 0, None)
        for name, own in results.items()
    ]
    assert GAMES[0].new_trainer().next_level(scores, rating) == level


def test_puzzles_are_made_for_a_board_that_has_none():
    practice = puzzles(None, "", {"width": 4, "height": 3, "connect": 3})
    assert (len(solve(practice).board.contents.rows), figures()["solved"]) == (3, 1)
    with pytest.raises(InputError, match="up to 100 cells"):
        study().puzzles("", {"width": 20})


def test_a_released_file_takes_attempts_and_keeps_its_games(home):
    shutil.copy(FIXTURES / "version-1.db", home / "solvecade.db")
    solve(puzzles())
    assert (figures()["solved"], Person().store.game(1).length) == (1, 7)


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
    assert solve(puzzles("Zoë")).ending
    assert 0 <= figures("Zoë")["accuracy"] <= 1


@pytest.mark.parametrize("is_pasted", [False, True])
def test_a_game_that_is_given_whole_is_in_the_history_and_its_mistakes_come_back(is_pasted):
    for _ in range(2):
        Person().paste("4455637") if is_pasted else connect(opening="4455637").press("review")
    assert [status.partition(" won ")[2] for status in statuses()] == ["after 7 moves, practice"]
    assert (figures()["mistakes_due"], figures()["accuracy"]) == (2, None)
    words = "2 mistakes of your own will come first, unless you pick a theme"
    assert words in Person().go("learn").text


def test_a_mistake_keeps_its_games_line_length_and_colours():
    connect("human", "human:Bob", (4, 3, 3), start=Start.SECOND).act(*"44411213")
    view = Person("window").go("review/1").go("practice").view
    assert view.remarks[1].words == "One of your own mistakes is back."
    assert view.remarks[0].heading == "Red to move"
    assert view.remarks[0].words.startswith("It takes 3 in a row to win.")
    assert (view.board.contents.red, view.board.contents.turn) == ("O", "O")


def test_a_mistake_is_still_due_when_the_clock_is_set_back(later):
    connect(opening="4455637").press("review")
    later(-365 * DAY)
    assert figures()["mistakes_due"] == 2


@pytest.mark.parametrize("address", ["practice/connect", "practice/mines"])
def test_a_restart_keeps_the_puzzle_and_does_not_rate_it_twice(address):
    person = Person("server", seed=None).go(address)
    posed = person.view
    again = person.after_a_restart()
    assert (again.view.board.contents, again.view.remarks) == (posed.board.contents, posed.remarks)
    rating = again.act("answer").remarks[1].heading.split()[1]
    once_more = again.after_a_restart()
    assert once_more.view.board.contents == posed.board.contents
    assert once_more.act("answer").remarks[1].heading == f"Rating {rating}" != "Rating 1000?"


def test_a_restart_keeps_a_lesson_and_then_its_puzzle():
    person = Person("server").go("learn").press("lesson 3")
    for actions in ((), ("next",)):
        view = person.act(*actions)
        again = person.after_a_restart().view
        assert (again.title, again.board.contents) == (view.title, view.board.contents)

import random
from collections import Counter

import pytest

from solvecade.connect import Board
from solvecade.connect.puzzles.puzzle import Theme, shipped
from solvecade.connect.shape import Shape
from tests.command import records, run
from tests.connect.coach import claims
from tests.connect.coach.oracles import oracle_for
from tests.connect.positions import plain_from


def check(moves, solution, themes, shape, score_of):
    """Each of the player's moves wins at once, or is the only one that keeps the outcome."""
    start = game = plain_from(Board.from_moves(moves, *shape))
    assert len(solution) % 2 == 1
    for ply, column in enumerate(solution):
        if not game.wins(column):
            scores = {x: -score_of(game.play(x)) for x in game.open}
            assert scores[column] == max(scores.values()) == score_of(game)
            outcomes = [(score > 0) - (score < 0) for score in scores.values()]
            assert ply % 2 or (max(outcomes) >= 0 and outcomes.count(max(outcomes)) == 1)
        last, game = game, game.play(column)
    first, score = start.play(solution[0]), score_of(start)
    new_rows = {
        y for _, y in claims.threats_of(first, start.turn) - claims.threats_of(start, start.turn)
    }

    def ending():
        return last.wins(solution[-1]) and claims.Story(start, [*solution], score, score_of).ending

    others = [start.play(x) for x in start.open if x != solution[0]]
    meanings = {
        "win-now": lambda: start.wins(solution[0]),
        "block": lambda: claims.to_block(start) == [solution[0]],
        "two-threats": lambda: ending() == "two-threats",
        "stacked": lambda: ending() == "stacked",
        "forcing-run": lambda: len(solution) >= 5 and claims.to_block(first),
        "defence": lambda: all(score_of(o) >= (o.empty + 1) // 2 - 2 > -3 for o in others),
        "zugzwang": lambda: score > 0,
        "follow-up": lambda: claims.by_answering(first, {}) == 1,
        "odd-threat": lambda: any(y % 2 == 0 for y in new_rows),
        "even-threat": lambda: any(y % 2 for y in new_rows),
        "hold-the-draw": lambda: score == 0,
        "both-sides": lambda: score > 0 and all(claims.threats_of(first, d) for d in (1, 2)),
    }
    assert themes
    assert [theme for theme in themes if not meanings[theme]()] == []


@pytest.mark.parametrize("count", [20, pytest.param(500, marks=pytest.mark.slow)])
def test_the_shipped_puzzles_agree_with_bitbully(count):
    score_of = oracle_for((7, 6, 4))
    for moves, solution, themes, _ in random.Random(count).sample(shipped(Shape()), count):
        check(moves, solution, themes, (7, 6, 4), score_of)


def test_thousands_are_shipped_with_every_theme_and_none_twice():
    puzzles = shipped(Shape())
    assert len({plain_from(Board.from_moves(p.moves)) for p in puzzles}) == len(puzzles) == 3000
    counts = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    assert min(counts[theme] for theme in Theme) >= 40


@pytest.mark.parametrize("count", [3, pytest.param(40, marks=pytest.mark.slow)])
def test_the_seeded_command_makes_the_shipped_ones(count):
    made = records(run(f"connect puzzles --count {count} --seed 1 --json"))
    rows = [(p["moves"], (*p["solution"],), (*p["themes"],), p["rating"]) for p in made]
    assert rows == [*shipped(Shape())[:count]]


def test_they_are_made_for_another_board_and_a_theme():
    command = "connect puzzles --size 4x3 --connect 3 --count 4 --seed 1 --json --theme"
    made = records(run(command, "Two threats"))
    assert [p["width"] for p in made if "two-threats" in p["themes"]] == [4] * 4
    for p in made:
        check(p["moves"], p["solution"], p["themes"], (4, 3, 3), oracle_for((4, 3, 3)))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--theme fork", "there is no theme 'fork': choose from win-now"),
        ("--size 26x26", "up to 100 cells"),
        ("--size 3x3", "no puzzles"),
        pytest.param("--size 2x1 --connect 2", "no such puzzles", marks=pytest.mark.slow),
    ],
)
def test_what_cannot_be_made_is_refused(flags, cause):
    done = run(f"connect puzzles {flags}")
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)

"""A pattern's name is checked from the numbers that are lit, and its cells by trying every way."""

import itertools
import random

import pytest

from solvecade.app.games.cells import cell_of
from solvecade.app.games.mines.lessons import LESSONS
from solvecade.app.games.mines.training import MinesTrainer
from solvecade.app.learning.trainer import PuzzleRequest
from solvecade.mines import Limit, analyze
from solvecade.mines.hints import find_hint, prove
from tests.mines import reference


def ways_to_meet(position, numbers):
    """Each set of unflagged cells around these numbers that could be the mines there."""
    ways, settled = [frozenset()], set()
    for x, y in numbers:
        near = reference.around((x, y), position.width, position.height)
        free = {(i, j) for i, j in near if position.rows[j][i] == "H"}
        ways = [
            way.union(more)
            for way in ways
            if (need := needed_by(position, (x, y)) - len(way & free)) >= 0
            for more in itertools.combinations(free - settled, need)
        ]
        settled |= free
    return ways, settled


def needed_by(position, cell):
    near = reference.around(cell, position.width, position.height)
    return int(position.rows[cell[1]][cell[0]]) - sum(position.rows[y][x] == "F" for x, y in near)


def check(position, hint):
    if hint.pattern == "mine-count":
        ways, touched = ways_to_meet(position, sorted(hint.clues))
        assert hint.safe <= {*analyze(position).safe}
        assert all(cell not in touched or any(cell in way for way in ways) for cell in hint.safe)
        return
    row = sorted(hint.clues)
    steps = {(x - i, y - j) for (i, j), (x, y) in itertools.pairwise(row)}
    assert steps in ({(1, 0)}, {(0, 1)})
    needs = [str(needed_by(position, at)) for at in row]
    reduced = "reduced-" * (needs != [position.rows[y][x] for x, y in row])
    assert hint.pattern in [reduced + "-".join(own) for own in (needs, needs[::-1])]
    assert hint.pattern.replace("reduced-", "reduced ") in hint.words
    ways, touched = ways_to_meet(position, row)
    assert ways
    assert hint.safe | hint.mines <= touched
    assert all(hint.mines <= way and not hint.safe & way for way in ways)


@pytest.mark.parametrize("count", [2, pytest.param(25, marks=pytest.mark.slow)])
@pytest.mark.parametrize("theme", MinesTrainer.THEMES)
def test_a_drill_has_the_pattern_that_it_names_and_is_solved_by_it(theme, count):
    trainer = MinesTrainer()
    for seed in range(count):
        rng = random.Random(seed)
        puzzle = trainer.make(PuzzleRequest(trainer.USUAL_START, [theme]), 1000, (), rng, Limit())
        position, [move] = (
            trainer.game_at(puzzle.start).rules.opening().position,
            puzzle.task.solution,
        )
        hint = prove(position, cell_of(move), move[0] == "f", Limit())
        assert [hint.pattern] == puzzle.themes == [theme]
        check(position, hint)
        assert cell_of(move) in (hint.mines if move[0] == "f" else hint.safe)
        found, hidden = analyze(position), {*reference.hidden_cells(position)}
        flags = {(x, y) for x, y in hidden if position.rows[y][x] == "F"}
        assert flags <= {*found.mines}
        right = [f"r {x} {y}" for x, y in found.safe]
        right += [f"f {x} {y}" for x, y in {*found.mines} - flags]
        assert {*puzzle.task.solution, *puzzle.task.others} == {*right}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_a_lessons_board_gets_a_hint_that_names_its_pattern(lesson):
    position = MinesTrainer().game_at(lesson.example).rules.opening().position
    analyze(position)  # A hint given while the solver compiles may be a rougher one.
    hint = find_hint(position, Limit())
    assert hint.pattern in lesson.themes
    check(position, hint)

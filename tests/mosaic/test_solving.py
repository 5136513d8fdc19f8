import functools
import itertools
import random
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvecade.core.clues.deduction import Reasoner
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline
from solvecade.mosaic.backtracking import backtrack
from solvecade.mosaic.formats import puzzle_in, write_id
from solvecade.mosaic.generation import Clues, generate
from solvecade.mosaic.hints import find_hint
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.solver import solve, steps


def clues_of(picture):
    def count(x, y):
        return sum(sum(row[max(0, x - 1) : x + 2]) for row in picture[max(0, y - 1) : y + 2])

    return tuple(
        "".join(str(count(x, y)) for x in range(len(row))) for y, row in enumerate(picture)
    )


@functools.cache
def every_picture(width, height):
    """By its clues."""
    found = defaultdict(list)
    for picture in itertools.product(itertools.product((0, 1), repeat=width), repeat=height):
        found[clues_of(picture)].append([list(row) for row in picture])
    return found


def fits(puzzle, clues):
    pairs = zip("".join(puzzle.rows), "".join(clues), strict=True)
    return all(shown in (".", count) for shown, count in pairs)


def solutions_of(puzzle):
    pictures = every_picture(puzzle.width, puzzle.height)
    return [picture for clues in pictures if fits(puzzle, clues) for picture in pictures[clues]]


def left_by(changes, puzzle):
    marks = dict(changes)
    return [
        [int(bool(marks.get((x, y)))) for x in range(puzzle.width)] for y in range(puzzle.height)
    ]


@st.composite
def puzzles(draw):
    """Some clues may be missing, and one may be wrong."""
    width, height = draw(st.sampled_from([(1, 5), (2, 2), (2, 5), (3, 3), (4, 3), (5, 2), (8, 1)]))
    rng, share = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([0, 0.3, 0.6]))
    picture = [rng.choices((0, 1), k=width) for _ in range(height)]
    rows = [["." if rng.random() < share else n for n in row] for row in clues_of(picture)]
    if draw(st.booleans()):
        rng.choice(rows)[rng.randrange(width)] = rng.choice("01234")
    return Puzzle(tuple(map("".join, rows)))


@settings(max_examples=400)
@given(puzzles())
def test_the_solver_agrees_with_a_list_of_every_layout(puzzle):
    if wanted := solutions_of(puzzle):
        rows, unique = solve(puzzle, Deadline())
        assert (rows in wanted, unique) == (True, len(wanted) == 1)
        assert left_by(backtrack(puzzle), puzzle) in wanted
        assert left_by(itertools.chain.from_iterable(steps(puzzle)), puzzle) in wanted
    else:
        with pytest.raises(InputError, match=r"there is no solution: the \d at column"):
            solve(puzzle, Deadline())


@pytest.mark.parametrize("size", [(2, 2), (5, 1), (2, 5), (5, 2), (3, 3)])
def test_every_fully_clued_puzzle_of_a_small_size(size):
    for clues, pictures in every_picture(*size).items():
        rows, unique = solve(Puzzle(clues), Deadline())
        assert (rows in pictures, unique) == (True, len(pictures) == 1)


def test_the_algebra_agrees_with_search_where_both_sides_are_singular():
    """One clue too few sends a puzzle to the search, which can find no fewer solutions."""
    rng, verdicts = random.Random(1), set()
    for _ in range(200):
        picture = [rng.choices((0, 1), k=5) for _ in range(5)]
        clues = clues_of(picture)
        rows, unique = solve(Puzzle(clues), Deadline())
        # In a line of five, the first and fourth sums add up to the second and fifth.
        spared = Puzzle(("." + clues[0][1:], *clues[1:]))
        assert (clues_of(rows), unique) == (clues, solve(spared, Deadline()).unique)
        verdicts.add(unique)
    assert verdicts == {True, False}


@pytest.mark.parametrize("side", [253, 254, 255])
def test_the_largest_boards(side):
    rng = random.Random(side)
    picture = [rng.choices((0, 1), k=side) for _ in range(side)]
    assert solve(Puzzle(clues_of(picture)), Deadline()) == (picture, True)


def test_one_solution_is_not_taken_for_the_only_one():
    rows, unique = solve(puzzle_in("11\n11"), Deadline())
    assert (sum(map(sum, rows)), unique) == (1, False)


def test_backtracking_tries_a_mine_first_in_reading_order_and_undoes_a_dead_end():
    assert list(backtrack(Puzzle(("1.2",)))) == [
        ((0, 0), True),
        ((0, 0), None),
        ((0, 0), False),
        ((1, 0), True),
        ((2, 0), True),
    ]


@pytest.mark.parametrize("clues", list(Clues))
@pytest.mark.parametrize("size", [(1, 1), (2, 2), (4, 3), (5, 2)])
def test_a_small_generated_puzzle_has_one_solution(size, clues):
    for seed in range(5):
        assert len(solutions_of(generate(*size, clues, random.Random(seed), Deadline()))) == 1


@pytest.mark.parametrize("size", [(8, 8), (10, 10), (20, 17)])
def test_hints_alone_finish_a_puzzle_with_the_fewest_clues(size):
    puzzle = generate(*size, Clues.FEWEST, random.Random(1), Deadline())
    (solution, unique), marks = solve(puzzle, Deadline()), {}
    assert unique
    assert len(puzzle.clues) < 0.6 * size[0] * size[1]
    while len(marks) < size[0] * size[1]:
        hint = find_hint(puzzle, solution, marks, Deadline(), (0, 0))
        assert 1 <= len(hint.clues) <= 2
        marks |= dict.fromkeys(hint.safe, False) | dict.fromkeys(hint.mines, True)
    assert fits(puzzle, clues_of(left_by(marks, puzzle)))


def test_none_of_the_fewest_clues_can_be_spared():
    clues = generate(8, 8, Clues.FEWEST, random.Random(2), Deadline()).clues
    for spared in clues:
        reasoner = Reasoner({name: clue for name, clue in clues.items() if name != spared}, {})
        list(reasoner.run())
        assert len(reasoner.known) < 64


def test_a_hint_points_out_a_wrong_mark_first():
    hint = find_hint(Puzzle(("1.2",)), [[0, 1, 1]], {(0, 0): True}, Deadline(), (0, 0))
    assert hint.words == "The mark at column 1, row 1 is wrong: it is safe."


@pytest.mark.parametrize("text", ["1.2\n...", "1 . 2\n. . .", "1,.,2\r\n.,.,.\r\n", "3x2:1a2c"])
def test_each_form_reads_the_same(text):
    assert puzzle_in(text).rows == ("1.2", "...")


def test_an_id_reads_back_across_a_long_gap():
    puzzle = Puzzle(("1" + "." * 29, "." * 29 + "2"))
    assert (write_id(puzzle), puzzle_in(write_id(puzzle))) == ("30x2:1zzf2", puzzle)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "there is no puzzle"),
        ("123\n12", "line 2: the row has 2 cells, not 3, so the file may be cut off"),
        ("3x2:1a2", "the id is cut off"),
        ("12\n1%", "line 2, column 2"),
        ("1,1\n1,10", "'10' is not a clue"),
        ("1 1 10\n1 1 1", "the rows don't line up"),
        ("NaN,1,1\n1,1,1", "line 1, column 1: 'NaN' is not a clue"),
        ("1" * 256, "255x255"),
        ("51\n11", "the 5 at column 1, row 1 can't be met, as its block has only 4 cells"),
        ("0.\n.4", "contradicts the other clues"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_puzzle_gets_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(puzzle_in(text), Deadline())

import collections
import itertools
import random

import pytest

from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline
from solvecade.hanoi.rules import Puzzle, after
from solvecade.hanoi.search import REACH, REACH_FROM_BOTH_ENDS
from solvecade.hanoi.solver import search, solve

# OEIS A007664 and A007665.
DISKS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20)
FEWEST = {
    4: (1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 81, 129, 289),
    5: (1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 47, 71, 111),
}


def distances_from(goal, pegs):
    found, waiting = {goal: 0}, collections.deque([goal])
    while waiting:
        state = waiting.popleft()
        for disk, peg in itertools.product(range(len(goal)), range(pegs)):
            if state[disk] not in state[:disk] and peg not in state[: disk + 1]:
                later = (*state[:disk], peg, *state[disk + 1 :])
                if later not in found:
                    found[later] = found[state] + 1
                    waiting.append(later)
    return found


def solved(puzzle):
    """Its moves are replayed through the rules."""
    solution, state, made = solve(puzzle, Deadline()), puzzle.start, 0
    for move in solution.moves():
        state, made = after(state, move), made + 1
    assert (state, made) == (puzzle.goal, solution.count)
    return solution


def limit_the_searches(monkeypatch, pegs, disks):
    for reach in (REACH, REACH_FROM_BOTH_ENDS):
        monkeypatch.setitem(reach, pegs, disks)


def anywhere(rng, disks, pegs):
    return tuple(rng.choices(range(pegs), k=disks))


@pytest.mark.parametrize("pegs", [3, 4])
@pytest.mark.parametrize("disks", [1, 2, 3, pytest.param(4, marks=pytest.mark.slow)])
def test_every_pair_of_small_states_agrees_with_breadth_first_search(disks, pegs):
    for goal in itertools.product(range(pegs), repeat=disks):
        for start, distance in distances_from(goal, pegs).items():
            solution = solved(Puzzle(pegs, start, goal))
            assert (solution.count, solution.optimal) == (distance, True)


@pytest.mark.parametrize(("disks", "pegs"), [(9, 3), (7, 4), (6, 5), (5, 6), (4, 7), (4, 8)])
@pytest.mark.parametrize("from_both_ends", [False, True])
def test_random_pairs_of_larger_states_agree_too(disks, pegs, from_both_ends, monkeypatch):
    if from_both_ends:
        monkeypatch.setitem(REACH, pegs, 0)
    rng = random.Random(pegs)
    for goal in (anywhere(rng, disks, pegs), (pegs - 1,) * disks):
        distances = distances_from(goal, pegs)
        for start in (anywhere(rng, disks, pegs) for _ in range(40)):
            assert solved(Puzzle(pegs, start, goal)).count == distances[start]


@pytest.mark.parametrize("pegs", [4, 5])
def test_a_whole_tower_takes_the_published_number_of_moves(pegs):
    solutions = [solved(Puzzle.read(disks, pegs)) for disks in DISKS]
    assert tuple(solution.count for solution in solutions) == FEWEST[pegs]
    assert solutions[-1].optimal == (pegs == 4)


@pytest.mark.slow
@pytest.mark.parametrize(("disks", "pegs", "fewest"), [(12, 4, 81), (10, 5, 31), (7, 8, 13)])
def test_the_search_reaches_the_promised_sizes(disks, pegs, fewest):
    solution = search(Puzzle.read(disks, pegs), Deadline())
    assert (solution.count, solution.optimal) == (fewest, True)


def test_fifteen_disks_on_four_pegs_are_proved():
    """Any part of a shortest way is a shortest way, and Bousch proved a whole tower's."""
    whole = solved(Puzzle.read(15, 4))
    (_, start), (_, goal) = whole.step(30), whole.step(110)
    part = solved(Puzzle(4, start, goal))
    assert (start[-1] != goal[-1], part.count, part.optimal) == (True, 80, True)


@pytest.mark.slow
@pytest.mark.parametrize(("pegs", "disks"), REACH_FROM_BOTH_ENDS.items())
def test_a_search_from_both_ends_reaches_the_promised_sizes(pegs, disks):
    rng = random.Random(pegs)
    start, goal = ((*anywhere(rng, disks - 1, pegs), peg) for peg in (0, 1))
    puzzle = Puzzle(pegs, start, goal)
    assert (solution := solved(puzzle)).optimal
    assert solution.count <= search(puzzle, Deadline()).count


def test_the_largest_disk_may_move_twice():
    assert solved(Puzzle.read(None, 3, "CCA", "AAC")).count == 5


@pytest.mark.parametrize("puzzle", [Puzzle.read(6, 3), Puzzle.read(7, 3), Puzzle.read(9, 4)])
def test_any_move_comes_straight_from_its_number(puzzle):
    solution, state = solved(puzzle), puzzle.start
    for k, move in enumerate(solution.moves(), 1):
        state = after(state, move)
        assert solution.step(k) == (move, state)


def test_the_middle_of_the_tallest_tower():
    solution = solve(Puzzle.read(64, 3), Deadline())
    assert solution.count == 2**64 - 1
    assert solution.step(2**63) == ((0, 2), (1,) * 63 + (2,))


@pytest.mark.parametrize("pegs", range(4, 9))
def test_beyond_the_search_hints_still_reach_the_goal_and_claim_no_proof(pegs, monkeypatch):
    limit_the_searches(monkeypatch, pegs, 4)
    rng = random.Random(pegs)
    for goal in (anywhere(rng, 11, pegs), anywhere(rng, 11, pegs), (1,) * 11):
        state = (*anywhere(rng, 10, pegs), (goal[-1] + 1) % pegs)
        first = solved(Puzzle(pegs, state, goal))
        assert not first.optimal
        for _ in range(first.count):
            if state != goal:
                state = after(state, next(search(Puzzle(pegs, state, goal), Deadline()).moves()))
        assert state == goal


def test_the_most_disks_get_a_legal_way_from_anywhere(monkeypatch):
    limit_the_searches(monkeypatch, 8, 4)
    assert not solved(Puzzle.read(64, 8, "random", "random", random.Random(1))).optimal


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ((2, 0), "peg C has no disk to move"),
        ((1, 0), "disk 2 can't go on the smaller disk 1, on peg A"),
        ((0, 0), "disk 1 is on peg A already"),
    ],
)
def test_an_illegal_move_gets_its_reason(move, reason):
    with pytest.raises(InputError, match=reason):
        after((0, 1), move)


@pytest.mark.parametrize(("disks", "pegs"), [(20, 8), (16, 4), (14, 5), (11, 6)])
def test_no_way_is_longer_than_the_best_through_one_whole_tower(disks, pegs, monkeypatch):
    limit_the_searches(monkeypatch, pegs, 4)
    for seed in range(5):
        puzzle = Puzzle.read(disks, pegs, "random", "random", random.Random(seed))
        through_a_tower = min(
            sum(
                solved(Puzzle(pegs, end, (peg,) * disks)).count
                for end in (puzzle.start, puzzle.goal)
            )
            for peg in range(pegs)
        )
        assert solved(puzzle).count <= through_a_tower


def test_twenty_scattered_disks_on_eight_pegs():
    assert solved(Puzzle.read(20, 8, "random", "random", random.Random(1))).count <= 104

"""What the games for one player say is true of the board that they show."""

import random
import re

import pytest

from solvecade.app.boards import Role
from solvecade.app.games.mines.game import MinesGame
from solvecade.core.errors import InputError
from solvecade.mines.board import Board
from solvecade.mines.rules import Rules
from tests.app.driver import Person, playing


def cells_named(words):
    return [(int(x) - 1, int(y) - 1) for x, y in re.findall(r"column (\d+), row (\d+)", words)]


def marked(view, role):
    return [mark.at for mark in view.board.marks if mark.role is role]


def paste_into_hanoi(text):
    return Person().go("").paste(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("--disks abc", "--disks must be a whole number, not 'abc'"),
        ("--disks", "--disks must be a whole number"),
        ("--disks 4 --pegs -4", "--pegs must be a whole number"),
        ("--disks 4 --disks 5", "--disks is given twice"),
        ("--disks 4 --peg 4", "'--peg' is not one of"),
        ("--disks 4\n5", "not '4 5'"),
    ],
)
def test_pasted_hanoi_flags_are_read_whole_or_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        paste_into_hanoi(text)


@pytest.mark.parametrize(
    "text",
    [
        "--pegs 4 --from AAB --to DDD",
        "`solvecade hanoi play --pegs=4 --from 'AAB'`\r\n",
        '--from "[[2, 1], [3], [], []]"\n--to D',
    ],
)
def test_pasted_hanoi_flags_set_the_puzzle(text):
    picture = paste_into_hanoi(text).view.board.contents
    assert (picture.pegs, picture.disks, picture.goal) == ("ABCD", (0, 0, 1), (3, 3, 3))


def test_cycling_through_a_mosaic_mark_with_space_is_no_wrong_mark():
    play = Person().start("mosaic")
    rows = play.record.game.solver.solution
    cells = [(f"{x} {y}", is_mine) for y, row in enumerate(rows) for x, is_mine in enumerate(row)]
    safe = [cell for cell, is_mine in cells if not is_mine]
    mine = next(cell for cell, is_mine in cells if is_mine)
    play.act(*(f"{letter} {cell}" for cell in safe[:3] for letter in "ms"))
    play.act(f"m {mine}", f"s {safe[3]}", f"s {mine}", f"c {mine}")
    # This one is left standing while another cell is marked.
    play.act(f"m {safe[4]}", f"s {safe[5]}", f"s {safe[4]}", "solve")
    summary = play.press("review").view.review.summary
    assert summary == "It had 1 wrong mark. The first was mark 11."


@pytest.mark.parametrize("seed", range(6))
def test_after_a_loss_the_words_and_the_marks_are_about_the_same_cell(seed):
    rng = random.Random(seed)
    far_cells = [(x, y) for x in range(9) for y in range(9) if max(x, y) > 2]
    mines = sorted(rng.sample(far_cells, 16))
    play = playing(MinesGame(Rules(9, 9, 16), board=Board(9, 9, frozenset(mines))))
    hit = mines[-1]
    view = play.act("r 0 0", "r {} {}".format(*hit))
    assert view.board.marks[0].at == cells_named(view.ending.words)[0]

    view = play.act("overlay")
    assert marked(view, Role.LAST) == [hit]
    chances = [mark for mark in view.board.overlay.marks if mark.role is Role.CHANCE]
    assert [cells_named(mark.words) for mark in chances] == [[mark.at] for mark in chances]
    assert hit in [mark.at for mark in chances]


def test_a_forced_guess_that_lost_is_named_and_marked():
    play = playing(MinesGame(Rules(4, 2, 1), board=Board(4, 2, frozenset({(3, 1)}))))
    view = play.act("r 0 0", "r 3 1")
    assert view.board.marks[0].at == cells_named(view.ending.words)[0] == (3, 1)


def marks_around(picture, cell):
    x, y = cell
    return "".join(row[max(0, x - 1) : x + 2] for row in picture.marks[max(0, y - 1) : y + 2])


def test_backtracking_counts_the_numbers_down_and_explains_each_undo():
    demonstration = Person().go("backtracking/6x5")
    view = demonstration.view
    clues, dead_ends, further_undos = view.board.contents.clues, 0, 0
    while "c" in "".join(view.board.contents.marks):
        before, view = view, demonstration.act("step")
        for x, y in ((x, y) for x in range(6) for y in range(5)):
            placed = marks_around(view.board.contents, (x, y)).count("m")
            assert int(view.board.contents.clues[y][x]) == int(clues[y][x]) - placed
        [remark], ringed = view.remarks, marked(view, Role.REASON)
        if view.counters[1] == before.counters[1]:
            assert not ringed
            continue
        assert cells_named(remark.heading) == marked(view, Role.LAST)
        if "Nothing is left to try" in remark.words:
            further_undos += 1
            assert ringed == marked(before, Role.REASON) != []
            continue
        dead_ends += 1
        stuck, full, short = cells_named(remark.words)
        assert ringed == [full, short]
        assert "".join(before.board.contents.marks).index("c") == stuck[0] + 6 * stuck[1]
        assert before.board.contents.clues[full[1]][full[0]] == "0"
        blanks = marks_around(before.board.contents, short).count("c")
        assert int(before.board.contents.clues[short[1]][short[0]]) == blanks
    assert dead_ends > 0
    assert further_undos > 0

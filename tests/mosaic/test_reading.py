import json
import random

import numpy
import pytest

from solvecade.core.errors import InputError, SolvecadeWarning
from solvecade.core.limit import Deadline
from solvecade.mosaic.formats import puzzle_in, write_id
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.rows import Format
from solvecade.mosaic.solver import solve
from tests.damage import damaged, untidy
from tests.tatham import save_of

N = 50


def random_puzzle(rng):
    """It has a solution, and a clue on each edge."""
    width, height = rng.randint(4, 14), rng.randint(2, 14)
    cells = [(x, y) for x in range(width) for y in range(height)]
    shown = set(rng.sample(cells, round(len(cells) * rng.choice([0.4, 0.6, 1]))))
    shown |= {(x, rng.randrange(height)) for x in (0, width - 1)}
    shown |= {(rng.randrange(width), y) for y in (0, height - 1)}
    return Puzzle.of([rng.choices((0, 1), k=width) for _ in range(height)], shown)


def cells(puzzle, none):
    return [[none if clue == "." else clue for clue in row] for row in puzzle.rows]


def numbers(puzzle, none):
    return [[none if clue == "." else int(clue) for clue in row] for row in puzzle.rows]


def joined(none, between, left="", right=""):
    return lambda p: "".join(f"{left}{between.join(row)}{right}\n" for row in cells(p, none))


def table(none, between, first):
    def write(puzzle):
        rows = [[str(first + y), *row] for y, row in enumerate(cells(puzzle, none))]
        rows.insert(0, ["", *(str(first + x) for x in range(puzzle.width))])
        return "".join(between.join(f.rjust(2 * (between == " ")) for f in r) + "\n" for r in rows)

    return write


def boxed(puzzle):
    rule = "+---" * puzzle.width + "+\n"
    return rule + rule.join(joined(" ", " | ", "| ", " |")(puzzle).splitlines(True)) + rule


def framed(puzzle):
    rule = f"+{'-' * puzzle.width}+\n"
    return rule + joined(" ", "", "|", "|")(puzzle) + rule


ROWS = {
    "dots": joined(".", ""),
    "parted dots": joined(".", " "),
    "dashes": joined("-", " "),
    "packed dashes": joined("-", ""),
    "questions": joined("?", " "),
    "underscores": joined("_", ","),
    "crosses": joined("x", ""),
    "minus one": joined("-1", " "),
    "ended": joined("-1", " ", "", " !"),
    "commas": joined("", ","),
    "semicolons": joined("", ";"),
    "quoted": joined("", '","', '"', '"'),
    "tabs": joined("", "\t"),
    "spaces": joined(" ", ""),
    "parted spaces": joined(" ", " "),
    "bars": joined(" ", "||", "|", "|"),
    "boxed": boxed,
    "framed": framed,
    "lists": joined("-1", ", ", "[", "]"),
    "numpy": lambda puzzle: str(numpy.array(numbers(puzzle, -1))),
    "labelled": table(".", " ", 1),
    "pandas": table("", ",", 0),
    "sized": lambda p: f"{p.width}x{p.height}\n{joined(' ', '')(p)}",
}
WHOLE = {
    "id": write_id,
    "link": lambda puzzle: f"https://puzzles.example/js/mosaic.html#{write_id(puzzle)}",
    "save": lambda puzzle: save_of("Mosaic", write_id(puzzle)),
    "clues": lambda p: json.dumps({"width": p.width, "clues": numbers(p, None)}, indent=1),
    "grid": lambda puzzle: json.dumps({"name": "A cat", "grid": puzzle.rows}, indent=2),
    "strings": lambda puzzle: json.dumps(puzzle.rows).replace(" ", "\n "),
    "numbers": lambda puzzle: json.dumps(numbers(puzzle, -1)),
    "python": lambda puzzle: str(numbers(puzzle, None)),
    "characters": lambda puzzle: str(cells(puzzle, " ")),
}
FORMS = ROWS | WHOLE


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_back(form):
    rng = random.Random(form)
    for _ in range(N):
        puzzle = random_puzzle(rng)
        assert puzzle_in(untidy(FORMS[form](puzzle), rng)) == puzzle


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("form", FORMS)
def test_damage_gives_what_the_text_shows_or_a_message(form):
    """A puzzle that is read has each of its clues from the text, in order."""
    rng, refused = random.Random(form), 0
    for _ in range(N):
        puzzle = random_puzzle(rng)
        whole = FORMS[form](puzzle)
        text = damaged(whole, rng)
        if text.count("#") > whole.count("#"):
            continue  # That makes a comment.
        try:
            found = puzzle_in(text)
            solve(found, Deadline())
        except InputError:
            refused += 1
            continue
        digits = iter(text)
        assert all(clue in digits for clue in "".join(found.rows) if clue != "."), text
        if len(text) >= len(whole) - 1 and text.count("\n") == whole.count("\n"):
            assert (found.width, found.height) == (puzzle.width, puzzle.height), text
    assert refused


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1 2 2\n 1 2 2 \n", ("122", "122")),
        ("  122\n  122", ("122", "122")),
        ("1,2,2,\n1,2,2,\n", ("122", "122")),
        (",,\n,1,.\n,.,1\n,,", ("1.", ".1")),
        (" 56\n 7 6\n368\n135", (".56.", ".7.6", "368.", "135.")),
        ("2\t\t2\n\t2\t2\n2\t2", ("2.2", ".22", "22.")),
        ("4 4\n.56.\n.7.6\n368.\n135.", (".56.", ".7.6", "368.", "135.")),
        ("a b\n1 .\n. 1", ("1.", ".1")),
        ("#56#\n#7#6\n368#\n135#", (".56.", ".7.6", "368.", "135.")),
        ("# 1\n11\n11", ("11", "11")),
        ("11 # 1\n11 # 2", ("11", "11")),
        ("1;;\n;1;", ("1..", ".1.")),
        ("3x2\n1 1\n1 1", ("1.1", "1.1")),
        (";;\n;9;\n;;", ("...", ".9.", "...")),
    ],
)
def test_blanks_are_cells_only_where_they_have_to_be(text, rows):
    assert puzzle_in(text).rows == rows


def test_a_blank_edge_that_could_be_either_gets_a_message():
    text = "0;;\n;0;\n"
    with pytest.raises(InputError, match=r"3x2 puzzle.* 2x2.*--format exact or --format trimmed"):
        puzzle_in(text)
    assert puzzle_in(text, Format.EXACT).rows == ("0..", ".0.")
    assert puzzle_in(text, Format.TRIMMED).rows == ("0.", ".0")


def test_spaces_that_could_be_cells_are_still_stray_but_a_note_says_so():
    with pytest.warns(SolvecadeWarning, match="--format exact"):
        assert puzzle_in(" 11\n11 ").rows == ("11", "11")
    with pytest.warns(SolvecadeWarning, match="--format exact"):
        assert puzzle_in(" 56  \n 7 6 \n368  \n135  ").width == 4
    assert puzzle_in(" 11\n11 ", Format.EXACT).rows == (".11", "11.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4x4\n.56.\n.7.6\n368.", "gives the size as 4x4, but the rows are 4x3"),
        (" 56 \n 7 6\n368 \n13", "line"),
        (";5;6;\n;7;;6\n3;6", "line 3: the row has 2 cells, and the first has 4"),
        ('{"width": 3, "grid": ["11", "11"]}', "width is '3', but its rows give 2"),
        (";NaN;6;\n;7;;6", "line 1: 'NaN' is not a clue"),
        ("#N/A,1,1\n1,1,1", "line 1: '#N/A' is not a clue"),
        ('{"clues": 5}', "needs an id, or clues"),
        ("https://puzzles.example/mosaic.html#5x5%23123", "random seed"),
        ("https://puzzles.example/mines.html#2x2:0,0,1", "a game of Mines, not of Mosaic"),
        (save_of("Mines", "2x2:0,0,1"), "a save of 'Mines', not of Mosaic"),
        (save_of("Mosaic", "2x2:1111")[:-30], "cut off"),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_cut_off_or_of_another_game_gets_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        puzzle_in(text)

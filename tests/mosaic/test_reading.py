import contextlib
import json
import random

import numpy
import pytest

from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline
from solvecade.mines.formats import is_minesweeper
from solvecade.mosaic.formats import is_mosaic, load_puzzle, puzzle_in, write_id
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.reading import Format
from solvecade.mosaic.solver import solve
from tests.command import ROOT, run
from tests.damage import damaged, untidy
from tests.mines.annotating import annotated
from tests.tatham import save_of

N = 30
SAMPLES = ROOT / "tests" / "samples"
ID = "3x2:2a2a3a"
LINK = f"https://puzzles.example/mosaic.html#{ID}"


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
    "hashes": joined("#", ""),
    "parted hashes": joined("#", " "),
    "minus one": joined("-1", " "),
    "commas": joined("", ","),
    "semicolons": joined("", ";"),
    "quoted": joined("", '","', '"', '"'),
    "tabs": joined("", "\t"),
    "spaces": joined(" ", ""),
    "parted spaces": joined(" ", " "),
    "bars": joined(" ", "|", "|", "|"),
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
        (" 1 2 2 \n 1 2 2\n", ("122", "122")),
        ("  1.2 \n 12.", ("1.2", "12.")),
        ("2x2\n 44\n 44", ("44", "44")),
        ("A 3x2 puzzle\n 44\n 44", (".44", ".44")),
        ("3x3\n;;\n;9;\n;;", ("...", ".9.", "...")),
        ("121\n\N{HORIZONTAL ELLIPSIS}", ("121", "...")),
        ("2E+00;;2.0\n;3.;", ("2.2", ".3.")),
        ("1,,1\n1,2,1", ("1.1", "121")),
        ("4x2\n2   3  \n    2  ", ("2.3.", "..2.")),
        ("1: 2 . 2\n2: . 3 .", ("2.2", ".3.")),
        ("2 |2 . 2|\n1 |. 3 .|", ("2.2", ".3.")),
        ("1 2.2\n2 .3.", ("2.2", ".3.")),
        ("2 3\n2.2\n.3.", ("2.2", ".3.")),
        ("3x2\n2x2", ("3.2", "2.2")),
        ("11\n\n11\n\n11", ("11", "11", "11")),
        ("---\n2.2\n.3.\n---", ("2.2", ".3.")),
        ("########\n# A cat\n#\n########\n2#2  # the top\n#3#", ("2.2", ".3.")),
        ("###\n121\n232", ("...", "121", "232")),
        ("# 2024\n# 1 2\n1 2 # # a remark", (".12", "12.")),
        (",,\n,1,.\n,.,1\n,,", ("1.", ".1")),
        (" 56\n 7 6\n368\n135", (".56.", ".7.6", "368.", "135.")),
        ("2\t\t2\n\t2\t2\n2\t2", ("2.2", ".22", "22.")),
        ("4 4\n.56.\n.7.6\n368.\n135.", (".56.", ".7.6", "368.", "135.")),
        ("a b\n1 .\n. 1", ("1.", ".1")),
        ("#56#\n#7#6\n368#\n135#", (".56.", ".7.6", "368.", "135.")),
        ("# 1\n11\n11", ("11", "11")),
        ("11 # 1\n11 # 2", ("11", "11")),
        ("3x2\n1 1\n1 1", ("1.1", "1.1")),
    ],
)
def test_blanks_are_cells_only_where_they_have_to_be(text, rows):
    assert puzzle_in(text).rows == rows


@pytest.mark.parametrize(
    ("text", "exact", "trimmed"),
    [
        (" 44\n 44", (".44", ".44"), ("44", "44")),
        ("44 \n44 ", ("44.", "44."), ("44", "44")),
        ("  \n44\n44", ("..", "44", "44"), ("44", "44")),
        ("0;;\n;0;\n", ("0..", ".0."), ("0.", ".0")),
        (";;\n;9;\n;;", ("...", ".9.", "..."), ("9",)),
        (" 11\n11 ", (".11", "11."), ("11", "11")),
        ("--\n44\n44", ("..", "44", "44"), ("44", "44")),
        ("2 2\n\n 33", ("2.2", "...", ".33"), ("2.2", ".33")),
        ("2 2\n3 3\n1 1", ("22", "33", "11"), ("33", "11")),
        ("3x2\n2x2\nx3x", ("3.2", "2.2", ".3."), ("2.2", ".3.")),
    ],
)
def test_what_could_be_cells_or_not_gets_a_message_that_a_flag_answers(text, exact, trimmed):
    with pytest.raises(InputError, match="--format exact or --format trimmed"):
        puzzle_in(text)
    assert puzzle_in(text, Format.EXACT).rows == exact
    assert puzzle_in(text, Format.TRIMMED).rows == trimmed


def test_the_command_refuses_a_blank_edge():
    done = run("mosaic solve -", stdin=" 44\n 44\n")
    assert (done.returncode, done.stdout, "--format exact" in done.stderr) == (2, "", True)


@pytest.mark.parametrize(
    ("name", "solution"),
    [
        ("hash_row", "001/100/000/011"),
        ("hash_tail", "0100/0111/0011"),
        ("hash_size", "1111/0101/0001"),
        ("link_in_words", "110/110/000"),
    ],
)
def test_a_sample_gets_the_solution_that_brute_force_found(name, solution):
    rows, _ = solve(load_puzzle(str(SAMPLES / f"mosaic_{name}.txt")), Deadline())
    assert "/".join("".join(map(str, row)) for row in rows) == solution


@pytest.mark.parametrize("board", [ID, LINK, LINK.replace(":2a", "%3A2a")])
@pytest.mark.parametrize(
    "sentence",
    [
        "I am stuck on {} today",
        "Try {}.",
        "[this]({})",
        "<{}>",
        "Game ID: {}",
        "Daily #3: {}",
        "1. `{}`",
        '"{}",,',
    ],
)
def test_a_link_or_an_id_in_a_sentence_is_read_and_claimed_by_this_game_alone(sentence, board):
    text = sentence.format(board)
    assert load_puzzle(text).rows == ("2.2", ".3.")
    assert (is_mosaic(text), is_minesweeper(text)) == (True, False)


@pytest.mark.parametrize("first", ["dots", "sized", "commas", "boxed", "numpy", *WHOLE])
def test_a_second_puzzle_gets_a_message(first):
    one, other = Puzzle((".56.", ".7.6", "368.")), Puzzle(("1.21", "2.3.", "1.21"))
    for second in (first, "dots", *WHOLE):
        with pytest.raises(InputError):
            puzzle_in(f"{FORMS[first](one)}\n\n{FORMS[second](other)}")


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("none", [*".-?_*x#· ", "-1", ""])
def test_with_titles_and_comments_a_puzzle_reads_back_or_is_refused(none):
    """A clue may be missing anywhere, so edges may be blank. But some two clues are side by side,
    as evenly spaced blank columns are separators."""
    rng, read = random.Random(none), 0
    for _ in range(200):
        width, height = rng.randint(2, 7), rng.randint(2, 7)
        shown = {(x, y) for x in range(width) for y in range(height) if rng.random() < 0.6}
        x, y = rng.randrange(width - 1), rng.randrange(height)
        picture = [rng.choices((0, 1), k=width) for _ in range(height)]
        puzzle = Puzzle.of(picture, shown | {(x, y), (x + 1, y)})
        between = rng.choice([",", ";", "\t", " | ", *{"": [], "-1": [" "]}.get(none, [" ", ""])])
        rows = joined(none, between)(puzzle).splitlines()
        text, is_true = annotated(rows, rng, width, height, None, may_end_rows=none.strip())
        with contextlib.suppress(InputError):
            found = puzzle_in(untidy(text, rng) if none.strip() else text)
            assert (found, is_true) == (puzzle, True), text
            read += 1
    assert read > 80


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4x4\n.56.\n.7.6\n368.", "given as 4x4, but the rows are 4x3"),
        (" 56 \n 7 6\n368 \n13", "line"),
        (";5;6;\n;7;;6\n3;6", "line 3: the row has 2 cells, not 4"),
        ('{"width": 3, "grid": ["11", "11"]}', "width is '3', but its rows give 2"),
        (";NaN;6;\n;7;;6", "line 1, column 1: 'NaN' is not a clue"),
        ("#N/A,1,1\n1,1,1", "line 1, column 1: '#N/A' is not a clue"),
        ("##\n121\n232", "line 2: the row has 3 cells, not 2"),
        ("#4O4\n1221", "'O' is not a clue"),
        ("2.2\n.3.\nThanks!", "line 3"),
        ("A 4x4 puzzle\n2.2\n.3.", "given as 4x4, but the rows are 3x2"),
        (f"A 4x4 puzzle: {LINK}", "gives a size of 4x4, but the board has 3x2"),
        ("It has 5 mines\n2.2\n.3.", "gives a mine count of 5"),
        (f"{ID} or 2x2:1111", "more after the id"),
        ('{"id": "2x2:1111", "clues": ["44", "44"]}', "two different puzzles"),
        ("[[1 2]\n [3 4]", "cut off"),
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

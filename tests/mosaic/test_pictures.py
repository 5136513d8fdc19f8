import io
import itertools
import random

import pytest
from PIL import Image

from solvecade import mosaic
from solvecade.core.limit import Deadline
from solvecade.mosaic.gallery import THRESHOLD, gallery
from solvecade.mosaic.generation import GRADES
from solvecade.mosaic.library import puzzle_of
from solvecade.mosaic.pictures import read_picture
from tests.command import records, run_here
from tests.mines.deducer import by_all, by_one, by_two

ELL = ["#.......", "#.......", "###.....", "###....."]


def grade_of(puzzle, solution):
    """By the plain deducer. It is None unless this is the only solution."""
    unknown = {*itertools.product(range(puzzle.width), range(puzzle.height))}
    mines, grade = {(x, y) for x, y in unknown if solution[y][x]}, 0
    blocks = {
        frozenset(unknown & {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}): int(clue)
        for y, row in enumerate(puzzle.rows)
        for x, clue in enumerate(row)
        if clue != "."
    }
    assert all(len(block & mines) == clue for block, clue in blocks.items())
    while unknown:
        clues = {(own, len(own & mines)) for block in blocks if (own := block & unknown)}
        rules = enumerate((by_one, by_two, lambda clues: by_all(clues, mines)))
        level, found = next(((n, f) for n, rule in rules if (f := rule(clues))), (0, None))
        if not found:
            return None
        unknown, grade = unknown - found, max(grade, level)
    return GRADES[grade]


def image_of(rows, scale=1, mode="L"):
    pixels = bytes(0 if cell == "#" else 255 for row in rows for cell in row)
    image = Image.frombytes("L", (len(rows[0]), len(rows)), pixels)
    return image.resize((scale * image.width, scale * image.height), 0).convert(mode)


def saved(image, format="PNG", **options):
    image.save(content := io.BytesIO(), format, **options)
    return content.getvalue()


def seen_in(content, size=(8, 4)):
    grid = read_picture(content).fitted(*size)
    return ["".join(".#"[cell] for cell in row) for row in grid.mines(grid.best_threshold)]


@pytest.mark.parametrize("logic", GRADES)
@pytest.mark.parametrize("size", [(5, 5), (8, 11), (20, 17)])
def test_a_random_puzzle_has_its_grade(size, logic):
    puzzle = mosaic.generate(*size, logic=logic, seed=1)
    assert grade_of(puzzle, mosaic.solve(puzzle).solution) == logic


@pytest.mark.slow
@pytest.mark.parametrize("logic", GRADES[:2])
def test_each_of_our_pictures_makes_a_puzzle_with_few_clues(logic):
    assert len(gallery()) >= 30
    for name, picture in gallery().items():
        rng = random.Random(f"{name} {logic}")
        puzzle, solution, changed = puzzle_of(picture, THRESHOLD, logic, rng, Deadline())
        assert (name, changed, grade_of(puzzle, solution)) == (name, 0, logic)
        assert len(puzzle.clues) < 0.5 * puzzle.width * puzzle.height


def test_a_picture_is_hard_if_it_can_be_and_else_gets_a_message(tmp_path):
    made = puzzle_of(gallery()["A key"], THRESHOLD, GRADES[2], random.Random(1), Deadline())
    assert grade_of(made.puzzle, made.solution) == "hard"
    (file := tmp_path / "half.png").write_bytes(saved(image_of(["##.."] * 3)))
    done = run_here("mosaic generate --logic hard --picture", file)
    assert "no hard puzzle was found for this picture" in done.stderr


def test_a_picture_that_has_two_solutions_is_changed_and_says_by_how_much(tmp_path):
    rows = ["#..#.", "#####", "#####", ".....", "....."]  # `.#..#` on top gives the same clues.
    (file := tmp_path / "picture.png").write_bytes(saved(image_of(rows)))
    found = mosaic.from_picture(file, seed=1)
    differences = sum(
        found.solution[y][x] != (rows[y][x] == "#") for y in range(5) for x in range(5)
    )
    assert found.changed == differences == 1
    assert grade_of(found.puzzle, found.solution)


@pytest.mark.parametrize(
    "content",
    [
        *(saved(image_of(ELL, 7, mode)) for mode in ("1", "L", "P", "RGB", "LA")),
        *(saved(image_of(ELL, 150, mode), "JPEG") for mode in ("L", "RGB", "CMYK")),
        saved(image_of(ELL, 3, "I").point(lambda v: 200 * v + 5000).convert("I;16")),
        saved(Image.merge("LA", (image_of(["#" * 8] * 4), image_of(ELL).point(lambda v: 255 - v)))),
        b"P6 8 4 255\n" + image_of(ELL, 1, "RGB").tobytes(),
    ],
    ids=itertools.count(),
)
def test_every_kind_of_file_gives_the_same_picture(content):
    assert seen_in(content) == ELL


def test_a_photograph_is_turned_as_its_camera_says_and_keeps_its_shape():
    (exif := Image.Exif())[0x0112] = 6
    content = saved(image_of(ELL, 40).rotate(90, expand=True), "JPEG", exif=exif)
    assert seen_in(content) == ELL
    assert seen_in(content, (8, 8)) == ["." * 8] * 2 + ELL + ["." * 8] * 2


@pytest.mark.parametrize(
    ("content", "flags", "words"),
    [
        (b"GIF89a", "", "not a PNG or a JPEG"),
        (saved(Image.effect_noise((99, 99), 90))[:999], "", "damaged or cut off"),
        (saved(Image.new("1", (9000, 9000))), "", "limit of 80 million pixels"),
        (saved(Image.new("1", (15000, 15000))), "", "limit of 80 million pixels"),
        (saved(Image.new("RGBA", (9, 9))), "", "every cell of this picture is light"),
        (saved(image_of(ELL)), "--size 101x5", "limit of 100x100"),
        (saved(image_of(ELL)), "--threshold 0", "from 1 to 100"),
        (saved(image_of(ELL)), "--logic evil", "easy, medium or hard"),
    ],
    ids=itertools.count(),
)
def test_a_picture_that_will_not_do_gets_a_message(content, flags, words, tmp_path):
    (file := tmp_path / "picture.png").write_bytes(content)
    done = run_here(f"mosaic generate {flags} --picture", file)
    assert (done.returncode, words in done.stderr) == (2, True)


def test_the_command_gives_each_puzzles_solution(tmp_path):
    (file := tmp_path / "ell.png").write_bytes(saved(image_of(ELL, 10)))
    [found] = records(run_here("mosaic generate --size 8x4 --json --picture", file))
    assert ["".join(".#"[cell] for cell in row) for row in found["solution"]] == ELL
    puzzles = records(run_here("mosaic generate --size 7x7 --count 3 --logic hard --seed 1 --json"))
    assert len({puzzle["id"] for puzzle in puzzles}) == 3
    for puzzle in puzzles:
        assert mosaic.solve(mosaic.Puzzle.parse(puzzle["id"])) == (puzzle["solution"], True)

import pytest

from solvecade import mosaic


@pytest.mark.parametrize("clues", ["all", "fewest"])
def test_a_generated_puzzle_reads_back_and_its_solution_meets_every_clue(clues):
    puzzle = mosaic.generate(7, 4, clues=clues, seed=1)
    found = mosaic.solve(mosaic.Puzzle.parse(str(puzzle)))
    assert (found.unique, "." in str(puzzle)) == (True, clues == "fewest")
    for y, row in enumerate(puzzle.rows):
        for x, shown in enumerate(row):
            near = (line[max(0, x - 1) : x + 2] for line in found.solution[max(0, y - 1) : y + 2])
            assert shown in (".", str(sum(map(sum, near))))


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: mosaic.solve("11"), TypeError, "Puzzle.parse"),
        (lambda: mosaic.solve(mosaic.Puzzle(["12"])), ValueError, "there is no solution"),
        (lambda: mosaic.Puzzle(["1", "1x"]), ValueError, "equally long"),
        (lambda: mosaic.generate(clues="few"), ValueError, "all, fewest"),
        (lambda: mosaic.solve(mosaic.Puzzle(["0."]), mosaic.Limit(time=0)), TimeoutError, "limit"),
    ],
)
def test_what_cannot_be_done_gets_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()

"""The commands of Minesweeper, Mosaic and the Tower of Hanoi."""

import pytest

from tests.command import records, run, run_here, started


def test_mines_analyze_gives_json_from_standard_input():
    [found] = records(run("mines analyze - --json", stdin="5x1x1\n1HFHH\n"))
    assert found == {
        "probabilities": [[None, 1, 0, 0, 0]],
        "safe": [[2, 0], [3, 0], [4, 0]],
        "mines": [[1, 0]],
        "best": [2, 0],
        "exact": True,
        "wrong_flags": [[2, 0]],
    }


def test_mines_analyze_counts_from_one_in_words():
    output = run("mines analyze -", stdin="5x1x1\n1HFHH\n").stdout
    assert "Safe: 3 1, 4 1, 5 1\nMines: 2 1\nWrong flags: 3 1\n" in output


@pytest.mark.slow
@pytest.mark.parametrize("form", ["", "--json"])
def test_play_reads_what_generate_writes(form, tmp_path):
    boards = [run_here(f"mines generate --no-guess --seed 1 {form}").stdout for _ in range(2)]
    assert boards[0] == boards[1]
    (tmp_path / "board").write_text(boards[0])
    assert "You win" in run_here("mines play --board", tmp_path / "board", stdin="solve\n").stdout


@pytest.mark.slow
def test_the_bench_does_not_depend_on_its_workers():
    command = "mines bench --level intermediate --games 500 --seed 1 --json --jobs"
    [one], [two] = (records(run(command, jobs)) for jobs in (1, 2))
    assert (one["games"], one["wins"]) == (500, two["wins"])
    assert one["interval"][0] < one["wins"] / 500 < one["interval"][1]


@pytest.mark.parametrize(("form", "no_clue"), [("", "."), ("--json", "null")])
def test_mosaic_solves_what_it_generates(form, no_clue):
    puzzle = run_here(f"mosaic generate --size 7x5 --clues fewest --seed 1 {form}").stdout
    [found] = records(run("mosaic solve - --json", stdin=puzzle))
    assert (no_clue in puzzle, found["unique"], len(found["solution"])) == (True, True, 5)


def test_mosaic_says_when_there_are_other_solutions():
    [found] = records(run_here("mosaic solve 2x2:1111 --json"))
    assert (sum(map(sum, found["solution"])), found["unique"]) == (1, False)


def test_hanoi_streams_counts_and_gives_json():
    assert run_here("hanoi solve --disks 2").stdout == "A B\nA C\nB C\n"
    assert run("hanoi solve --disks 64 --count").stdout == f"{2**64 - 1}\n"
    [found] = records(run_here("hanoi solve --from CCA --to aac --json"))
    assert (found["count"], found["optimal"], found["moves"][0]) == (5, True, ["A", "B"])


def test_hanoi_says_when_it_only_presumes():
    done = run_here("hanoi solve --disks 20 --pegs 5 --count")
    assert (done.stdout, "presumed" in done.stderr) == ("111\n", True)


def test_a_reader_that_stops_ends_the_tallest_tower_quietly():
    with started("hanoi solve --disks 64") as process:
        assert process.stdout.readline() == b"A B\n"
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("mines play --size 9x9 --mines 81", "the limit is 0 to 80"),
        ("mines play --size 9x9 --mines 80 --first-click zero", "to open a zero"),
        ("mines generate --size 256x9", "255x255"),
        ("mines generate --size 2x2 --mines 1 --no-guess --time 0.1", "no board without guesses"),
        ("mines analyze nowhere.mine", "can't read nowhere.mine"),
        ("mosaic generate --size 0x3", "from 1x1"),
        ("mosaic play --board 2x2:1111", "more than one solution"),
        ("hanoi solve --disks 65", "limit of 1 to 64"),
        ("hanoi solve --pegs 9", "limit of 3 to 8"),
        ("hanoi solve --from ABD", "disk 3: 'D' is not a peg"),
        ("hanoi solve --from AB --disks 3", "the numbers of disks disagree"),
        ("hanoi solve --disks 21 --json", "the limit for JSON is 2^20"),
        ("--seed 1 mines generate", "put --seed after the command"),
        ("hanoi play --from CC", "the start is the goal already"),
    ],
)
def test_bad_input_gets_its_cause(arguments, cause):
    done = run_here(arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr

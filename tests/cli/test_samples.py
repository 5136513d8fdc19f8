"""Files as people bring them, through the real commands. Connect-N's scores are BitBully's."""

import json
import shutil

import pytest

from solvecade.mines.formats import load_board
from tests.command import ROOT, records, run

SAMPLES = ROOT / "tests" / "samples"
GRID = "......./......./......./......./...X.../.XOXO.."
MINES_ID = "6x5:0,0,u10004020"


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("cells.txt", [("443", 2)]),
        ("lettered.txt", [(GRID, -1)]),
        ("underscores.txt", [(GRID, -1)]),
        ("boxed.txt", [(GRID, -1)]),
        ("numpy_floats.txt", [(GRID, -1)]),
        ("emoji.txt", [(GRID, -1)]),
        ("link.txt", [("43452", -1)]),
        ("kaggle_board.jsonl", [(GRID, -1)]),
        (
            "by_column.csv",
            [
                ("...O.../...X.../...O.../...X.../..OO.../..XX...", 16),
                ("......./......./......./......./OO.X.../XXOXO..", 5),
            ],
        ),
    ],
)
def test_connect(name, answers):
    done = run("connect solve --json --input", SAMPLES / name)
    assert [(record["moves"], record["score"]) for record in records(done)] == answers
    assert (done.returncode, done.stderr) == (0, "")


def test_a_link_or_the_name_of_a_file_may_stand_for_moves(tmp_path):
    (tmp_path / "44").write_text("4453")
    assert run("connect solve", SAMPLES / "link.txt").stdout == "43452 -1\n"
    assert run("connect solve https://solver.example/?pos=43452").stdout == "43452 -1\n"
    assert run("connect solve 44", cwd=tmp_path).stdout == "44 1\n"
    assert "there is no file gone.txt" in run("connect solve gone.txt").stderr


@pytest.mark.parametrize(
    ("name", "flags", "scores"),
    [
        ("link_in_words.txt", "", [18]),
        ("link_then_moves.txt", "", [18, 1]),
        ("openspiel_state.txt", "", [18]),
        ("openspiel_state.json", "", [18]),
        ("moves_list.json", "--zero-based", [18]),
        ("grid_e.txt", "--turn red", [18]),
    ],
)
def test_a_game_as_other_programs_and_people_give_it(name, flags, scores):
    done = run(f"connect solve --json {flags} --input", SAMPLES / name)
    assert ([record["score"] for record in records(done)], done.returncode) == (scores, 0)


def test_with_equal_counts_of_two_colours_the_turn_is_asked_for():
    done = run("connect solve --input", SAMPLES / "grid_e.txt")
    assert (done.returncode, done.stdout) == (2, "")
    assert "--turn red or --turn yellow" in done.stderr


@pytest.mark.parametrize("indent", [None, 2])
def test_an_episode(indent):
    episode = json.dumps(json.loads((SAMPLES / "episode.json").read_text()), indent=indent)
    found = records(run("connect review --json --input -", stdin=episode))
    assert [record["moves"] for record in found] == ["4455667"] * 7


@pytest.mark.parametrize(
    "name",
    [
        "mosaic_sheet.csv",
        "mosaic_marks.txt",
        "mosaic_minus_one.txt",
        "mosaic_spaces.txt",
        "mosaic.sav",
    ],
)
def test_mosaic(name):
    solution = [[0, 1, 1, 1], [1, 1, 1, 1], [0, 1, 1, 1], [0, 0, 1, 1]]
    done = run("mosaic solve --json", SAMPLES / name)
    assert (records(done), done.stderr) == ([{"solution": solution, "unique": True}], "")


def test_empty_fields_are_cells():
    done = run("mosaic solve", SAMPLES / "mosaic_tabs.tsv")
    assert (done.returncode, "no solution: the 2 at column 2, row 3" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    "source", [SAMPLES / "mines.sav", f"https://puzzles.example/mines.html#{MINES_ID}"]
)
def test_tathams_mines(source):
    [found] = records(run("mines analyze --json", source))
    assert [found] == records(run("mines analyze --json", MINES_ID))
    assert found["mines"] == [[3, 0], [5, 2], [2, 4]]


def test_mines_in_ascii():
    [found] = records(run("mines analyze --json", SAMPLES / "mines_ascii.txt"))
    assert found["probabilities"] == [[None, None, None, 0.5]] * 2


def test_flags_that_add_up_mark_the_mines():
    done = run("mines play --board", SAMPLES / "flagged.mine", stdin="undo\nsame\nn\n")
    assert (done.returncode, done.stdout.count("1 F 2 F 1\n\nYou win")) == (0, 2)


def test_a_link_to_a_board():
    link = "https://zini.example/?b=0605&m=200408"
    assert load_board(link).mines == {(3, 0), (5, 2), (2, 4)}
    assert "6x5, 3 mines" in run("mines play --board", link, stdin="quit\n").stdout


def test_hanoi_as_a_list_for_each_peg():
    done = run("hanoi solve --count --from", "[[2], [1], [3]]", "--to", "[[], [], [3, 2, 1]]")
    assert done.stdout == "2\n"


@pytest.mark.parametrize("name", ["damaged_text.db", "damaged_column.db"])
def test_a_damaged_saved_file_keeps_its_games_and_is_set_aside(name, home):
    shutil.copyfile(SAMPLES / name, home / "solvecade.db")
    assert "4 games kept, 0 lost" in run("connect play --second human", stdin="4\nquit\n").stderr
    games = records(run("history --all --json"))
    assert (len(games), games[0]["moves"]) == (5, "4")
    assert (SAMPLES / name).read_bytes() in [f.read_bytes() for f in home.glob("*.damaged-*")]

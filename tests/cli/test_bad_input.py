"""What was once misread, destroyed or obeyed, in every command."""

import json

import pytest

from solvecade import mines
from solvecade.connect import Board, Limit, Solver, player
from solvecade.connect.engine.book import Book
from solvecade.connect.shape import Shape
from tests.command import records, run

ESC = "\x1b]0;hello\x07"
TINY = "--size 4x3 --connect 3"


def test_cells_are_not_twice_as_many_moves():
    assert run("connect solve", "d1 d2").stdout == "44 1\n"
    assert "d3 would float" in run("connect solve", "d1 d3").stderr


@pytest.mark.parametrize("line", ["b,b,x,o,win", "some words, and more"])
@pytest.mark.parametrize(
    "command", ["connect solve --input -", "mosaic solve -", "mines analyze -"]
)
def test_a_file_with_no_data_gets_one_message(command, line):
    done = run(command, stdin=f"{line}\n" * 1000)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["labels.jsonl", "labels.csv"])
@pytest.mark.parametrize("flags", ["", "--zero-based"])
def test_labels_of_zero_based_input_read_back(name, flags, tmp_path):
    run("connect label --jobs 1 --zero-based --input - --output", tmp_path / name, stdin="3342561")
    [found] = records(run(f"connect analyze --json {flags} --input", tmp_path / name))
    [wanted] = records(run("connect analyze --json 4453672"))
    assert found["scores"] == wanted["scores"]
    named = ("3342561", True) if flags else ("4453672", None)
    assert (found["moves"], found.get("zero_based")) == named


RELEASED_LABELS = {
    "labels.csv": "line,moves,scores,best,exact,weak,width,height,connect,seed,error\n"
    '1,3342561,"[4, 4, 6, 7, 8, 9, 4]",[5],true,false,7,6,4,,\n',
    "labels.jsonl": '{"line": 1, "moves": "3342561", "scores": [4, 4, 6, 7, 8, 9, 4], "best": [5], '
    '"exact": true, "weak": false, "width": 7, "height": 6, "connect": 4}\n',
}


@pytest.mark.parametrize("name", RELEASED_LABELS)
def test_zero_based_labels_of_a_release_that_did_not_mark_them_still_resume(name, tmp_path):
    (path := tmp_path / name).write_text(RELEASED_LABELS[name])
    command = "connect label --jobs 1 --json --zero-based --input - --output"
    for resumed in (1, 2):
        assert records(run(command, path, stdin="3342561\n3342\n"))[0]["resumed"] == resumed
    assert path.read_text().startswith(RELEASED_LABELS[name])
    assert run("connect solve --zero-based --input", path).stdout == "4453672 9\n4453 -2\n"


@pytest.mark.parametrize("command", ["solve", "analyze", "solve --json", "analyze --json"])
def test_answers_read_back(command):
    answers = run(f"connect {command} --zero-based --input -", stdin="3342\n").stdout
    assert run("connect solve --input -", stdin=answers).stdout == "4453 -2\n"


def test_a_mark_that_is_neither_true_nor_false_is_not_guessed_at():
    done = run("connect solve --input -", stdin='{"moves": "3342", "zero_based": "maybe"}')
    assert (done.stdout, "not true or false" in done.stderr) == ("", True)


def test_label_resumes_though_its_input_has_a_line_break(tmp_path):
    command = f"connect label --jobs 1 --json --input - --output {tmp_path / 'labels.csv'}"
    first, second = (run(command, stdin=json.dumps({"moves": "44\n"})) for _ in range(2))
    assert (first.returncode, second.returncode, records(second)[0]["resumed"]) == (0, 0, 1)


@pytest.mark.parametrize("between", ["", " ", ","])
def test_zero_based_is_not_about_grids(between):
    grid = "\n".join(between.join(map(str, row)) for row in Board.from_moves("4453").to_numpy())
    assert run("connect solve --zero-based --input -", stdin=grid).stdout.endswith("..OXX.. -2\n")


def test_what_could_be_a_grid_or_moves_names_both():
    command, rows = f"connect solve {TINY} --zero-based --input -", "0100\n0200\n0120\n"
    assert "--format grid or --format moves" in run(command, stdin=rows).stderr
    assert run(f"{command} --format grid", stdin=rows).stdout.startswith(".X../.O../.XO. ")
    assert run(f"{command} --format moves", stdin=rows).stdout.startswith("1211 ")


def test_json_does_not_depend_on_its_layout():
    [made] = records(run("mosaic generate --json --clues fewest --seed 1"))
    done = run("mosaic solve -", stdin=json.dumps(made, indent=2, sort_keys=True))
    assert done.stdout == run("mosaic solve", made["id"]).stdout != ""


@pytest.mark.parametrize(
    ("flags", "count"),
    [
        ("--disks 4 --from A --to B", "15"),
        ("--from CCA --to c", "7"),
        ("--from A --to B", "1"),
        ("--from [[3,2,1],[],[],[]]", "5"),
        ("--from [[1,0],[],[]] --to B", "3"),
    ],
)
def test_one_peg_is_a_whole_tower(flags, count):
    assert run(f"hanoi solve --count {flags}").stdout == f"{count}\n"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--from [[1,2],[],[]]", "list the bottom disk first"),
        ("--from [[3,1],[],[]]", "each of the disks 1 to 2 once"),
        ("--from [[2,1],[],[]", "not a list for each peg"),
        ("--from [[1],[],[]] --pegs 4", "numbers of pegs disagree"),
        ("--from [[1],[]]", "2 pegs is outside the limit"),
    ],
)
def test_a_bad_list_of_pegs_gets_its_cause(flags, cause):
    assert cause in run(f"hanoi solve {flags}").stderr


@pytest.mark.parametrize("line", ["a" * 60_000, f"4{' ' * 60_000}x"], ids=["letters", "spaces"])
@pytest.mark.parametrize(
    "command", ["connect solve --input -", "mosaic solve -", "mines analyze -"]
)
def test_a_long_line_gets_a_message(command, line):
    done = run(command, stdin=line)
    assert (done.returncode > 0, done.stdout, len(done.stderr) < 300) == (True, "", True)


@pytest.mark.parametrize(
    "command",
    [
        f"book build {TINY} --depth 1 --jobs 1",
        f"train {TINY} --samples 10 --discs 2-4",
        "match leftmost random --games 1 --jobs 1",
        "label --random 1 --jobs 1",
    ],
)
def test_a_users_file_is_not_written_over(command, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Buy milk.\n")
    done = run(f"connect {command} --output", notes)
    assert (done.returncode, "--force" in done.stderr) == (2, True)
    assert (notes.read_text(), [*tmp_path.glob("notes*")]) == ("Buy milk.\n", [notes])


@pytest.mark.slow
def test_a_book_gives_way_to_a_deeper_one_or_to_force(tmp_path):
    (path := tmp_path / "book").write_text("Buy milk.\n")

    def build(flags):
        done = run(f"connect book build --size 4x4 --jobs 1 {flags} --output", path)
        return done.returncode, len(Book.read(path, Shape(4, 4)))

    (_, shallow), (_, deep) = build("--depth 1 --force"), build("--depth 3")
    assert shallow < deep
    assert build("--depth 1") == (2, deep)
    path.with_suffix(".journal").unlink()
    assert build("--depth 1") == (2, deep)
    assert build("--depth 1 --force") == (0, shallow)


@pytest.mark.parametrize(
    "command",
    [
        "connect solve --input {}",
        "connect solve --{}",
        "connect {}",
        "connect label --random 1 --jobs 1 --output {}",
        f"connect book build {TINY} --depth 0 --jobs 1 --output {{}}",
        "connect book check --input {}",
        "connect replay {}",
        "mines analyze {}",
        "mines play --level {}",
        "mosaic solve {}",
    ],
)
def test_a_name_is_shown_as_text(command, tmp_path):
    done = run(command.format(ESC), cwd=tmp_path)
    assert "hello" in (said := done.stdout + done.stderr)
    assert not {"\x1b", "\x07"} & set(said)


@pytest.mark.parametrize(
    "command",
    [
        "connect label --output - --random",
        "connect match random random --games",
        "connect grade random --positions",
        "connect book check --sample",
        "connect train --samples",
        "connect solve 4 --threads",
        "connect solve 4 --connect",
        "mines generate --count",
        "mines bench --games",
        "mines bench --jobs",
        "hanoi solve --disks",
    ],
)
def test_a_number_past_its_limit_gets_a_message_that_names_it(command):
    done = run(command, "9" * 23)
    assert done.returncode == 2
    assert any(word in done.stderr for word in ("limit", "from 1 to", "from 2 to"))


@pytest.mark.parametrize(
    ("call", "wanted"),
    [
        (lambda: Solver().solve("4453"), "a Board"),
        (lambda: Solver().analyze([3, 3]), "a Board"),
        (lambda: Solver().solve(Board(), 1.0), "a Limit"),
        (lambda: Limit(time="1"), "seconds"),
        (lambda: Board.parse(4453), "text"),
        (lambda: Board.from_moves(4453), "a list of columns"),
        (lambda: Board().push("4"), "a whole number"),
        (lambda: player(3), "a name"),
        (lambda: mines.Position(1, Board().to_numpy()), "a string"),
        (lambda: mines.Position(1, "1H"), "a list of strings"),
        (lambda: mines.Position("1", ["1H"]), "a whole number"),
        (lambda: mines.analyze("2x1x1\n1H"), "a Position"),
    ],
)
def test_a_wrong_type_is_told_what_is_wanted(call, wanted):
    with pytest.raises(TypeError, match=f"must be .*{wanted}"):
        call()

"""The library, and judging other people's moves."""

import json
import random
import warnings

import pytest

from solvecade import hanoi
from tests.command import records, run

# Three disks from the first peg to the third: the disk, and its two pegs from 0.
MOVES = [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)]


def each(form, between="\n"):
    return between.join(
        form.format(n=n, d=d, a="ABC"[i], b="ABC"[j], i=i, j=j, k=i + 1, m=j + 1)
        for n, (d, i, j) in enumerate(MOVES, 1)
    )


def quietly(text, **puzzle):
    with warnings.catch_warnings(action="ignore"):
        return hanoi.check(text, **puzzle)


LINES = [
    "{a} {b}",
    "{a}{b}",
    "{k} {m}",
    "{i},{j}",
    "{n}. Move disk {d} to {b}",
    "Move disk {d} to peg {m}",
    "{n}. {a} -> {b} (disk {d})",
    "\\( {a} \\rightarrow {b} \\)",
    "{k}.0,{m}.0",
    "\x1b[32m{a} to {b}\x1b[0m ✅",
    "{d} {a} {b}",
    "{n},{a},{b}",
    "Move {k} -> {m}",
    "Then, move disk {d} from {a} to {b}",
    "{a}\t{b}\t",
    '"{a}";"{b}"',
    "{a} -> {b}",
    "{k}-{m}",
    "{n}. {a} → {b}",
    "{n}) {k} {m}",
    "({i}, {j})",
    "- ('{a}', '{b}'),",
    "[{d}, {i}, {j}]",
    "Move disk {d} from {a} to {b}",
    "{n}. **Move disk {d}** from peg {a} to peg {b}.",
    "Step {n}: Move the top disk from Rod {k} to Rod {m}",
    "Move {n}: Disk {d}: {a} => {b}  # so far, so good",
    "Move {n}: {k} -> {m}",
    "{n}. Move disk {d} (the one on top) from {a} (source) to {b} (now it is there)",
    "{n}. ${a} \\to {b}$",
    "| {n} | {d} | {a} | {b} |",
    "| {n} | Move disk {d} from {a} to {b} |",
]
WHOLE = [
    each("{a}->{b}", ", "),
    each("{a}->{b}", " "),
    each("{a} {b}", "; "),
    each("({a},{b})", ", "),
    f"Here it is.\n{json.dumps(MOVES)}",
    json.dumps(MOVES, indent=2),
    json.dumps(each("{a}->{b}").split()),
    each("Move disk {d} from {a} to {b}.", " "),
    f"moves = [[0, 2]]\nNo, that is wrong:\n{MOVES}",
    f"<answer>{MOVES}</answer>\nThe form is moves = [[disk id, from peg, to peg], ...]",
    "From:\n[[3, 2, 1], [], []]\n" + each("{a} {b}") + "\nTo:\n[[], [], [3, 2, 1]]",
    str([(i + 1, j + 1) for _, i, j in MOVES]),
    json.dumps([[d - 1, i, j] for d, i, j in MOVES]),
    json.dumps([{"disk": d, "from": "ABC"[i], "to": "ABC"[j]} for d, i, j in MOVES]),
    f"From [[3, 2, 1], [], []], try moves = [[1, 0, 1]]. No.\n```python\nmoves = {MOVES}\n```",
    "moves = [\n" + each("    [{d}, {i}, {j}],  # Move disk {d} from {a} to {b}") + "\n]\nDone.",
    "From A to C takes 7 moves.\n\n### Moves\n```\n" + each("{a} {b}") + "\n```\nDone!",
    "from,to\r\n" + each("{a},{b}", "\r\n"),
    "| Step | Disk | From | To |\n|---|---|---|---|\n" + each("| {n} | {d} | {a} | {b} |"),
    "Move 3 disks from A to C:\n" + each("{n}. {a} to {b}\n   State: A: [3], B: [], C: []"),
]


@pytest.mark.parametrize("text", [*map(each, LINES), *WHOLE], ids=lambda text: text[:30])
def test_each_form_of_the_shortest_way_is_read(text):
    found = quietly(text)
    assert (found.error, found.solved, found.count, found.fewest) == (None, True, 7, 7)


@pytest.mark.parametrize(
    ("text", "played", "error"),
    [
        ("A C\nA C\nA B", 1, "move 2, on line 2: disk 2 can't go on the smaller disk 1"),
        ("B C", 0, "peg B has no disk"),
        ("Move disk 2 to C", 0, "the top disk of peg A is disk 1"),
        ("Move disk 4 to C", 0, "not one of the 3"),
        ("1. A -> B (disk 2)", 0, "the top disk of peg A is disk 1"),
        ("A A", 0, "on peg A already"),
        ("A C\nA D", 1, "there is no peg D"),
        ("[[1, 0, 2], [2, 0, 3]]", 1, "move 2: there is no peg 3"),
        ("Move disk 2 from A to C", 0, "the top disk of peg A is disk 1"),
        (each("{a} {b}") + "\nA B", 7, "peg A has no disk"),
    ],
)
def test_the_first_illegal_move_is_named(text, played, error):
    found = hanoi.check(text)
    assert (found.legal, found.solved, found.played) == (False, False, played)
    assert error in found.error


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A C\nA\nC B", "line 2: 'A' is not a move"),
        ("1. A to C\n2. Move the other two disks over", "line 2"),
        ("A C\nThen take the next from A to B, of course\nC B", "line 2"),
        ("A C\nMove disk 2 from A to", "line 2"),
        ("A C\nLast of all, disk 2 goes from A to B", "line 2"),
        ("from,to\nNaN,3\n1,2", "line 2"),
        ("#N/A,3\n1,2", "line 1"),
        ("to,from\n3,1", "line 1"),
        ("Move disk 1 from A to B (then disk 2 from A to C)", "line 1"),
        ("I cannot solve this.", "line 1"),
        ("moves = [[1, 0, 2], [2, 0", "cut off"),
        ("[[1, 0, 2], [2]]", "move 2: '.2.' is not a move"),
    ],
)
def test_what_may_hide_a_move_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        quietly(text)


def test_what_is_skipped_or_assumed_is_told():
    with pytest.warns(UserWarning, match="line 1: 'Here you are.' is taken for a remark"):
        hanoi.check("Here you are.\nA C")
    with pytest.warns(UserWarning, match="taken to count from 1"):
        assert hanoi.check("1 2").state == "BAA"


@pytest.mark.parametrize("pegs", [3, 4])
def test_random_moves_are_judged_as_plain_stacks_would(pegs):
    rng = random.Random(pegs)
    for _ in range(100):
        moves = [rng.sample(range(pegs), 2) for _ in range(rng.randrange(6))]
        stacks, played = [[3, 2, 1], *([] for _ in range(pegs - 1))], 0
        for source, target in moves:
            if not stacks[source] or (stacks[target][-1:] < stacks[source][-1:] and stacks[target]):
                break
            stacks[target].append(stacks[source].pop())
            played += 1
        found = hanoi.check(moves, pegs=pegs)
        assert (found.legal, found.played, found.count) == (
            played == len(moves),
            played,
            len(moves),
        )
        rest = hanoi.solve(stacks, "ABCD"[pegs - 1])
        assert found.left == rest.count
        assert hanoi.check([*moves[:played], *rest.moves()], pegs=pegs).solved


@pytest.mark.parametrize("flag", ["", "--json"])
def test_the_command_reads_what_solve_writes(flag):
    puzzle = "--pegs 4 --from random --to random --disks 6 --seed 1"
    moves = run(f"hanoi solve {puzzle} {flag}").stdout
    done = run(f"hanoi check {puzzle} --json -", stdin=moves.encode("utf-16"))
    [found] = records(done)
    assert (done.returncode, found["solved"], found["count"]) == (0, True, found["fewest"])


def test_the_command_says_how_far_off_a_list_is():
    done = run("hanoi check --disks 1 -", stdin="A B\nB C")
    assert (done.returncode, done.stdout) == (0, "Solved in 2 moves: 1 more than the fewest, 1.\n")
    done = run("hanoi check -", stdin="A C")
    assert (done.returncode, "at CAA, 6 moves from the goal" in done.stdout) == (1, True)

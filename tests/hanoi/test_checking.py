"""The library, and judging other people's moves."""

import json
import random
from pathlib import Path

import pytest

from solvecade import hanoi
from tests.command import records, run

SAMPLES = Path(__file__).parents[1] / "samples"

# Three disks from the first peg to the third: the disk, and its two pegs from 0.
MOVES = [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)]


def each(form, between="\n"):
    return between.join(
        form.format(n=n, d=d, a="ABC"[i], b="ABC"[j], i=i, j=j, k=i + 1, m=j + 1)
        for n, (d, i, j) in enumerate(MOVES, 1)
    )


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
    "Move {n} from {a} to {b}",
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
    "{n}. Move disk {d} (the one on top) from {a} (source) to {b} (target)",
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
    "to,from\n" + each("{m},{k}"),
    "Target;Note;Disk;Source\n" + each("{b};so far, so good;{d};{a}"),
    "| # | To | From |\n|---|---|---|\n" + each("| {n} | {b} | {a} |"),
    each('{{"to_peg": {j}, "step": {n}, "from_peg": {i}}}'),
    each("{k} {m}") + "\n**Total moves:** 1,023\nFinal answer: 7",
    "A to C takes 7 moves.\nA C\nA B\nC B\nNow the largest:\nA C\nThe rest:\nB A\nB C\nA C",
    each("{n}. Move disk {d} from {a} to {b}: [[3, 2], [], [1]]"),
    f"[[1, 0, 1], [2, 0, 2]]\nFinal answer:\n{each('{a} {b}')}",
    f"A B\nA C\n\n### Final Answer\n{MOVES}",
    f"I try A B.\nA B\nSo the final answer is {each('{a}->{b}', ', ')}.",
    f"\\boxed{{{MOVES}}}",
    f"A C\nA B\nHmm, so here's the final answer:\n{each('{a} {b}')}",
    f"<answer>\nA B\nFinal answer: {MOVES}</answer>",
    f"From A to C:\n{each('{a} {b}')}\nNow everything is on C.",
    f"moves = {MOVES}\nEach move is [disk id, from peg, to peg].",
    f"A B\nA C\n</think>\n{each('{a} {b}')}",
    f"I use <answer></answer> tags.\nA B\n<answer>\n{each('{a} {b}')}\n</answer>\nC A",
    f"{MOVES}\nThat is my final answer.\n<think>Or A B",
    f"With one disk, moves = [[1, 0, 2]].\nHere is the complete list:\nmoves = {MOVES}",
    f"1. Move n-1 disks from A to B\n2. Move disk 3 from A to C\nmoves = {MOVES}",
    f"moves = {MOVES}\nThis moves all 3 disks from peg 0 to peg 2 in 2^3 - 1 = 7 moves.",
    f"def hanoi(n, from_peg, to_peg, spare):\n    ...\nhanoi(3, 0, 2, 1)\nmoves = {MOVES}",
    f"{each('{a} {b}')}\n\n{each('{a}->{b}', ', ')}",
    f"Moves: {each('{a} {b}', ', ')}\n{each('{n}. {a} {b}')}",
    each("{a} {b}", "\n\n# a comment on A and B\n"),
    each("{n}. {a} {b}", "\nThat was easy.\n"),
    each("1. {a} to {b}"),
    "disk,from,to,note,state\n" + each("{d},{a},{b},fine"),
    each("{a} {b}", "\nThat frees the big one.\nNow move the next disk:\n"),
    "| End | Start |\n|---|---|\n" + each("| {b} | {a} |"),
    f"moves = {MOVES}\nFor example, [1, 0, 2] means: move disk 1 from peg 0 to peg 2.",
    "Move 3 disks from A to C:\n" + each("{n}. {a} to {b}\n   State: A: [3], B: [], C: []"),
]


@pytest.mark.parametrize("text", [*map(each, LINES), *WHOLE], ids=lambda text: text[:30])
def test_each_form_of_the_shortest_way_is_read(text):
    found = hanoi.check(text)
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
        ("to,from\n3,1\n2 1", "line 3"),
        ("from,to\nA,C\nabout 1,A,B", "line 3"),
        ("about 1,A,B\n2,A,C", "line 1"),
        (each("{a} {b}") + "\nFinally shift the top one from C to A", "line 8"),
        (each("{a} {b}") + "\nLast, the top of the tower goes from C to A.", "line 8"),
        (f"moves = {MOVES}\nFinally shift the top one from C to A", "line 2"),
        (f"moves = {MOVES}\nKey steps:\n- Oops, disk 1 goes from C to A too", "line 3"),
        ("A C\nA B\n...\nA C", "line 3: '...' is not a move"),
        ("[[1, 0, 2],\n# ... and so on\n[1, 0, 2]]", "cut off"),
        ("1,A,B\n2,B,C", "may name the disks or number the moves"),
        ("step,disk,from\n1,1,1\n2,2,1\n3,1,3\n4,3,1", "line 1"),
        ("\n# nothing\n", "no moves"),
        ("A to C (and A to B)\nC B", "line 1"),
        ("<answer>A B</answer>\nFinal answer: A C", "follows the <answer> tags"),
        (f"{MOVES}\nA check of the final answer:\nA C", "differ"),
        ("..., [1, 1, 0], [2, 1, 2]", "line 1"),
        ("1. A C\n2. A B\n4. A C", "line 3: move 4 is out of order"),
        ("Move disk 1 from S to T", "two pegs from A to C"),
        ("<think>\nA C\nA B", "only reasoning"),
        ("Run this:\nmoves = []\nsolve(3)", "no moves"),
        ("Move disk 1 from A to B (then disk 2 from A to C)", "line 1"),
        ("I cannot solve this.", "no moves"),
        ("moves = [[1, 0, 2], [2, 0", "cut off"),
        ("[[1, 0, 2], [2]]", "move 2: '.2.' is not a move"),
        (f"moves = {MOVES} then C to A", "line 1"),
        (f"moves = {MOVES}, [1, 2, 0]", "line 1"),
        (f"moves = {MOVES} * 2", "more than moves"),
        (f"First shift the top one from A to C.\nmoves = {MOVES[1:]}", "line 1"),
        (f"Each is [from, to, disk].\nmoves = {[(i, j, d) for d, i, j in MOVES]}", "another order"),
        (each("Move {d} to {m}"), "line 1"),
        (each("{d} {b}"), "line 1"),
        ("Pegs:\n1 2 3\n" + each("{k} {m}"), "first column"),
        ("1,A,C\n2,A,B\n3,C,B\n5,B,A", "first column"),
        ("from,to\nA,C,A,B", "line 2"),
        ("Ziel,Quelle\n3,1", "line 1"),
        ("1. A C\n2. A B\nNo, scratch that.\n3. A B", "line 3"),
        ("A C\nA B\nOops, that last one should be:\nC B", "line 3"),
        (f"<answer>A B</answer> or <answer>{MOVES}</answer>", "keep only one"),
    ],
)
def test_what_may_hide_a_move_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        hanoi.check(text)


@pytest.mark.parametrize(
    "text",
    [
        f"[[1, 0, 1], [2, 0, 2]]\n{MOVES}",
        f"moves = {MOVES}\nOr:\nmoves = [[1, 0, 1]]",
        f"{MOVES}\nA B\nA C",
        f"A B\nA C\nB C\nOr perhaps:\n{each('{a} {b}')}",
        f"{each('{a} {b}')}\n\nA B\nA C",
        f"1. A B\n2. A C\n{each('{n}. {a} {b}')}",
        "A C\nA B\nThat last one should be:\nC B",
        "A C\nA B\nOr else:\nC B\nA C\nB A\nB C\nA C",
        "A C\nAs before:\nA C",
        "# Attempt 1\nA B\nA C\n# Attempt 2\nA C\nA B",
        "```\nA B\nA C\n```\n```\nA C\nA B\n```",
        f"A B\nA C\n\n{each('{a} {b}')}",
        "The first 2 moves:\nA C\nA B\nThe last 2 moves:\nB C\nA C",
        f"The complete list:\n{MOVES}\nAnother complete list:\n{[(1, 0, 1), *MOVES[1:]]}",
    ],
)
def test_two_lists_with_nothing_to_choose_between_them_are_refused(text):
    with pytest.raises(ValueError, match="differ"):
        hanoi.check(text)


@pytest.mark.parametrize(
    "line",
    [
        "One more: 3-1",
        "one more: CA",
        "Also 3/1",
        "Also [3]-[1]",
        "P.S. disk 1: C A",
        "pegC pegA too",
        "把C移到A",
        "Then X to Y",
        "Lastly, third to first",
        "Next: source -> target",
        "Then disk 1 goes home to the first peg",
        "Then all disks to B",
        "Then transfer to C the small disk",
        "The top of all the disks goes from A to C",
        "[1, 2, 0] means another move",
        "#8: the top of C goes to A",
        "Swap the last two moves.",
        "The remaining moves follow the same pattern",
    ],
)
def test_a_line_that_may_be_a_move_is_never_skipped(line):
    for solution in (each("{a} {b}"), each("{n}. {k} {m}"), f"moves = {MOVES}"):
        with pytest.raises(ValueError, match="can't be skipped"):
            hanoi.check(f"{solution}\n{line}")


@pytest.mark.parametrize("rest", ["C B", "A B", "B B"])
def test_whether_moves_are_legal_does_not_decide_how_they_are_read(rest):
    assert hanoi.check(f"A C\nA B\nNow the next one:\n{rest}\nA C").count == 4
    with pytest.raises(ValueError, match="different lists"):
        hanoi.check(f"A C\nA B\nHmm.\n{rest}\nA C")


def test_left_middle_and_right_are_only_for_three_pegs():
    with pytest.raises(ValueError, match="only three pegs"):
        hanoi.check("left to right", pegs=4)


def test_no_moves_are_needed_where_the_start_is_the_goal():
    assert [hanoi.check(text, "CC", "CC").solved for text in ("", "[]")] == [True, True]


def test_an_answer_keeps_its_line_numbers():
    found = hanoi.check("<think>\nA B\n</think>\nA B\nFinal answer:\nA C\nA C")
    assert found.error.startswith("move 2, on line 7:")


def test_pegs_that_may_count_from_0_or_from_1_must_give_one_verdict():
    puzzle = {"start": "B", "goal": "C"}
    for text in ("[[1,2]]", "1 2"):
        with pytest.raises(ValueError, match="--zero-based or --one-based"):
            hanoi.check(text, **puzzle)
        assert hanoi.check(text, **puzzle, zero_based=True).solved
        assert "peg A has no disk" in hanoi.check(text, **puzzle, zero_based=False).error
    assert "illegal too if they count from 1" in hanoi.check("2 1").error
    assert hanoi.check([(1, 2)], **puzzle).solved
    assert hanoi.check([(2, 3)], **puzzle, zero_based=False).solved


@pytest.mark.parametrize(("flag", "status"), [("", 2), ("--zero-based", 0), ("--one-based", 1)])
def test_a_flag_says_how_the_pegs_are_counted(flag, status):
    assert run(f"hanoi check --from B --to C {flag} -", stdin="[[1,2]]").returncode == status


@pytest.mark.parametrize(
    "name",
    [
        "think.txt",
        "scratch_list.txt",
        "summary.txt",
        "to_from.txt",
        "peg_words.txt",
        "extra_columns.csv",
    ],
)
def test_a_sample_is_solved_in_three(name):
    found = hanoi.check((SAMPLES / f"hanoi_{name}").read_text(encoding="utf-8"), disks=2)
    assert (found.solved, found.count) == (True, 3)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("to_from_mixed.txt", "line 2: 'Then take the big one to C from A' is not a move"),
        ("peg_letters.txt", "line 1: .* two pegs from A to C"),
        ("plan.pddl.txt", r"line 1: '\(move d1 peg1 peg2\)' is not a move"),
    ],
)
def test_a_sample_that_is_not_understood_gets_no_verdict(name, cause):
    with pytest.raises(ValueError, match=cause):
        hanoi.check((SAMPLES / f"hanoi_{name}").read_text(encoding="utf-8"), disks=2)


TITLES = [
    "",
    "My solution",
    "# Tower of Hanoi",
    "## Moving 4 disks from A to C",
    "Here is the complete list of moves:",
    "<think>\nA B\nmoves = [[1, 0, 1]]\n</think>",
    "Draft: [[2, 0, 1]]\nFinal answer:",
    "Start: [[3, 2, 1], [], []]",
]
REMARKS = [
    "",
    "# a comment on A and B",
    "So far, so good.",
    "Now for the next disk:",
    "Peg 0: [3], Peg 1: [2, 1], Peg 2: []",
    "---",
    "Done in 1,023 moves!",
    "It takes 2^3 - 1 = 7.",
]
UNREADABLE = [
    "Shift the top one from {a} to {b}",
    "the small disk goes to {b}",
    "about {d},{a},{b}",
    "{a} onto the top of {b}",
    "Finally, peg {k} gives a disk to peg {m}.",
    "then {k} to {m} I think",
    "{a} ->",
    "swap {a} and {b}",
    "{k} {m} again",
    "Disk {d} goes on the spare peg",
    "Carry it over to the right",
    "One more: {k}-{m}",
    "plus {a}{b}",
    "also ({k}; {m}) maybe",
    "P.S. {i}/{j}",
    "dann von {a} nach {b}",
    "With all disks in mind, {a} feeds {b}",
    "move({k}, {m})",
]


@pytest.mark.parametrize("seed", range(4))
def test_a_written_way_reads_back_right_or_is_refused(seed):
    """Each walk is legal, and its end is the goal, so any other moves give another verdict."""
    rng, read = random.Random(seed), 0
    for _ in range(150):
        stacks, form, lines = [[4, 3, 2, 1], [], []], rng.choice(LINES), [rng.choice(TITLES)]
        count = rng.randint(1, 12)
        unreadable = rng.randint(1, count) if rng.random() < 0.3 else None
        for n in range(1, count + 1):
            tops = [stack[-1] if stack else 9 for stack in stacks]
            i, j = rng.choice([(i, j) for i in range(3) for j in range(3) if tops[i] < tops[j]])
            stacks[j].append(stacks[i].pop())
            parts = {"n": n, "d": tops[i], "a": "ABC"[i], "b": "ABC"[j], "i": i, "j": j}
            written = rng.choice(UNREADABLE) if n == unreadable else form
            lines.append(written.format(**parts, k=i + 1, m=j + 1))
            lines += rng.choices(REMARKS, k=rng.random() < 0.2)
        text = rng.choice(["\n", "\r\n", "\n\n"]).join(lines)
        try:
            found = hanoi.check(text, "AAAA", stacks)
        except ValueError:
            continue
        assert (unreadable, found.solved, found.count) == (None, True, count), text
        read += 1
    assert read > 45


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

"""Finding the one list of moves in an answer. docs/formats.md has the rules."""

import dataclasses
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from solvecade.core.answers import blanked, find_answer
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Deadline
from solvecade.core.text import LARGEST_BOARD_FILE
from solvecade.hanoi import notation, solver
from solvecade.hanoi.checking import Check, Listed, check_moves
from solvecade.hanoi.rules import NAMES, Puzzle, is_tower

_INVISIBLE = re.compile(r"[\ufeff\u200b\x1a]|\x1b\[[0-9;]*m")
_COMMENT = r"(?:(?<!#)#(?![#0-9A-Z]|[ \"]*[|,;\t])|(?<!:)//)(?! *(?:\.\.\.|…|Attempt)).*"
"""Not a Markdown heading, a column's name, a spreadsheet's error, or a sign of other moves."""
_GROUP = r"[\[({][^\[\](){}]*+[\])}]"
_LIST = rf"(?:: *+)?\[\s*+(?P<groups>(?:{_GROUP}[\s,]*+)++)(?P<end>\](?! ?[*+] ?\w|\[:))?"
"""A list has no `end` if it is cut off, or is only part of an expression such as `[...] * 2`."""


class _Run(NamedTuple):
    """Moves with nothing between them, as in one list in brackets."""

    line: int
    moves: list[Listed]
    is_named: bool = False
    """It is written `moves = [...]`, or is the "moves" of a JSON object."""
    is_bare: bool = False
    """Nothing says whether the 2 in a row such as `2,A,C` is a disk or the move's number."""
    follows_a_pause: bool = False
    """Only blank lines, comments or signposts divide it from the run before."""


def check_text(text: str, puzzle: Puzzle, zero_based: bool | None) -> Check:
    """Judge the moves in a text. With `zero_based` None, they must show how pegs are counted."""
    lists = [_without_counter(run, puzzle) for run in _lists_in(_answer_in(text, puzzle), puzzle)]
    names = {name.lower() for run in lists for move in run.moves for name in move.names}
    if puzzle.pegs > 3 and names & notation.PEG_WORDS.keys():
        raise InputError("left, middle and right can name only three pegs: call the pegs A, B, ...")
    numbers = {int(name) for name in names if name.isdigit()}
    if zero_based is None and (not numbers or numbers & {0, puzzle.pegs}):
        zero_based = 0 in numbers
    if zero_based is not None:
        return check_moves(puzzle, _agreed(lists, puzzle, 0 if zero_based else 1))
    from_0, from_1 = (check_moves(puzzle, _agreed(lists, puzzle, first)) for first in (0, 1))
    if from_0 == from_1:
        return from_0
    if dataclasses.replace(from_0, error=from_1.error) == from_1:
        either = f"{from_0.error}, if pegs count from 0, and it is illegal too if they count from 1"
        return dataclasses.replace(from_0, error=either)
    raise InputError(
        "the pegs may count from 0 or from 1, and the verdicts differ: give --zero-based or "
        "--one-based (in Python, zero_based=True or False)"
    )


def _answer_in(text: str, puzzle: Puzzle) -> str:
    """The text without reasoning, drafts, comments or states. Its lines keep their numbers."""

    def holds_moves(part: str) -> bool:
        lines = (line for line in part.split("\n") if not notation.is_a_count(line))
        return any(notation.may_hide_a_move(line, puzzle) for line in lines)

    def unless_a_state(found: re.Match[str]) -> str:
        """A state has a list for each peg. Unlike a list of moves, it has no number twice."""
        disks, stacks = re.findall(r"\w+", found[0]), re.findall(_GROUP, found["groups"])
        is_a_state = found["end"] and len(stacks) == puzzle.pegs and len({*disks}) == len(disks)
        return blanked(found[0]) if is_a_state else found[0]

    if len(text) > LARGEST_BOARD_FILE:
        raise InputError("the text is larger than the limit of 16 MiB")
    if "\0" in text:
        raise InputError("this is not a text file")
    text = find_answer(_INVISIBLE.sub("", io.StringIO(text, newline=None).read()), holds_moves)
    if re.search(r"(?i)[\[(](?:from|to)\w*(?: peg)?,[\w, ]{0,20}\b(?:from|dis[ck])", text):
        raise InputError("the text gives a move's parts in another order than [disk, from, to]")
    return re.sub(_LIST, unless_a_state, re.sub(_COMMENT, "", text))


def _lists_in(text: str, puzzle: Puzzle) -> list[_Run]:
    # A run that is shorter than this can't be a whole solution, whichever moves it has.
    enough = max(3, solver.solve(puzzle, Deadline()).count)
    lists = [*_lists_in_brackets(text)]
    answer_line = next((run.line for run in lists if run.is_named and len(run.moves) >= enough), 0)
    other_lines = re.sub(_LIST, lambda found: f" list {blanked(found[0])}", text).split("\n")
    last_length = 0
    for run in _runs_of_lines(other_lines, answer_line, puzzle):
        if run.follows_a_pause and max(last_length, len(run.moves)) < enough:
            lists[-1].moves.extend(run.moves)
        else:
            lists.append(run)
        last_length = len(run.moves)
    is_an_empty_list = re.fullmatch(r"(?:.*moves\W{1,4})?\[\s*\]\}?", text.strip())
    if not (lists or is_an_empty_list or (puzzle.start == puzzle.goal and not text.strip())):
        raise InputError("there are no moves to judge: write each as in A C, or as [1, 0, 2]")
    return [run for run in lists if run.line >= answer_line or len(run.moves) >= enough]


def _lists_in_brackets(text: str) -> Iterator[_Run]:
    line, start = 1, 0
    for found in re.finditer(_LIST, text):
        line, start = line + text.count("\n", start, found.start()), found.start()
        if re.fullmatch(rf"{notation.USUAL_ORDER}[\s,]*", found["groups"].lower()):
            continue
        if not found["end"]:
            raise InputError(f"line {line:,}: the list is cut off, or has more than moves in it")
        name = re.search(r'\bmoves(?: *= *|")$', text[max(0, start - 20) : start])
        run = _Run(line, [], is_named=bool(name))
        for number, group in enumerate(re.findall(_GROUP, found["groups"]), 1):
            if not (move := notation.read_move(group)):
                raise InputError(f"line {line:,}, move {number:,}: {quote(group)} is not a move")
            run.moves.append(move)
        yield run


def _runs_of_lines(lines: list[str], answer_line: int, puzzle: Puzzle) -> list[_Run]:
    """The lines before `answer_line` are working, so they need not be understood."""
    runs: list[_Run] = []
    header, remarks = None, ["the start of the text"]
    next_number: int | None = None
    for line, text in enumerate(lines, 1):
        number, moves = notation.read_row(text, header)
        is_another_1 = (number, next_number) == (1, 2) and not any(remarks)  # As Markdown allows.
        follows_on = number == next_number or is_another_1
        if moves and (follows_on or number is None or number <= 1):
            if not follows_on or (number is None and remarks):
                is_bare = not (header or re.search(r"(?i)dis[ck]|^\W*[(\[]", text))
                is_a_pause = follows_on and all(map(notation.is_a_signpost, remarks))
                runs.append(_Run(line, [], is_bare=is_bare, follows_a_pause=is_a_pause))
            runs[-1].moves.extend(move._replace(line=line) for move in moves)
            next_number, remarks = None if number is None else number + 1, []
            continue
        remarks.append(text.strip())
        if notation.is_a_header(text):
            header = text
        elif line < answer_line:
            continue
        elif moves:
            raise InputError(f"line {line:,}: move {number:,} is out of order, or one is missing")
        elif (number and follows_on) or notation.may_hide_a_move(text, puzzle):
            raise InputError(
                f"line {line:,}: {quote(text.strip(), 60)} is not a move, and can't be skipped: "
                f"give two pegs from A to {NAMES[puzzle.pegs - 1]}, as in A C, start the line with "
                "`# `, or put the moves between <answer> and </answer>"
            )
    return runs


def _without_counter(run: _Run, puzzle: Puzzle) -> _Run:
    """A first column that counts up past the largest disk only numbers the moves."""
    column = [move.disk for move in run.moves if move.disk is not None]
    if not (run.is_bare and column):
        return run
    counts_up = column[0] <= 1 and column == [*range(column[0], column[0] + len(run.moves))]
    if counts_up and len(column) > puzzle.disks:
        return run._replace(moves=[move._replace(disk=None) for move in run.moves])
    may_count = column == sorted(column) and (len({*column}) > 1 or not is_tower(puzzle.start))
    if may_count or len(column) != len(run.moves):
        raise InputError(
            f"line {run.line:,}: the first column may name the disks or number the moves: put a "
            "header above it, `disk,from,to` or `move,from,to`"
        )
    return run


def _agreed(lists: list[_Run], puzzle: Puzzle, first_peg: int) -> list[Listed]:
    """The moves that every list says, counted from 0."""
    first: list[Listed] = []
    for run in lists:
        first_disk = 0 if any(move.disk == 0 for move in run.moves) else 1
        moves = [move.counted_from_0(first_peg, first_disk) for move in run.moves]
        # A move or two may well be made twice, rather than said twice.
        is_comparable = len(moves) == len(first) >= min(3, puzzle.disks)
        if first and not (is_comparable and all(map(_agree, moves, first))):
            earlier, later = sorted((lists[0].line, run.line))
            raise InputError(
                f"the moves on lines {earlier:,} and {later:,} may start different lists: put "
                "`Final answer:` before the one to judge, or if they are one list, number the moves"
            )
        first = first or moves
    return first


def _agree(one: Listed, other: Listed) -> bool:
    pairs = (one.source, other.source), (one.target, other.target), (one.disk, other.disk)
    return all(a == b or None in (a, b) for a, b in pairs)

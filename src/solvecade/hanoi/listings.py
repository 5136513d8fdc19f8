"""Finding the one list of moves in what a person or a language model wrote.

1. `find_answer` leaves out reasoning and drafts.
2. `_Reader` sorts the rest into blocks of moves and remarks, and refuses any other line.
3. `_the_list` joins the blocks into lists, which must all say the same.

docs/formats.md has the forms.
"""

import dataclasses
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from solvecade.core.answers import find_answer
from solvecade.core.errors import InputError, quote
from solvecade.core.text import LARGEST_BOARD_FILE
from solvecade.hanoi import remarks
from solvecade.hanoi.checking import Check, Listed, check_moves, play_moves
from solvecade.hanoi.notation import PEG_WORDS, Row, Table, Written, plain, read_move, read_row
from solvecade.hanoi.rules import NAMES, Puzzle, State

_INVISIBLE = re.compile(r"[\ufeff\u200b\x1a]|\x1b\[[0-9;]*m")
"""The last are a terminal's colours."""
_COMMENT = re.compile(r"(?:(?<!#)#(?![#0-9]|[ \"]*[|,;\t]|N/A|[A-Z/0]+[!?])|(?<!:)//).*")
"""A `#` may also be a heading in Markdown, a column's name, or a spreadsheet's error."""
_GROUP = r"[\[({][^\[\](){}]*+[\])}]"
_BRACKETED = re.compile(rf"\[\s*+(?P<groups>(?:{_GROUP}[\s,]*+)++)(?P<end>\])?")
_EMPTY_LIST = re.compile(r"(?:.*moves\W{1,4})?\[\s*\]\}?|")
_ONE_STACK = re.compile(r"(?i)(?:(?:peg|rod) ?\w|\b[a-h])[*\" ]*+[:=][*`( ]*+(?:\[[\d, ]*\]|empty)")
"""What is on a peg, as in `A: [3, 2]`."""
_LABEL = re.compile(
    r"(?i)\W*+(?:the )?(?:moves|solution|sequence|steps|in short)(?: is| are)?\W{0,3}?[:=]"
    r"(?!\W*+[0-9]+-[0-9]+\W*$)"
)
"""It comes before moves on their line. In `Steps: 1-3`, what follows is a range."""
_LIST_ITEM = re.compile(r"\s*(?:[-+*•]|[0-9]+[.)]) |\s+|\.\.\.")


@dataclass
class _Block:
    """Moves with nothing between them: a list in brackets, or a run of lines."""

    line: int
    announced_on: int
    """The line that calls a run of lines complete, or else the block's own first line."""
    introduction: str
    """The remarks between the last block and this one."""
    is_bracketed: bool
    is_numbered: bool
    moves: list[tuple[Written, int | None]] = field(default_factory=list)
    """Each with its line, unless it is in brackets."""
    fault: str = ""

    @property
    def is_called_complete(self) -> bool:
        """A list in brackets that corrects an earlier one is complete too."""
        is_a_correction = self.is_bracketed and remarks.SECOND_THOUGHTS.search(self.introduction)
        return bool(is_a_correction or remarks.CALLS_IT_COMPLETE.search(self.introduction))

    @property
    def is_presented_as_the_answer(self) -> bool:
        is_named = self.is_bracketed and remarks.NAMES_IT_MOVES.search(self.introduction)
        return bool(is_named or self.is_called_complete)


def check_text(text: str, puzzle: Puzzle, zero_based: bool | None) -> Check:
    """Judge the moves in a text. With `zero_based` None, they must show how pegs are counted."""
    if len(text) > LARGEST_BOARD_FILE:
        raise InputError("the text is larger than the limit of 16 MiB")
    if "\0" in text:
        raise InputError("this is not a text file")
    text = _INVISIBLE.sub("", io.StringIO(text, newline=None).read())
    answer = _COMMENT.sub(_unless_moves_are_left_out, find_answer(text, _holds_moves))
    if not answer.strip() and puzzle.start != puzzle.goal:
        raise InputError("there are no moves to judge: the text is empty, or has only comments")
    blocks = _Reader(puzzle.pegs).read(answer)

    names = {name for block in blocks for move, _ in block.moves for name in move[:2]}
    numbers = {int(name) for name in names if name and name.isdigit()}
    if zero_based is None and (not numbers or numbers & {0, puzzle.pegs}):
        zero_based = 0 in numbers
    if zero_based is not None:
        return check_moves(puzzle, _the_list(blocks, puzzle, 0 if zero_based else 1))
    from_0, from_1 = (check_moves(puzzle, _the_list(blocks, puzzle, first)) for first in (0, 1))
    if from_0 == from_1:
        return from_0
    if dataclasses.replace(from_0, error=from_1.error) == from_1:
        either = f"{from_0.error}, if pegs count from 0, and it is illegal too if they count from 1"
        return dataclasses.replace(from_0, error=either)
    raise InputError(
        "the pegs may count from 0 or from 1, and the verdicts differ: give --zero-based or "
        "--one-based (in Python, zero_based=True or False)"
    )


def listed_from(texts: Iterable[str], pegs: int, first_peg: int) -> Iterator[Listed]:
    """For texts that are one move each."""
    for text in texts:
        if not (move := read_move(text)):
            raise InputError(f"{quote(text)} is not a move: give two pegs, as in A, C")
        yield _listed(move, None, pegs, first_peg, first_disk=1)


def _unless_moves_are_left_out(comment: re.Match[str]) -> str:
    """A comment such as `# ... and so on` stands for moves, so it must be seen."""
    return "..." if re.match(r"[#/ ]*(?:\.\.\.|…)", comment[0]) else ""


def _holds_moves(text: str) -> bool:
    """A bare number is not a move, but a count of them."""
    lines = (line for line in text.split("\n") if not plain(line).strip("{}.").isdigit())
    return any(read_row(line) or remarks.may_hold_a_move(line) for line in lines) or bool(
        _BRACKETED.search(text)
    )


class _Reader:
    def __init__(self, pegs: int) -> None:
        self._pegs = pegs
        self._blocks: list[_Block] = []
        self._faults: list[tuple[int, str]] = []
        """The lines that may hold a move and can't be read, each with its message."""
        self._remarks: list[str] = []
        """Those since the last move. A blank line is an empty one."""
        self._called_complete_on: int | None = None
        self._is_explaining = False
        self._table: Table | None = None
        self._last_number: int | None = None

    def read(self, text: str) -> list[_Block]:
        text = _ONE_STACK.sub("", _BRACKETED.sub(self._unless_a_state, text))
        line, done = 1, 0
        for found in _BRACKETED.finditer(text):
            groups = re.findall(_GROUP, found["groups"])
            only_shows_the_form = re.search("[a-z]{3}", groups[0]) and not read_move(groups[0])
            if not only_shows_the_form:
                line = self._read_lines(text[done : found.start()], line)
                self._read_bracketed(groups, bool(found["end"]), line)
                line, done = line + found[0].count("\n"), found.end()
        self._read_lines(text[done:], line)
        self._leave_out_the_working()

        faults = [(block.line, block.fault) for block in self._blocks if block.fault] + self._faults
        if faults:
            raise InputError("line {:,}: {}".format(*faults[0]))
        if not (self._blocks or _EMPTY_LIST.fullmatch(text.strip())):
            line = 1 + text.removesuffix(text.lstrip()).count("\n")
            raise InputError(f"line {line:,}: {_is_no_move(text)}")
        return self._blocks

    def _unless_a_state(self, found: re.Match[str]) -> str:
        """A state has a list for each peg. No list of moves has a number only once, or a move of
        fewer than two numbers."""
        groups = re.findall(_GROUP, found["groups"])
        if len(groups) != self._pegs or re.search(r"[^0-9\s,\[\]()]|[0-9]{3}", found[0]):
            return found[0]
        stacks = [[*map(int, re.findall("[0-9]+", group))] for group in groups]
        disks = [disk for stack in stacks for disk in stack]
        is_falling = all(stack == sorted(set(stack), reverse=True) for stack in stacks)
        is_a_state = len(set(disks)) == len(disks) or (is_falling and min(map(len, stacks)) < 2)
        return "\n" * found[0].count("\n") if is_a_state else found[0]

    def _read_bracketed(self, groups: Sequence[str], is_closed: bool, line: int) -> None:
        block = self._start_block(line, is_bracketed=True)
        if not is_closed:
            block.fault = "the list of moves is cut off, or has more than moves in it"
        for number, group in enumerate(groups, 1):
            if move := read_move(group):
                block.moves.append((move, None))
            elif not block.fault:
                block.fault = f"move {number:,}: {quote(group)} is not a move, as in [1, 0, 2]"

    def _read_lines(self, text: str, first_line: int) -> int:
        """It returns the number of the last line."""
        for number, line in enumerate(text.split("\n"), first_line):
            is_an_explanation = self._is_explaining and _LIST_ITEM.match(line)
            if not is_an_explanation or remarks.SECOND_THOUGHTS.search(plain(line)):
                self._read_line(line, number)
            else:
                self._remarks.append(plain(line))
        return number

    def _read_line(self, line: str, number: int) -> None:
        if row := self._table.read_row(line) if self._table else read_row(line):
            self._add(row, number)
        elif (label := _LABEL.match(line)) and (row := read_row(line[label.end() :])):
            self._read_remark(line[: label.end()], number)
            self._add(row, number)
        elif table := Table.from_header(line):
            self._table = table
            self._remarks.append("")
        else:
            self._read_remark(line, number)

    def _read_remark(self, line: str, number: int) -> None:
        words = "" if re.fullmatch(r"\s*```\w*\s*", line) else plain(line)
        last = self._blocks[-1] if self._blocks else None
        is_a_heading = words.endswith(":") or line.startswith("##")
        is_a_step = last and not is_a_heading and remarks.INSTRUCTION.match(words)
        if last and not last.is_bracketed and remarks.LEAVES_MOVES_OUT.search(words):
            self._faults.append((number, f"{quote(line.strip(), 60)} leaves some moves out"))
        elif words and (is_a_step or remarks.may_hold_a_move(line)):
            self._faults.append((number, _is_no_move(line)))
        if remarks.CALLS_IT_COMPLETE.search(words):
            self._called_complete_on = number
        if remarks.SECOND_THOUGHTS.search(words):
            self._is_explaining = False
        elif is_a_heading and last and last.is_bracketed and last.is_presented_as_the_answer:
            self._is_explaining |= bool(remarks.EXPLAINS.search(words))
        self._remarks.append(words)

    def _add(self, row: Row, line: int) -> None:
        expected = None if self._last_number is None else self._last_number + 1
        if row.number not in (expected, None, 0, 1):
            self._faults.append((line, f"move {row.number:,} is out of order, or one is missing"))
        is_open = self._blocks and not self._blocks[-1].is_bracketed
        if not (is_open and row.number == expected and (expected or not self._remarks)):
            self._start_block(line, is_numbered=row.number is not None)
        self._blocks[-1].moves += [(move, line) for move in row.moves]
        self._last_number, self._remarks = row.number, []

    def _start_block(
        self, line: int, is_bracketed: bool = False, is_numbered: bool = False
    ) -> _Block:
        introduction = " ".join(filter(None, self._remarks))
        announced_on = line if is_bracketed else self._called_complete_on or line
        self._blocks.append(_Block(line, announced_on, introduction, is_bracketed, is_numbered))
        self._last_number = self._called_complete_on = None
        self._remarks, self._is_explaining = [], False
        return self._blocks[-1]

    def _leave_out_the_working(self) -> None:
        """What leads up to a list that is presented as the answer is working. An earlier list is
        left out only if it is shorter, and so can't be a rival answer."""
        for index, answer in reversed([*enumerate(self._blocks)]):
            if answer.is_presented_as_the_answer:
                is_complete = answer.is_called_complete
                self._faults = [fault for fault in self._faults if fault[0] > answer.announced_on]
                self._blocks[:index] = [
                    block
                    for block in self._blocks[:index]
                    if len(block.moves) >= len(answer.moves)
                    or (block.is_bracketed and not is_complete)
                ]
                return


def _is_no_move(text: str) -> str:
    return (
        f"{quote(text.strip(), 60)} is not a move: give two pegs, as in A C or `Move disk 1 from A "
        "to C`, or put the moves between <answer> and </answer>"
    )


def _the_list(blocks: Sequence[_Block], puzzle: Puzzle, first_peg: int) -> list[Listed]:
    first_disk = 0 if any(move.disk == 0 for block in blocks for move, _ in block.moves) else 1
    only_numbers_them = _first_column_numbers_the_moves(blocks, puzzle, first_peg, first_disk)
    lists: list[tuple[_Block, list[Listed]]] = []
    state = puzzle.start
    for block in blocks:
        moves = [_listed(*move, puzzle.pegs, first_peg, first_disk) for move in block.moves]
        if only_numbers_them:
            moves = [move._replace(disk=None) for move in moves]
        if lists and _carries_on(block, lists[-1][0], moves, state, puzzle):
            lists[-1][1].extend(moves)
        else:
            lists.append((block, moves))
            state = puzzle.start
        if block is not blocks[-1]:
            state = play_moves(state, moves, puzzle.pegs).state

    for block, moves in lists[1:]:
        if len(moves) != len(lists[0][1]) or not all(map(_agree, moves, lists[0][1])):
            raise InputError(
                f"the lists of moves on lines {lists[0][0].line:,} and {block.line:,} differ: put "
                "`Final answer:` before the one to judge, or <answer> and </answer> around it"
            )
    return lists[0][1] if lists else []


def _first_column_numbers_the_moves(
    blocks: Sequence[_Block], puzzle: Puzzle, first_peg: int, first_disk: int
) -> bool:
    """In rows such as `1,A,C` and `2,A,B`, it does if it counts up past the largest disk."""
    rows = [move for block in blocks for move, _ in block.moves]
    counted = enumerate(rows, first_disk)
    if not all(move.disk_may_be_a_counter and move.disk == number for number, move in counted):
        return False
    if len(rows) > puzzle.disks:
        return True
    with_disks = [_listed(move, None, puzzle.pegs, first_peg, first_disk) for move in rows]
    readings = with_disks, [move._replace(disk=None) for move in with_disks]
    if len({play_moves(puzzle.start, moves, puzzle.pegs).played for moves in readings}) > 1:
        raise InputError(
            "the first column may name the disks or number the moves, and the verdicts differ: "
            "put a header above it, `disk,from,to` or `move,from,to`"
        )
    return False


def _carries_on(
    block: _Block, first: _Block, moves: Sequence[Listed], state: State, puzzle: Puzzle
) -> bool:
    """Whether a block belongs to the list before it, which began at `first` and led to `state`.

    It doesn't if it is written in another way, if its introduction says so, or if more of its
    moves are legal from the puzzle's start.
    """
    if first.is_bracketed or block.is_bracketed or first.is_numbered != block.is_numbered:
        return False
    words = block.introduction
    if remarks.SECOND_THOUGHTS.search(words) or remarks.SKIPS_AHEAD.search(words):
        return False
    afresh, carried_on = (play_moves(at, moves, puzzle.pegs).played for at in (puzzle.start, state))
    # After a mere blank line, one move that would be legal at the start shows too little.
    return afresh <= max(carried_on, 0 if words else 1)


def _agree(one: Listed, other: Listed) -> bool:
    pairs = (one.source, other.source), (one.target, other.target), (one.disk, other.disk)
    return all(a == b or None in (a, b) for a, b in pairs)


def _listed(move: Written, line: int | None, pegs: int, first_peg: int, first_disk: int) -> Listed:
    """The move with its pegs and its disk counted from 0."""
    source = None if move.source is None else _peg_index(move.source, line, pegs, first_peg)
    disk = None if move.disk is None else move.disk - first_disk
    names = (move.source or "").upper(), move.target.upper()
    return Listed(source, _peg_index(move.target, line, pegs, first_peg), names, disk, line)


def _peg_index(name: str, line: int | None, pegs: int, first_peg: int) -> int:
    if name.isdigit():
        return int(name) - first_peg
    if len(name) == 1 and name.upper() in NAMES:
        return NAMES.index(name.upper())
    if name in PEG_WORDS and pegs == 3:
        return PEG_WORDS[name]
    raise InputError(
        f"{f'line {line:,}: ' if line else ''}it isn't known which peg {quote(name.upper())} is: "
        f"call the pegs A to {NAMES[pegs - 1]}, or number them"
    )

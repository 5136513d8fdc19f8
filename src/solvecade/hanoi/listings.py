"""Reading moves as people and language models list them. docs/formats.md has the forms."""

import functools
import re
from collections.abc import Iterator, Sequence

from solvecade.core.errors import InputError, quote
from solvecade.core.text import Lines, warn
from solvecade.hanoi.checking import Listed
from solvecade.hanoi.rules import Puzzle

_Parts = tuple[int | None, Sequence[str]]
"""A line's number, and a move's disk if it is named, and two pegs."""

_NUMBER = "[0-9]{1,9}"
_PEG = rf"(?:(?:the )?(?:peg|rod|pole|tower|post|stack) ?)?([a-z](?![a-z])|{_NUMBER})"
_TO = r"(?: (?:to|onto|on to) | ?(?:[-=–—]*>|[→⟶➔➜➡]|\\(?:to|rightarrow)|[-–]) ?)"  # noqa: RUF001
_DISK = rf"(?:the |a )?(?:(?:top|topmost|small\w*|medium|middle|large\w*) )?dis[ck] ?({_NUMBER})?+"
_REMARK = r"(?: ?\((?![^()]*dis[ck] ?[0-9]+ from)[^()]*\))?"
_DISK_AT_THE_END = re.compile(rf"([^()]*) \(dis[ck] ?({_NUMBER})\)\.?")
_DISK_TO = re.compile(rf"(?:move )?dis[ck] ?({_NUMBER}){_TO}{_PEG}{_REMARK}[.!]?")
_ANY_PEG = "?"
_MOVE = re.compile(
    r"(?:(?:first|next|then|now|finally|lastly),? )?"
    rf"(?:move:? )?(?:{_DISK}{_REMARK}[:,]? |({_NUMBER}) (?=from))?(?:from )?"
    rf"{_PEG}{_REMARK}{_TO}{_PEG}{_REMARK}[.!]?"
)
_BARE = re.compile(
    rf"[(\[]?(?:({_NUMBER})[ ,;]+)?([a-h]|{_NUMBER})[ ,;]+([a-h]|{_NUMBER})[)\]]?,?"
    r"|([a-h1-8])([a-h1-8])"
)
_COUNTER = re.compile(rf"^(?:[-+•] )?(?:(?:step|move) {_NUMBER} ?[:.)-] ?|{_NUMBER}(?:[.):] ?| ))?")
_STARTS_AS_A_MOVE = re.compile(r"(?:[-+•] )?(?:move (?!.*from to\b)|step [0-9]|[0-9]+[.):])")
_DECORATION = re.compile(r"""[*_`"'$‘’“”✅✓✔\ufe0f]|\\[()\[\]]|(?<=[0-9])\.0\b(?! )""")  # noqa: RUF001
_DAMAGED = re.compile(r"[^,;]*[,;] ?\w|\w[,;][^,;]*|(?:\w+[ ,;]+)*to[ ,;]+from")
"""A row with one peg in it, or a heading that has the columns the other way round."""
_PEG_TO_PEG = re.compile(rf"\b{_PEG}{_TO}{_PEG}")

_PARTS = re.compile(rf"(?:{_NUMBER} )?(?:[A-Za-z?]|{_NUMBER}) (?:[A-Za-z]|{_NUMBER})")
_GROUP = r"[\[({][^\[\](){}]*[\])}]"
_LIST = re.compile(rf"\[\s*(?:{_GROUP}[\s,]*)++\]")
_BEFORE_A_LIST = re.compile(
    r"""(?:^|\b(?:moves|answer)\W{0,4}[=:>]|\\boxed\{)[ \t*`]*+(?=\[\s*+[\[({\]])""",
    re.IGNORECASE | re.MULTILINE,
)
_ONLY_THE_FORM = re.compile(r"\[\s*[\[(][a-z_ ]{4,},", re.IGNORECASE)


def listed_in(text: str, puzzle: Puzzle) -> Iterator[Listed]:
    """Numbered pegs count from 0 if any is 0, and so do disks."""
    text = _LIST.sub(lambda found: _unless_a_state(found[0], puzzle), text)
    bracketed = _in_brackets(text)
    moves = list(_line_by_line(text) if bracketed is None else bracketed)
    if not moves:
        warn("the list has no moves")
    pegs = {int(peg) for _, parts in moves for peg in parts[-2:] if peg.isdigit()}
    is_from_0 = 0 in pegs or (bracketed is not None and puzzle.pegs not in pegs)
    if pegs and not pegs & {0, puzzle.pegs}:
        warn(f"the pegs are taken to count from {int(not is_from_0)}: letters would be surer")
    disks = [int(parts[0]) for _, parts in moves if len(parts) == 3]
    if len(disks) > 2 and disks == [*range(disks[0], disks[0] + len(moves))]:
        moves = [(line, parts[1:]) for line, parts in moves]  # Those only number the moves.
    first_disk = int(0 not in disks)
    return (listed_as(parts, int(not is_from_0), first_disk, line) for line, parts in moves)


def listed_as(
    parts: Sequence[str], first_peg: int, first_disk: int = 1, line: int | None = None
) -> Listed:
    if not _PARTS.fullmatch(" ".join(parts)):
        raise InputError(f"{quote(', '.join(parts))} is not a move: give two pegs, as in A, C")
    names = parts[-2].upper(), parts[-1].upper()
    source, target = (int(n) - first_peg if n.isdigit() else ord(n) - ord("A") for n in names)
    disk = int(parts[0]) - first_disk if len(parts) == 3 else None
    return Listed(None if names[0] == _ANY_PEG else source, target, names, disk, line)


def _unless_a_state(listed: str, puzzle: Puzzle) -> str:
    disks = sorted(map(int, re.findall(_NUMBER, listed)))
    is_a_state = disks == [*range(1, puzzle.disks + 1)] and listed.count("[") == 1 + puzzle.pegs
    return "\n" * listed.count("\n") if is_a_state else listed


def _in_brackets(text: str) -> list[_Parts] | None:
    """The last list that is called the moves or the answer, or starts a line."""
    text = re.sub(r"(?:#|//).*|```\w*|\ufeff", "", text)
    ends = (found.end() for found in _BEFORE_A_LIST.finditer(text))
    starts = [start for start in ends if not _ONLY_THE_FORM.match(text, start)]
    if not starts:
        return None
    line = text.count("\n", 0, starts[-1]) + 1
    if len(starts) > 1:
        warn(f"of {len(starts):,} lists of moves, the last is judged, on line {line:,}")
    if re.compile(r"\[\s*\]").match(text, starts[-1]):
        return []
    if not (found := _LIST.match(text, starts[-1])):
        raise InputError(f"line {line}: the list of moves is cut off, or has more than moves in it")
    groups = re.findall(_GROUP, found[0][1:])
    moves = [*map(_parts_of, groups)]
    for number, (group, parts) in enumerate(zip(groups, moves, strict=True), 1):
        if not _PARTS.fullmatch(" ".join(parts)):
            raise InputError(f"move {number:,}: {quote(group)} is not a move, as in [1, 0, 2]")
    return [(None, parts) for parts in moves]


def _parts_of(group: str) -> list[str]:
    words = re.findall(r"""[^\s,:'"]+""", group[1:-1])
    if group[0] != "{":
        return words
    named = dict(zip((key.split("_")[0] for key in words[::2]), words[1::2], strict=False))
    return [*filter(None, [named.get("disk")]), named.get("from", ""), named.get("to", "")]


def _line_by_line(text: str) -> Iterator[_Parts]:
    """Words are passed over, unless they may be a move that would then be missed."""
    remarks: list[tuple[int, str]] = []
    has_begun, doubtful = False, None
    for number, raw, _, fault in Lines.of(text):
        if fault:
            raise InputError(f"line {number:,}: {fault}")
        line, moves = _read(raw)
        if moves:
            if doubtful:
                raise _is_no_move(*doubtful)
            has_begun = True
            yield from ((number, parts) for parts in moves)
        elif line:
            remarks.append((number, raw))
            if line.endswith(":"):
                continue
            names_pegs = _PEG_TO_PEG.search(line)
            is_words = re.search("[a-z]{3}", line) and not _STARTS_AS_A_MOVE.match(line)
            names_a_disk = names_pegs and re.search("dis[ck] ?[0-9]", line)
            if not is_words or names_a_disk or _DAMAGED.fullmatch(line):
                raise _is_no_move(number, raw)
            if names_pegs and has_begun:
                doubtful = doubtful or (number, raw)
    if remarks and not has_begun:
        raise _is_no_move(*remarks[0])
    for number, raw in remarks[:1]:
        more = f", as are {len(remarks) - 1:,} more" if len(remarks) > 1 else ""
        warn(f"line {number:,}: {quote(raw.strip())} is taken for a remark{more}")


@functools.lru_cache(256)
def _read(raw: str) -> tuple[str, list[Sequence[str]]]:
    """The line in plain lower case, which is empty if it says nothing, and its moves."""
    line = " ".join(_DECORATION.sub("", raw.lower()).replace("|", " ").split())
    if not re.search(r"\w", line):
        return "", []
    return line, _moves_on(line) or _moves_on(_COUNTER.sub("", line))


def _moves_on(line: str) -> list[Sequence[str]]:
    """One move, or several with marks between them. Else none."""
    if found := _DISK_TO.fullmatch(line):
        return [[found[1], _ANY_PEG, found[2]]]
    if found := _DISK_AT_THE_END.fullmatch(line):
        return [[found[2], *parts[-2:]] for parts in _moves_on(found[1])]
    in_brackets = re.split(r"(?<=[)\]]) ?,? ?(?=[(\[])", line)
    by_marks = (re.split(marks, line.strip("[]")) for marks in (" ?; ?|\\. ", " ?[,;] ?"))
    in_words = line.split() if re.search("[>→]", line) else []
    for pieces in ([line], in_brackets, *by_marks, in_words):
        each = [_MOVE.fullmatch(piece) or _BARE.fullmatch(piece) for piece in pieces if piece]
        if each and all(each):
            return [[part for part in one.groups() if part] for one in each if one]
    return []


def _is_no_move(number: int, words: str) -> InputError:
    return InputError(
        f"line {number:,}: {quote(words.strip(), 60)} is not a move: give two pegs, as in A C, or "
        "`Move disk 1 from A to C`"
    )

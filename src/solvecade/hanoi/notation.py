"""The ways to write moves on one line: as words, as a bare row, or as a row of a table."""

import functools
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Written(NamedTuple):
    """A move as it was written. A peg is a letter, a number or a word, in lower case."""

    source: str | None
    target: str
    disk: int | None = None
    disk_may_be_a_counter: bool = False
    """In `2,A,C` or `Move 2 from A to C`, the 2 may number the move instead."""


class Row(NamedTuple):
    """The moves on a line, and the number in front of them if the line has one."""

    moves: Sequence[Written]
    number: int | None = None


PEG_WORDS = {"left": 0, "middle": 1, "center": 1, "centre": 1, "right": 2}

_NUMBER = "[0-9]{1,9}"
_PEG_NOUN = "(?:peg|rod|pole|tower|post|stack)"
_NAME = rf"(?:[a-z]|[0-9]{{1,2}}|{'|'.join(PEG_WORDS)})\b"
_TO = r"(?: (?:to|onto|on to) | ?(?:[-=–—]*+>|[→⟶➔➜➡]|\\(?:to|rightarrow)|[-–]) ?)"  # noqa: RUF001
_ASIDE = r"(?: ?\((?![^()]*(?:\bfrom\b|\bthen\b|\b\w to \w\b|>|→))[^()]*\))?"
"""Words in parentheses, unless they may be another move."""
_PEG = rf"(?:the )?(?:{_PEG_NOUN} ?)?(?P<{{}}>{_NAME})(?: {_PEG_NOUN})?{_ASIDE}"
_SOURCE, _TARGET = (_PEG.replace("{}", name) for name in ("source", "target"))
_OPENING = r"(?:(?:first|next|then|now|finally|lastly),? )?(?:move:? )?"
_DISK = (
    r"(?:(?:the |a )?(?:(?:top|topmost|small\w*|medium|middle|large\w*) )?dis[ck]"
    rf"|(?={_NUMBER} from))(?: ?(?P<disk>{_NUMBER}))?+{_ASIDE}[:,]?"
)
_SENTENCES = [
    re.compile(rf"{_OPENING}{form}")
    for form in (
        rf"(?:{_DISK} )?(?:from )?{_SOURCE}{_TO}{_TARGET}",
        rf"(?:{_DISK} )?to {_TARGET} from {_SOURCE}",
        rf"dis[ck] ?(?P<disk>{_NUMBER}){_ASIDE}{_TO}{_TARGET}",
        "(?P<source>[a-h])(?P<target>[a-h])",
    )
]
_BARE_ROW = re.compile(
    rf"(?P<bracket>[(\[] ?)?(?:(?P<disk>{_NUMBER})[ ,;]+)?"
    rf"(?P<source>{_NAME})[ ,;]+(?P<target>{_NAME})(?(bracket) ?[)\]])"
)
_DISK_AT_THE_END = re.compile(rf"([^()]*) \(dis[ck] ?({_NUMBER})\)")
_COUNTER = re.compile(rf"(?:(?:step|move) ({_NUMBER}) ?[:.)-] ?|#?({_NUMBER})(?:[.):] ?|[ ,;]+))")
_DECORATION = re.compile(
    r"""[*`"'$‘’“”✅✓✔\ufe0f]|\\[()\[\]]|(?<=[0-9])\.0\b|^\s*(?:##+|[-+•>] )"""  # noqa: RUF001
)
_LONGEST_NAME = 30
_COLUMNS = {
    "source": "from|source|src|origin",
    "target": "to|target|dest|destination|dst",
    "disk": "dis[ck]",
    "number": "move|step|#|n|no|index",
}


@functools.lru_cache(256)
def plain(text: str) -> str:
    """In lower case, without Markdown, quotes, or spaces that mean nothing."""
    return " ".join(_DECORATION.sub("", text.lower()).replace("_", " ").replace("|", " ").split())


@functools.lru_cache(256)
def read_row(line: str) -> Row | None:
    """None unless the whole line is moves, perhaps after its number."""
    line = plain(line).strip(" ,;!").removesuffix(".")
    if re.search("dis[ck] ?[0-9]", line):  # `A to C:` is a heading, but this had a state after it.
        line = line.removesuffix(":")
    if moves := _moves_in(line):
        return Row(moves)
    if (counter := _COUNTER.match(line)) and (moves := _moves_in(line[counter.end() :])):
        return Row(moves, int(counter[1] or counter[2]))
    return None


@functools.lru_cache(256)
def read_move(text: str) -> Written | None:
    """One move: a sentence, a bare row such as `(1, A, C)`, or an object with named keys."""
    text = plain(text)
    if text.startswith("{"):
        pairs = (field.partition(":") for field in text.strip("{}").split(","))
        return _from_fields({_column(key): value.strip() for key, _, value in pairs})
    if found := _DISK_AT_THE_END.fullmatch(text):
        move = read_move(found[1])
        return move._replace(disk=int(found[2])) if move and move.disk is None else None
    matches = (form.fullmatch(text) for form in (_BARE_ROW, *_SENTENCES))
    move = next((_from_fields(found.groupdict()) for found in matches if found), None)
    return move and move._replace(disk_may_be_a_counter=not re.search(r"^[(\[]|dis[ck]", text))


class Table(NamedTuple):
    """What a header says of the rows under it. A column of no interest is None."""

    columns: Sequence[str | None]
    separator: str | None

    @classmethod
    def from_header(cls, line: str) -> "Table | None":
        if not re.fullmatch(r"(?:[\w #.,;/-]|\([\w ]*\))*", plain(line)):
            return None
        separator = next((mark for mark in "|\t;," if mark in line), None)
        names = line.split(separator)
        columns = [_column(name) for name in names]
        is_prose = max(map(len, map(plain, names)), default=0) > _LONGEST_NAME
        if is_prose or (separator is None and None in columns):
            return None
        has_pegs = columns.count("source") == columns.count("target") == 1
        return cls(columns, separator) if has_pegs else None

    def read_row(self, line: str) -> Row | None:
        """A line without the table's separator is read as it would be without the table."""
        if self.separator and self.separator not in line:
            is_turned = self.columns.index("target") < self.columns.index("source")
            return None if is_turned else read_row(line)
        cells = [plain(cell).strip("[]()") for cell in line.split(self.separator)]
        if len(cells) != len(self.columns) and not self._ends_with_other_columns:
            return None
        fields = dict(zip(self.columns, cells, strict=False))
        number = fields.get("number", "").rstrip(".")
        move = _from_fields(fields) if fields.get("source") else None
        return move and Row([move], int(number) if re.fullmatch(_NUMBER, number) else None)

    @property
    def _ends_with_other_columns(self) -> bool:
        """If the columns that we read come first, it doesn't matter how many cells follow."""
        count = sum(column is not None for column in self.columns)
        return count < len(self.columns) and None not in self.columns[:count]


def _moves_in(line: str) -> list[Written]:
    """A line holds one move, or several with punctuation between them."""
    if move := read_move(line):
        return [move]
    if re.search(r"[)\]}] ?,? ?[(\[{]", line):
        pieces = re.split(r"(?<=[)\]}]) ?,? ?(?=[(\[{])", line)
    else:
        separator = next((mark for mark in (";", ". ", ",") if mark in line), " ")
        pieces = line.strip("[]{} ").split(separator)
    moves = [read_move(piece) for piece in pieces]
    return [move for move in moves if move] if all(moves) else []


def _column(name: str) -> str | None:
    name = re.sub(rf" ?(?:{_PEG_NOUN}|id|number|moved)$", "", plain(name).strip("[]() "))
    return next((column for column, names in _COLUMNS.items() if re.fullmatch(names, name)), None)


def _from_fields(fields: Mapping[Any, str]) -> Written | None:
    source, target, disk = (
        re.sub(rf"^(?:{_PEG_NOUN}|dis[ck]) ?", "", fields.get(key) or "")
        for key in ("source", "target", "disk")
    )
    has_source = re.fullmatch(_NAME, source) or (disk and "source" not in fields)
    if has_source and re.fullmatch(_NAME, target) and re.fullmatch(f"({_NUMBER})?", disk):
        return Written(source or None, target, int(disk) if disk else None)
    return None

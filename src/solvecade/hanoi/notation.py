"""What one line of an answer says: moves, a table's header, or a remark."""

import functools
import re
from collections.abc import Mapping

from solvecade.hanoi.checking import Listed
from solvecade.hanoi.rules import NAMES, Puzzle

PEG_WORDS = {"left": 0, "middle": 1, "center": 1, "centre": 1, "right": 2}
USUAL_ORDER = r"[\[(]dis[ck][^,]{0,9}, from[a-z_ ]*, to[a-z_ ]*[\])]"
"""An answer often explains its notation, as in `[disk id, from peg, to peg]`."""

_PEGS = {name: int(name) for name in "0123456789"} | PEG_WORDS
_PEGS |= {name: index for index, name in enumerate(NAMES.lower())}
_SIGNPOST = (
    r"(?:(?:now|next|then|finally|and|for|the|that|rest|ones?|dis[ck]s?|on top|so far|good|state"
    r"|(?:small|big|large)(?:g?e?st|g?e?r)?|medium|source|target|destination|spare|auxiliary"
    r"|halfway|almost|there|done|we|is|are|can|frees?|move|(?:phase|part|stage|step) [0-9]+)"
    r"\b[ ,.:!]*)*+"
)
"""A remark that is made only of these words can't change a list, or start another."""
_NO_NEIGHBOURS = -2
"""The number of a line such as `Moves: A C, A B`. No line follows on, as it is a whole list."""
_NUMBER = "[0-9]{1,9}"
_PEG_NOUN = "(?:peg|rod|pole|tower|post|stack)"
_SOURCE, _TARGET = (
    rf"(?:the )?(?:{_PEG_NOUN} ?)?(?P<{role}>{'|'.join(_PEGS)})(?: {_PEG_NOUN})?"
    for role in ("source", "target")
)
_TO = r"(?: (?:to|onto|on to) | ?(?:[-=–—]*+>|[→⟶➔➜➡]|\\(?:to|rightarrow)|[-–]) ?)"  # noqa: RUF001
_VERB = r"(?:(?:first|next|then|now|finally|lastly),? )?(?:move:? )?"
_DISK = rf"(?:the )?(?:(?:top|small|medium|large)\w* )?dis[ck](?: ?#?(?P<disk>{_NUMBER}))?+[:,]?"
_FORMS = (
    rf"[(\[]? ?(?:(?P<disk>{_NUMBER})[ ,;]+)?{_SOURCE}[ ,;]+{_TARGET} ?[)\]]?",
    # In `Move 1 to 3`, the 1 may be a disk or a peg.
    rf"(?!.*move [0-9]+ to ){_VERB}(?:{_DISK} )?(?:from )?{_SOURCE}{_TO}{_TARGET}",
    rf"{_VERB}(?:{_DISK} )?to {_TARGET} from {_SOURCE}",
    rf"{_VERB}(?P<disk>{_NUMBER}) from {_SOURCE}{_TO}{_TARGET}",
    rf"{_VERB}{_SOURCE}{_TO}{_TARGET} \(dis[ck] ?(?P<disk>{_NUMBER})\)",
    rf"{_VERB}dis[ck] ?(?P<disk>{_NUMBER}){_TO}{_TARGET}",
    "(?!ah|eh|ha)(?P<source>[a-h])(?P<target>[a-h])",
)
_COUNTER = re.compile(rf"(?:(?:step|move) (?={_NUMBER} ?[:.)-])|#)?({_NUMBER})[ .):,;-]+")
_DECORATION = re.compile(
    r"""[*`"'$‘’“”✅✓✔\ufe0f]|\\[()\[\]]|\\boxed|^\s*(?:##+|[-+•>] )"""  # noqa: RUF001
    rf"|(?<=[0-9])\.0\b|(?<!\w)\({_SIGNPOST}\)"
    # A footnote, and what is on a peg, as in `A: [3, 2]`.
    r"|(?<![->→])(?<![->→] )\[[0-9]+\](?! ?[->→])"
    r"|(?:(?:peg|rod) ?\w|\b[a-h])[*\" ]*+[:=][* ]*+(?:\[[0-9, ]*\]|empty)"
)
_CHANGES_THE_LIST = (
    r"^(?:(?:first|next|then|now|finally|and),? )?(?:move|shift|put|place|take|swap)\b"
    r"(?! list|.*:$)"
    r"|\b(?:undo|repeat|remove|ignore|scratch|oops|wrong|back|again|twice|(?:one|once) more"
    r"|continue|remaining moves \w+|omitted|and so on|etc)\b|^\W*(?:\.\.\.|…)"
)
"""Words that may add, drop or leave out moves, even though they name no peg."""
_COLUMNS = {
    "source": "from|source|src|origin|start",
    "target": "to|target|dest|destination|dst|end",
    "disk": "dis[ck]",
    "number": "move|step|#",
}


def plain(text: str) -> str:
    """In lower case, without Markdown, quotes, or spaces that mean nothing."""
    return " ".join(re.sub("[_|]", " ", _DECORATION.sub("", text.lower())).split())


@functools.lru_cache(256)
def read_row(line: str, header: str | None) -> tuple[int | None, list[Listed]]:
    """A line's number in its list, and its moves. There are none unless the whole line is moves."""
    fields = _fields(line, header) if header else {}
    if move := _from_fields(fields):
        number = fields.get("number", "")
        return int(number) if re.fullmatch(_NUMBER, number) else None, [move]
    words = plain(line).strip(" ,;!").removesuffix(".")
    if label := re.match("(?:moves|solution|in short) ?: ?", words):
        return _NO_NEIGHBOURS, _moves_in(words[label.end() :])
    if (moves := _moves_in(words)) or not (counter := _COUNTER.match(words)):
        return None, [] if header else moves  # Under a header, it is a row that doesn't fit.
    return int(counter[1]), _moves_in(words[counter.end() :])


@functools.lru_cache(256)
def read_move(text: str) -> Listed | None:
    """One move: a sentence, a bare row such as `(1, A, C)`, or an object with named keys."""
    words = plain(text)
    if words.startswith("{"):
        pairs = (field.partition(":") for field in words.strip("{}").split(","))
        return _from_fields({_column(key): value.strip() for key, _, value in pairs})
    found = next(filter(None, (re.fullmatch(form, words) for form in _FORMS)), None)
    return _from_fields(found.groupdict()) if found else None


def is_a_header(line: str) -> bool:
    columns = _columns(line)
    is_prose = "" in columns and re.search(r"\w(?: \w++){3}|\w\(|^[^|\t;,]*$", line)
    return columns.count("source") == columns.count("target") == 1 and not is_prose


def is_a_signpost(remark: str) -> bool:
    """Whether a remark only marks the way, as "Now the largest disk:" does, and so ends no list."""
    return "```" not in remark and bool(re.fullmatch(_SIGNPOST, plain(remark).strip(" ,:;-=")))


def is_a_count(line: str) -> bool:
    return plain(line).strip("{}.").isdigit()


def may_hide_a_move(line: str, puzzle: Puzzle) -> bool:
    """Whether a line that is not moves names pegs, or in some other way may change the list."""
    words = re.sub(r"^[0-9]+[.)] (?=[a-z]{2})", "", plain(line))
    if not re.search("[a-z]{2}", words):
        return bool(re.search(r"\w|\.\.\.|…", words))
    letter = f"[a-{NAMES[puzzle.pegs - 1].lower()}]"
    digit = f"(?<![0-9])[0-{puzzle.pegs}](?![0-9])"
    in_words = r"(?:left|middle|right|first|second|third|(?:\w+ )?(?:peg|rod))\b"
    signs = (
        rf"(?:\b|peg)(?!a (?!onto|goes)[a-z]{{3}}|ad|be|ha|he){letter}{{1,2}}\b|{digit}.*{digit}",
        rf"\b(?:to|onto|on|from) (?:the )?(?:{digit}|{in_words})",
        r"\bfrom(?: \w+){1,2} to\b|\b(?:source|target|spare) to\b|\b\w to \w\b|\w ?(?:->|→)",
        r"^\w*[,;\t]\w",  # A row of a table, or a header that isn't understood.
        _CHANGES_THE_LIST,
    )
    return bool(re.search("|".join(signs), _harmless_phrases(puzzle).sub("something", words)))


@functools.lru_cache(1)
def _harmless_phrases(puzzle: Puzzle) -> re.Pattern[str]:
    start, goal = (
        rf"(?:{_PEG_NOUN} )?[{NAMES[state[-1]].lower()}{state[-1]}{state[-1] + 1}]\b"
        for state in (puzzle.start, puzzle.goal)
    )
    whole = rf"(?<!of )(?<!of the )\b(?:all|everything|hanoi|the transfer|{puzzle.disks} disks)"
    filler = r"(?:,? (?:the|[0-9]+|disks|puzzle|mov(?:ed|ing)|is|are|will be|now|stacked)){0,6}"
    return re.compile(
        # The task restated, as in "all 3 disks from A to C".
        rf"(?:move )?{whole}{filler} (?:from {start} to|to|on) {goal}"
        rf"|^(?:from )?{start} to {goal} takes|^from {start} to {goal}:$"
        # The notation explained, and the smallest disk's endless round, as in "0→2→1→0...".
        rf"|{USUAL_ORDER}|(?:\w ?→ ?){{3}}\w[ →]*\.\.\."
        r"|\[[0-9, ]+\] (?:means:?|=) move disk [0-9]+ from peg \w to peg \w"
        # Numbers that are not pegs: 2^n - 1, "disk 2" and "3 moves".
        r"|2(?:\^\S{1,9}|[²³⁴-⁹]) ?- ?1|\bdis[ck]s? \(?[0-9]+(?! ?[-,>→] ?[0-9])"
        r"|\b[0-9]+(?: moves| disk|-(?=disk))"
    )


def _moves_in(words: str) -> list[Listed]:
    """A line holds one move, or several with punctuation between them."""
    if move := read_move(words):
        return [move]
    separators = r"(?<=[)\]}]) ?,? ?(?=[(\[{])", ";", r"\. ", ","
    separator = next((mark for mark in separators if re.search(mark, words)), " ")
    moves = [read_move(piece) for piece in re.split(separator, words.strip("[]{} "))]
    return [move for move in moves if move] if all(moves) else []


def _fields(line: str, header: str) -> dict[str, str]:
    """A row's cells by column. Their number may be off only if the ignored columns come last."""
    columns, cells = _columns(header), _cells(line, header)
    ends_with_others = "" in columns and not any(columns[columns.index("") :])
    fits = len(cells) == len(columns) or (ends_with_others and len(cells) >= columns.index(""))
    return dict(zip(columns, cells, strict=False)) if fits else {}


def _cells(line: str, header: str) -> list[str]:
    separator = next((mark for mark in "|\t;," if mark in header), None)
    return [plain(cell) for cell in line.split(separator)]


@functools.lru_cache(1)
def _columns(header: str) -> list[str]:
    return [_column(name) for name in _cells(header, header)]


def _column(name: str) -> str:
    """What a column holds, or "" if that doesn't matter."""
    name = re.sub(rf" ?(?:{_PEG_NOUN}|id|number|moved)$", "", name.strip())
    return next((column for column, names in _COLUMNS.items() if re.fullmatch(names, name)), "")


def _from_fields(fields: Mapping[str, str]) -> Listed | None:
    source, target, disk = (
        re.sub(rf"^(?:{_PEG_NOUN}|dis[ck]) ?", "", fields.get(key) or "")
        for key in ("source", "target", "disk")
    )
    # A number and a letter, as in `1 C`, may be a disk and a peg.
    is_a_pair = source in _PEGS and source.isdigit() == target.isdigit()
    has_source = is_a_pair or (disk and "source" not in fields)
    if not (has_source and target in _PEGS and re.fullmatch(f"({_NUMBER})?", disk)):
        return None
    names = source.upper(), target.upper()
    return Listed(_PEGS.get(source), _PEGS[target], names, int(disk) if disk else None)

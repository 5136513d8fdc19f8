"""The text of one Minesweeper or Mosaic board: its title, its comments, and the data between."""

import itertools
import os
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from solvecade.core.errors import InputError, quote
from solvecade.core.json_objects import read_board_json
from solvecade.core.links import is_link, links_in
from solvecade.core.tatham import ID, game_of
from solvecade.core.text import LONGEST_TITLE, Line, Lines, warn

_LETTER = r"[^\W\d_]"
_NOT_A_WORD = rf"(?:[HhFfMmXx]++|null|None|[Nn]a[Nn]|array|tensor)(?!{_LETTER})"
_WORD = rf"(?<![\w.])(?!{_NOT_A_WORD}){_LETTER}{{2}}(?:{_LETTER}|\b)"
"""Two letters or more that are neither cells, nor something that programs print among cells."""
_COMMENT = re.compile(
    r"(?<!\S)#++(?=\s[^#]*?[^\s#,;|]{3})"  # It stands apart, before something too long for a cell.
    rf"|(?:(?<!\S)#++|#)(?![,;|]|DIV/0!|NAME\?|[A-Z]++!)(?=[^#]*?{_WORD})"  # #REF! is a value.
)
_PROSE_COMMENT = re.compile(r"(?<!\S)#(?![0-9]).*")
"""In a sentence, a link's # and the one in `Puzzle #3` start no comment."""
_RULED = re.compile(r"[-#=~*_+\s,;]*+")
_JSON = re.compile(r"""\{\s*+["']|\[\s*+\[""")
_ID = re.compile(rf"(?<![^\W_]){ID}")

_SIZE = re.compile(r"\b([0-9]{1,9}) ?(?:[x\xd7*]|by) ?([0-9]{1,9})(?: ?[x\xd7/] ?([0-9]{1,9}))?")
_WORDS_FOR = {
    "width": "width|wide|columns|cols",
    "height": "height|high|tall|rows",
    "mine count": "mine count|mines?|bombs?",
}


class BoardText(NamedTuple):
    """A `reference` is a game id or a link. It is the whole board, so no `lines` go with it."""

    title: list[Line]
    lines: list[Line]
    reference: str = ""

    @property
    def data(self) -> list[Line]:
        """The lines that hold something, for a format in which # is never a cell."""
        lines = (line for line in self.lines if not line.is_blank)
        return [*itertools.dropwhile(lambda line: _RULED.fullmatch(line.text), lines)]

    @property
    def size(self) -> tuple[int, int] | None:
        """The width and the height, if the title gives both."""
        said = {name: value for line in self.title for name, value in _numbers_in(line)}
        return (said["width"], said["height"]) if {"width", "height"} <= {*said} else None

    def check_title(self, width: int, height: int, mine_count: int | None) -> None:
        """Refuse a title that contradicts the board. Any other title gets only a note."""
        actual = {"width": width, "height": height, "mine count": mine_count}
        for line in self.title:
            for name, value in _numbers_in(line):
                if value != actual[name]:
                    has = "has none" if actual[name] is None else f"has {actual[name]}"
                    raise InputError(
                        f"line {line.number}: the title {quote(line.text)} gives a {name} of "
                        f"{value}, but the board {has}: correct it, or make it a comment with #"
                    )
        for line in self.title[:-1] if self.reference else self.title:
            warn(f"line {line.number}: skipped the title {quote(line.text)}")


def split_title(text: str, starts_data: Callable[[str], object]) -> BoardText:
    """The title is the lines of words at the top. `starts_data` knows data that has words too."""
    lines = list(Lines.of(text))
    for line in lines:
        if line.fault:
            raise InputError(f"line {line.number}: {line.fault}")
    title: list[Line] = []
    start = 0
    for below, line in enumerate(lines, 1):
        if line.is_blank or _RULED.fullmatch(line.text):
            continue
        if starts_data(line.text.strip()):
            break
        if references := _references_in(line.raw):
            return BoardText([*title, line], [], _only_one(references, line, lines[below:]))
        if not _is_words(line.text):
            break
        title, start = [*title, line], below
        if len(title) > LONGEST_TITLE:
            raise _not_a_title(title, f"it runs past the limit of {LONGEST_TITLE} lines")
    if title and not any(without_comment(line).strip(' \t,;"') for line in lines[start:]):
        raise _not_a_title(title, "no data follows")
    return BoardText(title, lines[start:])


def game_named_in(text: str) -> str | None:
    """The game, "Mines" or "Mosaic", whose save, id or link is in the text."""
    if saved := re.search(r"(?m)^GAME *:[0-9]+:(Mines|Mosaic)\b", text):
        return saved[1]
    return next((game_of(one) for line in text.splitlines() for one in _references_in(line)), None)


def is_typed_in(argument: str) -> bool:
    """Whether a command's argument is itself a board, rather than the name of a file."""
    is_board = "\n" in argument or _ID.search(argument) or links_in(argument)
    return bool(is_board or _JSON.match(argument)) and not os.path.exists(argument)


def without_comment(line: Line) -> str:
    """A line of a drawing, where a # that has only cells after it is a cell too."""
    if line.raw.lstrip().startswith("```"):
        return ""
    comment = _COMMENT.search(line.raw)
    return line.raw[: comment.start()].rstrip(" ") if comment else line.raw


def read_one_json(lines: Sequence[Line]) -> Any:
    found, rest = read_board_json(lines)
    if rest := rest.lstrip(" \t\n,;"):
        raise more_after("JSON", lines[-1 - rest.count("\n")].number)
    return found


def more_after(what: str, number: int) -> InputError:
    return InputError(
        f"line {number}: there is more after the {what}: give one board at a time, and start a "
        "remark with #"
    )


def _references_in(text: str) -> list[str]:
    """The different game ids, and links that hold a board, in a sentence or in Markdown."""
    links = (link.rstrip(".") for link in links_in(_PROSE_COMMENT.sub("", text)))
    ids = (found[0].rstrip(".,:!?_") for found in _ID.finditer(_prose_of(text)))
    return list(dict.fromkeys([*filter(game_of, links), *ids]))


def _prose_of(text: str) -> str:
    """A line without its comment or its links."""
    text = _PROSE_COMMENT.sub("", text)
    for link in sorted(links_in(text), key=len, reverse=True):
        text = text.replace(link, " ")
    return text


def _only_one(references: list[str], line: Line, below: list[Line]) -> str:
    what = "link" if is_link(references[0]) else "id"
    around = _ID.sub(" ", _prose_of(line.raw))
    has_data = re.search(r"(?<![#0-9])[0-9]++(?![.)] )", around) and not _is_words(around)
    if len(references) > 1 or has_data:
        raise more_after(what, line.number)
    for other in below:
        if not other.is_blank:
            raise more_after(what, other.number)
    return references[0]


def _is_words(text: str) -> bool:
    """A row with a word in place of a cell is still a row, so that it gets a message."""
    words = re.findall(_WORD, text)
    cells = re.findall(r"(?<![^\s,;|\[])(?:[0-9.?_]|-1)(?![^\s,;|\]])", text)
    fields = re.split("[,;\t]", text)
    has_a_clue = len(fields) > 2 and any(re.fullmatch("[0-9]", field) for field in fields)
    return bool(words) and len(cells) <= len(words) and not (has_a_clue or _JSON.search(text))


def _not_a_title(title: list[Line], reason: str) -> InputError:
    if links := links_in(" ".join(line.text for line in title)):
        return InputError(
            f"the link {quote(links[0])} holds no board, and links are never fetched: open it, "
            "and copy or export the board itself"
        )
    return InputError(
        f"line {title[0].number}: {quote(title[0].text)} is in no form that can be read, and it "
        f"can't be a title, as {reason}"
    )


def _numbers_in(title: Line) -> Iterator[tuple[str, int]]:
    """What a title says of the board, as in `9x9`, `9x9x10`, `10 mines` or `Width: 9`."""
    text = _ID.sub(" ", _prose_of(title.raw)).lower()
    for size in _SIZE.findall(text):
        yield from ((name, int(n)) for name, n in zip(_WORDS_FOR, size, strict=True) if n)
    for name, words in _WORDS_FOR.items():
        pattern = (
            rf"\b([0-9]{{1,9}})[ -]?(?:{words})\b(?! ?[:=])|\b(?:{words})\W{{1,3}}([0-9]{{1,9}})"
        )
        for before, after in re.findall(pattern, _SIZE.sub("size", text)):
            yield name, int(before or after)

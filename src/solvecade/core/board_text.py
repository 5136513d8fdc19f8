"""The text of one Minesweeper or Mosaic board: its title, its comments, and the data between."""

import os
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from solvecade.core.errors import InputError, quote
from solvecade.core.json_objects import read_json
from solvecade.core.links import links_in, without_links
from solvecade.core.tatham import ID, game_of
from solvecade.core.text import Line, Lines, warn
from solvecade.core.titles import UNDERLINE, Fact, check_numbers, numbers_in, take_title

_LETTER = r"[^\W\d_]"
_NOT_A_WORD = rf"(?:[HhFfMmXx]++|null|None|[Nn]a[Nn]|array|tensor)(?!{_LETTER})"
_WORD = rf"(?<![\w.])(?!{_NOT_A_WORD}){_LETTER}{{2}}(?:{_LETTER}|\b)"
"""Two letters or more that are neither cells, nor something that programs print among cells."""
_COMMENT = re.compile(
    r"(?<!\S)#++(?=\s[^#]*?[^\s#,;|]{3})"  # It stands apart, before something too long for a cell.
    rf"|(?:(?<!\S)#++|#)(?![,;|]|DIV/0!|NAME\?|[A-Z]++!)(?=[^#]*?{_WORD})"  # #REF! is a value.
    r"|^ *+```"
)
"""In a drawing, a # that has only cells after it is a cell too."""
_PROSE_COMMENT = re.compile(r"(?<!\S)#(?![0-9]).*")
"""In a sentence, a link's # and the one in `Puzzle #3` start no comment."""
_JSON = re.compile(r"""\{\s*+["']|\[\s*+\[""")
_ID = re.compile(rf"(?<![^\W_]){ID}")


class BoardText(NamedTuple):
    """A `reference` is a game id or a link. It is the whole board, so no `lines` go with it."""

    title: list[Line]
    lines: list[Line]
    reference: str = ""

    @property
    def data(self) -> list[Line]:
        """The lines that hold something, for a format in which # is never a cell."""
        return [
            line for line in self.lines if not (line.is_blank or UNDERLINE.fullmatch(line.text))
        ]

    @property
    def drawn(self) -> list[Line]:
        """The lines of a drawing, without their comments."""
        texts = [_COMMENT.split(line.raw, 1)[0] for line in self.lines]
        # Where the cells touch, a # that stands apart starts a comment, whatever follows it.
        heads = [re.split(r"(?<!\S)# ++(?=\S)", text)[0] for text in texts]
        rows = [head.strip() for head in heads if head.strip()]
        if len(rows) > 1 and all(re.fullmatch(r'[^\s,;|"]{2,}', row) for row in rows):
            texts = heads
        return [
            line.redrawn(text if text == line.raw else text.rstrip(" "))
            for line, text in zip(self.lines, texts, strict=True)
            if text == line.raw or text.strip()
        ]

    @property
    def facts(self) -> list[Fact]:
        sources = {line: f"line {line.number}: the title {quote(line.text)}" for line in self.title}
        return [fact for line in self.title for fact in numbers_in(_prose_of(line), sources[line])]

    def check_title(self, width: int, height: int, mine_count: int | None) -> None:
        """Refuse a title that contradicts the board. Any other title gets only a note."""
        actual = {"size": f"{width}x{height}", "width": width, "height": height}
        actual["mine count"] = "none" if mine_count is None else mine_count
        check_numbers(self.facts, actual, "correct it, or make it a comment with #")
        for line in self.title[:-1] if self.reference else self.title:
            warn(f"line {line.number}: skipped the title {quote(line.text)}")


def split_title(text: str, starts_data: Callable[[str], object], forms: str) -> BoardText:
    """`starts_data` knows data that has words too. `forms` says what can be read, for a message."""

    def is_title(line: Line) -> bool:
        return _is_words(line.text) and not (starts_data(line.text) or _references_in(line))

    lines = Lines.of(text)
    for line in lines.ahead():
        if line.fault:
            raise InputError(f"line {line.number}: {line.fault}")
    title = [line for line in take_title(lines, is_title, forms) if _is_words(line.text)]
    source = BoardText(title, [*lines])
    first, *others = source.data or [Line(0, "")]
    if starts_data(first.text) or not (references := _references_in(first)):
        return source
    around = _prose_of(first)
    has_data = re.search(r"(?<![#0-9])[0-9]++(?![.)] )", around) and not _is_words(around)
    if len(references) > 1 or has_data or others:
        raise more_after("id or link", others[0].number if others else first.number)
    return BoardText([*title, first], [], references[0])


def game_named_in(text: str) -> str | None:
    """The game, "Mines" or "Mosaic", whose save, id or link is in the text."""
    if saved := re.search(r"(?m)^GAME *:[0-9]+:(Mines|Mosaic)\b", text):
        return saved[1]
    lines = (Line(0, line, line) for line in text.splitlines())
    return next((game_of(one) for line in lines for one in _references_in(line)), None)


def is_typed_in(argument: str) -> bool:
    """Whether a command's argument is itself a board, rather than the name of a file."""
    is_board = "\n" in argument or _ID.search(argument) or links_in(argument)
    return bool(is_board or _JSON.match(argument)) and not os.path.exists(argument)


def read_one_json(lines: Sequence[Line]) -> Any:
    found, rest = read_json(lines)
    if rest := rest.lstrip(" \t\n,;"):
        raise more_after("JSON", lines[-1 - rest.count("\n")].number)
    return found


def more_after(what: str, number: int) -> InputError:
    return InputError(
        f"line {number}: there is more after the {what}: give one board at a time, and start a "
        "remark with #"
    )


def _references_in(line: Line) -> list[str]:
    """The different game ids, and links that hold a board, in a sentence or in Markdown."""
    text = _PROSE_COMMENT.sub("", line.raw)
    links = (link.rstrip(".") for link in links_in(text))
    ids = (found[0].rstrip(".,:!?_") for found in _ID.finditer(without_links(text)))
    return list(dict.fromkeys([*filter(game_of, links), *ids]))


def _prose_of(line: Line) -> str:
    return _ID.sub(" ", without_links(_PROSE_COMMENT.sub("", line.raw)))


def _is_words(text: str) -> bool:
    """A row with a word in place of a cell is still a row, so that it gets a message."""
    words = re.findall(_WORD, text)
    cells = re.findall(r"(?<![^\s,;|\[])(?:[0-9.?_]|-1)(?![^\s,;|\]])", text)
    fields = re.split("[,;\t]", text)
    has_a_clue = len(fields) > 2 and any(re.fullmatch("[0-9]", field) for field in fields)
    return bool(words) and len(cells) <= len(words) and not (has_a_clue or _JSON.search(text))

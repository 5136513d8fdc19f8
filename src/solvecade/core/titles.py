"""The words above a board, and what they say about its size and rules. Every game shares this."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from solvecade.core.errors import InputError, quote
from solvecade.core.links import links_in, without_links
from solvecade.core.text import Line, Lines

LONGEST_TITLE = 10
UNDERLINE = re.compile(r"[-=]{3,}")

_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = rf"([0-9]{{1,9}}|{'|'.join(_NUMBER_WORDS)})"
_SIZE = re.compile(r"\b([0-9]{1,9}) ?(?:[x\xd7]|by) ?([0-9]{1,9})(?: ?[x\xd7/] ?([0-9]{1,9}))?\b")
_WORDS_AROUND = {
    "width": ("width ?[:=]?|columns ?[:=]", "columns|cols|wide"),
    "height": ("height ?[:=]?|rows ?[:=]", "rows|high|tall"),
    "mine count": ("(?:mine count|mines|bombs) ?[:=]", "mines?|bombs?"),
    "line length": (
        "(?:connect|inarow|(?:line|win) length) ?[-:=]?|in a row ?[:=]",
        "(?:discs )?in[ -]a[ -](?:row|line)|to win",
    ),
}
"""For each number that words can give, those that come before it and those that come after it."""
_DISCS_IN_A_ROW = re.compile(
    r"\b(?:has|have|had|got|makes|made|blocks|blocked|threatens) (?:two|three|2|3) in a row"
)


class Fact(NamedTuple):
    """Something that words or a flag say about a board. The `source` names them for a message."""

    about: str
    value: Any
    source: str


def take_title(lines: Lines, is_words: Callable[[Line], bool], forms: str) -> list[Line]:
    """The lines at the top, through the last line of words. `forms` says what can be read."""
    ahead = (line for line in lines.data_ahead() if not UNDERLINE.fullmatch(line.text))
    words = [*itertools.islice(itertools.takewhile(is_words, ahead), LONGEST_TITLE + 1)]
    title = lines.take_through(words[-1]) if words else []
    if len(words) > LONGEST_TITLE or (words and not next(lines.data_ahead(), None)):
        cause = f"line {words[0].number}: {quote(words[0].text)} is no position"
        if len(words) > LONGEST_TITLE:
            cause += f", nor a title within the limit of {LONGEST_TITLE} lines"
        elif links := links_in(words[0].text):
            cause = f"the link {quote(links[0])} holds no board, and links are never fetched"
        raise InputError(f"{cause}. Give {forms}")
    return title


def prose_of(text: str) -> str:
    """The text in lower case, without its links or Markdown's marks."""
    text = without_links(text).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return " ".join(re.sub(r'[*_`"\ufe0f]', " ", text).split())


def numbers_in(text: str, source: str) -> Iterator[Fact]:
    """What words such as `9x9`, `9x9x10`, `10 mines`, `Width: 9` or `Connect 5` say."""
    text = _DISCS_IN_A_ROW.sub("", prose_of(text))
    for width, height, mine_count in _SIZE.findall(text):
        yield Fact("size", f"{int(width)}x{int(height)}", source)
        if mine_count:
            yield Fact("mine count", int(mine_count), source)
    for about, (before, after) in _WORDS_AROUND.items():
        pattern = rf"\b(?:{before}) ?{_NUMBER}\b|\b{_NUMBER}[ -]?(?:{after})\b(?! ?[:=] ?[0-9])"
        for number in map("".join, re.findall(pattern, _SIZE.sub("size", text))):
            value = int(number) if number.isdigit() else _NUMBER_WORDS.index(number) + 2
            yield Fact(about, value, source)


def check_numbers(facts: Iterable[Fact], actual: Mapping[str, object], remedy: str) -> None:
    """Words never change a board's size or rules, so those that disagree with it get a message."""
    for about, value, source in facts:
        if about in actual and value != actual[about]:
            raise InputError(
                f"{source} gives a {about} of {value}, but the board has {actual[about]}: {remedy}"
            )

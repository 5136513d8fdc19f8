"""Telling words from positions, and finding what titles and comments say about a position."""

import re
import string
from collections.abc import Sequence

from solvecade.connect.errors import UnclearInputError
from solvecade.connect.notation import AFTER_A_GRID
from solvecade.connect.reading.description import Description, Flags
from solvecade.connect.reading.symbols import holds_a_row, is_like_a_row, is_row
from solvecade.connect.reading.turns import turns_in
from solvecade.connect.shape import LARGEST
from solvecade.core.errors import quote
from solvecade.core.text import Line
from solvecade.core.titles import Fact, check_numbers, numbers_in

_STARTS_AS_DATA = re.compile(
    r"""["'`]*[0-9,_.]+(?:[\s;"']|$)(?!\W*(?:in a|by|x ?[0-9]|rows|columns|to win))"""
    r"""|\s*\{\s*["']|\s*\[\s*[\[{]|moves:\s*\S|[a-z][0-9]+[\s,;]*[a-z][0-9]|.*[?&#]pos="""
    r"""|(?:\S* +)?--[a-z]"""
)


def is_words(line: Line, width: int) -> bool:
    """Whether a line is written for people. A word such as `bad`, all of columns, is moves."""
    text = line.text.lower()
    if line.fault or not text.strip() or _STARTS_AS_DATA.match(text):
        return False
    first_word = text.split()[0].partition(AFTER_A_GRID)[0]
    is_grid = re.search(r"/|\.\.|^\.", first_word) and is_like_a_row(first_word.replace("/", ""))
    if is_grid or is_like_a_row(text) or holds_a_row(text):
        return False  # Without a damaged row, the rest of a grid would be another position.
    words = re.findall(r"(?<![^\W_])[^\W\d_]{2,}+(?![^\W_])", text)
    return (
        any(word.strip(string.ascii_lowercase[:width]) for word in words)
        or bool(re.search(r"[^\W\d_]{2}\s++[^\W\d_]{2}", text))
        or any(fact.value for fact in facts_in(text, ""))
    )


def may_hold_moves(text: str, width: int, is_lettered: bool) -> bool:
    """Whether words may be a position, as `ddez` and `Game: 4453` may, and so are no title.

    Among lettered moves, a single word must be capitalized and unlike moves to be a title.
    """
    if re.search(rf"(?<![\w/.-])[1-{min(width, 9)}]{{4,}}+(?![\w/-])", text):
        return True
    if not (found := re.fullmatch(r"([a-zA-Z]{3,}|[a-zA-Z]+$)([\s,;].*)?", text)):
        return False
    word, rest = found[1], found[2] or ""
    columns = sum(letter in string.ascii_lowercase[:width] for letter in word.lower())
    if any(map(str.isalpha, rest)):
        return is_lettered and columns == len(word) and not word.istitle()
    if word.istitle():
        return is_lettered and 2 * columns >= len(word)
    return is_lettered or 2 * columns >= len(word)


def facts_in(text: str, source: str) -> list[Fact]:
    """Numbers that no board could have, as in `500 rows`, are about something else."""
    numbers = numbers_in(text, source)
    possible = (x for x in numbers if max(map(int, str(x.value).split("x"))) <= LARGEST)
    return [*turns_in(text, source), *possible]


def facts_between(lines: Sequence[Line], flags: Flags) -> list[Fact]:
    """The facts in lines that hold no position. A line of words that has none gets a note."""
    facts = facts_in_comments(lines)
    for line in lines:
        facts += (found := facts_in(line.text, f"{quote(line.text)} on line {line.number}"))
        if is_words(line, flags.shape.width) and not any(fact.value for fact in found):
            flags.note(f"line {line.number}: skipped the title {quote(line.text)}")
    return facts


def facts_in_comments(lines: Sequence[Line]) -> list[Fact]:
    """A row that has # for its empty cells is refused, as the rest of it would be a comment."""
    facts = []
    for line in lines:
        if comment := line.comment:
            is_heading = re.fullmatch(r"#+(?: [^#]*)?", line.raw.strip())
            if not is_heading and is_row(line.raw.replace("#", ".")):
                raise UnclearInputError(
                    f"line {line.number}: a # starts a comment, so write empty cells as dots"
                )
            facts += facts_in(comment, f"{quote(comment)} on line {line.number}")
    return facts


def check_shape(found: Description, facts: Sequence[Fact], flags: Flags) -> None:
    """Many people name the rows first, so a size that is beyond doubt fits either way round."""
    width, height, connect = found.shape.width, found.shape.height, found.shape.connect
    if found.rows or flags.size:
        facts = [fact for fact in facts if fact.value != f"{height}x{width}"]
    actual = {"size": f"{width}x{height}", "width": width, "height": height, "line length": connect}
    check_numbers(facts, actual, "give --size WIDTHxHEIGHT or --connect, or take the words out")

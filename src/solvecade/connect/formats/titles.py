"""What titles, captions and comments say about a position: its turn, size or line length."""

import dataclasses
import re
import string
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from solvecade.connect.errors import UnclearInputError
from solvecade.connect.formats.description import Description, Fact, Flags
from solvecade.connect.formats.symbols import (
    COLOUR_OF,
    COLOURS,
    holds_a_row,
    is_like_a_row,
    with_emoji,
)
from solvecade.connect.notation import AFTER_A_GRID
from solvecade.connect.shape import LARGEST, Shape, shape_of
from solvecade.core.errors import InputError, quote
from solvecade.core.links import links_in
from solvecade.core.sizes import BY
from solvecade.core.text import Line

_SIDES = {
    **dict.fromkeys(("x", "❌", "crosses", "p1", "player 1", "player one", "first player"), "x"),
    **dict.fromkeys(("o", "⭕", "noughts", "p2", "player 2", "player two", "second player"), "o"),
    **{symbol.lower(): colour for symbol, colour in COLOUR_OF.items()},
    **{colour: colour for colour in COLOURS},
}
_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_TURN_KEYS = ("turn", "to_move", "to_play", "side_to_move", "next_player", "current_player")

_SIDE = rf"(?<![\w'])({'|'.join(_SIDES)})(?!\w|'\w\w)"
_NUMBER = rf"(?<![0-9])([0-9]{{1,2}}|{'|'.join(_NUMBER_WORDS)})"
_END = r"(?: now| here)? ?(?=$|[^\w ])"
_TURN_PHRASES = (
    ("first", rf"{_SIDE}\)? (?:(?:move|play|start)(?:s|e?d)?|goes|went|is|was) first"),
    ("first", rf"{_SIDE}\)? (?:start(?:s|ed)|begins|began){_END}"),
    ("turn", rf"{_SIDE}\)?(?:'s| is)? (?:to (?:move|play|go)|on (?:the )?move|turn)\b(?! was)"),
    ("turn", rf"{_SIDE}\)?(?:'s| is)? (?:(?:moves?|plays|goes|go|up)(?: next)?|next){_END}"),
    (
        "turn",
        r"(?<!last )(?<!previous )\b(?:turn|to move|to play|next(?: move| player| up)?|"
        rf"current player|best move)(?: is| for| of| ?[:=-]) ?(?:player (?=[xo]))?{_SIDE}",
    ),
)
_SHAPE_PHRASES = (
    ("size", rf"(?<![\w.])([0-9]{{1,2}}) ?(?:{BY}|by) ?([0-9]{{1,2}})\b"),
    ("width", rf"\b(?:width ?[:=]?|columns ?[:=]) ?{_NUMBER}\b"),
    ("height", rf"\b(?:height ?[:=]?|rows ?[:=]) ?{_NUMBER}\b"),
    ("width", rf"\b{_NUMBER}[ -](?:columns|cols|wide)\b"),
    ("height", rf"\b{_NUMBER}[ -](?:rows|high|tall)\b"),
    ("connect", rf"\b(?:connect|inarow|in a row(?= ?[:=])|(?:line|win) length)\W*{_NUMBER}\b"),
    ("connect", rf"\b{_NUMBER}[ -](?:(?:discs )?in[ -]a[ -](?:row|line)|to win)\b"),
)
_FILLER = re.compile(
    r"\b(?:a|an|and|by|x|the|this|is|my|on|of|with|to|wins?|size|board|grid|rules|variant|"
    r"(?:game|puzzle|position|opening)s?)\b|[\W\d]"
)
"""A clause that has only these words beside its numbers can only be about the rules."""
_DISCS_IN_A_ROW = re.compile(
    r"\b(?:has|have|had|got|makes|made|blocks|blocked|threatens) (?:two|three|2|3) in a row"
)

_STARTS_AS_DATA = re.compile(
    r"""["'`]*[0-9,_.]+(?:[\s;"']|$)(?!\W*(?:in a|by|x ?[0-9]|rows|columns|to win))"""
    r"""|\s*\{\s*["']|\s*\[\s*[\[{]|moves:\s*\S|[a-z][0-9]+[\s,;]*[a-z][0-9]|.*[?&#]pos="""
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
    text = re.sub(r"(?<=\S) +--(?:size|connect)[ =]\S+", "", text)
    words = re.findall(r"(?<![^\W_])[^\W\d_]{2,}+(?![^\W_])", text)
    return (
        any(word.strip(string.ascii_lowercase[:width]) for word in words)
        or bool(re.search(r"[^\W\d_]{2}\s++[^\W\d_]{2}", text))
        or any(fact.is_clear for fact in facts_in(text, ""))
    )


def facts_on(lines: Iterable[Line], with_text: bool) -> list[Fact]:
    """The facts in these lines' comments, and in the rest of their text if that is wanted."""
    return [
        fact
        for line in lines
        if (words := line.raw if with_text else line.comment)
        for fact in facts_in(words, f"{quote(words.strip())} on line {line.number}")
    ]


def facts_in(text: str, source: str) -> list[Fact]:
    for link in links_in(text):
        text = text.replace(link, "")
    text = with_emoji(text).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    text = " ".join(re.sub(r'[*_`"\ufe0f]', " ", text).split())
    return [*_turns_in(text, source), *_shapes_in(text, source)]


def facts_among(fields: Mapping[str, Any]) -> list[Fact]:
    """The turn, as a key of JSON or a column of a table gives it."""
    values = {key: str(fields[key]).strip().lower() for key in _TURN_KEYS if key in fields}
    return [
        Fact("turn", _SIDES.get(value), f"its {key} of {quote(value)}", value in _SIDES)
        for key, value in values.items()
        if value in _SIDES or value in ("2", "-1")  # A number may be a side, or count the turns.
    ]


def side_named(name: object) -> str:
    if (side := _SIDES.get(str(name).strip().lower())) is None:
        raise InputError(f"the turn must be red, yellow, x or o, not {quote(str(name))}")
    return side


def with_stated_shape(flags: Flags, facts: Sequence[Fact]) -> Flags:
    """These flags, with the shape that the facts give as the usual one."""
    if not facts:
        return flags
    numbers = dataclasses.asdict(flags.usual)
    for about, value, _, is_clear in facts:
        if is_clear and about == "size":
            numbers["width"], numbers["height"] = value
        elif is_clear and about in numbers:
            numbers[about] = value
    return dataclasses.replace(flags, usual=shape_of(**numbers))


def check_shape(found: Description, facts: Sequence[Fact], flags: Flags) -> None:
    """Refuse a position that hasn't the shape which the words around it give, or may give."""
    shape = found.shape
    size = shape.width, shape.height
    for about, value, source, is_clear in facts:
        if about in ("turn", "first") or (flags.insists_on(about) and not is_clear):
            continue
        flag = "--connect" if about == "connect" else "--size"
        # Many people name the rows first, so a size fits either way round.
        if value not in ((size, size[::-1]) if about == "size" else [getattr(shape, about)]):
            raise UnclearInputError(
                f"{source} doesn't fit a board that is {shape.in_words}: correct it, or give {flag}"
                if is_clear
                else f"{source} may or may not give the rules: put them on a line of their own "
                f"above the position, such as '8x7, Connect 5', or give {flag}"
            )
        if value == size == (Shape.height, Shape.width) and not (found.rows or flags.size):
            raise UnclearInputError(
                f"{source} may name the rows or the columns first: write '7 columns, 6 rows' or "
                "'6 columns, 7 rows', or give --size"
            )


def _turns_in(text: str, source: str) -> Iterator[Fact]:
    is_plain = not re.search(r"\b(?:not|if|were)\b|n't", text)
    for about, phrase in _TURN_PHRASES:
        yield from (
            Fact(about, _SIDES[name], source, is_plain) for name in re.findall(phrase, text)
        )
        text = re.sub(phrase, ",", text)
    # Other words that single out O, or tie a side to the turn, may be saying that O is to move.
    sides = {_SIDES[name] for name in re.findall(_SIDE, text)}
    is_about_turns = re.search(r"\b(?:mov|play(?!er)|turn|next|last|first|start|beg[ai]n)", text)
    if sides & {"x", "o"} == {"o"} or (sides and is_about_turns) or re.search(r"\b2 to mo", text):
        yield Fact("turn", None, source, is_clear=False)


def _shapes_in(text: str, source: str) -> Iterator[Fact]:
    for _, phrase in _TURN_PHRASES:
        text = re.sub(phrase, ",", text)
    for clause in re.split(r"[,;.!?()|]| - |:(?! ?[0-9])", _DISCS_IN_A_ROW.sub("", text)):
        found, is_possible = [], True
        for about, phrase in _SHAPE_PHRASES:
            for match in re.finditer(phrase, clause):
                numbers = tuple(map(_number, match.groups()))
                is_possible &= all(1 <= number <= LARGEST for number in numbers)
                found.append((about, numbers if about == "size" else numbers[0]))
            clause = re.sub(phrase, " ", clause)
        is_clear = is_possible and not _FILLER.sub("", clause)
        yield from (Fact(about, value, source, is_clear) for about, value in found)


def _number(word: str) -> int:
    return int(word) if word.isdigit() else _NUMBER_WORDS.index(word) + 2

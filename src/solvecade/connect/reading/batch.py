"""Choosing a text's format, and reading each position together with the words around it."""

import dataclasses
import functools
import itertools
import re
from collections.abc import Iterator, Sequence

from solvecade.connect.errors import InvalidPositionError, UnclearInputError
from solvecade.connect.reading import documents, drawn, listed, tables, turns, words
from solvecade.connect.reading.description import Block, Description, Flags, Format, ParseError
from solvecade.connect.reading.symbols import CELLS, symbols_in
from solvecade.core.errors import InputError, quote
from solvecade.core.text import Line, Lines
from solvecade.core.titles import UNDERLINE, Fact, take_title

WHAT_CAN_BE_READ = "moves such as 4453 or d1 d2, a link with ?pos=4453, a grid of discs, or JSON"

Found = tuple[int, Description] | ParseError
"""A position with the number of its first line, or what is wrong with it."""

_LISTED = (Format.MOVES, Format.SPACED, Format.SCORED, Format.JSON)
_READERS = dict.fromkeys(_LISTED, listed.blocks) | {
    Format.GRID: drawn.blocks,
    Format.CSV: tables.csv_blocks,
    Format.UCI: tables.uci_blocks,
    Format.OPENSPIEL: documents.openspiel_blocks,
}


def describe_one(text: str, flags: Flags) -> Description:
    """The one position in an argument, on the clipboard or in a file."""
    lines, flags = Lines.of(text), dataclasses.replace(flags, is_one=True)
    if not text.strip():
        return Description(flags.shape, text, flags.zero_based)
    found = [*itertools.islice(describe_all(lines, flags), 2)]
    for item in found:
        if isinstance(item, ParseError):
            raise type(item.error)(str(item)) if "\n" in text.strip() else item.error
    if len(found) > 1:
        raise InvalidPositionError("there are several positions, or lines that belong to none")
    if not found or isinstance(found[0], ParseError):
        raise InvalidPositionError(f"there is no position. One can be {WHAT_CAN_BE_READ}")
    return found[0][1]


def describe_all(lines: Lines, flags: Flags) -> Iterator[Found]:
    """Each position in turn. On a pipe, it is given before any later line is waited for."""
    flags = dataclasses.replace(flags, note=functools.cache(flags.note))
    given = [Fact("turn", turns.side_named(flags.turn), "the turn given")] if flags.turn else []
    title, format = _take_title_and_choose(lines, flags)
    is_between = functools.partial(_is_between_positions, format, flags)
    above = words.facts_between(title + lines.take_while(is_between), flags)
    facts: list[Fact] = []
    for block in _READERS[format](lines, flags):
        own = above + words.facts_in_comments(block.lines)
        facts = _still_true(facts, own) + own
        if is_answered := lines.is_awaited:  # It can't wait for words that may come under it.
            yield from _checked(block, facts + given, flags)
        between = lines.take_while(is_between)
        above = words.facts_between(between, flags)
        below = above if above and next(lines.ahead(), None) is None else []
        if below and is_answered:
            _check_no_turn(below)
            _checked(block, facts + below + given, flags)
        elif above and not below and format is Format.GRID and not turns.among(own):
            is_apart_from_last = not between[0].raw.strip(" \t,;") and between[-1].raw
            _check_no_turn([] if is_apart_from_last else above)
        if not is_answered:
            yield from _checked(block, facts + below + given, flags)


def _still_true(earlier: Sequence[Fact], own: Sequence[Fact]) -> list[Fact]:
    """Facts hold for later positions until they are said anew, but `O to move` may or may not."""
    kept = (fact for fact in earlier if all(fact.about != new.about for new in own))
    return [fact._replace(value=None) if fact.about == "turn" else fact for fact in kept]


def _check_no_turn(facts: Sequence[Fact]) -> None:
    for fact in turns.among(facts):
        raise UnclearInputError(
            f"{fact.source} may be about the position before it. Put such a line right above its "
            "position, with a blank line over it"
        )


def _checked(block: Block, facts: Sequence[Fact], flags: Flags) -> list[Found]:
    """The positions in a block, which must agree with the facts. What is unclear stops a batch."""
    number = block.lines[0].number
    found: list[Found] = []
    try:
        for position in block.positions:
            if isinstance(position, UnclearInputError):
                raise position
            if isinstance(position, InputError):
                found.append(ParseError(number, position))
                continue
            if (all_facts := [*facts, *position.facts]) or position.rows:
                words.check_shape(position, all_facts, flags)
                position = turns.with_first_side_as_x(position, turns.among(all_facts), flags)
            found.append((number, position))
    except UnclearInputError as error:
        if not flags.is_one:
            error.args = (f"line {number}: {error}",)
        raise
    return found


def _is_between_positions(format: Format, flags: Flags, line: Line) -> bool:
    if format is Format.GRID:
        return drawn.is_between_grids(line, flags.shape.width)
    if listed.PLAIN_MOVES.fullmatch(line.text):
        return False
    if line.is_blank or UNDERLINE.fullmatch(line.text):
        return True
    # Words that give no fact are reported, as they may be a mistyped position.
    is_words = format in _LISTED and words.is_words(line, flags.shape.width)
    may_be_moves = words.may_hold_moves(line.text, flags.shape.width, is_lettered=True)
    return is_words and not may_be_moves and any(x.value for x in words.facts_in(line.text, ""))


def _take_title_and_choose(lines: Lines, flags: Flags) -> tuple[list[Line], Format]:
    """The lines of words at the top, and the format of the data under them."""

    def is_title(line: Line) -> bool:
        return words.is_words(line, flags.shape.width) and not _named_format(line.text, flags)

    title = take_title(lines, is_title, WHAT_CAN_BE_READ)
    data = (line for line in lines.data_ahead() if not UNDERLINE.fullmatch(line.text))
    if (first := next(data, None)) is None:  # Lines of dashes may yet be an empty board.
        return title, Format.GRID if len([*lines.data_ahead()]) > 1 else Format.MOVES
    format = flags.format or _named_format(first.text, flags)
    if not format and tables.uci_header(first.text):  # `a1,a2,b1,b2` could be moves too.
        is_uci = any(tables.is_uci_row(x.text, flags.shape) for x in itertools.islice(data, 1))
        format = Format.UCI if is_uci else Format.MOVES
    format = format or (Format.GRID if _starts_a_grid(first, data, lines, flags) else Format.MOVES)
    is_lettered = bool(re.match(r"[a-zA-Z]+(?:[\s,;]|$)", first.text)) and "=" not in first.text
    for index, line in enumerate(title if format in _LISTED else []):
        if words.may_hold_moves(line.text, flags.shape.width, is_lettered):
            lines.put_back(*title[index:])
            return title[:index], format
    return title, format


def _named_format(text: str, flags: Flags) -> Format | None:
    """The format, for a first line that can belong to no other."""
    if text == documents.OPENSPIEL_START:
        return Format.OPENSPIEL
    if tables.csv_header(text):
        return Format.CSV
    return Format.UCI if tables.is_uci_row(text, flags.shape) else None


def _starts_a_grid(first: Line, rest: Iterator[Line], lines: Lines, flags: Flags) -> bool:
    """The first line decides. The `rest` are looked at only if it could be moves too."""
    text, shape, symbols = first.text, flags.shape, symbols_in(first.text)
    is_flat = text.startswith("[") and len(symbols) == shape.area
    is_one_list = is_flat or re.match(r"\[\[.*\].*\[", text)
    if first.fault or is_one_list or documents.starts_json(text) or not drawn.is_drawn(text):
        return False
    if not listed.could_be_moves(text, flags):
        # Alone, a line such as `0120` is more likely bad moves than a row.
        is_plain = shape.height > 1 and text.isalnum()
        return not is_plain or any(drawn.is_drawn(line.text) for line in itertools.islice(rest, 1))
    is_labels = drawn.is_labels(symbols)
    is_likely = len(symbols) == shape.width or (is_labels and " " in text)
    is_too_short = len(symbols) < (2 if is_likely else 3)
    if (
        is_too_short
        or not (is_labels or CELLS.issuperset(symbols))
        or (lines.is_pipe and not is_likely)
    ):
        return False  # On a pipe, the sender may be waiting for this line's answer.
    rows = [] if is_labels else [symbols]
    for line in itertools.islice(rest, shape.height - len(rows)):
        if not drawn.is_drawn(line.text):
            return False
        if not listed.could_be_moves(line.text, flags):
            return len(symbols_in(line.text)) >= len(symbols) or not line.text.isalnum()
        rows.append(symbols_in(line.text))
    cells = [cell for row in rows for cell in row]
    is_balanced = "1" in cells and abs(cells.count("1") - cells.count("2")) <= 1
    is_board = (len(cells) == shape.area and is_balanced) or ("0" in cells and len(rows) > 2)
    if is_board and all(len(row) == len(symbols) for row in rows):
        raise UnclearInputError(
            f"line {first.number}: {quote(text)} could start a grid, or be the moves of the first "
            "of several positions: say which, with --format grid or --format moves"
        )
    return False

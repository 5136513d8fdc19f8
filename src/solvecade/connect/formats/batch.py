"""Reading each position in a text, together with what the words around it say."""

import dataclasses
import functools
import itertools
from collections.abc import Iterator, Sequence

from solvecade.connect.errors import InvalidPositionError, UnclearInputError
from solvecade.connect.formats import documents, drawn, listed, tables, titles
from solvecade.connect.formats.choosing import (
    LISTED,
    UNDERLINE,
    WHAT_CAN_BE_READ,
    may_hold_moves,
    take_title_and_choose,
)
from solvecade.connect.formats.description import Block, Description, Fact, Fault, Flags, Format
from solvecade.connect.formats.turns import with_first_side_as_x
from solvecade.core.errors import InputError, quote
from solvecade.core.text import Line, Lines

Found = tuple[int, Description] | Fault
"""A position with the number of its first line, or what is wrong with it."""

_READERS = dict.fromkeys(LISTED, listed.blocks) | {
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
        if isinstance(item, Fault):
            raise type(item.error)(str(item)) if "\n" in text.strip() else item.error
    if len(found) > 1:
        raise InvalidPositionError("there are several positions, or lines that belong to none")
    if not found or isinstance(found[0], Fault):
        raise InvalidPositionError(f"there is no position. One can be {WHAT_CAN_BE_READ}")
    return found[0][1]


def describe_all(lines: Lines, flags: Flags) -> Iterator[Found]:
    """Each position in turn. On a pipe, it is given before any later line is waited for."""
    flags = dataclasses.replace(flags, note=functools.cache(flags.note))
    given = [Fact("turn", titles.side_named(flags.turn), "the turn given")] if flags.turn else []
    title, format = take_title_and_choose(lines, flags)
    is_between = functools.partial(_is_between_positions, format, flags)
    above = _facts_in_words(title + lines.take_while(is_between), flags)
    earlier: list[Fact] = []
    is_first = True
    for block in _READERS[format](lines, titles.with_stated_shape(flags, above)):
        own = above + titles.facts_on(block.lines, with_text=False)
        facts = [fact for fact in earlier if all(fact.about != new.about for new in own)] + own
        # On a pipe, the answer can't wait for words that may come under the position.
        answered = [*_describe(block, facts, given, flags)] if lines.is_awaited else None
        yield from answered or []
        below, above = _share_words(lines.take_while(is_between), lines, format, own, flags)
        if not block.positions:  # It is a table's header, or what is left of a grid's frame.
            if format is Format.GRID and (stray := own + below):
                raise UnclearInputError(f"{stray[0].source} is beside no grid: put it above one")
            above = own + below + above
            continue
        # Words under the first position may set its shape. Later ones come too late for that.
        if is_first:
            facts += below
        if answered is None:
            yield from _describe(block, facts, below + given, flags)
        elif below and _differ(answered, [*_describe(block, facts, below + given, flags)]):
            raise UnclearInputError(
                f"{below[0].source} came after the position above it was answered, so that "
                "answer is wrong. On a pipe, put such a line above its position"
            )
        earlier, is_first = _lasting(facts + below), False


def _describe(
    block: Block, facts: Sequence[Fact], only_checked: Sequence[Fact], flags: Flags
) -> Iterator[Found]:
    """The positions in a block. Only the first of the two lists of facts may set their shape."""
    number = block.lines[0].number
    shaped = titles.with_stated_shape(flags, facts)
    for describe in block.positions:
        try:
            found = describe(shaped)
            if (all_facts := [*facts, *only_checked, *found.facts]) or found.rows:
                titles.check_shape(found, all_facts, flags)
                found = with_first_side_as_x(found, all_facts, flags)
        except UnclearInputError as error:
            if not flags.is_one:
                error.args = (f"line {number}: {error}",)
            raise
        except InputError as error:
            yield Fault(number, error)
        else:
            yield number, found


def _differ(answered: Sequence[Found], corrected: Sequence[Found]) -> bool:
    def positions(found: Sequence[Found]) -> list[object]:
        return [x.line if isinstance(x, Fault) else (x[1].shape, x[1].rows) for x in found]

    return positions(answered) != positions(corrected)


def _lasting(facts: Sequence[Fact]) -> list[Fact]:
    """The facts that hold for later positions too. `O to move` may or may not."""
    return [
        fact._replace(is_clear=False) if fact.about == "turn" else fact
        for fact in dict.fromkeys(facts)
        if (fact.value not in (None, "x") if fact.about == "turn" else fact.is_clear)
    ]


def _share_words(
    between: list[Line], lines: Lines, format: Format, had_above: list[Fact], flags: Flags
) -> tuple[list[Fact], list[Fact]]:
    """The facts between two positions: those about the one above, and those about the next."""
    if not between or next(lines.ahead(), None) is None:
        return _facts_in_words(between, flags), []
    if format is not Format.GRID:
        return [], _facts_in_words(between, flags)
    # A caption belongs to the grid that it touches, if a blank line parts it from the other.
    blanks = [index for index, line in enumerate(between) if not line.raw.strip(' \t,;"')]
    first_blank, last_blank = (blanks[0], blanks[-1]) if blanks else (0, len(between))
    unplaced = titles.facts_on(between[first_blank:last_blank], with_text=True)
    if unplaced and not had_above:
        raise UnclearInputError(
            f"{unplaced[0].source} could be about the grid above it or the one below: "
            "let it touch its grid, with a blank line on its other side"
        )
    below = _facts_in_words(between[:first_blank], flags)
    return below, _facts_in_words(between[first_blank:], flags)


def _facts_in_words(lines: Sequence[Line], flags: Flags) -> list[Fact]:
    """The facts in lines that hold no position. A line of words that has none gets a note."""
    facts = []
    for line in lines:
        drawn.check_comment(line)
        facts += (found := titles.facts_on([line], with_text=True))
        if not any(fact.is_clear for fact in found) and titles.is_words(line, flags.shape.width):
            flags.note(f"line {line.number}: skipped the title {quote(line.text)}")
    return facts


def _is_between_positions(format: Format, flags: Flags, line: Line) -> bool:
    if format is Format.GRID:
        return drawn.is_between_grids(line, flags.shape.width)
    if line.text.isdecimal():
        return False
    if line.is_blank or UNDERLINE.fullmatch(line.text):
        return True
    # Other words among lines of moves are reported, as they may be a mistyped position.
    if format not in LISTED or not titles.is_words(line, flags.shape.width):
        return False
    is_heeded = flags.is_one or any(fact.is_clear for fact in titles.facts_in(line.text, ""))
    return is_heeded and not may_hold_moves(line.text, flags.shape.width, is_lettered=True)

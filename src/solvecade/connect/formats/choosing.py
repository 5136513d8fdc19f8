"""Telling a text's title from its data, and choosing the data's format from how it starts."""

import itertools
import re
import string
from collections.abc import Iterator

from solvecade.connect.errors import InvalidPositionError, UnclearInputError
from solvecade.connect.formats import documents, tables, titles
from solvecade.connect.formats.description import Flags, Format
from solvecade.connect.formats.drawn import Kind, Part, part_of
from solvecade.connect.formats.listed import could_be_moves
from solvecade.connect.formats.symbols import is_cell, is_like_a_row
from solvecade.core.errors import quote
from solvecade.core.links import links_in
from solvecade.core.text import LONGEST_TITLE, Line, Lines

WHAT_CAN_BE_READ = "moves such as 4453 or d1 d2, a link with ?pos=4453, a grid of discs, or JSON"
LISTED = (Format.MOVES, Format.SPACED, Format.SCORED, Format.JSON)
"""The formats that `listed` reads."""
UNDERLINE = re.compile(r"[-=]{3,}")


def take_title_and_choose(lines: Lines, flags: Flags) -> tuple[list[Line], Format]:
    """The lines of words at the top, and the format of the data under them."""
    width = flags.shape.width

    def is_title(line: Line) -> bool:
        return titles.is_words(line, width) and not _named_format(line.text, flags)

    words = [*itertools.islice(itertools.takewhile(is_title, _data(lines)), LONGEST_TITLE + 1)]
    title = lines.take_through(words[-1]) if words else []
    if len(words) > LONGEST_TITLE or (words and not next(lines.data_ahead(), None)):
        cause = "is a link with no moves" if links_in(words[0].text) else "is no position"
        if len(words) > LONGEST_TITLE:
            cause += f", nor a title within the limit of {LONGEST_TITLE} lines"
        raise InvalidPositionError(f"{quote(words[0].text)} {cause}. Give {WHAT_CAN_BE_READ}")
    shaped = titles.with_stated_shape(flags, titles.facts_on(title, with_text=True))
    format = flags.format or _format_of(lines, shaped)
    if words and format in LISTED:
        first = next(lines.data_ahead()).text
        is_lettered = bool(re.match(r"[a-zA-Z]+(?:[\s,;]|$)", first)) and "=" not in first
        for index, line in enumerate(title):
            if may_hold_moves(line.text, width, is_lettered):
                lines.put_back(*title[index:])
                return title[:index], format
    return title, format


def may_hold_moves(text: str, width: int, is_lettered: bool) -> bool:
    """Whether words may be a position, as `ddez` and `Game: 4453` may, and so are no title.

    Among lettered moves, a single word must be capitalized and unlike moves to be a title.
    """
    if re.search(rf"(?<![\w/.-])[1-{min(width, 9)}]{{4,}}(?![\w/-])", text):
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


def _data(lines: Lines) -> Iterator[Line]:
    return (line for line in lines.data_ahead() if not UNDERLINE.fullmatch(line.text))


def _named_format(text: str, flags: Flags) -> Format | None:
    """The format, for a first line that can belong to no other."""
    if text == documents.OPENSPIEL_START:
        return Format.OPENSPIEL
    if tables.csv_header(text):
        return Format.CSV
    return Format.UCI if tables.is_uci_row(text, flags.shape) else None


def _format_of(lines: Lines, flags: Flags) -> Format:
    """The first line decides. Later ones are looked at only if it could start two formats."""
    first = next(_data(lines), None)
    if first is None:  # Lines of dashes may yet be an empty board.
        return Format.GRID if len([*lines.data_ahead()]) > 1 else Format.MOVES
    if format := _named_format(first.text, flags):
        return format
    second = itertools.islice(_data(lines), 1, 2)
    if tables.uci_header(first.text):  # `a1,a2,b1,b2` could be moves too.
        is_uci = any(tables.is_uci_row(line.text, flags.shape) for line in second)
        return Format.UCI if is_uci else Format.MOVES
    return Format.GRID if _starts_a_grid(part_of(first), lines, flags) else Format.MOVES


def _starts_a_grid(first: Part, lines: Lines, flags: Flags) -> bool:
    text, symbols = first.line.text, first.symbols
    is_flat_board = text.startswith("[") and len(symbols) == flags.shape.area
    if is_flat_board or (first.kind is Kind.ROW and len(symbols) < 2):
        return False
    if first.kind is Kind.OTHER and (text.isalnum() or "/" in text or not is_like_a_row(text)):
        return False
    if could_be_moves(text, flags):
        is_either = first.kind is Kind.LABELS or all(map(is_cell, symbols))
        return is_either and _next_lines_are_rows(first, lines, flags)
    second = next(map(part_of, itertools.islice(_data(lines), 1, 2)), None)
    if second is None:  # Alone, a line such as `0120` is more likely bad moves than a row.
        is_drawn = flags.shape.height == 1 or not all(map(str.isalnum, symbols))
        return is_drawn and first.kind is Kind.ROW
    if text == "[":  # JSON that is indented has one number on a line.
        return second.kind is Kind.ROW and len(second.symbols) > 1
    if first.kind is Kind.OTHER:
        is_row = second.kind is Kind.ROW and flags.shape.height > 1
        return is_row and not could_be_moves(second.line.text, flags)
    is_moves = second.line.text.isdigit() or could_be_moves(second.line.text, flags)
    return second.kind is not Kind.OTHER or not is_moves


def _next_lines_are_rows(first: Part, lines: Lines, flags: Flags) -> bool:
    """Decide for a first line such as `1 2 3 4` or `1221211`, which could be moves too."""
    width, height = flags.shape.width, flags.shape.height
    count, is_labels = sum(map(bool, first.symbols)), first.kind is Kind.LABELS
    is_likely = count == width or (is_labels and count > 2 and " " in first.line.text)
    if not is_likely and (count < 3 or lines.is_pipe):
        return False  # The sender may be waiting for this line's answer.
    rows = []
    for part in map(part_of, itertools.islice(_data(lines), height + is_labels)):
        if part.kind is Kind.OTHER or (part.kind is Kind.ROW and len(part.symbols) < count):
            return False
        if not could_be_moves(part.line.text, flags):
            return True
        if part.kind is Kind.ROW:
            rows.append(part.symbols)
    cells = [cell for row in rows for cell in row]
    is_balanced = "1" in cells and abs(cells.count("1") - cells.count("2")) <= 1
    is_full_board = (count, len(rows)) == (width, height) and is_balanced
    if len(cells) == count * len(rows) and (is_full_board or ("0" in cells and len(rows) > 2)):
        raise UnclearInputError(
            f"line {first.line.number}: this could be a grid, or a line of moves for each of "
            "several positions: say which, with --format grid or --format moves"
        )
    return False

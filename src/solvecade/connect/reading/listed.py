"""The formats `moves` and `json`: a position a line, though a game or a JSON value may run on."""

import collections
import itertools
import re
import string
from collections.abc import Iterator

from solvecade.connect.errors import InvalidMoveError, UnclearInputError
from solvecade.connect.notation import LOST_TURN, NO_MOVES, are_cells, split_moves
from solvecade.connect.reading import documents
from solvecade.connect.reading.description import Block, Description, Flags, Format
from solvecade.connect.reading.fields import describe_field, describe_link, game_links_in
from solvecade.connect.reading.symbols import is_row, symbols_in
from solvecade.connect.shape import LARGEST, Shape
from solvecade.core.errors import InputError, quote
from solvecade.core.sizes import parse_size
from solvecade.core.text import Line, Lines

PLAIN_MOVES = re.compile(r"([0-9]{3,})( -?[0-9]+)?")
"""Most lines of a large batch are like this, so they take the shortest way."""

_SCORE = re.compile(r"[-+\N{MINUS SIGN}]?[0-9]+(?:[.,]0+|\.\.-?[0-9]+)?")
_FLAG = re.compile(r"--(size|connect)[ =](\S+)")
_BOTH = frozenset({Format.SPACED, Format.SCORED})
_LINES_SEARCHED = 100
"""So many lines after one such as `4 5` are searched for a line that shows the file's form."""


def blocks(lines: Lines, flags: Flags) -> Iterator[Block]:
    forms_seen: set[Format] = set()
    for line in lines:
        text = line.text
        if line.fault:
            yield Block([line], [InputError(line.fault)])
        elif documents.starts_json(text) or flags.format is Format.JSON:
            yield documents.take_json(line, lines, flags)
        elif plain := PLAIN_MOVES.fullmatch(text):
            if plain[2]:
                forms_seen.add(Format.SCORED)
            yield Block([line], [Description(flags.shape, plain[1], flags.zero_based)])
        elif links := game_links_in(text):
            yield from (Block.of([line], describe_link, link, text, flags) for link in links)
        elif text.startswith("1.") and are_cells(text):
            game = _take_numbered_game(line, lines)
            yield Block.of(game, describe_line, " ".join(part.text for part in game), flags)
        else:
            _check_is_no_row(line, flags)
            if (forms := _forms_of(text, flags)) == _BOTH:
                forms = {_form_of_file(line, forms_seen, lines, flags)}
            forms_seen |= forms
            yield Block.of([line], describe_line, text, flags, Format.SCORED in forms)


def describe_line(text: str, flags: Flags, is_scored: bool = False) -> Description:
    """Moves or a grid, with any flags after it, and if it `is_scored`, with scores."""
    if given := dict(_FLAG.findall(text)):  # Copy puts these after the moves of any other board.
        width, height = parse_size(given.get("size", f"{Shape.width}x{Shape.height}"))
        connect = given.get("connect", Shape.connect)
        flags = flags.shaped_by({"width": width, "height": height, "connect": connect})
    fields = _fields_of(text)
    if is_scored:
        return describe_field(fields[0], flags)
    if len(fields) > 1 and any(len(field) > 2 for field in fields) and not are_cells(text):
        raise InvalidMoveError(
            f"{quote(text)} is neither moves, nor moves and a score; "
            "for other fields, add a header that names the moves column"
        )
    return describe_field(_bare(text).replace(";", ","), flags)


def could_be_moves(text: str, flags: Flags) -> bool:
    """Whether a line names only columns, and is not plainly a row of empty cells."""
    if re.fullmatch(r"[;\t,]{2}.*|(?=.*[;\t,]{2})[012]?(?:[;\t,][012]?){3,}", text):
        return False  # It is a spreadsheet's row, with empty fields for cells.
    if re.fullmatch(r"[12]?[0-9](?: +[012]){3,}", text) and " 0" in text and not flags.zero_based:
        return False  # It is a labelled row, though `analyze` could have written it.
    is_scored = Format.SCORED in _forms_of(text, flags)
    if is_scored and flags.shape.height == 1:
        return True  # It is an answer for a grid of one row, which has no slash to show that.
    field = _fields_of(text)[0] if is_scored else _bare(text).replace(";", ",").strip("[]")
    moves = collections.Counter(split_moves(field.lower(), flags.shape.width))
    is_overfull = max(moves["0"], moves["e"]) > flags.shape.height
    is_empty_row = moves.keys() == {LOST_TURN} and moves[LOST_TURN] > 2
    return (
        bool(field) and moves.keys() <= _column_names(flags) and not (is_overfull or is_empty_row)
    )


def _take_numbered_game(first: Line, lines: Lines) -> list[Line]:
    """A book may give each pair of moves a line. A game that is on one line waits for no more."""
    if lines.is_pipe and "2." in first.text:
        return [first]
    later = itertools.islice(lines.data_ahead(), LARGEST * LARGEST)
    rest = [*itertools.takewhile(lambda line: re.match(r"(?!1\.)[0-9]+\.", line.text), later)]
    return [first, *lines.take_through(rest[-1])] if rest else [first]


def _check_is_no_row(line: Line, flags: Flags) -> None:
    """The batch stops at a drawn grid, since its labels or another row could pass for moves."""
    text, symbols = line.text, symbols_in(line.text)
    is_stopped_later = "0" in symbols and not flags.zero_based  # That has a better message.
    if text.isalnum() or text[0] == "[" or len(symbols) < 4 or is_stopped_later or flags.format:
        return
    if is_row(text) and flags.shape.height > 1 and not could_be_moves(text, flags):
        raise InputError(
            f"line {line.number}: {quote(text)} is a grid's row, but the lines before it "
            "are not. A file holds either lines of moves or drawn grids, and --format says which"
        )


def _form_of_file(line: Line, seen: set[Format], lines: Lines, flags: Flags) -> Format:
    """How to read a line such as `4 5`. The lines before it say, or else the next that can."""
    if flags.format in _BOTH or flags.is_one:
        return Format.SCORED if flags.format is Format.SCORED else Format.SPACED
    later = (_forms_of(x.text, flags) for x in itertools.islice(lines.ahead(), _LINES_SEARCHED))
    shown = seen or next((forms for forms in later if len(forms) == 1), set())
    if len(shown) != 1:
        raise UnclearInputError(
            f"line {line.number}: {quote(line.text)} could be two moves, or a move and its score: "
            "say which, with --format spaced or --format scored"
        )
    return next(iter(shown))


def _forms_of(text: str, flags: Flags) -> set[Format]:
    """What a line of several fields could be: a move in each field, or moves and their scores."""
    if text.isalnum() or text.startswith(("[", "{")) or len(fields := _fields_of(text)) < 2:
        return set()
    forms = set()
    if {field.lower() for field in fields} <= _column_names(flags):
        forms.add(Format.SPACED)
    if len(fields) == 2 and _SCORE.fullmatch(fields[1]):
        forms.add(Format.SCORED)
    elif len(fields) == flags.shape.width + 1 and not forms:  # As `analyze` writes it.
        is_row = set(fields) <= {"0", "1", "2", "-1"} or set(fields) <= {NO_MOVES, "1", "2"}
        if not is_row and all(field == "-" or _SCORE.fullmatch(field) for field in fields[1:]):
            forms.add(Format.SCORED)
    return forms


def _fields_of(text: str) -> list[str]:
    """Tabs or semicolons part the fields, or else spaces do, except beside a comma."""
    text = _bare(text)
    fields = [field.strip() for field in re.split(r"[\t;]\s*+", text)]
    return fields if len(fields) > 1 else re.split(r"(?<![,\s])\s++(?![,\s])", text)


def _bare(text: str) -> str:
    """A line without its flags and quotes, or the `Moves:` that the terminal puts before it."""
    return (
        re.sub(r'^moves:|["`]', "", _FLAG.sub("", text), flags=re.IGNORECASE)
        .lstrip(" \t;")
        .rstrip(" \t;,")
    )


def _column_names(flags: Flags) -> set[str]:
    first, width = 0 if flags.zero_based else 1, flags.shape.width
    return {LOST_TURN, *string.ascii_lowercase[:width], *map(str, range(first, first + width))}

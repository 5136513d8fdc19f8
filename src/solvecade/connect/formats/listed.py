"""The formats `moves` and `json`: a position a line, though a game or a JSON value may run on."""

import collections
import functools
import itertools
import re
import string
from collections.abc import Iterator

from solvecade.connect.errors import InvalidMoveError, UnclearInputError
from solvecade.connect.formats import documents, drawn
from solvecade.connect.formats.description import Block, Description, Flags, Format
from solvecade.connect.formats.fields import describe_field, describe_link, game_links_in
from solvecade.connect.formats.symbols import is_cell
from solvecade.connect.formats.titles import facts_in
from solvecade.connect.notation import LOST_TURN, NO_MOVES, are_cells, split_moves
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, quote
from solvecade.core.links import is_link
from solvecade.core.sizes import parse_size
from solvecade.core.text import LONGEST_LINE, Line, Lines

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
            yield Block.refused([line], line.fault)
        elif documents.starts_json(text) or flags.format is Format.JSON:
            yield documents.take_json(line, lines)
        elif links := game_links_in(text):
            yield Block([line], [functools.partial(_describe_link, x, line) for x in links])
        elif text.startswith("1.") and are_cells(text):
            game = _take_numbered_game(line, lines)
            text = " ".join(part.text for part in game)
            yield Block(game, [functools.partial(describe_line, text)])
        else:
            _check_is_no_row(line, flags)
            forms = _forms_of(text, flags)
            if forms == _BOTH:
                forms = {_form_of_file(line, forms_seen, lines, flags)}
            forms_seen |= forms
            is_scored = Format.SCORED in forms
            yield Block([line], [functools.partial(describe_line, text, is_scored=is_scored)])


def describe_line(text: str, flags: Flags, is_scored: bool = False) -> Description:
    """Moves or a grid, with any flags or scores after it. `is_scored` says how to read `4 5`."""
    if text.isdecimal():
        return Description(flags.shape, text, flags.zero_based)
    if is_link(text):
        raise InvalidMoveError("the link has no moves: a solver's link has them as in ?pos=4453")
    if given := dict(_FLAG.findall(text)):  # Copy puts these after the moves of any other board.
        width, height = parse_size(given.get("size", f"{Shape.width}x{Shape.height}"))
        connect = given.get("connect", Shape.connect)
        flags = flags.shaped_by({"width": width, "height": height, "connect": connect})
    fields, forms = _fields_of(text), _forms_of(text, flags)
    if forms == {Format.SCORED} or (is_scored and forms == _BOTH):
        return describe_field(fields[0], flags)
    if len(fields) > 1 and not (forms or are_cells(text)) and any(len(f) > 2 for f in fields):
        raise InvalidMoveError(
            f"{quote(text)} is neither moves, nor moves and a score; "
            "for other fields, add a header that names the moves column"
        )
    return describe_field(_bare(text).replace(";", ","), flags)


def could_be_moves(text: str, flags: Flags) -> bool:
    """Whether a line names only columns, and is not plainly a row of empty cells."""
    if re.fullmatch(r"[;\t,]{2}.*|(?:\w?[;\t,]){2,}[;\t,]{2}\w?", text):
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
    return moves.keys() <= _column_names(flags) and not (is_overfull or is_empty_row)


def _describe_link(link: str, line: Line, flags: Flags) -> Description:
    facts = facts_in(line.text, f"the text beside the link on line {line.number}")
    return describe_link(link, flags)._replace(facts=facts)


def _take_numbered_game(first: Line, lines: Lines) -> list[Line]:
    """A book numbers the moves, and may give each pair a line."""
    game = [first]
    while sum(len(line.text) for line in game) < LONGEST_LINE // 4:
        if lines.is_pipe and len(re.findall(r"[0-9]+\.", first.text)) > 1:
            break  # The game is on one line, and its sender may be waiting for the answer.
        following = next(lines.data_ahead(), None)
        if not (following and re.match(r"(?!1\.)[0-9]+\.", following.text)):
            break
        game += lines.take_through(following)
    return game


def _check_is_no_row(line: Line, flags: Flags) -> None:
    """The batch stops at a drawn grid, since its labels or another row could pass for moves."""
    if line.text.isalnum() or flags.format or line.text.startswith("["):
        return
    _, kind, symbols = drawn.part_of(line)
    is_row = kind is drawn.Kind.ROW and sum(map(is_cell, symbols)) > 3
    if "0" in symbols and not flags.zero_based:
        return  # The column 0 will stop it, with a better message.
    if is_row and flags.shape.height > 1 and not could_be_moves(line.text, flags):
        raise InputError(
            f"line {line.number}: {quote(line.text)} is a grid's row, but the lines before it "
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
    fields = re.split(r"(?<!\s)\s*[\t;]\s*", text := _bare(text))
    return fields if len(fields) > 1 else re.split(r"(?<![,\s])\s++(?![,\s])", text)


def _bare(text: str) -> str:
    """A line without its flags and quotes, or the `Moves:` that the terminal puts before it."""
    return re.sub(r'^moves:|["`]', "", _FLAG.sub("", text), flags=re.IGNORECASE).strip(" \t;")


def _column_names(flags: Flags) -> set[str]:
    first, width = 0 if flags.zero_based else 1, flags.shape.width
    return {LOST_TURN, *string.ascii_lowercase[:width], *map(str, range(first, first + width))}

"""What programs write: JSON from us, Kaggle and OpenSpiel, and OpenSpiel's serialized games."""

import dataclasses
import functools
import itertools
import json
import re
from collections.abc import Iterator
from typing import Any

from solvecade.connect.errors import InvalidPositionError
from solvecade.connect.formats import fields
from solvecade.connect.formats.description import ZERO_BASED, Block, Description, Fact, Flags
from solvecade.connect.formats.symbols import describe_grid
from solvecade.connect.formats.titles import facts_among
from solvecade.connect.grid import read_grid
from solvecade.core.errors import InputError, quote
from solvecade.core.json_objects import BadJsonError, read_json, starts_an_object
from solvecade.core.text import JSON_STRING, LARGEST_BOARD_FILE, Line, Lines

OPENSPIEL_START = "[Meta]"
_OPENSPIEL = re.compile(r"\[Meta\] Version: 1 \[Game\] (\w+)\((.*)\) \[State\]((?: [0-9]{1,2})*)")


def starts_json(text: str) -> bool:
    """A list that starts with its numbers, as in `[[0, 0`, is read as a grid or as a field."""
    return starts_an_object(text.removeprefix("[")) or text == "["


def take_json(first: Line, lines: Lines) -> Block:
    """The value that starts on the first line. It is one position, or a list of objects."""
    document, depth, size = [first], _depth(first.text), len(first.text)
    while depth > 0 and (line := next(lines, None)):
        if line.raw.startswith("{") and len(document) == 1 and first.text[0] == "{":
            lines.put_back(line)  # These are JSON Lines, and the first was cut short.
            break
        size += len(line.text)
        if line.fault or size > LARGEST_BOARD_FILE:
            cause = line.fault or "the JSON is larger than the limit of 16 MiB"
            raise InputError(f"line {line.number}: {cause}")
        document.append(line)
        depth += _depth(line.text)
    try:
        found, rest = read_json(document)
    except BadJsonError as error:
        if len(document) > 1:
            raise InputError(f"line {error.line}: {error}") from error
        return Block.refused(document, str(error))
    if starts_json(rest := rest.strip(" \t,")):
        lines.put_back(Line(document[-1].number, rest, rest))
    elif rest:
        return Block.refused(document, f"the JSON is followed by {quote(rest)}")
    is_many = isinstance(found, list) and all(isinstance(item, dict) for item in found)
    values = found if is_many else [found]
    return Block(document, [functools.partial(_describe_value, value) for value in values])


def openspiel_blocks(lines: Lines, flags: Flags) -> Iterator[Block]:
    for first in lines:
        rest = [*itertools.takewhile(lambda line: line.text != OPENSPIEL_START, lines.ahead())]
        block = [first, *itertools.islice(lines, len(rest))]
        text = " ".join(line.fault or line.text for line in block if not line.is_blank)
        yield Block(block, [functools.partial(_describe_openspiel, text)])


def _describe_openspiel(text: str, flags: Flags) -> Description:
    if not (found := _OPENSPIEL.fullmatch(text)) or found[1] != "connect_four":
        raise InputError("this is not a game of connect_four as OpenSpiel serializes it")
    usual = {"columns": 7, "rows": 6, "x_in_row": 4}  # OpenSpiel leaves these out.
    shape = flags.shaped_by(usual | dict(re.findall(r"(\w+)=(\w+)", found[2]))).shape
    return fields.describe_columns([*map(int, found[3].split())], shape)


def _depth(text: str) -> int:
    """How many more brackets the text opens than it closes."""
    text = re.sub(JSON_STRING, "", text)
    return sum(map(text.count, "[{")) - sum(map(text.count, "]}"))


def _describe_value(value: Any, flags: Flags) -> Description:
    if not isinstance(value, dict):
        is_numbers = isinstance(value, list) and all(type(item) is int for item in value)
        if is_numbers and min(value) >= 0:
            return fields.describe_list(value, flags)
        value = {"board": value}
    # Kaggle keeps the size in `configuration`, and our history keeps it in `settings`.
    parts = [*map(value.get, ("settings", "configuration", "observation")), value]
    keys = {key: item for part in parts if isinstance(part, dict) for key, item in part.items()}
    found = _describe_object(keys, flags.shaped_by(keys))
    return found._replace(facts=[*found.facts, *facts_among(keys)], json_object=value)


def _describe_object(keys: dict[str, Any], flags: Flags) -> Description:
    moves, cells = keys.get("moves"), keys.get("board", keys.get("grid"))
    if isinstance(moves, str) or (isinstance(moves, list) and cells is None):
        # The moves of a match, or of a saved game, count from 1 whatever the flags say.
        flags = flags.counting(keys.get(ZERO_BASED, flags.zero_based and "players" not in keys))
        return fields.describe_field(moves if isinstance(moves, str) else json.dumps(moves), flags)
    if isinstance(keys.get("steps"), list):
        return _describe_episode(keys["steps"], flags)
    if not isinstance(cells, list):
        raise InputError('the JSON needs moves, as text such as "4453", or a board, or steps')
    is_openspiel = keys.keys() >= {"current_player", "is_terminal", "winner"}
    found = _describe_board(cells[::-1] if is_openspiel else cells, flags)  # Its bottom is first.
    if dataclasses.replace(flags, usual=found.shape).shaped_by(keys).shape != found.shape:
        raise InvalidPositionError("the board doesn't have the size that is given with it")
    return _with_mark(found, keys["mark"]) if keys.get("mark") in (1, 2) else found


def _describe_board(cells: list[Any], flags: Flags) -> Description:
    has_rows = cells and all(
        isinstance(row, list) or (isinstance(row, str) and len(row) > 2) for row in cells
    )
    rows = cells if has_rows else fields.rows_of_flat(cells, flags.shape)
    return describe_grid([[*map(_symbol, row)] for row in rows], flags.shape.connect)


def _symbol(cell: Any) -> str:
    if isinstance(cell, str):
        return cell.strip().upper()
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return "" if cell is None else json.dumps(cell)


def _with_mark(found: Description, mark: int) -> Description:
    """Kaggle's `mark` is the side that is looking at the board. Until the end, it is to move."""
    shape, ones, twos = read_grid(found.rows or [], found.shape.connect)
    if shape.in_lines(ones) or shape.in_lines(twos) or ones | twos == shape.cells:
        return found
    if ones.bit_count() - twos.bit_count() == (1 if mark == 1 else -1):
        raise InvalidPositionError(f"its mark is {mark}, but by the discs it is the other's turn")
    return found._replace(facts=[Fact("turn", "x" if mark == 1 else "o", "its mark")])


def _describe_episode(steps: list[Any], flags: Flags) -> Description:
    """The boards tell the moves, since a step's action may be one that was refused."""
    try:
        first, *later = [[*map(_symbol, step[0]["observation"]["board"])] for step in steps]
    except (LookupError, TypeError, ValueError) as error:
        raise InputError("each step of an episode needs an observation, with a board") from error
    start, cells, columns = _describe_board(first, flags), first.copy(), []
    width = start.shape.width
    for step, seen in enumerate(later, 1):
        changed = [i for i, (old, new) in enumerate(zip(cells, seen, strict=False)) if old != new]
        if changed and cells[changed[0]] == "0":
            columns.append(column := changed[0] % width)
            lowest = max(i for i in range(column, len(cells), width) if cells[i] == "0")
            cells[lowest] = "2" if cells.count("1") > cells.count("2") else "1"
        if cells != seen:
            raise InvalidPositionError(
                f"step {step}: no move leads to its board, {quote(' '.join(seen))}"
            )
    found = fields.describe_columns(columns, start.shape)
    return found if set(first) == {"0"} else start._replace(moves=found.moves)

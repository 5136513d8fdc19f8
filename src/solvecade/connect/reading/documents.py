"""The format `json`: values that are spread over many lines, or that are lists of positions."""

import re
from collections.abc import Iterator

from solvecade.connect.reading.entries import Entry, Fault, Flags, attempt
from solvecade.connect.reading.objects import read_object
from solvecade.connect.reading.one_line import read_field
from solvecade.core.errors import InputError
from solvecade.core.json_objects import read_board_json, starts_an_object
from solvecade.core.text import JSON_STRING, LARGEST_BOARD_FILE, Line, Lines


def claims(lines: Lines, flags: Flags) -> bool:
    """An object that is whole on its line is left to `one_line`, and a list of rows to `grids`."""
    first = lines.ahead()[0].text.strip()
    if first.startswith("[") and starts_an_object(first[1:]):
        return True
    if not (first == "[" or (starts_an_object(first) and _depth(first) > 0)):
        return False
    second = "".join(line.raw for line in lines.ahead(2, wait=True)[1:])
    if first == "[":
        return bool(re.match(r"\s*(\{|\[$|-?[0-9],$)", second.rstrip()))
    return not second.startswith("{")  # Or else the first line was cut short.


def read(lines: Lines, flags: Flags) -> Iterator[Entry | Fault]:
    while lines.ahead(wait=True):
        document = _next_document(lines)
        found, rest = read_board_json(document)
        if rest.strip(" \t,"):
            lines.put_back(Line(document[-1].number, rest.strip(" \t,")))
        is_many = isinstance(found, list) and all(isinstance(item, dict) for item in found)
        for item in found if is_many else [found]:
            yield attempt(document[0].number, read_object, item, flags, read_field)


def _next_document(lines: Lines) -> list[Line]:
    document: list[Line] = []
    depth = size = 0
    for line in lines:
        size += len(line.text)
        if line.fault or size > LARGEST_BOARD_FILE:
            cause = line.fault or "the JSON is larger than the limit of 16 MiB"
            raise InputError(f"line {line.number}: {cause}")
        if line.text.strip() and (document or not line.is_blank):
            document.append(line)
            if (depth := depth + _depth(line.text)) <= 0:
                break
    return document


def _depth(text: str) -> int:
    """How many more brackets it opens than it closes."""
    text = re.sub(JSON_STRING, "", text)
    return sum(map(text.count, "[{")) - sum(map(text.count, "]}"))

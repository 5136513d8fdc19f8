"""Reading a user's JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from solvecade.core.errors import InputError
from solvecade.core.text import Line, TextFile


def read_json(lines: Sequence[Line]) -> tuple[Any, str]:
    """The value that these lines start with, its keys in lower case, and the text after it."""
    text = "\n".join(line.text for line in lines).strip()
    if '"' not in text:
        text = text.replace("'", '"')  # As Python prints a dict or a list.
    try:
        found, end = json.JSONDecoder(object_hook=_in_lower_case).raw_decode(text)
    except json.JSONDecodeError as error:
        is_cut = not text[error.pos :].strip() or error.msg.startswith("Unterminated")
        fault = "is cut off" if is_cut else f"can't be read ({error.msg})"
        where = f" on line {lines[error.lineno - 1].number}" if len(lines) > 1 else ""
        raise InputError(f"the JSON {fault}{where}") from error
    except (ValueError, RecursionError) as error:
        raise InputError("the JSON has too long a number, or is nested too deeply") from error
    return found, text[end:]


def each_object(path: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each line of a file of JSON Lines, however long, with its number."""
    with TextFile(path).as_text() as lines:
        for number, text in enumerate(lines, 1):
            try:
                found, rest = read_json([Line(number, text)]) if text.strip() else (None, "")
                if text.strip() and (rest.strip() or not isinstance(found, dict)):
                    raise InputError("each line must be one JSON object")
            except InputError as error:
                raise InputError(f"{path}, line {number}: {error}") from None
            if found is not None:
                yield number, found


def starts_an_object(text: str) -> bool:
    return bool(re.match(r"""\s*+\{\s*+(["'}]|$)""", text))


def _in_lower_case(found: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in found.items()}

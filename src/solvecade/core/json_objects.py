"""Reading a user's JSON."""

import json
import re
from collections.abc import Sequence
from typing import Any

from solvecade.core.errors import InputError
from solvecade.core.text import Line


class BadJsonError(InputError):
    """`line` is the number of the line at fault."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line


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
        raise BadJsonError(f"the JSON {fault}", lines[error.lineno - 1].number) from error
    except (ValueError, RecursionError) as error:
        cause = "the JSON has too long a number, or is nested too deeply"
        raise BadJsonError(cause, lines[0].number) from error
    return found, text[end:]


def read_board_json(lines: Sequence[Line]) -> tuple[Any, str]:
    """As `read_json`, with the line in the message."""
    try:
        return read_json(lines)
    except BadJsonError as error:
        raise InputError(f"line {error.line}: {error}") from error


def starts_an_object(text: str) -> bool:
    return bool(re.match(r"""\s*\{\s*(["'}]|$)""", text))


def _in_lower_case(found: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in found.items()}

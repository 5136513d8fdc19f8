"""Reading a user's JSON."""

import json
import re
from collections.abc import Sequence
from typing import Any

from solvecade.core.errors import InputError
from solvecade.core.text import Line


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


def starts_an_object(text: str) -> bool:
    return bool(re.match(r"""\s*+\{\s*+(["'}]|$)""", text))


def _in_lower_case(found: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in found.items()}

"""Reading a user's JSON."""

import json
from typing import Any

from solvecade.core.errors import InputError


class BadJsonError(InputError):
    """`line` counts from 1, and is None if the fault has no one place."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


def read_object(text: str, start: int | None = None) -> tuple[dict[str, Any], int]:
    """The object at `start`, or else the whole text, with its keys in lower case, and its end."""
    try:
        if start is None:
            found, end = json.loads(text), len(text)
        else:
            found, end = json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        is_cut = not text[error.pos :].strip() or error.msg.startswith("Unterminated")
        fault = "is cut off" if is_cut else f"can't be read ({error.msg})"
        raise BadJsonError(f"the JSON {fault}", error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise BadJsonError("the JSON has too long a number, or is nested too deeply") from error
    return {key.lower(): value for key, value in found.items()}, end

"""The errors that reach a user as a message."""

import enum
import errno
import sys
from typing import TypeVar

E = TypeVar("E", bound=enum.StrEnum)


class SolvecadeError(Exception):
    """A fault whose message names its cause, and can be shown as it is."""


class InputError(SolvecadeError, ValueError):
    """A bad argument, entry or file."""


class NoEffectError(InputError):
    """A move that changes nothing. The window and the page ignore it, and the terminal says why."""


class SolvecadeWarning(UserWarning):
    """Something had to be skipped, and the work goes on without it."""


def quote(text: str, longest: int = 40) -> str:
    """A user's text for a message: short, and with control characters escaped."""
    return repr(text if len(text) <= longest else text[:longest] + "...")


def wrong_type(what: str, wanted: str, given: object) -> TypeError:
    return TypeError(f"{what} must be {wanted}, not {type(given).__name__}")


def named(choices: type[E], name: str | None, what: str = "format") -> E | None:
    """The member of `choices` with this name, or None if no name is given."""
    if name not in (None, *choices):
        raise InputError(f"the {what} must be one of {', '.join(choices)}, not {name!r}")
    return None if name is None else choices(name)


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because the pipe's reader has gone. Windows reports that as EINVAL."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def describe(error: BaseException) -> str:
    """An exception's type and message, such as for one that a user's own code raised."""
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def sentence(error: SolvecadeError) -> str:
    """An error's message as a sentence, with a capital letter and a full stop."""
    text = str(error)
    return f"{text[:1].upper()}{text[1:]}."

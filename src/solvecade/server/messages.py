"""All that a page may send. Each message has an `id`, which its reply repeats."""

from typing import Annotated

import msgspec

from solvecade.core.errors import InputError

_Short = Annotated[str, msgspec.Meta(max_length=200)]


class _Message(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True, frozen=True):
    id: int


class Go(_Message, frozen=True):
    """`place` is what follows the # in the address. `table` is the one that was last there."""

    place: Annotated[str, msgspec.Meta(max_length=5000)]
    table: _Short = ""


class Act(_Message, frozen=True):
    """`at` is the stamp of the view that it answers, if that had one."""

    action: Annotated[str, msgspec.Meta(max_length=20_000)]
    at: _Short = ""


class Choose(_Message, frozen=True):
    """`value` is a field's text, or its choice's number."""

    name: _Short
    value: int | _Short


class Paste(_Message, frozen=True):
    text: str


class File(_Message, frozen=True):
    """A `part` of a replay of `size` bytes, from the byte at `start`. `name` is never a path."""

    name: Annotated[str, msgspec.Meta(max_length=300)]
    size: int
    start: int
    part: bytes


class Join(_Message, frozen=True):
    name: _Short


class Look(_Message, frozen=True):
    """Whether the page is in view. It also shows the page that the connection is alive."""

    is_seen: bool


Message = Go | Act | Choose | Paste | File | Join | Look

_DECODER = msgspec.json.Decoder(Message)


def read(data: str | bytes) -> Message:
    try:
        message: Message = _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"that message can't be read ({str(error)[:100]})") from error
    return message

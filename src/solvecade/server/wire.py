"""The JSON that passes between a page and its session, however it is carried.

A page sends a message with a `type` and an `id`, such as:

    {"type": "Press", "id": 7, "name": "4", "stamp": "9f3c.2.5"}

It gets updates. An update's `changes` are pairs of a path into the screen and the value there. If
it answers a message, it has that `id` as its `reply`, and may have a `refusal`:

    {"reply": 7, "changes": [[["view", "board", "mover"], 1]], "notices": []}
"""

import json
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from solvecade.app import messages
from solvecade.app.links import LONGEST_ADDRESS
from solvecade.app.registry import LateError
from solvecade.app.screen import Screen
from solvecade.app.session import check_file
from solvecade.core.errors import InputError, NoEffectError, SolvecadeError, sentence

_Short = Annotated[str, msgspec.Meta(max_length=200)]
_Path = tuple[str | int, ...]

_KINDS_OF_REFUSAL: dict[type, str] = {NoEffectError: "idle", LateError: "late"}


class _Sent(msgspec.Struct, tag=True, forbid_unknown_fields=True):
    """A page may send only these. All but `FilePart` are explained in app/messages.py."""

    id: int


class Go(_Sent):
    address: Annotated[str, msgspec.Meta(max_length=LONGEST_ADDRESS + 1)]
    """A page cuts a longer one to this length, for the session to refuse."""
    key: _Short = ""


class Press(_Sent):
    name: Annotated[str, msgspec.Meta(max_length=20_000)]
    stamp: _Short = ""
    """It is never None, so a board always checks it."""


class SetField(_Sent):
    name: _Short
    value: int | _Short


class Paste(_Sent):
    text: str


class Visible(_Sent):
    is_visible: bool


class FilePart(_Sent):
    """A `part` of a file of `size` bytes, from the byte at `start`."""

    name: Annotated[str, msgspec.Meta(max_length=300)]
    size: int
    start: int
    part: bytes


_DECODER = msgspec.json.Decoder(Go | Press | SetField | Paste | Visible | FilePart)


class Reader:
    """Turns what one page sends into its session's messages."""

    def __init__(self, takes_files: bool) -> None:
        self._takes_files = takes_files
        self.last_id: int | None = None
        """The id of the last message, or None if that couldn't be read."""
        self._file_so_far = bytearray()

    def read(self, data: str | bytes) -> messages.Message | None:
        """It returns None for each part of a file but the last."""
        self.last_id = None
        try:
            sent = _DECODER.decode(data)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise InputError(f"that message can't be read ({str(error)[:100]})") from error
        fields = msgspec.structs.asdict(sent)
        self.last_id = fields.pop("id")
        if not isinstance(sent, FilePart):
            message: messages.Message = getattr(messages, type(sent).__name__)(**fields)
            return message
        if not self._takes_files:
            raise InputError("no file can be opened here")
        return self._add_to_the_file(sent)

    def _add_to_the_file(self, sent: FilePart) -> messages.OpenFile | None:
        content, self._file_so_far = self._file_so_far, bytearray()
        content[max(0, sent.start) :] = sent.part
        check_file(sent.name, sent.size, bytes(content[:100]))
        if not len(content) == sent.start + len(sent.part) <= sent.size:
            raise InputError("a part of the file was lost on the way, so choose it again")
        if len(content) < sent.size:
            self._file_so_far = content
            return None
        return messages.OpenFile(sent.name, bytes(content))


class Writer:
    """Makes the updates for one page. Each holds only what has changed since the last."""

    def __init__(self) -> None:
        self.last_screen: Screen | None = None

    def update(self, screen: Screen, notices: list[str], **reply: object) -> str:
        changes = list(_changes(self.last_screen, screen, ()))
        self.last_screen = screen
        # A saved name may not be valid Unicode, which only JSON's escapes can carry.
        update = {**reply, "changes": changes, "notices": notices}
        return json.dumps(update, separators=(",", ":"), default=msgspec.to_builtins)


def refusal_for(error: SolvecadeError) -> dict[str, str]:
    """Its kind is `idle` for a move that changes nothing, `late`, or else `wrong`."""
    return {"words": sentence(error), "kind": _KINDS_OF_REFUSAL.get(type(error), "wrong")}


def _changes(old: Any, new: Any, path: _Path) -> Iterator[tuple[_Path, object]]:
    """A tuple is given whole if its length has changed, or if most of its items have."""
    if type(old) is type(new) and isinstance(new, msgspec.Struct):
        for name in new.__struct_fields__:
            before, after = getattr(old, name), getattr(new, name)
            if before is not after and before != after:
                yield from _changes(before, after, (*path, name))
        return
    if isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        changed = [n for n, item in enumerate(new) if item is not old[n] and item != old[n]]
        if 2 * len(changed) <= len(new):
            for n in changed:
                yield from _changes(old[n], new[n], (*path, n))
            return
    yield path, new

"""Addresses that hold a whole game, so that a link to one needs no server.

    shared/connect?pos=4455667&check=…        a finished game, to review
    shared/mines?game=9x9:4,4,m…&time=12.3…   a board, with a time to beat
    turn?pos=445&id=…&from=Ann&check=…        a game that is played by sending links

Each ends with a checksum, as a link that was cut off could otherwise pass for another game.
"""

import re
import urllib.parse
import zlib
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from solvecade.app.controls import Command, Effect, Group
from solvecade.app.record import Record
from solvecade.core.errors import InputError

LONGEST_ADDRESS = 5000


def address_of(path: str, parameters: Mapping[str, str]) -> str:
    checked = {**parameters, "check": _checksum(path, parameters)}
    return f"{path}?{urllib.parse.urlencode(checked, safe=':,/', errors='replace')}"


def parameters_in(address: str) -> dict[str, str]:
    """A chat may have added the sentence's punctuation to the end of the link."""
    path, _, query = address.partition("?")
    parameters = dict(urllib.parse.parse_qsl(query))
    if not parameters.pop("check", "").startswith(_checksum(path, parameters)):
        raise InputError("this link has been cut off or changed, so ask for it to be sent again")
    return parameters


def address_in(text: str) -> str | None:
    """The address of such a link in pasted text, whichever site it leads to."""
    found = re.search(r"#((?:turn\?|shared/)\S*)", text)
    return found[1] if found else None


def share_command(record: Record[Any], group: Group) -> Command:
    """For a game that is over. A win for one player, without help, gives a time to beat."""
    game, outcome = record.game, record.outcome
    parameters = game.link_parameters(step.move for step in record.steps())
    about = "get a link to this game, for a friend to review"
    if len(game.players) == 1:
        about = "get a link to this board, for a friend to play"
        if outcome and outcome.winner == 0 and not record.helped:
            parameters["time"] = f"{record.seconds:.3f}"
            about = "get a link to this board, with your time to beat"
    address = address_of(f"shared/{game.KIND}", parameters)
    command = Command("share", "Share", "", group, about, icon="share", effect=Effect.COPY_LINK)
    if len(address) > LONGEST_ADDRESS:
        return command.unless(True, "this board is too big for a link, but History can copy it")
    return replace(command, text=address)


def _checksum(path: str, parameters: Mapping[str, str]) -> str:
    text = urllib.parse.urlencode({"": path, **parameters}, errors="replace")
    return f"{zlib.crc32(text.encode()) & 0xFFFFFF:06x}"

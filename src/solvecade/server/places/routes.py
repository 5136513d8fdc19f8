"""From an address, or a new activity, to its place. A guest can reach only their own series."""

import asyncio
import functools
import re

from solvecade.core.errors import InputError, quote
from solvecade.app import history
from solvecade.app.activities.friends import Friends
from solvecade.app.activities.play import Play
from solvecade.app.activities.replay import Replay
from solvecade.app.activity import Activity
from solvecade.app.catalog import GAMES, listing_of
from solvecade.app.learning.study import Study
from solvecade.server.hall import Hall
from solvecade.server.places import learning, sheets
from solvecade.server.places.place import Place, Sheet
from solvecade.server.places.set_up import SetUp
from solvecade.server.places.tables import AtTable, OwnTable, WithAFriend
from solvecade.server.table import Visitor

_PASTED, _EXPLORE, _PRACTICE = "pasted", "explore", "practice"
_SHEETS: dict[str, type[Sheet]] = {
    "": sheets.Menu,
    "history": sheets.History,
    "scores": sheets.Scores,
    "settings": sheets.Settings,
    "help": sheets.Help,
    "learn": learning.Learn,
    "progress": learning.Progress,
    "new": SetUp,
}


async def place_at(hall: Hall, visitor: Visitor, address: str, table: str) -> Place:
    head, rest = re.split("[/?]", address + "/", maxsplit=1)
    rest = rest.removesuffix("/")
    if (held := hall.holding(visitor, table)) and (not held.code or hall.is_open(held.code)):
        return OwnTable(hall, visitor, held)
    if not visitor.is_owner:
        if address not in ("", f"friend/{visitor.code}"):
            raise InputError("an invitation is for one series, and nothing else")
        return WithAFriend(hall, visitor, visitor.code)
    if head == "friend":
        return WithAFriend(hall, visitor, rest)
    if head == "play":  # It had no move to save.
        return SetUp(hall, visitor, f"new/{rest}")
    if head in _SHEETS:
        return _SHEETS[head](hall, visitor, address)
    if head in ("game", "replay", "review") and re.fullmatch("[0-9]{1,15}", rest):
        return await _saved(hall, visitor, head, int(rest), bool(table))
    if head in (_EXPLORE, _PRACTICE):
        listing = listing_of(rest) if head == _PRACTICE and rest else GAMES[0]
        study = await asyncio.to_thread(Study, hall.room, listing)
        analyse = functools.partial(study.analysis, f"?{rest or 'pos='}")
        activity = await asyncio.to_thread(analyse if head == _EXPLORE else study.puzzles)
        return OwnTable(hall, visitor, hall.hold(visitor, activity, address))
    if head == _PASTED:
        raise InputError(
            "a finished game from elsewhere is not saved, so paste it or open it again"
        )
    raise InputError(f"there is no page {quote(address)}")


def place_for(activity: Activity, before: Place) -> Place:
    hall, visitor = before.hall, before.visitor
    if isinstance(activity, Friends):
        return WithAFriend(hall, visitor, hall.host(activity))
    if isinstance(activity, Play):
        return OwnTable(hall, visitor, hall.hold(visitor, activity, "play/"))
    address, code = (before.address, before.code) if isinstance(before, AtTable) else (_PASTED, "")
    if isinstance(before, learning.Learn):
        address = (
            _EXPLORE if isinstance(activity, Replay) else f"{_PRACTICE}/{activity.view(0).game}"
        )
    if isinstance(activity, Replay) and address.startswith("game/"):
        address = address.replace("game/", "review/")
    number = hall.series(code)[1].number if code else 0
    return OwnTable(hall, visitor, hall.hold(visitor, activity, address, code, number))


async def _saved(hall: Hall, visitor: Visitor, wish: str, number: int, was_here: bool) -> Place:
    room = hall.room
    if not (saved := await asyncio.to_thread(room.store.game, number)):
        raise InputError(f"there is no saved game {number}")
    if not saved.finished and (code := room.store.code_of(number)):
        return WithAFriend(hall, visitor, code)
    if wish == "game" and not (saved.finished or hall.playing(visitor, saved)):
        play = await asyncio.to_thread(history.resume, room, saved)
        if not hall.playing(visitor, saved):  # Another page may have opened it meanwhile.
            if was_here and play.record.game.turn_limit:  # The player may have left it paused.
                play.act(play.seat_here, "pause")
            return OwnTable(hall, visitor, hall.hold(visitor, play, f"game/{number}"))
    if wish == "game" and (held := hall.playing(visitor, saved)):
        return OwnTable(hall, visitor, held)
    review = await asyncio.to_thread(history.replay, room, saved, wish == "review")
    address = f"{wish.replace('game', 'replay')}/{number}"
    return OwnTable(hall, visitor, hall.hold(visitor, review, address))

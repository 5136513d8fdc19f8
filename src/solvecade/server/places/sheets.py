"""The menu, the history, the scores, the settings and the help."""

import dataclasses
import re
import urllib.parse
from typing import Any

from solvecade.app import history, wording
from solvecade.app.catalog import FRIEND, GAMES
from solvecade.app.options import Option
from solvecade.app.room import Room
from solvecade.app.storage.types import Invitation, SavedGame, Wanted
from solvecade.server.messages import Act, Choose, Message
from solvecade.server.places.fields import chosen, field_of
from solvecade.server.places.place import Fields, Onward, Sheet

_PAGE, _ON_THE_MENU = 20, 2

_THEME, *_OTHERS = wording.SETTINGS
_THEMES = {"device": "Device's", **_THEME.choices}
_SETTINGS = (dataclasses.replace(_THEME, default="device", choices=_THEMES), *_OTHERS)


def settings_of(room: Room | None) -> Fields:
    """With no room, they are a guest's."""
    return {
        o.name: room.preference(o.name, o.default, o.choices) if room else o.default
        for o in _SETTINGS
    }


def row_of_series(invitation: Invitation) -> Fields:
    return {"words": history.series_in_words(invitation), "resume": f"friend/{invitation.code}"}


class Menu(Sheet):
    def gather(self) -> Fields:
        saved = self.room.store.last_unfinished()
        return {
            "screen": "menu",
            "tagline": wording.TAGLINE,
            "games": [{"kind": g.kind, "title": g.title, "blurb": g.blurb} for g in GAMES],
            "friend": {"kind": FRIEND.kind, "title": FRIEND.title, "blurb": FRIEND.blurb},
            "series": [*map(row_of_series, self.room.store.invitations()[:_ON_THE_MENU])],
            "unfinished": saved and _row_of_game(self.room, saved),
            "nothing": wording.NOTHING_TO_CONTINUE,
            "places": wording.PLACES,
            "paste": wording.PASTE,
        }


class History(Sheet):
    """Its filters and its page are in its address."""

    def gather(self) -> Fields:
        store, filters = self.room.store, self._filters()
        numbers, hidden = history.find(store, Wanted(*filters.values()))
        pages = max(1, -(-len(numbers) // _PAGE))
        asked = re.search(r"\bpage=([1-9][0-9]{0,8})", self.address)
        page = min(int(asked[1]) if asked else 1, pages)
        games = filter(None, map(store.game, numbers[(page - 1) * _PAGE : page * _PAGE]))
        self.address = _address(filters, page)
        return {
            "screen": "history",
            "title": wording.PLACES["history"],
            "filters": [field_of(option, value) for option, value in filters.items()],
            "rows": [_row_of_game(self.room, saved) for saved in games],
            "empty": history.why_empty(hidden),
            "page": f"Page {page} of {pages}",
            "before": _address(filters, page - 1) if page > 1 else None,
            "after": _address(filters, page + 1) if page < pages else None,
            "paste": wording.PASTE,
            "files": (wording.OPEN_A_REPLAY, history.file_endings()),
        }

    def obey(self, message: Message) -> Onward:
        if isinstance(message, Choose):
            option, value = chosen(filters := self._filters(), message)
            self.address = _address(filters | {option: value}, 1)
        elif isinstance(message, Act) and re.fullmatch("delete [0-9]{1,15}", message.action):
            self.room.store.delete(int(message.action.removeprefix("delete ")))
        else:
            return super().obey(message)
        return None

    def _filters(self) -> dict[Option, Any]:
        asked = dict(urllib.parse.parse_qsl(self.address.partition("?")[2]))
        return {
            o: next((v for v in o.choices if str(v).lower() == asked.get(o.name)), o.default)
            for o in wording.history_filters()
        }


class Scores(Sheet):
    def gather(self) -> Fields:
        rows = [
            (
                *history.name_of(score),
                score.wins,
                score.losses,
                score.draws,
                history.best_time(score),
            )
            for score in self.room.store.scores()
        ]
        return {
            "screen": "scores",
            "title": wording.PLACES["scores"],
            "heads": wording.SCORE_HEADS,
            "rows": rows,
            "empty": wording.NO_SCORES,
            "question": wording.RESET,
        }

    def obey(self, message: Message) -> Onward:
        if not (isinstance(message, Act) and message.action == "reset"):
            return super().obey(message)
        self.room.store.clear_scores()
        return None


class Settings(Sheet):
    def gather(self) -> Fields:
        fields = [*map(field_of, _SETTINGS, settings_of(self.room).values())]
        return {"screen": "settings", "title": wording.PLACES["settings"], "fields": fields}

    def obey(self, message: Message) -> Onward:
        if not isinstance(message, Choose):
            return super().obey(message)
        option, value = chosen(_SETTINGS, message)
        self.room.prefer(option.name, value)
        return None


class Help(Sheet):
    def gather(self) -> Fields:
        shown = next((game for game in GAMES if self.address == f"help/{game.kind}"), GAMES[0])
        return {
            "screen": "help",
            "title": f"{wording.PLACES['help']} {shown.title}",
            "games": {game.kind: game.title for game in GAMES},
            "kind": shown.kind,
            "rules": [*shown.game.MANUAL.rules.items()],
            "keys": [*shown.game.MANUAL.keys.items()],
            "everywhere": [*wording.KEYS_EVERYWHERE.items()],
        }


def _row_of_game(room: Room, saved: SavedGame) -> Fields:
    summary = history.summary_of(saved)
    row = {"id": saved.id, "words": history.row_of(saved, summary), "copy": summary.clipboard}
    if not saved.finished and (code := room.store.code_of(saved.id)):
        return row | {"resume": f"friend/{code}"}
    return row | {
        "resume": None if saved.finished else f"game/{saved.id}",
        "replay": f"replay/{saved.id}",
        "question": history.before_deleting(saved, summary),
    }


def _address(filters: dict[Option, object], page: int) -> str:
    asked = {o.name: str(value).lower() for o, value in filters.items() if value != o.default}
    query = urllib.parse.urlencode(asked | ({"page": page} if page > 1 else {}))
    return f"history?{query}".removesuffix("?")

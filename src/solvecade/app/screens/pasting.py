"""Opening what people bring: pasted text, a shared link, a replay or an export."""

import functools
import pkgutil
import re
import urllib.parse
from pathlib import PurePath
from typing import Any, Literal

from solvecade.app import links
from solvecade.app.activities.activity import Activity
from solvecade.app.activities.play import Play
from solvecade.app.activities.replay_choice import replay_of
from solvecade.app.catalog import GAMES, CatalogEntry, entry_of
from solvecade.app.controls import Command, Effect
from solvecade.app.form import Form
from solvecade.app.games.game import OnlyForStudyError, Pasted, QuestionError
from solvecade.app.messages import OpenFile, Paste
from solvecade.app.record import Record
from solvecade.app.registry import Visitor
from solvecade.app.screen import Buttons, Card, Screen, Text
from solvecade.app.screens.route import UNSAVED, Later, Redirect, Route, split_address
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Limit

PASTE = Command("paste", "Paste moves", icon="paste", effect=Effect.PASTE)


def open_a_replay() -> Command:
    from solvecade.mines.replays.reading import PROGRAMS

    endings = ",".join(f".{ending}" for ending in PROGRAMS)
    return Command("open", "Open a replay", icon="review", effect=Effect.OPEN_FILE, text=endings)


def open_brought(route: Route, message: Paste | OpenFile) -> Redirect:
    """The owner can bring a game on any screen."""
    if not route.visitor.is_owner:
        raise InputError("an invitation is for one series, and nothing else")
    if isinstance(message, OpenFile):
        return Later(functools.partial(_open_file, route.visitor, message))
    return links.address_in(message.text) or Later(
        functools.partial(_open_text, route, message.text)
    )


def kind_of_file(name: str, size: int, start: bytes) -> Literal["export", "picture", "replay"]:
    """A file that can be none of them is refused."""
    from solvecade.app.storage import transfer
    from solvecade.mines.replays.reading import PROGRAMS, format_of
    from solvecade.mosaic import pictures

    if start.startswith(transfer.SQLITE_HEADER):
        transfer.check_size(size)
        return "export"
    if name.lower().endswith(pictures.ENDINGS):
        pictures.check_file_size(size)
        return "picture"
    if (path := PurePath(name)).suffix[1:].lower() not in PROGRAMS:
        endings = ", ".join(f".{ending}" for ending in PROGRAMS)
        raise InputError(
            f"{quote(path.name)} is not an export of Solvecade's history, a PNG or JPEG picture, "
            f"or a replay, whose name ends in one of {endings}"
        )
    format_of(name, size)
    return "replay"


def _open_file(visitor: Visitor, file: OpenFile, limit: Limit) -> Redirect:
    from solvecade.app.games.mines.replays import read_replay
    from solvecade.app.storage import transfer

    context = visitor.registry.context
    if (kind := kind_of_file(file.name, len(file.content), file.content)) == "picture":
        from solvecade.app.games.mosaic.pictures import OwnPicture

        return OwnPicture(visitor, file)
    if kind == "replay":
        return replay_of(context, read_replay(file.name, file.content), is_coached=True)
    visitor.notices.append(str(transfer.add_from(context.store, file.content)))
    context.read_the_preferences()
    return "history"


def open_shared(visitor: Visitor, address: str) -> Redirect:
    """A shared game opens as if it were pasted, but a board may have a time to beat."""
    context, parameters = visitor.registry.context, links.parameters_in(address)
    entry, time = entry_of(split_address(address)[1]), parameters.pop("time", None)
    text = parameters.get("game") or f"?{urllib.parse.urlencode(parameters)}"
    pasted = Pasted(text, Form(context, entry.kind, entry.type.OPTIONS).chosen, context.seed)
    if time is None:
        return _open(visitor, entry, pasted)
    record: Record[Any] = Record(entry.type.from_text(pasted))
    if len(record.players) > 1 or not re.fullmatch(r"[0-9]{1,8}\.[0-9]{3}", time):
        raise InputError(f"{quote(time)} is not a time to beat")
    record.time_to_beat, record.helped = float(time), False
    return Play(context, record)


def _open_text(route: Route, text: str, limit: Limit) -> Redirect:
    """Text that no game recognises goes to the one being set up, or else to Connect-N.

    Connect-N is asked last, as nearly any number could be its moves.
    """
    context, otherwise = route.context, route.entry_in_view or GAMES[0]
    entry = next((entry for entry in reversed(GAMES) if entry.type.recognises(text)), otherwise)
    chosen = Form(context, entry.kind, entry.type.OPTIONS).chosen
    pasted = Pasted(text, chosen, context.seed, entry is route.entry_in_view)
    try:
        return _open(route.visitor, entry, pasted)
    except OnlyForStudyError as found:
        activity: Activity = pkgutil.resolve_name(found.activity_class)(context, found.position)
        return activity
    except QuestionError as question:
        return _QuestionScreen(route.visitor, entry, pasted, question)


class _QuestionScreen(Route):
    """Asks what the pasted text leaves open."""

    def __init__(
        self, visitor: Visitor, entry: CatalogEntry, pasted: Pasted, asked: QuestionError
    ) -> None:
        super().__init__(visitor, UNSAVED)
        self._entry, self._pasted, self._asked = entry, pasted, asked

    def describe(self) -> Screen:
        answers = tuple(
            self.command(Command(answer, label, answer[0]), functools.partial(self._answer, answer))
            for answer, label in self._asked.answers.items()
        )
        card = Card("", (Text((self._asked.question,)), Buttons(answers)))
        return Screen(title=self._entry.title, blocks=(card,))

    def _answer(self, answer: str) -> Redirect:
        return _open(self.visitor, self._entry, self._pasted._replace(answer=answer))


def _open(visitor: Visitor, entry: CatalogEntry, pasted: Pasted) -> Redirect:
    """A game that is over goes into the history, and to the coach. Any other is played on."""
    context = visitor.registry.context
    record: Record[Any] = Record(entry.type.from_text(pasted))
    if record.outcome and record.game.coach and (record.ply or len(record.players) > 1):
        record.save_if_given_whole(context.store)
        return replay_of(context, record, is_coached=True)
    return Play(context, record)

"""Opening a game that was pasted, or a replay from another program."""

import functools
from typing import Any

from solvecade.app.activities.play import Play, replay_of
from solvecade.app.catalog import GAMES, CatalogEntry
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Effect
from solvecade.app.form import Form
from solvecade.app.games.game import Pasted, QuestionError
from solvecade.app.messages import OpenFile, Paste
from solvecade.app.record import Record
from solvecade.app.registry import Visitor
from solvecade.app.screen import Buttons, Card, Screen, Text
from solvecade.app.screens.route import UNSAVED, Later, Redirect, Route
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit

PASTE = Command("paste", "Paste moves", icon="paste", effect=Effect.PASTE)


def open_a_replay() -> Command:
    from solvecade.mines.replays.reading import PROGRAMS

    endings = ",".join(f".{ending}" for ending in PROGRAMS)
    return Command("open", "Open a replay", icon="review", effect=Effect.OPEN_FILE, text=endings)


def open_brought(route: Route, message: Paste | OpenFile) -> Later:
    """The owner can bring a game on any screen."""
    if not route.visitor.is_owner:
        raise InputError("an invitation is for one series, and nothing else")
    if isinstance(message, OpenFile):
        return Later(functools.partial(_open_file, route.context, message))
    return Later(functools.partial(_open_text, route, message.text))


def _open_file(context: AppContext, file: OpenFile, limit: Limit) -> Redirect:
    from solvecade.app.games.mines.replays import read_replay

    return replay_of(context, read_replay(file.name, file.content), is_coached=True)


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

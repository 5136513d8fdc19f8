"""Opening a game that was pasted, or a replay from another program."""

import functools
from typing import Any

from solvecade.app.activities.play import Play, look_back
from solvecade.app.catalog import GAMES, CatalogEntry
from solvecade.app.controls import Command, Effect
from solvecade.app.form import Form
from solvecade.app.games.game import Pasted, QuestionError
from solvecade.app.messages import OpenFile, Paste
from solvecade.app.record import Record
from solvecade.app.registry import Visitor
from solvecade.app.screen import Buttons, Card, Screen, Text
from solvecade.app.screens.route import UNSAVED, Later, Redirect, Route
from solvecade.core.limit import Limit

PASTE = Command("paste", "Paste moves", icon="paste", effect=Effect.PASTE)
OPEN_A_REPLAY = Command("open", "Open a replay", icon="review", effect=Effect.OPEN_FILE)


class TakesPastes(Route):
    """A screen on which any game can be pasted, and a replay opened."""

    entry_in_view: CatalogEntry | None = None
    """The game whose set-up this is. It gets any text that no other game recognises."""

    def take(self, message: Paste | OpenFile) -> Redirect:
        if isinstance(message, OpenFile):
            return Later(functools.partial(self._open_file, message))
        return Later(functools.partial(self._open_text, message.text))

    def _open_file(self, file: OpenFile, limit: Limit) -> Redirect:
        from solvecade.app.games.mines.replays import read_replay

        return look_back(self.context, read_replay(file.name, file.content), is_coached=True)

    def _open_text(self, text: str, limit: Limit) -> Redirect:
        entries = [*filter(None, [self.entry_in_view]), *GAMES]
        entry = next((entry for entry in entries if entry.type.recognises(text)), entries[0])
        chosen = Form(self.context, entry.kind, entry.type.OPTIONS).chosen
        pasted = Pasted(text, chosen, self.context.seed, entry is self.entry_in_view)
        try:
            return _open(self.visitor, entry, pasted)
        except QuestionError as question:
            return _QuestionScreen(self.visitor, entry, pasted, question)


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
        return look_back(context, record, is_coached=True)
    return Play(context, record)

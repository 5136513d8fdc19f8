"""Any game's options, or those of a game with a friend."""

import asyncio
import functools

from solvecade.core.errors import InputError, SolvecadeError, sentence
from solvecade.app import history, wording
from solvecade.app.catalog import FRIEND, listing_of
from solvecade.app.form import Form
from solvecade.app.options import Option
from solvecade.server.messages import Act, Choose, Message, Paste
from solvecade.server.places.fields import chosen, field_of
from solvecade.server.places.place import Fields, Onward, Sheet
from solvecade.server.places.sheets import row_of_series

_SOON = 0.02


class SetUp(Sheet):
    _making: asyncio.Task[None] | None = None
    _made: Onward = None

    @functools.cached_property
    def _form(self) -> Form:
        kind = self.address.partition("/")[2]
        return Form(self.room, FRIEND if kind == FRIEND.kind else listing_of(kind))

    def gather(self) -> Fields:
        form = self._form
        try:
            heading, words, _, picture = form.propose()
            is_sound = True
        except InputError as error:
            heading, words, picture, is_sound = wording.UNPLAYABLE, sentence(error), None, False
        invitations = self.room.store.invitations() if form.listing is FRIEND else []
        return {
            "screen": "set-up",
            "title": form.title,
            "game": form.listing.kind,
            "rows": [*map(self._row, form.rows())],
            "heading": heading,
            "words": wording.MAKING if form.is_making else words,
            "picture": picture,
            "start": "Invite" if form.listing is FRIEND else "Play",
            "is_sound": is_sound,
            "paste": form.manual.paste,
            "files": form.manual.files and (wording.OPEN_A_REPLAY, form.manual.files),
            "series": [*map(row_of_series, invitations)],
        }

    def obey(self, message: Message) -> Onward:
        form = self._form
        if isinstance(message, Paste) and form.manual.paste:
            return history.paste(self.room, message.text, form)
        if not isinstance(message, Choose):
            return super().obey(message)
        shown = (field for option in form.options for field in form.fields(option))
        form.set(*chosen(shown, message))
        return None

    async def take(self, message: Message) -> Onward:
        self.leave()
        if not (isinstance(message, Act) and message.action == "play"):
            return await super().take(message)
        if self._form.listing is FRIEND:
            self.hall.check_for_an_invitation()
        elif self._form.listing.game.SLOW_TO_MAKE:
            self.hall.check_for_a_solver()
        await asyncio.to_thread(self._form.start)
        await asyncio.to_thread(self._form.wait, 5 * _SOON)
        if play := await asyncio.to_thread(self._form.tick):
            return play
        await self.enter()
        self._making = asyncio.create_task(self._wait_for_the_game())
        return None

    def leave(self) -> None:
        if self._making:
            self._making.cancel()
            self._form.cancel()

    def onward(self) -> Onward:
        made, self._made = self._made, None
        return made

    async def _wait_for_the_game(self) -> None:
        try:
            while self._form.is_making:
                await asyncio.sleep(_SOON)
                self._made = self._form.tick()
        except SolvecadeError as error:
            self.visitor.tell(sentence(error))
            await self.enter()
        self.visitor.news.set()

    def _row(self, row: list[Option]) -> Fields:
        """It is a card for each seat, one card with its reason, or labelled fields."""
        form, first = self._form, row[0]
        groups = [
            [field_of(field, form.value(field), form.blank(field)) for field in form.fields(option)]
            for option in row
        ]
        kind = "seats" if first.parts and first.notes else "setting" if first.about else "plain"
        return {
            "kind": kind,
            "name": wording.row_in_words(row),
            "about": first.about,
            "groups": groups,
        }

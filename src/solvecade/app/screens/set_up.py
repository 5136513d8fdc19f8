"""Setting up any game, or a series with a friend."""

import random
from collections.abc import Iterator

from msgspec.structs import replace

from solvecade.app.activities.link_game import LinkGame
from solvecade.app.activities.play import Play
from solvecade.app.catalog import BY_LINK, FRIEND, RACE, WITH_A_FRIEND, entry_of
from solvecade.app.controls import Command, Field, Remark
from solvecade.app.form import Form
from solvecade.app.games.game import Proposal
from solvecade.app.names import names_for_an_invitation
from solvecade.app.options import Option
from solvecade.app.record import Record
from solvecade.app.registry import Visitor
from solvecade.app.screen import (
    Block,
    Card,
    Fields,
    LabelledFields,
    Preview,
    Screen,
    Setting,
    SideBySide,
    Submit,
    Text,
)
from solvecade.app.screens.menu import series_rows
from solvecade.app.screens.pasting import PASTE, open_a_replay
from solvecade.app.screens.route import Later, Redirect, Route, split_address
from solvecade.core.errors import SolvecadeError, sentence
from solvecade.core.limit import Limit

_PLAY = Command("play", "Play", "return", icon="play", is_primary=True)


class SetUp(Route):
    def __init__(self, visitor: Visitor, address: str) -> None:
        super().__init__(visitor, address)
        kind = split_address(address)[1]
        self._entry = WITH_A_FRIEND.get(kind) or entry_of(kind)
        self._type = self._entry.type
        self.entry_in_view = self._entry if self._type.PASTE_LABEL else None
        self._form = Form(self.context, kind, self._type.OPTIONS)
        self._draw = random.getrandbits(32)

    def describe(self) -> Screen:
        is_for_a_friend, game_type = self._entry in (FRIEND, RACE), self._type
        play = replace(_PLAY, label="Invite") if is_for_a_friend else _PLAY
        try:
            heading, words, _, preview = self._propose()
        except SolvecadeError as error:
            heading, words, preview = "That can't be played", sentence(error), None
            play = replace(play, refusal=str(error))
        blocks = list(self._rows() if self.context.is_graphical else self._questions())
        if game_type.HAS_PREVIEW and self.context.is_graphical:
            blocks.insert(0, Preview(preview))
        remark = Remark(heading, "Making it…" if self.is_loading else words)
        others = tuple(map(self.command, game_type.OTHER_USES))
        blocks.append(Submit(remark, self.command(play, self._play), others))
        if is_for_a_friend and (invitations := self.context.store.invitations()):
            blocks += Text((Remark("Your open invitations", ""),)), series_rows(self, invitations)
        if self.context.is_the_site and game_type.NOT_ON_THE_SITE:
            blocks.append(Text((Remark("", game_type.NOT_ON_THE_SITE),)))
        tools = [*game_type.tools(), *([open_a_replay()] if game_type.OPENS_REPLAYS else [])]
        tools += [replace(PASTE, label=game_type.PASTE_LABEL)] if game_type.PASTE_LABEL else []
        is_named_alone = self._entry.kind in WITH_A_FRIEND or not self.context.is_graphical
        return Screen(
            title=self._entry.title if is_named_alone else f"New game of {self._entry.title}",
            tools=tuple(map(self.command, tools)),
            blocks=tuple(blocks),
            takes_paste=bool(game_type.PASTE_LABEL),
        )

    def _questions(self) -> Iterator[Block]:
        """For the terminal: the rules, and then each option whole, as it can be typed."""
        yield Text((Remark("", self._type.MANUAL.in_short),))
        for option in filter(self._form.applies, self._form.options):
            if option.is_asked:
                yield Fields((self.form_field(self._form, option),))

    def _rows(self) -> Iterator[Block]:
        """A row of options is a card for each seat, a card with its reason, or labelled fields."""
        plain = []
        for row in self._form.rows():
            first = row[0]
            if first.parts and first.notes:
                left, right = map(self._seat_card, row)
                yield SideBySide(left, right)
            elif first.about:
                fields = tuple(field for option in row for field in self._fields_of(option))
                yield Setting(_name_of(row), first.about, fields)
            else:
                plain.append(LabelledFields(tuple(map(self._fields_of, row))))
        if plain:
            yield Card("", tuple(plain))

    def _seat_card(self, seat: Option) -> Card:
        kind, *details = fields = self._fields_of(seat)
        notes = "".join(field.notes[int(field.value)] for field in fields if field.notes)
        return Card(
            seat.label, (Fields((kind,)), Fields(tuple(details)), Text((Remark("", notes),)))
        )

    def _fields_of(self, option: Option) -> tuple[Field, ...]:
        return tuple(self.form_field(self._form, part) for part in self._form.shown_parts(option))

    def _propose(self) -> Proposal:
        return self._type.propose(self._form.chosen, self.context.seed, self._draw)

    def _play(self) -> Redirect:
        make = self._propose().make
        if self._entry in (FRIEND, RACE):
            game = make(Limit())
            names = (
                {"race": {"names": names_for_an_invitation(self._form.chosen["name"])}}
                if self._entry is RACE
                else {}
            )
            return self.registry.invite(game.KIND, game.settings | names).address
        if self._entry is BY_LINK:
            return LinkGame(self.context, Record(make(Limit())))
        if self._type.IS_SLOW_TO_MAKE:
            self.registry.check_for_a_free_solver()
        return Later(lambda limit: Play(self.context, Record(make(limit))))


def _name_of(row: list[Option]) -> str:
    *most, last = (option.label.lower() for option in row)
    return (f"{', '.join(most)} and {last}" if most else last).capitalize()

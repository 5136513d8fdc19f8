"""Typing in a game that was played on a real board."""

import functools

from solvecade.app.activities.replay_choice import replay_of
from solvecade.app.controls import Command, Remark
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.names import trimmed_name
from solvecade.app.options import Option, choices_of
from solvecade.app.record import Record
from solvecade.app.registry import Visitor
from solvecade.app.screen import Card, LabelledFields, Screen, Submit
from solvecade.app.screens.route import Redirect, Route
from solvecade.connect.reading import pasting
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError

_ROWS = (
    (
        Option("first", "Who began", "", placeholder="Name"),
        Option("second", "The other player", "", placeholder="Name"),
    ),
    (Option("moves", "Moves", "", placeholder="Columns in turn, such as 4453", longest=4000),),
    (Option("colour", "The first disc", "red", choices_of(("red", "yellow"))),),
)
_REVIEW = Command("review", "Review", "return", icon="review", is_primary=True)
_ABOUT = Remark(
    "From a real board", "It goes into the history. An unfinished game becomes a study."
)


class EnterAGame(Route):
    def __init__(self, visitor: Visitor, address: str) -> None:
        super().__init__(visitor, address)
        self._typed = {option.name: option.default for row in _ROWS for option in row}

    def describe(self) -> Screen:
        def fields(row: tuple[Option, ...]) -> LabelledFields:
            setter = functools.partial(functools.partial, self._typed.__setitem__)
            groups = ((self.field(o, self._typed[o.name], setter(o.name)),) for o in row)
            return LabelledFields(tuple(groups))

        submit = Submit(_ABOUT, self.command(_REVIEW, self._review))
        return Screen(title="Enter a game", blocks=(Card("", tuple(map(fields, _ROWS))), submit))

    def _review(self) -> Redirect:
        typed, store = self._typed, self.context.store
        if not typed["moves"].strip():
            raise InputError("type the game's moves, such as 4453")
        entry = pasting.read_pasted(typed["moves"], Shape())
        red = int((entry.first_colour or typed["colour"]) == "yellow")
        colours = ("Yellow", "Red") if red else ("Red", "Yellow")
        names = (trimmed_name(typed["first"]), trimmed_name(typed["second"]))
        names = (names[0] or colours[0], names[1] or colours[1])
        record = Record(ConnectGame.between(names, entry.board, red))
        if record.outcome:
            record.save_if_given_whole(store)
        else:
            record.is_a_study = True
            record.save(store)
        return replay_of(self.context, record, is_coached=True)

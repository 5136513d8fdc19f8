"""Opening a link that holds a friend's move."""

import functools
import re
import urllib.parse

from solvecade.app import history, links
from solvecade.app.activities.link_game import FRIENDS_SEAT, OWN_SEAT, LinkGame
from solvecade.app.catalog import BY_LINK
from solvecade.app.controls import Command, Remark
from solvecade.app.form import Form
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.games.connect.rules import move_text
from solvecade.app.games.connect.set_up import LinkType, seats_by_link
from solvecade.app.games.connect.settings import Settings
from solvecade.app.names import GUEST_NAME, friends_name
from solvecade.app.record import Record
from solvecade.app.registry import Visitor
from solvecade.app.screen import Buttons, Card, Screen, Text
from solvecade.app.screens.route import Redirect, Route
from solvecade.app.storage.types import Step
from solvecade.connect import Board, Side
from solvecade.connect.board import shape_in_use, start_of
from solvecade.connect.reading import pasting
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError

_OLD_LINK = Remark(
    "Your game has moved on", "This link is your own, or an earlier one from your friend."
)
_OTHER_MOVES = Remark(
    "This link doesn't follow from your game",
    "A move may have been taken back, or made on another device.",
)


def open_turn(visitor: Visitor, address: str) -> Redirect:
    """Whoever opens the link is the side to move."""
    context, store = visitor.registry.context, visitor.registry.context.store
    sent = _record_from(visitor, links.parameters_in(address))
    copies = [history.open_record(store, saved) for saved in store.games_by_link(sent.link_id)]
    copies = [own for own in copies if own.game.variant == sent.game.variant]
    for own in copies:
        is_same_side = own.game.players[OWN_SEAT].symbol == sent.game.players[OWN_SEAT].symbol
        if is_same_side and _moves(own) in (_moves(sent), _moves(sent)[:-1]):
            if own.ply < sent.ply:
                _add_the_friends_move(own, sent)
                own.save(store)
            return LinkGame(context, own)
    return _Choice(visitor, address, copies[0], sent) if copies else LinkGame(context, sent)


def _record_from(visitor: Visitor, parameters: dict[str, str]) -> Record[Board]:
    link_id, name = parameters.pop("id", ""), parameters.pop("from", GUEST_NAME)
    entry = pasting.read_pasted(f"?{urllib.parse.urlencode(parameters)}", Shape())
    board, shape = entry.board, shape_in_use(entry.board)
    is_from_the_start = start_of(board) == Board(shape.width, shape.height, shape.connect)
    if not (re.fullmatch("[0-9a-f]{8}", link_id) and is_from_the_start) or None in board.moves:
        raise InputError("this link holds no game that is played by link")
    own_name = Form(visitor.registry.context, BY_LINK.kind, LinkType.OPTIONS).chosen["name"]
    starter = OWN_SEAT if board.turn is Side.FIRST else FRIENDS_SEAT
    red = 1 - starter if entry.first_colour == "yellow" else starter
    settings = Settings(shape=shape, players=seats_by_link(own_name, friends_name(name)))
    game = ConnectGame.in_a_series(settings, starter, red)
    record = Record(game, (Step(move_text(column), 0.0) for column in board.moves))
    record.link_id = link_id
    return record


def _moves(record: Record[Board]) -> list[str]:
    return [step.move for step in record.steps()]


def _add_the_friends_move(own: Record[Board], sent: Record[Board]) -> None:
    """The friend's name comes with it, if they have given one."""
    if (name := sent.game.players[FRIENDS_SEAT].name) != GUEST_NAME:
        own.game = own.game.with_guest(name)
    own.add(sent.here.step)


class _Choice(Route):
    """For a link that is neither the saved game nor the friend's next move in it."""

    def __init__(
        self, visitor: Visitor, address: str, own: Record[Board], sent: Record[Board]
    ) -> None:
        super().__init__(visitor, address)
        self._own, self._sent = own, sent

    def describe(self) -> Screen:
        own, sent = self._own, self._sent
        remark = _OLD_LINK if _moves(own)[: sent.ply] == _moves(sent) else _OTHER_MOVES
        choices = (
            (Command("mine", "Open my game", icon="play", is_primary=True), own),
            (Command("link", "Play on from the link", icon="share"), sent),
        )
        buttons = tuple(
            self.command(command, functools.partial(LinkGame, self.context, record))
            for command, record in choices
        )
        return Screen(title=BY_LINK.title, blocks=(Card("", (Text((remark,)), Buttons(buttons))),))

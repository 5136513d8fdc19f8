"""A duel that is played by sending a link after each move. Each player keeps their own copy."""

import secrets
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from solvecade.app import links
from solvecade.app.activities import commands
from solvecade.app.activities.activity import Offer, offer_only
from solvecade.app.activities.play import Play
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Effect, Group, Remark
from solvecade.app.record import Record
from solvecade.app.storage.types import YOU
from solvecade.app.view import View

OWN_SEAT, FRIENDS_SEAT = 0, 1

_SEND = Command(
    "link",
    "Copy the link",
    "l",
    Group.PACE,
    "get the link to send",
    icon="share",
    effect=Effect.COPY_LINK,
    is_primary=True,
)
_PASTE = Command(
    "paste", "Paste a link", about="open your friend's link", icon="paste", effect=Effect.PASTE
)


class LinkGame(Play):
    """Like a series with a friend, it has no solver until the game is over."""

    _ALLOWS_THE_SOLVER = False

    def view(self, seat: int | None) -> View:
        view = super().view(seat)
        if view.ending and self._has_moved_last:
            ending = replace(view.ending, words="Send the link, to show how it ended.")
            return replace(view, ending=ending)
        if view.ending or view.board.may_move:
            return view
        words = "Copy the link, and send it to your friend. Then open the one that they send back."
        return replace(view, remarks=(Remark("Send your move" if self.record.ply else "", words),))

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        record = self.record
        send = replace(_SEND, text=self._address_to_send)
        if record.outcome:
            if self._has_moved_last:
                yield offer_only(replace(send, group=Group.NEXT))
            rematch = replace(commands.PLAY_AGAIN, label="Rematch")
            yield rematch, lambda: self._make_the_next_game(record.game.another)
            yield commands.REVIEW, self._review
            return
        undo = replace(commands.UNDO, key_question=None)
        undo = undo.unless(not self._has_moved_last, "your last move has been answered")
        yield undo.unless(not record.ply, "there is nothing to undo"), self._take_back
        yield offer_only(_PASTE)
        if record.mover == FRIENDS_SEAT:
            yield offer_only(send)

    @property
    def _has_moved_last(self) -> bool:
        return self.record.ply > 0 and self.record.here.seat == OWN_SEAT

    @property
    def _address_to_send(self) -> str:
        record, name = self.record, self.record.game.players[OWN_SEAT].name
        parameters = record.game.link_parameters(step.move for step in record.steps())
        sender = {} if name == YOU else {"from": name}
        return links.address_of("turn", parameters | {"id": record.link_id} | sender)

    def _take_back(self) -> None:
        self._jump(self.record.ply - 1)

    @property
    def _should_the_clock_run(self) -> bool:
        return super()._should_the_clock_run and self.record.mover == OWN_SEAT

    def _begin(self, record: Record[Any]) -> None:
        """It is saved at once, as the friend may be the first to move."""
        record.link_id = record.link_id or secrets.token_hex(4)
        super()._begin(record)
        if not record.saved:
            self._save()


def play_on_in(context: AppContext, record: Record[Any]) -> Play:
    """For a saved game, of either kind."""
    return LinkGame(context, record) if record.link_id else Play(context, record)

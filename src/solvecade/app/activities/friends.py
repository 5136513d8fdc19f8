"""A series between two people who are apart. Neither has a solver until a game is over."""

import functools
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from solvecade.app.activities import commands
from solvecade.app.activities.activity import Offer, Result
from solvecade.app.activities.duel_review import DuelReview
from solvecade.app.activities.invitation import GUEST, HOST, WithAFriend
from solvecade.app.activities.play import Play
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Group, Remark
from solvecade.app.record import Record, game_from
from solvecade.app.storage.types import YOU, Invitation
from solvecade.app.view import Ending, Player, View
from solvecade.core.limit import Limit

_TAKE_BACK = Command("take-back", "Take back", "u", icon="undo")
_REMATCH = replace(commands.PLAY_AGAIN, label="Rematch")
_RESIGN = Command(
    "resign", "Resign", icon="flag", question=Remark("Resign this game?", "It counts as a loss.")
)
_AGREE = Command("agree", "Agree", group=Group.ANSWER, icon="tick")
_DECLINE = Command("decline", "Decline", group=Group.ANSWER, icon="cross")
_ASKS = {_TAKE_BACK: "to take a move back", _REMATCH: "for a rematch"}


class _Request(NamedTuple):
    seat: int
    command: Command
    is_declined: bool = False


class FriendSeries(WithAFriend, Play):
    """The clock runs only while both players have the game in view, and no request is open."""

    _ALLOWS_THE_SOLVER = False

    def __init__(self, context: AppContext, invitation: Invitation) -> None:
        self.invitation = self._saved_invitation = invitation
        self._present = frozenset[int | None]()
        self._open_request: _Request | None = None
        store = context.store
        if invitation.game and (saved := store.game(invitation.game, even_if_deleted=True)):
            record = Record.load(store, saved)
        else:
            record = Record(game_from(invitation.kind, invitation.settings))
        super().__init__(context, record)
        self._tally.update({HOST: invitation.wins, GUEST: invitation.losses})
        self._tally[None] = invitation.draws

    @property
    def number(self) -> int:
        return self._tally.total() + 1

    @property
    def terms(self) -> str:
        variant, limit = self.record.game.variant, self.record.game.turn_limit
        return f"{variant}, with {limit:g} seconds a turn" if limit else variant

    # Who is here.

    def set_present_seats(self, seats: Collection[int | None]) -> None:
        self._present = frozenset(seats)
        self.version += 1
        if self._present >= {HOST, GUEST}:
            self.open()
        else:
            self.close()

    def _name_the_guest(self, name: str) -> None:
        self._go_on_to(self.record.game.with_guest(name))

    # What each of them sees.

    def view(self, seat: int | None) -> View:
        view = super().view(seat)
        return replace(
            view,
            seats=tuple(self._as_seen_by(seat, n, player) for n, player in enumerate(view.seats)),
            remarks=(*view.remarks, *self._absence(seat)),
            ending=view.ending and _ending_for(seat, view.ending),
            play=view.play and replace(view.play, saved_as=None),
        )

    def describe_request(self, seat: int | None) -> Remark | None:
        if not (request := self._open_request) or seat is None:
            return None
        heading, other = request.command.label, self.record.players[1 - seat].name
        if request.seat == seat:
            answer = f"{other} said no." if request.is_declined else f"It is up to {other}."
            return Remark(heading, f"You asked {_ASKS[request.command]}. {answer}")
        asked = Remark(heading, f"{other} asks {_ASKS[request.command]}.")
        return None if request.is_declined else asked

    def _as_seen_by(self, seat: int | None, number: int, player: Player) -> Player:
        note = player.note
        if self.is_seat_free:
            note = "Invited" if number == GUEST else "Waiting"
        elif number not in self._present:
            note = "Away"
        elif number == seat and not self._why_no_move(seat):
            note = "Your turn"
        return replace(player, note=note, is_away=number not in self._present)

    def _absence(self, seat: int | None) -> Iterator[Remark]:
        if self.is_seat_free:
            return
        if seat is None:
            yield Remark("You are watching", "Both seats are taken.")
        elif 1 - seat not in self._present:
            is_timed = self.record.game.turn_limit and not self.record.outcome
            words = f"The seat is kept{', and the clock has stopped' if is_timed else ''}."
            yield Remark(f"{self.record.players[1 - seat].name} is away", words)

    # What each of them may do.

    def act(self, seat: int | None, text: str) -> Result:
        request = self._open_request
        if seat is not None and text == _REMATCH.name and request == _Request(1 - seat, _REMATCH):
            text = _AGREE.name  # Both have asked at once.
        destination = super().act(seat, text)
        self._save_the_invitation()
        return destination

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        if seat is None or self.is_seat_free:
            return
        request = self._open_request
        is_asked = request is not None and not request.is_declined and request.seat != seat
        if request and is_asked:
            yield _AGREE, functools.partial(self._grant, request)
            yield _DECLINE, functools.partial(self._ask, request._replace(is_declined=True))
        if self.record.outcome:
            if not is_asked:
                yield self._offer_to_ask(seat, _REMATCH)
            yield commands.REVIEW, self._review
            return
        command, ask = self._offer_to_ask(seat, _TAKE_BACK)
        command = command.unless(self._ply_before_last_move(seat) is None, "you have made no move")
        yield command.unless(is_asked, "answer first"), ask
        yield from self._special_moves(seat)
        yield _RESIGN, functools.partial(self._resign, seat)
        if self._is_paused:
            yield commands.GO_ON, self.toggle_pause

    def _offer_to_ask(self, seat: int, command: Command) -> Offer:
        request = _Request(seat, command)
        command = command.unless(self._open_request == request, "you have asked already")
        return command, functools.partial(self._ask, request)

    def _ask(self, request: _Request) -> None:
        self._open_request = request
        self._stop_and_save()

    def _grant(self, request: _Request) -> None:
        if request.command is _TAKE_BACK:
            self.record.helped = True
            self._jump(self._ply_before_last_move(request.seat) or 0)
        else:
            self._go_on_to(self.record.game.another(Limit()))

    def _resign(self, seat: int) -> None:
        self.record.resigned = seat
        self._after_a_change(None, self._watch.seconds)

    def _ply_before_last_move(self, seat: int) -> int | None:
        plies = reversed(range(self.record.ply))
        return next((ply for ply in plies if self.record.line[ply + 1].seat == seat), None)

    def _why_no_move(self, seat: int | None) -> str:
        if seat is None:
            return "you are only watching"
        return "your friend has not joined yet" if self.is_seat_free else super()._why_no_move(seat)

    @property
    def _should_the_clock_run(self) -> bool:
        is_asking = self._open_request is not None and not self._open_request.is_declined
        return super()._should_the_clock_run and not is_asking

    def _note_a_new_position(self) -> None:
        super()._note_a_new_position()
        self._open_request = None

    def _review(self) -> DuelReview:
        """Each player gets a coach of their own."""
        record = self.record.copy()
        record.game = game_from(record.game.KIND, record.game.settings)
        return DuelReview(self.context, record, is_coached=True, may_leave=False)

    # Saving.

    def _begin(self, record: Record[Any]) -> None:
        record.series = self.invitation.code
        super()._begin(record)

    def _save(self) -> None:
        super()._save()
        self._save_the_invitation()

    def _save_the_invitation(self) -> None:
        record, tally = self.record, self._tally
        self.invitation = self.invitation._replace(
            settings=record.game.settings,
            game=record.saved.id if record.saved else None,
            wins=tally[HOST],
            losses=tally[GUEST],
            draws=tally[None],
        )
        is_new = self.invitation != self._saved_invitation
        if is_new and self.context.store.save_invitation(self.invitation):
            self._saved_invitation = self.invitation


def _ending_for(seat: int | None, ending: Ending) -> Ending:
    if seat is None or ending.winner is None:
        return ending
    if seat == ending.winner:
        return replace(ending, headline=f"{YOU} win!")
    return replace(ending, result=-1)

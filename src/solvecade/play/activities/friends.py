"""A series between two people who are apart. Neither has a solver until the game is over."""

import dataclasses
import functools
import hashlib
import secrets
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple, Self

from solvecade.core.display import printable
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Limit
from solvecade.play.activities.play import REVIEW, Play
from solvecade.play.activities.review import Review
from solvecade.play.activity import Activity, Offer, Use
from solvecade.play.game import Game
from solvecade.play.record import Record, game_from
from solvecade.play.room import Room
from solvecade.play.saving.records import YOU, Invitation
from solvecade.play.thinking import give_way
from solvecade.play.view import Action, Ending, Group, Player, Remark, View

HOST, GUEST = 0, 1
LONGEST_NAME = 30

_SECONDS_OF_QUIET = 0.003

_TAKE_BACK = Action("take-back", "Take back", "u")
_REMATCH = Action("again", "Rematch", "", Group.NEXT)
_RESIGN = Action("resign", "Resign", question=Remark("Resign this game?", "It counts as a loss."))
_AGREE = Action("agree", "Agree", group=Group.ANSWER)
_DECLINE = Action("decline", "Decline", group=Group.ANSWER)
_WISHES = {_TAKE_BACK: "to take a move back", _REMATCH: "for a rematch"}


class _Request(NamedTuple):
    seat: int
    action: Action
    is_declined: bool = False


class Friends(Play):
    """The clock runs only while both are here, so a lost connection costs no turn."""

    HAS_AIDS = False

    def __init__(self, room: Room, invitation: Invitation) -> None:
        saved = room.store.game(invitation.game) if invitation.game else None
        self.invitation, self._here = invitation, frozenset[int | None]()
        self._kept: Invitation | None = invitation
        game = game_from(invitation.kind, invitation.settings)
        super().__init__(room, Record.read(saved) if saved else Record(game))
        tally = {HOST: invitation.wins, GUEST: invitation.losses, None: invitation.draws}
        self._earlier.update(tally)

    @classmethod
    def invite(cls, room: Room, game: Game[Any]) -> Self:
        friends = cls(room, Invitation(secrets.token_hex(12), game.KIND, game.settings))
        friends._kept = None
        friends._keep()
        return friends

    @property
    def is_waiting(self) -> bool:
        """Whether the guest's seat is still free."""
        return not self.invitation.guest

    def seat_of(self, key: str) -> int | None:
        """For someone with the invitation. All but the one who joined only watch."""
        return GUEST if _digest(key) == self.invitation.guest else None

    def join(self, key: str, name: str) -> None:
        if self.seat_of(key) == GUEST:
            return
        if not self.is_waiting:
            raise InputError("someone else has just taken the seat, so you are watching")
        game = self.record.game.joined_by(checked_name(name))
        self.invitation = self.invitation._replace(guest=_digest(key))
        self._begin(Record(game), False)
        self._keep()

    def attend(self, seats: Collection[int | None]) -> None:
        """Say who is here."""
        self._here, self.version = frozenset(seats), self.version + 1
        if self._here >= {HOST, GUEST}:
            self.open()
        else:
            self.close()

    def act(self, seat: int | None, action: str) -> Activity | None:
        give_way(_SECONDS_OF_QUIET)
        led_to = super().act(seat, action)
        self._keep()
        give_way(_SECONDS_OF_QUIET)  # The move has yet to be sent.
        return led_to

    def tick(self) -> float | None:
        due = super().tick()
        self._keep()
        return due

    def view(self, seat: int | None) -> View:
        view = super().view(seat)
        return dataclasses.replace(
            view,
            overlay=None,
            saved_as=None,
            seats=tuple(self._as_seen_by(seat, n, player) for n, player in enumerate(view.seats)),
            remarks=(*view.remarks, *self._absence(seat)),
            request=self.request_in_words(seat),
            ending=view.ending and _ending_for(seat, view.ending),
        )

    def request_in_words(self, seat: int | None) -> Remark | None:
        if not (request := self._request) or seat is None:
            return None
        other, wish = self.record.players[1 - seat].name, _WISHES[request.action]
        if request.seat == seat:
            answer = f"{other} said no." if request.is_declined else f"It is up to {other}."
            return Remark(request.action.label, f"You asked {wish}. {answer}")
        asked = Remark(request.action.label, f"{other} asks {wish}.")
        return None if request.is_declined else asked

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        if seat is None or self.is_waiting:
            return
        turns, request = self._turns, self._request
        is_asked = request and not request.is_declined and request.seat != seat
        if request and is_asked:
            yield _AGREE, functools.partial(self._grant, request)
            yield _DECLINE, functools.partial(self._ask, request._replace(is_declined=True))
        if self.record.outcome:
            if not is_asked:
                yield self._offer_to_ask(seat, _REMATCH, "")
            yield REVIEW, self._review
            return
        no = "you have made no move" * (turns.last_move_of(seat) is None)
        yield self._offer_to_ask(seat, _TAKE_BACK, no or "answer first" * bool(is_asked))
        yield _RESIGN, functools.partial(turns.resign, seat)
        if turns.is_paused:
            yield self._pause, turns.pause

    def _take(self, seat: int | None, action: str) -> None:
        """If both ask for a rematch at once, the second has agreed."""
        if seat is None or action != _REMATCH.name or self._request != _Request(1 - seat, _REMATCH):
            return super()._take(seat, action)
        return self._grant(_Request(1 - seat, _REMATCH))

    def _offer_to_ask(self, seat: int, action: Action, no: str) -> tuple[Action, Use]:
        request = _Request(seat, action)
        no = no or "you have asked already" * (self._request == request)
        return dataclasses.replace(action, refusal=no), functools.partial(self._ask, request)

    def _ask(self, request: _Request) -> None:
        self._request: _Request | None = request

    def _grant(self, request: _Request) -> None:
        if request.action is _TAKE_BACK:
            self._turns.take_back(request.seat)
        else:
            self._go_on_to(self.record.game.another(Limit()))

    def _refusal(self, seat: int | None) -> str:
        if seat is None:
            return "you are only watching"
        return "your friend has not joined yet" if self.is_waiting else super()._refusal(seat)

    def _is_in_charge(self, seat: int | None) -> bool:
        """Of the solver and its speed, nobody is."""
        return False

    def _forget(self, is_a_jump: bool) -> None:
        super()._forget(is_a_jump)
        self._request = None

    def _review(self) -> Review:
        """Each has a coach of their own. No other game may start from it."""
        record = self.record.copy()
        record.game = game_from(record.game.KIND, record.game.settings)
        return Review(self.room, record, None, is_coached=True)

    def _keep(self) -> None:
        record, tally = self.record, self._earlier
        self.invitation = self.invitation._replace(
            settings=record.game.settings,
            game=record.saved.id if record.saved else None,
            wins=tally[HOST],
            losses=tally[GUEST],
            draws=tally[None],
        )
        if self.invitation != self._kept and self.room.store.keep_invitation(self.invitation):
            self._kept = self.invitation

    def _as_seen_by(self, seat: int | None, number: int, player: Player) -> Player:
        note = player.note
        if self.is_waiting:
            note = "Invited" if number == GUEST else "Waiting"
        elif number not in self._here:
            note = "Away"
        elif number == seat and not self._refusal(seat):
            note = "Your turn"
        return dataclasses.replace(player, note=note, is_away=number not in self._here)

    def _absence(self, seat: int | None) -> Iterator[Remark]:
        if self.is_waiting:
            return
        if seat is None:
            yield Remark("You are watching", "Both seats are taken.")
        elif 1 - seat not in self._here:
            is_timed = self.record.game.turn_limit and not self.record.outcome
            words = f"The seat is kept{', and the clock has stopped' if is_timed else ''}."
            yield Remark(f"{self.record.players[1 - seat].name} is away", words)


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(f"a name has 1 to {LONGEST_NAME} characters")
    if printable(name) != name:
        raise InputError(f"{quote(name)} has a control character in it")
    if name == YOU:
        raise InputError(f"{quote(name)} would confuse the other player: choose another name")
    return name


def _ending_for(seat: int | None, ending: Ending) -> Ending:
    if seat is None or ending.winner is None:
        return ending
    if seat == ending.winner:
        return dataclasses.replace(ending, headline=f"{YOU} win!")
    return dataclasses.replace(ending, result=-1)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()

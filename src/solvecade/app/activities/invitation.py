"""What a series and a race share: a host, and a guest who takes their seat by an invitation."""

import abc
import hashlib
import secrets
from typing import Any

from solvecade.app.activities.activity import Activity
from solvecade.app.controls import Remark
from solvecade.app.names import friends_name
from solvecade.app.storage.types import FREED_SEAT, Invitation
from solvecade.core.errors import InputError

HOST, GUEST = 0, 1


def new_invitation(kind: str, settings: dict[str, Any]) -> Invitation:
    return Invitation(secrets.token_hex(12), kind, settings)


class WithAFriend(Activity):
    invitation: Invitation

    @property
    def address(self) -> str:
        return f"friend/{self.invitation.code}"

    @property
    @abc.abstractmethod
    def number(self) -> int:
        """Which game of its series this is."""

    @property
    @abc.abstractmethod
    def terms(self) -> str:
        """What the invitation is for, in a few words."""

    def describe_request(self, seat: int | None) -> Remark | None:
        """What one player has asked of the other."""
        return None

    @property
    def is_seat_free(self) -> bool:
        return self.invitation.guest in ("", FREED_SEAT)

    @property
    def needs_a_name(self) -> bool:
        """A seat that was freed keeps its name, as the series and its scores go on under that."""
        return not self.invitation.guest

    def seat_of(self, key: str) -> int | None:
        """For someone who has the invitation. All but the one who joined only watch."""
        return GUEST if _digest(key) == self.invitation.guest else None

    def join(self, key: str, name: str) -> None:
        if self.seat_of(key) == GUEST:
            return
        if not self.is_seat_free:
            raise InputError("someone else has just taken the seat, so you are watching")
        if self.needs_a_name:
            self._name_the_guest(friends_name(name))
        self._seat_guest(_digest(key))

    def free_the_seat(self) -> None:
        self._seat_guest(FREED_SEAT)

    @abc.abstractmethod
    def _name_the_guest(self, name: str) -> None: ...

    @abc.abstractmethod
    def _save_the_invitation(self) -> None: ...

    def _seat_guest(self, guest: str) -> None:
        self.invitation = self.invitation._replace(guest=guest)
        self.version += 1
        self._save_the_invitation()


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()

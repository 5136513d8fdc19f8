"""A race between two people who are apart, each on their own copy of one board.

It is saved in its invitation, and not in the history, where the host could look at the board.
"""

import contextlib
import time
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from solvecade.app.activities.activity import Offer
from solvecade.app.activities.invitation import GUEST, HOST, WithAFriend
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Group, Remark
from solvecade.app.games.game import Game
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.record import Record, game_from
from solvecade.app.storage.types import Invitation, Step
from solvecade.app.view import Clock, Counter, Ending, Layout, Player, View
from solvecade.core.errors import InputError

_READY = Command("ready", "Ready", "", Group.PACE, icon="play", is_primary=True)
_GIVE_UP = Command(
    "resign", "Give up", icon="flag", question=Remark("Give up this race?", "Your friend wins it.")
)
_RULES = "You get the same board, which needs no guess. The first to clear it wins. A mine loses."


class Race(WithAFriend):
    """Its own `position` never changes, so one racer's click can't make the other's too late.

    Beside the game's settings, the invitation has `race`: the `names`, each side's `moves`, the
    Unix times at which it `began` and `ended`, and the `winner`.
    """

    def __init__(self, context: AppContext, invitation: Invitation) -> None:
        super().__init__(context)
        self.invitation, self._ready = invitation, set[int]()
        game, saved = game_from(invitation.kind, invitation.settings), invitation.settings["race"]
        self._names = [str(name) for name in saved["names"]]
        self._positions = [0, 0]
        self._begin(game, saved.get("began"), saved.get("moves", ((), ())))
        self._ended: float | None = saved.get("ended")
        self._winner: int | None = saved.get("winner")

    @property
    def number(self) -> int:
        return self.invitation.wins + self.invitation.losses + 1

    @property
    def terms(self) -> str:
        return f"A Minesweeper race on {self._game.variant}"

    def view(self, seat: int | None) -> View:
        """Nobody sees another's cells. Someone who watches sees only the progress."""
        own = self._records[seat] if seat is not None else Record(self._blank)
        is_running = self._began is not None and self._ended is None
        seconds = max(0.0, (self._ended or time.time()) - self._began) if self._began else 0.0
        progress = (Counter(self._name_for(seat, n), self._progress(n)) for n in (HOST, GUEST))
        return View(
            layout=Layout.SOLO,
            title="Race",
            variant=self._game.variant,
            board=own.board_view(
                self._positions[seat or 0],
                points_out_last_move=False,
                may_move=is_running and seat is not None,
            ),
            seats=tuple(map(Player, self._names, (True, True), "XO", ("red", "yellow"))),
            commands=self._commands(seat),
            advice=own.game.presentation.advice if is_running else self._waiting_for(seat),
            counters=(*progress, *own.game.presentation.counters(own.state)),
            clock=Clock(seconds, 1, is_running),
            ending=self._ending_for(seat),
        )

    def _name_for(self, seat: int | None, number: int) -> str:
        return "You" if number == seat else self._names[number]

    def _progress(self, seat: int) -> str:
        """The share of the safe cells that are open, of those that were hidden at the start."""
        start, field = self._records[seat].state_at(0), self._records[seat].state
        hidden = field.width * field.height - field.mine_count - start.open_count
        return f"{100 * (field.open_count - start.open_count) // max(1, hidden)}%"

    def _waiting_for(self, seat: int | None) -> Remark:
        if self._tasks.running:
            return Remark("Laying the mines…", _RULES)
        if seat is None:
            return Remark("You are watching", _RULES)
        other = self._names[1 - seat]
        if seat in self._ready:
            return Remark(f"Waiting for {other}", _RULES)
        return Remark(f"{other} is ready" if self._ready else "Press Ready", _RULES)

    def _ending_for(self, seat: int | None) -> Ending | None:
        if (winner := self._winner) is None:
            return None
        loser, won = self._name_for(seat, 1 - winner), self._name_for(seat, winner)
        how = f"{loser} hit a mine." if self._records[1 - winner].outcome else f"{loser} gave up."
        how = f"{won} cleared it first." if self._records[winner].outcome else how
        wins = self.invitation.wins, self.invitation.losses
        return Ending(
            "You win!" if seat == winner else f"{won} wins!",
            -1 if seat == 1 - winner else 1,
            figures=tuple(f"{self._name_for(seat, n)}: {wins[n]} won" for n in (HOST, GUEST)),
            words=how,
            note=f"{self._waiting_for(seat).heading}." if self._ready else "",
        )

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        if seat is None or self.is_seat_free:
            return
        if self._began is not None and self._ended is None:
            yield _GIVE_UP, lambda: self._end(1 - seat)
            return
        ready = replace(_READY, label="Race again", group=Group.NEXT) if self._ended else _READY
        yield ready.unless(seat in self._ready, "you are ready"), lambda: self._ready.add(seat)

    def _take_input(self, seat: int | None, text: str) -> None:
        if seat is None or self._began is None or self._ended is not None:
            raise InputError("you are only watching" if seat is None else "the race is not on")
        record = self._records[seat]
        for move in record.game.rules.moves_for(record.state, text.removeprefix("+")):
            record.add(Step(move, 0.0))
        self._positions[seat] += 1
        if outcome := record.outcome:
            self._end(seat if outcome.winner == 0 else 1 - seat)
        self._save_the_invitation()

    def _start_jobs(self) -> None:
        if self._is_open and len(self._ready) == 2 and not self._tasks.running:
            self._tasks.start("lay", self._blank.with_a_start, self._start)

    def _stop_after(self, failure: BaseException) -> None:
        self._ready.clear()

    def _start(self, game: Game[Any]) -> None:
        self._begin(game, time.time(), ((), ()))
        self._ended = self._winner = None
        self._ready.clear()
        self._save_the_invitation()

    def _begin(self, game: Game[Any], began: float | None, moves: Any) -> None:
        assert isinstance(game, MinesGame)
        self._game, self._blank, self._began = game, MinesGame(game.size), began
        self._records = [Record(game, ()), Record(game, ())]
        for seat, record in enumerate(self._records):
            self._positions[seat] += 1
            with contextlib.suppress(InputError):  # What follows a damaged move is left out.
                for move in moves[seat]:
                    record.add(Step(str(move), 0.0))

    def _end(self, winner: int) -> None:
        self._ended, self._winner, earlier = time.time(), winner, self.invitation
        wins, losses = earlier.wins + (winner == HOST), earlier.losses + (winner == GUEST)
        self.invitation = earlier._replace(wins=wins, losses=losses)
        self._save_the_invitation()

    def _name_the_guest(self, name: str) -> None:
        self._names[GUEST] = f"{name} 2" if name == self._names[HOST] else name

    def _save_the_invitation(self) -> None:
        moves = [[step.move for step in record.steps()] for record in self._records]
        race = {"names": self._names, "moves": moves, "winner": self._winner}
        settings = self._game.settings | {
            "race": race | {"began": self._began, "ended": self._ended}
        }
        self.invitation = self.invitation._replace(settings=settings)
        self.context.store.save_invitation(self.invitation)

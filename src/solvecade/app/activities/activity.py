"""An activity is anything that a person does at a board: a game, a review or an exercise."""

import abc
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple, TypeAlias

from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Effect
from solvecade.app.games.coach import in_colours
from solvecade.app.options import Option
from solvecade.app.record import Record
from solvecade.app.screen import Download
from solvecade.app.tasks import POLL_SECONDS, BackgroundTasks
from solvecade.app.view import View
from solvecade.core.errors import InputError, quote


class PlayOn(NamedTuple):
    """Asks the session to play on from this record, with a way back to where the player is now."""

    record: Record[Any]


class AskForText(NamedTuple):
    """Asks the session for a line of text, which it gives to `take` before it comes back."""

    title: str
    option: Option
    take: Callable[[str], object]


Result: TypeAlias = "Activity | PlayOn | AskForText | Download | None"
"""Where to go next, or a file for the player to keep."""

Handler = Callable[[], Result]

Offer = tuple[Command, Handler]


def offer_only(command: Command) -> Offer:
    """For a command that the session or the front end carries out, such as a link."""
    assert command.effect is not Effect.PRESS
    return command, lambda: None


class Activity(abc.ABC):
    """It is for one thread at a time. A seat of None means someone who only watches.

    Its clocks and its jobs run only between `open` and `close`.
    """

    def __init__(self, context: AppContext) -> None:
        self.context = context
        self.version = 0
        """A number that changes whenever its view would, apart from the clock."""
        self.position = 0
        """A number that changes whenever the board does."""
        self._tasks = BackgroundTasks(context.start_job)
        self._is_open = False
        self._held_until: float | None = None

    @abc.abstractmethod
    def view(self, seat: int | None) -> View:
        """All that this seat may see."""

    @property
    def address(self) -> str:
        """Where it is found again after a restart. If empty, it keeps the address it came from."""
        return ""

    @property
    def local_seat(self) -> int | None:
        """The seat that the keyboard acts for, where all the players share it."""
        return 0

    @property
    def is_busy(self) -> bool:
        """Whether a solver or a computer is at work for it."""
        return bool(self._tasks.running)

    def act(self, seat: int | None, text: str) -> Result:
        """Take a command by its name, or a move. It may return where to go next.

        What the seat may not do now raises `InputError` with the reason, and changes nothing.
        """
        destination = None
        for command, handler in self._offers(seat):
            if command.name == text:
                if command.refusal:
                    raise InputError(command.refusal)
                destination = handler()
                break
        else:
            self._take_input(seat, text)
        self.version += 1
        self._start_jobs()
        return destination

    def tick(self) -> float | None:
        """Collect finished jobs, and do what is due. It returns the seconds until the next call.

        None means that nothing will happen until someone acts.
        """
        if not self._is_open:
            return None
        try:
            has_results = self._tasks.collect()
            self.version += has_results
            # The terminal must get to print a result before the next move makes it stale.
            due = 0.0 if has_results and not self.context.is_graphical else self._keep_time()
        except BaseException as failure:
            self._stop_after(failure)
            self.version += 1
            raise
        self._start_jobs()
        if self._tasks.running:
            return POLL_SECONDS if due is None else min(due, POLL_SECONDS)
        return due

    def wait(self, seconds: float) -> None:
        """Block until a job has a result for `tick`, or for at most so many seconds."""
        self._tasks.wait(seconds)

    def hold(self, seconds: float) -> None:
        """The last move takes this long to show, so the next turn starts only after that."""
        self._held_until = self.context.clock() + seconds
        self.version += 1
        self._start_jobs()

    def set_present_seats(self, seats: Collection[int | None]) -> None:
        """Say which seats have it in view."""
        if seats:
            self.open()
        else:
            self.close()

    def open(self) -> None:
        self._is_open = True
        self.version += 1
        self._start_jobs()

    def close(self) -> None:
        """It is out of view. It may be opened again."""
        self._is_open = False
        self._tasks.cancel_all()

    def release(self) -> None:  # noqa: B027
        """Everyone has left, so free the memory of its solvers. It may be opened again."""

    def reload(self) -> bool:
        """Catch up with the saved file. It says whether another program had made moves."""
        return False

    @abc.abstractmethod
    def _offers(self, seat: int | None) -> Iterable[Offer]:
        """Each command with its handler. Both `view` and `act` use this, so they always agree."""

    def _commands(self, seat: int | None) -> tuple[Command, ...]:
        return tuple(command for command, _ in self._offers(seat))

    def _take_input(self, seat: int | None, text: str) -> None:
        """Take text that is not a command's name, such as a move."""
        raise InputError(f"{quote(text)} can't be done here")

    def _start_jobs(self) -> None:  # noqa: B027
        """Start whatever background work is now needed. It is called after every change."""

    def _do_what_is_due(self) -> float | None:
        """It returns the seconds until more is due."""
        return None

    def _stop_after(self, failure: BaseException) -> None:  # noqa: B027
        """A job has failed, and would only fail again if it were restarted."""

    def _note_a_new_position(self) -> None:
        self.position = self.version = self.version + 1
        self._held_until = None

    def _shown(self, words: str, record: Record[Any]) -> str:
        """The coach's words. The terminal draws X and O, and the other front ends draw colours."""
        return in_colours(words, record.players) if self.context.is_graphical else words

    def _keep_time(self) -> float | None:
        if self._held_until is not None:
            if (left := self._held_until - self.context.clock()) > 0:
                return left
            self._held_until = None
            self.version += 1
            self._start_jobs()
        return self._do_what_is_due()

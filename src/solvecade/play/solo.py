"""A game for one player: its timed moves, undo and redo, and saving after each change."""

import abc
import contextlib
import json
import time
from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Generic, Self, TypeVar

from solvecade.core.display import count_of
from solvecade.core.errors import InputError, describe
from solvecade.play.log import MoveLog
from solvecade.play.saving.records import YOU, Result, SavedGame, Status, Step, Summary, Transcript
from solvecade.play.saving.store import Store

S = TypeVar("S")


class SoloGame(abc.ABC, Generic[S]):
    """A move is text, as it is saved. A front end changes `state` only through here."""

    KIND: ClassVar[str]
    TITLE: ClassVar[str]
    TIME_DIGITS: ClassVar[int] = 1

    def __init__(self) -> None:
        self.log: MoveLog[str] = MoveLog()
        self.state = self.opening()
        self.saved: SavedGame | None = None
        self._store: Store | None = None
        self._clock: Callable[[], float] = time.monotonic
        self._logged_seconds = self._unlogged_seconds = 0.0
        self._since: float | None = None
        self._save_waits = False

    @classmethod
    @abc.abstractmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self: ...

    @property
    @abc.abstractmethod
    def settings(self) -> dict[str, Any]:
        """As JSON. With the moves, they are all that is saved."""

    @abc.abstractmethod
    def opening(self) -> S:
        """A new state, before any move."""

    @abc.abstractmethod
    def after(self, state: S, move: str) -> S:
        """It may change the state that it is given, but not if it refuses the move."""

    @property
    @abc.abstractmethod
    def outcome(self) -> int | None:
        """1 for a win and -1 for a loss."""

    @property
    @abc.abstractmethod
    def variant(self) -> str:
        """Scores and best times are kept apart by this."""

    @property
    @abc.abstractmethod
    def clipboard(self) -> str:
        """The puzzle, as text that starts it again."""

    @abc.abstractmethod
    def in_words(self, move: str) -> str: ...

    @property
    def is_timed(self) -> bool:
        """Whether the clock has been started."""
        return True

    @property
    def may_set_a_best_time(self) -> bool:
        return True

    @property
    def version(self) -> object:
        """Equal only for the same game, with no move, undo or redo in between."""
        return self, self.log.version

    @classmethod
    def read(cls, transcript: Transcript) -> Self:
        try:
            game = cls.from_settings(transcript.settings)
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise InputError(f"its settings can't be read ({describe(error)})") from error
        for step in transcript.steps:
            try:
                game._apply(str(step.move), float(step.seconds))
            except ValueError as error:
                raise InputError(f"its moves break the rules ({error})") from error
        game.log.helped = transcript.helped
        return game

    @classmethod
    def resume(cls, saved: SavedGame) -> Self:
        game = cls.read(saved.transcript)
        game.saved = saved
        return game

    def kept_in(self, store: Store, clock: Callable[[], float] = time.monotonic) -> Self:
        """Start the game's clock, and save it from now on."""
        self._store, self._clock, self._since = store, clock, clock()
        return self

    @property
    def seconds(self) -> float:
        return self._logged_seconds + self._since_last_move()

    def pause(self) -> None:
        """For while the board can't be seen."""
        self._unlogged_seconds, self._since = self._since_last_move(), None

    def go_on(self) -> None:
        self.pause()
        self._since = self._clock()

    def play(self, *moves: str) -> None:
        """Make the moves, up to one that ends the game."""
        with self.saving_once():
            for move in moves:
                self._apply(move, round(self._since_last_move(), 3))
                self._restart_lap()
                if self.outcome is not None:
                    break

    @contextlib.contextmanager
    def saving_once(self) -> Iterator[None]:
        version, was_waiting, self._save_waits = self.log.version, self._save_waits, True
        try:
            yield
        finally:
            self._save_waits = was_waiting
            if not was_waiting and self.log.version != version:
                self._save()

    def undo(self) -> None:
        if not self.log.steps:
            raise InputError("there is nothing to undo")
        self.log.undo()
        self.state = self.state_at(len(self.log.steps))
        self._after_undo_or_redo()

    def redo(self) -> None:
        if not self.log.undone:
            raise InputError("there is nothing to redo")
        self.state = self.after(self.state, self.log.redo())
        self._after_undo_or_redo()

    def mark_helped(self) -> None:
        if not self.log.helped:
            self.log.helped = True
            self._save()

    def mark_if_seen(self, setting: str) -> None:
        """Count it as help if another saved game has the same value for this setting."""
        text = json.dumps({setting: self.settings[setting]})[1:-1]
        self.log.helped |= bool(self._store and self._store.has_settings(self.KIND, text))

    def state_at(self, ply: int) -> S:
        state = self.opening()
        for step in self.log.steps[:ply]:
            state = self.after(state, step.move)
        return state

    @property
    def summary(self) -> Summary:
        status = {1: "Won", -1: "Lost", None: "Unfinished"}[self.outcome]
        export = {
            "players": [YOU],
            "moves": [step.move for step in self.log.steps],
            "won": None if self.outcome is None else self.outcome > 0,
        }
        moves = count_of(len(self.log.steps), "move")
        return Summary(self.TITLE, self.variant, f"{status} after {moves}", self.clipboard, export)

    def _since_last_move(self) -> float:
        is_running = self._since is not None and self.is_timed and self.outcome is None
        return self._unlogged_seconds + (self._clock() - (self._since or 0) if is_running else 0)

    def _restart_lap(self) -> None:
        self._unlogged_seconds = 0.0
        self._since = None if self._since is None else self._clock()

    def _apply(self, move: str, seconds: float) -> None:
        if self.outcome is not None:
            raise InputError("the game is over")
        self.state = self.after(self.state, move)
        self.log.add(move, seconds)
        self._logged_seconds += seconds

    def _after_undo_or_redo(self) -> None:
        self._logged_seconds = sum(step.seconds for step in self.log.steps)
        self._restart_lap()
        self._save()

    def _save(self) -> None:
        if self._store and (self.saved or self.log.steps):
            transcript = Transcript(
                self.KIND,
                self.settings,
                tuple(Step(s.move, s.seconds) for s in self.log.steps),
                self.log.helped,
                self._logged_seconds,
            )
            result = None
            if self.outcome is not None:
                seconds = (
                    round(self._logged_seconds, 3)
                    if self.may_set_a_best_time and not self.log.helped
                    else None
                )
                result = Result((YOU,), self.outcome, self.variant, seconds)
            status = {1: Status.WON, -1: Status.LOST, None: Status.UNFINISHED}[self.outcome]
            self.saved = self._store.save(transcript, status, result, self.saved, 0) or self.saved

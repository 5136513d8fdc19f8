"""A game with its moves, as it is saved and looked back on. Reading one never runs a player."""

import itertools
from collections.abc import Iterable
from typing import Any, TypeVar

from solvecade.core.display import clock_time, count_of
from solvecade.core.errors import InputError, describe
from solvecade.play.catalog import listing_of, title_of
from solvecade.play.coach import Coach, DuelCoach
from solvecade.play.game import Game, Outcome
from solvecade.play.saving.records import (
    YOU,
    Result,
    SavedGame,
    Status,
    Step,
    Summary,
    Transcript,
    Wasted,
)
from solvecade.play.saving.store import Store
from solvecade.play.tree import Tree
from solvecade.play.view import Ending, Move, Player, View

S = TypeVar("S")


def game_from(kind: str, settings: dict[str, Any]) -> Game[Any]:
    game = listing_of(kind).game
    try:
        return game.from_settings(settings)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"its settings can't be read ({describe(error)})") from error


class Record(Tree[S]):
    """It ends at its cursor. With a `forfeit`, the seat to move has lost for that reason, and a
    seat that has `resigned` has lost too."""

    def __init__(
        self, game: Game[S], steps: Iterable[Step] | None = None, helped: bool = False
    ) -> None:
        super().__init__(game, (Step(m, 0.0) for m in game.first_moves) if steps is None else steps)
        self.helped, self.seconds = helped or game.is_known, 0.0
        self.humans = [seat for seat, player in enumerate(game.players) if player.is_human]
        self.forfeit: str | None = None
        self.resigned: int | None = None
        self.saved: SavedGame | None = None
        self.wasted: list[Wasted] | None = []
        self._steps: list[Step] = []
        self._kept = 0
        """How many of `_steps` are still so in the tree and in the file."""

    @staticmethod
    def read(saved: SavedGame) -> "Record[Any]":
        transcript = saved.transcript
        game = game_from(transcript.kind, transcript.settings)
        try:
            record = Record(game, transcript.steps, transcript.helped)
        except ValueError as error:
            raise InputError(f"its moves break the rules ({error})") from error
        record.saved, record.seconds = saved, transcript.seconds
        record.wasted = None if transcript.wasted is None else [*transcript.wasted]
        record.forfeit = str(transcript.settings.get("forfeit") or "") or None
        if (seat := transcript.settings.get("resigned")) in (0, 1) and len(game.players) > 1:
            record.resigned = int(seat)
        return record

    def before(self, ply: int) -> "Record[S]":
        """A copy with only so many moves, which has not been saved."""
        return Record(self.game, self.steps()[:ply], self.helped)

    def copy(self) -> "Record[S]":
        """It ends in the same way, but has not been saved."""
        record = self.before(self.ply)
        record.forfeit, record.resigned = self.forfeit, self.resigned
        record.seconds, record.wasted = self.seconds, self._wasted_so_far
        return record

    def with_wasted(self) -> "Record[S]":
        """A copy in which each wasted click is a move, for a review."""
        steps, clicks = self.steps(), self._wasted_so_far
        times = itertools.accumulate(step.seconds for step in steps)
        made = [
            Wasted(n, step.move, at) for n, (step, at) in enumerate(zip(steps, times, strict=True))
        ]
        record, clock = Record(self.game, (), self.helped), 0.0
        for _, move, at in sorted([*(clicks or ()), *made], key=lambda click: click.ply):
            if not record.outcome:
                record.add(Step(move, max(0.0, round(at - clock, 3))))
                clock = max(clock, at)
        record.saved, record.seconds = self.saved, self.seconds
        record.wasted = None if clicks is None else []
        return record

    def waste(self, move: str, time: float) -> None:
        if self.wasted is not None:
            self.wasted = [*(self._wasted_so_far or ()), Wasted(self.ply, move, round(time, 3))]

    def cut(self) -> None:
        if self.ply < self.length:
            self.wasted = self._wasted_so_far
        super().cut()

    @property
    def _wasted_so_far(self) -> list[Wasted] | None:
        return self.wasted and [click for click in self.wasted if click.ply <= self.ply]

    @property
    def outcome(self) -> Outcome | None:
        if self.resigned is not None:
            return Outcome(1 - self.resigned)
        return Outcome(1 - self.mover) if self.forfeit else self.game.outcome(self.state)

    @property
    def coach(self) -> Coach[S]:
        """For a game that is known to have one."""
        assert self.game.coach
        return self.game.coach

    @property
    def duel_coach(self) -> DuelCoach[S]:
        assert isinstance(self.game.coach, DuelCoach)
        return self.game.coach

    @property
    def is_practice(self) -> bool:
        """Scores count only what was done alone, from the start."""
        return self.helped or self.game.is_practice

    def go_to(self, ply: int) -> None:
        super().go_to(ply)
        self.forfeit, self.resigned, self._kept = None, None, min(self._kept, ply)

    def save(self, store: Store) -> None:
        if not (self.saved or self.ply or self.outcome or self.game.secret):
            return
        game = self.game
        self._steps[self._kept :] = self.steps(self._kept)
        settings = game.settings | {"forfeit": self.forfeit} if self.forfeit else game.settings
        if self.resigned is not None:
            settings = settings | {"resigned": self.resigned}
        transcript = Transcript(
            game.KIND, settings, self._steps, self.helped, self.seconds, self._wasted_so_far
        )
        if saved := store.save(transcript, self.status, self.result, self.saved, self._kept):
            self.saved, self._kept = saved, self.ply

    def look_for_help(self, store: Store) -> None:
        """Another saved game may have the same answer, or a review of this one have had a coach."""
        number = self.saved.id if self.saved else None
        self.helped |= store.shows_help(number, self.game.KIND, self.game.secret)

    @property
    def status(self) -> Status:
        players, outcome = self.game.players, self.outcome
        if outcome is None:
            return Status.UNFINISHED
        if outcome.winner is None:
            return Status.DRAWN if len(players) > 1 else Status.LOST
        is_beaten = self.humans and outcome.winner not in self.humans
        return Status.LOST if is_beaten else Status.WON

    @property
    def result(self) -> Result | None:
        """A pair is always in one order, whoever started: a human first, and then by name."""
        game, players, outcome = self.game, self.game.players, self.outcome
        if outcome is None or self.is_practice:
            return None
        seats = sorted(range(len(players)), key=lambda s: (s not in self.humans, players[s].name))
        own = (node.step.seconds for node in self.line if node.seat == seats[0])
        is_timed = game.sets_a_best_time and len(self.humans) == 1
        return Result(
            tuple(players[seat].name for seat in seats),
            0 if self.status is Status.DRAWN else 1 if outcome.winner == seats[0] else -1,
            game.variant if len(players) == 1 else "",
            round(sum(own), 3) if is_timed and not self.forfeit else None,
        )

    def standing_in(self, store: Store) -> str:
        """What the scores will make of it, now that it has ended and before it is saved."""
        if (result := self.result) is None:
            return "Practice, so it is not in the scores."
        own = self.game.KIND, result.players, result.variant
        time = result.seconds if result.outcome > 0 else None
        scores = store.scores() if time is not None else []
        best = next((s.best_seconds for s in scores if (s.kind, s.players, s.variant) == own), None)
        is_best = time is not None and (best is None or time < best)
        return f"A new best time: {clock_time(time, self.game.TIME_DIGITS)}!" * is_best

    @property
    def players(self) -> tuple[Player, ...]:
        """With their names as they are shown."""
        return self.game.shown_players

    def view(self, position: int, points: bool, **more: Any) -> View:
        """With what every activity shows of a game. It `points` out the last move, if asked."""
        game, marks = self.game, more.pop("marks", ())
        return View(
            game=game.KIND,
            variant=game.variant,
            picture=self.picture,
            position=position,
            marks=game.marks(self.state, self.last if points else None) + marks,
            mover=None if self.outcome else self.mover,
            **{"title": title_of(game.KIND), "seats": self.players, **more},
        )

    def move_at(self, ply: int, claim: str = "") -> Move:
        node, game = self.line[ply], self.game
        text, verdict = node.step.move, node.judgement.verdict if node.judgement else None
        return Move(node.seat, text, game.in_words(text), claim, verdict)

    @property
    def ending(self) -> Ending | None:
        if (outcome := self.outcome) is None:
            return None
        wasted = self._wasted_so_far
        own = self.game.ending(
            self.state, self.ply, self.seconds, None if wasted is None else len(wasted)
        )
        headline, words, players = own.headline, own.words, self.players
        if len(players) > 1:
            name = "" if outcome.winner is None else players[outcome.winner].name
            headline = f"{name} {'win' if name == YOU else 'wins'}!" if name else "It's a draw"
            words = f"{players[self.mover].name} forfeits: {self.forfeit}." if self.forfeit else ""
            if self.resigned is not None:
                words = f"{players[self.resigned].name} resigned."
        result = {Status.WON: 1, Status.DRAWN: 0, Status.LOST: -1}[self.status]
        return Ending(headline, result, outcome.winner, self._length, own.figures, words)

    @property
    def summary(self) -> Summary:
        game, state, outcome = self.game, self.state, self.outcome
        names, moves = [p.name for p in self.players], [step.move for step in self.steps()]
        title, status = title_of(game.KIND), self.status.capitalize()
        if len(names) > 1:
            title = " vs ".join(names)
            if outcome and outcome.winner is not None:
                status = f"{names[outcome.winner]} won"
        practice = ", practice" * self.is_practice + " with help" * self.helped
        export = game.export(state, moves, outcome) | {"practice": self.is_practice}
        status = f"{status} {self._length}{practice}"
        return Summary(title, game.variant, status, game.to_text(state, moves), export, self.status)

    @property
    def _length(self) -> str:
        how = "by forfeit " * bool(self.forfeit) + "by resignation " * (self.resigned is not None)
        return f"{how}after {count_of(self.ply, 'move')}"

"""Looking back over a game: move by move, and with the coach, what each move was worth."""

import bisect
import functools
import itertools
from collections.abc import Iterator
from typing import Any

from solvecade.core.errors import InputError, quote
from solvecade.play.activities.exercise import Exercise, PlayOn
from solvecade.play.activity import Activity, Offer
from solvecade.play.catalog import title_of
from solvecade.play.game import Judgement
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.saving.records import Step
from solvecade.play.view import Action, Clock, Group, Overlay, Seat, View

_JUDGE = "judge"
_LONGEST_PAUSE = 1.5


class Review(Activity):
    """It is a plain replay until the coach is called. `go N` shows the first N moves, and a move
    that the game didn't have starts a variation."""

    def __init__(
        self, room: Room, record: Record[Any], play_on: PlayOn, is_coached: bool = False
    ) -> None:
        super().__init__(room)
        self.record, self._tree, self._play_on = record, record.tree, play_on
        self._ending, self._status = record.ending, f"{record.summary.status}."
        record.forfeit = None
        self._is_coached = self._seeks_the_turn = self._shows_overlay = False
        self._has_stepped, self._position = False, 0
        self._started: float | None = None
        """When the replay would have begun, had it run from the first move."""
        self._follow_the_line()
        self._call_the_coach() if is_coached else self._go_to(0)

    def view(self, seat: int | None) -> View:
        tree, game, judgement = self._tree, self._tree.game, self._tree.here.judgement
        options = judgement.options if judgement else Overlay()
        return View(
            game=game.KIND,
            title="Review" if self._is_coached else f"{title_of(game.KIND)}: replay",
            variant=game.variant,
            picture=tree.picture,
            position=self._position,
            marks=game.marks(tree.state, tree.last),
            overlay=options if self._shows_overlay else None,
            made=self._moves[tree.ply - 1] if self._has_stepped else None,
            seats=tuple(map(Seat, self.record.players)),
            mover=None if self.record.outcome else self.record.mover,
            actions=self._actions(seat),
            clock=Clock(self._times[tree.ply], game.TIME_DIGITS),
            ending=self._ending,
            is_thinking=bool(self._thinking),
            is_playing_itself=self._started is not None,
            moves=self._moves,
            ply=tree.ply,
            turning_point=self._turning_point,
            summary=self._summing_up() if self._is_coached else self._status,
        )

    def close(self) -> None:
        super().close()
        self._started = None

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        tree, game = self._tree, self._tree.game
        label = "Play" if self._started is None else "Pause"
        yield Action("play", label, "p", Group.PACE), self._play
        for name, key, to in (
            ("first", "home", 0),
            ("back", "left", tree.ply - 1),
            ("next", "right", tree.ply + 1),
            ("last", "end", tree.length),
        ):
            no = "" if to != tree.ply and 0 <= to <= tree.length else "there is no move that way"
            yield Action(name, "", key, Group.STEPS, refusal=no), functools.partial(self._go_to, to)
        if tree.fork is not None:
            yield Action("main", "Back to the game", "", Group.NEXT), self._return_to_main
        if not self._is_coached:
            if game.HAS_A_COACH:
                yield Action("coach", "Review with the coach", "", Group.NEXT), self._call_the_coach
            return
        is_on = self._shows_overlay
        toggle = functools.partial(setattr, self, "_shows_overlay", not is_on)
        yield Action("overlay", game.OVERLAY, "v", is_on=is_on), toggle
        if turn := self._turning_point:
            action = Action("turn", f"Turning point: move {turn}", "t", Group.ASIDE)
            yield action, functools.partial(self._go_to, turn)
        no = "" if tree.here.judgement else "the coach has not judged this move"
        yield Action("retry", "Try again from here", "a", Group.NEXT, refusal=no), self._retry

    def _take(self, seat: int | None, action: str) -> None:
        tree, (name, _, number) = self._tree, action.partition(" ")
        if name == "go":
            if not (number.isdecimal() and len(number) < 10 and int(number) <= tree.length):
                raise InputError(f"there is no move {quote(number)}")
            return self._go_to(int(number))
        for move in tree.game.moves_for(tree.state, action):
            tree.add(Step(move, 0.0))
        self._count_as_help()
        self._follow_the_line()
        return self._go_to(tree.ply)

    def _think(self) -> None:
        """The coach works back from the last move that it has not judged."""
        if not (self._is_open and self._is_coached):
            return
        tree = self._tree
        last = next((ply for ply in range(tree.length, 0, -1) if not tree.line[ply].judgement), 0)
        if not last:
            self._thinking.cancel(_JUDGE)
        elif _JUDGE not in self._thinking:
            job = functools.partial(tree.game.judge, tree.state_at(last))
            self._thinking.stream(_JUDGE, job, self._take_judgement)

    def _follow_the_clock(self) -> float | None:
        if (started := self._started) is None:
            return None
        elapsed = self.room.clock() - started
        if (ply := bisect.bisect(self._cues, elapsed) - 1) != self._tree.ply:
            self._go_to(ply)
        self._started = started if ply < self._tree.length else None
        self.version += self._started is None
        return None if self._started is None else self._cues[ply + 1] - elapsed

    def _halt(self, failure: BaseException) -> None:
        self._is_coached = False

    def _go_to(self, ply: int) -> None:
        self._has_stepped = ply == self._tree.ply + 1
        self._position = self.version = self.version + 1
        self._started, self._seeks_the_turn = None, False
        self._tree.go_to(ply)

    def _follow_the_line(self) -> None:
        self._thinking.cancel(_JUDGE)
        seconds = [node.step.seconds for node in self._tree.line]
        self._times = list(itertools.accumulate(seconds))
        self._cues = list(itertools.accumulate(min(pause, _LONGEST_PAUSE) for pause in seconds))
        self._list_the_moves()

    def _list_the_moves(self) -> None:
        """The move that threw the game is the last that is proved to have changed its outcome."""
        self._moves = tuple(map(self.record.move_at, range(1, self._tree.length + 1)))
        errors = (
            n for n, move in enumerate(self._moves, 1) if move.verdict and move.verdict.tone < 0
        )
        self._turning_point = max(errors, default=None)

    def _play(self) -> None:
        if self._started is not None:
            self._started = None
            return
        if self._tree.ply == self._tree.length:
            self._go_to(0)
        self._started = self.room.clock() - self._cues[self._tree.ply]

    def _return_to_main(self) -> None:
        self._tree.return_to_main()
        self._follow_the_line()
        self._go_to(self._tree.ply)

    def _count_as_help(self) -> None:
        if self.record.saved and not self.record.saved.finished:
            self.room.store.mark_helped(self.record.saved.id)

    def _call_the_coach(self) -> None:
        self._count_as_help()
        self._go_to(self._tree.length)
        self._is_coached = self._seeks_the_turn = True

    def _take_judgement(self, judgement: Judgement) -> None:
        self._tree.line[judgement.ply + 1].judgement = judgement
        self._list_the_moves()
        if self._seeks_the_turn and self._turning_point:
            self._go_to(self._turning_point)

    def _retry(self) -> Exercise:
        ply, judgement = self._tree.ply, self._tree.here.judgement
        assert judgement
        record, title = self.record.before(ply - 1), f"Try move {ply} again"
        return Exercise(self.room, record, title, judgement.task, self._play_on)

    def _summing_up(self) -> str:
        verdicts = [move.verdict for move in self._moves if move.verdict]
        if turn := self._turning_point:
            move = self._moves[turn - 1]
            assert move.verdict
            side, deed = self.record.players[move.seat].symbol, move.words.lower()
            return f"{side} threw the game at move {turn}: {deed} {move.verdict.words}."
        if len(verdicts) < len(self._moves):
            return f"Judged {len(verdicts)} of {len(self._moves)} moves…"
        is_sure = all(verdict.name for verdict in verdicts)
        return "No move changed the outcome." if is_sure else "No turning point is proved."

"""What the coach says in a review: of each move of the line, and of the position on screen."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from solvecade.core.limit import Limit
from solvecade.play.coach import Judgement, as_shown
from solvecade.play.game import Finding
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.thinking import Thinking
from solvecade.play.tree import Node, accuracy_of
from solvecade.play.view import Counter, Mark, Overlay, Remark

_JUDGE, _EXPLAIN, _OVERLAY = "judge", "explain", "overlay"


class Commentary:
    """`game` is the line that was really played. `judged` hears of each new judgement."""

    def __init__(
        self,
        room: Room,
        record: Record[Any],
        game: Sequence[Node[Any]],
        thinking: Thinking,
        judged: Callable[[], None],
    ) -> None:
        self._room, self._record, self._game = room, record, game
        self._thinking, self._judged = thinking, judged
        self.shows_overlay = self.shows_threats = False
        self.pinned: Finding | None = None
        """It stays while its line is played out."""
        self._overlay: Overlay | None = None
        self.how_it_ended: Remark | None = None
        if record.game.outcome(last := record.state_at(record.length)):
            words = self._said(record.duel_coach.explain(last, Limit()).words)
            self.how_it_ended = Remark("How the game ended", words)

    def forget(self, is_a_new_line: bool = False) -> None:
        self._thinking.cancel(_EXPLAIN, _OVERLAY, *[_JUDGE] * is_a_new_line)
        self._overlay = self.pinned = None

    def think(self) -> None:
        """It judges back from the last move that it has not. The values wait for that."""
        record, jobs, node = self._record, self._thinking.jobs, self._record.here
        last = max((n for n, own in enumerate(record.line) if not own.judgement))
        if not last:
            self._thinking.cancel(_JUDGE)
        elif _JUDGE not in jobs:
            job = functools.partial(record.duel_coach.judge, record.state_at(last))
            self._thinking.stream(_JUDGE, job, self._take_judgement)
        if not (self.finding or _EXPLAIN in jobs):
            explain = functools.partial(record.duel_coach.explain, record.state)
            self._thinking.start(_EXPLAIN, explain, functools.partial(setattr, node, "finding"))
        if self.shows_overlay and not (last or self._known_values):
            self._overlay = Overlay()
            if values := record.game.overlay(record.state):
                self._thinking.stream(
                    _OVERLAY, values, functools.partial(setattr, self, "_overlay")
                )

    @property
    def finding(self) -> Finding | None:
        node = self._record.here
        return self.pinned or (node.judgement and node.judgement.refutation) or node.finding

    @property
    def marks(self) -> tuple[Mark, ...]:
        if self.shows_threats:
            return self._record.duel_coach.threats(self._record.state)
        return self.finding.marks if self.finding else ()

    @property
    def overlay(self) -> Overlay | None:
        return (self._known_values or Overlay()) if self.shows_overlay else None

    @property
    def turning_point(self) -> int | None:
        """The move that threw the game is the last that is proved to have changed its outcome."""
        tones = (node.judgement.verdict.tone if node.judgement else 0 for node in self._game)
        return max((ply for ply, tone in enumerate(tones) if tone < 0), default=None)

    @property
    def accuracies(self) -> tuple[Counter, ...]:
        """One for each seat."""
        shares = (accuracy_of(self._game, seat) for seat in range(len(self._record.players)))
        return tuple(
            Counter(f"{right} of {all_}", f"{right / all_:.0%}") if all_ else Counter("", "-")
            for right, all_ in shares
        )

    @property
    def remarks(self) -> tuple[Remark, ...]:
        """The verdict on the last move, and then the explanation."""
        node, found, turn = self._record.here, self.finding, self.turning_point
        reason = Remark("", self._said(found.words) if found else "The coach is thinking…")
        if self.pinned:
            return Remark("Playing it out", ""), reason
        if not node.judgement:
            return (reason,)
        verdict, is_the_turn = (
            node.judgement.verdict,
            self.how_it_ended and turn and node is self._game[turn],
        )
        name = "this threw the game" if is_the_turn else verdict.name or "no verdict"
        return Remark(name.capitalize(), f"{verdict.words.capitalize()}."), reason

    @property
    def summary(self) -> str:
        verdicts = [node.judgement.verdict for node in self._game if node.judgement]
        if (turn := self.turning_point) and (found := (node := self._game[turn]).judgement):
            side = self._record.players[node.seat].symbol
            deed = f"{self._record.game.in_words(node.step.move).lower()} {found.verdict.words}"
            return self._said(f"{side} threw the game at move {turn}: {deed}.")
        if len(verdicts) < (count := len(self._game) - 1):
            return f"Judged {len(verdicts)} of {count} moves…"
        is_sure = all(verdict.name for verdict in verdicts)
        return "No move changed the outcome." if is_sure else "No turning point is proved."

    @property
    def _known_values(self) -> Overlay | None:
        judgements = (node.judgement for node in self._record.here.children)
        return next((found.options for found in judgements if found), self._overlay)

    def _said(self, words: str) -> str:
        return as_shown(words, self._room, self._record.players)

    def _take_judgement(self, judgement: Judgement) -> None:
        self._record.line[judgement.ply + 1].judgement = judgement
        self._judged()

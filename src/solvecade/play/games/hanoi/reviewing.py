"""The Tower of Hanoi's coach, which finds the moves that lengthened the way."""

import contextlib
import itertools
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from solvecade.core.display import clock_time, count_of
from solvecade.core.limit import Deadline, Limit
from solvecade.hanoi.coach import sub_goal
from solvecade.hanoi.formats import write_move
from solvecade.hanoi.rules import IllegalMoveError
from solvecade.hanoi.solver import Solution
from solvecade.play.coach import Judgement, SoloCoach, Task
from solvecade.play.game import Finding
from solvecade.play.view import Verdict

if TYPE_CHECKING:
    from solvecade.play.games.hanoi.game import HanoiGame, Progress

_DETOUR = "detour"


class HanoiCoach(SoloCoach["Progress"]):
    game: "HanoiGame"

    def judge(self, moves: Sequence[str], limit: Limit) -> Iterator[Judgement]:
        state = self.game.opening()
        for ply, move in enumerate(moves):
            Deadline(stop=limit.stop).check()
            verdict = self._verdict(state, move, limit)
            yield Judgement(
                ply, verdict, task=self._task(state, limit) if verdict.tone < 0 else None
            )
            state = self.game.after(state, move)

    def reason(self, state: "Progress", move: str, limit: Limit) -> Finding:
        hint, way = self.explain(state, limit), self._way(state, limit)
        if self._verdict(state, move, limit).tone < 0:
            return hint._replace(words=f"Better: {hint.words}")
        return Finding(sub_goal(way, self.game.puzzle.goal) if hint.moves == (move,) else "")

    def answer(self, state: "Progress", move: str, is_right: bool, limit: Limit) -> Finding:
        words = self._verdict(state, move, limit).words
        return Finding(f"{words} {self.reason(state, move, limit).words}" if is_right else words)

    def sum_up(
        self, state: "Progress", verdicts: Sequence[Verdict], seconds: float, has_all_clicks: bool
    ) -> Finding:
        whole = self._way(self.game.opening(), Limit())
        detours = sum(verdict.name == _DETOUR for verdict in verdicts)
        fewest = f"{'Fewest' if whole.optimal else 'Fewest known'} {whole.count:,}"
        words = f"{count_of(detours, 'move') if detours else 'No move'} lengthened the way"
        words += "." if all(verdict.name for verdict in verdicts) else ", as far as can be proved."
        return Finding(
            words, figures=(f"Time {clock_time(seconds)}", f"Moves {state.made:,}", fewest)
        )

    def _way(self, state: "Progress", limit: Limit) -> Solution:
        return self.game.ways.way_on(*state, Deadline.start(limit))

    def _verdict(self, state: "Progress", move: str, limit: Limit) -> Verdict:
        before, after = (self._way(own, limit) for own in (state, self.game.after(state, move)))
        extra = after.count + 1 - before.count
        if before.optimal and not extra:
            return Verdict(
                "best", 1, f"It is on a shortest way, with {after.count:,} to go.", "best"
            )
        if after.optimal and extra > 0:
            words = f"It makes the way {count_of(extra, 'move')} longer."
            return Verdict(_DETOUR, -1, words, _DETOUR, is_exact=before.optimal)
        words = "There are too many disks to prove which way is the shortest."
        return Verdict(None, 0, words, "unproved", is_proved=False)

    def _task(self, state: "Progress", limit: Limit) -> Task:
        way, pegs, right = self._way(state, limit), range(self.game.puzzle.pegs), []
        for move in (write_move((a, b)) for a, b in itertools.permutations(pegs, 2)):
            with contextlib.suppress(IllegalMoveError):
                right += [move] * (self._way(self.game.after(state, move), limit).count < way.count)
        return Task("Find a move on a shortest way.", [write_move(next(way.moves()))], right)

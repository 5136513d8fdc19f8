"""The Tower of Hanoi's coach, which finds the moves that lengthened the way."""

import contextlib
import itertools
from collections.abc import Iterator, Sequence

from solvecade.app.games.coach import Judgement, SoloCoach, Task
from solvecade.app.games.hanoi.rules import HanoiSolver, Standing
from solvecade.app.games.rules import Assessment, Hint, Rules
from solvecade.app.view import Verdict
from solvecade.core.display import clock_time, count_of
from solvecade.core.limit import Deadline, Limit
from solvecade.hanoi.coach import sub_goal
from solvecade.hanoi.formats import write_move
from solvecade.hanoi.rules import IllegalMoveError

_DETOUR = "detour"


class HanoiCoach(SoloCoach[Standing]):
    def __init__(self, rules: Rules[Standing], solver: HanoiSolver) -> None:
        self._rules, self._solver = rules, solver

    def explain(self, state: Standing, limit: Limit) -> Hint:
        return self._solver.hint(state, None, limit)

    def judge(self, moves: Sequence[str], limit: Limit) -> Iterator[Judgement]:
        state = self._rules.opening()
        for ply, move in enumerate(moves):
            Deadline(stop=limit.stop).check()
            verdict = self._verdict(state, move, limit)
            yield Judgement(
                ply, verdict, task=self._task(state, limit) if verdict.tone < 0 else None
            )
            state = self._rules.after(state, move)

    def reason(self, state: Standing, move: str, limit: Limit) -> Hint:
        hint, way = self.explain(state, limit), self._solver.way_from(state, limit)
        if self._verdict(state, move, limit).tone < 0:
            return hint._replace(words=f"Better: {hint.words}")
        return Hint(sub_goal(way, self._solver.puzzle.goal) if hint.moves == (move,) else "")

    def answer(self, state: Standing, move: str, is_right: bool, limit: Limit) -> Hint:
        words = self._verdict(state, move, limit).words
        return Hint(f"{words} {self.reason(state, move, limit).words}" if is_right else words)

    def sum_up(
        self, state: Standing, verdicts: Sequence[Verdict], seconds: float, has_all_clicks: bool
    ) -> Assessment:
        whole = self._solver.way_from(self._rules.opening(), Limit())
        detours = sum(verdict.name == _DETOUR for verdict in verdicts)
        fewest = f"{'Fewest' if whole.optimal else 'Fewest known'} {whole.count:,}"
        words = f"{count_of(detours, 'move') if detours else 'No move'} lengthened the way"
        words += "." if all(verdict.name for verdict in verdicts) else ", as far as can be proved."
        return Assessment(
            words, figures=(f"Time {clock_time(seconds)}", f"Moves {state.made:,}", fewest)
        )

    def _verdict(self, state: Standing, move: str, limit: Limit) -> Verdict:
        before, after = (
            self._solver.way_from(own, limit) for own in (state, self._rules.after(state, move))
        )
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

    def _task(self, state: Standing, limit: Limit) -> Task:
        way, pegs, right = self._solver.way_from(state, limit), range(self._solver.puzzle.pegs), []
        for move in (write_move((a, b)) for a, b in itertools.permutations(pegs, 2)):
            with contextlib.suppress(IllegalMoveError):
                if self._solver.way_from(self._rules.after(state, move), limit).count < way.count:
                    right.append(move)
        return Task("Find a move on a shortest way.", [write_move(next(way.moves()))], right)

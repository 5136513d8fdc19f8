"""Make the opening course for one side: `python -m scripts.make_openings first`.

The learner is played by levels 3 to 5. The opponent is played by levels 3 to 7, but makes a quarter
of its moves at random from those that don't lose at once, as people vary more than levels do.

The course grows from the start of the game. The next position to be taught is the one that has the
most to gain: the chance that a game reaches it, times the learner's risk of going wrong from there.
The move to learn is the one that keeps the outcome, and leaves the least risk. Where every move
loses, it is the one that the opponent most often answers wrongly.
"""

import argparse
import dataclasses
import functools
import heapq
import json
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from solvecade.connect.board import Board, Side, position_of, text_of
from solvecade.connect.coach.known import outcomes_of
from solvecade.connect.coach.threats import safe_columns
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.mate_search import CachedMateSearch
from solvecade.connect.opening_course.course import DATA, Opening
from solvecade.connect.players.level import SKILLS, play_by_feel
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline

LEARNER, OPPONENT, RANDOM_SHARE = range(3, 6), range(3, 8), 0.25
MOST_DISCS = 12
"""The course has no position with this many discs."""
TRIES, GAMES = 20, 40
"""How often each level is asked for a move, and how many games are played to measure a risk."""
LATER = 0.6
"""An error counts this much less for each move that comes before it, as it takes more to teach."""
RISK_WHEN_LOST = 0.5


class Model:
    """How the two sides play, and what comes of it."""

    def __init__(self) -> None:
        self.search = CachedMateSearch(Engine(Shape(), Options(1000, threads=1)), Deadline())
        self._outcomes: dict[int, int] = {}
        self.choices = functools.cache(self._choices)
        self.risk = functools.cache(self._risk)

    def outcome(self, position: Position) -> int:
        if position.key not in self._outcomes:
            reaches = functools.partial(self.search.reaches, position)
            self._outcomes[position.key] = 1 if reaches(1) else 0 if reaches(0) else -1
        return self._outcomes[position.key]

    def keeps(self, position: Position, column: int) -> bool:
        after = position.play(column)
        return position.wins(column) or -self.outcome(after) == self.outcome(position)

    def replies(self, position: Position) -> dict[int, float]:
        """The chance of each of the opponent's columns."""
        safe, chosen = safe_columns(position) or position.columns, self.choices(position, OPPONENT)
        return {
            column: RANDOM_SHARE / len(safe) + (1 - RANDOM_SHARE) * chosen[column] / chosen.total()
            for column in safe
        }

    def risk_after(self, position: Position, column: int) -> float:
        after = position.play(column)
        return sum(p * self.risk(after.play(reply)) for reply, p in self.replies(after).items())

    def problems_set_by(self, position: Position, column: int) -> float:
        after = position.play(column)
        return sum(p for reply, p in self.replies(after).items() if not self.keeps(after, reply))

    def _choices(self, position: Position, levels: Sequence[int]) -> Counter[int]:
        rng, skills = random.Random(position.key), [SKILLS[level] for level in levels] * TRIES
        return Counter(play_by_feel(position, skill, rng, self.search) for skill in skills)

    def _risk(self, start: Position) -> float:
        if self.outcome(start) < 0:
            return RISK_WHEN_LOST
        rng = random.Random(start.key)
        return sum(self._error_in_a_game(start, rng) for _ in range(GAMES)) / GAMES

    def _error_in_a_game(self, position: Position, rng: random.Random) -> float:
        if position.winning_cells() or position.empty <= Shape().area - MOST_DISCS:
            return 0
        column = play_by_feel(position, SKILLS[rng.choice(LEARNER)], rng, self.search)
        if not self.keeps(position, column):
            return 1
        after = position.play(column)
        reply = play_by_feel(after, SKILLS[rng.choice(OPPONENT)], rng, self.search)
        if rng.random() < RANDOM_SHARE:
            reply = rng.choice(safe_columns(after) or after.columns)
        return LATER * self._error_in_a_game(after.play(reply), rng)


def course_for(side: Side) -> Iterator[Opening]:
    """A position waits with a risk of 1, and its real risk is measured when it comes to the top."""
    model, taught = Model(), set[int]()
    chances: defaultdict[int, float] = defaultdict(float)
    waiting: list[tuple[float, bool, tuple[int, ...]]] = []

    def add_the_replies(moves: tuple[int, ...], chance: float) -> None:
        position = position_of(Board.from_moves(moves))
        for reply, share in model.replies(position).items() if len(moves) + 1 < MOST_DISCS else ():
            chances[key := position.play(reply).key] += chance * share
            heapq.heappush(waiting, (-chances[key], False, (*moves, reply)))

    if side is Side.FIRST:
        chances[Position(Shape()).key] = 1
        waiting.append((-1, True, ()))
    else:
        add_the_replies((), 1)
    while waiting:
        _, is_measured, moves = heapq.heappop(waiting)
        position = position_of(board := Board.from_moves(moves))
        if position.key in taught or position.winning_cells():
            continue
        if not is_measured:
            heapq.heappush(waiting, (-chances[position.key] * model.risk(position), True, moves))
            continue
        taught.add(position.key)
        yield (opening := lesson_at(board, model))
        add_the_replies((*moves, opening.play), chances[position.key])


def lesson_at(board: Board, model: Model) -> Opening:
    position = position_of(board)
    known = outcomes_of(position, model.search)
    right = [c for c in position.columns if c in (known.winning or known.drawing)]
    if right:
        column = min(right, key=lambda c: model.risk_after(position, c)) if right[1:] else right[0]
        why = ", which is the easiest to follow up." if right[1:] else "."
    else:
        columns = safe_columns(position) or position.columns
        column = max(columns, key=lambda c: model.problems_set_by(position, c))
        why = ", which sets the most problems. Every column loses against the best play."
    text = " ".join([f"Play column {column + 1}{why}", *(known.sentences if right else ())])
    return Opening(text_of(board), column, text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", choices=["first", "second"])
    parser.add_argument("--count", type=int, default=150)
    options, lines = parser.parse_args(), []
    for _, opening in zip(
        range(options.count), course_for(Side[options.side.upper()]), strict=False
    ):
        lines.append(json.dumps(dataclasses.asdict(opening)) + "\n")
        print(len(lines), opening.moves, opening.text, file=sys.stderr, flush=True)
    (DATA / f"{options.side}.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()

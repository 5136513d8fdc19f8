"""Learning the opening course: a drill by spaced repetition, and an explorer."""

import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from solvecade.app.activities.activity import Offer
from solvecade.app.activities.duel_analysis import Analysis
from solvecade.app.activities.exercise import Exercise
from solvecade.app.catalog import entry_of
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Group, Remark, link
from solvecade.app.games.coach import Task
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.games.connect.rules import move_text
from solvecade.app.learning import mistakes
from solvecade.app.learning.course import Course
from solvecade.app.learning.learner import Learner
from solvecade.app.learning.trainer import Puzzle
from solvecade.app.record import Record
from solvecade.app.registry import Visitor
from solvecade.app.screen import Row, Rows, Screen, Text
from solvecade.app.screens.route import Route, split_address
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import Status
from solvecade.connect import Board, Opening, Side, openings
from solvecade.connect.board import position_of, shape_in_use
from solvecade.connect.opening_course.course import columns_taught
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError

_NEXT = Command("next", "Next position", "n", Group.NEXT, "go on in the course", icon="next")
_EXPLORE = Command("explore", "Explore", "a", Group.NEXT, "open the explorer here", icon="grid")
_ABOUT = Remark(
    "",
    "The course is for the standard board. It starts with the positions in which a game is most "
    "often thrown away, and brings each one back until you know it.",
)
_MOST_GAMES, _MOST_MOVES = 1000, 16
"""The explorer counts the latest games, for as far as this many moves."""


class CourseScreen(Route):
    def describe(self) -> Screen:
        course, rows = Course(self.context, entry_of(ConnectGame.KIND)), []
        for side in Side:
            name = side.name.lower()
            standing = _standing_of(course.learner(course.player, deck=name), openings(side))
            drill = replace(link(f"openings/{name}", "Drill", "play"), full_label=f"Drill {name}")
            rows.append(Row(f"Playing {name}", "", standing, (self.command(drill),)))
        explore = self.command(link("openings", "Explore", "grid"))
        rows.append(Row("Explorer", "", "Each column's value, and your own results.", (explore,)))
        return Screen(title="Openings", blocks=(Text((_ABOUT,)), Rows("Openings", tuple(rows))))


def _standing_of(learner: Learner, course: Collection[Opening]) -> str:
    seen = sum(learner.has_met(opening.moves) for opening in course)
    return f"{seen} of {len(course)} seen, {len(learner.due_mistakes())} due"


def open_openings(visitor: Visitor, address: str) -> "Drill | Explorer":
    """`openings/first` and `openings/second` are the drills, and `openings?pos=44` the explorer."""
    context, name = visitor.registry.context, split_address(address)[1]
    course = Course(context, entry_of(ConnectGame.KIND))
    if not name:
        game = course.trainer.game_at(f"?{address.partition('?')[2] or 'pos='}")
        return Explorer(context, Record(game))
    return drill_for(context, course, name)


def drill_for(context: AppContext, course: Course, name: str) -> "Drill":
    if name not in ("first", "second"):
        raise InputError("there is a course for the first player, and one for the second")
    return Drill(context, course.learner(course.player, deck=name), Side[name.upper()])


class Drill(Exercise):
    """Positions that are due come first. A new one is shown with its move, and then comes back as
    if it had been got wrong."""

    def __init__(self, context: AppContext, learner: Learner, side: Side) -> None:
        self._learner, self._course = learner, {own.moves: own for own in openings(side)}
        title = f"Openings: playing {side.name.lower()}"
        super().__init__(context, Record(learner.trainer.game_at(".")), title, None)
        self._pose_the_next()

    @property
    def _remarks(self) -> tuple[Remark, ...]:
        return *super()._remarks, self._standing

    def _ways_on(self) -> Iterator[Offer]:
        if self._is_attempted:
            yield _NEXT, self._pose_the_next
        if self._is_attempted or not self.task.solution:
            yield _EXPLORE, lambda: Explorer(self.context, self.record.before(self._start_ply))

    def _pose_the_next(self) -> None:
        learner = self._learner
        due = (self._course.get(mistake.start) for mistake in learner.due_mistakes())
        new = (own for moves, own in self._course.items() if not learner.has_met(moves))
        if opening := next(filter(None, due), None) or next(new, None):
            self._puzzle = _as_a_puzzle(opening, is_new=not learner.has_met(opening.moves))
            self._set_the_task(Record(learner.trainer.game_at(opening.moves)), self._puzzle.task)
        else:
            self._set_the_task(Record(learner.trainer.game_at(".")), None)
            self._instructions = Remark("Nothing is due", "You have seen it all. Come back later.")
        self._show_the_standing()

    def _count_the_attempt(self, is_right: bool) -> None:
        if not self._is_attempted:
            self._is_attempted, learner = True, self._learner
            is_recalled = is_right and learner.has_met(self._puzzle.start)
            wait = learner.count_attempt(self._puzzle, is_recalled)
            self._show_the_standing(mistakes.when_it_returns(wait))

    def _show_the_standing(self, words: str = "") -> None:
        self._standing = Remark(_standing_of(self._learner, self._course.values()), words)


def _as_a_puzzle(opening: Opening, is_new: bool) -> Puzzle:
    others = map(move_text, columns_taught(Board.from_moves(opening.moves)) - {opening.play})
    words = f"This is new. {opening.text}" if is_new else "What does the course play?"
    task = Task(words, [move_text(opening.play)], [*others], reasons=[opening.text])
    return Puzzle(opening.moves, task)


class Explorer(Analysis):
    """The analysis board with each column's value, the course's move, and the player's results."""

    _TITLE = "Opening explorer"

    def __init__(self, context: AppContext, record: Record[Board]) -> None:
        self._results = _own_results(context.store)
        super().__init__(context, record)
        self._shows_overlay = True

    @property
    def address(self) -> str:
        return super().address.replace("explore?", "openings?")

    @property
    def _remarks(self) -> tuple[Remark, ...]:
        board = self.record.state
        if board.outcome() or shape_in_use(board) != Shape() or self._playing_out:
            return super()._remarks
        taught = (f"The course plays column {column + 1}." for column in columns_taught(board))
        told = [*filter(None, map(functools.partial(self._results_from, board), Side))]
        results = " ".join(told) or "You have no finished game from here."
        words = self._shown(f"{min(taught, default='')} {results}".strip(), self.record)
        return *self._own_note, Remark("", words), super()._remarks[-1]

    def _results_from(self, board: Board, side: Side) -> str:
        """A game that went the mirror way counts too."""
        position = position_of(board)
        columns = {position.play(column).key: column for column in board.legal_moves[::-1]}
        parts = [
            f"after column {column + 1}, {_in_words(tally)}"
            for after, column in sorted(columns.items(), key=lambda pair: pair[1])
            if (tally := self._results.get((side, position.key, after)))
        ]
        return f"Your games as {side.symbol}: {'; '.join(parts)}." if parts else ""


def _own_results(store: Store) -> dict[tuple[Side, int, int], Counter[Status]]:
    """By the owner's side, and the keys of the positions before and after a move. Only games on the
    standard board against a computer or an invited friend have a side that is the owner's."""
    results: dict[tuple[Side, int, int], Counter[Status]] = defaultdict(Counter)
    for saved in store.finished_games(ConnectGame.KIND, _MOST_GAMES):
        try:
            record = Record.load(store, saved)
        except InputError:
            continue
        seats, line = [0] if record.series else record.humans, record.line[: _MOST_MOVES + 1]
        if len(seats) == 1 and line[0].state == Board() and len(line) > 1:
            side = Side.FIRST if line[1].seat == seats[0] else Side.SECOND
            boards = (node.state for node in line if node.state and not node.state.outcome())
            keys = [position_of(board).key for board in boards]
            for before, after in itertools.pairwise(keys):
                results[side, before, after][record.status] += 1
    return results


def _in_words(tally: Counter[Status]) -> str:
    return ", ".join(f"{status} {tally[status]}" for status in Status if tally[status])

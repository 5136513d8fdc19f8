"""The way in to the puzzles, the lessons and the analysis board, and a player's progress."""

import functools
from collections.abc import Iterator

from msgspec.structs import replace

from solvecade.app.catalog import TAUGHT, entry_of
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Remark, link
from solvecade.app.form import Form
from solvecade.app.learning.course import Course
from solvecade.app.learning.learner import TO_PASS, Learner
from solvecade.app.options import Option
from solvecade.app.registry import Visitor
from solvecade.app.screen import (
    Buttons,
    Card,
    Charts,
    Checklist,
    Facts,
    Fields,
    LabelledFields,
    Screen,
    SideBySide,
    Text,
)
from solvecade.app.screens.route import Later, Route
from solvecade.app.storage.types import YOU
from solvecade.core.display import count_of
from solvecade.core.errors import InputError

_GAME = Option("game", "Game", TAUGHT[0].kind, {entry.kind: entry.title for entry in TAUGHT})
_PUZZLES = Command("puzzles", "Solve puzzles", icon="play", is_primary=True)
_ANALYSIS = Command("analysis", "Analysis board", "a", icon="grid")


def _game_form(context: AppContext) -> Form:
    return Form(context, "learn", (_GAME,))


def _chosen_course(context: AppContext) -> Course:
    return Course(context, entry_of(_game_form(context).value(_GAME)))


def _player_of(course: Course) -> str:
    """A name that is half typed must not take the form away. Starting a puzzle refuses it."""
    try:
        return course.player
    except InputError:
        return YOU


class Learn(Route):
    def describe(self) -> Screen:
        course = _chosen_course(self.context)
        learner, form = course.learner(_player_of(course)), course.form
        rows = (
            LabelledFields(tuple((self.form_field(form, option),) for option in row))
            for row in form.rows()
        )
        start = self.command(_PUZZLES, lambda: Later(lambda limit: course.puzzles()))
        buttons = Buttons((start, *map(self.command, course.trainer.OTHER_PRACTICE)))
        puzzles = Card("Puzzles", (*rows, Text((_standing_of(learner),)), buttons))
        lessons = Card("Lessons", (Checklist(tuple(self._lessons(learner))),))
        tools = [self.command(link("progress", "Progress", "review"))]
        tools[:0] = map(self.command, course.trainer.TOOLS)
        if course.trainer.IS_A_DUEL:
            tools.insert(0, self.command(_ANALYSIS, functools.partial(_analysis_address, course)))
        tabs = Fields((self.form_field(_game_form(self.context), _GAME),))
        return Screen(
            title=f"Learn {course.entry.title}",
            tools=tuple(tools),
            blocks=(tabs, SideBySide(puzzles, lessons)),
        )

    def _lessons(self, learner: Learner) -> Iterator[Command]:
        for number, lesson in enumerate(learner.trainer.LESSONS, 1):
            solved = min(learner.solved_in(lesson), TO_PASS)
            address = f"practice/{learner.id.kind}?lesson={number}"
            command = link(address, f"{number}. {lesson.title}", about=f"{solved} of {TO_PASS}")
            yield self.command(replace(command, name=f"lesson {number}", is_on=solved == TO_PASS))


class ProgressScreen(Route):
    """Working out the figures for a game's boards takes a while, so make this in the background."""

    def __init__(self, visitor: Visitor, address: str) -> None:
        super().__init__(visitor, address)
        course = _chosen_course(self.context)
        self._progress = {name: course.progress(name) for name in course.players()}

    def describe(self) -> Screen:
        names = {name: name for name in self._progress}
        player = Option("player", "Player", next(iter(names)), names)
        own = self._progress[self.query_value(player)]
        titles = dict(enumerate(["Puzzles", *(level.title for level in own.levels)]))
        page = Option("level", "Level", 1 if own.levels else 0, titles)
        shown = (own, *own.levels)[self.query_value(page)]
        options = (player, page) if own.levels else (player,)
        choices = Fields(tuple(map(self.query_field, options)), are_filters=True)
        return Screen(title="Progress", blocks=(choices, Charts(shown.charts), Facts(shown.facts)))


def _standing_of(learner: Learner) -> Remark:
    words = "Puzzles are picked to suit it. The mistakes in your reviewed games come back here."
    if due := len(learner.due_mistakes()):
        words = f"{count_of(due, 'mistake')} of your own will come first, unless you pick a theme."
    return Remark(f"Rating {learner.rating}", words)


def _analysis_address(course: Course) -> str:
    game = course.trainer.game_at(course.trainer.start_for(course.form.chosen))
    assert game.analysis
    return game.analysis.address(game.rules.opening())

"""Connect-N's puzzles, picked or made to suit a player."""

import dataclasses
import heapq
import itertools
import random
from collections.abc import Collection, Sequence
from typing import ClassVar

from solvecade.app.boards import Role as MarkRole
from solvecade.app.controls import link
from solvecade.app.games.coach import Task
from solvecade.app.games.connect.coach import ConnectCoach
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.games.connect.lessons import LESSONS, PLAN
from solvecade.app.games.connect.presentation import hint_from
from solvecade.app.games.connect.rules import ConnectSolver, move_text
from solvecade.app.games.connect.set_up import ConnectType
from solvecade.app.games.connect.settings import Settings
from solvecade.app.games.rules import Hint
from solvecade.app.learning.trainer import Lesson, Puzzle, PuzzleRequest, Trainer
from solvecade.app.options import Chosen
from solvecade.app.storage.types import Role, Score
from solvecade.connect import Board
from solvecade.connect.board import shape_in_use
from solvecade.connect.coach.explanations import Explanation
from solvecade.connect.engine.engine import Options
from solvecade.connect.plans.words import why
from solvecade.connect.players.level import RATINGS
from solvecade.connect.players.names import level_of
from solvecade.connect.position import Position
from solvecade.connect.puzzles import puzzle as made
from solvecade.connect.puzzles.making import check_reach, make_puzzles
from solvecade.connect.reading import pasting
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline, Limit

_NEAREST = 8
"""The next puzzle is drawn from the eighth of the puzzles that are rated nearest to the player."""
_SECONDS_TO_CHOOSE, _MOST_MADE = 1.0, 8
_PLAN_MOVES = 5
"""A puzzle on a plan has three moves of the player's, with the two replies between them."""
_EASIEST_PLAN, _FOR_EACH_RANK = 700, 100
"""Its rating is not measured. It only says that more ranks are harder."""
_SIZES = "width", "height", "connect"


class ConnectTrainer(Trainer):
    THEMES: ClassVar = {str(theme): theme.words for theme in made.Theme} | {PLAN: "Follow a plan"}
    OTHER_PRACTICE = (link("course", "Openings", "learn", about="learn how to begin a game"),)
    TOOLS = (link("enter", "Enter a game", "note", about="type in a game from a real board"),)
    LESSONS, USUAL_START = LESSONS, "."
    OPTIONS = tuple(
        dataclasses.replace(option, name=f"practice.{option.name}", when={})
        for option in ConnectType.OPTIONS
        if option.name in _SIZES
    )

    def __init__(self) -> None:
        self._solver = ConnectSolver(Settings().move_time)

    def start_for(self, chosen: Chosen) -> str:
        return pasting.to_clipboard(Board(*(chosen[f"practice.{name}"] for name in _SIZES)))

    def check(self, request: PuzzleRequest) -> PuzzleRequest:
        check_reach(_shape_of(request))
        if PLAN in request.themes:
            return request
        return request._replace(themes=[*map(made.theme_named, request.themes)])

    def game_at(self, start: str) -> ConnectGame:
        entry = pasting.read_pasted(start, Shape())
        return ConnectGame.for_study(entry.board, entry.first_colour, self._solver)

    def illustrate(self, lesson: Lesson, limit: Limit) -> Hint:
        """Only the lesson on plans shows one, as the others come before it."""
        game = self.game_at(lesson.example)
        coach = ConnectCoach(game.rules, self._solver)
        return coach.explain(Board.from_moves(lesson.example), limit, PLAN in lesson.themes)

    def puzzle_from_mistake(self, game: ConnectGame, state: Board, task: Task) -> Puzzle:
        """Only a link can say that yellow began."""
        link = f"?{pasting.to_query(state, is_x_red=False)}"
        return Puzzle(pasting.to_clipboard(state) if game.is_x_red else link, task)

    def pick(
        self, request: PuzzleRequest, rating: float, seen: Collection[str], rng: random.Random
    ) -> Puzzle | None:
        """The theme is drawn first, so that themes are kept in balance."""
        shape, themes = _shape_of(request), {*(request.themes or self.THEMES)}
        new = [p for p in made.shipped(shape) if p.moves not in seen and themes & {*p.themes}]
        rng.shuffle(new)
        near = heapq.nsmallest(len(new) // _NEAREST + 1, new, key=lambda p: abs(p.rating - rating))
        kinds = {puzzle.themes[-1]: puzzle for puzzle in rng.sample(near, len(near))}
        return _as_posed(rng.choice([*kinds.values()]), shape) if near else None

    def make(
        self,
        request: PuzzleRequest,
        rating: float,
        seen: Collection[str],
        rng: random.Random,
        limit: Limit,
    ) -> Puzzle:
        shape, until = _shape_of(request), None
        if PLAN in request.themes:
            return self._plan_to_follow(shape, seen, rng, limit)
        found: list[tuple[float, int, Puzzle]] = []
        theme = made.Theme(rng.choice(request.themes)) if request.themes else None
        for own in make_puzzles(shape, rng, theme, Options(threads=1), Deadline.start(limit)):
            if (puzzle := _as_posed(own, shape)).start not in seen:
                found.append((abs(own.rating - rating), len(found), puzzle))
                until = until or Deadline().within(_SECONDS_TO_CHOOSE)
                if theme or until.passed or len(found) == _MOST_MADE:
                    break
        if not found:
            raise InputError("no new puzzle of that kind could be found on this board")
        return min(found)[-1]

    def _plan_to_follow(
        self, shape: Shape, seen: Collection[str], rng: random.Random, limit: Limit
    ) -> Puzzle:
        """It takes the position of an endgame puzzle, and asks for the first moves of its plan."""
        endgames = [p for p in made.shipped(shape) if made.Theme.ZUGZWANG in p.themes]
        options, deadline = Options(threads=1), Deadline.start(limit)
        more = make_puzzles(shape, rng, made.Theme.ZUGZWANG, options, deadline)
        for own in itertools.chain(rng.sample(endgames, len(endgames)), more):
            board = Board.from_moves(own.moves, shape.width, shape.height, shape.connect)
            if (start := pasting.to_clipboard(board)) not in seen:
                deadline.check()
                found = self._solver.for_hints.explain(board, limit, may_plan=True)
                if found.plan and (ranks := len(found.plan.plan.ranks)) > 1:
                    rating = _EASIEST_PLAN + _FOR_EACH_RANK * ranks
                    return Puzzle(start, _task_to_follow(found), (PLAN,), rating)
        raise InputError("no new puzzle of that kind could be found on this board")

    def next_level(self, scores: Sequence[Score], rating: float) -> int:
        """One above the best level that the player has beaten at least as often as they lost to it,
        or else one below the weakest that they have met."""
        scores = [s for s in scores if s.roles[-1:] == (Role.COMPUTER,) and not s.variant]
        leads = {level_of(s.players[-1]) or 0: s.wins - s.losses + (s.wins > 0) for s in scores}
        leads.pop(0, None)
        if beaten := [level for level, lead in leads.items() if lead > 0]:
            return min(max(beaten) + 1, max(RATINGS))
        if leads:
            return max(min(leads) - 1, 1)
        return min(RATINGS, key=lambda level: abs(RATINGS[level] - rating))


def _shape_of(request: PuzzleRequest) -> Shape:
    return shape_in_use(pasting.read_pasted(request.start, Shape()).board)


def _as_posed(puzzle: made.Puzzle, shape: Shape) -> Puzzle:
    board = Board.from_moves(puzzle.moves, shape.width, shape.height, shape.connect)
    task = Task("Find the best move.", [str(column + 1) for column in puzzle.solution])
    return Puzzle(pasting.to_clipboard(board), task, puzzle.themes, puzzle.rating)


def _task_to_follow(found: Explanation) -> Task:
    assert found.plan
    plan, position, line = found.plan.plan, found.position, found.plan.line[:_PLAN_MOVES]
    turns = [*itertools.accumulate(line[:-1], Position.play, initial=position)][::2]
    reasons = [why(step, turn) for turn in turns if (step := plan.step(turn))]
    ranks = [(*m.at, int(m.label)) for m in hint_from(found, "").marks if m.role is MarkRole.RANK]
    words = f"Follow the plan. {ConnectCoach.HOW_TO_FOLLOW_A_PLAN}"
    return Task(words, [*map(move_text, line)], reasons=reasons, ranks=ranks)

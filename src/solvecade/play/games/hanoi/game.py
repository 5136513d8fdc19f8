"""The Tower of Hanoi. A move is two pegs, as in `A C`."""

import functools
import random
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from solvecade.core.display import clock_time, count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline, Limit
from solvecade.hanoi import formats, rules
from solvecade.hanoi.coach import Coach, advice
from solvecade.hanoi.formats import read_move, write_move
from solvecade.hanoi.rules import MOST_DISKS, NAMES, Puzzle, State, format_state, is_tower
from solvecade.hanoi.solver import Solution
from solvecade.play.game import Finding, Game, Outcome, Plan, Proposal
from solvecade.play.games.hanoi import guide
from solvecade.play.games.hanoi.reviewing import HanoiCoach
from solvecade.play.options import Chosen
from solvecade.play.pictures import Towers
from solvecade.play.thinking import Job
from solvecade.play.view import Action, Counter, Ending, Group, Mark, Remark, Role

_MOST_TO_WATCH, _SHOWINGS = 1 << 18, 200


class Progress(NamedTuple):
    disks: State
    made: int


class HanoiGame(Game[Progress]):
    KIND, MANUAL, OPTIONS = "hanoi", guide.MANUAL, guide.OPTIONS
    RATES: ClassVar = {"Slow": 1, "Normal": 2.5, "Fast": 16, "Fastest": 3000}
    SAME, SLOW = "Same start", "Searching every position, once."
    prompt, seconds_to_think = "From and to, as in A C", None

    def __init__(self, recipe: formats.Recipe, rng: random.Random | None = None) -> None:
        self._recipe, self._rng = recipe, rng
        self.puzzle = puzzle = Puzzle.read(*recipe, rng)
        if puzzle.start == puzzle.goal:
            raise InputError("the start is the goal already, so there is nothing to play")
        # Other states differ too much in how far they are from their goals.
        self.sets_a_best_time = puzzle.is_whole_tower
        self.hint_key = "t" if puzzle.pegs == len(NAMES) else "h"  # H may be a peg.
        goal = format_state(puzzle.goal)
        self._goal = f"Goal: {f'every disk on peg {goal[0]}' if is_tower(puzzle.goal) else goal}"
        self.advice = Remark(self._goal, guide.ADVICE)
        self.ways, self.coach = Coach(puzzle), HanoiCoach(self)

    @classmethod
    def propose(cls, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        game = cls(guide.recipe_from(chosen), random.Random(draw if seed is None else seed))
        return Proposal(game.variant, game._goal, lambda _: game, game.picture(game.opening()))

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        return cls((None, int(settings["pegs"]), settings["from"], settings["to"]))

    @classmethod
    def claims(cls, text: str) -> bool:
        return formats.is_hanoi(text)

    @classmethod
    def from_text(cls, text: str, chosen: Chosen, seed: int | None, is_set_up: bool) -> Self:
        return cls(formats.recipe_in(text), random.Random(seed))

    def another(self, limit: Limit, recipe: formats.Recipe | None = None) -> Self:
        return type(self)(recipe or self._recipe, self._rng)

    def others(self) -> Iterator[tuple[Action, Job[Self]]]:
        """A state that was typed has just so many disks, so a tower takes its place."""
        puzzle, (start, goal) = self.puzzle, self._recipe[2:]
        if puzzle.is_whole_tower:
            start, goal = NAMES[puzzle.start[0]], NAMES[puzzle.goal[0]]
        else:
            start, goal = (
                text if f"{text}".lower() == "random" else None for text in (start, goal)
            )
        for name, key, by in (("fewer", "left", -1), ("more", "right", 1)):
            disks = puzzle.disks + by
            no = "" if 1 <= disks <= MOST_DISKS else f"the limit is 1 to {MOST_DISKS} disks"
            action = Action(name, count_of(disks, "disk"), key, Group.STEPS, refusal=no)
            yield action, functools.partial(self.another, recipe=(disks, puzzle.pegs, start, goal))

    def opening(self) -> Progress:
        return Progress(self.puzzle.start, 0)

    def after(self, state: Progress, move: str) -> Progress:
        return Progress(rules.after(state.disks, read_move(move, self.puzzle.pegs)), state.made + 1)

    def outcome(self, state: Progress) -> Outcome | None:
        return Outcome(0) if state.disks == self.puzzle.goal else None

    def moves_for(self, state: Progress, text: str) -> Sequence[str]:
        return [write_move(read_move(text, self.puzzle.pegs))]

    def has_begun(self, state: Progress) -> bool:
        return state.made > 0

    @functools.cached_property
    def settings(self) -> dict[str, Any]:
        puzzle = self.puzzle
        states = {"from": format_state(puzzle.start), "to": format_state(puzzle.goal)}
        return {"disks": puzzle.disks, "pegs": puzzle.pegs, **states}

    @property
    def variant(self) -> str:
        size = f"{count_of(self.puzzle.disks, 'disk')}, {self.puzzle.pegs} pegs"
        return size if self.puzzle.is_whole_tower else f"{size}, mixed"

    def picture(self, state: Progress) -> Towers:
        return Towers(NAMES[: self.puzzle.pegs], state.disks, self.puzzle.goal)

    def marks(self, state: Progress, move: str | None) -> tuple[Mark, ...]:
        pegs = read_move(move, self.puzzle.pegs) if move else ()
        return tuple(Mark(Role.LAST, (peg,)) for peg in pegs)

    def in_words(self, move: str) -> str:
        return move.replace(" ", " to ")

    def counters(self, state: Progress) -> tuple[Counter, ...]:
        return Counter("Moves", f"{state.made:,}"), *_fewest(self.ways.whole, None)

    def ending(self, state: Progress, ply: int, seconds: float, wasted: int | None) -> Ending:
        return Ending("Solved!", figures=(f"Moves {ply:,}", f"Time {clock_time(seconds)}"))

    def to_text(self, state: Progress, moves: Iterable[str]) -> str:
        return "--pegs {pegs} --from {from} --to {to}".format_map(self.settings)

    def hint(self, state: Progress, last: str | None, limit: Limit) -> Finding:
        rest = self.ways.way_on(*state, Deadline.start(limit))
        move = next(rest.moves())
        marks = *(Mark(Role.HINT, (peg,)) for peg in move), Mark(Role.STROKE, move[:1], to=move[1:])
        return Finding(advice(rest, self.puzzle.goal), marks, (write_move(move),))

    def plan(self, state: Progress, limit: Limit) -> Plan:
        rest = self.ways.way_on(*state, Deadline.start(limit))
        if rest.count > _MOST_TO_WATCH:
            raise InputError(
                f"that would take {rest.count:,} moves, and a game keeps at most "
                f"{_MOST_TO_WATCH:,} of the solver's: `solvecade hanoi solve` streams any number"
            )
        return Plan(map(write_move, rest.moves()), 1 + rest.count // _SHOWINGS)

    def survey(self, state: Progress) -> Job[Finding]:
        def count(limit: Limit) -> Finding:
            rest = self.ways.way_on(*state, Deadline.start(limit))
            return Finding(self.ways.verdict(state.made), counters=_fewest(self.ways.whole, rest))

        return count


def _fewest(whole: Solution | None, rest: Solution | None) -> tuple[Counter, ...]:
    return tuple(
        Counter(label, f"{way.count:,}{'' if way.optimal else ' or fewer'}" if way else "…")
        for label, way in (("Fewest possible", whole), ("Still needed", rest))
    )

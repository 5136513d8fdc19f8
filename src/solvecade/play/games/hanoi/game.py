"""The Tower of Hanoi. A move is two pegs, as in `A C`."""

import dataclasses
import functools
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from solvecade.core.display import clock_time, count_of
from solvecade.core.errors import InputError, quote
from solvecade.core.limit import Deadline, Limit
from solvecade.hanoi import rules
from solvecade.hanoi.rules import MOST_DISKS, NAMES, Puzzle, State, format_state, is_tower
from solvecade.hanoi.solver import Solution, prepare, search
from solvecade.play.game import Finding, Game, Outcome, Plan, Proposal
from solvecade.play.games.hanoi import guide
from solvecade.play.options import Chosen
from solvecade.play.pictures import Towers
from solvecade.play.thinking import Job
from solvecade.play.view import Action, Counter, Ending, Group, Mark, Remark, Role

_FLAG = re.compile(r"--(disks|pegs|from|to)[ =]((?:(?! --).)+)")
_MOST_TO_WATCH, _SHOWINGS = 1 << 18, 200


class Progress(NamedTuple):
    disks: State
    made: int


class HanoiGame(Game[Progress]):
    KIND, MANUAL, OPTIONS = "hanoi", guide.MANUAL, guide.OPTIONS
    RATES: ClassVar = {"Slow": 1, "Normal": 2.5, "Fast": 16, "Fastest": 3000}
    SAME, SLOW = "Same start", "Searching every position, once."
    prompt, seconds_to_think = "From and to, as in A C", None

    def __init__(self, recipe: guide.Recipe, rng: random.Random | None = None) -> None:
        self._recipe, self._rng = recipe, rng
        self.puzzle = puzzle = Puzzle.read(*recipe, rng)
        if puzzle.start == puzzle.goal:
            raise InputError("the start is the goal already, so there is nothing to play")
        # Other states differ too much in how far they are from their goals.
        self.sets_a_best_time = puzzle.is_whole_tower
        self.hint_key = "t" if puzzle.pegs == len(NAMES) else "h"  # H may be a peg.
        goal = format_state(puzzle.goal)
        self._goal = f"Goal: {f'every disk on peg {goal[0]}' if is_tower(puzzle.goal) else goal}"
        words = guide.ADVICE.format(last=NAMES[puzzle.pegs - 1], pegs=puzzle.pegs)
        self.advice = Remark(self._goal, words)
        self._whole_way: Solution | None = None

    @classmethod
    def propose(cls, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        game = cls(guide.recipe_from(chosen), random.Random(draw if seed is None else seed))
        return Proposal(game.variant, game._goal, lambda _: game, game.picture(game.opening()))

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        return cls((None, int(settings["pegs"]), settings["from"], settings["to"]))

    @classmethod
    def claims(cls, text: str) -> bool:
        return bool(_FLAG.search(text))

    @classmethod
    def from_text(cls, text: str, chosen: Chosen, seed: int | None, is_set_up: bool) -> Self:
        flags = {name: value.strip("'\" ") for name, value in _FLAG.findall(text)}
        disks, pegs = (
            int(flags[name]) if re.fullmatch("[0-9]{1,9}", flags.get(name, "")) else None
            for name in ("disks", "pegs")
        )
        return cls((disks, pegs, flags.get("from"), flags.get("to")), random.Random(seed))

    def another(self, limit: Limit) -> Self:
        return type(self)(self._recipe, self._rng)

    def others(self) -> Iterator[tuple[Action, Job[Self]]]:
        """A state that was typed has just so many disks, so a tower takes its place."""
        puzzle = self.puzzle
        start, goal = (
            text
            if f"{text}".lower() == "random"
            else NAMES[state[0]]
            if puzzle.is_whole_tower
            else None
            for text, state in zip(self._recipe[2:], (puzzle.start, puzzle.goal), strict=True)
        )
        for name, key, disks in (
            ("fewer", "left", puzzle.disks - 1),
            ("more", "right", puzzle.disks + 1),
        ):
            no = "" if 1 <= disks <= MOST_DISKS else f"the limit is 1 to {MOST_DISKS} disks"
            action = Action(name, count_of(disks, "disk"), key, Group.STEPS, refusal=no)
            yield action, functools.partial(self._remade, (disks, puzzle.pegs, start, goal))

    def opening(self) -> Progress:
        return Progress(self.puzzle.start, 0)

    def after(self, state: Progress, move: str) -> Progress:
        return Progress(rules.after(state.disks, self._pegs_in(move)), state.made + 1)

    def outcome(self, state: Progress) -> Outcome | None:
        return Outcome(0) if state.disks == self.puzzle.goal else None

    def moves_for(self, state: Progress, text: str) -> Sequence[str]:
        return [_text_of(self._pegs_in(text))]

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
        return tuple(Mark(Role.LAST, (peg,)) for peg in (self._pegs_in(move) if move else ()))

    def in_words(self, move: str) -> str:
        return move.replace(" ", " to ")

    def counters(self, state: Progress) -> tuple[Counter, ...]:
        return Counter("Moves", f"{state.made:,}"), *_fewest(self._whole_way, None)

    def ending(self, state: Progress, ply: int, seconds: float) -> Ending:
        return Ending("Solved!", figures=(f"Moves {ply:,}", f"Time {clock_time(seconds)}"))

    def to_text(self, state: Progress, moves: Iterable[str]) -> str:
        return "--pegs {pegs} --from {from} --to {to}".format_map(self.settings)

    def hint(self, state: Progress, last: str | None, limit: Limit) -> Finding:
        _, rest = self._ways(state, limit)
        source, target = move = next(rest.moves())
        way = "a shortest way" if rest.optimal else "a way, not proved shortest,"
        words = (
            f"Move disk {state.disks.index(source) + 1} from {NAMES[source]} to {NAMES[target]}. "
            f"That starts {way} of {count_of(rest.count, 'move')}."
        )
        return Finding(words, tuple(Mark(Role.HINT, (peg,)) for peg in move), (_text_of(move),))

    def plan(self, state: Progress, limit: Limit) -> Plan:
        _, rest = self._ways(state, limit)
        if rest.count > _MOST_TO_WATCH:
            raise InputError(
                f"that would take {rest.count:,} moves, and a game keeps at most "
                f"{_MOST_TO_WATCH:,} of the solver's: `solvecade hanoi solve` streams any number"
            )
        return Plan(map(_text_of, rest.moves()), 1 + rest.count // _SHOWINGS)

    def survey(self, state: Progress) -> Job[Finding]:
        def count(limit: Limit) -> Finding:
            whole, rest = self._ways(state, limit)
            words = "No way is shorter." if whole.optimal else "No shorter way is known."
            if state.made > whole.count:
                words = f"It can be done in {count_of(state.made - whole.count, 'move')} fewer."
            return Finding(words, counters=_fewest(whole, rest))

        return count

    def _remade(self, recipe: guide.Recipe, limit: Limit) -> Self:
        return type(self)(recipe, self._rng)

    def _pegs_in(self, text: str) -> rules.Move:
        """Two pegs, as letters or as numbers from 1."""
        pegs = self.puzzle.pegs
        names = [mark for mark in text.upper().replace("TO", "") if mark not in " \t,->"]
        known = NAMES[:pegs] + "12345678"[:pegs]
        if len(names) != 2 or not all(name in known for name in names):
            raise InputError(
                f"{quote(text)} is not a move: give two pegs from A to {NAMES[pegs - 1]}, as in A C"
            )
        return known.index(names[0]) % pegs, known.index(names[1]) % pegs

    def _ways(self, state: Progress, limit: Limit) -> tuple[Solution, Solution]:
        """From the start, and from where the disks are."""
        deadline = Deadline.start(limit)
        if self._whole_way is None:
            prepare(self.puzzle, deadline)
            self._whole_way = search(self.puzzle, deadline)
        whole = self._whole_way
        rest = search(dataclasses.replace(self.puzzle, start=state.disks), deadline)
        # The rest of a shortest way is a shortest way too.
        is_on_track = whole.optimal and state.made + rest.count == whole.count
        return whole, dataclasses.replace(rest, optimal=rest.optimal or is_on_track)


def _text_of(move: rules.Move) -> str:
    return f"{NAMES[move[0]]} {NAMES[move[1]]}"


def _fewest(whole: Solution | None, rest: Solution | None) -> tuple[Counter, ...]:
    return tuple(
        Counter(label, f"{way.count:,}{'' if way.optimal else ' or fewer'}" if way else "…")
        for label, way in (("Fewest possible", whole), ("Still needed", rest))
    )

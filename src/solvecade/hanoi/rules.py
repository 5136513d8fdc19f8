"""States, moves and their notation. Disks and pegs count from 0, and disk 0 is the smallest."""

import ast
import random
import re
from dataclasses import dataclass

from solvecade.core.display import count_of
from solvecade.core.errors import InputError, quote

State = tuple[int, ...]
"""Each disk's peg."""
Move = tuple[int, int]
"""The peg that a disk leaves, and the one that it goes to."""

NAMES = "ABCDEFGH"
PEGS = range(3, len(NAMES) + 1)
MOST_DISKS = 64

_LIST = re.compile(r"\s*[\[({]")


class IllegalMoveError(InputError):
    pass


@dataclass(frozen=True)
class Puzzle:
    pegs: int
    start: State
    goal: State

    @classmethod
    def read(
        cls,
        disks: int | None,
        pegs: int | None,
        start: str | None = None,
        goal: str | None = None,
        rng: random.Random | None = None,
    ) -> "Puzzle":
        """The puzzle that a command's flags describe. A state also sets the number of disks.

        A state given as `random` is drawn so that the start differs from the goal.
        """
        texts = {"start": start, "goal": goal}
        drawn = [role for role, text in texts.items() if text and text.strip().lower() == "random"]
        given = {
            role: text for role, text in texts.items() if text is not None and role not in drawn
        }
        listed = {role: _stacks(text, role) for role, text in given.items() if _LIST.match(text)}
        pegs = _agreed_pegs(pegs, listed)
        states = {
            role: _state_of(listed[role], role) if role in listed else parse_state(text, pegs, role)
            for role, text in given.items()
        }
        # One letter stands for a whole tower, if anything else says how tall that is.
        sized = {role: state for role, state in states.items() if len(state) > 1 or role in listed}
        count = _agreed_count(disks, sized if sized or disks is not None else states)
        states = {role: state if role in sized else state * count for role, state in states.items()}
        states = {"start": (0,) * count, "goal": (pegs - 1,) * count} | states
        rng = rng or random.Random()
        while drawn:
            states |= {role: tuple(rng.choices(range(pegs), k=count)) for role in drawn}
            if states["start"] != states["goal"]:
                break
        return cls(pegs, states["start"], states["goal"])

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def is_whole_tower(self) -> bool:
        return is_tower(self.start) and is_tower(self.goal) and self.start != self.goal


def is_tower(state: State) -> bool:
    return len(set(state)) <= 1


def misplaced(start: State, goal: State) -> tuple[State, State]:
    """Both states without the largest disks that are in place, as those never need to move."""
    while start and start[-1] == goal[-1]:
        start, goal = start[:-1], goal[:-1]
    return start, goal


def parse_state(text: str, pegs: int, role: str) -> State:
    letters = "".join(text.replace(",", " ").split())
    for disk, letter in enumerate(letters[: MOST_DISKS + 1], 1):
        if letter not in NAMES[:pegs] + NAMES[:pegs].lower():
            raise InputError(
                f"the {role}, disk {disk}: {quote(letter)} is not a peg, as the {pegs} pegs are "
                f"A to {NAMES[pegs - 1]}"
            )
    _check_count(len(letters), role)
    return tuple(map(NAMES.index, letters.upper()))


def format_state(state: State) -> str:
    return "".join(NAMES[peg] for peg in state)


def top_of(state: State, peg: int) -> int | None:
    return state.index(peg) if peg in state else None


def after(state: State, move: Move) -> State:
    source, target = move
    disk, under = top_of(state, source), top_of(state, target)
    if disk is None:
        raise IllegalMoveError(f"peg {NAMES[source]} has no disk to move")
    if source == target:
        raise IllegalMoveError(f"disk {disk + 1} is on peg {NAMES[source]} already")
    if under is not None and under < disk:
        raise IllegalMoveError(
            f"disk {disk + 1} can't go on the smaller disk {under + 1}, on peg {NAMES[target]}"
        )
    return (*state[:disk], target, *state[disk + 1 :])


def _stacks(text: str, role: str) -> list[list[int]]:
    """A list for each peg, as in `[[3, 2], [1], []]` or `{"A": [3, 2], "B": [1], "C": []}`."""
    try:
        found = ast.literal_eval(text.strip()) if len(text) < 10_000 else None
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        found = None
    if isinstance(found, dict):
        found = [found[name] for name in sorted(found, key=str)]
    if not isinstance(found, list | tuple) or not all(
        isinstance(stack, list | tuple) and {*map(type, stack)} <= {int} for stack in found
    ):
        raise InputError(
            f"the {role}, {quote(text)}, is not a list for each peg, as in [[3, 2], [1], []]"
        )
    return [*map(list, found)]


def _state_of(stacks: list[list[int]], role: str) -> State:
    """The bottom disk comes first. Disks are numbered by size, from 1 or from 0."""
    pegs = sorted((disk, peg) for peg, stack in enumerate(stacks) for disk in stack)
    _check_count(len(pegs), role)
    if [disk for disk, _ in pegs] not in ([*range(first, first + len(pegs))] for first in (0, 1)):
        raise InputError(f"the {role} must have each of the disks 1 to {len(pegs)} once")
    for name, stack in zip(NAMES, stacks, strict=False):
        if stack != sorted(stack, reverse=True):
            raise InputError(
                f"the {role} has a disk on a smaller one, on peg {name}: list the bottom disk first"
            )
    return tuple(peg for _, peg in pegs)


def _check_count(disks: int, role: str) -> None:
    if not 1 <= disks <= MOST_DISKS:
        raise InputError(
            f"the {role} has {count_of(disks, 'disk')}, and the limit is 1 to {MOST_DISKS}"
        )


def _agreed_pegs(pegs: int | None, listed: dict[str, list[list[int]]]) -> int:
    counts = {f"the {role} has": len(stacks) for role, stacks in listed.items()}
    if pegs is not None:
        counts["the number of pegs given is"] = pegs
    if (pegs := _agreed(counts, "pegs", "an empty peg is []")) not in PEGS:
        raise InputError(f"{pegs} pegs is outside the limit of {PEGS[0]} to {PEGS[-1]}")
    return pegs


def _agreed_count(disks: int | None, states: dict[str, State]) -> int:
    counts = {f"the {role} has": len(state) for role, state in states.items()}
    if disks is not None:
        if not 1 <= disks <= MOST_DISKS:
            raise InputError(f"{count_of(disks, 'disk')} is outside the limit of 1 to {MOST_DISKS}")
        counts["the number of disks given is"] = disks
    return _agreed(counts, "disks", "a state names the peg of every disk, as in BBB")


def _agreed(counts: dict[str, int], things: str, advice: str) -> int:
    """The one number that all the counts agree on, or 3 if there are none."""
    if len(set(counts.values())) > 1:
        facts = ", and ".join(f"{what} {count}" for what, count in counts.items())
        raise InputError(f"the numbers of {things} disagree: {facts} ({advice})")
    return next(iter(counts.values()), 3)

"""The Tower of Hanoi's rules in words, and its options."""

import random

from solvecade.hanoi.formats import Recipe
from solvecade.hanoi.rules import MOST_DISKS, PEGS, Puzzle
from solvecade.play.game import SOLO_KEYS, Manual
from solvecade.play.options import Chosen, Option, choices_of

ADVICE = (
    "Bring each disk to its outline, one at a time, and never on to a smaller one. Drag a disk, "
    "click two pegs, or press the two pegs' letters or numbers."
)

MANUAL = Manual(
    rules={
        "The puzzle": "Bring every disk to its goal. Move one top disk at a time, and never put "
        "it on a smaller one. Start from the whole tower, or from any state. A state names each "
        "disk's peg, smallest disk first.",
        "Moving": ADVICE,
        "Hint and the solver": "Hint gives the next move of a shortest way from where the disks "
        "are now, and what it is for. Step makes it, and Solve makes the rest. With many disks "
        "on more than three pegs, a count that is not proved says “or fewer”.",
    },
    keys={
        "Left, Right": "Disks, between games",
        "Down, Up": "Pegs, in the set-up",
        "A to H": "Lift a disk, or drop it",
        "1 to 8": "The same",
        "T": "Hint, with 8 pegs",
        "R": "Restart",
        "Enter": "Start, or play again",
        **SOLO_KEYS,
    },
    typing={"A C": "move the top disk of peg A to peg C; ac and 1 3 do the same"},
)


def recipe_from(chosen: Chosen) -> Recipe:
    """In a form, where the disks always show some number, a typed state overrules that."""
    start, goal = (
        None if chosen[end].lower() == "tower" else chosen[end] for end in ("from", "to")
    )
    is_typed = "typed" in (chosen["start"], chosen["goal"])
    return None if is_typed else chosen["disks"], chosen["pegs"], start, goal


def _check(chosen: Chosen) -> None:
    Puzzle.read(*recipe_from(chosen), random.Random(0))


def _state(name: str, label: str) -> Option:
    key, kinds = label.lower(), choices_of(["tower", "random", "typed"])
    text = Option(f"{key}.state", f"{label} state", "", when={key: "typed"}, blank="Such as CCA")
    question, parts = (
        f"{label}: tower, random, or a state",
        (Option(key, label, "tower", kinds), text),
    )
    return Option(name, question, "tower", row=1, check=_check, parts=parts, join=_join)


def _join(kind: str, state: str) -> str:
    return state if kind == "typed" else kind


OPTIONS = (
    Option("disks", "Disks", 3, choices_of(range(1, MOST_DISKS + 1)), keys=("left", "right")),
    Option("pegs", "Pegs", 3, choices_of(PEGS), keys=("down", "up")),
    _state("from", "Start"),
    _state("to", "Goal"),
)

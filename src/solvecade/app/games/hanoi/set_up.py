"""Setting up the Tower of Hanoi: its rules in words, its options, and pasting its flags."""

import random
from typing import Any

from solvecade.app.games.game import SOLO_KEYS, GameType, Manual, Pasted, Proposal, print_link
from solvecade.app.games.hanoi.game import HanoiGame
from solvecade.app.games.hanoi.rules import ADVICE
from solvecade.app.options import Chosen, Option, choices_of
from solvecade.app.view import BoardView
from solvecade.hanoi.formats import Recipe, is_hanoi, recipe_in
from solvecade.hanoi.rules import MOST_DISKS, PEGS, Puzzle

_MANUAL = Manual(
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
    touch="Drag a disk, or tap two pegs.",
)


def _recipe_from(chosen: Chosen) -> Recipe:
    """A form always shows some number of disks, but a typed state overrules that number."""
    start, goal = (
        None if chosen[end].lower() == "tower" else chosen[end] for end in ("from", "to")
    )
    is_typed = "typed" in (chosen["start"], chosen["goal"])
    return None if is_typed else chosen["disks"], chosen["pegs"], start, goal


def _check(chosen: Chosen) -> None:
    Puzzle.read(*_recipe_from(chosen), random.Random(0))


def _state(name: str, label: str) -> Option:
    key, kinds = label.lower(), choices_of(["tower", "random", "typed"])
    text = Option(
        f"{key}.state", f"{label} state", "", when={key: "typed"}, placeholder="Such as CCA"
    )
    question, parts = (
        f"{label}: tower, random, or a state",
        (Option(key, label, "tower", kinds), text),
    )
    return Option(name, question, "tower", row=1, check=_check, parts=parts, join=_join)


def _join(kind: str, state: str) -> str:
    return state if kind == "typed" else kind


_OPTIONS = (
    Option("disks", "Disks", 3, choices_of(range(1, MOST_DISKS + 1)), keys=("left", "right")),
    Option("pegs", "Pegs", 3, choices_of(PEGS), keys=("down", "up")),
    _state("from", "Start"),
    _state("to", "Goal"),
)


class HanoiType(GameType):
    MANUAL, OPTIONS, HAS_PREVIEW = _MANUAL, _OPTIONS, True
    OTHER_USES = (print_link(HanoiGame.KIND),)

    def propose(self, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        game = HanoiGame(_recipe_from(chosen), random.Random(draw if seed is None else seed))
        preview = BoardView(
            game=game.KIND, contents=game.presentation.contents(game.rules.opening())
        )
        return Proposal(game.variant, game.presentation.advice.heading, lambda _: game, preview)

    def from_settings(self, settings: dict[str, Any]) -> HanoiGame:
        return HanoiGame((None, int(settings["pegs"]), settings["from"], settings["to"]))

    def recognises(self, text: str) -> bool:
        return is_hanoi(text)

    def from_text(self, pasted: Pasted) -> HanoiGame:
        return HanoiGame(recipe_in(pasted.text), random.Random(pasted.seed))

"""A verdict on each click, from the numbers and flags that could be seen when it was made."""

import enum
import math
from collections.abc import Sequence
from dataclasses import dataclass

from solvecade.core.display import percent
from solvecade.core.grids import Cell, block, distance, place
from solvecade.core.limit import Deadline, Limit
from solvecade.mines.analysis import Analysis, analyze, chance_of_any
from solvecade.mines.guesses import FIFTY_FIFTY, Guess, best_guess, is_fifty_fifty
from solvecade.mines.hints import beside_the_best
from solvecade.mines.position import Position


class Kind(enum.StrEnum):
    REVEAL = "reveal"
    CHORD = "chord"
    FLAG = "flag"
    UNFLAG = "unflag"


class Verdict(enum.StrEnum):
    SURE = "sure"
    FORCED_GUESS = "forced-guess"
    NEEDLESS_GUESS = "needless-guess"
    PROVABLE_MINE = "provable-mine"
    WRONG_FLAG = "wrong-flag"
    UNPROVED_FLAG = "unproved-flag"
    WASTED = "wasted"
    UNKNOWN = "unknown"
    """The position is too hard to count."""


@dataclass(frozen=True)
class Judgement:
    """The verdict on one click.

    For a click that opens cells, `chance` is the chance that a mine is among them. For a slip,
    `found` is the analysis of the position. For a forced guess, `best` is the solver's guess.
    """

    kind: Kind
    verdict: Verdict
    words: str
    chance: float | None = None
    is_a_slip: bool = False
    found: Analysis | None = None
    best: Guess | None = None


def targets_of(position: Position, cell: Cell) -> list[Cell]:
    """The cells that a click opens: the cell itself, or for a chord, its hidden neighbours."""
    if position.rows[cell[1]][cell[0]] == "H":
        return [cell]
    near = block(cell, position.width, position.height)
    return [(x, y) for x, y in near if position.rows[y][x] == "H"]


class Judge:
    """It judges one game's clicks, in their order.

    A cell that is proved stays proved, so a click on it needs no new analysis. The limit's time is
    for each analysis.
    """

    def __init__(self, limit: Limit) -> None:
        self._limit = limit
        self._safe: set[Cell] = set()
        self._mines: set[Cell] = set()

    def click(self, position: Position, cell: Cell) -> Judgement:
        targets = targets_of(position, cell)
        kind = Kind.REVEAL if targets == [cell] else Kind.CHORD
        found = None if self._safe.issuperset(targets) else self._analyze(position)
        if found is None or self._safe.issuperset(targets):
            what = "That cell" if kind is Kind.REVEAL else "Every cell that the chord opens"
            return Judgement(kind, Verdict.SURE, f"{what} was sure to be safe.", 0.0)
        chance = max(found.probabilities[y][x] or 0.0 for x, y in targets)
        if len(targets) > 1 and found.exact:
            chance = chance_of_any(position, targets, Deadline.start(self._limit)) or chance
        if chance == 1:
            what = (
                "That cell was sure to be" if kind is Kind.REVEAL else "The chord was sure to hit"
            )
            return Judgement(kind, Verdict.PROVABLE_MINE, f"{what} a mine.", 1.0, True, found)
        if not found.exact:
            words = f"It is too hard to count. The chance of a mine is about {percent(chance)}."
            return Judgement(kind, Verdict.UNKNOWN, words, chance)
        if not found.safe:
            best = best_guess(position, found, self._limit)
            words = f"No cell was sure to be safe. {beside_the_best(cell, chance, best)}"
            return Judgement(kind, Verdict.FORCED_GUESS, words, chance, best=best)
        closest = min(found.safe, key=lambda safe: distance(safe, cell))
        words = f"Its chance of a mine was {percent(chance)}, while {place(closest)} was safe."
        if kind is Kind.REVEAL and is_fifty_fifty(position, cell, Deadline.start(self._limit)):
            words = f"{words} {FIFTY_FIFTY}, so taking it early lost nothing."
            return Judgement(kind, Verdict.NEEDLESS_GUESS, words, chance)
        return Judgement(kind, Verdict.NEEDLESS_GUESS, words, chance, True, found)

    def flag(self, position: Position, cell: Cell) -> Judgement:
        """A flag risks nothing, so one that isn't proved is no slip, whatever is under it."""
        found = None if cell in self._mines else self._analyze(position)
        if position.rows[cell[1]][cell[0]] == "F":
            if cell in self._mines:
                return Judgement(Kind.UNFLAG, Verdict.WASTED, "That flag was sure to be right.")
            return Judgement(Kind.UNFLAG, Verdict.SURE, "It takes off a flag that had no proof.")
        if found is None or cell in self._mines:
            return Judgement(Kind.FLAG, Verdict.SURE, "That cell was sure to be a mine.")
        if cell in self._safe:
            words = "That cell was sure to be safe."
            return Judgement(Kind.FLAG, Verdict.WRONG_FLAG, words, None, True, found)
        if not found.exact:
            return Judgement(Kind.FLAG, Verdict.UNKNOWN, "It is too hard to count.")
        chance = percent(found.probabilities[cell[1]][cell[0]] or 0)
        return Judgement(Kind.FLAG, Verdict.UNPROVED_FLAG, f"Its chance of a mine was {chance}.")

    def _analyze(self, position: Position) -> Analysis:
        found = analyze(position, self._limit)
        self._safe.update(found.safe)
        self._mines.update(found.mines)
        return found


def by_the_fair_rule(found: Judgement) -> Judgement:
    """The verdict where a forced guess is always safe, and a needless one always loses."""
    if found.verdict is Verdict.FORCED_GUESS:
        words = "No cell was sure to be safe, so the fair rule made this one safe."
        return Judgement(found.kind, found.verdict, words, 0.0)
    if found.verdict is Verdict.NEEDLESS_GUESS:
        words = "Another cell was sure to be safe, so by the fair rule this one lost."
        return Judgement(found.kind, found.verdict, words, 1.0, True, found.found)
    return found


def survival(chances: Sequence[float]) -> float:
    """The chance of getting through clicks with these chances of a mine."""
    return math.prod(1 - chance for chance in chances)


def luck_in_words(chances: Sequence[float], needless: int, is_lost: bool) -> str:
    """`chances` has the chance of a mine for every click that opened cells."""
    guesses = [chance for chance in chances if 0 < chance < 1]
    if not guesses:
        return "Luck had no part in it: there was no guess."
    count = "1 guess" if len(guesses) == 1 else f"{len(guesses):,} guesses"
    forced = len(guesses) - needless
    kinds = f"{forced:,} forced and {needless:,} needless"
    kinds = kinds if forced and needless else "forced" if forced else "needless"
    them = "it" if len(guesses) == 1 else "them all"
    odds = percent(survival(guesses))
    luck = f"It took {count} ({kinds}), and the chance to survive {them} was {odds}."
    if not is_lost:
        return luck
    if chances[-1] == 1:
        return f"{luck} The loss was not bad luck: that mine could be proved."
    return f"{luck} The fatal one's chance of a mine was {percent(chances[-1])}."

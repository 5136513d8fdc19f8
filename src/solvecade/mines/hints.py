"""A sure cell with the simplest reason for it, and the verdict on a click that lost."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from solvecade.core.clues.deduction import Deduction, Reasoner
from solvecade.core.clues.hints import Hint, in_words, nearest
from solvecade.core.clues.proof import shortest_proof
from solvecade.core.display import count_of, percent
from solvecade.core.grids import Cell, distance, place, reading_order
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.mines.analysis import Analysis, analyze
from solvecade.mines.engine.engine import is_compiled
from solvecade.mines.guesses import NOTICEABLE, Guess, best_guess
from solvecade.mines.patterns import MINE_COUNT, Pattern, patterns_in
from solvecade.mines.position import Position, cells_showing, clues_of

_MOST_TO_PROVE = 40
"""The most cells for which a shortest proof is sought."""


def find_hint(position: Position, limit: Limit, near: Cell = (0, 0)) -> Hint:
    """The simplest hint, and of those the nearest to `near`. The game must not be over."""
    prover = _Prover(position, limit)
    if deduction := prover.simple_proof(lambda found: found.safe, near):
        return prover.explain(deduction)
    analysis = analyze(position, limit)
    if not analysis.safe:
        return hint_to_guess(position, analysis, limit)
    safe = sorted(analysis.safe, key=lambda cell: (cell not in prover.flags, distance(cell, near)))
    return prover.long_proof(dict.fromkeys(safe, False))


def prove(position: Position, cell: Cell, is_mine: bool, limit: Limit) -> Hint:
    """The simplest reason for a cell that is known to be sure."""
    prover = _Prover(position, limit, doubted=cell)
    deduction = prover.simple_proof(lambda found: cell in found.safe or cell in found.mines, cell)
    return prover.explain(deduction) if deduction else prover.long_proof({cell: is_mine})


def hint_to_guess(position: Position, analysis: Analysis, limit: Limit) -> Hint:
    guess = best_guess(position, analysis, limit)
    where, chance = place(guess.cell), percent(guess.chance)
    if analysis.exact:
        words = f"No cell is sure to be safe. The best guess is {where}, whose chance of a mine is"
        return Hint(f"{words} {chance}. {guess.reason}".strip(), guess=guess.cell)
    words = f"This is too hard to count, and no safe cell was found. Try {where}"
    return Hint(f"{words}: its chance of a mine is estimated at {chance}.", guess=guess.cell)


def judge_loss(position: Position, hit: Cell, limit: Limit) -> Hint:
    """Whether there was a safe cell to find, in the position before a mine was hit."""
    if not is_compiled() and (
        found := _Prover(position, limit).simple_proof(lambda d: d.safe, hit)
    ):
        return _not_forced(found.safe, hit)
    analysis = analyze(position, limit)
    if analysis.safe:
        return _not_forced(analysis.safe, hit)
    if not analysis.exact:
        return Hint(
            "No safe cell was found, but the position is too hard to be sure that none was."
        )
    chance = analysis.probabilities[hit[1]][hit[0]] or 0
    best = best_guess(position, analysis, limit)
    why = f"It was a forced guess at {place(hit)}, as no cell was sure to be safe."
    return Hint(f"{why} {beside_the_best(hit, chance, best)}")


def beside_the_best(cell: Cell, chance: float, best: Guess) -> str:
    """How a forced guess compares with the safest cell, and with the solver's."""
    odds = "That one was sure to be a mine"
    if chance < 1:
        odds = f"That one's chance of a mine was {percent(chance)}"
    is_safest = chance - best.least < NOTICEABLE
    safest = "none was safer" if is_safest else f"the safest had {percent(best.least)}"
    choice = "It is the solver's choice"
    if cell != best.cell:
        choice = f"The solver would take {place(best.cell)}, at {percent(best.chance)}"
    why = best.why if cell == best.cell else best.why.replace("his one", "hat one")
    return f"{odds}, and {safest}. {choice}. {why}".strip()


class _Prover:
    """It finds proofs. On the way it works out unflagged mines, and remembers what showed each.

    A flag may serve as a reason only once it is proved right, and never for its own cell.
    """

    def __init__(self, position: Position, limit: Limit, doubted: Cell | None = None) -> None:
        self._position, self._clues, self._limit = position, clues_of(position), limit
        self.flags = flags = set(cells_showing(position.rows, "F"))
        sound = (
            flags.intersection(analyze(position, limit).mines) if flags and is_compiled() else ()
        )
        self._reasoner = Reasoner(self._clues, dict.fromkeys({*sound} - {doubted}, True))
        self._shown_by: dict[Cell, Deduction] = {}
        self._patterns: dict[Deduction, Pattern] = {}

    def simple_proof(
        self, is_wanted: Callable[[Deduction], object], near: Cell
    ) -> Deduction | None:
        """A wanted deduction by the simple rules. It learns mines before trying a harder rule."""
        while True:
            for deductions in self._deductions_by_rule():
                if wanted := [*filter(is_wanted, deductions)]:
                    return nearest([d for d in wanted if d.safe & self.flags] or wanted, near)
                if mines := {mine: d for d in reversed(deductions) for mine in d.mines}:
                    self._shown_by |= mines
                    for mine in mines:
                        self._reasoner.learn(mine, True)
                    break
            else:
                return None

    def long_proof(self, facts: Mapping[Cell, bool]) -> Hint:
        """A proof of one of these sure cells, which are all mines or all safe."""
        reasoner, (first, *more) = self._reasoner, facts
        on_frontier = [cell for cell in facts if reasoner.clues_on[cell]][:_MOST_TO_PROVE]
        try:
            tried = {cell: facts[cell] for cell in on_frontier}
            if deduction := shortest_proof(reasoner, tried, Deadline.start(self._limit)):
                return self.explain(deduction)
            why, pattern = "The numbers alone don't settle it, but the mine count does", MINE_COUNT
        except OutOfTimeError:
            why, pattern = "It takes many numbers, and perhaps the mine count", ""
        left = count_of(self._position.mine_count - sum(reasoner.known.values()), "mine")
        cells = f"these {len(facts)} cells are" if more else f"{place(first)} is"
        safe = frozenset(() if facts[first] else facts)
        words = f"{why}: with {left} still to find, {cells} {'safe' if safe else 'a mine'}."
        mines = frozenset(facts.keys() - safe | self._shown_by.keys() - self.flags)
        live = frozenset(reasoner.what_is_left())
        return Hint(words + self._wrong_flag_sentence(safe), safe, mines, live, pattern=pattern)

    def explain(self, deduction: Deduction) -> Hint:
        clues, reasoner, pattern = self._clues, self._reasoner, self._patterns.get(deduction)
        if pattern:
            words = pattern.in_words(reasoner, clues)
        else:
            words = in_words(deduction, reasoner, lambda clue: clues[clue].mines)
        touched = {cell for clue in deduction.clues for cell in clues[clue].cells}
        premises = sorted(touched.intersection(self._shown_by) - self.flags, key=reading_order)
        support = [self._shown_by[mine] for mine in premises]
        if premises:
            named = next(filter(None, map(self._patterns.get, support)), None)
            what = f"A {named.title} shows" if named and len({*support}) == 1 else None
            is_one, pattern = len(premises) == 1, pattern or (named if what else None)
            mines = f"{place(premises[0])} is a mine" if is_one else "the marked cells are mines"
            words = f"{what or 'The lit numbers show'} that {mines}. {words}"
        return Hint(
            words + self._wrong_flag_sentence(deduction.safe),
            deduction.safe,
            deduction.mines.union(premises),
            frozenset(clue for own in (deduction, *support) for clue in own.clues),
            pattern=pattern.name if pattern else "",
        )

    def _deductions_by_rule(self) -> Iterator[list[Deduction]]:
        """The deductions of each rule in turn, starting with the simplest rule.

        A long pattern is seen at a glance, so it comes before the short ones that it contains.
        """
        reasoner = self._reasoner
        yield [*filter(None, map(reasoner.by_one, reasoner.free))]
        found = {pattern.deduction: pattern for pattern in patterns_in(reasoner, self._clues)}
        self._patterns |= found
        yield [deduction for deduction in found if len(deduction.clues) > 2]
        yield [*found]
        yield [*filter(None, map(reasoner.by_two, reasoner.free))]

    def _wrong_flag_sentence(self, safe: frozenset[Cell]) -> str:
        wrong = self.flags & safe
        return f" The flag at {place(min(wrong, key=reading_order))} is wrong." if wrong else ""


def nearest_first(cells: Iterable[Cell], origin: Cell) -> list[Cell]:
    return sorted(cells, key=lambda cell: (distance(cell, origin), reading_order(cell)))


def _not_forced(safe: Collection[Cell], hit: Cell) -> Hint:
    closest = nearest_first(safe, hit)[0]
    words = f"It was not a forced guess: a safe cell was there to find, at {place(closest)}."
    return Hint(words, frozenset(safe))

"""A safe cell with the simplest reason for it, and the verdict on a click that lost."""

from solvecade.core.clues.deduction import Deduction, Reasoner
from solvecade.core.clues.hints import Hint, in_words, nearest
from solvecade.core.clues.proof import shortest_proof
from solvecade.core.display import count_of, percent
from solvecade.core.grids import Cell, place, reading_order
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.mines.analysis import Analysis, analyze
from solvecade.mines.engine.engine import is_compiled
from solvecade.mines.position import Position, cells_showing, clues_of

_MOST_TO_PROVE = 40


def find_hint(position: Position, limit: Limit, near: Cell = (0, 0)) -> Hint:
    """Some cell must still be safe. Of the simplest hints, it gives the one nearest `near`."""
    flags = set(cells_showing(position.rows, "F"))
    # A flag may serve as a reason only once it is proved right.
    sound = flags.intersection(analyze(position, limit).mines) if flags and is_compiled() else ()
    prover = _Prover(position, dict.fromkeys(sound, True))
    if deduction := prover.simple_proof(near, flags):
        return prover.explain(deduction, flags)
    analysis = analyze(position, limit)
    if not analysis.safe:
        return _guess(analysis)
    safe = sorted(analysis.safe, key=lambda cell: (cell not in flags, _distance(cell, near)))
    on_frontier = [cell for cell in safe if prover.reasoner.clues_on[cell]][:_MOST_TO_PROVE]
    live = frozenset(prover.reasoner.what_is_left())
    try:
        facts = dict.fromkeys(on_frontier, False)
        if deduction := shortest_proof(prover.reasoner, facts, Deadline.start(limit)):
            return prover.explain(deduction, flags)
        why = "The numbers alone don't settle it, but the mine count does"
    except OutOfTimeError:
        why = "It takes many numbers, and perhaps the mine count"
    cells = f"{place(safe[0])} is" if len(safe) == 1 else f"these {len(safe)} cells are"
    words = f"{why}: with {count_of(position.mine_count, 'mine')} in all, {cells} safe."
    return Hint(words + _on_flags(flags.intersection(safe)), frozenset(safe), clues=live)


def judge_loss(position: Position, hit: Cell, limit: Limit) -> Hint:
    """Whether there was a safe cell to find, in the position before a mine was hit."""
    if not is_compiled() and (found := _Prover(position, {}).simple_proof(hit, set())):
        return _not_forced(sorted(found.safe), hit)
    analysis = analyze(position, limit)
    if analysis.safe:
        return _not_forced(analysis.safe, hit)
    if not analysis.exact:
        return Hint(
            "No safe cell was found, but the position is too hard to be sure that none was."
        )
    chance = analysis.probabilities[hit[1]][hit[0]] or 0
    least = min(risk for row in analysis.probabilities for risk in row if risk is not None)
    odds = "was sure to be a mine" if chance == 1 else f"had a {percent(chance)} chance of a mine"
    better = f"the safest had {percent(least)}" if chance - least > 5e-4 else "none was safer"
    why = "It was a forced guess, as no cell was sure to be safe."
    return Hint(f"{why} That one {odds}, and {better}.")


class _Prover:
    """It finds the mines that the player has not flagged too, and remembers what showed them."""

    def __init__(self, position: Position, known: dict[Cell, bool]) -> None:
        self._position, self._clues = position, clues_of(position)
        self.reasoner = Reasoner(self._clues, known)
        self._shown_by: dict[Cell, tuple[Cell, ...]] = {}

    def simple_proof(self, near: Cell, flags: set[Cell]) -> Deduction | None:
        while deductions := self.reasoner.simplest():
            if safe := [deduction for deduction in deductions if deduction.safe]:
                return nearest([d for d in safe if d.safe & flags] or safe, near)
            for deduction in deductions:
                for mine in deduction.mines:
                    self._shown_by.setdefault(mine, deduction.clues)
                    self.reasoner.learn(mine, True)
        return None

    def explain(self, deduction: Deduction, flags: set[Cell]) -> Hint:
        words = in_words(deduction, self.reasoner, lambda clue: self._clues[clue].mines)
        touched = {cell for clue in deduction.clues for cell in self._clues[clue].cells}
        premises = touched.intersection(self._shown_by) - flags
        support = {clue for mine in premises for clue in self._shown_by[mine]}
        if premises:
            first = min(premises, key=reading_order)
            mines = (
                f"{place(first)} is a mine" if len(premises) == 1 else "the marked cells are mines"
            )
            words = f"The lit numbers show that {mines}. {words}"
        return Hint(
            words + _on_flags(flags & deduction.safe),
            deduction.safe,
            deduction.mines | premises,
            frozenset(support.union(deduction.clues)),
        )


def _guess(analysis: Analysis) -> Hint:
    cell = analysis.best
    assert cell
    chance = percent(analysis.probabilities[cell[1]][cell[0]] or 0)
    if analysis.exact:
        words = f"No cell is sure to be safe. The best guess is {place(cell)}"
        return Hint(f"{words}, with a {chance} chance of a mine.", guess=cell)
    words = f"This is too hard to count, and no safe cell was found. Try {place(cell)}"
    return Hint(f"{words}: its chance of a mine is estimated at {chance}.", guess=cell)


def _not_forced(safe: list[Cell], hit: Cell) -> Hint:
    closest = min(safe, key=lambda cell: _distance(cell, hit))
    words = f"It was not a forced guess: a safe cell was there to find, at {place(closest)}."
    return Hint(words, frozenset(safe))


def _on_flags(wrong: set[Cell] | frozenset[Cell]) -> str:
    return f" The flag at {place(min(wrong, key=reading_order))} is wrong." if wrong else ""


def _distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])

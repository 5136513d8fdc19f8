"""Tower of Hanoi puzzles on paper, each between two states that are drawn at random."""

import random

from solvecade.app.options import Chosen
from solvecade.app.paper import Drawing, PaperPuzzle, sheet_of, text_at
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline, Limit
from solvecade.hanoi.rules import NAMES, Puzzle, State
from solvecade.hanoi.solver import solve

MOST_DISKS = 6

_RULES = (
    "Get from the upper picture to the lower in as few moves as you can. Move one top disk at a "
    "time, and never put it on a smaller one."
)
_PEG_WIDTH, _DISK_HEIGHT = 3.4, 0.5


def sheet_for(chosen: Chosen, rng: random.Random, count: int, limit: Limit) -> str:
    disks, pegs = chosen["disks"], chosen["pegs"]
    if disks > MOST_DISKS:
        raise InputError(f"on paper there are up to {MOST_DISKS} disks, not {disks}")
    puzzles: list[PaperPuzzle] = []
    while len(puzzles) < count:
        puzzle = Puzzle.read(disks, pegs, "random", "random", rng)
        found = solve(puzzle, Deadline.start(limit))
        if found.count >= disks:  # It is not over at a glance.
            moves = ", ".join(NAMES[source] + NAMES[target] for source, target in found.moves())
            answer = f"{count_of(found.count, 'move')}: {moves}."
            puzzles.append(
                PaperPuzzle(_drawing(puzzle), "How few moves does it take?", None, answer)
            )
    return sheet_of("hanoi", puzzles, _RULES)


def _drawing(puzzle: Puzzle) -> Drawing:
    height = (puzzle.disks + 1) * _DISK_HEIGHT + 1.4
    lower = f'<g transform="translate(0 {height:g})">{_towers(puzzle.goal, puzzle.pegs)}</g>'
    return Drawing(puzzle.pegs * _PEG_WIDTH, 2 * height, _towers(puzzle.start, puzzle.pegs) + lower)


def _towers(state: State, pegs: int) -> str:
    floor = (len(state) + 1) * _DISK_HEIGHT
    shapes = [f'<path d="M0 {floor:g}h{pegs * _PEG_WIDTH:g}"/>']
    for peg in range(pegs):
        x = (peg + 0.5) * _PEG_WIDTH
        shapes += f'<path d="M{x:g} 0v{floor:g}"/>', text_at(x, floor + 0.5, NAMES[peg])
        disks = (disk for disk in reversed(range(len(state))) if state[disk] == peg)
        for level, disk in enumerate(disks, 1):
            width = 0.4 + (_PEG_WIDTH - 0.6) * (disk + 1) / len(state)
            place = f'x="{x - width / 2:g}" y="{floor - level * _DISK_HEIGHT:g}"'
            size = f'width="{width:g}" height="{_DISK_HEIGHT}" rx=".2"'
            shapes.append(f'<rect class="shaded" {place} {size}/>')
    return "".join(shapes)

"""The `solvecade hanoi` commands."""

import dataclasses
import itertools
import json
import random
import sys
from typing import Annotated

import typer

from solvecade.cli import front_end
from solvecade.cli.common import Json, Seed, Window, warn
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Deadline
from solvecade.core.text import TextFile, decode
from solvecade.hanoi import solver
from solvecade.hanoi.checking import Check
from solvecade.hanoi.rules import NAMES, Puzzle, format_state
from solvecade.hanoi.solver import Solution

COMMANDS = {"play": "hanoi:play", "solve": "hanoi:solve", "check": "hanoi:check"}

_Disks = Annotated[int | None, typer.Option(metavar="N", help="From 1 to 64.  [default: 3]")]
_Pegs = Annotated[int | None, typer.Option(metavar="N", help="From 3 to 8.  [default: 3]")]
_Start = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="STATE|random",
        help="Each disk's peg, smallest first, as in CCA; one peg for a whole tower; or a list for "
        "each peg, as in [[3],[],[2,1]].  [default: all on A]",
    ),
]
_Goal = Annotated[
    str | None,
    typer.Option("--to", metavar="STATE|random", help="[default: all on the last peg]"),
]
_ZeroBased = Annotated[
    bool | None,
    typer.Option(
        "--zero-based/--one-based",
        help="Whether numbered pegs count from 0 or from 1, where the moves don't show it.",
    ),
]

_MOST_IN_JSON = 1 << 20
_LINES_AT_ONCE = 4096
_PEG_NAMES = {(a, b): (NAMES[a], NAMES[b]) for a in range(len(NAMES)) for b in range(len(NAMES))}


def play(
    disks: _Disks = None,
    pegs: _Pegs = None,
    start: _Start = None,
    goal: _Goal = None,
    window: Window = False,
    seed: Seed = None,
) -> None:
    """Play in the terminal, or with --window, in the window."""
    from solvecade.app.games.hanoi.game import HanoiGame

    game = HanoiGame((disks, pegs, start, goal), random.Random(seed))
    front_end.play(game, window, seed)


def solve(
    disks: _Disks = None,
    pegs: _Pegs = None,
    start: _Start = None,
    goal: _Goal = None,
    count: Annotated[bool, typer.Option("--count", help="Print only how many moves.")] = False,
    move: Annotated[
        int | None, typer.Option(metavar="K", help="Print only move K, and the state after it.")
    ] = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Print the shortest solution, a move a line."""
    if count and move is not None:
        raise InputError("give either --count or --move, not both")
    puzzle = Puzzle.read(disks, pegs, start, goal, random.Random(seed))
    found = solver.solve(puzzle, Deadline())
    record: dict[str, object] = {"count": found.count, "optimal": found.optimal}
    record |= {"from": format_state(puzzle.start), "to": format_state(puzzle.goal)}
    if not as_json:
        _warn_of(puzzle, found, is_random="random" in f"{start} {goal}".lower())
    if move is not None:
        pair, state = found.step(move)
        record |= {"move": _PEG_NAMES[pair], "state": format_state(state)}
        print(json.dumps(record) if as_json else " ".join((*_PEG_NAMES[pair], format_state(state))))
    elif count:
        print(json.dumps(record) if as_json else found.count)
    elif not as_json:
        _stream(found)
    elif found.count > _MOST_IN_JSON:
        raise InputError(
            f"the solution has {found.count:,} moves, and the limit for JSON is 2^20 = "
            f"{_MOST_IN_JSON:,}: add --count, or leave out --json"
        )
    else:
        print(json.dumps(record | {"moves": [_PEG_NAMES[pair] for pair in found.moves()]}))


def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The moves; - is standard input.")],
    disks: _Disks = None,
    pegs: _Pegs = None,
    start: _Start = None,
    goal: _Goal = None,
    zero_based: _ZeroBased = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Judge a list of moves: whether it is legal, reaches the goal, and is the shortest."""
    from solvecade.hanoi.listings import check_text

    if seed is None and "random" in f"{start} {goal}".lower():
        raise InputError("a random state needs the --seed that it was drawn with")
    puzzle = Puzzle.read(disks, pegs, start, goal, random.Random(seed))
    found = check_text(decode(TextFile(file).read_board()), puzzle, zero_based)
    print(json.dumps(dataclasses.asdict(found)) if as_json else _in_words(found))
    raise typer.Exit(0 if found.solved else 1)


def _in_words(found: Check) -> str:
    moves, least = count_of(found.count, "move"), "fewest" if found.optimal else "fewest known"
    if found.solved:
        more = found.count - found.fewest
        beside = f"{more:,} more than the {least}, {found.fewest:,}" if more else f"the {least}"
        return f"Solved in {moves}: {beside}."
    left = f"{count_of(found.left, 'move')} from the goal"
    where = f"at {found.state}, {left}. From the start, the {least} is {found.fewest:,}."
    if found.error:
        return f"Illegal {found.error}.\nBefore it, the disks are {where}"
    return f"Legal, but not solved: after {moves}, the disks are {where}"


def _warn_of(puzzle: Puzzle, found: Solution, is_random: bool) -> None:
    if is_random:
        warn(f"from {format_state(puzzle.start)} to {format_state(puzzle.goal)}")
    if not found.optimal and puzzle.is_whole_tower:
        warn("this is Frame-Stewart's solution, which is presumed shortest, but not proved")
    elif not found.optimal:
        warn("this solution is not proved shortest: there are too many disks to search")


def _stream(found: Solution) -> None:
    line_for = {pair: f"{source} {target}\n" for pair, (source, target) in _PEG_NAMES.items()}
    lines = map(line_for.__getitem__, found.moves())
    while text := "".join(itertools.islice(lines, _LINES_AT_ONCE)):
        sys.stdout.write(text)
    sys.stdout.flush()

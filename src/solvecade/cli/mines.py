"""The `solvecade mines` commands."""

import functools
import json
import random
import sys
import time
from typing import Annotated

import typer

from solvecade.cli import front_end
from solvecade.cli.common import (
    Jobs,
    Json,
    Scheduler,
    Seed,
    Window,
    count_option,
    seconds_option,
    warn,
)
from solvecade.core.display import percent
from solvecade.core.errors import InputError
from solvecade.core.grids import Cell, place
from solvecade.core.limit import Deadline, Limit
from solvecade.core.sizes import parse_size
from solvecade.lab.jobs import Where, run_jobs
from solvecade.lab.statistics import wilson_interval
from solvecade.mines import Analysis, Position, analyze
from solvecade.mines.bench import count_wins
from solvecade.mines.board import Board
from solvecade.mines.engine.engine import is_compiled, mines_kernel
from solvecade.mines.formats import load_board, load_position, to_json
from solvecade.mines.generation import NO_GUESS_SECONDS, lay_mines
from solvecade.mines.guesses import best_guess
from solvecade.mines.hints import find_hint
from solvecade.mines.marks import Format
from solvecade.mines.review import Verdict
from solvecade.mines.rules import SIZES, FirstClick, Level, Rules, usual_mines
from solvecade.mines.tatham import write_id
from solvecade.terminal.progress import progress_bar

COMMANDS = {
    "play": "mines:play",
    "analyze": "mines:analyze_file",
    "review": "mines:review",
    "generate": "mines:generate",
    "bench": "mines:bench",
}

_Level = Annotated[Level | None, typer.Option(case_sensitive=False, help="A standard board.")]
_Size = Annotated[str | None, typer.Option(metavar="WxH", help="A custom board, up to 255x255.")]
_Mines = Annotated[int | None, typer.Option(metavar="N", help="How many mines it has.")]
_FirstClick = Annotated[
    FirstClick, typer.Option(case_sensitive=False, help="What the first click is sure to be.")
]
_NoGuess = Annotated[bool, typer.Option("--no-guess", help="Only boards that need no guess.")]

_Format = Annotated[
    Format | None,
    typer.Option(case_sensitive=False, help="What a dot or a blank is, if it could be either."),
]

_CELLS_A_JOB = 50_000


def play(
    level: _Level = None,
    size: _Size = None,
    mines: _Mines = None,
    first_click: _FirstClick = FirstClick.SAFE,
    no_guess: _NoGuess = False,
    board: Annotated[
        str | None,
        typer.Option(metavar="FILE|ID", help="Play this board: a file, a Mines id or a link."),
    ] = None,
    format: _Format = None,
    free_flags: Annotated[
        bool, typer.Option("--free-flags", help="Allow more flags than mines.")
    ] = False,
    window: Window = False,
    seed: Seed = None,
) -> None:
    """Play in the terminal, or with --window, in the window. The default level is beginner."""
    from solvecade.play.games.mines.game import MinesGame

    if board is None:
        rules = _rules(level or Level.BEGINNER, level, size, mines, first_click, no_guess)
        game = MinesGame(rules, free_flags, random.Random(seed))
    elif level or size or mines is not None or no_guess:
        raise InputError(
            "--board has its own mines: leave out --level, --size, --mines and --no-guess"
        )
    else:
        game = MinesGame.on(load_board(board, format), free_flags, random.Random(seed))
    front_end.play(game, window, seed)


def analyze_file(
    file: Annotated[str, typer.Argument(help="A file, a Mines id or a link; - is standard input.")],
    format: _Format = None,
    seconds: Annotated[float, seconds_option("--time", "Give estimates after this long.")] = 10,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Find each hidden cell's chance of a mine, and the best cell to open."""
    position, limit = load_position(file, format), Limit(time=seconds)
    _wait_for_the_compiler()
    found = analyze(position, limit)
    if as_json:
        keys = ("probabilities", "safe", "mines", "best", "exact", "wrong_flags")
        print(json.dumps({key: getattr(found, key) for key in keys}))
    else:
        _print_analysis(position, found, limit)
    if not found.exact:
        warn("the position is too hard to count, so the chances are estimates")
        raise typer.Exit(1)


def review(
    file: Annotated[
        str | None, typer.Argument(help="A replay: an avf, rmv, mvf or evf file.")
    ] = None,
    saved: Annotated[
        int | None,
        typer.Option(metavar="ID", min=1, max=(1 << 63) - 1, help="A game from the history."),
    ] = None,
    window: Window = False,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Give each click a verdict, from what could be seen when it was made."""
    from solvecade.play import history
    from solvecade.play.games.mines.reviewing import MinesCoach

    if (file is None) == (saved is None):
        raise InputError("give either a replay's file, or --saved ID")
    if window and as_json:
        raise InputError("give either --window or --json")
    with front_end.open_room(seed) as room:
        record = history.load_file(file or "") if saved is None else history.open_saved(room, saved)
        if not isinstance(coach := record.coach, MinesCoach):
            raise InputError(f"game {saved} is not Minesweeper")
        _wait_for_the_compiler()
        coached = history.replay(room, record, is_coached=True)
        if as_json:
            record = coached.record
            moves, has_all = [step.move for step in record.steps()], record.wasted is not None
            print(json.dumps(found := coach.report(moves, record.seconds, has_all, Limit())))
            if any(move["verdict"] == Verdict.UNKNOWN for move in found["moves"]):
                raise typer.Exit(1)
        elif not (window and front_end.open_window(room, lambda app: app.open(coached))):
            from solvecade.terminal.console import Console
            from solvecade.terminal.review import judge, print_review

            print_review(Console(), judge(coached))


def generate(
    level: _Level = None,
    size: _Size = None,
    mines: _Mines = None,
    first_click: _FirstClick = FirstClick.SAFE,
    no_guess: _NoGuess = False,
    count: Annotated[int, count_option("How many boards.")] = 1,
    seconds: Annotated[
        float, seconds_option("--time", "Give a no-guess board up after this long.")
    ] = NO_GUESS_SECONDS,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Make boards, each with its first click, as Mines ids. The default level is beginner."""
    rules = _rules(level or Level.BEGINNER, level, size, mines, first_click, no_guess)
    rng = random.Random(seed)
    if no_guess:
        _wait_for_the_compiler()
    for _ in range(count):
        first = rng.randrange(rules.width), rng.randrange(rules.height)
        laid = lay_mines(rules, first, rng, Limit(time=seconds))
        board = Board(rules.width, rules.height, laid, (first,))
        print(json.dumps(to_json(board)) if as_json else write_id(board), flush=True)


def bench(
    level: _Level = None,
    size: _Size = None,
    mines: _Mines = None,
    first_click: _FirstClick = FirstClick.SAFE,
    games: Annotated[int, count_option("How many to play.")] = 1000,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Measure how often the solver wins. The default level is expert."""
    rules = _rules(level or Level.EXPERT, level, size, mines, first_click, False)
    where, seed = Where(jobs, scheduler), random.getrandbits(32) if seed is None else seed
    if scheduler is None:
        _wait_for_the_compiler()
    step, wins = max(1, _CELLS_A_JOB // (rules.width * rules.height)), 0
    batches = (range(start, min(games, start + step)) for start in range(0, games, step))
    started = time.monotonic()
    with where.crew() as crew, progress_bar() as report:
        results = run_jobs(crew, functools.partial(count_wins, rules, seed), batches)
        for done, won in enumerate(results, 1):
            wins += won
            report("Playing", min(games, done * step), games)
        seconds = time.monotonic() - started
    low, high = wilson_interval(wins / games, games)
    if as_json:
        figures = {"games": games, "wins": wins, "seconds": round(seconds, 3)}
        print(json.dumps(figures | {"interval": [low, high], "seed": seed}))
    else:
        print(f"{rules}: won {wins:,} of {games:,} games, {wins / games:.2%}")
        print(f"95% interval: {low:.2%} to {high:.2%}")
        print(f"{seconds:.1f} s, {games / seconds:,.0f} games a second, with --seed {seed}")


def _rules(
    base: Level,
    level: Level | None,
    size: str | None,
    mines: int | None,
    first_click: FirstClick,
    no_guess: bool,
) -> Rules:
    if level and (size or mines is not None):
        raise InputError("give either --level, or --size and --mines")
    width, height = SIZES[base][:2] if size is None else parse_size(size)
    mines = usual_mines(width, height) if mines is None else mines
    return Rules(width, height, mines, first_click, no_guess)


def _wait_for_the_compiler() -> None:
    if not is_compiled() and sys.stderr.isatty():
        warn("Compiling the solver, which is needed only once...")
    mines_kernel().wait(Deadline())


def _print_analysis(position: Position, found: Analysis, limit: Limit) -> None:
    from solvecade.play.games.mines.coaching import overlay_of
    from solvecade.play.pictures import Minefield
    from solvecade.terminal.boards import draw_minefield
    from solvecade.terminal.console import Console

    def listed(cells: list[Cell]) -> str:
        return ", ".join(f"{x + 1} {y + 1}" for x, y in cells) or "none"

    Console().say(draw_minefield(Minefield(position.rows), overlay_of(found).marks), "\n")
    print(
        f"The chances are {'exact' if found.exact else 'estimates'}. A cell is its column and row."
    )
    print(f"Safe: {listed(found.safe)}\nMines: {listed(found.mines)}")
    if found.wrong_flags:
        print(f"Wrong flags: {listed(found.wrong_flags)}")
    if found.best is None:
        print("Every safe cell is open: the game is won.")
    elif found.safe:
        print(f"Hint: {find_hint(position, limit).words}")
    else:
        guess = best_guess(position, found, limit)
        print(f"Best guess: {place(guess.cell)}, whose chance of a mine is {percent(guess.chance)}")
        if guess.reason:
            print(guess.reason)

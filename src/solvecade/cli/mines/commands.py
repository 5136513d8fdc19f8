"""`mines play`, `analyze`, `review` and `generate`."""

import dataclasses
import itertools
import json
import random
from typing import Annotated

import typer

from solvecade.cli import front_end
from solvecade.cli.common import (
    Daily,
    Json,
    Seed,
    Window,
    count_option,
    seconds_option,
    warn,
)
from solvecade.cli.mines.options import (
    LevelName,
    Mines,
    Opening,
    Size,
    rules_given,
    wait_for_the_compiler,
)
from solvecade.core.clues.logic import Logic
from solvecade.core.display import percent
from solvecade.core.errors import InputError
from solvecade.core.grids import Cell, place
from solvecade.core.limit import Limit
from solvecade.mines import Analysis, Position, analyze
from solvecade.mines.formats import load_board, load_position, to_json
from solvecade.mines.generation import NO_GUESS_SECONDS, boards_for
from solvecade.mines.guesses import best_guess
from solvecade.mines.hints import find_hint
from solvecade.mines.marks import Format
from solvecade.mines.review import Verdict
from solvecade.mines.rules import FirstClick, Level
from solvecade.mines.tatham import write_id

_NoGuess = Annotated[bool, typer.Option("--no-guess", help="Only boards that need no guess.")]

_Logic = Annotated[
    Logic | None, typer.Option(case_sensitive=False, help="A no-guess board of this grade.")
]
_Format = Annotated[
    Format | None,
    typer.Option(case_sensitive=False, help="What a dot or a blank is, if it could be either."),
]


def play(
    level: LevelName = None,
    size: Size = None,
    mines: Mines = None,
    first_click: Opening = FirstClick.SAFE,
    no_guess: _NoGuess = False,
    logic: _Logic = None,
    fair: Annotated[
        bool, typer.Option("--fair", help="A guess is safe if it is forced, and otherwise loses.")
    ] = False,
    daily: Daily = False,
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
    from solvecade.app.games.mines.game import MinesGame

    has_rules = level or size or mines is not None or no_guess or logic or fair
    if daily and (has_rules or board):
        raise InputError("the daily board is the same for everyone, so it takes no other flags")
    if daily:
        wait_for_the_compiler()
        return front_end.play_the_daily_board(MinesGame.KIND, window)
    if board is None:
        rules = rules_given(
            level or Level.BEGINNER, level, size, mines, first_click, no_guess, logic
        )
        game = MinesGame(dataclasses.replace(rules, fair=fair), free_flags, random.Random(seed))
    elif has_rules:
        raise InputError(
            "--board has its own mines: leave out --level, --size, --mines and --no-guess, and "
            "--logic and --fair too"
        )
    else:
        game = MinesGame.on(load_board(board, format), free_flags, random.Random(seed))
    return front_end.play(game, window, seed)


def analyze_file(
    file: Annotated[
        str | None, typer.Argument(help="A file, a Mines id or a link; - is standard input.")
    ] = None,
    format: _Format = None,
    seconds: Annotated[float, seconds_option("--time", "Give estimates after this long.")] = 10,
    window: Annotated[bool, typer.Option("--window", help="Open the analysis board.")] = False,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Find each hidden cell's chance of a mine, and the best cell to open."""
    if window and as_json:
        raise InputError("give either --window or --json")
    if window:
        from solvecade.app.games.mines.analysis import MinesAnalysis, blank

        position = blank(Level.BEGINNER) if file is None else load_position(file, format)
        with front_end.open_context() as context:
            return front_end.show(context, MinesAnalysis(context, position), window)
    if file is None:
        raise InputError("give a position's file, id or link, or --window for an empty board")
    position, limit = load_position(file, format), Limit(time=seconds)
    wait_for_the_compiler()
    found = analyze(position, limit)
    if as_json:
        keys = ("probabilities", "safe", "mines", "best", "exact", "wrong_flags")
        print(json.dumps({key: getattr(found, key) for key in keys}))
    else:
        _print_analysis(position, found, limit)
    if not found.exact:
        warn("the position is too hard to count, so the chances are estimates")
    raise typer.Exit(0 if found.exact else 1)


def review(
    file: Annotated[
        str | None, typer.Argument(help="A replay: an avf, rmv, mvf, evf or rawvf file.")
    ] = None,
    game: Annotated[
        int | None, count_option("The file is from `bench --output`, and this is the game.")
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
    from solvecade.app import history
    from solvecade.app.activities.replay_choice import replay_of
    from solvecade.app.games.mines.coach import MinesCoach
    from solvecade.app.games.mines.replays import read_replay, replay_bytes
    from solvecade.cli.saved import saved_game
    from solvecade.lab.mines.bench import read_game

    if (file is None) == (saved is None):
        raise InputError("give either a replay's file, or --saved ID")
    if (game and not file) or (file and not game and file.endswith(".jsonl")):
        raise InputError("a file from `mines bench --output` and --game N go together")
    if window and as_json:
        raise InputError("give either --window or --json")
    with front_end.open_context(seed) as context:
        if file and game:
            record = read_game(file, game)
        elif saved is None:
            record = read_replay(file or "", replay_bytes(file or ""))
        else:
            record = history.open_record(context.store, saved_game(context.store, saved))
        if not isinstance(coach := record.game.coach, MinesCoach):
            raise InputError(f"game {saved} is not Minesweeper")
        wait_for_the_compiler()
        coached = replay_of(context, record, is_coached=True)
        if as_json:
            record = coached.record
            moves, has_all = [step.move for step in record.steps()], record.wasted is not None
            print(json.dumps(found := coach.report(moves, record.seconds, has_all, Limit())))
            if any(move["verdict"] == Verdict.UNKNOWN for move in found["moves"]):
                raise typer.Exit(1)
        elif not (window and front_end.open_window(context, lambda own: own.show(coached))):
            front_end.open_terminal(context, lambda own: own.show(coached), farewell=False)


def generate(
    level: LevelName = None,
    size: Size = None,
    mines: Mines = None,
    first_click: Opening = FirstClick.SAFE,
    no_guess: _NoGuess = False,
    logic: _Logic = None,
    count: Annotated[int, count_option("How many boards.")] = 1,
    seconds: Annotated[
        float, seconds_option("--time", "Stop looking for a no-guess board after this long.")
    ] = NO_GUESS_SECONDS,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Make boards, each with its first click, as Mines ids. The default level is beginner."""
    rules = rules_given(level or Level.BEGINNER, level, size, mines, first_click, no_guess, logic)
    if rules.no_guess:
        wait_for_the_compiler()
    boards = boards_for(rules, random.Random(seed), Limit(time=seconds))
    for board in itertools.islice(boards, count):
        print(json.dumps(to_json(board)) if as_json else write_id(board), flush=True)


def _print_analysis(position: Position, found: Analysis, limit: Limit) -> None:
    from solvecade.app.boards import Minefield
    from solvecade.app.games.mines.solver import overlay_of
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

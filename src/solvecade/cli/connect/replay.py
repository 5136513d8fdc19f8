"""`connect replay`."""

import functools
from typing import TYPE_CHECKING, Annotated

import typer

from solvecade.cli.common import Window, count_option, warn
from solvecade.cli.front_end import open_room, open_window, terminal_session
from solvecade.core.display import count_of, printable
from solvecade.core.errors import InputError
from solvecade.core.text import Line
from solvecade.lab.connect.match_file import game_lines, read_game
from solvecade.app import history

if TYPE_CHECKING:
    from solvecade.window.app import App


def replay(
    file: Annotated[str, typer.Argument(help="What `match --output` wrote; - is standard input.")],
    game: Annotated[int | None, count_option("Show this game, move by move.")] = None,
    window: Window = False,
) -> None:
    """List the games of a match, or replay one."""
    lines = game_lines(file)
    if game and game > len(lines):
        raise InputError(f"there is no game {game}: {file} has {count_of(len(lines), 'game')}")
    record = read_game(lines[game - 1]) if game else None
    with open_room() as room:
        if window and open_window(room, functools.partial(_show, lines, game)):
            return
        if record is None:
            raise typer.Exit(0 if _list_games(lines) else 1)
        from solvecade.terminal.review import step_through

        with terminal_session(farewell=False) as console:
            step_through(console, history.replay(room, record))


def _show(lines: list[Line], game: int | None, app: "App") -> None:
    from solvecade.window.screens.match_games import MatchGames

    app.push(screen := MatchGames(app, len(lines), lambda index: read_game(lines[index])))
    if game:
        screen.replay(game - 1)


def _list_games(lines: list[Line]) -> bool:
    """It says whether all could be read."""
    is_whole = True
    for number, line in enumerate(lines, 1):
        try:
            summary = read_game(line).summary
        except InputError as error:
            warn(str(error))
            is_whole = False
        else:
            print(printable(f"{number:>{len(str(len(lines)))}}  {summary.title}: {summary.status}"))
    return is_whole

"""`connect replay`."""

import functools
from typing import TYPE_CHECKING, Annotated

import typer

from solvecade.app.history import describe_record
from solvecade.app.messages import Go
from solvecade.cli.common import Window, count_option, say, warn
from solvecade.cli.front_end import open_context, open_terminal, open_window
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.text import Line
from solvecade.lab.connect.match_file import game_lines, read_game

if TYPE_CHECKING:
    from solvecade.app.session import Session


def replay(
    file: Annotated[str, typer.Argument(help="What `match --output` wrote; - is standard input.")],
    game: Annotated[int | None, count_option("Show this game, move by move.")] = None,
    window: Window = False,
) -> None:
    """List the games of a match, or replay one."""
    from solvecade.app.activities.replay_choice import replay_of
    from solvecade.app.screens.match import MatchGames

    lines = game_lines(file)
    if game and game > len(lines):
        raise InputError(f"there is no game {game}: {file} has {count_of(len(lines), 'game')}")
    record = read_game(lines[game - 1]) if game else None

    def show_the_game(session: "Session") -> None:
        if record:
            session.show(replay_of(session.context, record, is_coached=False))

    def show_the_list_too(session: "Session") -> None:
        session.routes["match"] = functools.partial(
            MatchGames, len(lines), lambda index: read_game(lines[index])
        )
        session.handle(Go("match"))
        show_the_game(session)

    with open_context() as context:
        if window and open_window(context, show_the_list_too):
            return
        if record is None:
            raise typer.Exit(0 if _list_games(lines) else 1)
        open_terminal(context, show_the_game, farewell=False)


def _list_games(lines: list[Line]) -> bool:
    """Return whether every game could be read."""
    is_whole, digits = True, len(str(len(lines)))
    for number, line in enumerate(lines, 1):
        try:
            summary = describe_record(read_game(line))
        except InputError as error:
            warn(str(error))
            is_whole = False
        else:
            say(f"{number:>{digits}}  {summary.title}: {summary.status}")
    return is_whole

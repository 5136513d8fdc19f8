"""`practice` and `progress`."""

import json
from typing import Annotated

import typer

from solvecade.app.catalog import TAUGHT, entry_of
from solvecade.cli.common import Json, Seed, Window
from solvecade.cli.front_end import has_a_display, open_context, show
from solvecade.core.display import printable
from solvecade.core.errors import InputError
from solvecade.core.sizes import parse_size

Player = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Only this player, who is named as in human:NAME."),
]


def practice(
    game: Annotated[
        str, typer.Argument(metavar=f"[{'|'.join(game.kind for game in TAUGHT)}]")
    ] = TAUGHT[0].kind,
    theme: Annotated[str | None, typer.Option(metavar="NAME", help="Only this theme.")] = None,
    lesson: Annotated[int | None, typer.Option(metavar="N", help="Take this lesson.")] = None,
    openings: Annotated[
        str | None, typer.Option(metavar="first|second", help="Drill this side's opening course.")
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="The board.")] = None,
    connect: Annotated[int | None, typer.Option(metavar="N", help="The line's length.")] = None,
    player: Player = None,
    window: Window = False,
    seed: Seed = None,
) -> None:
    """Solve puzzles that suit your rating, after any of your own mistakes that are due."""
    from solvecade.app.learning.course import Course

    if lesson is not None and (theme, size, connect) != (None, None, None):
        raise InputError("a lesson has its own theme and board")
    if openings and (game, theme, lesson, size, connect) != (TAUGHT[0].kind, *[None] * 4):
        raise InputError("the opening course is for Connect 4 on 7x6, with no theme or lesson")
    board = dict(zip(("width", "height"), () if size is None else parse_size(size), strict=False))
    board |= {} if connect is None else {"connect": connect}
    with open_context(seed) as context:
        if window and has_a_display():
            context.use_graphics()
        course = Course(context, entry_of(game.lower()), player)
        if board and not course.trainer.IS_A_DUEL:
            raise InputError("--size and --connect are for Connect-N")
        if openings:
            from solvecade.app.games.connect.openings import drill_for

            return show(context, drill_for(context, course, openings.lower()), window)
        puzzles = course.puzzles(theme or "", board) if lesson is None else course.lesson(lesson)
        return show(context, puzzles, window)


def progress(player: Player = None, as_json: Json = False) -> None:
    """Show each player's puzzle rating, accuracy and weakest theme, and the level to try next."""
    from solvecade.app.learning.course import Course

    with open_context() as context:
        found = [
            course.progress(name)
            for course in (Course(context, entry, player) for entry in TAUGHT)
            for name in (course.players() if player is None else [course.player])
        ]
        if context.store.failed:
            raise typer.Exit(2)
    if as_json:
        print(*(json.dumps(own.figures) for own in found), sep="\n")
    else:
        from solvecade.app.screen import Charts, Facts
        from solvecade.terminal.blocks import text_of
        from solvecade.terminal.console import Console

        console = Console()
        for number, page in enumerate(page for own in found for page in (own, *own.levels)):
            console.say("\n" if number else "", (printable(page.title), "bold"))
            console.say(text_of(Charts(page.charts)), "\n", text_of(Facts(page.facts)))

"""What is at each address. To add a screen, write a `Route`, and list it in `ROUTES`."""

import pkgutil
import re
from collections.abc import Callable

from solvecade.app import history
from solvecade.app.activities.duel_analysis import Analysis
from solvecade.app.activities.link_game import play_on_in
from solvecade.app.activities.replay_choice import replay_of
from solvecade.app.catalog import FRIEND, GAMES, RACE, entry_of
from solvecade.app.record import Record
from solvecade.app.registry import Visitor
from solvecade.app.screens.board import OwnBoard, SeriesScreen
from solvecade.app.screens.route import UNSAVED, Later, Redirect, split_address
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit

Opener = Callable[[Visitor, str], Redirect]
"""It is given the visitor and the whole address."""


def _imported(name: str) -> Opener:
    """Its module is loaded only when someone goes there, so that starting stays quick."""

    def open_it(visitor: Visitor, address: str) -> Redirect:
        opener: Opener = pkgutil.resolve_name(f"solvecade.app.{name}")
        return opener(visitor, address)

    return open_it


def _in_the_background(opener: Opener) -> Opener:
    return lambda visitor, address: Later(lambda limit: opener(visitor, address))


def _set_up(visitor: Visitor, address: str) -> Redirect:
    if (
        address in (f"new/{FRIEND.kind}", f"new/{RACE.kind}")
        and not visitor.registry.context.is_remote
    ):
        return _series(visitor, address)
    return _imported("screens.set_up:SetUp")(visitor, address)


def _series(visitor: Visitor, address: str) -> Redirect:
    """A friend plays through the server, so the window hands over to a browser."""
    context = visitor.registry.context
    if context.is_remote:
        return SeriesScreen(visitor, split_address(address)[1])
    if context.is_the_site:
        raise InputError("live play needs the installed program, but Play by link doesn't")
    if not context.open_in_browser:
        raise InputError("a game with a friend is played in a browser: run `solvecade serve`")
    context.open_in_browser(address)
    visitor.notices.append("It opens in your browser. Keep this window open while you play.")
    return None


def _saved_game(visitor: Visitor, address: str) -> Redirect:
    """`game/N` plays on if it can, `replay/N` shows the moves, and `review/N` adds the coach."""
    context, (head, number, query) = visitor.registry.context, split_address(address)
    if not re.fullmatch("[0-9]{1,18}", number):
        raise InputError("a saved game is named by its number")
    saved = history.saved_game(context.store, int(number))
    if code := context.store.open_series_of(saved):
        return f"friend/{code}"
    if head == "game" and (opened := visitor.registry.playing(visitor, saved.id)):
        return OwnBoard(visitor, opened)

    def load(limit: Limit) -> Redirect:
        record = history.open_record(context.store, saved)
        if head != "game" or saved.finished or saved.is_a_study:
            return replay_of(context, record, is_coached=head == "review")
        record.is_paused |= "paused" in query and record.game.turn_limit is not None
        return play_on_in(context, record)

    return Later(load)


def _analysis(visitor: Visitor, address: str) -> Redirect:
    game = GAMES[0].new_trainer().game_at(f"?{address.partition('?')[2] or 'pos='}")
    return Analysis(visitor.registry.context, Record(game))


def _puzzles(visitor: Visitor, address: str) -> Redirect:
    from solvecade.app.learning.course import Course

    _, kind, query = split_address(address)
    course = Course(visitor.registry.context, entry_of(kind) if kind else GAMES[0])
    puzzle_id, lesson = query.get("puzzle", ""), query.get("lesson")
    if lesson is None:
        return course.puzzles(puzzle_id=puzzle_id)
    return course.lesson(int(lesson) if re.fullmatch("[0-9]{1,3}", lesson) else 0, puzzle_id)


def _unsaved(visitor: Visitor, address: str) -> Redirect:
    raise InputError("what was here is not saved, so paste it or open it again")


ROUTES: dict[str, Opener] = {
    "": _imported("screens.menu:Menu"),
    "new": _set_up,
    "play": lambda _, address: address.replace("play/", "new/", 1) if "/" in address else "",
    "friend": _series,
    "game": _saved_game,
    "replay": _saved_game,
    "review": _saved_game,
    UNSAVED: _unsaved,
    "history": _imported("screens.saved:History"),
    "scores": _imported("screens.saved:Scores"),
    "times": _imported("screens.saved:BestTimes"),
    "daily": _imported("screens.daily:Daily"),
    "print": _imported("screens.printing:PrintScreen"),
    "pictures": _imported("games.mosaic.pictures:Gallery"),
    "minefield": _imported("games.mines.analysis:open_analysis"),
    "settings": _imported("screens.settings:Settings"),
    "help": _imported("screens.settings:Help"),
    "learn": _imported("screens.learn:Learn"),
    "progress": _in_the_background(_imported("screens.learn:ProgressScreen")),
    "practice": _in_the_background(_puzzles),
    "explore": _in_the_background(_analysis),
    "shared": _in_the_background(_imported("screens.pasting:open_shared")),
    "turn": _in_the_background(_imported("games.connect.turn_links:open_turn")),
    "openings": _in_the_background(_imported("games.connect.openings:open_openings")),
    "course": _imported("games.connect.openings:CourseScreen"),
    "enter": _imported("games.connect.entering:EnterAGame"),
    "edit": _imported("games.connect.editor:open_editor"),
    "backtracking": _imported("games.mosaic.demonstration:open_demonstration"),
}
"""By the first part of the address. `play/KIND` is a game that has no move to save yet."""

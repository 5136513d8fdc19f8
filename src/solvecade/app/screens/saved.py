"""The history and the scores."""

import functools
import time

from msgspec.structs import astuple, replace

from solvecade.app import history
from solvecade.app.catalog import GAMES, title_of
from solvecade.app.controls import Command, Effect, Remark, link
from solvecade.app.options import Option, choices_of
from solvecade.app.screen import Block, Download, Fields, Placeholder, Row, Rows, Screen, Table
from solvecade.app.screens.pasting import PASTE, open_a_replay
from solvecade.app.screens.route import Route
from solvecade.app.storage.types import GameFilter, SavedGame, Score, Status

_NO_GAMES = Remark("No games to show", "Every game is saved here as you play it.")
_NO_SCORES = Remark(
    "No scores yet", "Each game that is played from the start, with no help, is counted here."
)
_NO_TIMES = Remark("No times yet", "The ten quickest wins on each board are kept here.")
_SCORE_HEADS = "Counted for the player named first", "Won", "Lost", "Drawn", "Best time"
_EXPORT = Command(
    "export", "Export", about="save everything as one file", icon="export", effect=Effect.SAVE_FILE
)
_IMPORT = Command(
    "import", "Import", about="add what an export holds", icon="import", effect=Effect.OPEN_FILE
)
_RESET = Command(
    "reset",
    "Reset",
    icon="delete",
    question=Remark(
        "Reset all scores?",
        "Every win, loss, draw and best time goes back to nothing. The history stays.",
    ),
)


class History(Route):
    """Its filters and its page are in its address."""

    _download: Download | None = None

    def describe(self) -> Screen:
        store, games = self.context.store, {entry.kind: entry.title for entry in GAMES}
        filters = (
            Option("game", "Game", None, {None: "Every game", **games}),
            Option("result", "Result", None, {None: "Any result", **choices_of(Status)}),
            Option("show", "Show", False, {False: "Real games", True: "False starts too"}),
        )
        numbers, hidden = history.find(store, GameFilter(*map(self.query_value, filters)))
        shown, pager = self.page_of(numbers)
        body: Block = Placeholder("history", replace(_NO_GAMES, words=hidden or _NO_GAMES.words))
        if rows := tuple(map(self._row, filter(None, map(store.game, shown)))):
            body = Rows("Saved games", rows)
        return Screen(
            title="History",
            tools=(
                self.command(_EXPORT, self._export),
                *map(self.command, (_IMPORT, open_a_replay(), PASTE)),
            ),
            download=self._download,
            blocks=(Fields(tuple(map(self.query_field, filters)), are_filters=True), body, *pager),
            takes_paste=True,
        )

    def _export(self) -> None:
        from solvecade.app.storage import transfer

        name = time.strftime("solvecade-%Y-%m-%d.db")
        self._download = Download(name, transfer.export(self.context.store))

    def _row(self, saved: SavedGame) -> Row:
        store, when = self.context.store, history.when_played(saved)
        summary, series = history.describe(store, saved), store.open_series_of(saved)
        commands = []
        if saved.is_a_study:
            commands.append(replace(link(f"review/{saved.id}", "Open", "grid"), is_primary=True))
        elif not saved.finished:
            address = f"friend/{series}" if series else f"game/{saved.id}"
            commands.append(replace(link(address, "Resume", "play"), is_primary=True))
        if not (series or saved.is_a_study):
            commands.append(link(f"replay/{saved.id}", "Replay", "review"))
        text = history.clipboard_text(store, saved)
        commands.append(Command("copy", "Copy", effect=Effect.COPY, text=text))
        commands = [self.command(_for_game(command, command.label, saved)) for command in commands]
        if not series:
            question = Remark("Delete this game?", f"{summary.title}, {when}. Its score stays.")
            delete = Command("delete", "", icon="delete", question=question, confirm_label="Delete")
            handler = functools.partial(history.delete, store, saved)
            commands.append(self.command(_for_game(delete, "Delete", saved), handler))
        below = "  ·  ".join((when, history.time_taken(saved), summary.status))
        return Row(summary.title, summary.board, below, tuple(commands))


class Scores(Route):
    def describe(self) -> Screen:
        store = self.context.store
        scores, pager = self.page_of(store.scores())
        reset = self.command(_RESET.unless(not scores, "there are no scores"), store.clear_scores)
        table = Table(_SCORE_HEADS, tuple(map(_score_row, scores)))
        body = table if scores else Placeholder("scores", _NO_SCORES)
        times = self.command(link("times", "Best times", "history"))
        return Screen(title="Scores", tools=(times, reset), blocks=(body, *pager))


class BestTimes(Route):
    def describe(self) -> Screen:
        scores = [score for score in self.context.store.scores() if score.best_seconds is not None]
        if not scores:
            return Screen(title="Best times", blocks=(Placeholder("scores", _NO_TIMES),))
        names = (": ".join(filter(None, astuple(_score_row(score)[0]))) for score in scores)
        board = Option("board", "Board", 0, dict(enumerate(names)))
        score = scores[self.query_value(board)]
        rows = [
            Row(f"{place}.  {history.time_in(score.kind, seconds)}", history.date_of(started))
            for place, (seconds, started) in enumerate(self.context.store.best_times(score), 1)
        ]
        shown, pager = self.page_of(rows)
        choice = Fields((self.query_field(board),), are_filters=True)
        return Screen(title="Best times", blocks=(choice, Rows("Best times", (*shown,)), *pager))


def _for_game(command: Command, verb: str, saved: SavedGame) -> Command:
    return replace(command, name=f"{verb.lower()} {saved.id}", full_label=f"{verb} game {saved.id}")


def _score_row(score: Score) -> tuple[Remark, tuple[str, ...]]:
    game = title_of(score.kind)
    name = Remark(game, score.variant)
    if len(score.players) > 1:
        name = Remark(history.players_of(score), ", ".join(filter(None, (game, score.variant))))
    counts = map(str, (score.wins, score.losses, score.draws))
    return name, (*counts, history.best_time(score))

"""The scores and the history, and the way from a saved game into each kind of game."""

from collections.abc import Callable

from solvecade.core.display import printable
from solvecade.play.connect.record import KIND as CONNECT
from solvecade.play.kinds import best_time, summary_of, title_of, when_played
from solvecade.play.saving.records import SavedGame, Score
from solvecade.play.saving.store import Store
from solvecade.terminal.connect import saved as connect
from solvecade.terminal.console import Console
from solvecade.terminal.hanoi import HanoiPrompt
from solvecade.terminal.mines import MinesPrompt
from solvecade.terminal.mosaic import MosaicPrompt
from solvecade.terminal.table import print_table

_Opener = Callable[[Console, Store, SavedGame], None]

_SOLO = (MinesPrompt, MosaicPrompt, HanoiPrompt)

RESUME: dict[str, _Opener] = {CONNECT: connect.resume} | {t.GAME.KIND: t.resume for t in _SOLO}
REPLAY: dict[str, _Opener] = {CONNECT: connect.replay} | {t.GAME.KIND: t.replay for t in _SOLO}


def print_scores(scores: list[Score]) -> None:
    if not scores:
        return Console().say("No game has been finished yet.")
    rows = [
        [
            printable(": ".join(filter(None, (title_of(score.kind), score.variant)))),
            printable(" vs ".join(score.players)),
            *map(str, (score.wins, score.losses, score.draws)),
            best_time(score),
        ]
        for score in scores
    ]
    return print_table(Console(), ("Game", "Players", ">Won", ">Lost", ">Drawn", ">Best"), rows)


def print_history(games: list[SavedGame]) -> None:
    console = Console()
    if not games:
        return console.say("No game has been saved yet.")
    rows = []
    for saved in games:
        summary = summary_of(saved)
        cells = (str(saved.id), when_played(saved), summary.board, summary.title, summary.status)
        rows.append([printable(cell) for cell in cells])
    print_table(console, (">ID", "Played", "Board", "Game", "Result"), rows)
    if console.interactive:
        console.say(("\nsolvecade history --resume ID, --replay ID or --delete ID", "dim"))
    return None

"""Going back to a saved game."""

from solvecade.core.display import printable
from solvecade.play.connect.record import Record
from solvecade.play.connect.series import Series
from solvecade.play.saving.records import SavedGame
from solvecade.play.saving.store import Store
from solvecade.terminal.connect.drawing import draw_board, named
from solvecade.terminal.connect.game import play_series
from solvecade.terminal.console import Console


def resume(console: Console, store: Store, saved: SavedGame) -> None:
    series, game = Series.resume(saved, store)
    play_series(console, series, game=game)


def replay(console: Console, store: Store, saved: SavedGame) -> None:
    step_through(console, Record.read(saved.transcript))


def step_through(console: Console, record: Record) -> None:
    board = record.start.copy()
    for number, step in enumerate(record.steps, 1):
        mover = named(record.name_of(board.turn), board.turn)
        deed = "loses the turn" if step.move is None else f"plays column {step.move + 1}"
        board.push(step.move)
        console.say(f"\nMove {number}: ", *mover, f" {deed}.\n\n", draw_board(board), "\n")
        if console.interactive and number < len(record.steps):
            console.ask("Press Enter for the next move, or type quit:")
    if record.forfeit:
        console.say(printable(record.forfeit_in_words))
    console.say(f"{printable(record.summary.status)}.")

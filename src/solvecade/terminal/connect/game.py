"""Playing a series of games."""

import re
import string

from solvecade.connect.board import text_of
from solvecade.connect.coach.coach import Coach
from solvecade.connect.notation import parse_move
from solvecade.core.display import count_of, printable
from solvecade.core.errors import InputError, quote, sentence
from solvecade.play.connect.game import Game
from solvecade.play.connect.series import Series
from solvecade.play.games.connect.seats import Seat
from solvecade.play.games.connect.settings import PAUSE_EVERY
from solvecade.play.saving.records import YOU
from solvecade.terminal.connect.drawing import draw_board, named
from solvecade.terminal.connect.review import judge, print_review
from solvecade.terminal.console import Console, Piece, QuitError

_HELP = """\
Drop discs in turn. The first to get {connect} in a line, across, up or diagonally, wins.
(X) marks the last disc played, and [X] the winning line.
  {columns:<9} drop a disc in that column
  undo      take your last move back
  redo      play it again
  hint      ask the solver for a move
  help      show this
  quit      leave"""


def play_series(
    console: Console, series: Series, pause_every: int = PAUSE_EVERY, game: Game | None = None
) -> None:
    """Play until the players have had enough, starting with `game` if there is one to go on with.

    `QuitError` may end it sooner.
    """
    game = game or series.new_game()
    while True:
        _introduce(console, game)
        again = None
        while again is None:
            try:
                _play_to_the_end(console, game, pause_every)
            except QuitError:
                if series.saved:
                    console.say(f"To go on later: solvecade history --resume {series.saved.id}")
                raise
            _announce(console, game, series)
            again = _ask_to_play_again(console, game)
        if not again:
            return
        game = series.new_game()


def _introduce(console: Console, game: Game) -> None:
    board = game.board
    console.say()
    console.say((game.record.board_in_words, "bold"), ": ", end="")
    console.say(*_named(game, game.seats[0]), " against ", *_named(game, game.seats[1]), ".")
    if board.connect > max(board.width, board.height):
        console.say(f"No line of {board.connect} fits on this board, so it will be a draw.")
    if not game.is_watched:
        console.say("Type a column number, or undo, redo, hint, help or quit.")


def _play_to_the_end(console: Console, game: Game, pause_every: int) -> None:
    pausing = pause_every and console.interactive and game.is_watched
    played = 0
    while True:
        console.say("\n", draw_board(game.board), "\n")
        if game.outcome:
            return
        if pausing and played and played % pause_every == 0:
            console.ask("Press Enter to go on, or type quit:")
        (_computer_turn if game.mover.computer else _human_turn)(console, game)
        played += 1


def _computer_turn(console: Console, game: Game) -> None:
    name = _named(game, game.mover)
    if decision := game.accept(game.think()):
        claim = f" ({decision.claim})" if decision.claim else ""
        console.say(*name, f" plays column {decision.column + 1}", (claim, "dim"), ".")


def _human_turn(console: Console, game: Game) -> None:
    """Ask until the board changes, or the turn is lost."""
    name, version = _named(game, game.mover), game.log.version
    while game.log.version == version:
        left = game.time_left
        clock = "" if left is None else f", {round(left, 1):g} s left"
        entry = console.ask(*name, f", column {_columns(game)}{clock}:", seconds=left)
        if game.skip_if_late():
            console.say("Time is up: the turn is lost.")
        elif entry is not None:
            try:
                _obey(console, game, entry)
            except InputError as error:
                console.say(sentence(error))


def _obey(console: Console, game: Game, entry: str) -> None:
    match entry.lower():
        case "undo":
            game.undo()
        case "redo":
            game.redo()
        case "hint":
            if hint := game.answer(game.hint()):
                console.say(f"Hint: {hint}.")
        case "help" | "?":
            console.say(_HELP.format(connect=game.board.connect, columns=_columns(game)))
        case _:
            column = _column(entry, game)
            if not game.drop(column):
                console.say(f"Column {column + 1} is full: the turn is lost.")


def _column(entry: str, game: Game) -> int:
    advice = f"type a column number, {_columns(game)}, or help"
    if not entry:
        raise InputError(advice)
    letters = string.ascii_lowercase[: game.board.width]
    column = (
        parse_move(entry)
        if re.fullmatch(f"[0-9]{{1,2}}|[{letters}{letters.upper()}]", entry)
        else None
    )
    if column is None:
        raise InputError(f"{quote(entry)} is not a column: {advice}")
    return column


def _announce(console: Console, game: Game, series: Series) -> None:
    if game.record.forfeit:
        console.say(printable(game.record.forfeit_in_words))
    if winner := game.winner:
        console.say(*_named(game, winner), (" win!" if winner.name == YOU else " wins!", "bold"))
    else:
        console.say(("The board is full: it's a draw.", "bold"))
    console.say(f"Moves: {text_of(game.board)}")
    tally = series.tally()
    wins = ", ".join(f"{seat.name}: {count_of(tally[seat], 'win')}" for seat in series.seats)
    console.say(f"Tally - {printable(wins)}, {count_of(tally[None], 'draw')}.")


def _ask_to_play_again(console: Console, game: Game) -> bool | None:
    """None means that the game was taken back."""
    while True:
        answer = (console.ask("Play again? [Y/n/undo/review]") or "yes").lower()
        if answer in ("y", "yes", "n", "no", "q"):
            return answer.startswith("y")
        if answer == "review":
            print_review(console, game.board, judge(Coach(), game.board))
            continue
        try:
            if answer != "undo":
                raise InputError(f"{quote(answer)} is not an answer: type y, n, undo or review")
            game.undo()
        except InputError as error:
            console.say(sentence(error))
        else:
            return None


def _named(game: Game, seat: Seat) -> tuple[Piece, ...]:
    return named(seat.name, game.side_of(seat))


def _columns(game: Game) -> str:
    return f"1-{game.board.width}" if game.board.width > 1 else "1"

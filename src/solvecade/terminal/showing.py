"""The parts of a view as text: its board, its players, its help and its ending."""

import textwrap

from rich.text import Text

from solvecade.app.catalog import entry_of
from solvecade.app.controls import Command, Group
from solvecade.app.view import Ending, Layout, Move, Player, View
from solvecade.core.display import clock_time, count_of, printable
from solvecade.terminal.boards import DRAWINGS
from solvecade.terminal.console import Console


def board_of(view: View) -> Text:
    board, (draw, _) = view.board, DRAWINGS[view.board.game]
    return draw(board.contents, board.marks + (board.overlay.marks if board.overlay else ()))


def piece(player: Player) -> tuple[str, str]:
    return player.symbol, f"bold {player.colour}"


def named(view: View, seat: int) -> Text:
    player = view.seats[seat]
    return Text.assemble(f"{printable(player.name)} (", piece(player), ")")


def what_it_does(move: Move) -> str:
    return "loses the turn" if move.is_lost_turn else f"plays {move.words.lower()}"


def word_for(command: Command) -> str:
    """What is typed for a command. The overlay goes by its label, such as values or chances."""
    return command.label.lower() if command.name == "overlay" else command.name


def introduce(console: Console, view: View) -> None:
    if view.layout is not Layout.DUEL:
        console.say("\n", (view.title, "bold"), f": {view.variant}. Type help for the moves.")
        return
    x, o = (named(view, n) for n in sorted((0, 1), key=lambda n: view.seats[n].symbol != "X"))
    console.say("\n", (view.variant, "bold"), ": ", x, " against ", o, ".")
    if view.advice:
        console.say(view.advice.words)
    if any(seat.is_human for seat in view.seats):
        console.say("Type a move, or undo, redo, hint, help or quit.")


def print_a_computers_move(console: Console, view: View) -> None:
    if (move := view.board.last_move) and not view.seats[move.seat].is_human:
        claim = f" ({move.claim})" if move.claim else ""
        console.say(named(view, move.seat), f" {what_it_does(move)}", (claim, "dim"), ".")


def print_status(console: Console, view: View) -> None:
    if view.layout is Layout.SOLO and view.clock:
        if view.advice and view.advice.heading != view.variant:
            console.say(view.advice.heading)
        counters = (f"{counter.label}: {counter.value}   " for counter in view.counters)
        console.say(*counters, f"Time: {clock_time(view.clock.seconds, view.clock.digits)}")


def print_help(console: Console, view: View) -> None:
    manual, (_, key) = entry_of(view.board.game).type.MANUAL, DRAWINGS[view.board.game]
    console.say(textwrap.fill(manual.in_short), "\n", key)
    listed = (c for c in view.commands if c.about and c.group is not Group.LEVELS)
    commands = [(word_for(command), command.about) for command in listed]
    if any(command.group is Group.LEVELS for command in view.commands):
        commands.append(("level N", "play on against that level"))
    width = max([9, *(len(word) for word, _ in commands)])
    for word, meaning in (*manual.typing.items(), *commands, ("quit", "leave")):
        console.say(f"  {word:<{width}} {meaning}")
    if view.command("solve"):
        console.say("While the solver plays, Ctrl-C takes over again.")


def announce(console: Console, view: View, ending: Ending) -> None:
    headline, is_a_duel = printable(ending.headline), view.layout is Layout.DUEL
    if is_a_duel and ending.winner is not None:
        name = printable(view.seats[ending.winner].name)
        console.say(named(view, ending.winner), (headline.removeprefix(name), "bold"))
    else:
        console.say(("Nobody wins: it's a draw." if ending.result == 0 else headline, "bold"))
    for line in filter(None, (ending.words, "   ".join(ending.figures), ending.note)):
        console.say(printable(line))
    if is_a_duel and view.play:
        wins = ", ".join(f"{seat.name}: {count_of(seat.wins, 'win')}" for seat in view.seats)
        console.say(f"Tally - {printable(wins)}, {count_of(view.play.draws, 'draw')}.")

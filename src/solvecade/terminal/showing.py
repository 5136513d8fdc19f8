"""Views as text."""

import textwrap

from rich.text import Text

from solvecade.core.display import clock_time, count_of, printable
from solvecade.app.catalog import listing_of
from solvecade.app.game import LOST_TURN
from solvecade.app.view import Ending, Move, Player, View
from solvecade.terminal.boards import DRAWINGS
from solvecade.terminal.console import Console


def board_of(view: View) -> Text:
    draw, _ = DRAWINGS[view.game]
    return draw(view.picture, view.marks + (view.overlay.marks if view.overlay else ()))


def piece(player: Player) -> tuple[str, str]:
    return player.symbol, f"bold {player.colour}"


def named(view: View, seat: int) -> Text:
    player = view.seats[seat]
    return Text.assemble(f"{printable(player.name)} (", piece(player), ")")


def deed(move: Move) -> str:
    return "loses the turn" if move.text == LOST_TURN else f"plays {move.words.lower()}"


def word_for(name: str, label: str) -> str:
    """What is typed for an action."""
    return label.lower() if name == "overlay" else name


def introduce(console: Console, view: View) -> None:
    if len(view.seats) == 1 or not view.clock:
        console.say("\n", (view.title, "bold"), f": {view.variant}. Type help for the moves.")
        return
    x, o = (named(view, n) for n in sorted((0, 1), key=lambda n: view.seats[n].symbol != "X"))
    console.say("\n", (view.variant, "bold"), ": ", x, " against ", o, ".")
    if view.advice:
        console.say(view.advice.words)
    if any(seat.is_human for seat in view.seats):
        console.say("Type a move, or undo, redo, hint, help or quit.")


def print_status(console: Console, view: View) -> None:
    if len(view.seats) == 1 and view.clock:
        if view.advice and view.advice.heading != view.variant:
            console.say(view.advice.heading)
        counters = (f"{counter.label}: {counter.value}   " for counter in view.counters)
        console.say(*counters, f"Time: {clock_time(view.clock.seconds, view.clock.digits)}")


def print_help(console: Console, view: View) -> None:
    manual = listing_of(view.game).game.MANUAL
    console.say(textwrap.fill(manual.in_short), "\n", DRAWINGS[view.game][1])
    actions = [(word_for(a.name, a.label), a.about) for a in view.actions if a.about]
    actions += [("level N", "play on against that level")] * bool(view.action("level 1"))
    width = max(9, *(len(word) for word, _ in actions))
    for word, meaning in (*manual.typing.items(), *actions, ("quit", "leave")):
        console.say(f"  {word:<{width}} {meaning}")
    if view.action("solve"):
        console.say("While the solver plays, Ctrl-C takes over again.")


def announce(console: Console, view: View, ending: Ending) -> None:
    headline = printable(ending.headline)
    if len(view.seats) > 1 and ending.winner is not None:
        name = printable(view.seats[ending.winner].name)
        console.say(named(view, ending.winner), (headline.removeprefix(name), "bold"))
    else:
        console.say(("Nobody wins: it's a draw." if ending.result == 0 else headline, "bold"))
    for line in filter(None, (ending.words, "   ".join(ending.figures), ending.note)):
        console.say(printable(line))
    if len(view.seats) > 1 and view.clock:
        wins = ", ".join(f"{seat.name}: {count_of(seat.wins, 'win')}" for seat in view.seats)
        console.say(f"Tally - {printable(wins)}, {count_of(view.draws, 'draw')}.")
